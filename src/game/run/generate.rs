//! Lays a floor's rooms out on one map, and joins them.

use std::collections::BTreeMap;

use super::floor::{Bridge, Floor, Progress, Purpose, Room};
use super::plan::{Plan, plan};
use super::secrets::{Secret, plan_secrets};
use crate::game::content::{CHAMBER_DEPTH, Chapter, Content, Stage};
use crate::game::space::{Direction, Map, Rect, Tile};

/// Tiles of void between rooms: too far to dash, and a short walk.
const GAP: i32 = 5;
/// How far the middle of each room lies below that of the one before. It is the most that a flight
/// of stairs across the gap can lead down.
const DESCENT: i32 = GAP + 1;
/// The height of the last room's middle, which leaves room for all of its floor below that.
const LAST_ROOM_HEIGHT: i32 = 9;

const BRIDGE_LANES: &[i32] = &[-1, 0, 1];
const PLANK_LANES: &[i32] = &[0];
/// A hidden room's porch lies this far below the middle of the room that it leads from.
const PLANK_DESCENT: i32 = 3;

impl Plan<'_> {
    /// How many rooms come before this one, after the start.
    pub(super) fn layer(&self) -> i32 {
        self.place.x + self.place.y
    }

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
            is_answered: false,
        };
        Self::new(stage.theme, stage.map.clone(), vec![room], Vec::new())
    }

    pub fn generate(chapter: Chapter, seed: &str, content: &Content) -> Self {
        let plans = plan(&content[chapter], seed, content);
        let secrets = plan_secrets(&plans, &content[chapter], seed, content);
        let all = || {
            plans
                .iter()
                .chain(secrets.iter().map(|secret| &secret.plan))
        };
        let columns = Axis::of(all().map(|plan| (plan.place.x, plan.size(content)[0])));
        let rows = Axis::of(all().map(|plan| (plan.place.y, plan.size(content)[1])));
        let middle_of = |plan: &Plan<'_>| {
            Tile::new(columns.middles[&plan.place.x], rows.middles[&plan.place.y])
        };
        let map = Map::new(columns.length, rows.length);
        let mut floor = Self::new(chapter, map, Vec::new(), Vec::new());
        let last_layer = plans.last().map_or(0, Plan::layer);
        for plan in &plans {
            let height = LAST_ROOM_HEIGHT + DESCENT * (last_layer - plan.layer());
            floor.stamp(plan, middle_of(plan), height, content);
        }
        for (from, plan) in plans.iter().enumerate() {
            for direction in [Direction::East, Direction::South] {
                let beyond = plan.place + direction;
                if let Some(to) = plans.iter().position(|next| next.place == beyond) {
                    floor.join([from, to], direction, BRIDGE_LANES, content);
                }
            }
        }
        floor.name_rivals();
        for secret in &secrets {
            floor.hide(secret, middle_of(&secret.plan), content);
        }
        floor.map.level_the_void();
        floor.rooms[0].progress = Progress::Cleared;
        floor
    }

    /// Copies a room's drawing onto the map, around `middle`, and with its `@` at `centre_height`.
    fn stamp(&mut self, plan: &Plan<'_>, middle: Tile, centre_height: i32, content: &Content) {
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
            is_answered: false,
        };

        for tile in drawn.map.bounds().tiles() {
            let rise = drawn.map.rise(drawn.start, tile);
            self.map.set(room.place(tile), drawn.map.get(tile));
            self.map
                .set_height(room.place(tile), (centre_height + rise.0) as u8);
        }
        self.pots
            .extend(drawn.pots.iter().map(|&pot| room.place(pot)));
        self.rooms.push(Room {
            centre: room.place(drawn.start),
            ..room
        });
    }

    /// Lays out a hidden room as two: its porch, at the end of a plank, and then its chamber.
    fn hide(&mut self, secret: &Secret<'_>, middle: Tile, content: &Content) {
        let drawn = &content[secret.plan.room];
        let landing = Tile::new(0, drawn.map.bounds().middle().y);
        let host_height = i32::from(self.map.height(self.rooms[secret.host].centre));
        let height = host_height - PLANK_DESCENT + drawn.map.rise(landing, drawn.start).0;
        let porch = self.rooms.len();
        self.stamp(&secret.plan, middle, height, content);

        let whole = self.rooms[porch].clone();
        let threshold = drawn.start.x - CHAMBER_DEPTH;
        self.rooms[porch].bounds.max =
            whole.place(Tile::new(threshold - 1, drawn.map.bounds().max.y));
        self.rooms[porch].centre = whole.place(landing);
        self.rooms[porch].encounter = None;
        let bounds = Rect {
            min: whole.place(Tile::new(threshold, 0)),
            ..whole.bounds
        };
        // The porch keeps the drawing, as the drawing's corner is its own.
        self.rooms.push(Room {
            bounds,
            purpose: Purpose::Secret,
            id: None,
            ..whole
        });
        self.join([secret.host, porch], secret.side, PLANK_LANES, content);
    }

    /// Joins two rooms by a bridge. `lanes` are how far each of its lanes lies to one side. Each lane is cut from the gap into both rooms
    /// until it meets floor.
    fn join(&mut self, rooms: [usize; 2], direction: Direction, lanes: &[i32], content: &Content) {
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

        let (east, south) = direction.turned(2).offset();
        let mut tiles = Vec::new();
        for aside in lanes {
            let lane = outside.shifted(aside * east, aside * south);
            tiles.extend(back(lane));
            tiles.extend(walk(lane + direction, direction).take_while(is_cut));
        }

        let bridge = Bridge {
            rooms,
            tiles,
            foot: back(outside).last().unwrap_or(outside),
            rivals: Vec::new(),
        };
        let landing = |way| {
            walk(outside, way)
                .find(|tile| !is_cut(tile))
                .unwrap_or(outside)
        };
        let [top, bottom] = [direction.turned(4), direction].map(|way| map.height(landing(way)));
        let to = self.rooms[rooms[1]].bounds;
        let stairs = Stairs {
            first: outside,
            direction,
            length: walk(outside, direction)
                .take_while(|&tile| !to.contains(tile))
                .count() as i32,
            top,
            bottom,
        };
        for &tile in &bridge.tiles {
            self.map.set(tile, content.known.bridge);
            self.map.set_height(tile, stairs.height_at(tile));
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

/// The part of a bridge that is between its two rooms, and leads down from one to the other.
struct Stairs {
    first: Tile,
    direction: Direction,
    length: i32,
    top: u8,
    bottom: u8,
}

impl Stairs {
    /// The steps are spread evenly. Within a room, a bridge is level with its landing.
    fn height_at(&self, tile: Tile) -> u8 {
        let (east, south) = self.direction.offset();
        let along = east * (tile.x - self.first.x) + south * (tile.y - self.first.y);
        let strides = self.length + 1;
        let fall = i32::from(self.top) - i32::from(self.bottom);
        (i32::from(self.top) - fall * (along + 1).clamp(0, strides) / strides) as u8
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
