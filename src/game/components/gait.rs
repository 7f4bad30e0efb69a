//! Which way each kind of monster walks.

use super::party::{Pursuit, Quarry};
use crate::game::content::Gait;
use crate::game::parse::Named;
use crate::game::space::{Bulk, Direction, Fixture, Rise, Space, Tile};

/// An escort keeps this near to its ally.
const ESCORT_RANGE: i32 = 2;

/// Which way a step should lead, from the walker's quarry.
#[derive(Clone, Copy)]
pub enum Way {
    Towards,
    Away,
}

impl Way {
    /// What a step's gain on the quarry is multiplied by to give its worth.
    fn sign(self) -> i32 {
        match self {
            Self::Towards => 1,
            Self::Away => -1,
        }
    }
}

/// A monster that is choosing its next step.
#[derive(Clone, Copy)]
pub struct Walker<'a> {
    pub bulk: Bulk,
    pub tile: Tile,
    pub quarry: Quarry,
    /// Whether the walker leaves a tile between itself and other monsters, so that a fight can be
    /// counted.
    pub keeps_apart: bool,
    /// Whether a ledge or a rift parts the walker from a quarry that it cannot attack. It then looks for the stairs, however near it is.
    pub is_thwarted: bool,
    pub space: &'a Space,
}

impl Walker<'_> {
    /// The step that the gait asks for, if it asks for one and there is room.
    pub fn next_step(&self, gait: Gait, post: Option<Tile>) -> Option<Direction> {
        let close_in = Self {
            keeps_apart: false,
            ..*self
        };
        let wanted = match gait {
            Gait::Still => None,
            Gait::Follow | Gait::File => return close_in.step_straight(Way::Towards, post?),
            Gait::Escort if let Some(ally) = post => {
                if self.tile.is_within(ESCORT_RANGE, ally) {
                    return None;
                }
                return close_in.step_straight(Way::Towards, ally);
            }
            _ if self.is_thwarted && !self.is_over_a_gap() => self.step(Way::Towards),
            Gait::Keep(distance) if self.tile.is_within(distance - 2, self.quarry.tile) => {
                self.step(Way::Away)
            }
            Gait::Keep(distance) if self.has_come_within(distance) => self.step_up(distance),
            Gait::Orbit(distance) if self.is_over_a_gap() || self.sees_quarry() => {
                self.circle(distance)
            }
            Gait::Chase | Gait::Escort | Gait::Keep(_) | Gait::Orbit(_) | Gait::Blink(_) => {
                if self.has_come_within(1 + self.bulk.radius()) {
                    None
                } else {
                    self.step(Way::Towards)
                }
            }
        };
        wanted.or_else(|| self.step_apart(gait))
    }

    /// Whether a walker that is out of range may never get nearer by following the flow field.
    pub fn is_stuck(&self, gait: Gait) -> bool {
        // The flow field is for bodies of one tile, and can lead a huge one where it does not fit.
        let is_wedged = self.bulk == Bulk::Huge && gait != Gait::Still;
        is_wedged || self.is_held_up(gait)
    }

    /// Whether the walker has to get nearer, and a pot or the like stands in each way that it
    /// could. The flow field goes through those, so it would wait there for ever.
    fn is_held_up(&self, gait: Gait) -> bool {
        let crowd = &self.space.crowd;
        if self.quarry.pursuit == Pursuit::Duel || !crowd.has_fixtures() {
            return false;
        }
        let wanted_range = match gait {
            Gait::Still | Gait::Follow | Gait::File => return false,
            Gait::Keep(distance) | Gait::Orbit(distance) => distance + 1,
            Gait::Chase | Gait::Escort | Gait::Blink(_) => 1 + self.bulk.radius(),
        };

        let mut meets_a_fixture = false;
        let mut has_a_way = false;
        self.space
            .flow()
            .each_step_from(self.tile, self.space.map(), |step, gain| {
                meets_a_fixture |= gain > 0 && crowd.fixture_on(self.tile + step).is_some();
                has_a_way |= gain > 0 && crowd.has_room(self.tile + step, self.bulk);
            });
        meets_a_fixture && !has_a_way && !self.has_come_within(wanted_range)
    }

    /// A step to where the walker has fewer neighbours, and is still as near its quarry as may be.
    pub fn step_apart(&self, gait: Gait) -> Option<Direction> {
        let neighbours = self.neighbours_at(self.tile);
        if neighbours == 0 || matches!(gait, Gait::Still | Gait::Follow | Gait::File) {
            return None;
        }

        let map = self.space.map();
        let is_better = |&step: &Direction| {
            let to = self.tile + step;
            map.can_walk(self.tile, step)
                && self.space.crowd.has_room(to, self.bulk)
                && map.get(to).is_safe()
                && !map.rise(self.tile, to).is_a_drop()
                && self.neighbours_at(to) < neighbours
        };
        let cost = |&step: &Direction| {
            let to = self.tile + step;
            (
                self.neighbours_at(to),
                to.distance_squared(self.quarry.tile),
            )
        };
        Direction::ALL
            .iter()
            .copied()
            .filter(is_better)
            .min_by_key(cost)
    }

    /// A stair that takes an archer higher, and keeps its quarry in sight and at `distance`.
    fn step_up(&self, distance: i32) -> Option<Direction> {
        let map = self.space.map();
        let quarry = self.quarry.tile;
        Direction::ALL.iter().copied().find(|&step| {
            let to = self.tile + step;
            map.rise(self.tile, to) > Rise(0)
                && map.can_walk(self.tile, step)
                && self.is_open(step)
                && to.is_within(distance, quarry)
                && !to.is_within(distance - 2, quarry)
                && map.has_line_of_sight(to, quarry)
        })
    }

    pub fn step(&self, way: Way) -> Option<Direction> {
        match self.quarry.pursuit {
            Pursuit::Hunt | Pursuit::Follow => self.step_by_flow(way),
            Pursuit::Duel => self.step_straight(way, self.quarry.tile),
        }
    }

    /// A step sideways will do, as it gets round a blocked way.
    fn step_by_flow(&self, way: Way) -> Option<Direction> {
        /// Gaining on the flow field is worth more than any straight distance.
        const GAIN: i32 = 1 << 24;

        let sign = way.sign();
        let gives_up_height = |step| {
            matches!(way, Way::Away)
                && self
                    .space
                    .map()
                    .rise(self.tile, self.tile + step)
                    .is_a_drop()
        };
        let mut best = None;
        self.space
            .flow()
            .each_step_from(self.tile, self.space.map(), |step, gain| {
                let distance = (self.tile + step).distance_squared(self.quarry.tile);
                let worth = (gain * sign).signum() * GAIN - sign * distance;
                // Room is asked about last, as it is the dearest question.
                if gain * sign >= 0
                    && !gives_up_height(step)
                    && best.is_none_or(|(most, _)| worth >= most)
                    && self.is_open(step)
                {
                    best = Some((worth, step));
                }
            });
        best.map(|(_, step)| step)
    }

    fn step_straight(&self, way: Way, other: Tile) -> Option<Direction> {
        let cost_at = |tile: Tile| way.sign() * tile.distance_squared(other);
        let is_better = |&step: &Direction| {
            cost_at(self.tile + step) < cost_at(self.tile)
                && self.space.map().can_walk(self.tile, step)
                && self.is_open(step)
        };
        let steps = Direction::ALL.iter().copied().filter(is_better);
        steps.min_by_key(|&step| cost_at(self.tile + step))
    }

    fn circle(&self, distance: i32) -> Option<Direction> {
        let middle = self.quarry.tile;
        let inward = middle.centre() - self.tile.centre();
        let can_fly =
            |&step: &Direction| self.space.map().can_fly(self.tile, step) && self.is_open(step);
        let error = |&step: &Direction| {
            let off_course = (self.tile + step).distance_squared(middle).isqrt() - distance;
            (off_course.abs(), -inward.cross(step.vector()))
        };
        Direction::ALL
            .iter()
            .copied()
            .filter(can_fly)
            .min_by_key(error)
    }

    fn sees_quarry(&self) -> bool {
        self.space
            .map()
            .has_line_of_sight(self.tile, self.quarry.tile)
    }

    fn has_come_within(&self, range: i32) -> bool {
        !self.is_thwarted && self.tile.is_within(range, self.quarry.tile) && self.sees_quarry()
    }

    fn is_over_a_gap(&self) -> bool {
        self.space.flow().distance(self.tile).is_none()
    }

    /// How many other bodies are next to `tile`, if the walker minds them. Its quarry is not one,
    /// nor is a pot. A swarmer only wants the tile to itself.
    fn neighbours_at(&self, tile: Tile) -> usize {
        if !self.keeps_apart {
            return 0;
        }

        let crowd = &self.space.crowd;
        let holds_another = |&near: &Tile| {
            near != self.tile
                && near != self.quarry.tile
                && !crowd.has_room(near, Bulk::Normal)
                && crowd.fixture_on(near) != Some(Fixture::Bystander)
        };
        match self.bulk {
            Bulk::Swarmer => crowd
                .count(tile)
                .saturating_sub(usize::from(tile == self.tile)),
            Bulk::Normal | Bulk::Huge => tile.around(1).tiles().filter(holds_another).count(),
        }
    }

    /// A huge monster would stand in its own way here, so the map phase alone judges its steps.
    fn is_open(&self, step: Direction) -> bool {
        let to = self.tile + step;
        self.bulk == Bulk::Huge
            || (self.space.crowd.has_room(to, self.bulk) && self.neighbours_at(to) == 0)
    }
}
