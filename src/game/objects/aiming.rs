//! Generous aim, for a keyboard that only has eight directions.

use super::monster::Monster;
use crate::engine::{Id, Pool, Vec2};
use crate::game::space::{Area, Direction, MAX_HEAD_START, Space, Tile, Zone};

const BOLT_RANGE: i32 = 10;
/// How far to either side of the facing Bolt looks for a target, in degrees.
const BOLT_ANGLE: i32 = 45;
/// Bolt's angle for a monster that is better left alone, such as a Dozer. Such a monster has to be
/// nearer to this facing than to any other.
const DELIBERATE_ANGLE: i32 = 22;

/// With fewer monsters than this, asking each is much cheaper than searching every tile in range.
const CROWD: usize = 100;
/// However thick the crowd, this many of the nearest monsters are enough to choose from.
const CONSIDERED: usize = 6;

fn can_be_shot(monster: &Monster, from: Tile, space: &Space) -> bool {
    let range = BOLT_RANGE + space.map().rise(from, monster.tile()).head_start();
    monster.is_target()
        && monster.tile().is_within(range, from)
        && space.map().has_line_of_sight(from, monster.tile())
}

/// Whether a monster is asleep or better left alone. Aim goes for it only if there is no other.
fn can_wait(monster: &Monster) -> bool {
    !monster.is_awake() || monster.details.stats.priority < 0
}

/// The monster that Bolt would fly at: `kept` while it can be shot, or else the best one near the
/// facing.
pub fn bolt_target(
    from: Tile,
    facing: Direction,
    kept: Option<Id>,
    monsters: &Pool<Monster>,
    space: &Space,
) -> Option<Id> {
    let kept_monster = kept.and_then(|id| monsters.get(id));
    if kept_monster.is_some_and(|monster| can_be_shot(monster, from, space)) {
        return kept;
    }

    // The range is asked first, as it is the cheapest way to rule a monster out.
    let is_candidate = |(_, monster): &(Id, &Monster)| {
        monster.tile().is_within(BOLT_RANGE + MAX_HEAD_START, from)
            && is_ahead(monster, from, facing)
            && can_be_shot(monster, from, space)
    };
    let awkwardness = |(_, monster): &(Id, &Monster)| {
        let way = monster.tile().centre() - from.centre();
        let aside = facing.vector().cross(way).abs() / i64::from(Vec2::UNIT);
        (can_wait(monster), i64::from(way.length()) + aside)
    };

    let best = if monsters.alive() < CROWD {
        monsters.iter().filter(is_candidate).min_by_key(awkwardness)
    } else {
        let near = space
            .crowd
            .monsters_near(from, BOLT_RANGE)
            .filter_map(|id| Some((id, monsters.get(id)?)));
        near.filter(is_candidate)
            .take(CONSIDERED)
            .min_by_key(awkwardness)
    };
    best.map(|(id, _)| id)
}

/// Whether a monster is near enough to the facing for Bolt to turn to it.
fn is_ahead(monster: &Monster, from: Tile, facing: Direction) -> bool {
    let angle = if monster.details.stats.priority < 0 {
        DELIBERATE_ANGLE
    } else {
        BOLT_ANGLE
    };
    let way = monster.tile().centre() - from.centre();
    facing.vector().within_angle(way, angle)
}

/// A tile that has a target on it, and that is in sight.
struct BladeTarget {
    tile: Tile,
    /// Whether every target on the tile can wait.
    can_wait: bool,
}

impl BladeTarget {
    fn on(tile: Tile, from: Tile, monsters: &Pool<Monster>, space: &Space) -> Option<Self> {
        let standing = space
            .crowd
            .monsters_on(tile)
            .filter_map(|id| monsters.get(id));
        let targets = standing.filter(|monster| monster.is_target());
        let can_wait = targets.map(can_wait).min()?;
        let can_be_struck = space.map().is_within_reach(from, tile);
        can_be_struck.then_some(Self { tile, can_wait })
    }
}

pub fn has_blade_target(zone: Zone, monsters: &Pool<Monster>, space: &Space) -> bool {
    zone.tiles()
        .any(|tile| BladeTarget::on(tile, zone.origin, monsters, space).is_some())
}

/// Where Blade should swing: the facing if that hits something, or else at the nearest monster in
/// sight that is in reach, or a step beyond it, or else at furniture.
pub fn blade_aim(
    from: Tile,
    facing: Direction,
    area: Area,
    monsters: &Pool<Monster>,
    space: &Space,
) -> Vec2 {
    let faces_furniture = space.map().get(from + facing).properties.is_frail;
    let straight_ahead = Zone {
        area,
        origin: from,
        aim: facing.vector(),
    };
    if has_blade_target(straight_ahead, monsters, space) || faces_furniture {
        return facing.vector();
    }

    let near = Zone::around(from, Area::Ring(0, area.radius() + 1));
    let targets = near
        .tiles()
        .filter_map(|tile| BladeTarget::on(tile, from, monsters, space));
    let is_in_reach = |target: &BladeTarget| target.tile.is_within(area.radius(), from);
    let best = targets
        .filter(|target| is_in_reach(target) || !target.can_wait)
        .min_by_key(|target| {
            (
                !is_in_reach(target),
                target.can_wait,
                target.tile.distance_squared(from),
            )
        });
    let target = best
        .map(|best| best.tile)
        .or_else(|| furniture_beside(from, facing, space));
    target.map_or(facing.vector(), |tile| tile.centre() - from.centre())
}

/// Furniture that any hit breaks, next to the hero and not behind it. That which is most nearly ahead comes first.
fn furniture_beside(from: Tile, facing: Direction, space: &Space) -> Option<Tile> {
    let mut beside = [-1, 1, -2, 2]
        .into_iter()
        .map(|eighths| from + facing.turned(eighths));
    beside.find(|&tile| space.map().get(tile).properties.is_frail)
}
