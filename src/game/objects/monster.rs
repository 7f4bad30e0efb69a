//! A monster: a brain that drives the same move and combat components as the hero has.

use super::outbox::Outbox;
use super::report::{CueKind, Event, Label};
use super::request::{Duty, Lineage, MonsterSpawn};
use super::rule_context::{Actor, Variant};
use super::threat::{self, Aim};
use crate::engine::{Component, Id, Object, Percent, PoolTag, Pooled, Rng, Status, Time};
use crate::game::components::{
    AiState, Ailments, Blackboard, Brain, Combat, Decision, Footsteps, Health, Intent, Limited,
    Memory, Mover, NEVER, PartSlots, Senses, Turns, bonus,
};
use crate::game::content::{
    Anchor, Content, Elite, Gait, MonsterKind, MonsterSpec, Move, Passive, Role, Scaling, Stat,
    Trait,
};
use crate::game::space::{Bulk, Direction, Escape, Fixture, LEAST_WARNING, Space, Tile};

/// After an interrupted wind-up.
const FLINCH: Time = Time::ms(400);
const MAX_REPEATS: i32 = 4;

#[derive(Clone, Debug, Hash)]
pub struct Monster {
    pub kind: MonsterKind,
    pub role: Role,
    pub bulk: Bulk,
    pub flies: bool,
    /// Whether it passes for a chest while it sleeps.
    pub lurks: bool,
    pub elite: Option<Elite>,
    pub lineage: Lineage,
    /// From 0.
    pub phase: u8,
    pub pays: bool,
    pub duty: Duty,
    pub strength: Percent,
    pub health: Health,
    /// The health that it has been given back.
    mended: i32,
    /// An elite gets one chance at the edge.
    pub has_teetered: bool,
    /// Whether the battle phase has to look at it even when nothing has touched it.
    pub needs_upkeep: bool,
    /// Whether its parts and its first phase have been set up.
    pub has_woken: bool,
    pub part_slots: PartSlots,
    /// How many monsters it has split into.
    pub splinters: u8,
    repeats: u8,
    pub redacts: u8,
    pub priority: i8,
    attack_speed: Percent,
    /// Of the move being wound up.
    pub aim: Aim,
    pub blackboard: Blackboard,
    pub status: Status,
    pub ailments: Ailments,
    pub memory: Memory,
    pub brain: Brain,
    pub mover: Mover,
    pub combat: Combat,
}

impl Variant {
    /// All but those that have been granted.
    pub fn passives(self, content: &Content) -> impl Iterator<Item = &Passive> + Clone {
        let spec = &content[self.kind];
        let phase = spec
            .phases
            .get(usize::from(self.phase))
            .map(|phase| &phase.passive);
        let own = [
            Some(&spec.passive),
            phase,
            self.elite.map(|elite| &content[elite].passive),
        ];
        let passed_on = self
            .heritage
            .map_or(&[][..], |elite| &content[elite].passes_on);
        (own.into_iter()
            .flatten()
            .flat_map(|passive| content.with_traits(passive)))
        .chain(passed_on.iter().map(|&held| &content[held].passive))
    }
}

pub struct MonsterContext<'a> {
    pub id: Id,
    pub spec: &'a MonsterSpec,
    pub hero: Escape,
    pub footsteps: &'a Footsteps,
    /// Of the room.
    pub centre: Tile,
    /// In ticks of play.
    pub now: u32,
    pub turns: &'a mut Turns,
    pub space: &'a mut Space,
    pub rng: &'a mut Rng,
    pub outbox: &'a mut Outbox,
    pub scratch: &'a mut Vec<Tile>,
}

