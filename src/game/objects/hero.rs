//! The hero: what it has, and how input becomes steps and attacks.

use super::aiming::{blade_aim, bolt_target};
use super::missile::Missile;
use super::monster::Monster;
use super::occasion::{Occasion, Party};
use super::outbox::Outbox;
use super::pickup::Pickup;
use super::report::CueKind;
use super::strike::Blow;
use super::tally::{Cause, Tally};
use crate::engine::{Component, Id, Object, Percent, Pool, PoolTag, Pooled, Status, Time, Timer, Vec2};
use crate::game::components::{
    Combat, Controls, Curve, Cut, Health, Inkwell, Level, Limited, Memory, Mover, NEVER, Stats,
};
use crate::game::content::{
    Bargain, Boon, Boons, Content, HeroKind, Loot, Objective, Once, Passive, RuleKey, Stat, Trigger, Weapon,
};
use crate::game::input::{Action, Input};
use crate::game::lines::{Attack, Line, Loadout, Sentence, Shape};
use crate::game::parse::Named;
use crate::game::space::{Area, Bulk, DASH_TILES, Direction, Escape, Space, Tile, Zone};

pub const POTION_HEALTH: i32 = 40;
const STEP: Time = Time::ms(120);
const BOLT_INTERVAL: Time = Time::ms(280);
const DASH_GLIDE: Time = Time::ms(130);
const DASH_SAFETY: Time = Time::ms(200);
const DASH_RECHARGE: Time = Time::ms(900);
/// The most health that `%` gives back in one room.
const DRAIN_PER_ROOM: i32 = 8;

#[derive(Clone, Debug, Hash)]
pub struct Hero {
    pub kind: HeroKind,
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
}

