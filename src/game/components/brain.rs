//! The AI component: a state machine that gives a monster's mover and combat their intent.

use super::body::Faction;
use super::gait::{Walker, Way};
use super::mover::Intent;
use super::party::{Party, Pursuit, Quarry, Seeker};
use super::recital::Recital;
use super::turn::{Turns, Waiting};
use crate::engine::{Component, Rng, Time, Timer};
use crate::game::content::{ATTACK_RANGE, Content, Gait, MonsterSpec, Move, Placement, Role};
use crate::game::lines::Loadout;
use crate::game::space::{Bulk, Direction, Map, Space, Tile};

/// How long a monster takes to gather from letters, which announces it.
pub const GATHERING: Time = Time::ms(900);
/// How long a boss takes to set its word and be named, before it or its parts do anything.
const ENTRANCE: Time = Time::ms(2600);
/// A monster that is cut off from the hero for this long comes back.
const PATIENCE: Time = Time::ms(5000);
/// A companion that is left behind comes back sooner, as the fight is beginning without it.
const COMPANION_PATIENCE: Time = Time::ms(600);
/// A monster that comes back does so about this many steps from the hero.
const RETURN_STEPS: i32 = 4;
/// A companion with nothing to fight keeps this near to its hero.
const HEEL: i32 = 2;
/// A companion that would have to walk further than this to its hero has been left behind.
const LEASH: i32 = 16;
/// After this many thoughts out of range, a monster is shut out, and the others make room.
const SHUT_OUT_AFTER: u8 = 14;
/// After this many thoughts out of range, a monster pushes in among the others.
const PUSHES_IN_AFTER: u8 = 30;
/// How many steps a monster gives way by.
const GIVING_WAY: u8 = 3;
/// Further from its quarry than this, no monster minds a crowd.
const SPACING_RANGE: i32 = 9;
/// A monster that finds nothing to do does not look again at once.
const RETHINK_DELAY: Time = Time::ms(120);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AiState {
    Dormant,
    Gathering,
    /// A boss makes its entrance, and its first parts gather meanwhile.
    Entering,
    Pursuing,
    WindingUp,
    Recovering(Time),
}

/// What a monster knows of the others. The battle phase brings it up to date.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Blackboard {
    /// A bit for each conditional move that can be chosen now.
    pub open_moves: u32,
    /// Where the monster's ally is, if it minds one.
    pub ally: Option<Tile>,
    /// The tile that the monster keeps to, if it follows or escorts that ally.
    pub post: Option<Tile>,
}

/// All that a brain can know in one tick.
pub struct Senses<'a> {
    pub me: Seeker<'a>,
    pub phase: u8,
    pub is_hurt: bool,
    pub is_disguised: bool,
    pub can_step: bool,
    pub can_attack: bool,
    /// Borrowed, so that a monster with nothing to decide never loads it from memory.
    pub blackboard: &'a Blackboard,
    pub party: &'a Party,
    pub turns: &'a Turns,
    pub space: &'a Space,
    pub rng: &'a mut Rng,
}

impl<'a> Senses<'a> {
    fn gait(&self) -> Gait {
        self.me.spec.gait(self.phase)
    }

