//! Three cards to choose from, pass up or deal again.

use super::{Screen, Transition, fade_world};
use crate::cell::Frame;
use crate::game::{Choice, Idiom, Line, Loadout, Mark, Named, Order, Place, TICKS_PER_SECOND, World};
use crate::scene::context::Context;
use crate::scene::dps_cache::{DpsCache, damages};
use crate::settings::Step;
use crate::view::ui::{self, Canvas, Forecast, OfferItem, OfferSheet};

const CARDS: usize = 3;

pub struct Offer {
    choices: [Choice; CARDS],
    dps_cache: DpsCache,
    forecasts: Vec<Forecast>,
    /// How many of the places for the next forecast have been measured.
    tried: usize,
}

impl Offer {
    pub fn new(choices: [Choice; CARDS]) -> Self {
        Self { choices, dps_cache: DpsCache::default(), forecasts: Vec::new(), tried: 0 }
    }

    /// One trial at a time, so that no frame waits for them all.
    fn forecast(&mut self, world: &World) {
        let (card, line) =
            (self.forecasts.len() / Line::ALL.len(), Line::ALL[self.forecasts.len() % Line::ALL.len()]);
        let Some(&choice) = self.choices.get(card) else { return };
        let (now, before) = (world.hero().loadout, self.dps_cache.measure(world, world.hero().loadout, line));
        let mark = match choice {
            Choice::Mark(mark) => mark,
            Choice::Boon(boon) => {
                let mut blessed = world.hero().clone();
                blessed.take_boon(boon, &world.content);
                return self.forecasts.push(Forecast {
                    sentence: now.line(line),
                    before,
                    after: damages(world, &blessed, now, line),
                });
            }
        };
        let mut places = holding(mark, world).moves(Place::Hand, line);
        if let Some(loadout) = places.clone().nth(self.tried) {
            self.dps_cache.measure(world, loadout, line);
            self.tried += 1;
            return;
        }
        let measured = |loadout: Loadout| Forecast {
            sentence: loadout.line(line),
            before,
            after: self.dps_cache.measure(world, loadout, line),
        };
        let best = places.by_ref().map(measured).max_by_key(|it| it.after.one.saturating_add(it.after.many));
        self.forecasts.extend(best);
        self.tried = 0;
    }
}

fn holding(mark: Mark, world: &World) -> Loadout {
    let mut loadout = world.hero().loadout;
    loadout.put(Place::Hand, Some(mark));
    loadout
}

/// With any mark that the hero has, and whether it is known. One that is new comes first.
fn idiom_completed(choice: Choice, world: &World, context: &Context) -> Option<(Idiom, bool)> {
    let (Choice::Mark(mark), loadout) = (choice, world.hero().loadout) else { return None };
    let pairs =
        loadout.places().filter_map(|place| loadout.get(place)).flat_map(|held| [[held, mark], [mark, held]]);
    let idioms = pairs.filter_map(|pair| world.content.idiom_of(pair));
    idioms.map(|idiom| (idiom, context.store.records.has_idiom(idiom, &world.content))).min_by_key(|it| it.1)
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
        let focus = pointed.filter(|&index| index < OfferItem::ALL.len()).unwrap_or(focus);
        let row = if (focus < CARDS) == (down == 0) { 0..CARDS } else { CARDS..OfferItem::ALL.len() };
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
        context.world().filter(|_| context.is_watched).into_iter().for_each(|world| self.forecast(world));
    }

    fn dim_world(&self, frame: &mut Frame, age: u32) {
        fade_world(frame, age, self.input_lock_ticks());
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, is_locked: bool, context: &Context) {
        let Some((world, seen)) = context.world().zip(context.seen()) else { return };
        ui::draw_hud(canvas, &seen.hero);
        canvas.forget_targets();
        let sheet = OfferSheet {
            choices: self.choices,
            focus: OfferItem::ALL[focus],
            is_locked,
            seconds: context.ticks as f32 / TICKS_PER_SECOND as f32,
            forecasts: &self.forecasts,
            idioms: self.choices.map(|choice| idiom_completed(choice, world, context)),
        };
        ui::draw_offer(canvas, world, &sheet);
    }
}
