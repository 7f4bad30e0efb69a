//! Anything that flies: bolts, shards, and what monsters shoot.

use super::monster::Monster;
use super::rule_context::{Actor, Marked, RuleContext, Variant};
use crate::engine::{
    Damage, Id, Object, Pool, PoolTag, Pooled, TICKS_PER_SECOND, Time, Timer, Vec2,
};
use crate::game::components::Faction;
use crate::game::lines::{Attack, Shape};
use crate::game::space::{Map, Sightline, Space, Tile};

/// How far a seeking missile looks.
const SEEKING_RANGE: i32 = 6;
/// A missile that has just hit flies on for this many ticks before it turns, so that it gets clear.
const STRAIGHT_TICKS: i32 = 7;

/// How a hero's missile flies before its marks change that.
struct Flight {
    tiles_a_second: i32,
    range_in_tiles: i32,
}

const BOLT_FLIGHT: Flight = Flight {
    tiles_a_second: 17,
    range_in_tiles: 11,
};
const SHARD_FLIGHT: Flight = Flight {
    tiles_a_second: 13,
    range_in_tiles: 8,
};

#[derive(Clone, Copy, Debug, Hash)]
pub enum Payload {
    Attack(Attack),
    Shot(Shot),
}

/// What a monster's missile carries.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Shot {
    pub damage: i32,
    /// Whether the missile is drawn as one that slows. No rule reads this.
    pub slows: bool,
    pub shooter: Id,
    /// The shooter's faction. The missile lands on its enemy.
    pub faction: Faction,
    pub variant: Variant,
    /// The index of the move that sent the missile.
    pub sent_by: u8,
}

impl Shot {
    /// The context in which the shooter's rules see the shot come down on `tile`.
    pub fn landing(self, tile: Tile, other: Actor) -> RuleContext {
        RuleContext {
            marked: Marked::One(tile),
            damage: Damage::plain(self.damage),
            ..RuleContext::between(Actor::Monster(self.shooter, self.variant), other, tile)
        }
    }
}

pub struct MissileContext<'a> {
    pub monsters: &'a Pool<Monster>,
    pub space: &'a Space,
}

#[derive(Clone, Debug, Hash)]
pub struct Missile {
    pub position: Vec2,
    pub last_position: Vec2,
    /// The way that the missile flies in each tick.
    pub velocity: Vec2,
    /// How much further the missile can fly.
    pub range: i32,
    speed: i32,
    /// The missile waits unseen until this timer runs out.
    pub launch: Timer,
    pub payload: Payload,
    pub pierces: i32,
    pub rebounds: i32,
    /// The most that the missile turns in a tick, in degrees.
    pub homing: i32,
    pub target: Option<Id>,
    /// The monster that the missile last hit, or was born from.
    pub last_victim: Option<Id>,
    /// Whether a wall or its range has ended the missile in this tick. It still hits what it
    /// touched on the way.
    pub has_ended: bool,
    /// The way so far over uneven floor, since the launch or the last rebound.
    sightline: Option<Sightline>,
    /// The tiles of range that the missile has gained by flying down from high ground.
    head_start: i32,
    straight_ticks: i32,
    flown: Time,
}

impl Missile {
    pub const HALF_SIDE: i32 = 160;

    /// A missile that flies straight, at `speed` tiles a second.
    pub fn new(payload: Payload, position: Vec2, heading: Vec2, speed: i32, range: i32) -> Self {
        let speed = step_length(speed);
        Self {
            position,
            last_position: position,
            velocity: heading.with_length(speed),
            range,
            speed,
            launch: Timer::default(),
            payload,
            pierces: 0,
            rebounds: 0,
            homing: 0,
            target: None,
            last_victim: None,
            has_ended: false,
            sightline: None,
            head_start: 0,
            straight_ticks: 0,
            flown: Time::ZERO,
        }
    }

    pub fn of(attack: Attack, position: Vec2, heading: Vec2) -> Self {
        let flight = if attack.shape == Shape::Shard {
            SHARD_FLIGHT
        } else {
            BOLT_FLIGHT
        };
        let speed = flight.tiles_a_second;
        let range = (flight.range_in_tiles + 2 * attack.reach() + 3 * attack.sought()) * Vec2::UNIT;
        Self {
            pierces: attack.pierces(),
            rebounds: attack.rebounds(),
            homing: attack.homing(),
            ..Self::new(Payload::Attack(attack), position, heading, speed, range)
        }
    }

    /// A monster's missile. It starts a part of a step along, so that its last step ends at `range`
    /// whatever its speed.
    pub fn of_shot(shot: Shot, position: Vec2, heading: Vec2, speed: i32, range: i32) -> Self {
        let lead = range % step_length(speed);
        Self::new(
            Payload::Shot(shot),
            position + heading.with_length(lead),
            heading,
            speed,
            range - lead,
        )
    }

    /// Whether the missile can hurt a hero.
    pub fn is_hostile(&self) -> bool {
        matches!(&self.payload, Payload::Shot(shot) if shot.faction != Faction::Heroes)
    }

