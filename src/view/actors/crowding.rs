//! Keeps figures from hiding each other. Those that would overlap on screen are drawn a little apart.

use crate::view::projection::WorldPos;

/// Figures overlap if they are nearer than an ellipse of this many rows across and down.
const CLEAR: [f32; 2] = [3.7, 3.6];
/// A figure is drawn at most this many tiles from where it stands, so it is still seen on its tile.
const MAX_SHIFT: f32 = 0.55;

/// How far from `feet` a monster is drawn. The hero keeps its place, and two monsters each give way by half.
pub fn giving_way(
    feet: WorldPos,
    hero: WorldPos,
    others: impl Iterator<Item = WorldPos>,
) -> WorldPos {
    let mut shift = push(feet, hero);
    for other in others {
        shift = shift + push(feet, other) * 0.5;
    }
    shift * (MAX_SHIFT / shift.length().max(MAX_SHIFT))
}

/// The step along the floor that takes a figure clear of one at `other`. It grows from nothing, so no figure jumps.
fn push(feet: WorldPos, other: WorldPos) -> WorldPos {
    let apart = feet - other;
    let nearness = 1.0 - (apart.column() / 2.0 / CLEAR[0]).hypot(apart.row() / CLEAR[1]);
    if nearness <= 0.0 || apart.length() < 0.01 {
        return WorldPos::ZERO;
    }
    WorldPos::towards(apart.angle(), 1.9 * nearness)
}
