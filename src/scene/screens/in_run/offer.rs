//! Three cards to choose from, pass up or deal again.

use super::rehearsal::Rehearsal;
use crate::cell::Frame;
use crate::game::{Choice, Idiom, Line, Mark, Order, TICKS_PER_SECOND, World};
use crate::scene::context::Context;

use crate::scene::screens::common::{FocusMove, Screen, ScreenCommand, fade_world, go_round};
use crate::settings::Nudge;
use crate::view::Miniature;
use crate::view::ui::{self, Canvas, Example, OfferItem, OfferSheet};

const CARDS: usize = 3;
const LOCK_TICKS: u32 = 20;

pub struct Offer {
    choices: [Choice; CARDS],
    /// The rehearsal on each card of a mark, from the first tick that is watched.
    rehearsals: [Option<Rehearsal>; CARDS],
    watched_ticks: u32,
}

impl Offer {
    pub fn new(choices: [Choice; CARDS]) -> Self {
        Self {
            choices,
            rehearsals: Default::default(),
            watched_ticks: 0,
        }
    }
}

/// A rehearsal of a Blade that has only `mark`, and what that needs to act on.
fn rehearsal_of(mark: Mark, world: &World) -> Rehearsal {
    let mut loadout = world.hero().loadout.emptied();
    loadout.write(Line::Blade, mark.example());
    Rehearsal::new(world, loadout, Line::Blade)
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
        self.watched_ticks = self.watched_ticks.saturating_add(1);
        for (turn, (choice, rehearsal)) in (0..).zip(self.choices.iter().zip(&mut self.rehearsals))
        {
            if let &Choice::Mark(mark) = choice {
                let rehearsal = rehearsal.get_or_insert_with(|| rehearsal_of(mark, world));
                // The cards take turns, so that the eye can follow each.
                if self.watched_ticks > turn * Rehearsal::BEAT / CARDS as u32 {
                    rehearsal.tick(world, &context.assets.art);
                }
            }
        }
    }

    fn dim_world(&self, frame: &mut Frame, age: u32) {
        fade_world(frame, age, self.input_lock_ticks());
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, is_locked: bool, context: &Context) {
        let Some((world, seen)) = context.world().zip(context.seen()) else {
            return;
        };
        ui::draw_hud(canvas, &seen.hero, &Default::default());
        canvas.forget_targets();
        let sheet = OfferSheet {
            choices: self.choices,
            focus: OfferItem::ALL[focus],
            is_locked,
            seconds: context.ticks as f32 / TICKS_PER_SECOND as f32,
            examples: self.rehearsals.each_ref().map(|rehearsal| {
                let Rehearsal {
                    live,
                    loadout,
                    line,
                    ..
                } = rehearsal.as_ref()?;
                Some(Example {
                    sentence: loadout.line(*line),
                    picture: Miniature {
                        state: &live.state,
                        effects: &live.effects,
                        settings: &context.store.settings,
                    },
                })
            }),
            idioms: self
                .choices
                .map(|choice| idiom_completed(choice, world, context)),
        };
        ui::draw_offer(canvas, world, &sheet);
    }
}