impl Monster {
    pub fn new(spawn: MonsterSpawn, content: &Content, scaling: Scaling, edition: usize) -> Self {
        let spec = &content[spawn.kind];
        let elite = spawn.elite.map(|elite| elite.kind);
        let scaling = if spec.role.is_hostile() {
            scaling
        } else {
            Scaling::NONE
        };
        let lineage = Lineage {
            heritage: elite.or(spawn.lineage.heritage),
            ..spawn.lineage
        };
        let is_edited = spec.role.is_hostile() && spec.bulk != Bulk::Swarmer;
        let granted = content
            .editions_to(edition)
            .filter_map(|it| it.foes)
            .filter(|_| is_edited)
            .chain(spawn.granted);
        let mut passives = Variant {
            kind: spawn.kind,
            phase: 0,
            elite,
            heritage: lineage.heritage,
        }
        .passives(content)
        .chain(granted.clone().map(|granted| &content[granted].passive));
        let flat = |stat| passives.clone().map(|passive| passive.flat(stat)).sum();
        let health = scaling.health * bonus(Stat::Toughness, flat(Stat::Toughness));
        let mut monster = Self {
            kind: spawn.kind,
            role: spec.role,
            bulk: spec.bulk,
            flies: spec.flies(),
            lurks: flat(Stat::Disguise) > 0,
            elite: spawn.elite,
            lineage,
            phase: 0,
            pays: spawn.pays,
            duty: spawn.duty,
            strength: scaling.damage,
            health: spawn
                .health
                .unwrap_or(Health::full(health.of(spec.health).max(1))),
            mended: 0,
            has_teetered: false,
            needs_upkeep: false,
            has_woken: false,
            part_slots: PartSlots::default(),
            splinters: 0,
            repeats: 0,
            redacts: 0,
            priority: 0,
            attack_speed: Percent::WHOLE,
            aim: Aim::default(),
            blackboard: Blackboard::default(),
            status: Status::default(),
            ailments: Ailments::default(),
            memory: Memory::default(),
            brain: Brain::new(spawn.state),
            mover: Mover::new(spawn.tile, Direction::SouthWest, spec.step, spec.turn),
            combat: Combat::default(),
        };
        monster.keep_stats(spec, Stat::KEPT.map(flat));
        monster.needs_upkeep = !spec.phases.is_empty()
            || !spec.parts.is_empty()
            || spec.minds_an_ally(0)
            || spec.moves.iter().any(Move::is_conditional)
            || passives.any(Passive::needs_upkeep);
        granted.for_each(|granted| monster.grant(granted, NEVER));
        monster
    }

    /// The sums are those of [`Stat::KEPT`].
    pub fn keep_stats(
        &mut self,
        spec: &MonsterSpec,
        [walk, attack, repeats, redacts, priority]: [i32; 5],
    ) {
        self.redacts = redacts.clamp(0, 100) as u8;
        self.priority = priority.clamp(-100, 100) as i8;
        self.mover.step_interval = spec.step.at_speed(bonus(Stat::WalkSpeed, walk));
        self.attack_speed = bonus(Stat::AttackSpeed, attack);
        self.repeats = repeats.clamp(0, MAX_REPEATS) as u8;
    }

    /// `until` is a tick of play.
    pub fn grant(&mut self, granted: Trait, until: u32) {
        self.memory.grant(granted, until);
        self.needs_upkeep = true;
    }

    pub fn variant(&self) -> Variant {
        let elite = self.elite.map(|elite| elite.kind);
        Variant {
            kind: self.kind,
            phase: self.phase,
            elite,
            heritage: self.lineage.heritage,
        }
    }

