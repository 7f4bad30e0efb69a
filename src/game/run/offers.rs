//! Choices of one from three, and the editor.

use super::state::{Director, Run};
use crate::engine::Rng;
use crate::game::content::{Content, Mode};
use crate::game::input::{Action, Order};
use crate::game::lines::{Mark, Place};
use crate::game::objects::{Choice, CueKind, Hero, Outbox, SceneRequest};
use crate::game::parse::Named;

impl Director<'_> {
    /// Returns whether a choice is about to open.
    pub(super) fn open_choice(&mut self) -> bool {
        let asks_for_editor = self.hero.controls.take(Action::Editor);
        let is_owed_a_boon =
            self.start.mode == Mode::Story && self.hero.level.unspent > 0 && self.run.breather.is_ready();
        let scene =
            if self.hero.loadout.get(Place::Hand).is_some() || (asks_for_editor && !self.run.is_fighting) {
                Some(SceneRequest::Editor)
            } else if self.run.marks_owed > 0 {
                Some(SceneRequest::Offer(mark_offer(&self.start.seed, self.hero.tally.mark_offers)))
            } else {
                is_owed_a_boon
                    .then(|| boon_offer(&self.start.seed, self.hero, self.content))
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

/// Never three spawners, which would be no choice at all. The first offer leads with `*`.
fn mark_offer(seed: &str, number: u32) -> [Choice; 3] {
    let mut marks = Mark::ALL.to_vec();
    Rng::new(seed, ("marks", number)).shuffle(&mut marks);
    if number == 0 {
        marks.sort_by_key(|&mark| mark != Mark::Split);
    }
    if marks[..2].iter().all(|mark| mark.is_spawner()) {
        marks[2..].sort_by_key(|mark| mark.is_spawner());
    }
    [0, 1, 2].map(|index| Choice::Mark(marks[index]))
}

fn boon_offer(seed: &str, hero: &Hero, content: &Content) -> Option<[Choice; 3]> {
    let mut boons: Vec<_> = content.boons.keys().collect();
    Rng::new(seed, ("boons", hero.tally.boon_offers)).shuffle(&mut boons);
    boons.retain(|&boon| hero.boons.count(boon) < content[boon].max);
    boons.first_chunk().map(|three| three.map(Choice::Boon))
}

/// Carries out an order, if it fits the scene that is up. Returns the scene that follows.
pub fn answer(
    order: Order,
    scene: SceneRequest,
    hero: &mut Hero,
    run: &mut Run,
    content: &Content,
    outbox: &mut Outbox,
) -> SceneRequest {
    let at = hero.mover.position();
    let next = match (scene, order) {
        (SceneRequest::Offer(choices), Order::Choose(index)) => match choices.get(index) {
            Some(&Choice::Mark(mark)) => {
                hero.loadout.put(Place::Hand, Some(mark));
                hero.tally.mark_offers = hero.tally.mark_offers.saturating_add(1);
                run.marks_owed -= 1;
                SceneRequest::Editor
            }
            Some(&Choice::Boon(boon)) => {
                hero.take_boon(boon, content);
                hero.tally.boon_offers = hero.tally.boon_offers.saturating_add(1);
                hero.level.unspent -= 1;
                SceneRequest::Play
            }
            None => return scene,
        },
        (SceneRequest::Editor, Order::Swap(one, other)) => {
            hero.loadout.swap(one, other);
            outbox.cue(at, CueKind::MarkPlaced);
            return scene;
        }
        (SceneRequest::Editor, Order::Close) => {
            hero.loadout.empty_hand();
            SceneRequest::Play
        }
        _ => return scene,
    };
    outbox.is_at_checkpoint = true;
    next
}
