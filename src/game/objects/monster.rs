//! A monster: a body that a brain drives. Foes, bosses, companions, pots and dummies all are.

use super::commands::Commands;
use super::cue::CueKind;
use super::marking::Aim;
use super::reports::Reports;
use super::request::{Duty, Lineage};
use super::rule_context::{Actor, Variant};
use crate::engine::{Id, Percent, PoolTag, Pooled, Time, Timer, Vec2};
use crate::game::clock::Clock;
use crate::game::components::{
    AiState, Blackboard, Body, Brain, Combat, Faction, PartSlots, Poise, Seeker, Strain, bonus,
};
use crate::game::content::{
    Content, Elite, EliteKind, Gait, MonsterKind, MonsterSpec, Role, Stat, Trait,
};
use crate::game::lines::Force;
use crate::game::space::{Bulk, Fixture, LEAST_WARNING, Tile};

/// How long a monster waits after its wind-up is interrupted.
const FLINCH: Time = Time::ms(400);
const MAX_REPEATS: i32 = 4;

/// Holds only what every tick or every hit touches. Thousands of monsters outgrow the cache, so
/// all the rest is in [`Details`].
#[derive(Clone, Debug, Hash)]
pub struct Monster {
    pub body: Body,
    pub brain: Brain,
    pub combat: Combat,
    pub poise: Poise,
    pub kind: MonsterKind,
    pub role: Role,
    /// Counted from 0.
    pub phase: u8,
    pub elite: Option<Elite>,
    /// The elite whose traits the monster has: its own, or else the one that its parent passed on.
    pub heritage: Option<EliteKind>,
    /// Whether the monster passes for a chest while it sleeps.
    pub lurks: bool,
    /// Whether the battle phase has to look at the monster even when nothing has touched it.
    pub needs_upkeep: bool,
    pub details: Box<Details>,
}

/// What is read only when a monster decides something, attacks, or dies.
#[derive(Clone, Debug, Hash)]
pub struct Details {
    pub lineage: Lineage,
    /// Whether the monster's death gives experience and gold.
    pub pays: bool,
    pub duty: Duty,
    /// What the damage of the monster's moves is multiplied by.
    pub strength: Percent,
    /// How much health the monster has been given back.
    pub(super) mended: i32,
    /// An elite gets one chance at the edge.
    pub has_teetered: bool,
    /// Whether the monster's parts and first phase have been set up.
    pub has_woken: bool,
    pub part_slots: PartSlots,
    /// How many monsters this one has split into.
    pub splinters: u8,
    pub stats: KeptStats,
    /// The aim of the move that is being wound up.
    pub aim: Aim,
    pub blackboard: Blackboard,
}

/// The stats that are asked for too often to be worked out each time.
#[derive(Clone, Copy, Debug, Hash)]
pub struct KeptStats {
    pub walk_speed: Percent,
    pub attack_speed: Percent,
    pub repeats: u8,
    pub redacts: u8,
    pub priority: i8,
}

impl KeptStats {
    pub fn of(sum_of: impl Fn(Stat) -> i32) -> Self {
        Self {
            walk_speed: bonus(Stat::WalkSpeed, sum_of(Stat::WalkSpeed)),
            attack_speed: bonus(Stat::AttackSpeed, sum_of(Stat::AttackSpeed)),
            repeats: sum_of(Stat::Repeats).clamp(0, MAX_REPEATS) as u8,
            redacts: sum_of(Stat::Redact).clamp(0, 100) as u8,
            priority: sum_of(Stat::Priority).clamp(-100, 100) as i8,
        }
    }
}

impl Monster {
    pub fn tile(&self) -> Tile {
        self.body.tile()
    }

    pub fn position(&self) -> Vec2 {
        self.body.position()
    }

    pub fn variant(&self) -> Variant {
        Variant {
            kind: self.kind,
            phase: self.phase,
            elite: self.elite.map(|elite| elite.kind),
            heritage: self.heritage,
        }
    }

    pub fn actor(&self, id: Id) -> Actor {
        Actor::Monster(id, self.variant())
    }

