//! A monster: a brain that drives the same move and combat components as the hero has.

use super::outbox::Outbox;
use super::report::CueKind;
use super::request::MonsterSpawn;
use super::threat::{self, Aim};
use crate::engine::{Component, Id, Object, Percent, PoolTag, Pooled, Rng, Status, Time};
use crate::game::components::{AiState, Ailments, Brain, Combat, Decision, Health, Intent, Mover, Senses};
use crate::game::content::{MonsterKind, MonsterSpec, Role, Scaling};
use crate::game::lines::Mark;
use crate::game::space::{Bulk, Direction, Escape, LEAST_WARNING, Space, Tile};

const ELITE_HEALTH: Percent = Percent(300);
const MIGHTY_ELITE_DAMAGE: Percent = Percent(150);
/// After an interrupted wind-up.
const FLINCH: Time = Time::ms(400);
pub const BOSS_PHASES: i32 = 3;

#[derive(Clone, Debug, Hash)]
pub struct Monster {
    pub kind: MonsterKind,
    pub role: Role,
    pub bulk: Bulk,
    pub flies: bool,
    lurks: bool,
    pub elite: Option<Mark>,
    /// The mark that it fights with: an elite's own, or that of the elite that summoned it.
    pub mark: Option<Mark>,
    pub pays: bool,
    pub strength: Percent,
    pub health: Health,
    /// The health that healers have given it.
    mended: i32,
    /// An elite gets one chance at the edge.
    pub has_teetered: bool,
    /// Of the move being wound up.
    pub aim: Aim,
    pub status: Status,
    pub ailments: Ailments,
    pub brain: Brain,
    pub mover: Mover,
    pub combat: Combat,
}

pub struct MonsterContext<'a> {
    pub id: Id,
    pub spec: &'a MonsterSpec,
    pub hero: Escape,
    pub space: &'a mut Space,
    pub rng: &'a mut Rng,
    pub outbox: &'a mut Outbox,
    pub scratch: &'a mut Vec<Tile>,
}

impl Monster {
    pub fn new(spawn: MonsterSpawn, spec: &MonsterSpec, scaling: Scaling) -> Self {
        let scaling = if spec.role.is_hostile() { scaling } else { Scaling::NONE };
        let health = scaling.health * if spawn.elite.is_some() { ELITE_HEALTH } else { Percent::WHOLE };
        let mark = spawn.elite.or(spawn.inherited);
        let might = if mark == Some(Mark::Might) { MIGHTY_ELITE_DAMAGE } else { Percent::WHOLE };
        Self {
            kind: spawn.kind,
            role: spec.role,
            bulk: spec.bulk,
            flies: spec.flies(),
            lurks: spec.lurks,
            elite: spawn.elite,
            mark,
            pays: spawn.pays,
            strength: scaling.damage * might,
            health: Health::full(spawn.health.unwrap_or(health.of(spec.health).max(1))),
            mended: 0,
            has_teetered: false,
            aim: Aim::default(),
            status: Status::default(),
            ailments: Ailments::default(),
            brain: Brain::new(spawn.state),
            mover: Mover::new(spawn.tile, Direction::SouthWest, spec.step, spec.turn),
            combat: Combat::default(),
        }
    }

    pub fn tile(&self) -> Tile {
        self.mover.tile()
    }

    pub fn half_side(&self) -> i32 {
        match self.bulk {
            Bulk::Swarmer => 340,
            Bulk::Normal => 440,
            Bulk::Huge => 1200,
        }
    }

    /// A boss's phase, from 0. Other monsters stay in 0.
    pub fn phase(&self) -> u8 {
        let lost = i64::from(self.health.missing()) * i64::from(BOSS_PHASES) / i64::from(self.health.max);
        if self.role == Role::Boss { lost.min(i64::from(BOSS_PHASES) - 1) as u8 } else { 0 }
    }

    /// Whether aiming and seeking should go for it.
    pub fn is_target(&self) -> bool {
        self.role != Role::Prop && !self.health.is_spent() && !self.is_disguised()
    }