/// What starts afresh with each fight.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct RoomState {
    /// In hundredths of a point of health.
    drained: i32,
    pub was_hurt: bool,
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

    pub fn new(kind: HeroKind, weapon: Weapon, tile: Tile, curve: Curve, content: &Content) -> Self {
        let spec = &content[kind];
        let mut hero = Self {
            kind,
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
            blade: Combat::default(),
            level: Level::first(curve),
            ink: Inkwell::full(0),
            bolt_cooldown: Timer::default(),
            dash_cooldown: Timer::default(),
            dash_safety: Timer::default(),
            hit_safety: Timer::default(),
            swing: Zone::around(tile, Area::SPOT),
            target: None,
        };
        hero.gain(&spec.passive, content);
        hero
    }

    pub fn tile(&self) -> Tile {
        self.mover.tile()
    }

    pub fn escape(&self) -> Escape {
        let speed = self.status.speed() * self.stats.bonus(Stat::WalkSpeed).min(Percent::WHOLE);
        Escape { from: self.tile(), speed, dash_ready_in: self.dash_cooldown.left() }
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
            Stat::ALL.iter().for_each(|&stat| stats.add(stat, gained.flat(stat)));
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
        let objective = self.this_room.objective.map(|objective| &content[objective].passive);
        let own = [&content[self.kind].passive, &content[self.weapon].passive].into_iter().chain(objective);
        own.chain(self.boons.iter().map(|boon| &content[boon].passive))
            .flat_map(|passive| content.with_traits(passive))
    }

    /// What was granted or counted in the last fight is forgotten.
    pub fn begin_fight(&mut self, objective: Option<Objective>, content: &Content) {
        self.this_room = RoomState { objective, ..RoomState::default() };
        self.memory.forget(
            |limited| matches!(limited, Limited::Rule(rule) if content[rule].limit.once == Some(Once::Run)),
        );
    }

    /// The rules that act once in a run, and have.
    pub fn spent_rules<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = RuleKey> + 'a {
        self.memory.uses().filter_map(|(limited, uses)| {
            let Limited::Rule(rule) = limited else { return None };
            (uses.ready_at == NEVER && content[rule].limit.once == Some(Once::Run)).then_some(rule)
        })
    }

    /// Whether it can pay for it, and would gain by it.
    pub fn has_use_for(&self, pickup: &Pickup, content: &Content) -> bool {
        let (is_hurt, prices) = (self.health.missing() > 0, &content.prices);
        self.gold >= pickup.price
            && match pickup.loot {
                Loot::Heart(_) => is_hurt,
                Loot::Weapon(weapon) => weapon != self.weapon,
                Loot::Shrine(bargain @ Bargain::Flesh) => self.health.max > prices.of(bargain),
                Loot::Shrine(bargain @ Bargain::Blood) => self.health.now > prices.of(bargain),
                Loot::Shrine(bargain @ Bargain::Tithe) => is_hurt && self.gold >= prices.of(bargain),
                Loot::Gold(_) | Loot::Potion | Loot::Offer | Loot::Mark(_) | Loot::Chest | Loot::Stairs => {
                    true
                }
            }
    }

    /// Turns a share of `damage` into health, up to the room's cap. Returns the health gained.
    pub fn drain(&mut self, damage: i32, share: Percent) -> i32 {
        if self.health.missing() == 0 {
            return 0;
        }
        let before = self.this_room.drained;
        self.this_room.drained =
            before.saturating_add(damage.saturating_mul(share.0)).min(DRAIN_PER_ROOM * 100);
        self.health.heal(self.this_room.drained / 100 - before / 100)
    }

    /// The attack that a line makes, as its marks stand.
    pub fn attack(&self, line: Line, content: &Content) -> Attack {
        self.attack_with(line, self.loadout.line(line), content)
    }

    pub fn attack_with(&self, line: Line, sentence: Sentence, content: &Content) -> Attack {
        let (shape, damage, stat) = match line {
            Line::Blade => (Shape::Blade, content[self.weapon].damage, Stat::BladeDamage),
            Line::Bolt => (Shape::Bolt, content[self.kind].bolt_damage, Stat::BoltDamage),
            Line::Dash => (Shape::Dash, content[self.kind].dash_damage, Stat::DashDamage),
        };
        Attack::cast(shape, damage, sentence).stronger(self.stats.bonus(stat))
    }

    /// Holding repeats Blade and Bolt.
    fn calls_for(&mut self, action: Action, input: &Input) -> bool {
        self.controls.take(action) || input.is_held(action)
    }

    fn dash(&mut self, direction: Direction, context: &mut HeroContext<'_>) {
        let (from, space) = (self.tile(), context.space);
        let landing = space.dash_landing(from, direction).unwrap_or(from);
        let furthest = space.map().flight(from, direction, DASH_TILES).last().unwrap_or(from);
        let length = ((furthest.centre() - from.centre()).length() + Vec2::UNIT / 2) / Vec2::UNIT;
        let zone = Zone { area: Area::Line(length, 1), origin: from, aim: direction.vector() };
        let attack = self.attack(Line::Dash, context.content);
        context.outbox.strike(attack, zone, Time::ZERO, |attack| Blow::Dash(attack, landing));
        context.outbox.cue(landing.centre(), CueKind::Dashed { from: self.mover.position() });

        let occasion = Occasion { attack: Some(attack), push: zone.aim, ..Occasion::of(Party::Hero, from) };
        context.outbox.triggers.push_back((Trigger::Dash, occasion));
        if space.danger.threatens(from) {
            context.outbox.triggers.push_back((Trigger::Dodge, occasion));
        }
        self.mover.leap(landing, DASH_GLIDE);
        self.blade.cancel(DASH_GLIDE);
        self.dash_safety = Timer::running(DASH_SAFETY);
        self.dash_cooldown.start(DASH_RECHARGE.at_speed(self.stats.bonus(Stat::DashRecharge)));
        self.tally.lines_used[Line::Dash as usize] = true;
    }

    fn swing_blade(&mut self, context: &HeroContext<'_>) {
        let weapon = &context.content[self.weapon];
        // A step into a monster is about to be sent back, and must not carry the swing past it.
        let is_blocked =
            self.mover.new_step().is_some() && !context.space.can_stand(self.tile(), Bulk::Normal);
        let origin = if is_blocked { self.mover.previous() } else { self.tile() };
        let area = self.attack(Line::Blade, context.content).widen(weapon.area);
        let turned = || blade_aim(origin, self.mover.facing, area, context.monsters, context.space);
        self.swing = Zone { area, origin, aim: context.input.aim.unwrap_or_else(turned) };
        self.face(self.swing.aim);
        let speed = self.stats.bonus(Stat::AttackSpeed);
        // Swarmers can share the hero's tile, and no swing should miss them there.
        let tiles = self.swing.tiles().chain([origin]);
        self.blade.attack(tiles, weapon.wind_up.at_speed(speed), weapon.recovery.at_speed(speed));
        self.tally.lines_used[Line::Blade as usize] = true;
    }

    fn shoot(&mut self, context: &mut HeroContext<'_>) {
        let attack = self.attack(Line::Bolt, context.content).stronger(self.stats.bonus(Stat::ShotDamage));
        let position = self.mover.position();
        let at_target = self
            .target
            .and_then(|id| context.monsters.get(id))
            .map(|target| target.mover.position() - position);
        let heading = context
            .input
            .aim
            .or(at_target)
            .filter(|&way| way != Vec2::ZERO)
            .unwrap_or(self.mover.facing.vector());
        context.outbox.launch(attack, |attack| {
            let mut missile = Missile::of(attack, position, heading);
            missile.target = self.target;
            missile
        });
        context.outbox.cue(position, CueKind::Shot { marks: attack.marks() });
        let occasion =
            Occasion { attack: Some(attack), push: heading, ..Occasion::of(Party::Hero, self.tile()) };
        context.outbox.triggers.push_back((Trigger::Shot, occasion));
        if let Some(aim) = context.input.aim {
            self.face(aim);
        }
        self.bolt_cooldown.start(BOLT_INTERVAL);
        self.tally.lines_used[Line::Bolt as usize] = true;
    }

    fn tick_bolt(&mut self, context: &mut HeroContext<'_>) {
        let input = context.input;
        let kept = self.target.filter(|_| input.is_held(Action::Bolt));
        let marked = || bolt_target(self.tile(), self.mover.facing, kept, context.monsters, context.space);
        self.target = input.aim.is_none().then(marked).flatten();
        if self.bolt_cooldown.is_ready() && self.ink.has_shot() && self.calls_for(Action::Bolt, input) {
            self.ink.spend_shot();
            self.shoot(context);
        } else if input.was_pressed(Action::Bolt) && !self.ink.has_shot() {
            context.outbox.cue(self.mover.position(), CueKind::Refused);
        }
    }

    fn drink(&mut self, outbox: &mut Outbox) {
        let drinks = self.potions > 0 && self.health.heal(POTION_HEALTH) > 0;
        if drinks {
            self.potions -= 1;
            outbox.triggers.push_back((Trigger::Drink, Occasion::of(Party::Hero, self.tile())));
        }
        outbox.cue(self.mover.position(), if drinks { CueKind::Healed } else { CueKind::Refused });
    }

    fn face(&mut self, aim: Vec2) {
        self.mover.facing = Direction::nearest(aim).unwrap_or(self.mover.facing);
    }
}

