//! Entering a room, fighting its waves, and being paid.

use super::floor::{Progress, Purpose};
use super::objectives::Task;
use super::state::{Director, Fight};
use super::waves;
use crate::engine::{Percent, Rng, Time, Timer};
use crate::game::content::{Loot, Reward, Role, Trigger};
use crate::game::objects::{CueKind, Monster, MonsterSpawn, PatchKind, Pickup, SceneRequest, Spawn};
use crate::game::space::{Ground, Tile};

/// A room is written in when the hero comes this near to it.
const SIGHT: i32 = 6;
/// The hero is inside a room once this far from all of its bridges.
const INSIDE: i32 = 2;
const FIRST_LULL: Time = Time::ms(500);
const LULL: Time = Time::ms(900);
const STRAGGLERS: usize = 2;
/// The first boss gives two, as grammar comes with it and needs the room.
const SLOTS_AFTER_A_BOSS: usize = 5;
const BOSS_HEALS: Percent = Percent(40);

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
        self.outbox.is_at_checkpoint = true;
    }

    fn begin_fight(&mut self, room: usize) {
        let floor = &self.run.floor;
        floor.bridge_tiles(room).for_each(|tile| self.space.set_ground(tile, Ground::Void));
        let chapter = &self.content[floor.chapter];
        let stream = |name| Rng::new(&self.start.seed, (name, chapter.number, room));
        let waves =
            waves::of_room(&floor.rooms[room], chapter, &self.start.seed, self.content, &mut stream("waves"));
        let is_plain_fight = matches!(floor.rooms[room].purpose, Purpose::Fight { .. });
        let objective = stream("objective").pick(&chapter.objectives).filter(|_| is_plain_fight);
        let task = objective.map(|objective| Task::new(objective, self.hero, self.content));
        self.run.fight = Some(Fight::new(room, waves, FIRST_LULL, task));
        self.hero.begin_fight(objective, self.content);
        self.raise(Trigger::FightStart);
        self.cue(CueKind::FightBegan);
    }

    /// Monsters killed in this tick still count, as what they split into has yet to appear.
    fn direct_fight(&mut self, mut fight: Fight) {
        let room = &self.run.floor.rooms[fight.room];
        let is_arena = room.purpose == Purpose::Arena;
        let is_foe = |monster: &&Monster| monster.role.is_hostile() && (is_arena || monster.is_awake());
        let foes = || self.monsters.values().filter(is_foe);
        let is_boss_dead = !is_arena && foes().any(|foe| foe.role == Role::Boss && foe.health.is_spent());
        let standing = foes().take(STRAGGLERS + 1).count();
        fight.task.iter_mut().for_each(|task| task.tick(self.hero, room.centre));
        if is_boss_dead || fight.task.is_some_and(Task::is_done) || (standing == 0 && !fight.has_waves_left())
        {
            return self.win(fight.room);
        }
        // The next wave overlaps the last stragglers, except where a stage's author has set them.
        if standing <= if is_arena { 0 } else { STRAGGLERS } && fight.lull.tick(Time::TICK) {
            for recruit in fight.next_wave() {
                self.call_up(recruit);
            }
            fight.lull = Timer::running(LULL);
        }
        self.run.fight = Some(fight);
    }

    fn call_up(&mut self, recruit: waves::Recruit) {
        let bulk = self.content[recruit.kind].bulk;
        let steps = self.rng.range(4..=7);
        let posted = recruit.at.filter(|&tile| !bulk.footprint(tile).contains(self.hero.tile()));
        if let Some(tile) = posted.or_else(|| self.space.arrival_tile(steps, bulk, self.rng)).or(recruit.at) {
            // Held now, so that the rest of the wave gathers elsewhere.
            self.space.crowd.occupy(tile, bulk);
            let spawn = MonsterSpawn {
                elite: recruit.elite,
                health: recruit.health,
                pays: recruit.pays,
                ..MonsterSpawn::gathering(recruit.kind, tile)
            };
            self.outbox.events.create(Spawn::Monster(spawn));
        }
    }

    fn win(&mut self, index: usize) {
        let floor = &mut self.run.floor;
        floor.rooms[index].progress = Progress::Cleared;
        floor.bridge_tiles(index).for_each(|tile| self.space.set_ground(tile, Ground::Bridge));
        let (purpose, centre) = (floor.rooms[index].purpose, floor.rooms[index].centre);
        let (chapter, prices) = (&self.content[floor.chapter], &self.content.prices);
        self.raise(Trigger::FightWon);
        self.hero.this_room.objective = None;
        self.dismiss_threats();
        match purpose {
            Purpose::Fight { reward: Reward::Mark, .. } => self.put_down(Loot::Offer, centre),
            Purpose::Fight { reward: Reward::Gold, .. } => {
                self.put_down(Loot::Gold(prices.room_gold.after(chapter.number - 1)), centre)
            }
            Purpose::Fight { reward: Reward::Health, .. } => {
                self.put_down(Loot::Heart(prices.room_health), centre)
            }
            Purpose::Boss if chapter.next.is_none() => {}
            Purpose::Boss => {
                self.hero.loadout.grow_to((self.hero.loadout.slots() + 1).max(SLOTS_AFTER_A_BOSS));
                self.hero.health.heal(BOSS_HEALS.of(self.hero.health.missing()));
                self.put_down(Loot::Stairs, centre);
            }
            Purpose::Arena => self.outbox.events.change_scene(SceneRequest::Victory),
            Purpose::Start | Purpose::Shop | Purpose::Shrine | Purpose::Treasure => {}
        }
        self.cue(CueKind::FightWon);
        self.outbox.is_at_checkpoint = true;
    }

    /// Nothing is left that could hurt the hero, or stand between the hero and the way on.
    fn dismiss_threats(&mut self) {
        for (id, monster) in
            self.monsters.iter().filter(|(_, monster)| monster.role.is_minion() && monster.is_awake())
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
