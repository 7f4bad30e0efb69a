//! A hero: a body that an `Input` drives, and all that it has gathered in the run.

use super::footnotes::Footnotes;
use super::pickup::{Pickup, UseRefusal};
use super::stopwatch::Stopwatch;
use super::tally::{Cause, Tally};
use crate::engine::{Id, Percent, PoolTag, Pooled, Time, Timer, Vec2};
use crate::game::components::{
    Body, Boons, Chain, Combat, Controls, Curve, Faction, Footsteps, Health, Inkwell, Level,
    Limited, Mover, NEVER, Stats, Stride,
};
use crate::game::content::{
    Bargain, Boon, Content, HeroKind, Loot, Objective, Once, Passive, RuleKey, Stat, Weapon,
};
use crate::game::lines::{Attack, Line, Loadout};
use crate::game::parse::Named;
use crate::game::space::{Area, Danger, Direction, Escape, MAX_STEPS, Tile, Zone, step_made};
use crate::game::start::Start;

pub const POTION_HEALTH: i32 = 40;
const STEP: Time = Time::ms(120);

#[derive(Clone, Debug, Hash)]
pub struct Hero {
    pub body: Body,
    pub kind: HeroKind,
    pub edition: usize,

    pub weapon: Weapon,
    pub loadout: Loadout,
    pub boons: Boons,
    pub gold: i32,
    pub potions: i32,
    pub tally: Tally,
    pub last_hurt_by: Option<Cause>,
    /// What lit the burn that the hero has, or last had.
    pub burnt_by: Option<Cause>,
    pub this_room: RoomState,

    /// The hero's stats, which the object phase brings up to date.
    pub stats: Stats,
    pub controls: Controls,
    pub stride: Stride,
    pub footsteps: Footsteps,
    pub blade: Combat,
    pub chain: Chain,
    pub level: Level,
    pub ink: Inkwell,
    pub bolt_cooldown: Timer,
    pub dash_cooldown: Timer,
    /// Nothing hurts the hero while this timer or `hit_safety` runs.
    pub dash_safety: Timer,
    pub hit_safety: Timer,
    /// The zone of the last Blade swing.
    pub swing: Zone,
    /// The monster that Bolt would fly at.
    pub target: Option<Id>,
    /// How often each line has been cast in this fight, which says whose turn it is among its
    /// clauses.
    pub casts: [u32; 3],
    pub footnotes: Footnotes,
    /// Whether a hit deals the mean of what the dice could give, as it does in a trial.
    pub has_even_luck: bool,
    /// A hero has a stopwatch only in a trial.
    pub stopwatch: Option<Box<Stopwatch>>,
}

/// Where one of a hero's passives comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Hero(HeroKind),
    Weapon(Weapon),
    Objective(Objective),
    Edition,
    Boon(Boon),
}

/// What starts afresh with each fight.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct RoomState {
    /// What `%` has healed in this fight, in hundredths of a point of health.
    pub drained: i32,
    pub was_hurt: bool,
    pub last_cast: Option<Line>,
    /// How many marks monsters have blacked out, at the end of each line.
    pub redacted: usize,
    pub objective: Option<Objective>,
}

impl Hero {
    /// A missile down the middle of a tile touches a hero anywhere on it, even one who is a little over its edge.
    pub const HALF_SIDE: i32 = 460;

    pub fn new(start: &Start, weapon: Weapon, curve: Curve, tile: Tile, content: &Content) -> Self {
        let kind = start.hero;
        let edition = start.edition;
        let spec = &content[kind];
        let mover = Mover::new(tile, Direction::East, STEP, Time::ZERO);
        let mut hero = Self {
            body: Body::new(Faction::Heroes, mover, Health::full(spec.health)),
            kind,
            edition,
            weapon,
            loadout: spec.loadout,
            boons: Boons::default(),
            gold: spec.gold,
            potions: spec.potions,
            tally: Tally::default(),
            last_hurt_by: None,
            burnt_by: None,
            this_room: RoomState::default(),
            stats: Stats::default(),
            controls: Controls::default(),
            stride: Stride::default(),
            footsteps: Footsteps::at(tile),
            blade: Combat::default(),
            chain: Chain::default(),
            level: Level::first(curve),
            ink: Inkwell::full(0),
            bolt_cooldown: Timer::default(),
            dash_cooldown: Timer::default(),
            dash_safety: Timer::default(),
            hit_safety: Timer::default(),
            swing: Zone::around(tile, Area::SPOT),
            target: None,
            casts: [0; 3],
            footnotes: Footnotes::default(),
            has_even_luck: false,
            stopwatch: None,
        };

        hero.gain(&spec.passive, content);
        for edition in content.editions_to(edition) {
            hero.gain(&edition.passive, content);
        }
        hero
    }

    pub fn tile(&self) -> Tile {
        self.body.tile()
    }

    pub fn position(&self) -> Vec2 {
        self.body.position()
    }

    pub fn escape(&self) -> Escape {
        let speed =
            self.body.status.speed() * self.stats.bonus(Stat::WalkSpeed).min(Percent::WHOLE);
        Escape {
            from: self.tile(),
            speed,
            dash_ready_in: self.dash_cooldown.left(),
        }
    }

    /// Whether a blow on the hero's tile would only graze it, as it is about to walk off onto a safe one.
    pub fn is_getting_clear(&self, danger: &Danger) -> bool {
        /// How many ticks' walk from the next tile a hero may be.
        const GRAZE_TICKS: i32 = 2;

        let mover = &self.body.mover;
        let motion = mover.position() - mover.last_position();
        let step = step_made(mover.offset() + motion.scaled(GRAZE_TICKS, 1), true);
        !mover.is_gliding() && step.is_some_and(|step| !danger.threatens(self.tile() + step))
    }