    /// Returns the health gained. Healers give it one more life at most, or two of them could hold a fight open for ever.
    pub fn mend(&mut self, share: Percent) -> i32 {
        let gained = self.health.heal(share.of(self.health.max).min(self.health.max - self.mended));
        self.mended += gained;
        gained
    }

    /// A mimic passes for a chest until it wakes.
    pub fn is_disguised(&self) -> bool {
        self.lurks && !self.is_awake()
    }

    pub fn is_awake(&self) -> bool {
        self.brain.state() != AiState::Dormant
    }

    /// Breaks off a wind-up. Bosses are never interrupted.
    pub fn interrupt(&mut self, id: Id, outbox: &mut Outbox) {
        if self.role != Role::Boss && self.combat.wind_up().is_some() {
            self.combat.cancel(FLINCH);
            self.brain.reconsider();
            outbox.events.change_state(id, AiState::Pursuing);
        }
    }

    fn act(&mut self, decision: Decision, context: &mut MonsterContext<'_>) {
        match decision {
            Decision::Wait => {}
            Decision::Move(intent) => self.mover.intent = Some(intent),
            Decision::Attack(index) => self.wind_up(index, context),
            Decision::Become(state) => context.outbox.events.change_state(context.id, state),
            Decision::Relocate(steps) => {
                if let Some(tile) = context.space.arrival_tile(steps, self.bulk, context.rng) {
                    context.outbox.cue(self.mover.position(), CueKind::Vanished(self.kind));
                    context.outbox.cue(tile.centre(), CueKind::Gathering);
                    self.mover.place(tile);
                }
                context.outbox.events.change_state(context.id, AiState::Gathering);
            }
        }
    }

    /// Marks the move's tiles, unless that would leave the hero no way out.
    fn wind_up(&mut self, index: usize, context: &mut MonsterContext<'_>) {
        let MonsterContext { id, spec, hero, .. } = *context;
        let attack = &spec.moves[index];
        let aim = Aim { origin: self.tile(), target: hero.from };
        threat::fill(context.scratch, attack, aim, self.flies, context.space.map(), context.rng);
        let warning = if context.scratch.is_empty() {
            Some(LEAST_WARNING)
        } else {
            context.space.claim(context.scratch, hero)
        };
        let Some(warning) = warning else { return self.brain.reconsider() };

        self.aim = aim;
        self.brain.begin_move(spec, index, u8::from(self.elite == Some(Mark::Twin)));
        let recovery = if self.brain.has_follow_up() { Time::TICK } else { attack.rest.max(spec.cooldown) };
        self.combat.attack(context.scratch.iter().copied(), warning, recovery);
        self.mover.intent = Direction::nearest(aim.vector()).map(Intent::face);
        context.outbox.events.change_state(id, AiState::WindingUp);
        context.outbox.cue(self.mover.position(), CueKind::Warned);
    }
}

impl Object<MonsterContext<'_>> for Monster {
    fn status_mut(&mut self) -> &mut Status {
        &mut self.status
    }

    fn tick_components(&mut self, dt: Time, mut context: MonsterContext<'_>) {
        self.ailments.tick(dt, ());
        if self.ailments.is_stunned() {
            // A knock-back still has to finish its glide.
            return self.mover.tick(dt, ());
        }
        // Ticked before the brain acts on it, so that a new wind-up gets its full length.
        self.combat.tick(dt, ());
        let senses = Senses {
            spec: context.spec,
            tile: self.tile(),
            hero: context.hero.from,
            is_hurt: self.health.missing() > 0,
            can_step: self.mover.is_free_within(dt),
            can_attack: self.combat.is_ready(),
            phase: self.phase(),
            space: context.space,
            rng: context.rng,
        };
        let decision = self.brain.tick(dt, senses);
        self.act(decision, &mut context);
        self.mover.tick(dt, ());
    }
}

impl Pooled for Monster {
    const TAG: PoolTag = PoolTag(1);
    type Description = Self;

    fn create(monster: Self) -> Self {
        monster
    }

    fn on_spawn(&mut self, monster: Self) {
        *self = Self { combat: std::mem::take(&mut self.combat), ..monster };
    }

    fn on_return(&mut self) {
        self.combat.cancel(Time::ZERO);
    }
}
