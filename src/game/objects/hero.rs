//! The hero: what it has, and how input becomes steps and attacks.

use super::footnotes::Footnotes;
use super::monster::Monster;
use super::outbox::Outbox;
use super::pickup::{Pickup, UseRefusal};
use super::report::CueKind;
use super::rule_context::{Actor, RuleContext};
use super::stopwatch::Stopwatch;
use super::tally::{Cause, Tally};
use crate::engine::{Component, Id, Object, Percent, Pool, PoolTag, Pooled, Status, Time, Timer};
use crate::game::components::{
    Boons, Combat, Controls, Cut, Footsteps, Health, Inkwell, Level, Limited, Memory, Mover, NEVER,
    Stats,
};
use crate::game::content::{
    Bargain, Boon, Content, HeroKind, Loot, Objective, Once, Passive, RuleKey, Stat, Trigger,
    Weapon,
};
use crate::game::input::{Action, Input};
use crate::game::lines::{Attack, Line, Loadout};
use crate::game::parse::Named;
use crate::game::space::{Area, Bulk, Direction, Escape, Space, Tile, Zone};
use crate::game::start::Start;

pub const POTION_HEALTH: i32 = 40;
const STEP: Time = Time::ms(120);

#[derive(Clone, Debug, Hash)]
pub struct Hero {
    pub kind: HeroKind,
    pub edition: usize,
    pub health: Health,
    pub weapon: Weapon,
    pub loadout: Loadout,
    pub boons: Boons,
    pub gold: i32,
    pub potions: i32,
    pub tally: Tally,
    pub last_hurt_by: Option<Cause>,
    pub this_room: RoomState,

    pub status: Status,
    /// The object phase brings them up to date.
    pub stats: Stats,
    pub memory: Memory,
    pub controls: Controls,
    pub mover: Mover,
    pub footsteps: Footsteps,
    pub blade: Combat,
    pub level: Level,
    pub ink: Inkwell,
    pub bolt_cooldown: Timer,
    pub dash_cooldown: Timer,
    /// Nothing hurts the hero while either runs.
    pub dash_safety: Timer,
    pub hit_safety: Timer,
    /// The zone of the last Blade swing.
    pub swing: Zone,
    /// The monster that Bolt would fly at.
    pub target: Option<Id>,
    /// How often each line has been cast in this fight, which says whose turn it is among its clauses.
    pub casts: [u32; 3],
    pub footnotes: Footnotes,
    /// In a trial, a hit deals the mean of what the dice could give.
    pub has_even_luck: bool,
    /// Only in a trial.
    pub stopwatch: Option<Box<Stopwatch>>,
}

/// What starts afresh with each fight.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct RoomState {
    /// In hundredths of a point of health.
    pub drained: i32,
    pub was_hurt: bool,
    pub last_cast: Option<Line>,
    /// How many marks monsters have blacked out, at the end of each line.
    pub redacted: usize,
    pub objective: Option<Objective>,
}

pub struct HeroContext<'a> {
    pub input: &'a Input,
    pub content: &'a Content,
    pub space: &'a Space,
    pub monsters: &'a Pool<Monster>,
    pub outbox: &'a mut Outbox,
}

impl Hero {
    pub const HALF_SIDE: i32 = 300;

