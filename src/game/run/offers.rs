//! Choices of one from three, and the editor.

use super::deck::{boon_offer, mark_offer};
use super::director::Director;
use super::state::Run;
use crate::game::content::{Content, Loot, Mode};
use crate::game::input::{Action, Order};
use crate::game::lines::Place;
use crate::game::objects::{Choice, CueKind, Hero, Outbox, Pick, SceneRequest};
use crate::game::start::Start;

impl Director<'_> {
    /// Returns whether a choice is about to open.
    pub(super) fn open_choice(&mut self) -> bool {
        let asks_for_editor = self.hero.controls.take(Action::Editor);
        let is_owed_a_boon = self.start.mode == Mode::Story
            && self.hero.level.unspent > 0
            && self.run.breather.is_ready();
        let scene = if self.hero.loadout.get(Place::Hand).is_some()
            || (asks_for_editor && self.run.allows_editing(self.start))
        {
            Some(SceneRequest::Editor)
        } else if self.run.marks_owed > 0 {
            Some(SceneRequest::Offer(mark_offer(
                self.start,
                self.hero,
                self.content,
            )))
        } else {
            is_owed_a_boon
                .then(|| boon_offer(self.start, self.hero, self.content))
                .flatten()
                .map(SceneRequest::Offer)
        };
        match scene {
            Some(scene) => self.outbox.events.change_scene(scene),
            None if asks_for_editor => self.cue(CueKind::Refused),
            None => {}
        }
        scene.is_some()
    }
}

/// What an offer's two other answers come to, in gold.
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
        Terms {
            pass: content
                .prices
                .pass
                .after(self.run_info(start, content).chapter - 1),
            redeal: content.prices.redeal.after(hero.tally.redeals.into()),
        }
    }

    /// Carries out an order, if it fits the scene that is up. Returns the scene that follows.
    pub fn answer(
        &mut self,
        order: Order,
        scene: SceneRequest,
        hero: &mut Hero,
        (start, content): (&Start, &Content),
        outbox: &mut Outbox,
    ) -> SceneRequest {
        let at = hero.mover.position();
        let terms = self.terms(start, hero, content);
        let next = match (scene, order) {
            (SceneRequest::Offer(choices), Order::Choose(index)) if index < choices.len() => {
                self.close_offer(choices[index], hero);
                outbox.cue(at, CueKind::Chose(Pick::Option(index)));
                match choices[index] {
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
            (SceneRequest::Offer([first, ..]), Order::Pass) => {
                self.close_offer(first, hero);
                outbox.cue(at, CueKind::Chose(Pick::Pass));
                hero.gold = hero.gold.saturating_add(terms.pass);
                outbox.cue(at, CueKind::Collected(Loot::Gold(terms.pass)));
                SceneRequest::Play
            }
            (SceneRequest::Offer(_), Order::Redeal) if hero.gold < terms.redeal => {
                outbox.cue(at, CueKind::Refused);
                return scene;
            }
            (SceneRequest::Offer([first, ..]), Order::Redeal) => {
                hero.gold -= terms.redeal;
                hero.tally.redeals = hero.tally.redeals.saturating_add(1);
                outbox.cue(at, CueKind::Chose(Pick::Redeal));
                outbox.cue(at, CueKind::Collected(Loot::Offer));
                match first {
                    Choice::Mark(_) => SceneRequest::Offer(mark_offer(start, hero, content)),
                    Choice::Boon(_) => {
                        boon_offer(start, hero, content).map_or(scene, SceneRequest::Offer)
                    }
                }
            }
            (SceneRequest::Editor, Order::Swap(one, other)) => {
                hero.loadout.swap(one, other);
                outbox.cue(at, CueKind::MarkPlaced);
                return scene;
            }
            (SceneRequest::Editor, Order::Close) => {
                hero.loadout.empty_hand();
                SceneRequest::Play
            }
            (SceneRequest::Event(_), Order::Pass) => {
                outbox.cue(at, CueKind::Chose(Pick::Pass));
                SceneRequest::Play
            }
            (
                _,
                Order::Choose(_) | Order::Pass | Order::Redeal | Order::Swap(..) | Order::Close,
            ) => {
                return scene;
            }
        };
        outbox.is_at_checkpoint = true;
        next
    }

    /// `card` is any of its cards.
    fn close_offer(&mut self, card: Choice, hero: &mut Hero) {
        let answered = match card {
            Choice::Mark(_) => {
                self.marks_owed -= 1;
                &mut hero.tally.mark_offers
            }
            Choice::Boon(_) => {
                hero.level.unspent -= 1;
                &mut hero.tally.boon_offers
            }
        };
        *answered = answered.saturating_add(1);
        hero.tally.redeals = 0;
    }
}
