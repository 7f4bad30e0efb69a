//! Entering a room, fighting its waves, and being paid.

use super::director::Director;
use super::floor::{Progress, Purpose};
use super::itinerary::Visit;
use super::objectives::ObjectiveState;
use super::state::Fight;
use super::waves;
use crate::engine::{Percent, Rng, Time, Timer};
use crate::game::components::Health;
use crate::game::content::{Goal, Loot, Moment, Reward, Role, Trigger};
use crate::game::objects::{CueKind, Duty, Monster, MonsterSpawn, PatchKind, SceneRequest, Spawn};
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
        let floor = &mut self.run.floor;
        let comes_into_sight = |&room: &usize| {
            floor.rooms[room].progress == Progress::Unseen
                && floor.rooms[room].bounds.grown(SIGHT).contains(tile)
        };
        let seen = floor
            .ways_on()
            .map(|bridge| bridge.rooms[1])
            .find(comes_into_sight);
        if let Some(room) = seen {
            floor.rooms[room].progress = Progress::Seen;
            self.outbox.cue(tile.centre(), CueKind::RoomSeen(room));
        }
        let Some(index) = floor
            .room_at(tile)
            .filter(|&index| floor.rooms[index].progress != Progress::Cleared)
        else {
            return;
        };
        let room = &floor.rooms[index];
        let map = self.space.map();
        let is_at_a_bridge = floor
            .bridge_tiles(index)
            .any(|it| it.steps_to(tile) < INSIDE && map.is_walkable(it));
        if room.purpose == Purpose::Arena || is_at_a_bridge {
            return;
        }
        if room.purpose.drops_bridges() {
            self.begin_fight(index);
        } else {
            self.advance(index, Progress::Cleared);
        }
    }

    /// The bridges follow.
    fn advance(&mut self, room: usize, progress: Progress) {
        self.run.floor.rooms[room].progress = progress;
        self.run
            .floor
            .bridge_grounds()
            .for_each(|(tile, ground)| self.space.set_ground(tile, ground));
        self.space.follow_hero(self.hero.tile());
        self.outbox.is_at_checkpoint = true;
    }

    fn begin_fight(&mut self, index: usize) {
        // A boon may have taken a line away since the chapter began.
        self.drop_disarming_objectives();
        let room = self.run.floor.rooms[index].clone();
        let chapter = &self.content[self.run.floor.chapter];
        let objective = room.objective(self.content);
        let is_again = room.progress == Progress::Entered;
        self.advance(index, Progress::Entered);
        let rng = &mut Rng::new(&self.start.seed, ("waves", chapter.number, index));
        let waves = waves::of_room(&room, chapter, self.start, self.content, rng);
        let state =
            objective.map(|objective| self.begin_objective(objective, room.centre, is_again, rng));
        if let Some(objective) = objective.filter(|_| !is_again) {
            self.run.itinerary.fights.push(Visit {
                room: room.id,
                objective: self.content.id(objective).to_owned(),
            });
        }
        self.run.fight = Some(Fight::new(index, waves, FIRST_LULL, state));
        self.hero.begin_fight(objective, self.content);
        // A save does not say whether the first try was unscathed, and leaving must gain nothing.
        self.hero.this_room.was_hurt = is_again;
        self.raise(Trigger::FightStart);
        self.cue(CueKind::FightBegan);
    }

    /// Monsters killed in this tick still count, as what they split into has yet to appear.
    fn direct_fight(&mut self, mut fight: Fight) {
        fight.objective = fight
            .objective
            .map(|state| self.update_objective(state, &fight));
        let is_arena = self.run.floor.rooms[fight.room].purpose == Purpose::Arena;
        let is_foe =
            |monster: &&Monster| monster.role.is_hostile() && (is_arena || monster.is_awake());
        let foes = || self.monsters.values().filter(is_foe);
        let is_boss_dead =
            !is_arena && foes().any(|foe| foe.role == Role::Boss && foe.health.is_spent());
        let standing = foes().take(STRAGGLERS + 1).count();

        if is_boss_dead
            || fight.objective.is_some_and(ObjectiveState::is_done)
            || (standing == 0 && !fight.has_waves_left())
        {
            return self.win(fight.room, fight.objective);
        }
        // The next wave overlaps the last stragglers, except where a stage's author has set them.
        let overlaps = !is_arena
            && fight
                .objective
                .is_none_or(|state| state.goal != Goal::Misprint);
        if standing <= if overlaps { STRAGGLERS } else { 0 } && fight.lull.tick(Time::TICK) {
            for recruit in fight.next_wave() {
                self.spawn_recruit(recruit, fight.objective);
            }
            fight.lull = Timer::running(LULL);
        }
        self.run.fight = Some(fight);
    }

    fn spawn_recruit(&mut self, recruit: waves::Recruit, state: Option<ObjectiveState>) {
        let granted = state.and_then(|state| {
            if let Goal::Champion(granted) = state.goal
                && let Duty::Champion = recruit.duty
            {
                Some(granted)
            } else {
                self.content[state.kind].foes
            }
        });
        let bulk = self.content[recruit.kind].bulk;
        let steps = self.rng.range(4..=7);
        let posted = recruit
            .at
            .filter(|&tile| !bulk.footprint(tile).contains(self.hero.tile()));
        if let Some(tile) = posted
            .or_else(|| self.space.arrival_tile(steps, bulk, self.rng))
            .or(recruit.at)
        {
            // Held now, so that the rest of the wave gathers elsewhere.
            self.space.crowd.occupy(tile, bulk);
            let spawn = MonsterSpawn {
                elite: recruit.elite,
                health: recruit.health.map(Health::full),
                pays: recruit.pays,
                duty: recruit.duty,
                granted,
                ..MonsterSpawn::gathering(recruit.kind, tile)
            };
            self.outbox.events.create(Spawn::Monster(spawn));
        }
    }

    fn win(&mut self, index: usize, state: Option<ObjectiveState>) {
        let floor = &self.run.floor;
        // What has been erased is written back.
        for tile in floor.rooms[index].bounds.tiles() {
            if self.space.map().get(tile) == Ground::Void {
                self.space.set_ground(tile, floor.map.get(tile));
            }
        }
        self.advance(index, Progress::Cleared);
        let floor = &self.run.floor;
        let purpose = floor.rooms[index].purpose;
        let centre = floor.rooms[index].centre;
        let chapter = &self.content[floor.chapter];
        let prices = &self.content.prices;
        self.raise(Trigger::FightWon);
        self.hero.this_room.objective = None;
        self.dismiss_threats();
        match purpose {
            Purpose::Fight {
                reward: Reward::Mark,
                ..
            } => self.place_loot(Loot::Offer, centre),
            Purpose::Fight {
                reward: Reward::Boon,
                ..
            } => self.place_loot(Loot::Boon, centre),
            Purpose::Fight {
                reward: Reward::Gold,
                ..
            } => self.place_loot(
                Loot::Gold(prices.room_gold.after(chapter.number - 1)),
                centre,
            ),
            Purpose::Fight {
                reward: Reward::Health,
                ..
            } => self.place_loot(Loot::Heart(prices.room_health), centre),
            Purpose::Boss if chapter.next.is_none() => {}
            Purpose::Boss => {
                self.hero
                    .loadout
                    .grow_to((self.hero.loadout.slots() + 1).max(SLOTS_AFTER_A_BOSS));
                self.hero
                    .health
                    .heal(BOSS_HEALS.of(self.hero.health.missing()));
                self.place_loot(Loot::Stairs, centre);
            }
            Purpose::Arena => self.outbox.events.change_scene(SceneRequest::Victory),
            Purpose::Start
            | Purpose::Shop
            | Purpose::Shrine
            | Purpose::Treasure
            | Purpose::Event => {}
        }
        self.cue(CueKind::FightWon);
        if let Some(state) = state {
            self.outbox.moments.push((Moment::Fight, None));
            self.pay_bonus(state, centre);
        }
    }

    fn pay_bonus(&mut self, state: ObjectiveState, centre: Tile) {
        match self.content[state.kind].bonus {
            Some(bonus) if state.earns_its_bonus(self.content) => {
                self.place_loot(bonus, centre);
                self.cue(CueKind::BonusEarned);
                self.outbox.moments.push((Moment::Bonus, None));
            }
            Some(_) if !state.is_bonus_lost => self.cue(CueKind::BonusLost),
            _ => {}
        }
    }

    /// Those that are awake and alive vanish.
    pub(super) fn dismiss(&mut self, is_meant: impl Fn(&Monster) -> bool) {
        for (id, monster) in self
            .monsters
            .iter()
            .filter(|(_, it)| is_meant(it) && it.is_awake() && !it.health.is_spent())
        {
            self.outbox
                .cue(monster.mover.position(), CueKind::Vanished(monster.kind));
            self.outbox.events.delete(id);
        }
    }

    /// Nothing is left that could hurt the hero, or stand between the hero and the way on.
    pub(super) fn dismiss_threats(&mut self) {
        self.dismiss(|monster| monster.role.is_minion() || monster.duty != Duty::None);
        // Nor what the last blow was about to leave, such as the splinters of a champion.
        self.outbox.events.cancel(|spawn| match spawn {
            Spawn::Monster(monster) => self.content[monster.kind].role.is_minion(),
            Spawn::Missile(missile) => missile.is_hostile(),
            Spawn::Strike(strike) => strike.is_hostile(),
            Spawn::Patch(patch) => !matches!(patch.kind, PatchKind::Trail(_)),
            Spawn::Pickup(_) | Spawn::Aura(_) | Spawn::DamageText(_) => false,
        });
        let missiles = self
            .missiles
            .iter()
            .filter(|(_, missile)| missile.is_hostile())
            .map(|(id, _)| id);
        let traps = self
            .strikes
            .iter()
            .filter(|(_, strike)| strike.is_hostile())
            .map(|(id, _)| id);
        let patches = self
            .patches
            .iter()
            .filter(|(_, patch)| !matches!(patch.kind, PatchKind::Trail(_)))
            .map(|(id, _)| id);
        missiles
            .chain(traps)
            .chain(patches)
            .for_each(|id| self.outbox.events.delete(id));
    }
}
