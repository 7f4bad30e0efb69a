//! How a hero dashes, and how it drops onto monsters.

use super::cue::CueKind;
use super::hero::Hero;
use super::hero_tick::HeroContext;
use super::monster::Monster;
use super::rule_context::RuleContext;
use super::strike::Blow;
use super::trace::{Event, Label};
use crate::engine::{Time, Timer, Vec2};
use crate::game::content::{Stat, Trigger};
use crate::game::lines::Line;
use crate::game::space::{Area, Bulk, DASH_TILES, Direction, LEEWAY, Map, Space, Tile, Zone};

const DASH_GLIDE: Time = Time::ms(130);
const DASH_SAFETY: Time = Time::ms(200);
const DASH_RECHARGE: Time = Time::ms(550);
pub const PARRY_SAFETY: Time = Time::ms(380);
/// A parry guards for longer than a dash, so it comes less often.
const PARRY_RECHARGE: Time = Time::ms(900);

impl Hero {
    /// Dashes the way that the hero is `walking`, or else the way that it faces.
    pub(super) fn dash(&mut self, walking: Option<Vec2>, context: &mut HeroContext<'_>) {
        let HeroContext {
            id,
            content,
            space,
            launcher,
            ..
        } = context;
        let from = self.tile();
        let aim = self.dash_way(walking, space);
        let mut landing = space.dash_landing(from, aim).unwrap_or(from);
        let mut area = Area::Line(dash_length(from, aim, space.map()), 1);
        let mut safety = DASH_SAFETY;
        let mut recharge = DASH_RECHARGE;
        if self.parries() {
            landing = from;
            area = Area::Disc(1);
            safety = PARRY_SAFETY;
            recharge = PARRY_RECHARGE;
        }

        let zone = Zone {
            area,
            origin: from,
            aim,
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

        let moment = RuleContext::attacking(*id, attack, from, aim);
        launcher.commands.queue_trigger(Trigger::Dash, moment);
        if space.danger.threatens(from) {
            launcher.commands.queue_trigger(Trigger::Dodge, moment);
        }

        launcher
            .reports
            .note_any_fall(*id, Label::HERO, [from, landing], space.map());
        self.leap_to(landing);
        self.dash_safety = Timer::running(safety);
        let pace = self.begin_pace(Line::Dash, &attack, self.stats.bonus(Stat::DashRecharge));
        self.dash_cooldown
            .start(recharge.at_speed(pace.speed) * pace.cost);
    }

    /// A dash that would get nowhere takes the nearest of the eight directions, or else goes along
    /// the wall or the bridge, as a walk would.
    fn dash_way(&self, walking: Option<Vec2>, space: &Space) -> Vec2 {
        let from = self.tile();
        let facing = self.body.mover.facing;
        let Some(wanted) = walking else {
            return facing.vector();
        };

        let mut slides = [facing.turned(-1), facing.turned(1)];
        slides.sort_by_key(|slide| -wanted.dot(slide.vector()));
        let slides = slides
            .into_iter()
            .filter(|&slide| space.map().can_walk(from, slide));
        let mut ways = [wanted, facing.vector()]
            .into_iter()
            .chain(slides.map(Direction::vector));
        ways.find(|&way| space.dash_landing(from, way).is_some())
            .unwrap_or(wanted)
    }

    /// Takes the hero down the ledge that it is walking off, if monsters are below. It lands beside
    /// any that is in the way, and casts Dash on all that are round it, whether or not Dash has recharged.
    pub(super) fn drop_down(&mut self, context: &mut HeroContext<'_>) {
        let HeroContext {
            id,
            content,
            space,
            monsters,
            launcher,
            ..
        } = context;
        let map = space.map();
        let from = self.tile();
        let Some(step) = self.step_off_a_ledge(map) else {
            return;
        };

        let below = from + step;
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

        self.leap_to(landing);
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

    /// The side on which the hero leans over a ledge, and is walking on.
    fn step_off_a_ledge(&self, map: &Map) -> Option<Direction> {
        let from = self.tile();
        let mover = &self.body.mover;
        if map.is_flat() || mover.is_gliding() {
            return None;
        }
        Direction::CARDINAL.into_iter().find(|&side| {
            let along = |way: Vec2| way.dot(side.vector()) / i64::from(Vec2::UNIT);
            along(mover.offset()) > LEEWAY.into()
                && along(self.stride.velocity()) > 0
                && map.can_walk(from, side)
                && map.rise(from, from + side).is_a_drop()
        })
    }

    /// A leap cancels any swing, and leads into the dash attack.
    fn leap_to(&mut self, landing: Tile) {
        self.body.mover.leap(landing, DASH_GLIDE);
        self.stride.stop_stepping_in();
        self.blade.cancel(DASH_GLIDE);
        self.chain.dash(DASH_GLIDE);
    }
}

/// How many tiles long the line is that a dash strikes, which stops at anything solid.
fn dash_length(from: Tile, way: Vec2, map: &Map) -> i32 {
    let furthest = map.dash_path(from, way, DASH_TILES).last().unwrap_or(from);
    let way = furthest.centre() - from.centre();
    (way.length() + Vec2::UNIT / 2) / Vec2::UNIT
}
