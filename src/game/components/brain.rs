//! The AI component: a state machine that gives a monster's mover and combat their intent.

use super::gait::Walker;
use super::mover::Intent;
use super::turn::{Turns, Waiting};
use crate::engine::{Component, Id, Rng, Time, Timer};
use crate::game::content::{ATTACK_RANGE, Anchor, Content, Gait, MonsterSpec, Move, Role};
use crate::game::space::{Bulk, Direction, Space, Tile};

/// How long a monster takes to gather from letters, which announces it.
pub const GATHERING: Time = Time::ms(900);
/// A monster that is cut off from the hero for this long comes back.
const PATIENCE: Time = Time::ms(5000);
/// After this many thoughts out of range, a monster is shut out. After the second, it pushes in among the others.
const BLOCKED_THRESHOLDS: [u8; 2] = [14, 30];
/// How many steps a monster gives way by.
const GIVING_WAY: u8 = 3;
/// Further from the hero than this, nobody minds a crowd.
const SPACING_RANGE: i32 = 9;
/// A monster that finds nothing to do does not look again at once.
const RETHINK_DELAY: Time = Time::ms(120);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AiState {
    Dormant,
    Gathering,
    Pursuing,
    WindingUp,
    Recovering(Time),
}

/// What a monster knows of the others. The battle phase brings it up to date.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Blackboard {
    /// A bit for each conditional move that can be chosen now.
    pub open_moves: u32,
    /// Where its ally is, if it minds one.
    pub ally: Option<Tile>,
}

pub struct Senses<'a> {
    pub id: Id,
    pub turns: &'a Turns,
    pub spec: &'a MonsterSpec,
    pub tile: Tile,
    pub hero: Tile,
    pub is_hurt: bool,
    pub is_disguised: bool,
    /// Where it keeps to, if it follows or escorts another.
    pub post: Option<Tile>,
    pub open_moves: u32,
    pub can_step: bool,
    pub can_attack: bool,
    pub phase: u8,
    pub space: &'a Space,
    pub rng: &'a mut Rng,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Wait,
    Move(Intent),
    /// Make the move with this index.
    Attack(u8),
    Become(AiState),
    /// Gather anew about this many steps from the hero.
    Relocate(i32),
}

#[derive(Clone, Debug, Hash)]
pub struct Brain {
    state: AiState,
    timer: Timer,
    /// How long it has been cut off from the hero.
    out_of_reach: Option<Time>,
    last_move: Option<u8>,
    repeats_left: u8,
    pub waiting: Waiting,
    /// For how many thoughts running it has been ready to attack, and has not been in range.
    held_back: u8,
    /// How many more steps it takes away from the hero, to let another in.
    giving_way: u8,
    /// A move that comes next whatever the range.
    follow_up: Option<u8>,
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

    /// Only the event phase switches states.
    pub fn enter(&mut self, state: AiState) {
        self.state = state;
        self.timer = match state {
            AiState::Gathering => Timer::running(GATHERING),
            AiState::Recovering(rest) => Timer::running(rest),
            AiState::Dormant | AiState::Pursuing | AiState::WindingUp => Timer::default(),
        };
    }

    /// The index of the move being wound up, or of the last one made.
    pub fn current_move(&self) -> Option<u8> {
        self.last_move
    }

    /// Notes that a move has begun, and lines up what follows it.
    pub fn begin_move(&mut self, spec: &MonsterSpec, index: u8, extra_repeats: u8) {
        let is_repeat = self.follow_up == Some(index) && self.last_move == Some(index);
        self.repeats_left = if is_repeat {
            self.repeats_left - 1
        } else {
            spec.moves[usize::from(index)].again + extra_repeats
        };
        let next_follows = spec
            .moves
            .get(usize::from(index) + 1)
            .is_some_and(|next| next.follows);
        self.follow_up = if self.repeats_left > 0 {
            Some(index)
        } else {
            next_follows.then_some(index + 1)
        };
        self.last_move = Some(index);
    }

    pub fn is_shut_out(&self) -> bool {
        self.held_back >= BLOCKED_THRESHOLDS[0]
    }

    /// Whether it bears on whose turn it is to attack.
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

