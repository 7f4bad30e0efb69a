//! How the hero's three lines begin.

use super::aiming::{blade_aim, bolt_target};
use super::cue::CueKind;
use super::hero::Hero;
use super::hero_tick::HeroContext;
use super::missile::Missile;
use super::monster::Monster;
use super::rule_context::RuleContext;
use super::stopwatch::Pace;
use super::strike::Blow;
use super::trace::{Event, Label};
use crate::engine::{Id, Percent, Time, Timer, Vec2};
use crate::game::content::{Content, Stat, Trigger};
use crate::game::input::{Action, Input};
use crate::game::lines::{Attack, Casts, Line};
use crate::game::space::{Area, Bulk, DASH_TILES, Direction, Map, Tile, Zone};

const BOLT_INTERVAL: Time = Time::ms(280);
const DASH_GLIDE: Time = Time::ms(130);
const DASH_SAFETY: Time = Time::ms(200);
pub const PARRY_SAFETY: Time = Time::ms(380);
const DASH_RECHARGE: Time = Time::ms(900);

impl Hero {
    /// Begins the next cast of a line. `id` is the hero's own.
    pub fn cast(&mut self, id: Id, line: Line, content: &Content, casts: &mut Casts) -> Attack {
        let attack = casts.begin(self.attack(line, content), id);
        self.casts[line as usize] += 1;
        // A held key would hide a dash at once, so a dash is the last cast until it has recharged.
        if self.dash_cooldown.is_ready() {
            self.this_room.last_cast = Some(line);
        }
        attack
    }

    /// Uses up a press of `action`. Holding it down counts too, and so repeats Blade and Bolt.
    pub(super) fn calls_for(&mut self, action: Action, input: &Input) -> bool {
        let was_pressed = self.controls.use_press(action);
        was_pressed || input.is_held(action)
    }

    pub(super) fn dash(&mut self, direction: Direction, context: &mut HeroContext<'_>) {
        let HeroContext {
            id,
            content,
            space,
            launcher,
            ..
        } = context;
        let from = self.tile();
        let mut landing = space.dash_landing(from, direction).unwrap_or(from);
        let mut area = Area::Line(dash_length(from, direction, space.map()), 1);
        let mut safety = DASH_SAFETY;
        if self.parries() {
            landing = from;
            area = Area::Disc(1);
            safety = PARRY_SAFETY;
        }

        let zone = Zone {
            area,
            origin: from,
            aim: direction.vector(),
        };
        let attack = self.cast(*id, Line::Dash, content, launcher.casts);
        launcher.strike(attack, zone, Time::ZERO, |attack| {
            Blow::Dash(attack, landing)
        });
        launcher.reports.cue(
            landing.centre(),
            CueKind::Dashed {
                from: self.position(),
            },
        );

        let moment = RuleContext::attacking(*id, attack, from, zone.aim);
        launcher.commands.queue_trigger(Trigger::Dash, moment);
        if space.danger.threatens(from) {
            launcher.commands.queue_trigger(Trigger::Dodge, moment);
        }

        launcher
            .reports
            .note_any_fall(*id, Label::HERO, [from, landing], space.map());
        self.body.mover.leap(landing, DASH_GLIDE);
        self.blade.cancel(DASH_GLIDE);
        self.dash_safety = Timer::running(safety);
        let pace = self.begin_pace(Line::Dash, &attack, self.stats.bonus(Stat::DashRecharge));
        self.dash_cooldown
            .start(DASH_RECHARGE.at_speed(pace.speed) * pace.cost);
    }

    /// Takes the hero down the ledge that it has just stepped off. It lands beside any monster that
    /// is in the way, and casts Dash on all that are round it, whether or not Dash has recharged.
    pub(super) fn drop_down(&mut self, step: Direction, context: &mut HeroContext<'_>) {
        let HeroContext {
            id,
            content,
            space,
            monsters,
            launcher,
            ..
        } = context;
        let map = space.map();
        let from = self.body.mover.previous();
        let below = self.tile();
        if !map.can_walk(from, step) || !map.rise(from, below).is_a_drop() {
            return;
        }

        let is_free =
            |&tile: &Tile| space.can_stand(tile, Bulk::Normal) && map.is_within_reach(below, tile);
        let Some(landing) = below.spiral(1).find(is_free) else {
            return;
        };
        let has_a_target = |tile: Tile| {
            let mut standing = space
                .crowd
                .monsters_on(tile)
                .filter_map(|id| monsters.get(id));
            standing.any(Monster::is_target) && map.is_within_reach(landing, tile)
        };
        if !landing.around(1).tiles().any(has_a_target) {
            return;
        }

        self.body.mover.send_back();
        self.body.mover.leap(landing, DASH_GLIDE);
        launcher
            .reports
            .note(*id, Label::HERO, Event::Step(landing));
        launcher
            .reports
            .note_any_fall(*id, Label::HERO, [from, landing], map);

        let zone = Zone {
            area: Area::Disc(1),
            origin: landing,
            aim: step.vector(),
        };
        let attack = self.cast(*id, Line::Dash, content, launcher.casts);
        launcher.strike(attack, zone, DASH_GLIDE, |attack| {
            Blow::Dash(attack, landing)
        });
    }

