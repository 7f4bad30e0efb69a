//! An arena whose floor rises and sinks as its boss changes phase.

use super::floor::Room;
use crate::game::content::{Content, Role, Stage};
use crate::game::objects::{Bodies, Missile, Objects, Strike};
use crate::game::space::{Map, Space};

/// Gives the room the heights that its drawing has for its boss's phase. `plan` is the floor as it was laid out.
///
/// The change waits until nothing threatens, as each warning was timed for the floor that it was marked on.
pub fn follow_boss(
    room: &Room,
    plan: &Map,
    content: &Content,
    bodies: &Bodies,
    objects: &Objects,
    space: &mut Space,
) {
    let boss = bodies
        .monsters
        .values()
        .find(|monster| monster.role == Role::Boss);
    let phase = boss.map_or(0, |boss| usize::from(boss.phase));

    let is_threatened = bodies
        .monsters
        .values()
        .any(|monster| monster.warning().is_some())
        || objects.strikes.values().any(Strike::is_hostile)
        || objects.missiles.values().any(Missile::is_hostile);
    if phase == 0 || is_threatened {
        return;
    }
    let Some(drawing) = drawing_of(room, plan, content) else {
        return;
    };
    let Some(relief) = drawing.later_reliefs.iter().take(phase).next_back() else {
        return;
    };

    let base = plan.height(room.centre) - drawing.map.height(drawing.start);
    let height = |tile| base.saturating_add(relief.map.height(tile));
    let tiles = drawing.map.bounds().tiles();
    space.reshape(plan, tiles.map(|tile| (room.place(tile), height(tile))));
}

/// The drawing that a room was stamped from, if the packs still have it and the room is as it was drawn.
fn drawing_of<'a>(room: &Room, plan: &Map, content: &'a Content) -> Option<&'a Stage> {
    let drawing = room.drawing(content)?;
    let is_as_drawn = drawing.map.bounds().tiles().all(|tile| {
        !drawing.map.is_walkable(tile)
            || (plan.is_walkable(room.place(tile))
                && plan.rise(room.centre, room.place(tile))
                    == drawing.map.rise(drawing.start, tile))
    });
    let has_room_below = plan.height(room.centre) >= drawing.map.height(drawing.start);
    (is_as_drawn && has_room_below).then_some(drawing)
}
