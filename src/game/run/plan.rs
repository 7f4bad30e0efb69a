//! Which rooms a floor has. They lie on a lattice, in which each step east or south leads to the next layer.
//! So every path meets one room of each layer, and all end at the boss.

use super::floor::Purpose;
use super::roster;
use crate::engine::Rng;
use crate::game::content::{ChapterSpec, Content, RoomKey};
use crate::game::space::Tile;

/// How far a room may lie from the lattice's diagonal. A layer has three or four rooms.
const BAND: i32 = 3;
/// No floor has more rooms for events, so each chapter can be dealt its own.
const EVENTS_IN_A_CHAPTER: usize = 4;

pub(super) struct Plan<'a> {
    pub room: RoomKey,
    pub purpose: Purpose,
    pub encounter: Option<&'a str>,
    pub is_mirrored: bool,
    pub place: Tile,
}

/// The start comes first, and then each layer in turn.
pub(super) fn plan<'a>(chapter: &ChapterSpec, seed: &str, content: &'a Content) -> Vec<Plan<'a>> {
    let rng = &mut Rng::new(seed, ("floor", chapter.number));
    let mut rooms = shuffled(chapter.rooms.fights.clone(), rng);
    // The very first fight has enough to teach without traps.
    let is_plain = |&room: &RoomKey| {
        let map = &content[room].map;
        map.bounds()
            .tiles()
            .all(|tile| !content.springs_underfoot(map.get(tile), content.story[0]))
    };
    if let Some(plain) = rooms
        .iter()
        .position(is_plain)
        .filter(|_| chapter.number == 1)
    {
        rooms.swap(0, plain);
    }
    let mut rooms = rooms.into_iter().cycle();
    let mut objectives = shuffled(chapter.objectives.clone(), rng)
        .into_iter()
        .cycle();
    let events = shuffled(
        content.events.keys().collect(),
        &mut Rng::new(seed, "events"),
    );
    let mut events = events
        .into_iter()
        .cycle()
        .skip(EVENTS_IN_A_CHAPTER * (chapter.number - 1));

    let place = if rng.below(2) == 0 {
        Tile::new(-1, 0)
    } else {
        Tile::new(0, -1)
    };
    let start = Plan {
        room: chapter.rooms.start,
        purpose: Purpose::Start,
        encounter: None,
        is_mirrored: false,
        place,
    };
    let mut plans = vec![start];
    let layers = layers(chapter, rng);
    let last = Tile::new(layers.len() as i32 / 2, (layers.len() as i32 - 1) / 2);
    for (layer, purposes) in (0..).zip(layers) {
        let places = (0..=layer).map(|x| Tile::new(x, layer - x));
        let places =
            places.filter(|it| it.x <= last.x && it.y <= last.y && (it.x - it.y).abs() <= BAND);
        for (place, purpose) in places.zip(purposes.into_iter().cycle()) {
            let nook = chapter.rooms.nook;
            let (room, encounter) = match purpose {
                Purpose::Fight { number, .. } => {
                    let is_set = usize::from(number) < chapter.opening.len();
                    let objective = if is_set { None } else { objectives.next() };
                    (
                        rooms.next().unwrap_or(nook),
                        objective.map(|it| content.id(it)),
                    )
                }
                Purpose::Boss => (chapter.rooms.arena_of(roster::boss(chapter, seed)), None),
                Purpose::Event => (nook, events.next().map(|it| content.id(it))),
                Purpose::Start
                | Purpose::Shop
                | Purpose::Shrine
                | Purpose::Treasure
                | Purpose::Arena => (nook, None),
            };
            let is_mirrored = matches!(purpose, Purpose::Fight { .. }) && rng.below(2) == 0;
            plans.push(Plan {
                room,
                purpose,
                encounter,
                is_mirrored,
                place,
            });
        }
    }
    plans
}

/// For each layer, what its rooms are for, in turn. Neighbours differ, as they are the two ways of a fork.
fn layers(chapter: &ChapterSpec, rng: &mut Rng) -> Vec<Vec<Purpose>> {
    let mut rewards = chapter.rewards.clone();
    rng.shuffle(&mut rewards[1..]);
    let count = rewards.len();
    let mut layers = Vec::new();
    for (number, reward) in (0..).zip(rewards) {
        layers.push(
            [reward, reward.alternative()]
                .map(|reward| Purpose::Fight { number, reward })
                .to_vec(),
        );
        let fought = usize::from(number) + 1;
        if fought == count.div_ceil(2) {
            layers.push(vec![
                Purpose::Event,
                Purpose::Shrine,
                Purpose::Event,
                Purpose::Treasure,
            ]);
        }
        // The shop comes late, when there is gold to spend.
        if fought == (count - 1).max(1) {
            layers.push(vec![Purpose::Shop, Purpose::Event]);
        }
    }
    for layer in &mut layers[1..] {
        let turn = rng.below(layer.len());
        layer.rotate_left(turn);
    }
    layers.push(vec![Purpose::Boss]);
    layers
}

fn shuffled<T>(mut items: Vec<T>, rng: &mut Rng) -> Vec<T> {
    rng.shuffle(&mut items);
    items
}
