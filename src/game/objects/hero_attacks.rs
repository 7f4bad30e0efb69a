//! How the hero's three lines begin.

use super::aiming::{blade_aim, bolt_target};
use super::hero::{Hero, HeroContext};
use super::missile::Missile;
use super::outbox::Outbox;
use super::report::CueKind;
use super::rule_context::{Actor, RuleContext};
use super::stopwatch::Pace;
use super::strike::Blow;
use crate::engine::{Percent, Time, Timer, Vec2};
use crate::game::content::{Content, Objective, Stat, Trigger};
use crate::game::input::{Action, Input};
use crate::game::lines::{Attack, Emphasis, Line, Loadout, Outline, Sentence};
use crate::game::space::{Area, Bulk, DASH_TILES, Direction, Zone};

const BOLT_INTERVAL: Time = Time::ms(280);
const DASH_GLIDE: Time = Time::ms(130);
const DASH_SAFETY: Time = Time::ms(200);
pub const PARRY_SAFETY: Time = Time::ms(380);
const DASH_RECHARGE: Time = Time::ms(900);

impl Hero {
    /// The attack that a line will make next.
    pub fn attack(&self, line: Line, content: &Content) -> Attack {
        let sentence = self.legible(line);
        let turn = self.casts[line as usize] as usize;
        let is_turned = self.stats.get(Stat::Turnabout) > 0 && turn % 2 == 1;
        self.attack_with(
            line,
            if is_turned {
                sentence.turned()
            } else {
                sentence
            },
            turn,
            content,
        )
    }

    /// Rules that together forbid both Blade and Bolt leave Blade, so that no mix of them disarms the hero.
    pub fn may_use(&self, line: Line) -> bool {
        let is_forbidden = |stat| self.stats.get(stat) > 0;
        match line {
            Line::Blade => !is_forbidden(Stat::NoBlade) || is_forbidden(Stat::NoBolt),
            Line::Bolt => !is_forbidden(Stat::NoBolt),
            Line::Dash => true,
        }
    }

    /// Whether the objective forbids the one of Blade and Bolt that the hero has left.
    pub fn is_disarmed_by(&self, objective: Objective, content: &Content) -> bool {
        let forbids = |stat| {
            content
                .with_traits(&content[objective].passive)
                .any(|it| it.flat(stat) > 0)
        };
        let has_lost = |stat| self.stats.get(stat) > 0;
        (forbids(Stat::NoBlade) && has_lost(Stat::NoBolt))
            || (forbids(Stat::NoBolt) && has_lost(Stat::NoBlade))
    }

    pub fn parries(&self) -> bool {
        self.stats.get(Stat::Parries) > 0
    }

    /// How many slots of each line are not blotted.
    pub fn clean_slots(&self) -> usize {
        let blotted = self.stats.get(Stat::Blot).max(0) as usize;
        self.loadout
            .slots()
            .saturating_sub(blotted)
            .max(Loadout::FIRST_SLOTS)
    }

    fn without_blots(&self, mut sentence: Sentence) -> Sentence {
        sentence.0[self.clean_slots()..].fill(None);
        sentence
    }

    /// A line without the marks that are blotted or blacked out.
    pub fn legible(&self, line: Line) -> Sentence {
        let mut sentence = self.without_blots(self.loadout.line(line));
        let written = sentence.0.iter_mut().rev().filter(|slot| slot.is_some());
        written
            .take(self.this_room.redacted)
            .for_each(|slot| *slot = None);
        sentence
    }

    pub fn outline(&self, line: Line, sentence: Sentence, content: &Content) -> Outline {
        let sentence = self.without_blots(sentence);
        let cast = |clause| self.attack_with(line, sentence, clause, content);
        Outline::of(sentence, cast, self.attack(line.above(), content))
    }

    /// Begins the next cast of a line.
    pub fn cast(&mut self, line: Line, content: &Content, outbox: &mut Outbox) -> Attack {
        let attack = outbox.casts.begin(self.attack(line, content));
        self.casts[line as usize] += 1;
        // A held key would hide a dash at once, so it is the last cast until it has recharged.
        if self.dash_cooldown.is_ready() {
            self.this_room.last_cast = Some(line);
        }
        attack
    }

    fn attack_with(
        &self,
        line: Line,
        sentence: Sentence,
        turn: usize,
        content: &Content,
    ) -> Attack {
        let (damage, stat) = match line {
            Line::Blade => (content[self.weapon].damage, Stat::BladeDamage),
            Line::Bolt => (content[self.kind].bolt_damage, Stat::BoltDamage),
            Line::Dash => (content[self.kind].dash_damage, Stat::DashDamage),
        };
        let [all, first, last] = [Stat::Weight, Stat::FirstWeight, Stat::LastWeight]
            .map(|stat| self.stats.get(stat).clamp(-90, 1000) as i16);
        Attack::cast(line, damage, sentence, turn, Emphasis { all, first, last })
            .stronger(self.stats.bonus(stat))
    }

    /// Whether the line would answer a press in the next tick, given ink.
    pub fn is_ready(&self, line: Line) -> bool {
        [
            self.blade.cooldown(),
            self.bolt_cooldown,
            self.dash_cooldown,
        ][line as usize]
            .left()
            <= Time::TICK
    }

    /// What its line's recovery, and its ink, are multiplied by.
    pub fn cost_of(&self, attack: &Attack) -> Percent {
        Percent::WHOLE
            + attack.price() * Percent((100 + self.stats.get(Stat::SpawnerPrice)).clamp(0, 1000))
    }

