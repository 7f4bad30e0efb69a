//! Three cards to choose from, pass up or deal again.

use super::forecaster::{Forecaster, Question};
use crate::cell::Frame;
use crate::game::{
    Choice, Idiom, Line, Loadout, Mark, Named, Order, Place, TICKS_PER_SECOND, World,
};
use crate::scene::context::Context;
use crate::scene::host::Host;
use crate::scene::screens::common::{FocusMove, Screen, ScreenCommand, fade_world, go_round};
use crate::settings::Nudge;
use crate::view::ui::{self, Canvas, Forecast, OfferItem, OfferSheet};

const CARDS: usize = 3;
const LOCK_TICKS: u32 = 20;

pub struct Offer {
    choices: [Choice; CARDS],
    forecaster: Forecaster,
    /// The forecasts that have been measured so far: one for each line, for each card in turn.
    forecasts: Vec<Forecast>,
}

impl Offer {
    pub fn new(choices: [Choice; CARDS]) -> Self {
        Self {
            choices,
            forecaster: Forecaster::default(),
            forecasts: Vec::new(),
        }
    }

    /// The first forecast that is still missing. Returns `None` while that is being measured, and
    /// once no forecast is missing.
    fn next_forecast(&mut self, world: &World, host: &Host) -> Option<Forecast> {
        let choice = *self.choices.get(self.forecasts.len() / Line::ALL.len())?;
        let line = Line::ALL[self.forecasts.len() % Line::ALL.len()];

        let mut ask = |loadout, boon| {
            let question = Question {
                line,
                loadout,
                boon,
            };
            self.forecaster.answer(question, world, host)
        };
        let now = world.hero().loadout;
        let before = ask(now, None)?;
        let mut forecast = |loadout: Loadout, boon| {
            Some(Forecast {
                sentence: loadout.line(line),
                before,
                after: ask(loadout, boon)?,
            })
        };

        match choice {
            Choice::Boon(boon) => forecast(now, Some(boon)),
            Choice::Mark(mark) => {
                // A mark is shown in the place where it would deal the most.
                let places = holding(mark, world).moves(Place::Hand, line);
                let all: Vec<_> = places
                    .map(|loadout| forecast(loadout, None))
                    .collect::<Option<_>>()?;
                all.into_iter()
                    .max_by_key(|tried| tried.after.one.saturating_add(tried.after.many))
            }
        }
    }
}

/// The hero's loadout, with `mark` in hand.
fn holding(mark: Mark, world: &World) -> Loadout {
    let mut loadout = world.hero().loadout;
    loadout.put(Place::Hand, Some(mark));
    loadout
}

/// An idiom that a card would make with a mark that the hero has, and whether the player knows that
/// idiom. An idiom that is new to the player comes first.
fn idiom_completed(choice: Choice, world: &World, context: &Context) -> Option<(Idiom, bool)> {
    let Choice::Mark(mark) = choice else {
        return None;
    };
    let loadout = world.hero().loadout;
    let is_known = |idiom| context.store.records.has_idiom(idiom, &world.content);

    let held_marks = loadout.places().filter_map(|place| loadout.get(place));
    let pairs = held_marks.flat_map(|held| [[held, mark], [mark, held]]);
    let idioms = pairs.filter_map(|pair| world.content.idiom_of(pair));
    let idiom = idioms.min_by_key(|&idiom| is_known(idiom))?;
    Some((idiom, is_known(idiom)))
}

impl Screen for Offer {
    fn name(&self) -> &'static str {
        "offer"
    }

    fn choose(&mut self, focus: &mut usize, _: Nudge, _: &Context) -> ScreenCommand {
        ScreenCommand::Order(match OfferItem::ALL[*focus] {
            OfferItem::Card(index) => Order::Choose(index),
            OfferItem::Pass => Order::Pass,
            OfferItem::Redeal => Order::Redeal,
        })
    }

    fn back(&mut self, _: usize, _: bool, _: &Context) -> ScreenCommand {
        ScreenCommand::Pause
    }

    /// The cards are one row, and the other answers a second.
    fn moved_focus(&self, focus: usize, by: FocusMove, _: &Context) -> usize {
        let start = by.start(focus, |index| index < OfferItem::ALL.len());
        let was_on_a_card = start < CARDS;
        let is_on_a_card = if by.down == 0 {
            was_on_a_card
        } else {
            !was_on_a_card
        };
        let row = if is_on_a_card {
            0..CARDS
        } else {
            CARDS..OfferItem::ALL.len()
        };

        let column = (start % CARDS).min(row.len() - 1);
        row.start + go_round(column, by.across, row.len())
    }

    fn input_lock_ticks(&self) -> u32 {
        LOCK_TICKS
    }

    fn belongs_to_run(&self) -> bool {
        true
    }

    fn animate(&mut self, _: usize, context: &Context) {
        let Some(world) = context.world().filter(|_| context.is_watched) else {
            return;
        };
        while let Some(forecast) = self.next_forecast(world, &context.host) {
            self.forecasts.push(forecast);
        }
    }

    fn dim_world(&self, frame: &mut Frame, age: u32) {
        fade_world(frame, age, self.input_lock_ticks());
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, is_locked: bool, context: &Context) {
        let Some((world, seen)) = context.world().zip(context.seen()) else {
            return;
        };
        ui::draw_hud(canvas, &seen.hero);
        canvas.forget_targets();
        let sheet = OfferSheet {
            choices: self.choices,
            focus: OfferItem::ALL[focus],
            is_locked,
            seconds: context.ticks as f32 / TICKS_PER_SECOND as f32,
            forecasts: &self.forecasts,
            idioms: self
                .choices
                .map(|choice| idiom_completed(choice, world, context)),
        };
        ui::draw_offer(canvas, world, &sheet);
    }
}
