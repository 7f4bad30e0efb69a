//! Answering the page that lies in a room.

use super::deck::marks_in_play;
use super::director::Director;
use crate::engine::Rng;
use crate::game::content::{Content, Deed, EventKind, Loot};
use crate::game::lines::{Loadout, Mark, Place, Sentence};
use crate::game::objects::{CueKind, Hero, SceneRequest};

fn spares() -> impl Iterator<Item = Place> {
    (0..Loadout::SPARES).map(Place::Spare)
}

impl Hero {
    /// Whether it can pay for them all, and has what each works on.
    pub fn can_afford(&self, deeds: &[Deed], content: &Content) -> bool {
        let mut gold = self.gold;
        let mut health = self.health;
        let mut potions = self.potions;
        deeds.iter().all(|&deed| match deed {
            Deed::Gold(more) => add(&mut gold, more) >= 0,
            Deed::Health(more) => add(&mut health.now, more) > 0,
            Deed::MaxHealth(more) => add(&mut health.max, more) > 0,
            Deed::Potions(more) => add(&mut potions, more) >= 0,
            Deed::Drop(_) => true,
            Deed::Boon(boon) => self.boons.count(boon) < content[boon].max,
            Deed::Slot => self.loadout.slots() < Sentence::LONGEST,
            Deed::Erase(line) | Deed::Copy(line) | Deed::Recast(line) | Deed::Rewrite(line) => {
                self.loadout.line(line).length() > 0
            }
            Deed::SellSpares(_) => spares().any(|spare| self.loadout.get(spare).is_some()),
        })
    }
}

fn add(number: &mut i32, more: i32) -> i32 {
    *number = number.saturating_add(more);
    *number
}

impl Director<'_> {
    pub(super) fn open_event(&mut self) {
        let floor = &self.run.floor;
        match floor
            .room_at(self.hero.tile())
            .and_then(|room| floor.rooms[room].event(self.content))
        {
            Some(event) => self.outbox.events.change_scene(SceneRequest::Event(event)),
            None => self.cue(CueKind::Refused),
        }
    }

    /// The dice follow from the seed alone, so that a gamble cannot be tried again.
    pub fn answer_event(mut self, event: EventKind, index: usize) {
        let answer = &self.content[event].answers[index];
        let here = self.hero.tile();
        let chapter = self.content[self.run.floor.chapter].number;
        let rng = &mut Rng::new(
            &self.start.seed,
            ("event", chapter, self.content.id(event), index),
        );
        let is_lucky = rng.chance(answer.chance);
        for &deed in if is_lucky {
            &answer.then
        } else {
            &answer.otherwise
        } {
            self.carry_out(deed, rng);
        }
        let pages = self
            .pickups
            .iter()
            .filter(|(_, it)| it.loot == Loot::Page && it.tile().steps_to(here) <= 1);
        pages.for_each(|(id, _)| self.outbox.events.delete(id));
        self.cue(CueKind::Answered(event, index, is_lucky));
        self.outbox.is_at_checkpoint = true;
    }

    fn carry_out(&mut self, deed: Deed, rng: &mut Rng) {
        let dealt = marks_in_play(self.start, self.hero, self.content);
        let hero = &mut *self.hero;
        let here = hero.tile();
        let loadout = hero.loadout;
        let last = |line| Place::Slot(line, loadout.line(line).length().saturating_sub(1));
        let mut recast = |place| {
            let others = |old| {
                dealt
                    .iter()
                    .copied()
                    .filter(|&mark| mark != old)
                    .collect::<Vec<Mark>>()
            };
            hero.loadout.put(
                place,
                loadout.get(place).and_then(|old| rng.pick(&others(old))),
            );
        };
        match deed {
            Deed::Recast(line) => recast(last(line)),
            Deed::Rewrite(line) => {
                (0..loadout.slots()).for_each(|slot| recast(Place::Slot(line, slot)))
            }
            Deed::Erase(line) => hero.loadout.put(last(line), None),
            Deed::Copy(line) => loadout
                .get(last(line))
                .into_iter()
                .for_each(|mark| self.place_loot(Loot::Mark(mark), here)),
            Deed::Gold(more) => _ = add(&mut hero.gold, more),
            Deed::Health(more) => {
                hero.health.now = hero
                    .health
                    .now
                    .saturating_add(more)
                    .clamp(1, hero.health.max)
            }
            Deed::MaxHealth(more) => hero.health.grow(more),
            Deed::Potions(more) => _ = add(&mut hero.potions, more),
            Deed::Drop(loot) => self.place_loot(loot, here),
            Deed::Boon(boon) => hero.take_boon(boon, self.content),
            Deed::Slot => hero.loadout.grow_to(loadout.slots() + 1),
            Deed::SellSpares(gold) => {
                for spare in spares().filter(|&spare| loadout.get(spare).is_some()) {
                    hero.loadout.put(spare, None);
                    add(&mut hero.gold, gold);
                }
            }
        }
    }
}
