//! Three cards to choose from, pass up or deal again.

use super::{Screen, Transition, fade_world};
use crate::cell::Frame;
use crate::game::{
    Choice, Idiom, Line, Loadout, Mark, Named, Order, Place, TICKS_PER_SECOND, World,
};
use crate::scene::context::Context;
use crate::scene::forecaster::{Forecaster, Question};
use crate::scene::host::Host;
use crate::settings::Step;
use crate::view::ui::{self, Canvas, Forecast, OfferItem, OfferSheet};

const CARDS: usize = 3;

pub struct Offer {
    choices: [Choice; CARDS],
    forecaster: Forecaster,
    /// For each card in turn, one for each line, as far as they have been measured.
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

    /// There is none while it is being measured, nor after the last.
    fn next_forecast(&mut self, world: &World, host: &Host) -> Option<Forecast> {
        let choice = *self.choices.get(self.forecasts.len() / Line::ALL.len())?;
        let line = Line::ALL[self.forecasts.len() % Line::ALL.len()];
        let mut ask = |loadout, boon| {
            self.forecaster.answer(
                Question {
                    line,
                    loadout,
                    boon,
                },
                world,
                host,
            )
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
                let places = holding(mark, world).moves(Place::Hand, line);
                let all: Vec<_> = places
                    .map(|loadout| forecast(loadout, None))
                    .collect::<Option<_>>()?;
                all.into_iter()
                    .max_by_key(|it| it.after.one.saturating_add(it.after.many))
            }
        }
    }
}

fn holding(mark: Mark, world: &World) -> Loadout {
    let mut loadout = world.hero().loadout;
    loadout.put(Place::Hand, Some(mark));
    loadout
}

/// With any mark that the hero has, and whether it is known. One that is new comes first.
fn idiom_completed(choice: Choice, world: &World, context: &Context) -> Option<(Idiom, bool)> {
    let (Choice::Mark(mark), loadout) = (choice, world.hero().loadout) else {
        return None;
    };
    let pairs = loadout
        .places()
        .filter_map(|place| loadout.get(place))
        .flat_map(|held| [[held, mark], [mark, held]]);
    let idioms = pairs.filter_map(|pair| world.content.idiom_of(pair));
    idioms
        .map(|idiom| {
            (
                idiom,
                context.store.records.has_idiom(idiom, &world.content),
            )
        })
        .min_by_key(|it| it.1)
}

impl Screen for Offer {
    fn name(&self) -> &'static str {
        "offer"
    }

    fn choose(&mut self, focus: &mut usize, _: Step, _: &mut Context) -> Transition {
        Transition::Order(match OfferItem::ALL[*focus] {
            OfferItem::Card(index) => Order::Choose(index),
            OfferItem::Pass => Order::Pass,
            OfferItem::Redeal => Order::Redeal,
        })
    }

    fn back(&mut self, _: &mut usize, _: bool, _: &mut Context) -> Transition {
        Transition::Pause
    }

    /// The cards are one row, and the other answers a second.
    fn moved_focus(
        &self,
        focus: usize,
        pointed: Option<usize>,
        [across, down]: [i32; 2],
        _: &Context,
    ) -> usize {
        let focus = pointed
            .filter(|&index| index < OfferItem::ALL.len())
            .unwrap_or(focus);
        let row = if (focus < CARDS) == (down == 0) {
            0..CARDS
        } else {
            CARDS..OfferItem::ALL.len()
        };
        let column = (focus % CARDS).min(row.len() - 1) as i32;
        row.start + (column + across).rem_euclid(row.len() as i32) as usize
    }

    fn input_lock_ticks(&self) -> u32 {
        20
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
