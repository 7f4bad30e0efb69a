//! Going down the stairs: what is left behind, and what comes along.

use super::floor::{Floor, Progress};
use super::looting::place_loot;
use super::state::Run;
use crate::engine::Pool;
use crate::game::content::Loot;
use crate::game::objects::{Bodies, Commands, Objects, Pickup, SceneRequest};
use crate::game::space::{Space, Tile};

/// Far more than the base game leaves. A pack can drop thousands, for which a room has no floor.
const MAX_LUGGAGE: usize = 64;
/// Where luggage is set down, from the hero: far enough apart for each thing's label to be read.
const PLACES: [[i32; 2]; 5] = [[2, -2], [-2, 2], [2, 2], [-2, -2], [4, 0]];

/// Clears the floor for the next chapter, or ends the run if the stairs are the way out.
pub fn descend(
    run: &mut Run,
    is_the_way_out: bool,
    bodies: &Bodies,
    objects: &Objects,
    commands: &mut Commands,
) {
    if is_the_way_out {
        commands.change_scene(SceneRequest::Victory);
        return;
    }

    let untaken = objects
        .pickups
        .iter()
        .filter(|&(id, _)| !commands.events.is_deleting(id));
    let won = untaken
        .map(|(_, pickup)| pickup)
        .filter(|pickup| is_won(pickup, &run.floor));
    run.luggage = pack_up(won.map(|pickup| pickup.loot));

    let monsters = bodies
        .monsters
        .iter()
        .filter_map(|(id, it)| (!it.is_a_companion()).then_some(id));
    let left_behind = monsters
        .chain(objects.missiles.ids())
        .chain(objects.strikes.ids())
        .chain(objects.patches.ids())
        .chain(objects.pickups.ids());
    for id in left_behind {
        commands.delete(id);
    }
    commands.change_scene(SceneRequest::NextChapter);
}

fn is_won(pickup: &Pickup, floor: &Floor) -> bool {
    let room = floor.room_at(pickup.tile());
    pickup.price == 0 && room.is_none_or(|room| floor.rooms[room].progress == Progress::Cleared)
}

/// The loot that goes down the stairs, with the gold in one pile. The rest belongs to its room.
fn pack_up(left: impl Iterator<Item = Loot>) -> Vec<Loot> {
    let mut luggage = Vec::new();
    let mut pile = 0_i32;
    for loot in left {
        match loot {
            Loot::Gold(gold) => pile = pile.saturating_add(gold),
            Loot::Potion | Loot::Offer | Loot::Mark(_) | Loot::Chest | Loot::Boon => {
                luggage.push(loot)
            }
            Loot::Heart(_)
            | Loot::Weapon(_)
            | Loot::Shrine(_)
            | Loot::Page
            | Loot::Person(_)
            | Loot::Stairs => {}
        }
    }

    luggage.truncate(MAX_LUGGAGE);
    if pile > 0 {
        luggage.push(Loot::Gold(pile));
    }
    luggage
}

/// Puts the party at a new floor's entrance, and sets its luggage down around it.
pub fn arrive(
    entrance: Tile,
    luggage: Vec<Loot>,
    bodies: &mut Bodies,
    pickups: &Pool<Pickup>,
    space: &Space,
    commands: &mut Commands,
) {
    let party: Vec<_> = bodies.party.ids().collect();
    let places = entrance
        .spiral(party.len() as i32)
        .filter(|&tile| space.flow().distance(tile).is_some());
    for (id, tile) in party
        .into_iter()
        .zip(places.chain(std::iter::repeat(entrance)))
    {
        if let Some(body) = bodies.get_mut(id) {
            body.mover.place(tile);
        }
    }

    for (loot, [east, south]) in luggage.into_iter().zip(PLACES.into_iter().cycle()) {
        place_loot(
            loot,
            entrance.shifted(east, south),
            pickups,
            space,
            commands,
        );
    }
}
