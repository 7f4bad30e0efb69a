//! Entering a room, fighting its waves, and being paid.

use super::floor::{Progress, Purpose};
use super::state::{Director, Fight};
use super::waves;
use crate::engine::{Percent, Rng, Time, Timer};
use crate::game::content::{Boon, Reward, Role};
use crate::game::objects::{
    CueKind, Loot, Monster, MonsterSpawn, PatchKind, Pickup, RoomState, SceneRequest, Spawn,
};
use crate::game::space::{Ground, Tile};

/// A room is written in when the hero comes this near to it.
const SIGHT: i32 = 6;
/// The hero is inside a room once this far from all of its bridges.
const INSIDE: i32 = 2;
const FIRST_LULL: Time = Time::ms(500);
const LULL: Time = Time::ms(900);
const STRAGGLERS: usize = 2;
const BOSS_HEALS: Percent = Percent(40);
const ROOM_HEALTH: i32 = 20;

impl Director<'_> {
    pub(super) fn direct_rooms(&mut self) {
        match self.run.fight.take() {
            Some(fight) => self.direct_fight(fight),
            None => self.explore(),
        }
    }

    fn explore(&mut self) {
        let tile = self.hero.tile();
        for (index, room) in self.run.floor.rooms.iter_mut().enumerate() {
            if room.progress == Progress::Unseen && room.bounds.grown(SIGHT).contains(tile) {
                room.progress = Progress::Seen;
                self.outbox.cue(tile.centre(), CueKind::RoomSeen(index));
            }
        }
        let floor = &mut self.run.floor;
        let Some(index) =
            floor.room_at(tile).filter(|&index| floor.rooms[index].progress != Progress::Cleared)
        else {
            return;
        };
        let purpose = floor.rooms[index].purpose;
        if purpose == Purpose::Arena || floor.bridge_tiles(index).any(|bridge| bridge.steps_to(tile) < INSIDE)
        {
            return;
        }
        if purpose.drops_bridges() {
            self.begin_fight(index);
        } else {
            floor.rooms[index].progress = Progress::Cleared;
        }
        self.cue(CueKind::Checkpoint);
    }

    fn begin_fight(&mut self, room: usize) {
        let floor = &self.run.floor;
        floor.bridge_tiles(room).for_each(|tile| self.space.set_ground(tile, Ground::Void));
        let mut rng = Rng::new(&self.start.seed, ("waves", floor.chapter.number(), room));
        let waves = waves::of_room(
            &floor.rooms[room],
            self.content.chapter(floor.chapter),
            &self.content.bestiary,
            &mut rng,
        );
        self.run.fight = Some(Fight::new(room, waves, FIRST_LULL));
        self.hero.this_room = RoomState::default();
        self.cue(CueKind::FightBegan);
    }

    /// Monsters killed in this tick still count, as what they split into has yet to appear.
    fn direct_fight(&mut self, mut fight: Fight) {
        let room = &self.run.floor.rooms[fight.room];
        let is_arena = room.purpose == Purpose::Arena;
        let is_foe = |monster: &&Monster| monster.role.is_hostile() && (is_arena || monster.is_awake());
        let mut foes = self.monsters.values().filter(is_foe);
        let is_boss_dead =
            !is_arena && foes.clone().any(|foe| foe.role == Role::Boss && foe.health.is_spent());
        let standing = foes.by_ref().take(STRAGGLERS + 1).count();
        if is_boss_dead || (standing == 0 && fight.waves.is_empty()) {
            return self.win(fight.room);
        }
        // The next wave overlaps the last stragglers, except where a stage's author has set them.
        if standing <= if is_arena { 0 } else { STRAGGLERS } && fight.lull.tick(Time::TICK) {
            for recruit in fight.waves.pop().into_iter().flatten() {
                self.call_up(recruit);
            }
            fight.lull = Timer::running(LULL);
        }
        self.run.fight = Some(fight);
    }

    fn call_up(&mut self, recruit: waves::Recruit) {
        let bulk = self.content.bestiary[recruit.kind].bulk;
        let steps = self.rng.range(4..=7);
        let posted = recruit.at.filter(|&tile| !bulk.footprint(tile).contains(self.hero.tile()));
        if let Some(tile) = posted.or_else(|| self.space.arrival_tile(steps, bulk, self.rng)).or(recruit.at) {
            // Held now, so that the rest of the wave gathers elsewhere.
            self.space.crowd.occupy(tile, bulk);
            let spawn = MonsterSpawn {
                elite: recruit.elite,
                health: recruit.health,
                ..MonsterSpawn::gathering(recruit.kind, tile)
            };
            self.outbox.events.create(Spawn::Monster(spawn));
        }
    }

    fn win(&mut self, index: usize) {
        let floor = &mut self.run.floor;
        floor.rooms[index].progress = Progress::Cleared;
        floor.bridge_tiles(index).for_each(|tile| self.space.set_ground(tile, Ground::Bridge));
        let (purpose, centre, chapter) =
            (floor.rooms[index].purpose, floor.rooms[index].centre, floor.chapter);
        self.dismiss_threats();
        if !self.hero.this_room.was_hurt && self.hero.health.heal(self.hero.boons.amount(Boon::CleanCopy)) > 0
        {
            self.cue(CueKind::Healed);
        }
        match purpose {
            Purpose::Fight { reward: Reward::Mark, .. } => self.put_down(Loot::Offer, centre),
            Purpose::Fight { reward: Reward::Gold, .. } => {
                self.put_down(Loot::Gold(20 + 5 * chapter.number() as i32), centre)
            }
            Purpose::Fight { reward: Reward::Health, .. } => self.put_down(Loot::Heart(ROOM_HEALTH), centre),
            Purpose::Boss if chapter.next().is_none() => {}
            Purpose::Boss => {
                self.hero.loadout.grow_to(self.hero.loadout.slots() + 1);
                self.hero.health.heal(BOSS_HEALS.of(self.hero.health.missing()));
                self.put_down(Loot::Stairs, centre);
            }
            _ => self.outbox.events.change_scene(SceneRequest::Victory),
        }
        self.cue(CueKind::FightWon);
        self.cue(CueKind::Checkpoint);
    }

    /// Nothing is left that could hurt the hero, or stand between the hero and the way on.
    fn dismiss_threats(&mut self) {
        for (id, monster) in
            self.monsters.iter().filter(|(_, monster)| monster.role == Role::Foe && monster.is_awake())
        {
            self.outbox.cue(monster.mover.position(), CueKind::Vanished(monster.kind));
            self.outbox.events.delete(id);
        }
        let missiles = self.missiles.iter().filter(|(_, missile)| missile.is_hostile()).map(|(id, _)| id);
        let traps = self.strikes.iter().filter(|(_, strike)| strike.is_hostile()).map(|(id, _)| id);
        let patches = self
            .patches
            .iter()
            .filter(|(_, patch)| !matches!(patch.kind, PatchKind::Trail(_)))
            .map(|(id, _)| id);
        missiles.chain(traps).chain(patches).for_each(|id| self.outbox.events.delete(id));
    }

    /// On safe floor, clear of anything else that lies there.
    pub(super) fn put_down(&mut self, loot: Loot, near: Tile) {
        let is_clear = |tile| {
            self.pickups.values().all(|pickup| pickup.is_taken_by_touch() || pickup.tile().steps_to(tile) > 1)
        };
        let tile = self
            .space
            .map()
            .safe_tile_near(near, |tile| self.space.flow().distance(tile).is_some() && is_clear(tile));
        self.outbox.events.create(Spawn::Pickup(Pickup::free(loot, tile)));
    }
}