    pub fn new(start: &Start, weapon: Weapon, tile: Tile, content: &Content) -> Self {
        let kind = start.hero;
        let edition = start.edition;
        let spec = &content[kind];
        let mut hero = Self {
            kind,
            edition,
            health: Health::full(spec.health),
            weapon,
            loadout: spec.loadout,
            boons: Boons::default(),
            gold: spec.gold,
            potions: spec.potions,
            tally: Tally::default(),
            last_hurt_by: None,
            this_room: RoomState::default(),
            status: Status::default(),
            stats: Stats::default(),
            memory: Memory::default(),
            controls: Controls::default(),
            mover: Mover::new(tile, Direction::East, STEP, Time::ZERO),
            footsteps: Footsteps::at(tile),
            blade: Combat::default(),
            level: Level::first(start.mode.curve()),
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
        content
            .editions_to(edition)
            .for_each(|edition| hero.gain(&edition.passive, content));
        hero
    }

    pub fn tile(&self) -> Tile {
        self.mover.tile()
    }

    pub fn escape(&self) -> Escape {
        let speed = self.status.speed() * self.stats.bonus(Stat::WalkSpeed).min(Percent::WHOLE);
        Escape {
            from: self.tile(),
            speed,
            dash_ready_in: self.dash_cooldown.left(),
        }
    }

    pub fn is_safe(&self) -> bool {
        !self.dash_safety.is_ready() || !self.hit_safety.is_ready()
    }

    pub fn take_boon(&mut self, boon: Boon, content: &Content) {
        self.boons.add(boon);
        self.gain(&content[boon].passive, content);
    }

    /// Does at once what a new passive does without conditions.
    fn gain(&mut self, passive: &Passive, content: &Content) {
        let mut stats = self.stats.clone();
        for gained in content.with_traits(passive) {
            Stat::ALL
                .iter()
                .for_each(|&stat| stats.add(stat, gained.flat(stat)));
            self.health.grow(gained.flat(Stat::MaxHealth));
        }
        self.ink = Inkwell::full(stats.get(Stat::Ink));
        self.set_stats(stats);
    }

    pub fn set_stats(&mut self, stats: Stats) {
        self.mover.step_interval = STEP.at_speed(stats.bonus(Stat::WalkSpeed));
        self.stats = stats;
    }

    /// All but those that have been granted.
    pub fn passives<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = &'a Passive> {
        let objective = self
            .this_room
            .objective
            .map(|objective| &content[objective].passive);
        let own = [&content[self.kind].passive, &content[self.weapon].passive]
            .into_iter()
            .chain(objective);
        own.chain(
            content
                .editions_to(self.edition)
                .map(|edition| &edition.passive),
        )
        .chain(self.boons.iter().map(|boon| &content[boon].passive))
        .flat_map(|passive| content.with_traits(passive))
    }

    /// What was granted or counted in the last fight is forgotten.
    pub fn begin_fight(&mut self, objective: Option<Objective>, content: &Content) {
        self.this_room = RoomState {
            objective,
            ..RoomState::default()
        };
        (self.casts, self.footnotes) = Default::default();
        self.footsteps = Footsteps::at(self.tile());
        self.memory.forget(
            |limited| matches!(limited, Limited::Rule(rule) if content[rule].limit.once == Some(Once::Run)),
        );
    }

