//! Private parts, opened to the benchmarks in `tests/bench` and `tests/balance`. Nothing here is promised.

#![allow(missing_docs)]

pub use crate::bot::{Bot, Skill};
pub use crate::game::*;

pub fn with_kit(start: Start, kit: Weapon) -> Start {
    Start { kit, ..start }
}

/// One tick, as a scene would run it if nobody were watching.
pub fn tick(world: &mut World, input: &mut Input) {
    world.tick(input);
    input.end_tick();
    if world.scene() == SceneRequest::NextChapter {
        world.next_chapter();
    }
}

pub fn steer(input: &mut Input, direction: Option<Direction>, aim: Option<Vec2>) {
    input.hold_direction(direction);
    input.aim = aim;
}
