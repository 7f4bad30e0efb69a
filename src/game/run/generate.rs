//! Lays a floor's rooms out on one map, and joins them.

use std::collections::BTreeMap;

use super::floor::{Bridge, Floor, Progress, Purpose, Room};
use super::plan::{Plan, plan};
use crate::game::content::{Chapter, Content, Stage};
use crate::game::space::{Direction, Map, Rect, Tile};

/// Tiles of void between rooms: too far to dash, and a short walk.
const GAP: i32 = 5;

impl Plan<'_> {
    /// The room's width and height on the floor, in tiles.
    fn size(&self, content: &Content) -> [i32; 2] {
        let Tile { x, y } = content[self.room].map.bounds().max;
        if self.is_mirrored {
            [y + 1, x + 1]
        } else {
            [x + 1, y + 1]
        }
    }
}

impl Floor {
    pub(super) fn arena(stage: &Stage) -> Self {
        let room = Room {
            bounds: stage.map.bounds(),
            centre: stage.start,
            purpose: Purpose::Arena,
            progress: Progress::Seen,
            id: None,
            encounter: None,
            is_mirrored: false,
        };
        Self::new(stage.theme, stage.map.clone(), vec![room], Vec::new())
    }

    pub fn generate(chapter: Chapter, seed: &str, content: &Content) -> Self {
        let plans = plan(&content[chapter], seed, content);
        let columns = Axis::of(
            plans
                .iter()
                .map(|plan| (plan.place.x, plan.size(content)[0])),
        );
        let rows = Axis::of(
            plans
                .iter()
                .map(|plan| (plan.place.y, plan.size(content)[1])),
        );

        let map = Map::new(columns.length, rows.length);
        let mut floor = Self::new(chapter, map, Vec::new(), Vec::new());
        for plan in &plans {
            let middle = Tile::new(columns.middles[&plan.place.x], rows.middles[&plan.place.y]);
            floor.stamp(plan, middle, content);
        }

        for (from, plan) in plans.iter().enumerate() {
            for direction in [Direction::East, Direction::South] {
                let beyond = plan.place + direction;
                if let Some(to) = plans.iter().position(|next| next.place == beyond) {
                    floor.join([from, to], direction, content);
                }
            }
        }
        floor.name_rivals();
        floor.rooms[0].progress = Progress::Cleared;
        floor
    }

    /// Copies a room's drawing onto the map, around `middle`.
    fn stamp(&mut self, plan: &Plan<'_>, middle: Tile, content: &Content) {
        let drawn = &content[plan.room];
        let [width, height] = plan.size(content);
        let min = middle.shifted(-width / 2, -height / 2);
        let room = Room {
            bounds: Rect {
                min,
                max: min.shifted(width - 1, height - 1),
            },
            centre: middle,
            purpose: plan.purpose,
            progress: Progress::Unseen,
            id: Some(content.id(plan.room).to_owned()),
            encounter: plan.encounter.map(str::to_owned),
            is_mirrored: plan.is_mirrored,
        };

        for tile in drawn.map.bounds().tiles() {
            self.map.set(room.place(tile), drawn.map.get(tile));
        }
        self.pots
            .extend(drawn.pots.iter().map(|&pot| room.place(pot)));
        self.rooms.push(Room {
            centre: room.place(drawn.start),
            ..room
        });
    }

    /// Joins two rooms by a bridge of three lanes. Each lane is cut from the gap into both rooms
    /// until it meets floor.
    fn join(&mut self, rooms: [usize; 2], direction: Direction, content: &Content) {
        let from = self.rooms[rooms[0]].bounds;
        let walk = |start: Tile, direction| {
            std::iter::successors(Some(start), move |&tile| Some(tile + direction))
        };
        let outside = walk(from.middle(), direction)
            .find(|&tile| !from.contains(tile))
            .unwrap_or(from.max);
        let map = &self.map;
        let is_cut =
            |&tile: &Tile| map.bounds().contains(tile) && map.get(tile).gives_way_to_bridge();
        let back = |lane| walk(lane, direction.turned(4)).take_while(is_cut);

        let lanes = [
            outside + direction.turned(-2),
            outside,
            outside + direction.turned(2),
        ];
        let mut tiles = Vec::new();
        for lane in lanes {
            tiles.extend(back(lane));
            tiles.extend(walk(lane + direction, direction).take_while(is_cut));
        }

        let bridge = Bridge {
            rooms,
            tiles,
            foot: back(outside).last().unwrap_or(outside),
            rivals: Vec::new(),
        };
        for &tile in &bridge.tiles {
            self.map.set(tile, content.known.bridge);
        }
        self.bridges.push(bridge);
    }

    /// Makes a fork of the bridges that leave each room, so that taking one gives up the others.
    fn name_rivals(&mut self) {
        let all_ends: Vec<[usize; 2]> = self.bridges.iter().map(|bridge| bridge.rooms).collect();
        for bridge in &mut self.bridges {
            let [near, far] = bridge.rooms;
            for &[other_near, other_far] in &all_ends {
                if other_near == near && other_far != far {
                    bridge.rivals.push(other_far);
                }
            }
        }
    }
}

/// Where the lines of the lattice lie along one axis of the map.
struct Axis {
    /// The middle tile of each line.
    middles: BTreeMap<i32, i32>,
    /// The length of the whole map, in tiles.
    length: i32,
}

impl Axis {
    /// Makes each line as wide as its largest room. `rooms` gives each room's line and size.
    fn of(rooms: impl Iterator<Item = (i32, i32)>) -> Self {
        let mut sizes: BTreeMap<i32, i32> = BTreeMap::new();
        for (line, size) in rooms {
            let largest = sizes.entry(line).or_insert(size);
            *largest = size.max(*largest);
        }

        let mut middles = BTreeMap::new();
        let mut edge = 0;
        for (line, size) in sizes {
            middles.insert(line, edge + size / 2);
            edge += size + GAP;
        }
        Self {
            middles,
            length: edge - GAP + 1,
        }
    }
}
