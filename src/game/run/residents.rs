//! Who stands in each room, waiting to be talked to. This follows from the rooms, so no save holds it.

use super::floor::{Floor, Purpose, Room};
use crate::game::content::{Content, Loot, Stage};
use crate::game::objects::{Commands, Pickup, Spawn};
use crate::game::space::Tile;

/// Where the keeper stands, in tiles from the centre of the shop.
const COUNTER: [i32; 2] = [-2, -2];

pub fn seat_everyone(floor: &Floor, content: &Content, commands: &mut Commands) {
    for room in &floor.rooms {
        if let Some((loot, wanted)) = host_of(room, content) {
            seat(loot, floor.map.safe_tile_near(wanted, |_| true), commands);
        }
        for &(person, tile) in room
            .drawing(content)
            .map_or(&[][..], |drawing| &drawing.people)
        {
            seat(Loot::Person(person), room.place(tile), commands);
        }
    }
}

pub fn seat_the_people_of(stage: &Stage, commands: &mut Commands) {
    for &(person, tile) in &stage.people {
        seat(Loot::Person(person), tile, commands);
    }
}

/// Whoever a room is there for, and where. An event that nobody puts is a page, until it is answered.
fn host_of(room: &Room, content: &Content) -> Option<(Loot, Tile)> {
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
