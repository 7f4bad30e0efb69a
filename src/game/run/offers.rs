//! Choices of one from three, and the editor.

use super::deck::{boon_offer, mark_offer};
use super::state::Run;
use crate::game::content::{Content, Loot};
use crate::game::input::{Action, Order};
use crate::game::lines::Place;
use crate::game::objects::{Choice, Commands, CueKind, Hero, Pick, Reports, SceneRequest};
use crate::game::start::Start;

/// Opens the editor or an offer, if the hero asks for one or is owed one. Returns whether it does.
pub fn open_choice(
    run: &Run,
    start: &Start,
    content: &Content,
    hero: &mut Hero,
    commands: &mut Commands,
    reports: &mut Reports,
) -> bool {
    let asks_for_editor = hero.controls.use_press(Action::Editor);
    let holds_a_mark = hero.loadout.get(Place::Hand).is_some();
    let is_owed_a_boon =
        start.mode.rules().has_chapters && hero.level.unspent > 0 && run.breather.is_ready();

    let scene = if holds_a_mark || (asks_for_editor && run.allows_editing(start)) {
        Some(SceneRequest::Editor)
    } else if run.marks_owed > 0 {
        Some(SceneRequest::Offer(mark_offer(start, hero, content)))
    } else if is_owed_a_boon {
        boon_offer(start, hero, content).map(SceneRequest::Offer)
    } else {
        None
    };

    match scene {
        Some(scene) => commands.change_scene(scene),
        None if asks_for_editor => reports.cue(hero.position(), CueKind::Refused),
        None => {}
    }
    scene.is_some()
}

/// Gives the hero the card that it chose, and returns the scene that follows.
fn take_card(card: Choice, hero: &mut Hero, content: &Content) -> SceneRequest {
    match card {
        Choice::Mark(mark) => {
            hero.loadout.put(Place::Hand, Some(mark));
            SceneRequest::Editor
        }
        Choice::Boon(boon) => {
            hero.take_boon(boon, content);
            SceneRequest::Play
        }
    }
}

/// The gold that passing on an offer gives, and the gold that dealing it again costs.
#[derive(Clone, Copy)]
pub struct Terms {
    pub pass: i32,
    pub redeal: i32,
}

impl Run {
    pub fn allows_editing(&self, start: &Start) -> bool {
        !self.is_fighting || start.sparring().is_some()
    }

    pub fn terms(&self, start: &Start, hero: &Hero, content: &Content) -> Terms {
        let chapters_before = self.chapter_number(start, content) - 1;
        Terms {
            pass: content.prices.pass.after(chapters_before),
            redeal: content.prices.redeal.after(hero.tally.redeals.into()),
        }
    }

    /// Carries out an order, if it fits the scene that is up. Returns the scene that follows.
    pub fn answer(
        &mut self,
        order: Order,
        scene: SceneRequest,
        hero: &mut Hero,
        start: &Start,
        content: &Content,
        reports: &mut Reports,
    ) -> SceneRequest {
        let at = hero.position();
        let terms = self.terms(start, hero, content);
        let next = match (scene, order) {
            (SceneRequest::Offer(choices), Order::Choose(index)) if index < choices.len() => {
                self.close_offer(choices[index], hero);
                reports.cue(at, CueKind::Chose(Pick::Option(index)));
                take_card(choices[index], hero, content)
            }
            (SceneRequest::Offer([first, ..]), Order::Pass) => {
                self.close_offer(first, hero);
                reports.cue(at, CueKind::Chose(Pick::Pass));
                hero.gold = hero.gold.saturating_add(terms.pass);
                reports.cue(at, CueKind::Collected(Loot::Gold(terms.pass)));
                SceneRequest::Play
            }
            (SceneRequest::Offer(_), Order::Redeal) if hero.gold < terms.redeal => {
                reports.cue(at, CueKind::Refused);
                return scene;
            }
            (SceneRequest::Offer([first, ..]), Order::Redeal) => {
                hero.gold -= terms.redeal;
                hero.tally.redeals = hero.tally.redeals.saturating_add(1);
                reports.cue(at, CueKind::Chose(Pick::Redeal));
                reports.cue(at, CueKind::Collected(Loot::Offer));
                match first {
                    Choice::Mark(_) => SceneRequest::Offer(mark_offer(start, hero, content)),
                    Choice::Boon(_) => {
                        boon_offer(start, hero, content).map_or(scene, SceneRequest::Offer)
                    }
                }
            }
            (SceneRequest::Editor, Order::Swap(one, other)) => {
                hero.loadout.swap(one, other);
                reports.cue(at, CueKind::MarkPlaced);
                return scene;
            }
            (SceneRequest::Editor, Order::Close) => {
                hero.loadout.empty_hand();
                SceneRequest::Play
            }
            (SceneRequest::Event(_) | SceneRequest::Talk(_), Order::Pass) => {
                reports.cue(at, CueKind::Chose(Pick::Pass));
                SceneRequest::Play
            }
            (
                _,
                Order::Choose(_) | Order::Pass | Order::Redeal | Order::Swap(..) | Order::Close,
            ) => {
                return scene;
            }
        };
        reports.is_at_checkpoint = true;
        next
    }

    /// Counts an offer as answered. `card` is any of its cards, and says which sort of offer it
    /// was.
    fn close_offer(&mut self, card: Choice, hero: &mut Hero) {
        match card {
            Choice::Mark(_) => {
                self.marks_owed -= 1;
                hero.tally.mark_offers = hero.tally.mark_offers.saturating_add(1);
            }
            Choice::Boon(_) => {
                hero.level.unspent -= 1;
                hero.tally.boon_offers = hero.tally.boon_offers.saturating_add(1);
            }
        }
        hero.tally.redeals = 0;
    }
}
