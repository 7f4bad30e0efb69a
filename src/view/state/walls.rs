//! How high each wall is drawn. A wall that would hide floor is cut down, which gives rooms their open fronts.

use crate::game::{SeenFloor, Tile};

/// The height of a full wall, in steps.
pub const FULL_WALL: i32 = 8;

/// How many steps the wall on a tile stands above its floor. Even the lowest is seen to bar the way.
pub fn wall_top(floor: &SeenFloor, tile: Tile) -> u8 {
    if !floor.plan.get(tile).is_wall() {
        return 0;
    }
    let own = i32::from(floor.heights.get(tile));
    let mut top = own + FULL_WALL;
    // Each tile further back is drawn two steps higher up the screen, and those to either side one less.
    for back in 1..=FULL_WALL / 2 + 1 {
        for (x, y) in [(0, 0), (1, 0), (0, 1)] {
            let behind = tile.shifted(x - back, y - back);
            if floor.plan.is_walkable(behind) {
                top = top.min(i32::from(floor.heights.get(behind)) + 2 * back - 1);
            }
        }
    }
    (top - own).max(1) as u8
}