    fn pursue(&mut self, senses: &mut Senses<'_>) -> Decision {
        let Senses {
            spec, tile, hero, ..
        } = *senses;
        let gait = spec.gait(senses.phase);
        let space = senses.space;
        if let Some(left) = self
            .giving_way
            .checked_sub(1)
            .filter(|_| !self.has_follow_up())
        {
            self.giving_way = left;
            let walker = Walker {
                bulk: spec.bulk,
                tile,
                hero,
                keeps_apart: false,
                space,
            };
            return walker
                .follow_flow(-1)
                .map_or(Decision::Wait, |step| Decision::Move(Intent::walk(step)));
        }
        let chosen = senses
            .can_attack
            .then(|| self.choose_move(senses))
            .flatten();
        // The flow field is for bodies of one tile, and can lead a huge one where it does not fit.
        let is_wedged =
            spec.bulk == Bulk::Huge && gait != Gait::Still && senses.can_attack && chosen.is_none();
        let is_held_up = senses.can_attack
            && chosen.is_none()
            && Walker {
                bulk: spec.bulk,
                tile,
                hero,
                keeps_apart: false,
                space,
            }
            .is_held_up(gait);
        let is_cut_off = is_wedged || is_held_up || space.flow().distance(tile).is_none();
        self.out_of_reach = is_cut_off.then(|| self.out_of_reach.unwrap_or(Time::ZERO));
        if self
            .out_of_reach
            .take_if(|waited| *waited >= PATIENCE)
            .is_some()
        {
            return Decision::Relocate(4);
        }
        let needs_no_turn = spec.role == Role::Boss || self.has_follow_up();
        if let Some(index) =
            chosen.filter(|_| needs_no_turn || senses.turns.ask(senses.id, &mut self.waiting))
        {
            let makes_room = senses.turns.is_anyone_shut_out
                && gait == Gait::Chase
                && spec.role == Role::Foe
                && !self.is_shut_out();
            self.held_back = 0;
            self.giving_way = if makes_room { GIVING_WAY } else { 0 };
            return Decision::Attack(index);
        }
        let keeps_apart = senses.turns.is_limited()
            && spec.bulk != Bulk::Huge
            && tile.is_within(SPACING_RANGE, hero);
        let walker = Walker {
            bulk: spec.bulk,
            tile,
            hero,
            keeps_apart: keeps_apart && self.held_back < BLOCKED_THRESHOLDS[1],
            space,
        };
        // One that only waits for its turn comes no nearer.

        let step = if chosen.is_some() {
            walker.step_apart(gait)
        } else {
            walker.next_step(gait, senses.post)
        };
        let is_kept_out = senses.can_attack && chosen.is_none() && keeps_apart;
        self.held_back = if is_kept_out {
            self.held_back.saturating_add(1)
        } else {
            0
        };
        if let Some(step) = step {
            return Decision::Move(Intent::walk(step));
        }
        self.timer = Timer::running(RETHINK_DELAY);
        Direction::nearest(hero.centre() - tile.centre())
            .map_or(Decision::Wait, |face| Decision::Move(Intent::face(face)))
    }

    /// Any move that is in range, by weight, but not the same one twice running if there is another.
    fn choose_move(&mut self, senses: &mut Senses<'_>) -> Option<u8> {
        let Senses {
            spec,
            tile,
            hero,
            phase,
            space,
            open_moves,
            ..
        } = *senses;
        let within = |range| tile.is_within(range + spec.bulk.radius(), hero);
        if !within(ATTACK_RANGE) {
            self.follow_up = None;
            return None;
        }
        let is_usable = |&(index, attack): &(u8, &Move)| {
            let [nearest, farthest] = attack.range;
            let needs_sight = matches!(attack.at, Anchor::Monster { .. });
            !attack.follows
                && attack.phases.contains(&phase)
                && within(farthest)
                && (nearest <= 1 || !within(nearest - 1))
                && (!attack.is_conditional() || open_moves & 1 << index != 0)
                && (!needs_sight || space.map().has_line_of_sight(tile, hero))
        };
        let mut usable = (0..).zip(&spec.moves).filter(is_usable);
        let mut fresh = usable
            .clone()
            .filter(|&(index, _)| Some(index) != self.last_move);
        self.follow_up.or_else(|| {
            let chosen = match fresh.clone().map(|(_, attack)| attack.weight).sum() {
                0 => usable.next(),
                total => {
                    let drawn = senses.rng.below(total);
                    let mut passed = 0;
                    fresh.find(|(_, attack)| {
                        passed += attack.weight;
                        drawn < passed
                    })
                }
            };
            chosen.map(|(index, _)| index)
        })
    }
}

impl Component<Senses<'_>> for Brain {
    type Outcome = Decision;

    fn tick(&mut self, dt: Time, mut senses: Senses<'_>) -> Decision {
        self.timer.tick(dt);
        self.out_of_reach = self.out_of_reach.map(|waited| waited + dt);
        if !self.timer.is_ready() {
            return Decision::Wait;
        }
        match (self.state, senses.spec.gait(senses.phase)) {
            (AiState::Dormant, _) => {
                let notices = senses
                    .tile
                    .is_within(Content::waking_range(senses.is_disguised), senses.hero);
                let wakes = senses.spec.role.is_hostile() && (notices || senses.is_hurt);
                if wakes {
                    Decision::Become(AiState::Pursuing)
                } else {
                    Decision::Wait
                }
            }
            (AiState::Recovering(_), Gait::Blink(distance)) if !self.has_follow_up() => {
                Decision::Relocate(distance)
            }
            (AiState::Gathering | AiState::Recovering(_), _) => Decision::Become(AiState::Pursuing),
            (AiState::Pursuing, _) if senses.can_step => self.pursue(&mut senses),
            (AiState::Pursuing | AiState::WindingUp, _) => Decision::Wait,
        }
    }
}
