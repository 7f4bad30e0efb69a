//! Who stands in each room, waiting to be talked to. This follows from the rooms, so no save holds it.

use super::floor::{Floor, Progress, Purpose, Room};
use crate::game::content::{Chapter, Content, Loot, Stage, Unlock};
use crate::game::home::{Past, Stroll};
use crate::game::objects::{Commands, Pickup, Spawn};
use crate::game::space::Tile;

/// Where the keeper stands, in tiles from the centre of the shop.
const COUNTER: [i32; 2] = [-2, -2];
/// Where the way home stands, in tiles from the centre of the last arena of the story.
const BESIDE_THE_STAIRS: [i32; 2] = [-3, 3];

pub fn seat_everyone(floor: &Floor, content: &Content, commands: &mut Commands) {
    for room in &floor.rooms {
        seat_the_host_of(room, floor, content, commands);
        for &(person, tile) in room
            .drawing(content)
            .map_or(&[][..], |drawing| &drawing.people)
        {
            seat(Loot::Person(person), room.place(tile), commands);
        }
    }
}

pub fn seat_the_host_of(room: &Room, floor: &Floor, content: &Content, commands: &mut Commands) {
    if let Some((loot, wanted)) = host_of(room, floor.chapter, content) {
        seat(loot, floor.map.safe_tile_near(wanted, |_| true), commands);
    }
}

/// Seats whoever lives in the Bindery by now, and fills its rack. After each run they are found somewhere else.
pub fn seat_the_household(past: Past<'_>, commands: &mut Commands) {
    let content = past.content;
    for person in past.residents() {
        let stroll = Stroll::along(&content[person].stands, past.chronicle.runs as usize);
        let seated = Pickup::free(Loot::Person(person), stroll.stand());
        commands.create(Spawn::Pickup(Pickup {
            stroll: Some(stroll),
            ..seated
        }));
    }
    let weapons = content
        .weapons
        .keys()
        .filter(|&kit| past.is_open(Unlock::Kit(kit)));
    for (weapon, &tile) in weapons.zip(&content.home.rack) {
        seat(Loot::Weapon(weapon), tile, commands);
    }
}

pub fn seat_the_people_of(stage: &Stage, commands: &mut Commands) {
    for &(person, tile) in &stage.people {
        seat(Loot::Person(person), tile, commands);
    }
}

/// Whoever a room is there for, and where. An event that nobody puts is a page, until it is answered.
fn host_of(room: &Room, chapter: Chapter, content: &Content) -> Option<(Loot, Tile)> {
    match room.purpose {
        Purpose::Shop => {
            let [east, south] = COUNTER;
            Some((
                Loot::Person(content.prices.keeper?),
                room.centre.shifted(east, south),
            ))
        }
        Purpose::Event => {
            let page = (!room.is_answered).then_some(Loot::Page);
            let host = content[room.event(content)?].person.map(Loot::Person);
            Some((host.or(page)?, room.centre))
        }
        Purpose::Secret => {
            let found = content.people.get(room.encounter.as_deref()?)?;
            Some((Loot::Person(found), room.centre))
        }
        // A run that outlasts the story's last boss may go on, or go home.
        Purpose::Boss
            if room.progress == Progress::Cleared && content.story.last() == Some(&chapter) =>
        {
            let [east, south] = BESIDE_THE_STAIRS;
            Some((
                Loot::Person(content.home.way_home?),
                room.centre.shifted(east, south),
            ))
        }
        Purpose::Start
        | Purpose::Fight { .. }
        | Purpose::Boss
        | Purpose::Shrine
        | Purpose::Treasure
        | Purpose::Arena
        | Purpose::Porch => None,
    }
}

fn seat(loot: Loot, tile: Tile, commands: &mut Commands) {
    commands.create(Spawn::Pickup(Pickup::free(loot, tile)));
}