    /// The rules that act once in a run, and have.
    pub fn spent_rules<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = RuleKey> + 'a {
        self.memory.uses().filter_map(|(limited, uses)| {
            let Limited::Rule(rule) = limited else {
                return None;
            };
            (uses.ready_at == NEVER && content[rule].limit.once == Some(Once::Run)).then_some(rule)
        })
    }

    pub fn has_use_for(&self, pickup: &Pickup, content: &Content) -> bool {
        self.refusal_of(pickup, content).is_none()
    }

    /// There is none if it can pay for it, and would gain by it.
    pub fn refusal_of(&self, pickup: &Pickup, content: &Content) -> Option<UseRefusal> {
        if self.gold < pickup.price {
            return Some(UseRefusal::TooPoor);
        }
        let cost = |bargain: Bargain| content.prices.of(bargain);
        let (is_refused, refusal) = match pickup.loot {
            Loot::Shrine(Bargain::Flesh) => {
                (self.health.max <= cost(Bargain::Flesh), UseRefusal::TooWeak)
            }
            Loot::Shrine(Bargain::Blood) => {
                (self.health.now <= cost(Bargain::Blood), UseRefusal::TooWeak)
            }
            Loot::Shrine(Bargain::Tithe) if self.gold < cost(Bargain::Tithe) => {
                (true, UseRefusal::TooPoor)
            }
            Loot::Shrine(Bargain::Tithe) | Loot::Heart(_) => {
                (self.health.missing() <= 0, UseRefusal::NoNeed)
            }
            Loot::Weapon(weapon) => (weapon == self.weapon, UseRefusal::NoNeed),
            Loot::Gold(_)
            | Loot::Potion
            | Loot::Offer
            | Loot::Mark(_)
            | Loot::Chest
            | Loot::Stairs
            | Loot::Boon
            | Loot::Page => return None,
        };
        is_refused.then_some(refusal)
    }

    /// Turns a share of `damage` into health, up to the attack's cap for the fight. Returns the health gained.
    pub fn drain(&mut self, damage: i32, attack: &Attack) -> i32 {
        if self.health.missing() == 0 {
            return 0;
        }
        let before = self.this_room.drained;
        let cap = self.stats.bonus(Stat::Drain).of(100 * attack.drain_cap());
        self.this_room.drained = before
            .saturating_add(damage.saturating_mul(attack.drain().0))
            .min(cap)
            .max(before);
        self.health
            .heal(self.this_room.drained / 100 - before / 100)
    }

    fn drink(&mut self, outbox: &mut Outbox) {
        let drinks = self.potions > 0 && self.health.heal(POTION_HEALTH) > 0;
        if drinks {
            self.potions -= 1;
            outbox
                .triggers
                .push_back((Trigger::Drink, RuleContext::of(Actor::Hero, self.tile())));
        }
        outbox.cue(
            self.mover.position(),
            if drinks {
                CueKind::Healed
            } else {
                CueKind::Refused
            },
        );
    }
}

impl Object<HeroContext<'_>> for Hero {
    fn status_mut(&mut self) -> Option<&mut Status> {
        Some(&mut self.status)
    }

    fn tick_components(&mut self, dt: Time, mut context: HeroContext<'_>) {
        for timer in [
            &mut self.bolt_cooldown,
            &mut self.dash_cooldown,
            &mut self.dash_safety,
            &mut self.hit_safety,
        ] {
            timer.tick(dt);
        }
        self.footsteps.tick(dt, &self.mover);
        let intent = self
            .controls
            .tick(dt, (context.input, &self.mover, context.space.map()));
        let dashes = self.dash_cooldown.is_ready() && self.controls.take(Action::Dash);
        self.mover.intent = intent.map(|mut intent| {
            // A refused redirect goes back to the tile that was left, which may no longer be there to stand on.
            let is_stranded = intent.cut == Some(Cut::Redirect)
                && !context.space.can_stand(self.mover.previous(), Bulk::Normal);
            intent.step = intent.step.filter(|_| !dashes && !is_stranded);
            intent
        });
        self.mover.tick(dt, ());
        if dashes || self.mover.new_step().is_some() {
            self.controls.note_step();
        }

        self.blade.tick(dt, ());
        self.ink.tick(dt, ());
        if dashes {
            // Along a wall or a bridge, a dash goes the way that a step would slide.
            let is_blocked = context
                .space
                .dash_landing(self.tile(), self.mover.facing)
                .is_none();
            let slide = intent.and_then(|intent| intent.step).filter(|_| is_blocked);
            self.dash(slide.unwrap_or(self.mover.facing), &mut context);
        }
        if self.blade.is_ready()
            && self.may_use(Line::Blade)
            && self.calls_for(Action::Blade, context.input)
        {
            self.swing_blade(&context);
        }
        self.tick_bolt(&mut context);
        if self.controls.take(Action::Potion) {
            self.drink(context.outbox);
        }
        if self.level.tick(dt, ()) > 0 {
            context
                .outbox
                .cue(self.mover.position(), CueKind::LevelledUp);
        }
    }
}

impl Pooled for Hero {
    const TAG: PoolTag = PoolTag(0);
}
