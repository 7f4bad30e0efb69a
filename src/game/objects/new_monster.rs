//! Making a monster from a request for one, and from how strong the run has become.

use super::marking::Aim;
use super::monster::{Details, KeptStats, Monster};
use super::request::MonsterSpawn;
use super::rule_context::Variant;
use crate::game::components::{
    AiState, Blackboard, Body, Brain, Combat, Faction, Health, Mover, PartSlots, Poise, bonus,
};
use crate::game::content::{
    Content, Elite, EliteKind, MonsterKind, Passive, Role, Scaling, Stat, Trait,
};
use crate::game::space::{Bulk, Direction};

/// A monster that has no memory of its own yet. It takes over that of a dead one if it can, so
/// that a steady tick allocates nothing.
pub struct NewMonster {
    pub body: Body,
    kind: MonsterKind,
    role: Role,
    elite: Option<Elite>,
    heritage: Option<EliteKind>,
    state: AiState,
    lurks: bool,
    needs_upkeep: bool,
    details: Details,
}

/// How strong the run makes the monsters that appear now.
#[derive(Clone, Copy)]
pub struct Strength {
    pub foes: Scaling,
    /// Companions keep up with the chapter, but gain nothing from a harder game.
    pub companions: Scaling,
    pub edition: usize,
}

/// The traits that a monster is granted for life: by the editions, and by its fight.
pub fn lifelong_traits(
    spawn: &MonsterSpawn,
    edition: usize,
    content: &Content,
) -> impl Iterator<Item = Trait> + Clone {
    let spec = &content[spawn.kind];
    let is_edited = spec.role.is_hostile() && spec.bulk != Bulk::Swarmer;
    let editions = content.editions_to(if is_edited { edition } else { 0 });
    editions
        .filter_map(|edition| edition.foes)
        .chain(spawn.granted)
}

impl NewMonster {
    pub fn of(spawn: &MonsterSpawn, strength: Strength, content: &Content) -> Self {
        let spec = &content[spawn.kind];
        let faction = Faction::of(spec.role);
        let scaling = match faction {
            Faction::Foes => strength.foes,
            Faction::Heroes => strength.companions,
            Faction::Bystanders => Scaling::NONE,
        };

        let elite = spawn.elite.map(|elite| elite.kind);
        let heritage = elite.or(spawn.lineage.heritage);
        let variant = Variant {
            kind: spawn.kind,
            phase: 0,
            elite,
            heritage,
        };
        let granted =
            lifelong_traits(spawn, strength.edition, content).map(|held| &content[held].passive);
        let passives = variant.passives(content).chain(granted);
        let sum_of = |stat| passives.clone().map(|passive| passive.flat(stat)).sum();

        let stats = KeptStats::of(sum_of);
        let toughness = scaling.health * bonus(Stat::Toughness, sum_of(Stat::Toughness));
        let health = spawn
            .health
            .unwrap_or(Health::full(toughness.of(spec.health).max(1)));
        let is_a_boss_arriving = spec.role == Role::Boss && spawn.state == AiState::Gathering;
        let step = spec.step.at_speed(stats.walk_speed);
        let mover = Mover::new(spawn.tile, Direction::SouthWest, step, spec.turn);

        Self {
            body: Body {
                bulk: spec.room_taken(),
                flies: spec.flies(),
                ..Body::new(faction, mover, health)
            },
            kind: spawn.kind,
            role: spec.role,
            elite: spawn.elite,
            heritage,
            state: if is_a_boss_arriving {
                AiState::Entering
            } else {
                spawn.state
            },
            lurks: sum_of(Stat::Disguise) > 0,
            needs_upkeep: spec.needs_upkeep() || passives.clone().any(Passive::needs_upkeep),
            details: Details {
                lineage: spawn.lineage,
                pays: spawn.pays,
                duty: spawn.duty,
                strength: scaling.damage,
                mended: 0,
                has_teetered: false,
                has_woken: false,
                part_slots: PartSlots::default(),
                splinters: 0,
                stats,
                aim: Aim::default(),
                blackboard: Blackboard::default(),
            },
        }
    }
}

impl From<NewMonster> for Monster {
    fn from(new: NewMonster) -> Self {
        Self {
            body: new.body,
            brain: Brain::new(new.state),
            combat: Combat::default(),
            poise: Poise::default(),
            kind: new.kind,
            role: new.role,
            phase: 0,
            elite: new.elite,
            heritage: new.heritage,
            lurks: new.lurks,
            needs_upkeep: new.needs_upkeep,
            details: Box::new(new.details),
        }
    }
}

impl Monster {
    /// Begins a new life in the memory of the last, whose lists were emptied when it was freed.
    pub(super) fn renew(&mut self, new: NewMonster) {
        let Self {
            body,
            brain,
            combat: _,
            poise,
            kind,
            role,
            phase,
            elite,
            heritage,
            lurks,
            needs_upkeep,
            details,
        } = self;
        *body = Body {
            memory: std::mem::take(&mut body.memory),
            ..new.body
        };
        *brain = Brain::new(new.state);
        *poise = Poise::default();
        *kind = new.kind;
        *role = new.role;
        *phase = 0;
        *elite = new.elite;
        *heritage = new.heritage;
        *lurks = new.lurks;
        *needs_upkeep = new.needs_upkeep;
        **details = new.details;
    }
}
