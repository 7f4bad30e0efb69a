//! Which way each kind of monster walks.

use crate::game::content::Gait;
use crate::game::parse::Named;
use crate::game::space::{Bulk, Direction, Space, Tile};

/// The next step of a monster on `tile`, if it wants one and there is room for it.
pub fn next_step(
    gait: Gait,
    bulk: Bulk,
    tile: Tile,
    hero: Tile,
    post: Option<Tile>,
    space: &Space,
) -> Option<Direction> {
    let walker = Walker { bulk, tile, hero, space };
    let sees_hero = || space.map().has_line_of_sight(tile, hero);
    match gait {
        Gait::Still => None,
        Gait::Follow => walker.approach(post?),
        Gait::Keep(distance) if tile.is_within(distance - 2, hero) => walker.follow_flow(-1),
        Gait::Keep(distance) if tile.is_within(distance, hero) && sees_hero() => None,
        Gait::Orbit(distance) if space.flow().distance(tile).is_none() || sees_hero() => {
            walker.circle(distance)
        }
        Gait::Chase | Gait::Keep(_) | Gait::Orbit(_) | Gait::Blink(_) => {
            let has_arrived = tile.is_within(1 + bulk.radius(), hero) && sees_hero();
            if has_arrived { None } else { walker.follow_flow(1) }
        }
    }
}

struct Walker<'a> {
    bulk: Bulk,
    tile: Tile,
    hero: Tile,
    space: &'a Space,
}

impl Walker<'_> {
    /// Towards the hero for a `sign` of 1, and away for −1. A step sideways gets round a blocked way.
    fn follow_flow(&self, sign: i32) -> Option<Direction> {
        let (flow, mut best) = (self.space.flow(), None);
        flow.each_step_from(self.tile, |step, gain| {
            let worth =
                (gain * sign).signum() * (1 << 24) - sign * (self.tile + step).distance_squared(self.hero);
            // Room is asked about last, as it is the dearest question.
            if gain * sign >= 0 && best.is_none_or(|(max, _)| worth >= max) && self.is_open(step) {
                best = Some((worth, step));
            }
        });
        best.map(|(_, step)| step)
    }

    fn approach(&self, post: Tile) -> Option<Direction> {
        let distance = |&step: &Direction| (self.tile + step).distance_squared(post);
        let is_better = |step: &Direction| {
            distance(step) < self.tile.distance_squared(post)
                && self.space.map().can_walk(self.tile, *step)
                && self.is_open(*step)
        };
        Direction::ALL.iter().copied().filter(is_better).min_by_key(distance)
    }

    fn circle(&self, distance: i32) -> Option<Direction> {
        let inward = self.hero.centre() - self.tile.centre();
        let flyable = |&step: &Direction| self.space.map().can_fly(self.tile, step) && self.is_open(step);
        let error = |step: &Direction| {
            let off_course = ((self.tile + *step).distance_squared(self.hero).isqrt() - distance).abs();
            (off_course, -inward.cross(step.vector()))
        };
        Direction::ALL.iter().copied().filter(flyable).min_by_key(error)
    }

    /// A huge monster would stand in its own way here, so the map phase alone judges its steps.
    fn is_open(&self, step: Direction) -> bool {
        self.bulk == Bulk::Huge || self.space.crowd.has_room(self.tile + step, self.bulk)
    }
}