    fn walker_towards(&self, quarry: Quarry) -> Walker<'a> {
        Walker {
            bulk: self.me.spec.room_taken(),
            tile: self.me.tile,
            quarry,
            keeps_apart: false,
            is_thwarted: false,
            space: self.space,
        }
    }

    fn should_wake(&self) -> bool {
        match self.me.faction {
            Faction::Heroes => true,
            Faction::Bystanders => false,
            Faction::Foes => {
                let hero = self.party.nearest_hero(self.me.tile).escape.from;
                let range = Content::waking_range(self.is_disguised);
                self.is_hurt || self.me.tile.is_within(range, hero)
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Wait,
    Move(Intent),
    /// Make the move with this index.
    Attack(u8, Quarry),
    Become(AiState),
    /// Gather anew about this many steps from the hero.
    Relocate(i32),
}

#[derive(Clone, Debug, Hash)]
pub struct Brain {
    state: AiState,
    timer: Timer,
    /// How long the monster has been cut off from the hero.
    out_of_reach: Option<Time>,
    last_move: Option<u8>,
    repeats_left: u8,
    pub waiting: Waiting,
    /// For how many thoughts running the monster has been ready to attack, and out of range.
    held_back: u8,
    /// How many more steps the monster takes away from its quarry, to let another in.
    giving_way: u8,
    /// A move that comes next whatever the range.
    follow_up: Option<u8>,
    pub recital: Recital,
    /// Whether the monster is going round by the stairs, as a ledge or a rift has kept it from attacking.
    is_thwarted: bool,
}

impl Brain {
    pub fn new(state: AiState) -> Self {
        let mut brain = Self {
            state,
            timer: Timer::default(),
            out_of_reach: None,
            last_move: None,
            repeats_left: 0,
            waiting: Waiting::default(),
            held_back: 0,
            giving_way: 0,
            follow_up: None,
            recital: Recital::default(),
            is_thwarted: false,
        };
        brain.enter(state);
        brain
    }

    pub fn state(&self) -> AiState {
        self.state
    }

    pub fn timer(&self) -> Timer {
        self.timer
    }

    pub fn is_arriving(&self) -> bool {
        matches!(self.state, AiState::Gathering | AiState::Entering)
    }

    /// Only the event phase switches states.
    pub fn enter(&mut self, state: AiState) {
        self.state = state;
        self.timer = match state {
            AiState::Gathering => Timer::running(GATHERING),
            AiState::Entering => Timer::running(ENTRANCE),
            AiState::Recovering(rest) => Timer::running(rest),
            AiState::Dormant | AiState::Pursuing | AiState::WindingUp => Timer::default(),
        };
    }

    /// The index of the move being wound up, or of the last one made.
    pub fn current_move(&self) -> Option<u8> {
        self.last_move
    }

    /// Notes that a move has begun, and lines up what follows it. `lines` are those that the monster would read out.
    pub fn begin_move(
        &mut self,
        spec: &MonsterSpec,
        index: u8,
        extra_repeats: u8,
        lines: &Loadout,
    ) {
        let attack = &spec.moves[usize::from(index)];
        let is_repeat =
            self.repeats_left > 0 && self.follow_up == Some(index) && self.last_move == Some(index);
        if !is_repeat {
            self.recital.begin(attack, spec, lines);
        }
        self.repeats_left = if is_repeat {
            self.repeats_left - 1
        } else {
            attack.again + extra_repeats
        };

        let next = spec.moves.get(usize::from(index) + 1);
        self.follow_up = if self.repeats_left > 0 {
            Some(index)
        } else if next.is_some_and(|next| next.follows) {
            Some(index + 1)
        } else {
            self.recital.next_move(spec)
        };
        self.last_move = Some(index);
    }

    pub fn is_shut_out(&self) -> bool {
        self.held_back >= SHUT_OUT_AFTER
    }

    /// Whether this brain bears on whose turn it is to attack.
    pub fn minds_turns(&self) -> bool {
        self.has_follow_up() || self.waiting.has_asked() || self.is_shut_out()
    }

    pub fn has_follow_up(&self) -> bool {
        self.follow_up.is_some()
    }

    /// Drops any follow-up, after a move that was refused or interrupted.
    pub fn reconsider(&mut self) {
        self.follow_up = None;
        self.giving_way = 0;
        if self.state == AiState::Pursuing {
            self.timer = Timer::running(RETHINK_DELAY);
        }
    }

    fn think(&mut self, senses: &mut Senses<'_>) -> Decision {
        let quarry = senses.party.quarry_of(senses.me, senses.space.map());
        match quarry.pursuit {
            Pursuit::Hunt | Pursuit::Duel => self.pursue(quarry, senses),
            Pursuit::Follow => self.follow(quarry, senses),
        }
    }

    /// What a companion does while it has nothing to fight.
    fn follow(&mut self, hero: Quarry, senses: &Senses<'_>) -> Decision {
        self.follow_up = None;
        let tile = senses.me.tile;
        let walk = senses.space.flow().distance(tile);
        if self.loses_patience(walk.is_none_or(|steps| steps > LEASH), COMPANION_PATIENCE) {
            return Decision::Relocate(HEEL);
        }

        if senses.gait() != Gait::Still
            && !tile.is_within(HEEL, hero.tile)
            && let Some(step) = senses.walker_towards(hero).step(Way::Towards)
        {
            return Decision::Move(Intent::walk(step));
        }
        self.stand_facing(tile, hero.tile)
    }

    fn pursue(&mut self, quarry: Quarry, senses: &mut Senses<'_>) -> Decision {
        let Seeker { id, spec, tile, .. } = senses.me;
        let gait = senses.gait();
        let mut walker = senses.walker_towards(quarry);

        if self.giving_way > 0 && !self.has_follow_up() {
            self.giving_way -= 1;
            return match walker.step(Way::Away) {
                Some(step) => Decision::Move(Intent::walk(step)),
                None => Decision::Wait,
            };
        }

        // A foe can come to stand on a companion's own tile, which no cone or line covers.
        let is_underfoot = spec.role == Role::Companion && tile == quarry.tile;
        if is_underfoot
            && gait != Gait::Still
            && let Some(step) = walker.step(Way::Away)
        {
            return Decision::Move(Intent::walk(step));
        }

        let chosen = if senses.can_attack {
            self.choose_move(quarry.tile, senses)
        } else {
            None
        };
        let is_out_of_range = senses.can_attack && chosen.is_none();

        self.is_thwarted =
            chosen.is_none() && self.stays_thwarted(is_out_of_range, quarry.tile, senses);
        walker.is_thwarted = self.is_thwarted;
        let is_stuck = is_out_of_range && walker.is_stuck(gait);
        let is_cut_off = is_stuck || senses.space.flow().distance(tile).is_none();
        if self.loses_patience(is_cut_off, PATIENCE) {
            return Decision::Relocate(RETURN_STEPS);
        }

        if let Some(index) = chosen {
            let needs_a_turn = spec.role.takes_turns() && !self.has_follow_up();
            if !needs_a_turn || senses.turns.ask(id, &mut self.waiting) {
                self.begin_turn(gait, senses);
                return Decision::Attack(index, quarry);
            }
        }

        let minds_a_crowd = senses.turns.is_limited()
            && spec.bulk != Bulk::Huge
            && spec.role != Role::Companion
            && tile.is_within(SPACING_RANGE, quarry.tile);
        walker.keeps_apart = minds_a_crowd && self.held_back < PUSHES_IN_AFTER;
        self.held_back = if is_out_of_range && minds_a_crowd {
            self.held_back.saturating_add(1)
        } else {
            0
        };

        // A monster that only waits for its turn comes no nearer.
        let step = match chosen {
            Some(_) => walker.step_apart(gait),
            None => walker.next_step(gait, senses.blackboard.post),
        };
        match step {
            Some(step) => Decision::Move(Intent::walk(step)),
            None => self.stand_facing(tile, quarry.tile),
        }
    }

    /// A monster that is thwarted keeps coming until it has a move or is beside its quarry. If it went
    /// back to its gait on the first stair, it would pace up and down there for ever.
    fn stays_thwarted(&self, is_out_of_range: bool, quarry: Tile, senses: &Senses<'_>) -> bool {
        let Seeker { spec, tile, .. } = senses.me;
        let map = senses.space.map();
        // Far off, other gaits follow the flow field anyway. One that circles goes by sight.
        let minds_ledges =
            tile.is_within(ATTACK_RANGE, quarry) || matches!(senses.gait(), Gait::Orbit(_));
        if map.is_flat() || !minds_ledges {
            return self.is_thwarted;
        }
        // A monster that only helps others from afar never has a move there.
        let would_attack =
            !matches!(senses.gait(), Gait::Keep(distance) if spec.longest_range() < distance - 1);
        let is_parted = map.has_ledge_between(tile, quarry) || map.has_rift_between(tile, quarry);
        let has_arrived = !is_parted && tile.is_within(1 + spec.bulk.radius(), quarry);
        (self.is_thwarted && !has_arrived) || (is_out_of_range && would_attack && is_parted)
    }

    /// A chaser that has had its turn steps back afterwards, if another cannot get near.
    fn begin_turn(&mut self, gait: Gait, senses: &Senses<'_>) {
        let makes_room = senses.turns.is_anyone_shut_out
            && gait == Gait::Chase
            && senses.me.spec.role == Role::Foe
            && !self.is_shut_out();
        self.held_back = 0;
        self.giving_way = if makes_room { GIVING_WAY } else { 0 };
    }

    /// Keeps count of how long the monster has been cut off, and says when that is too long.
    fn loses_patience(&mut self, is_cut_off: bool, patience: Time) -> bool {
        let waited = self.out_of_reach.unwrap_or(Time::ZERO);
        let has_lost_it = is_cut_off && waited >= patience;
        self.out_of_reach = (is_cut_off && !has_lost_it).then_some(waited);
        has_lost_it
    }

    fn stand_facing(&mut self, from: Tile, to: Tile) -> Decision {
        self.timer = Timer::running(RETHINK_DELAY);
        match Direction::nearest(to.centre() - from.centre()) {
            Some(direction) => Decision::Move(Intent::face(direction)),
            None => Decision::Wait,
        }
    }

    /// Any move that is in range, by weight, but not the same one twice running if there is another.
    fn choose_move(&mut self, quarry: Tile, senses: &mut Senses<'_>) -> Option<u8> {
        let Seeker { spec, tile, .. } = senses.me;
        let is_within = |range| tile.is_within(range + spec.bulk.radius(), quarry);
        if !is_within(ATTACK_RANGE) {
            self.follow_up = None;
            return None;
        }
        if self.has_follow_up() {
            return self.follow_up;
        }

        let Senses {
            phase,
            space,
            blackboard,
            ..
        } = *senses;
        let is_usable = |&(index, attack): &(u8, &Move)| {
            let [nearest, farthest] = attack.range;

            let needs_sight = matches!(attack.at, Placement::Monster { .. });
            attack.can_be_picked()
                && attack.phases.contains(&phase)
                && is_within(farthest)
                && (nearest <= 1 || !is_within(nearest - 1))
                && (!attack.is_conditional() || blackboard.open_moves & 1 << index != 0)
                && (!needs_sight || space.map().has_open_line(tile, quarry))
                && !is_barred_by_height(attack, senses.me, quarry, space.map())
        };
        let mut usable = (0..).zip(&spec.moves).filter(is_usable);
        let fresh = usable
            .clone()
            .filter(|&(index, _)| Some(index) != self.last_move);
        draw_by_weight(fresh, senses.rng).or_else(|| Some(usable.next()?.0))
    }
}

/// Whether the lie of the land would keep a move from `quarry`, although that is in range with no wall between.
fn is_barred_by_height(attack: &Move, me: Seeker<'_>, quarry: Tile, map: &Map) -> bool {
    if me.spec.bulk == Bulk::Huge || map.is_flat() {
        return false;
    }
    if attack.shoots() {
        // An archer comes to where it can be shot back at, so no gallery is out of the hero's reach.
        let is_hidden =
            !map.has_line_of_sight(quarry, me.tile) && map.has_open_line(quarry, me.tile);
        return is_hidden || map.is_under_cover(me.tile, quarry);
    }
    let runs = attack.charges() && !me.spec.flies();
    attack.is_stopped_by_ledge(me.spec.bulk, me.tile, quarry, map)
        || (runs && map.has_rift_between(me.tile, quarry))
}

/// The index of one of `moves`. The dice are not thrown if there are none.
fn draw_by_weight<'a>(
    moves: impl Iterator<Item = (u8, &'a Move)> + Clone,
    rng: &mut Rng,
) -> Option<u8> {
    let total: usize = moves.clone().map(|(_, attack)| attack.weight).sum();
    if total == 0 {
        return None;
    }

    let mut drawn = rng.below(total);
    for (index, attack) in moves {
        if drawn < attack.weight {
            return Some(index);
        }
        drawn -= attack.weight;
    }
    None
}

impl Component<Senses<'_>> for Brain {
    type Outcome = Decision;

    #[inline]
    fn tick(&mut self, dt: Time, mut senses: Senses<'_>) -> Decision {
        self.timer.tick(dt);
        if let Some(waited) = &mut self.out_of_reach {
            *waited = *waited + dt;
        }
        if !self.timer.is_ready() {
            return Decision::Wait;
        }

        match self.state {
            AiState::Pursuing if senses.can_step => self.think(&mut senses),
            AiState::Dormant if senses.should_wake() => {
                let is_a_boss = senses.me.spec.role == Role::Boss;
                Decision::Become(if is_a_boss {
                    AiState::Entering
                } else {
                    AiState::Pursuing
                })
            }
            AiState::Recovering(_)
                if let Gait::Blink(steps) = senses.gait()
                    && !self.has_follow_up() =>
            {
                Decision::Relocate(steps)
            }
            AiState::Gathering | AiState::Entering | AiState::Recovering(_) => {
                Decision::Become(AiState::Pursuing)
            }
            AiState::Dormant | AiState::Pursuing | AiState::WindingUp => Decision::Wait,
        }
    }
}