    /// Winds Blade up. The battle phase casts it when the wind-up ends.
    pub(super) fn swing_blade(&mut self, context: &HeroContext<'_>) {
        let weapon = &context.content[self.weapon];
        let mover = &self.body.mover;
        // A step into a monster is about to be sent back, and must not carry the swing past it.
        let is_blocked =
            mover.new_step().is_some() && !context.space.can_stand(self.tile(), Bulk::Normal);
        let origin = if is_blocked {
            mover.previous()
        } else {
            self.tile()
        };

        let attack = self.attack(Line::Blade, context.content);
        let area = attack.widen(weapon.area);
        let aim = match context.input.aim {
            Some(aim) => aim,
            None => blade_aim(origin, mover.facing, area, context.monsters, context.space),
        };
        self.swing = Zone { area, origin, aim };
        self.face(aim);

        let pace = self.begin_pace(Line::Blade, &attack, self.stats.bonus(Stat::AttackSpeed));
        let recovery = (weapon.wind_up + weapon.recovery) * pace.cost - weapon.wind_up;
        // Swarmers can share the hero's tile, and no swing should miss them there.
        let tiles = self.swing.tiles().chain([origin]);
        self.blade.attack(
            tiles,
            weapon.wind_up.at_speed(pace.speed),
            recovery.at_speed(pace.speed),
        );
    }

    pub(super) fn tick_bolt(&mut self, context: &mut HeroContext<'_>) {
        let input = context.input;
        self.target = if input.aim.is_some() {
            None
        } else {
            let kept = self.target.filter(|_| input.is_held(Action::Bolt));
            bolt_target(
                self.tile(),
                self.body.mover.facing,
                kept,
                context.monsters,
                context.space,
            )
        };

        let is_loaded = self.ink.has_shot() && self.may_use(Line::Bolt);
        if self.bolt_cooldown.is_ready() && is_loaded && self.calls_for(Action::Bolt, input) {
            self.shoot(context);
        } else if input.was_pressed(Action::Bolt) && !is_loaded {
            context
                .launcher
                .reports
                .cue(self.position(), CueKind::Refused);
        }
    }

    fn shoot(&mut self, context: &mut HeroContext<'_>) {
        let HeroContext {
            id,
            input,
            content,
            monsters,
            launcher,
            ..
        } = context;
        let attack = self.cast(*id, Line::Bolt, content, launcher.casts);
        let attack = attack.stronger(self.stats.bonus(Stat::ShotDamage));

        let position = self.position();
        let target = self.target.and_then(|id| monsters.get(id));
        let aim = input
            .aim
            .or(target.map(|target| target.position() - position));
        let heading = aim
            .filter(|&way| way != Vec2::ZERO)
            .unwrap_or(self.body.mover.facing.vector());
        launcher.launch(attack, |attack| {
            let mut missile = Missile::of(attack, position, heading);
            missile.target = self.target;
            missile
        });
        launcher.reports.cue(
            position,
            CueKind::Shot {
                marks: attack.marks(),
            },
        );
        let moment = RuleContext::attacking(*id, attack, self.tile(), heading);
        launcher.commands.queue_trigger(Trigger::Shot, moment);

        if let Some(aim) = input.aim {
            self.face(aim);
        }
        let pace = self.begin_pace(Line::Bolt, &attack, Percent::WHOLE);
        self.ink.spend(pace.cost);
        self.bolt_cooldown.start(BOLT_INTERVAL * pace.cost);
    }

    /// Notes that a line is being used, and gives the pace at which its cast is played.
    fn begin_pace(&mut self, line: Line, attack: &Attack, speed: Percent) -> Pace {
        self.tally.lines_used[line as usize] = true;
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

    fn face(&mut self, aim: Vec2) {
        if let Some(direction) = Direction::nearest(aim) {
            self.body.mover.facing = direction;
        }
    }
}

/// How many tiles long the line is that a dash strikes, which stops at anything solid.
fn dash_length(from: Tile, direction: Direction, map: &Map) -> i32 {
    let furthest = map
        .dash_path(from, direction, DASH_TILES)
        .last()
        .unwrap_or(from);
    let way = furthest.centre() - from.centre();
    (way.length() + Vec2::UNIT / 2) / Vec2::UNIT
}
