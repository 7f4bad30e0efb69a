//! Generous aim, for a keyboard that only has eight directions.

use super::monster::Monster;
use crate::engine::{Id, Pool, Vec2};
use crate::game::space::{Area, Direction, Space, Tile, Zone};

const BOLT_RANGE: i32 = 10;
const BOLT_ANGLE: i32 = 45;
/// For one that is better left alone, such as a Dozer. It has to be nearer this facing than any other.
const DELIBERATE_ANGLE: i32 = 22;

fn can_be_shot(monster: &Monster, from: Tile, space: &Space) -> bool {
    monster.is_target()
        && monster.tile().is_within(BOLT_RANGE, from)
        && space.map().has_line_of_sight(from, monster.tile())
}

/// Aim goes for one that is asleep, or better left alone, only if there is no other.
fn can_wait(monster: &Monster) -> bool {
    !monster.is_awake() || monster.details.stats.priority < 0
}

/// The monster that Bolt would fly at: `kept` while it can be shot, or else the best one near the facing.
pub fn bolt_target(
    from: Tile,
    facing: Direction,
    kept: Option<Id>,
    monsters: &Pool<Monster>,
    space: &Space,
) -> Option<Id> {
    let still_there = kept.filter(|&id| {
        monsters
            .get(id)
            .is_some_and(|monster| can_be_shot(monster, from, space))
    });
    still_there.or_else(|| {
        // A few of the nearest are enough to choose from, however thick the crowd.
        const CONSIDERED: usize = 6;
        let is_ahead = |monster: &Monster| {
            let angle = if monster.details.stats.priority < 0 {
                DELIBERATE_ANGLE
            } else {
                BOLT_ANGLE
            };
            facing
                .vector()
                .within_angle(monster.tile().centre() - from.centre(), angle)
        };
        let is_candidate = |(_, monster): &(Id, &Monster)| {
            monster.tile().is_within(BOLT_RANGE, from)
                && is_ahead(monster)
                && can_be_shot(monster, from, space)
        };
        let awkwardness = |(_, monster): &(Id, &Monster)| {
            let way = monster.tile().centre() - from.centre();
            let aside = facing.vector().cross(way).abs() / i64::from(Vec2::UNIT);
            (can_wait(monster), i64::from(way.length()) + aside)
        };
        // In an ordinary room, asking each monster is much cheaper than searching every tile in range.
        const FEW: usize = 100;
        let best = if monsters.alive() < FEW {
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
    })
}

/// Where Blade should swing: the facing if that hits something, or else at the nearest monster in reach and in sight.
pub fn blade_aim(
    from: Tile,
    facing: Direction,
    area: Area,
    monsters: &Pool<Monster>,
    space: &Space,
) -> Vec2 {
    let best_on = |tile: Tile| {
        let monsters = space
            .crowd
            .monsters_on(tile)
            .filter_map(|id| monsters.get(id));
        let best = monsters
            .filter(|monster| monster.is_target())
            .map(can_wait)
            .min()?;
        space.map().has_line_of_sight(from, tile).then_some((
            best,
            tile.distance_squared(from),
            tile,
        ))
    };
    if (Zone {
        area,
        origin: from,
        aim: facing.vector(),
    })
    .tiles()
    .any(|tile| best_on(tile).is_some())
    {
        return facing.vector();
    }
    let in_reach = Zone::around(from, Area::Ring(0, area.radius()))
        .tiles()
        .filter_map(best_on);
    let best = in_reach.min_by_key(|&(can_wait, distance, _)| (can_wait, distance));
    best.map_or(facing.vector(), |(.., tile)| tile.centre() - from.centre())
}