impl Object<HeroContext<'_>> for Hero {
    fn status_mut(&mut self) -> Option<&mut Status> {
        Some(&mut self.status)
    }

    fn tick_components(&mut self, dt: Time, mut context: HeroContext<'_>) {
        for timer in
            [&mut self.bolt_cooldown, &mut self.dash_cooldown, &mut self.dash_safety, &mut self.hit_safety]
        {
            timer.tick(dt);
        }
        let intent = self.controls.tick(dt, (context.input, &self.mover, context.space.map()));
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
            let is_blocked = context.space.dash_landing(self.tile(), self.mover.facing).is_none();
            let slide = intent.and_then(|intent| intent.step).filter(|_| is_blocked);
            self.dash(slide.unwrap_or(self.mover.facing), &mut context);
        }
        if self.blade.is_ready() && self.calls_for(Action::Blade, context.input) {
            self.swing_blade(&context);
        }
        self.tick_bolt(&mut context);
        if self.controls.take(Action::Potion) {
            self.drink(context.outbox);
        }
        if self.level.tick(dt, ()) > 0 {
            context.outbox.cue(self.mover.position(), CueKind::LevelledUp);
        }
    }
}

impl Pooled for Hero {
    const TAG: PoolTag = PoolTag(0);
    type Description = Self;

    fn create(hero: Self) -> Self {
        hero
    }
}
