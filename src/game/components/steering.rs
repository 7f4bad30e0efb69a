//! Turns the direction that is wanted into one that the walls allow.

use crate::game::space::{Direction, Map, Tile};

/// The step to take towards `wanted`, sliding along walls and round corners. `last` is the
/// direction of the step before.
pub fn steer(
    map: &Map,
    from: Tile,
    wanted: Direction,
    last: Option<Direction>,
) -> Option<Direction> {
    if map.can_walk(from, wanted) {
        return Some(wanted);
    }
    if wanted.is_diagonal() {
        // With both slides open, the hero has come to an opening. The slide that turns into it
        // comes first, as that is what leads onto a bridge.
        let mut slides = [wanted.turned(-1), wanted.turned(1)];
        slides.sort_by_key(|&slide| Some(slide) == last);
        return slides.into_iter().find(|&slide| map.can_walk(from, slide));
    }

    let leads_round =
        |&side: &Direction| map.can_walk(from, side) && map.can_walk(from + side, wanted);
    [wanted.turned(-2), wanted.turned(2)]
        .into_iter()
        .find(leads_round)
}