    pub fn actor(&self, id: Id) -> Actor {
        Actor::Monster(id, self.variant())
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

    /// Whether aiming and seeking should go for it.
    pub fn is_target(&self) -> bool {
        self.role != Role::Prop && !self.health.is_spent() && !self.is_disguised()
    }

    /// Whether marks behind a `|` act on it.
    pub fn is_ailing(&self) -> bool {
        self.ailments.is_burning() || self.ailments.is_stunned() || self.status.is_slowed()
    }

    /// Returns the health gained. It is given one more life at most, or two healers could hold a fight open for ever.
    pub fn mend(&mut self, health: i32) -> i32 {
        let gained = self.health.heal(health.min(self.health.max - self.mended));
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

    pub fn as_fixture(&self, spec: &MonsterSpec) -> Option<Fixture> {
        if !self.is_awake() || !self.role.is_hostile() {
            return Some(Fixture::Bystander);
        }
        (spec.gait(self.phase) == Gait::Still).then_some(Fixture::Turret)
    }

    pub fn is_an_awake_boss(&self) -> bool {
        self.role == Role::Boss && self.is_awake()
    }

    /// A sequence of moves is one turn. A boss needs none.
    pub fn turn_held_for(&self) -> Option<Time> {
        let between_moves = self.brain.has_follow_up().then_some(LEAST_WARNING);
        self.combat
            .wind_up()
            .map(|wind_up| wind_up.elapsed())
            .or(between_moves)
            .filter(|_| self.role != Role::Boss)
    }

    /// Breaks off a wind-up. Bosses are never interrupted.
    pub fn interrupt(&mut self, id: Id, outbox: &mut Outbox) {
        if self.role != Role::Boss && self.combat.wind_up().is_some() {
            self.combat.cancel(FLINCH);
            self.brain.reconsider();
            outbox.events.change_state(id, AiState::Pursuing);
        }
    }

    /// On `tile`, or with none where it stands.
    pub fn gather_anew(&mut self, id: Id, tile: Option<Tile>, outbox: &mut Outbox) {
        if let Some(tile) = tile {
            outbox.cue(self.mover.position(), CueKind::Vanished(self.kind));
            outbox.cue(tile.centre(), CueKind::Gathering);
            self.mover.place(tile);
        }
        outbox.events.change_state(id, AiState::Gathering);
    }

    fn act(&mut self, decision: Decision, context: &mut MonsterContext<'_>) {
        match decision {
            Decision::Wait => {}
            Decision::Move(intent) => self.mover.intent = Some(intent),
            Decision::Attack(index) => self.wind_up(index, context),
            Decision::Become(state) => context.outbox.events.change_state(context.id, state),
            Decision::Relocate(steps) => {
                let tile = context.space.arrival_tile(steps, self.bulk, context.rng);
                self.gather_anew(context.id, tile, context.outbox);
            }
        }
    }

    fn aim_for(&self, attack: &Move, context: &MonsterContext<'_>) -> Aim {
        let origin = self.tile();
        let hero = context.hero.from;
        let target = match attack.at {
            Anchor::Monster { .. } | Anchor::Hero { .. } => hero,
            Anchor::Ahead(steps) => {
                let walked = (1..=steps).map(|steps| context.footsteps.ahead(steps));
                walked
                    .take_while(|&tile| context.space.map().is_walkable(tile))
                    .last()
                    .unwrap_or(hero)
            }
            Anchor::Footsteps(span) => context.footsteps.between(span)[0],
            Anchor::Centre => context.centre,
            Anchor::Ally | Anchor::Link => self.blackboard.ally.unwrap_or(origin),
        };
        let aim = Aim { origin, target };
        let before = if attack.holds_aim && self.brain.has_follow_up() {
            self.aim
        } else {
            aim
        };
        if attack.is_turned() {
            Aim::along(origin, before.vector().rotated(attack.turn))
        } else {
            aim
        }
    }

    /// Marks the move's tiles, unless that would leave the hero no way out.
    fn wind_up(&mut self, index: u8, context: &mut MonsterContext<'_>) {
        let MonsterContext {
            id,
            spec,
            hero,
            now,
            ..
        } = *context;
        let attack = &spec.moves[usize::from(index)];
        let aim = self.aim_for(attack, context);

        threat::fill(
            context.scratch,
            attack,
            aim,
            self.flies,
            context.footsteps,
            context.space.map(),
            context.rng,
        );
        let warning = if context.scratch.is_empty() {
            Some(LEAST_WARNING)
        } else {
            context.space.claim(context.scratch, hero)
        };
        let Some(warning) = warning else {
            return self.brain.reconsider();
        };

        if self.role != Role::Boss && self.turn_held_for().is_none() {
            context.turns.take();
        }
        let due = warning.at_speed(self.status.speed()).ticks_until_over();
        context
            .outbox
            .note(id, Label::Monster(self.kind), Event::WindUp(due));
        self.aim = aim;
        self.brain.begin_move(spec, index, self.repeats);
        if attack.cooldown > Time::ZERO {
            self.memory.uses_mut(Limited::Move(index)).ready_at =
                now.saturating_add(attack.cooldown.ticks());
            self.blackboard.open_moves &= !(1 << index);
        }
        let pause = attack.rest.max(spec.cooldown.at_speed(self.attack_speed));
        let recovery = if self.brain.has_follow_up() {
            Time::TICK
        } else {
            pause
        };
        self.combat
            .attack(context.scratch.iter().copied(), warning, recovery);
        self.mover.intent = Direction::nearest(aim.vector()).map(Intent::face);
        context.outbox.events.change_state(id, AiState::WindingUp);
        context.outbox.cue(self.mover.position(), CueKind::Warned);
        spec.voice.into_iter().for_each(|voice| {
            context
                .outbox
                .cue(self.mover.position(), CueKind::Cried(voice))
        });
    }
}

impl Object<MonsterContext<'_>> for Monster {
    fn status_mut(&mut self) -> Option<&mut Status> {
        Some(&mut self.status)
    }

    fn tick_components(&mut self, dt: Time, mut context: MonsterContext<'_>) {
        self.ailments.tick(dt, ());
        if self.ailments.is_stunned() {
            // A knock-back still has to finish its glide.
            return self.mover.tick(dt, ());
        }
        // Ticked before the brain acts on it, so that a new wind-up gets its full length.
        self.combat.tick(dt, ());
        let [x, y] = self.lineage.offset;
        let senses = Senses {
            id: context.id,
            turns: context.turns,
            spec: context.spec,
            tile: self.tile(),
            hero: context.hero.from,
            is_hurt: self.health.missing() > 0,
            can_step: self.mover.is_free_within(dt),
            can_attack: self.combat.is_ready(),
            is_disguised: self.lurks,
            post: self
                .blackboard
                .ally
                .map(|parent| parent.shifted(x.into(), y.into())),
            open_moves: self.blackboard.open_moves,
            phase: self.phase,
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

    fn on_spawn(&mut self, monster: Self) {
        *self = Self {
            combat: std::mem::take(&mut self.combat),
            memory: std::mem::take(&mut self.memory),
            ..monster
        };
    }

    fn on_return(&mut self) {
        self.combat.cancel(Time::ZERO);
        self.memory.forget(|_| false);
    }
}
