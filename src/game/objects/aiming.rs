//! Generous aim, for a keyboard that only has eight directions.

use super::monster::Monster;
use crate::engine::{Id, Pool, Vec2};
use crate::game::space::{Area, Direction, Space, Tile, Zone};

const BOLT_RANGE: i32 = 10;
const BOLT_ANGLE: i32 = 45;

fn can_be_shot(monster: &Monster, from: Tile, space: &Space) -> bool {
    monster.is_target()
        && monster.tile().is_within(BOLT_RANGE, from)
        && space.map().has_line_of_sight(from, monster.tile())
}

/// The monster that Bolt would fly at: `kept` while it can be shot, or else the best one near the facing.
pub fn bolt_target(
    from: Tile,
    facing: Direction,
    kept: Option<Id>,
    monsters: &Pool<Monster>,
    space: &Space,
) -> Option<Id> {
    let still_there =
        kept.filter(|&id| monsters.get(id).is_some_and(|monster| can_be_shot(monster, from, space)));
    still_there.or_else(|| {
        // A few of the nearest are enough to choose from, however thick the crowd.
        const CONSIDERED: usize = 6;
        let ahead = |tile: &Tile| facing.vector().within_angle(tile.centre() - from.centre(), BOLT_ANGLE);
        let is_candidate = |(_, monster): &(Id, &Monster)| {
            monster.tile().is_within(BOLT_RANGE, from)
                && ahead(&monster.tile())
                && can_be_shot(monster, from, space)
        };
        let awkwardness = |(_, monster): &(Id, &Monster)| {
            let way = monster.tile().centre() - from.centre();
            i64::from(way.length()) + facing.vector().cross(way).abs() / i64::from(Vec2::UNIT)
        };
        // In an ordinary room, asking each monster is much cheaper than searching every tile in range.
        const FEW: usize = 100;
        let best = if monsters.alive() < FEW {
            monsters.iter().filter(is_candidate).min_by_key(awkwardness)
        } else {
            let near =
                space.crowd.monsters_near(from, BOLT_RANGE).filter_map(|id| Some((id, monsters.get(id)?)));
            near.filter(is_candidate).take(CONSIDERED).min_by_key(awkwardness)
        };
        best.map(|(id, _)| id)
    })
}

/// Where Blade should swing: the facing if that hits something, or else at the nearest monster in reach and in sight.
pub fn blade_aim(from: Tile, facing: Direction, area: Area, monsters: &Pool<Monster>, space: &Space) -> Vec2 {
    let holds_target = |tile| {
        space.crowd.monsters_on(tile).any(|id| monsters.get(id).is_some_and(Monster::is_target))
            && space.map().has_line_of_sight(from, tile)
    };
    if (Zone { area, origin: from, aim: facing.vector() }).tiles().any(holds_target) {
        return facing.vector();
    }
    let in_reach =
        Zone::around(from, Area::Ring(0, area.radius())).tiles().filter(|&tile| holds_target(tile));
    let nearest = in_reach.min_by_key(|tile| tile.distance_squared(from));
    nearest.map_or(facing.vector(), |tile| tile.centre() - from.centre())
}
