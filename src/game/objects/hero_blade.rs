//! How a hero swings its weapon: the chain, the step in, and what that does to the walk.

use super::aiming::{blade_aim, has_blade_target};
use super::hero::Hero;
use super::hero_tick::HeroContext;
use super::monster::Monster;
use crate::engine::{Percent, Time, Vec2};
use crate::game::content::{Content, Stat, Swing};
use crate::game::input::Action;
use crate::game::lines::{Attack, Line};
use crate::game::space::{Direction, Map, Space, Tile, Zone};

/// The share of its speed that a hero walks at while it swings.
const SWINGING_PACE: Percent = Percent(50);
/// The walk is slow for this long after the blow.
const FOLLOW_THROUGH: Time = Time::ms(130);

/// How far from the middle of its tile a hero steps, towards a foe that is already in reach.
const LEANING: i32 = Vec2::UNIT / 6;

impl Hero {
    /// Winds up the next swing if it is called for. The battle phase casts it when the wind-up ends.
    pub(super) fn tick_blade(&mut self, context: &HeroContext<'_>) {
        if self.blade.is_striking() {
            // The hero may have walked on, and its foe too.
            let swing = self.chain.current(&context.content[self.weapon]);
            self.swing = self.aimed(swing, context);
            self.blade.retarget(swept_tiles(self.swing));
        } else if self.blade.is_ready()
            && self.may_use(Line::Blade)
            && self.calls_for(Action::Blade, context.input)
        {
            self.begin_swing(context);
        }
    }

    /// A swing never slows a hero who is on a warning, so the warning is long enough with any weapon.
    pub(super) fn walking_pace(&self, space: &Space) -> Percent {
        let is_following_through = self
            .blade
            .recovery()
            .is_some_and(|timer| timer.elapsed() < FOLLOW_THROUGH);
        let is_swinging = self.blade.wind_up().is_some() || is_following_through;
        if is_swinging && !space.danger.threatens(self.tile()) {
            SWINGING_PACE
        } else {
            Percent::WHOLE
        }
    }

    /// Whether the next swing could reach a monster, if the hero made it from this tile.
    pub fn could_strike(
        &self,
        monster: &Monster,
        from: Tile,
        map: &Map,
        content: &Content,
    ) -> bool {
        let swing = self.chain.next(&content[self.weapon]);
        let reach = self.attack(Line::Blade, content).widen(swing.area).radius();
        let mut tiles = monster.body.bulk.footprint(monster.tile()).tiles();
        tiles.any(|tile| from.is_within(reach, tile) && map.is_within_reach(from, tile))
    }

    /// A Blade attack, with the power and the manner of the swing that is being made.
    pub(super) fn in_the_current_swing(&self, attack: Attack, content: &Content) -> Attack {
        let weapon = &content[self.weapon];
        let swing = self.chain.current(weapon);
        let mut attack = attack.stronger(swing.power);
        attack.manner = swing.manner;
        attack.sign = weapon.sign;
        attack
    }

    fn begin_swing(&mut self, context: &HeroContext<'_>) {
        let weapon = &context.content[self.weapon];
        let swing = self.chain.next(weapon);
        self.swing = self.aimed(swing, context);
        self.stride.step_in(self.step_into(swing, context));

        let attack = self.attack(Line::Blade, context.content);
        let pace = self.begin_pace(Line::Blade, &attack, self.stats.bonus(Stat::AttackSpeed));
        let wind_up = swing.wind_up.at_speed(pace.speed);
        let recovery = (swing.wind_up + swing.recovery) * pace.cost - swing.wind_up;
        let recovery = recovery.at_speed(pace.speed);
        self.blade
            .attack(swept_tiles(self.swing), wind_up, recovery);
        self.chain.advance(weapon, wind_up + recovery);
    }

    /// The zone of a swing that is made from here. The hero turns to face it.
    fn aimed(&mut self, swing: Swing, context: &HeroContext<'_>) -> Zone {
        let origin = self.tile();
        let area = self.attack(Line::Blade, context.content).widen(swing.area);
        let facing = self.body.mover.facing;
        let automatic = || blade_aim(origin, facing, area, context.monsters, context.space);
        let aim = context.input.aim.unwrap_or_else(automatic);
        self.face(aim);
        Zone { area, origin, aim }
    }

    /// The way that a swing carries the hero. It leaves its tile only if the swing would miss from
    /// there, and only for floor that is safe and level.
    fn step_into(&self, swing: Swing, context: &HeroContext<'_>) -> Vec2 {
        let space = context.space;
        let map = space.map();
        let from = self.tile();
        let offset = self.body.mover.offset();
        let way = self.swing.aim.with_length(swing.step.of(Vec2::UNIT));

        let is_inviting = |tile: Tile| {
            let ground = map.get(tile);
            ground.is_safe() && map.rise(from, tile).is_gentle() && !space.danger.threatens(tile)
        };
        let may_leave = !has_blade_target(self.swing, context.monsters, space)
            && Direction::from_signs(way.x, way.y)
                .is_some_and(|side| from.passed(side).all(is_inviting));
        if may_leave {
            return way;
        }
        let step = (offset + way).clamped(LEANING) - offset;
        if step.dot(way) > 0 { step } else { Vec2::ZERO }
    }
}

/// Swarmers can share the hero's tile, and no swing should miss them there.
fn swept_tiles(zone: Zone) -> impl Iterator<Item = Tile> {
    zone.tiles().chain([zone.origin])
}
