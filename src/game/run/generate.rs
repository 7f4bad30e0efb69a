//! Lays a floor out: a path of drawn rooms that runs down the screen, with nooks beside it.

use std::collections::BTreeMap;

use super::cast;
use super::floor::{Bridge, Floor, Progress, Purpose, Room};
use crate::engine::{Percent, Rng};
use crate::game::content::{Chapter, Content, Mode, RoomKey, Stage};
use crate::game::space::{Direction, Ground, Map, Rect, Tile};
use crate::game::start::Start;

/// Tiles of void between rooms: too far to dash, and a short walk.
const GAP: i32 = 5;

/// A room with its place in the lattice of rooms.
struct Plan<'a> {
    id: &'a str,
    stage: &'a Stage,
    purpose: Purpose,
    place: Tile,
    /// The room that it is reached from, and the way from there.
    entered: Option<(usize, Direction)>,
}

impl Floor {
    pub fn first(start: &Start, content: &Content) -> Self {
        match (&start.stage, start.mode) {
            (Some(stage), _) => Self::arena(stage),
            (None, Mode::Flood) => Self::arena(&content[content.known.flood_room]),
            (None, Mode::Story | Mode::Stage) => Self::generate(content.story[0], &start.seed, content),
        }
    }

    fn arena(stage: &Stage) -> Self {
        let room = Room {
            bounds: stage.map.bounds(),
            centre: stage.start,
            purpose: Purpose::Arena,
            progress: Progress::Seen,
            id: None,
        };
        Self::restored(stage.theme, stage.map.clone(), vec![room], Vec::new())
    }

    pub fn generate(chapter: Chapter, seed: &str, content: &Content) -> Self {
        let arena = content[chapter].rooms.arena_of(cast::boss(&content[chapter], seed));
        let plans = plan(chapter, arena, content, &mut Rng::new(seed, ("floor", content[chapter].number)));
        let (columns, width) =
            axes(plans.iter().map(|plan| (plan.place.x, plan.stage.map.bounds().max.x + 1)));
        let (rows, height) = axes(plans.iter().map(|plan| (plan.place.y, plan.stage.map.bounds().max.y + 1)));
        let mut floor = Self::restored(chapter, Map::new(width, height), Vec::new(), Vec::new());
        for plan in &plans {
            floor.stamp(plan, Tile::new(columns[&plan.place.x], rows[&plan.place.y]));
        }
        for (room, plan) in plans.iter().enumerate() {
            if let Some((from, direction)) = plan.entered {
                floor.join([from, room], direction);
            }
        }
        floor.rooms[0].progress = Progress::Cleared;
        floor
    }

    fn stamp(&mut self, plan: &Plan<'_>, middle: Tile) {
        let drawn = plan.stage.map.bounds();
        let placed = |tile: Tile| tile.shifted(middle.x - drawn.middle().x, middle.y - drawn.middle().y);
        for tile in drawn.tiles() {
            self.map.set(placed(tile), plan.stage.map.get(tile));
        }
        self.pots.extend(plan.stage.pots.iter().copied().map(placed));
        let bounds = Rect { min: placed(drawn.min), max: placed(drawn.max) };
        self.rooms.push(Room {
            bounds,
            centre: placed(plan.stage.start),
            purpose: plan.purpose,
            progress: Progress::Unseen,
            id: Some(plan.id.to_owned()),
        });
    }

    /// Three lanes, each cut from the gap into both rooms until it meets floor.
    fn join(&mut self, rooms: [usize; 2], direction: Direction) {
        let from = self.rooms[rooms[0]].bounds;
        let walk =
            |start: Tile, direction| std::iter::successors(Some(start), move |&tile| Some(tile + direction));
        let outside = walk(from.middle(), direction).find(|&tile| !from.contains(tile)).unwrap_or(from.max);
        let map = &self.map;
        let is_cut = |&tile: &Tile| map.bounds().contains(tile) && map.get(tile).gives_way_to_bridge();
        let back = |lane| walk(lane, direction.turned(4)).take_while(is_cut);
        let lanes = [outside + direction.turned(-2), outside, outside + direction.turned(2)];
        let spans = lanes
            .into_iter()
            .flat_map(|lane| back(lane).chain(walk(lane + direction, direction).take_while(is_cut)));
        let bridge = Bridge { rooms, tiles: spans.collect(), foot: back(outside).last().unwrap_or(outside) };
        bridge.tiles.iter().for_each(|&tile| self.map.set(tile, Ground::Bridge));
        self.bridges.push(bridge);
    }
}

fn plan<'a>(chapter: Chapter, arena: RoomKey, content: &'a Content, rng: &mut Rng) -> Vec<Plan<'a>> {
    let spec = &content[chapter];
    let (mut rooms, mut rewards) = (spec.rooms.fights.clone(), spec.rewards.clone());
    rng.shuffle(&mut rooms);
    // The very first fight has enough to teach without traps.
    let has_spikes = |map: &Map| map.bounds().tiles().any(|tile| map.get(tile) == Ground::Spikes);
    if let Some(plain) =
        rooms.iter().position(|&room| !has_spikes(&content[room].map)).filter(|_| spec.number == 1)
    {
        rooms.swap(0, plain);
    }
    rng.shuffle(&mut rewards[1..]);
    let fights = (0..).zip(rewards).map(|(number, reward)| Purpose::Fight { number, reward });

    let plan = |room: RoomKey, purpose| Plan {
        id: content.id(room),
        stage: &content[room],
        purpose,
        place: Tile::default(),
        entered: None,
    };
    let mut plans = vec![plan(spec.rooms.start, Purpose::Start)];
    let add = |plans: &mut Vec<Plan<'a>>, room, purpose, from: usize, direction| {
        plans.push(Plan {
            place: plans[from].place + direction,
            entered: Some((from, direction)),
            ..plan(room, purpose)
        });
    };
    for (from, (room, purpose)) in
        rooms.into_iter().cycle().zip(fights).chain([(arena, Purpose::Boss)]).enumerate()
    {
        let direction = if rng.chance(Percent(50)) { Direction::East } else { Direction::South };
        add(&mut plans, room, purpose, from, direction);
    }
    // The shop comes late, when there is gold to spend.
    let last_fight = plans.len() - 2;
    let early = if rng.chance(Percent(50)) { Purpose::Shrine } else { Purpose::Treasure };
    for (purpose, from) in [(early, 2 + rng.below(2)), (Purpose::Shop, last_fight - rng.below(2))] {
        let from = from.clamp(1, last_fight);
        let is_free = |&side: &Direction| plans.iter().all(|plan| plan.place != plans[from].place + side);
        let sides: Vec<_> = Direction::CARDINAL.into_iter().filter(is_free).collect();
        if let Some(side) = rng.pick(&sides) {
            add(&mut plans, spec.rooms.nook, purpose, from, side);
        }
    }
    plans
}

/// Along one axis: the middle tile of each line of the lattice, and the whole length.
fn axes(rooms: impl Iterator<Item = (i32, i32)>) -> (BTreeMap<i32, i32>, i32) {
    let mut sizes = BTreeMap::new();
    for (line, size) in rooms {
        sizes.entry(line).and_modify(|largest: &mut i32| *largest = size.max(*largest)).or_insert(size);
    }
    let mut edge = 0;
    for size in sizes.values_mut() {
        (*size, edge) = (edge + *size / 2, edge + *size + GAP);
    }
    (sizes, edge - GAP + 1)
}
