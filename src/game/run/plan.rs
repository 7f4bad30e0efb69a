//! Which rooms a floor has. They lie on a lattice, in which each step east or south leads to the
//! next layer. So every path meets one room of each layer, and all end at the boss.

use super::floor::Purpose;
use super::roster;
use crate::engine::Rng;
use crate::game::content::{ChapterSpec, Content, Objective, RoomKey};
use crate::game::space::Tile;

/// How far a room may lie from the lattice's diagonal. A layer has three or four rooms.
const BAND: i32 = 3;
/// The most event rooms that a floor has. Each chapter is dealt this many events of its own.
const EVENTS_IN_A_CHAPTER: usize = 4;

/// One room of a floor, before it is laid out.
pub(super) struct Plan<'a> {
    pub room: RoomKey,
    pub purpose: Purpose,
    pub encounter: Option<&'a str>,
    pub is_mirrored: bool,
    /// The room's place on the lattice.
    pub place: Tile,
}

/// Plans a chapter's rooms. The start comes first, and then each layer in turn.
pub(super) fn plan<'a>(chapter: &ChapterSpec, seed: &str, content: &'a Content) -> Vec<Plan<'a>> {
    let rng = &mut Rng::new(seed, ("floor", chapter.number));
    let mut rooms = fight_rooms(chapter, content, rng).into_iter().cycle();
    let objectives = shuffled(chapter.objectives.clone(), rng);
    let all_events = shuffled(
        content.events.keys().collect(),
        &mut Rng::new(seed, "events"),
    );
    let dealt_before = EVENTS_IN_A_CHAPTER * (chapter.number - 1);
    let mut events = all_events.into_iter().cycle().skip(dealt_before);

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
    let layer_count = layers.len() as i32;
    for (layer, purposes) in (0..).zip(layers) {
        let places = places_in(layer, layer_count);
        for (turn, (place, purpose)) in places.zip(purposes.into_iter().cycle()).enumerate() {
            let nook = chapter.rooms.nook;
            let (room, encounter) = match purpose {
                Purpose::Fight { number, .. } => {
                    let objective = dealt_to(number.into(), turn, &objectives, chapter);
                    let room = rooms.next().unwrap_or(nook);
                    (room, objective.map(|objective| content.id(objective)))
                }
                Purpose::Boss => (chapter.rooms.arena_of(roster::boss(chapter, seed)), None),
                Purpose::Event => {
                    let event = events.next();
                    let own_room = event.and_then(|event| content.room_of(event));
                    (
                        own_room.unwrap_or(nook),
                        event.map(|event| content.id(event)),
                    )
                }
                Purpose::Start
                | Purpose::Shop
                | Purpose::Shrine
                | Purpose::Treasure
                | Purpose::Arena
                | Purpose::Porch
                | Purpose::Secret => (nook, None),
            };
            let is_mirrored = if let Purpose::Fight { .. } = purpose {
                rng.below(2) == 0
            } else {
                false
            };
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

/// The objective of a room of the fight with this `number`. The objectives are dealt round the fights, and
/// a fight's rooms take `turn`s at its share, so no way through a chapter meets one twice.
fn dealt_to(
    number: usize,
    turn: usize,
    objectives: &[Objective],
    chapter: &ChapterSpec,
) -> Option<Objective> {
    let place = number.checked_sub(chapter.plain_fights)?;
    let fights = chapter.rewards.len() - chapter.plain_fights;
    let share = objectives
        .iter()
        .skip(place.checked_rem(objectives.len())?)
        .step_by(fights);
    share.cycle().nth(turn).copied()
}

/// The chapter's fight rooms, in the order in which they are used.
fn fight_rooms(chapter: &ChapterSpec, content: &Content, rng: &mut Rng) -> Vec<RoomKey> {
    let mut rooms = shuffled(chapter.rooms.fights.clone(), rng);

    // The very first fight has enough to teach without traps.
    let has_no_traps = |&room: &RoomKey| {
        let map = &content[room].map;
        map.bounds()
            .tiles()
            .all(|tile| !content.springs_underfoot(map.get(tile), content.story[0]))
    };
    if chapter.number == 1
        && let Some(plain) = rooms.iter().position(has_no_traps)
    {
        rooms.swap(0, plain);
    }
    rooms
}

/// The places of one layer's rooms: those in the band from which the boss can still be reached.
fn places_in(layer: i32, layer_count: i32) -> impl Iterator<Item = Tile> {
    let boss = Tile::new(layer_count / 2, (layer_count - 1) / 2);
    let places = (0..=layer).map(move |x| Tile::new(x, layer - x));
    places.filter(move |place| {
        place.x <= boss.x && place.y <= boss.y && (place.x - place.y).abs() <= BAND
    })
}

/// For each layer, what its rooms are for, in turn. Neighbours differ, as they are the two ways of
/// a fork.
fn layers(chapter: &ChapterSpec, rng: &mut Rng) -> Vec<Vec<Purpose>> {
    let mut rewards = chapter.rewards.clone();
    rng.shuffle(&mut rewards[1..]);
    let count = rewards.len();
    let mut layers = Vec::new();
    for (number, reward) in (0..).zip(rewards) {
        let fight_for = |reward| Purpose::Fight { number, reward };
        layers.push(vec![fight_for(reward), fight_for(reward.alternative())]);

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