    /// Whether the hero is on a warning, and this tile may be on a way out that the warning was timed for.
    pub fn may_flee_over(&self, tile: Tile, danger: &Danger) -> bool {
        danger.threatens(self.tile()) && self.tile().steps_to(tile) <= MAX_STEPS
    }

    pub fn is_safe(&self) -> bool {
        !self.dash_safety.is_ready() || !self.hit_safety.is_ready()
    }

    pub fn take_boon(&mut self, boon: Boon, content: &Content) {
        self.boons.add(boon);
        self.gain(&content[boon].passive, content);
    }

    /// Applies the stats of a new passive that have no conditions, without waiting for a tick.
    fn gain(&mut self, passive: &Passive, content: &Content) {
        let mut stats = self.stats.clone();
        for gained in content.with_traits(passive) {
            for &stat in Stat::ALL {
                stats.add(stat, gained.flat(stat));
            }
            self.body.health.change_max(gained.flat(Stat::MaxHealth));
        }
        self.ink = Inkwell::full(stats.get(Stat::Ink));
        self.set_stats(stats);
    }

    pub fn set_stats(&mut self, stats: Stats) {
        self.body.mover.step_interval = STEP.at_speed(stats.bonus(Stat::WalkSpeed));
        self.stats = stats;
    }

    /// The hero's passives, except for the traits that it has been granted.
    pub fn passives<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = &'a Passive> {
        self.sources(content)
            .flat_map(|(_, passive)| content.with_traits(passive))
    }

    /// All that gives the hero a passive.
    pub fn sources<'a>(
        &'a self,
        content: &'a Content,
    ) -> impl Iterator<Item = (Source, &'a Passive)> {
        let objective = self
            .this_room
            .objective
            .map(|it| (Source::Objective(it), &content[it].passive));
        let own = [
            (Source::Hero(self.kind), &content[self.kind].passive),
            (Source::Weapon(self.weapon), &content[self.weapon].passive),
        ];
        let editions = content
            .editions_to(self.edition)
            .map(|it| (Source::Edition, &it.passive));
        let boons = self
            .boons
            .iter()
            .map(|it| (Source::Boon(it), &content[it].passive));
        own.into_iter()
            .chain(objective)
            .chain(editions)
            .chain(boons)
    }

    /// Begins a fight, and forgets what was granted or counted in the last one.
    pub fn begin_fight(&mut self, objective: Option<Objective>, content: &Content) {
        self.this_room = RoomState {
            objective,
            ..RoomState::default()
        };
        self.casts = [0; 3];
        self.footnotes = Footnotes::default();
        self.footsteps = Footsteps::at(self.tile());
        self.body.memory.forget(|limited| match limited {
            Limited::Rule(rule) => acts_once_in_a_run(rule, content),
            Limited::Move(_) => false,
        });
    }

    /// The rules that act once in a run, and have already acted.
    pub fn spent_rules<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = RuleKey> + 'a {
        self.body.memory.uses().filter_map(|(limited, uses)| {
            let Limited::Rule(rule) = limited else {
                return None;
            };
            let is_spent = uses.ready_at == NEVER && acts_once_in_a_run(rule, content);
            is_spent.then_some(rule)
        })
    }

    pub fn has_use_for(&self, pickup: &Pickup, content: &Content) -> bool {
        self.refusal_of(pickup, content).is_none()
    }

    /// Why the hero cannot use a pickup, or `None` if it can pay for it and would gain by it.
    pub fn refusal_of(&self, pickup: &Pickup, content: &Content) -> Option<UseRefusal> {
        if self.gold < pickup.price {
            return Some(UseRefusal::TooPoor);
        }

        let health = self.body.health;
        let cost = |bargain: Bargain| content.prices.of(bargain);
        match pickup.loot {
            Loot::Shrine(Bargain::Flesh) => {
                (health.max <= cost(Bargain::Flesh)).then_some(UseRefusal::TooWeak)
            }
            Loot::Shrine(Bargain::Blood) => {
                (health.now <= cost(Bargain::Blood)).then_some(UseRefusal::TooWeak)
            }
            Loot::Shrine(Bargain::Tithe) if self.gold < cost(Bargain::Tithe) => {
                Some(UseRefusal::TooPoor)
            }
            Loot::Shrine(Bargain::Tithe) | Loot::Heart(_) => {
                (health.missing() <= 0).then_some(UseRefusal::NoNeed)
            }
            Loot::Weapon(weapon) => (weapon == self.weapon).then_some(UseRefusal::NoNeed),
            Loot::Gold(_)
            | Loot::Potion
            | Loot::Offer
            | Loot::Mark(_)
            | Loot::Chest
            | Loot::Stairs
            | Loot::Boon
            | Loot::Page
            | Loot::Person(_) => None,
        }
    }

    /// Turns a share of `damage` into health, up to the attack's cap for the fight. Returns the
    /// health gained.
    pub fn drain(&mut self, damage: i32, attack: &Attack) -> i32 {
        if self.body.health.missing() == 0 {
            return 0;
        }

        let before = self.this_room.drained;
        let cap = self.stats.bonus(Stat::Drain).of(100 * attack.drain_cap());
        let hundredths = damage.saturating_mul(attack.drain().0);
        let after = before.saturating_add(hundredths).min(cap).max(before);
        self.this_room.drained = after;
        self.body.health.heal(after / 100 - before / 100)
    }
}

fn acts_once_in_a_run(rule: RuleKey, content: &Content) -> bool {
    content[rule].limit.once == Some(Once::Run)
}

impl Pooled for Hero {
    const TAG: PoolTag = PoolTag(0);
}