    /// That of a cast which is beginning.
    fn pace(&mut self, line: Line, attack: &Attack, speed: Percent) -> Pace {
        let own = Pace {
            cost: self.cost_of(attack),
            speed,
        };
        let Some(stopwatch) = &mut self.stopwatch else {
            return own;
        };
        let usual = Pace {
            cost: Percent::WHOLE + attack.price(),
            speed: Percent::WHOLE,
        };
        stopwatch.count(line, usual, own);
        usual
    }

    /// Holding repeats Blade and Bolt.
    pub(super) fn calls_for(&mut self, action: Action, input: &Input) -> bool {
        self.controls.take(action) || input.is_held(action)
    }

    pub(super) fn dash(&mut self, direction: Direction, context: &mut HeroContext<'_>) {
        let from = self.tile();
        let space = context.space;
        let landing = space.dash_landing(from, direction).unwrap_or(from);
        let furthest = space
            .map()
            .flight(from, direction, DASH_TILES)
            .last()
            .unwrap_or(from);
        let length = ((furthest.centre() - from.centre()).length() + Vec2::UNIT / 2) / Vec2::UNIT;
        let (landing, area, safety) = if self.parries() {
            (from, Area::Disc(1), PARRY_SAFETY)
        } else {
            (landing, Area::Line(length, 1), DASH_SAFETY)
        };
        let zone = Zone {
            area,
            origin: from,
            aim: direction.vector(),
        };
        let attack = self.cast(Line::Dash, context.content, context.outbox);
        context.outbox.strike(attack, zone, Time::ZERO, |attack| {
            Blow::Dash(attack, landing)
        });
        context.outbox.cue(
            landing.centre(),
            CueKind::Dashed {
                from: self.mover.position(),
            },
        );

        let rule = RuleContext {
            attack: Some(attack),
            push: zone.aim,
            ..RuleContext::of(Actor::Hero, from)
        };
        context.outbox.triggers.push_back((Trigger::Dash, rule));
        if space.danger.threatens(from) {
            context.outbox.triggers.push_back((Trigger::Dodge, rule));
        }
        self.mover.leap(landing, DASH_GLIDE);
        self.blade.cancel(DASH_GLIDE);
        self.dash_safety = Timer::running(safety);
        let Pace { cost, speed } =
            self.pace(Line::Dash, &attack, self.stats.bonus(Stat::DashRecharge));
        self.dash_cooldown
            .start(DASH_RECHARGE.at_speed(speed) * cost);
        self.tally.lines_used[Line::Dash as usize] = true;
    }

    pub(super) fn swing_blade(&mut self, context: &HeroContext<'_>) {
        let weapon = &context.content[self.weapon];
        // A step into a monster is about to be sent back, and must not carry the swing past it.
        let is_blocked =
            self.mover.new_step().is_some() && !context.space.can_stand(self.tile(), Bulk::Normal);
        let origin = if is_blocked {
            self.mover.previous()
        } else {
            self.tile()
        };
        let attack = self.attack(Line::Blade, context.content);
        let area = attack.widen(weapon.area);
        let turned = || {
            blade_aim(
                origin,
                self.mover.facing,
                area,
                context.monsters,
                context.space,
            )
        };
        self.swing = Zone {
            area,
            origin,
            aim: context.input.aim.unwrap_or_else(turned),
        };
        self.face(self.swing.aim);
        let Pace { cost, speed } =
            self.pace(Line::Blade, &attack, self.stats.bonus(Stat::AttackSpeed));
        // Swarmers can share the hero's tile, and no swing should miss them there.
        let tiles = self.swing.tiles().chain([origin]);
        let wind_up = weapon.wind_up;
        let whole = (weapon.wind_up + weapon.recovery) * cost;
        self.blade.attack(
            tiles,
            wind_up.at_speed(speed),
            (whole - wind_up).at_speed(speed),
        );
        self.tally.lines_used[Line::Blade as usize] = true;
    }

    fn shoot(&mut self, context: &mut HeroContext<'_>) {
        let attack = self
            .cast(Line::Bolt, context.content, context.outbox)
            .stronger(self.stats.bonus(Stat::ShotDamage));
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
        context.outbox.cue(
            position,
            CueKind::Shot {
                marks: attack.marks(),
            },
        );
        let rule = RuleContext {
            attack: Some(attack),
            push: heading,
            ..RuleContext::of(Actor::Hero, self.tile())
        };
        context.outbox.triggers.push_back((Trigger::Shot, rule));
        if let Some(aim) = context.input.aim {
            self.face(aim);
        }
        let Pace { cost, .. } = self.pace(Line::Bolt, &attack, Percent::WHOLE);
        self.ink.spend(cost);
        self.bolt_cooldown.start(BOLT_INTERVAL * cost);
        self.tally.lines_used[Line::Bolt as usize] = true;
    }

    pub(super) fn tick_bolt(&mut self, context: &mut HeroContext<'_>) {
        let input = context.input;
        let kept = self.target.filter(|_| input.is_held(Action::Bolt));
        let marked = || {
            bolt_target(
                self.tile(),
                self.mover.facing,
                kept,
                context.monsters,
                context.space,
            )
        };
        self.target = input.aim.is_none().then(marked).flatten();
        let is_loaded = self.ink.has_shot() && self.may_use(Line::Bolt);
        if self.bolt_cooldown.is_ready() && is_loaded && self.calls_for(Action::Bolt, input) {
            self.shoot(context);
        } else if input.was_pressed(Action::Bolt) && !is_loaded {
            context.outbox.cue(self.mover.position(), CueKind::Refused);
        }
    }

    fn face(&mut self, aim: Vec2) {
        self.mover.facing = Direction::nearest(aim).unwrap_or(self.mover.facing);
    }
}
