//! Where the furniture at hand would fall or spill, so that a player can mean it.

use crate::game::content::TerrainSpec;
use crate::game::lines::Line;
use crate::game::space::{Direction, Tile};
use crate::game::surfaces::tiles_under;
use crate::game::world::World;

/// Furniture is at hand within this many steps.
const AT_HAND: i32 = 2;

impl World {
    /// The nearest furniture that the hero's Blade could break, with its row.
    pub fn furniture_at_hand(&self) -> Option<(Tile, &TerrainSpec)> {
        if self.start.mode.rules().is_home {
            return None;
        }
        let hero = self.hero();
        let here = hero.tile();
        let map = self.space.map();
        let breakable = here
            .spiral(AT_HAND)
            .filter(|&tile| map.get(tile).properties.is_breakable);
        let rows = breakable.map(|tile| (tile, self.content.terrain_of(map.get(tile))));
        let gives_way = |&(tile, row): &(Tile, &TerrainSpec)| {
            let marks = hero.loadout.line(Line::Blade).marks().collect();
            row.breaks
                .is_some_and(|breaking| breaking.gives_way_to(marks))
                && !map.has_ledge_between(here, tile)
        };
        rows.filter(gives_way)
            .min_by_key(|(tile, _)| tile.distance_squared(here))
    }
}

/// Replaces `tiles` with those that the furniture at hand would cover, if it were struck from where the hero stands.
pub(super) fn forecast(world: &World, tiles: &mut Vec<Tile>) {
    tiles.clear();
    if let Some((tile, row)) = world.furniture_at_hand()
        && let Some(breaking) = &row.breaks
        && let Some(way) = Direction::nearest(tile.centre() - world.hero().tile().centre())
    {
        let map = world.space.map();
        tiles.extend(tiles_under(tile, breaking, way, map).filter(|&under| map.is_walkable(under)));
    }
}