    pub fn flown(&self) -> Time {
        self.flown
    }

    pub fn is_flying(&self) -> bool {
        self.launch.is_ready()
    }

    /// Carries on from inside `victim`, without hitting it again until it has been away.
    pub fn leave(&mut self, victim: Id) {
        self.last_victim = Some(victim);
        self.straight_ticks = STRAIGHT_TICKS;
    }

    pub fn is_leaving(&self, victim: Id) -> bool {
        self.straight_ticks > 0 && self.last_victim == Some(victim)
    }

    fn is_steering(&self) -> bool {
        self.homing > 0 && self.straight_ticks == 0
    }

    /// Whether a wall turns the missile at no cost. Shards are born beside walls, and would mostly
    /// break on them.
    pub fn glances_off_walls(&self) -> bool {
        matches!(self.payload, Payload::Attack(attack) if attack.shape == Shape::Shard)
    }

    pub fn rebound(&mut self, heading: Vec2) {
        const FRESH_RANGE: i32 = 7 * Vec2::UNIT;
        self.rebounds -= 1;
        self.sightline = None;
        self.velocity = heading.with_length(self.speed);
        self.range = self.range.max(FRESH_RANGE);
    }

    /// Follows this tick's flight over the map's heights. Returns whether it has come to cover, which
    /// ends it at the brink.
    pub fn meet_cover(&mut self, map: &Map) -> bool {
        // A monster's missile keeps to its lane, which was marked only as far as the cover.
        if map.is_flat() || matches!(self.payload, Payload::Shot(_)) {
            return false;
        }
        let tile = Tile::containing(self.position);
        let start = Sightline::from(Tile::containing(self.last_position), map);
        let sightline = self.sightline.get_or_insert(start);
        if sightline.meets_cover(tile, map) {
            self.position = self.last_position;
            return true;
        }

        let head_start = map.rise(sightline.origin(), tile).head_start();
        if map.is_walkable(tile) && head_start > self.head_start {
            self.range += (head_start - self.head_start) * Vec2::UNIT;
            self.head_start = head_start;
        }
        false
    }

    fn turn_towards(&mut self, point: Vec2) {
        let way = point - self.position;
        let heading = if self.velocity.within_angle(way, self.homing) {
            way
        } else if self.velocity.cross(way) < 0 {
            self.velocity.rotated(-self.homing)
        } else {
            self.velocity.rotated(self.homing)
        };
        if heading != Vec2::ZERO {
            self.velocity = heading.with_length(self.speed);
        }
    }

    /// Turns towards a target. The missile prefers a fresh victim, but comes back for the last one
    /// if there is no other.
    fn seek(&mut self, MissileContext { monsters, space }: MissileContext<'_>) {
        let is_target = |&id: &Id| monsters.get(id).is_some_and(Monster::is_target);
        if !self.target.as_ref().is_some_and(is_target) {
            let here = Tile::containing(self.position);
            let near = space.crowd.monsters_near(here, SEEKING_RANGE);
            let fresh = near
                .filter(is_target)
                .find(|&id| Some(id) != self.last_victim);
            self.target = fresh.or(self.last_victim);
        }

        if let Some(target) = self.target.and_then(|id| monsters.get(id)) {
            self.turn_towards(target.body.mover.position());
        }
    }

    /// Whether another tick would take the missile past its range.
    pub fn is_spent(&self) -> bool {
        self.range < self.speed
    }

    /// Whether a tile is in the missile's lane. A hero at the edge of the next tile can be touched
    /// by the missile, but had no warning of it.
    pub fn is_bound_over(&self, tile: Tile) -> bool {
        let way = self.velocity.with_length(Vec2::UNIT);
        let apart = tile.centre() - self.position;
        let half_tile = i64::from(Vec2::UNIT / 2 - 1) * i64::from(way.x.abs() + way.y.abs());
        let unit = i64::from(Vec2::UNIT);
        let stretch =
            -(i64::from(self.speed) * unit + half_tile)..=i64::from(self.range) * unit + half_tile;
        way.cross(apart).abs() <= half_tile && stretch.contains(&way.dot(apart))
    }
}

/// How far a missile flies in a tick, at this many tiles a second.
fn step_length(speed: i32) -> i32 {
    speed * Vec2::UNIT / TICKS_PER_SECOND as i32
}

impl Object<MissileContext<'_>> for Missile {
    fn tick_components(&mut self, dt: Time, context: MissileContext<'_>) {
        if self.is_steering() {
            self.seek(context);
        }
        self.launch.tick(dt);
        self.last_position = self.position;
        if self.is_flying() {
            self.position = self.position + self.velocity;
            self.range -= self.speed;
            self.flown = self.flown + dt;
            self.straight_ticks = (self.straight_ticks - 1).max(0);
        }
    }
}

impl Pooled for Missile {
    const TAG: PoolTag = PoolTag(2);
}
