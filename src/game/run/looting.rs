//! Taking, buying and using what lies on the floor.

use super::director::Director;
use super::floor::{Progress, Purpose};
use super::state::Run;
use crate::engine::{Contact, Id, Pool, Touch};
use crate::game::content::{Bargain, Loot, Mode, Stat};
use crate::game::input::Action;
use crate::game::lines::Place;
use crate::game::objects::{CueKind, Hero, Pickup, SceneRequest, Spawn};
use crate::game::space::Tile;

/// The nearest thing within a step that waits for the use key. Nothing can be used in a fight, but for the Flood.
pub fn usable_pickup<'a>(
    run: &Run,
    hero: &Hero,
    pickups: &'a Pool<Pickup>,
) -> Option<(Id, &'a Pickup)> {
    let is_near =
        |pickup: &Pickup| !pickup.is_taken_by_touch() && pickup.tile().steps_to(hero.tile()) <= 1;
    let is_free =
        !run.is_fighting || (run.fight.is_none() && run.floor.rooms[0].purpose == Purpose::Arena);
    let near = pickups
        .iter()
        .filter(|(_, pickup)| is_free && is_near(pickup));
    near.min_by_key(|(_, pickup)| pickup.tile().distance_squared(hero.tile()))
}

/// What goes down the stairs with the hero, with the gold in one pile. The rest belongs to its room.
fn pack_up(left: impl Iterator<Item = Loot>) -> Vec<Loot> {
    /// Far more than the base game leaves. A pack can drop thousands, for which a start room has no floor.
    const MAX_THINGS: usize = 64;
    let mut luggage = Vec::new();
    let mut pile = 0_i32;
    for loot in left {
        match loot {
            Loot::Gold(gold) => pile = pile.saturating_add(gold),
            Loot::Potion | Loot::Offer | Loot::Mark(_) | Loot::Chest | Loot::Boon => {
                luggage.push(loot)
            }
            Loot::Heart(_) | Loot::Weapon(_) | Loot::Shrine(_) | Loot::Page | Loot::Stairs => {}
        }
    }
    luggage.truncate(MAX_THINGS);
    luggage.extend((pile > 0).then_some(Loot::Gold(pile)));
    luggage
}

impl Director<'_> {
    pub(super) fn collect(&mut self, contacts: &[Contact]) {
        for contact in contacts
            .iter()
            .filter(|contact| contact.touch != Touch::Exit)
        {
            if let Some(pickup) = self
                .pickups
                .get(contact.id)
                .filter(|pickup| self.hero.has_use_for(pickup, self.content))
            {
                self.take(contact.id, pickup);
            }
        }
    }

    pub(super) fn use_nearest(&mut self) {
        let Some((id, pickup)) = usable_pickup(self.run, self.hero, self.pickups) else {
            return;
        };
        if !self.hero.controls.take(Action::Use) {
            return;
        }
        if !self.hero.has_use_for(pickup, self.content) {
            return self.cue(CueKind::Refused);
        }
        self.take(id, pickup);
        if pickup.loot != Loot::Stairs {
            self.outbox.is_at_checkpoint = true;
        }
    }

    fn take(&mut self, id: Id, pickup: &Pickup) {
        // A page stays until it is answered.
        if pickup.loot != Loot::Page {
            self.outbox.events.delete(id);
        }
        self.outbox
            .cue(pickup.position, CueKind::Collected(pickup.loot));
        let hero = &mut *self.hero;
        hero.gold -= pickup.price;
        match pickup.loot {
            Loot::Gold(gold) => {
                hero.gold = hero
                    .gold
                    .saturating_add(hero.stats.bonus(Stat::Gold).of(gold))
            }
            Loot::Heart(health) => _ = hero.health.heal(health),
            Loot::Potion => hero.potions = hero.potions.saturating_add(1),
            Loot::Offer => self.run.marks_owed = self.run.marks_owed.saturating_add(1),
            Loot::Mark(mark) => hero.loadout.put(Place::Hand, Some(mark)),
            Loot::Weapon(weapon) => {
                let old = std::mem::replace(&mut hero.weapon, weapon);
                self.place_loot(Loot::Weapon(old), pickup.tile());
            }
            Loot::Chest => {
                let prize = if self.rng.chance(self.content.prices.chest_potion_chance) {
                    Loot::Potion
                } else {
                    Loot::Offer
                };
                self.place_loot(Loot::Gold(self.content.prices.chest_gold), pickup.tile());
                self.place_loot(prize, pickup.tile());
            }
            Loot::Shrine(bargain) => self.strike_bargain(bargain),
            Loot::Stairs => self.descend(),
            Loot::Boon => hero.level.unspent = hero.level.unspent.saturating_add(1),
            Loot::Page => self.open_event(),
        }
    }

    fn strike_bargain(&mut self, bargain: Bargain) {
        let hero = &mut *self.hero;
        let cost = self.content.prices.of(bargain);
        match bargain {
            Bargain::Flesh => {
                hero.health.grow(-cost);
                self.run.marks_owed = self.run.marks_owed.saturating_add(1);
            }
            Bargain::Blood => {
                hero.health.lose(cost);
                hero.level.unspent = hero.level.unspent.saturating_add(1);
            }
            Bargain::Tithe => (hero.gold, hero.health.now) = (0, hero.health.max),
        }
    }

    fn descend(&mut self) {
        if self.start.mode == Mode::Flood || self.content[self.run.floor.chapter].next.is_none() {
            return self.outbox.events.change_scene(SceneRequest::Victory);
        }
        let floor = &self.run.floor;
        let is_won = |pickup: &&Pickup| {
            let room = floor.room_at(pickup.tile()).map(|room| &floor.rooms[room]);
            pickup.price == 0 && room.is_none_or(|room| room.progress == Progress::Cleared)
        };
        let untaken = self
            .pickups
            .iter()
            .filter(|&(id, _)| !self.outbox.events.is_deleting(id));
        self.run.luggage = pack_up(
            untaken
                .map(|(_, pickup)| pickup)
                .filter(is_won)
                .map(|pickup| pickup.loot),
        );
        let left_behind = self
            .monsters
            .ids()
            .chain(self.missiles.ids())
            .chain(self.strikes.ids());
        left_behind
            .chain(self.patches.ids())
            .chain(self.pickups.ids())
            .for_each(|id| self.outbox.events.delete(id));
        self.outbox.events.change_scene(SceneRequest::NextChapter);
    }

    /// Sets down, around the hero, what was brought from the last chapter.
    pub fn unpack(mut self, luggage: Vec<Loot>) {
        /// Far enough apart on the screen for each thing's label to be read.
        const PLACES: [[i32; 2]; 5] = [[2, -2], [-2, 2], [2, 2], [-2, -2], [4, 0]];
        for (loot, [east, south]) in luggage.into_iter().zip(PLACES.into_iter().cycle()) {
            self.place_loot(loot, self.hero.tile().shifted(east, south));
        }
    }

    /// On safe floor, clear of anything else that lies there.
    pub(super) fn place_loot(&mut self, loot: Loot, near: Tile) {
        let is_clear = |tile| {
            let coming = self.outbox.events.creations().filter_map(|it| {
                if let Spawn::Pickup(pickup) = it {
                    Some(pickup)
                } else {
                    None
                }
            });
            self.pickups
                .values()
                .chain(coming)
                .all(|pickup| pickup.is_taken_by_touch() || pickup.tile().steps_to(tile) > 1)
        };
        let tile = self.space.reachable_tile_near(near, is_clear);
        self.outbox
            .events
            .create(Spawn::Pickup(Pickup::free(loot, tile)));
    }
}
