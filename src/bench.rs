//! Private parts, opened to the benchmarks in `tests/bench` and `tests/balance`. Nothing here is promised.

#![allow(missing_docs)]

pub use crate::bot::{Bot, Skill};
pub use crate::cell::{Cell, CellSize, Grid, Rgb};
pub use crate::game::*;
pub use crate::gpu::Gpu;
use crate::replay::{Cursor, Replay};
use crate::scene::Assets;
pub use crate::scene::Playback;
use crate::store::{Slot, Store};
use crate::{Frame, Game, Headless, RenderError};

/// A start with the choices that a player makes before a run.
pub fn with_choices(start: Start, hero: HeroKind, kit: Weapon, edition: usize) -> Start {
    Start {
        hero,
        kit,
        edition,
        ..start
    }
}

/// Runs one tick, as a scene would if nobody were watching.
pub fn tick(world: &mut World, input: &mut Input) {
    world.tick(input);
    input.end_tick();
    if world.scene() == SceneRequest::NextChapter {
        world.next_chapter();
    }
}

/// The world as it would be after it was saved and continued.
pub fn continued(world: &World) -> World {
    let saved = serde_json::to_string(&Snapshot::of(world)).expect("a snapshot is plain data");
    let snapshot: Snapshot = serde_json::from_str(&saved).expect("what is written can be read");
    snapshot
        .restore(world.content.clone())
        .expect("what is saved can be continued")
}

/// Goes on to the next chapter, with none of this one's monsters or pickups left.
pub fn turn_the_page(world: &mut World) {
    world.bodies.monsters = Default::default();
    world.objects.pickups = Default::default();
    world.next_chapter();
}

pub fn steer(input: &mut Input, direction: Option<Direction>, aim: Option<Vec2>) {
    input.hold_direction(direction);
    input.aim = aim;
}

pub fn on_stage(stage: Stage) -> Start {
    Start::on_stage(stage)
}

/// Sets fire to one tile, from which it does not spread.
pub fn light(world: &mut World, tile: Tile) {
    world.spill(world.content.known.flames, tile, Some(0));
}

pub fn world_of_mut(game: &mut Game) -> Option<&mut World> {
    game.world_mut()
}

pub fn world_of(game: &Game) -> Option<&World> {
    game.world()
}

/// Makes the game measure forecasts on a thread from now on, as it does in a window.
pub fn as_in_a_window(game: &mut Game) {
    game.context.host.is_in_real_time = true;
}

pub fn begin(game: &mut Game, start: Start) {
    game.begin(start, None);
}

/// Continues from a save of `world`. Returns whether the save could be restored.
pub fn resume(game: &mut Game, world: &World) -> bool {
    game.context
        .store
        .save_run(Slot::FIRST, Snapshot::of(world));
    game.resume_latest().is_ok()
}

/// Leaves a save of `world` in a data folder.
pub fn save_to(folder: &std::path::Path, world: &World) {
    Store::open(folder, &world.content).save_run(Slot::FIRST, Snapshot::of(world));
}

/// The bytes of a replay file of the run so far.
pub fn replay_of(game: &mut Game) -> Option<Vec<u8>> {
    game.own_replay().map(|replay| replay.to_bytes())
}

/// A playback of a replay file, from its beginning. Returns `None` if the file cannot be read.
pub fn watching(file: &[u8]) -> Option<Playback> {
    let cursor = Replay::read(file).and_then(Cursor::new).ok()?;
    Some(Playback::new(cursor, Assets::base()))
}

pub fn clear_frame(frame: &mut Frame, size: [u32; 2], cell: CellSize) {
    frame.clear(size, cell, cell);
}

pub fn world_grid(frame: &mut Frame) -> &mut Grid {
    &mut frame.world
}

/// How many loose cells a frame has.
pub fn loose_cells(frame: &Frame) -> usize {
    frame.loose.len()
}

/// Submits the frame, and neither waits for it nor reads it back.
pub fn draw(headless: &mut Headless, frame: &Frame) -> Result<(), RenderError> {
    headless.draw(frame)
}

/// A headless renderer that draws at the quality that a window would have on its adapter.
pub fn as_a_window() -> Result<Headless, RenderError> {
    let mut headless = Headless::new()?;
    headless.follow_frames();
    Ok(headless)
}

pub fn gpu_of(headless: &Headless) -> &Gpu {
    &headless.gpu
}
