//! Turns the way that a hero wants to walk into one that the walls allow.

use super::mover::Mover;
use crate::engine::Vec2;
use crate::game::space::{Direction, LEEWAY, Space};

/// A hero slides along a wall if at least this many degrees off walking straight at it.
const GLANCING_DEGREES: i32 = 15;

/// The way to walk for `wanted`. Against a wall it is along the wall, so no speed is lost, and
/// against a pillar it is round the pillar. A hero who is in no danger stops at furniture that any hit breaks, to strike it.
pub fn steer(space: &Space, mover: &Mover, wanted: Vec2) -> Vec2 {
    let map = space.map();
    let from = mover.tile();
    let is_pressed_against = |side: &Direction| {
        let reached = mover.offset().dot(side.vector()) / i64::from(Vec2::UNIT);
        wanted.dot(side.vector()) > 0 && reached >= LEEWAY.into() && !map.can_walk(from, *side)
    };
    let mut walls = Direction::CARDINAL.into_iter().filter(is_pressed_against);
    let (Some(wall), None) = (walls.next(), walls.next()) else {
        return wanted;
    };

    let mut slides = [wall.turned(-2), wall.turned(2)];
    slides.sort_by_key(|slide| -wanted.dot(slide.vector()));
    if !wall.vector().within_angle(wanted, GLANCING_DEGREES) {
        return slides[0].vector();
    }
    if map.get(from + wall).properties.is_frail && !space.danger.threatens(from) {
        return wanted;
    }
    let leads_round =
        |&side: &Direction| map.can_walk(from, side) && map.can_walk(from + side, wall);
    slides
        .into_iter()
        .find(leads_round)
        .map_or(wanted, Direction::vector)
}
