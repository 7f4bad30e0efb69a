//! Which tiles a monster's move covers.

use crate::engine::{Rng, Vec2};
use crate::game::components::Footsteps;
use crate::game::content::{MAX_RADIUS, Move, Placement};
use crate::game::space::{Area, Bulk, Map, Tile, Zone};

/// How far from the target scattered areas fall, in tiles.
const SCATTER: i32 = 4;

/// The zones of a move that starts from the monster. Lines stop at whatever would stop the attack.
pub fn lanes<'a>(
    attack: &'a Move,
    origin: Tile,
    aim: Vec2,
    flies: bool,
    bulk: Bulk,
    map: &'a Map,
) -> impl Iterator<Item = Zone> + 'a {
    let (count, degrees) = if let Placement::Monster { count, degrees } = attack.at {
        (count, degrees)
    } else {
        (1, 0)
    };
    (0..count).map(move |lane| {
        let aim = aim.rotated((lane - count / 2) * degrees);
        let mut area = attack.area;
        if let Area::Line(length, _) = &mut area {
            let runs = attack.charges() && !flies;
            *length = match bulk {
                // A huge monster towers over every ledge.
                Bulk::Huge => map.ray(origin, aim, *length, |tile| {
                    map.get(tile).is_solid() || (runs && map.get(tile).is_gap())
                }),
                Bulk::Swarmer | Bulk::Normal if runs => length_of_run(origin, aim, *length, map),
                Bulk::Swarmer | Bulk::Normal => map.length_of_flight(origin, aim, *length),
            };
        }
        Zone { area, origin, aim }
    })
}

/// A charge gathers speed downhill, and so runs further than `length`.
fn length_of_run(origin: Tile, aim: Vec2, length: i32, map: &Map) -> i32 {
    let run = |length| {
        let mut footing = origin;
        let stops =
            |tile| !map.is_walkable(tile) || !map.step_on(&mut footing, tile).can_be_walked();
        map.ray(origin, aim, length, stops)
    };
    let end = origin.centre() + aim.with_length(run(length) * Vec2::UNIT);
    run(length + map.rise(origin, Tile::containing(end)).head_start())
}

/// Where a monster stands, and where its target did when it chose its move.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Aim {
    pub origin: Tile,
    pub target: Tile,
}

impl Aim {
    /// An aim along `way`. Its target is far enough off for any angle to be told from the next.
    pub fn along(origin: Tile, way: Vec2) -> Self {
        let far_point = origin.centre() + way.with_length(MAX_RADIUS * Vec2::UNIT);
        Self {
            origin,
            target: Tile::containing(far_point),
        }
    }

    /// Each tile from the origin to the target.
    pub fn path(self) -> impl Iterator<Item = Tile> {
        let way = self.target.centre() - self.origin.centre();
        let steps = self.origin.steps_to(self.target).max(1);
        (0..=steps)
            .map(move |step| Tile::containing(self.origin.centre() + way.scaled(step, steps)))
    }

    pub fn vector(self) -> Vec2 {
        let way = self.target.centre() - self.origin.centre();
        if way == Vec2::ZERO {
            Vec2::new(Vec2::UNIT, 0)
        } else {
            way
        }
    }
}

/// A move that is being aimed, with all that decides which tiles it covers.
pub struct Marking<'a> {
    pub attack: &'a Move,
    pub aim: Aim,
    pub flies: bool,
    pub bulk: Bulk,
    /// The quarry's footsteps, if it is a hero.
    pub footsteps: Option<&'a Footsteps>,
    pub map: &'a Map,
}

impl Marking<'_> {
    /// Replaces `tiles` with the floor that the move would strike, in sorted order.
    pub fn fill(&self, tiles: &mut Vec<Tile>, rng: &mut Rng) {
        let Self {
            attack,
            aim,
            flies,
            bulk,
            footsteps,
            map,
        } = *self;
        tiles.clear();
        if !attack.marks_tiles() {
            return;
        }

        let area_on = |origin| {
            Zone {
                area: attack.area,
                origin,
                aim: aim.vector(),
            }
            .tiles()
        };
        match attack.at {
            Placement::Monster { .. } => {
                let lanes = lanes(attack, aim.origin, aim.vector(), flies, bulk, map);
                tiles.extend(lanes.flat_map(Zone::tiles));
            }
            Placement::Link => tiles.extend(aim.path().flat_map(area_on)),
            Placement::Footsteps(span) if let Some(footsteps) = footsteps => {
                tiles.extend(footsteps.between(span).iter().copied().flat_map(area_on));
            }
            Placement::Ally | Placement::Ahead(_) | Placement::Centre | Placement::Footsteps(_) => {
                tiles.extend(area_on(aim.target))
            }
            Placement::Hero { others } => {
                for _ in 0..others {
                    let east = rng.range(-SCATTER..=SCATTER);
                    let south = rng.range(-SCATTER..=SCATTER);
                    tiles.extend(area_on(aim.target.shifted(east, south)));
                }
                tiles.extend(area_on(aim.target));
            }
        }

        if attack.shoots() {
            // A lane is marked over gaps too: a missile can graze the brink, and floor comes back.
            tiles.retain(|&tile| !map.get(tile).is_solid());
        } else {
            tiles.retain(|&tile| map.is_walkable(tile));
        }
        tiles.retain(|&tile| !attack.is_stopped_by_ledge(bulk, aim.origin, tile, map));
        tiles.sort_unstable();
        tiles.dedup();
    }
}
