//! Which way each kind of monster walks.

use crate::game::content::Gait;
use crate::game::parse::Named;
use crate::game::space::{Bulk, Direction, Fixture, Space, Tile};

pub struct Walker<'a> {
    pub bulk: Bulk,
    pub tile: Tile,
    pub hero: Tile,
    /// It leaves a tile between itself and other monsters, so that a fight can be counted.
    pub keeps_apart: bool,
    pub space: &'a Space,
}

impl Walker<'_> {
    /// If it wants one, and there is room for it.
    pub fn next_step(&self, gait: Gait, post: Option<Tile>) -> Option<Direction> {
        let Self {
            bulk,
            tile,
            hero,
            space,
            ..
        } = *self;
        let sees_hero = || space.map().has_line_of_sight(tile, hero);
        let wanted = match gait {
            Gait::Still => None,
            Gait::Follow | Gait::File => {
                return Self {
                    keeps_apart: false,
                    ..*self
                }
                .approach(post?);
            }
            Gait::Escort if let Some(ally) = post => {
                return Self {
                    keeps_apart: false,
                    ..*self
                }
                .approach(ally)
                .filter(|_| !tile.is_within(2, ally));
            }
            Gait::Keep(distance) if tile.is_within(distance - 2, hero) => self.follow_flow(-1),
            Gait::Keep(distance) if tile.is_within(distance, hero) && sees_hero() => None,
            Gait::Orbit(distance) if space.flow().distance(tile).is_none() || sees_hero() => {
                self.circle(distance)
            }
            Gait::Chase | Gait::Escort | Gait::Keep(_) | Gait::Orbit(_) | Gait::Blink(_) => {
                let has_arrived = tile.is_within(1 + bulk.radius(), hero) && sees_hero();
                if has_arrived {
                    None
                } else {
                    self.follow_flow(1)
                }
            }
        };
        wanted.or_else(|| self.step_apart(gait))
    }

    /// Whether it has to get nearer, and a pot or the like stands in each way that it could. The flow field goes
    /// through those, so it would wait there for ever.
    pub fn is_held_up(&self, gait: Gait) -> bool {
        let Self {
            bulk,
            tile,
            hero,
            space,
            ..
        } = *self;
        let wanted = match gait {
            _ if !space.crowd.has_fixtures() => return false,
            Gait::Still | Gait::Follow | Gait::File => return false,
            Gait::Keep(distance) | Gait::Orbit(distance) => distance + 1,
            Gait::Chase | Gait::Escort | Gait::Blink(_) => 1 + bulk.radius(),
        };
        let mut meets_a_fixture = false;
        let mut has_a_way = false;
        space.flow().each_step_from(tile, |step, gain| {
            meets_a_fixture |= gain > 0 && space.crowd.fixture_on(tile + step).is_some();
            has_a_way |= gain > 0 && space.crowd.has_room(tile + step, bulk);
        });
        meets_a_fixture
            && !has_a_way
            && !(tile.is_within(wanted, hero) && space.map().has_line_of_sight(tile, hero))
    }

    /// To where it has fewer neighbours, and is still as near to the hero as may be.
    pub fn step_apart(&self, gait: Gait) -> Option<Direction> {
        let here = Some(self.neighbours_at(self.tile)).filter(|&count| {
            count > 0 && !matches!(gait, Gait::Still | Gait::Follow | Gait::File)
        })?;
        let is_better = |&step: &Direction| {
            let to = self.tile + step;
            let is_free = self.space.map().can_walk(self.tile, step)
                && self.space.crowd.has_room(to, self.bulk);
            is_free && self.space.map().get(to).is_safe() && self.neighbours_at(to) < here
        };
        let cost = |&step: &Direction| {
            (
                self.neighbours_at(self.tile + step),
                (self.tile + step).distance_squared(self.hero),
            )
        };
        Direction::ALL
            .iter()
            .copied()
            .filter(is_better)
            .min_by_key(cost)
    }

    /// The other bodies next to a tile, if it minds them. The hero's is not one, nor a pot's. A swarmer only wants the tile to itself.
    fn neighbours_at(&self, tile: Tile) -> usize {
        let is_another = |&near: &Tile| {
            near != self.tile
                && near != self.hero
                && !self.space.crowd.has_room(near, Bulk::Normal)
                && self.space.crowd.fixture_on(near) != Some(Fixture::Bystander)
        };
        match self.bulk {
            _ if !self.keeps_apart => 0,
            Bulk::Swarmer => self
                .space
                .crowd
                .count(tile)
                .saturating_sub(usize::from(tile == self.tile)),
            Bulk::Normal | Bulk::Huge => tile.around(1).tiles().filter(is_another).count(),
        }
    }

    /// Towards the hero for a `sign` of 1, and away for −1. A step sideways gets round a blocked way.
    pub fn follow_flow(&self, sign: i32) -> Option<Direction> {
        let flow = self.space.flow();
        let mut best = None;
        flow.each_step_from(self.tile, |step, gain| {
            let worth = (gain * sign).signum() * (1 << 24)
                - sign * (self.tile + step).distance_squared(self.hero);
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
        Direction::ALL
            .iter()
            .copied()
            .filter(is_better)
            .min_by_key(distance)
    }

    fn circle(&self, distance: i32) -> Option<Direction> {
        let inward = self.hero.centre() - self.tile.centre();
        let flyable =
            |&step: &Direction| self.space.map().can_fly(self.tile, step) && self.is_open(step);
        let error = |step: &Direction| {
            let off_course =
                ((self.tile + *step).distance_squared(self.hero).isqrt() - distance).abs();
            (off_course, -inward.cross(step.vector()))
        };
        Direction::ALL
            .iter()
            .copied()
            .filter(flyable)
            .min_by_key(error)
    }

    /// A huge monster would stand in its own way here, so the map phase alone judges its steps.
    fn is_open(&self, step: Direction) -> bool {
        self.bulk == Bulk::Huge
            || (self.space.crowd.has_room(self.tile + step, self.bulk)
                && self.neighbours_at(self.tile + step) == 0)
    }
}