    pub fn as_seeker<'a>(&self, id: Id, spec: &'a MonsterSpec) -> Seeker<'a> {
        Seeker {
            id,
            faction: self.body.faction,
            tile: self.tile(),
            spec,
        }
    }

    /// Half the side of the box that missiles hit.
    pub fn half_side(&self) -> i32 {
        match self.body.bulk {
            Bulk::Swarmer => 340,
            Bulk::Normal => 440,
            Bulk::Huge => 1200,
        }
    }

    pub fn is_awake(&self) -> bool {
        self.brain.state() != AiState::Dormant
    }

    /// Whether the monster is alive and awake, and so takes notice of things.
    pub fn is_active(&self) -> bool {
        self.is_awake() && self.body.is_alive()
    }

    pub fn is_a_companion(&self) -> bool {
        self.body.faction == Faction::Heroes
    }

    /// Traps and surfaces spare fliers and bosses.
    pub fn feels_the_ground(&self) -> bool {
        !self.body.flies && self.role != Role::Boss
    }

    pub fn is_an_awake_boss(&self) -> bool {
        self.role == Role::Boss && self.is_awake()
    }

    /// A mimic passes for a chest until it wakes.
    pub fn is_disguised(&self) -> bool {
        self.lurks && !self.is_awake()
    }

    /// Whether a hero's aim and seeking missiles should go for this monster.
    pub fn is_target(&self) -> bool {
        self.role.is_opponent() && self.body.is_alive() && !self.is_disguised()
    }

    /// The countdown to a blow that a hero has to be warned of.
    pub fn warning(&self) -> Option<Timer> {
        self.combat.wind_up().filter(|_| !self.is_a_companion())
    }

    pub fn as_fixture(&self, spec: &MonsterSpec) -> Option<Fixture> {
        match self.body.faction {
            Faction::Heroes => None,
            Faction::Foes if self.is_awake() => {
                (spec.gait(self.phase) == Gait::Still).then_some(Fixture::Turret)
            }
            Faction::Foes | Faction::Bystanders => Some(Fixture::Bystander),
        }
    }

    /// How long the monster has had its turn to attack. A sequence of moves is one turn.
    pub fn turn_held_for(&self) -> Option<Time> {
        if !self.role.takes_turns() {
            return None;
        }
        match self.combat.wind_up() {
            Some(wind_up) => Some(wind_up.elapsed()),
            None => self.brain.has_follow_up().then_some(LEAST_WARNING),
        }
    }

    pub fn keep_stats(&mut self, spec: &MonsterSpec, stats: KeptStats) {
        self.details.stats = stats;
        self.body.mover.step_interval = spec.step.at_speed(stats.walk_speed);
    }

    /// `until` is a tick of play.
    pub fn grant(&mut self, granted: Trait, until: u32) {
        self.body.memory.grant(granted, until);
        self.needs_upkeep = true;
    }

    /// Returns the health gained. A monster is given one more life at most, or two healers could
    /// hold a fight open for ever.
    pub fn mend(&mut self, health: i32) -> i32 {
        let allowed = self.body.health.max - self.details.mended;
        let gained = self.body.health.heal(health.min(allowed));
        self.details.mended += gained;
        gained
    }

    /// Drops the monster's grants, counts and phase, so that it wakes as if it were new.
    pub fn forget_its_past(&mut self) {
        self.body.memory.forget(|_| false);
        self.phase = 0;
        self.details.has_woken = false;
        self.details.mended = 0;
    }

    /// The poise that the monster has when it is fresh, if it can be staggered at all. No plain hit
    /// staggers an elite.
    pub fn full_poise(&self, content: &Content) -> Option<i32> {
        let poise = content[self.kind].poise?;
        let least = if self.elite.is_some() {
            Force::Heavy.strain()
        } else {
            0
        };
        Some(poise.max(least))
    }

    /// Whether one more hit of this force would stagger the monster out of a wind-up.
    pub fn would_flinch_at(&self, force: Force, content: &Content, clock: Clock) -> bool {
        self.full_poise(content).is_some_and(|limit| {
            let strain = Strain {
                amount: force.strain(),
                limit,
                is_on_a_boss: self.role == Role::Boss,
                is_winding_up: true,
            };
            self.poise.would_break(&strain, clock)
        })
    }

    /// Breaks off a wind-up. Only the loss of its poise does that to a boss.
    pub fn interrupt(&mut self, id: Id, commands: &mut Commands) {
        if self.role != Role::Boss {
            self.lose_wind_up(id, commands);
        }
    }

    pub fn lose_wind_up(&mut self, id: Id, commands: &mut Commands) {
        if self.combat.wind_up().is_some() {
            self.combat.cancel(FLINCH);
            self.brain.reconsider();
            commands.change_state(id, AiState::Pursuing);
        }
    }

    /// Gathers again on `tile`, or where the monster stands if there is none.
    pub fn gather_anew(
        &mut self,
        id: Id,
        tile: Option<Tile>,
        commands: &mut Commands,
        reports: &mut Reports,
    ) {
        if let Some(tile) = tile {
            reports.cue(self.position(), CueKind::Vanished(self.kind));
            reports.cue(tile.centre(), CueKind::Gathering);
            self.body.mover.place(tile);
        }
        commands.change_state(id, AiState::Gathering);
    }
}

impl Pooled for Monster {
    const TAG: PoolTag = PoolTag(1);

    fn on_return(&mut self) {
        self.combat.cancel(Time::ZERO);
        self.body.memory.forget(|_| false);
    }
}
