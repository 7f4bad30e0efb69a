//! What surfaces cost: when none is active, as the fire grows, and in a frame of a room that is all alight.

use std::sync::Arc;

use glyphfall::bench::{self, Content, Stage, World};
use glyphfall::{Game, Input, Start};

use crate::samples::Samples;
use crate::{Result, check, device, report};

const WINDOW: [u32; 2] = [1280, 720];
/// A frame's share of a second, in milliseconds.
const FRAME_BUDGET: f64 = 1000.0 / 60.0;
/// The tiles are lit at once. This many ticks see their warnings, their burning and their ash.
const LIFE_TICKS: usize = 230;
const REPEATS: usize = 15;
const FIELD_SIDE: usize = 128;
const ROOM_SIDE: usize = 31;

pub fn run() -> Result {
    let content = Arc::new(Content::base());
    let fields = [('.', 0), (',', 0), (',', 1000), (',', 10_000)];
    let mut times = fields.map(|_| Samples::default());
    for _ in 0..REPEATS {
        for ((ground, burning), times) in fields.into_iter().zip(&mut times) {
            times.push(mean_tick(&content, ground, burning)?);
        }
    }
    let [bare, idle, small, large] = times.map(|times| 1000.0 * times.median());
    report::ratios("measured", "against");
    report::ratio(
        "a tick on a field of rug against one on bare floor",
        [idle, bare],
        "µs",
        Some(1.05),
    );
    report::ratio(
        "10,000 tiles that burn against 1,000",
        [large, small],
        "µs",
        Some(13.0),
    );
    draw_a_blaze()
}

/// A square of `ground`, with the hero on a corner that does not burn.
fn square_of(ground: char, side: usize) -> String {
    let row = ground.to_string().repeat(side);
    let rows = format!("{row}\n").repeat(side - 1);
    let edge = ".".repeat(side / 2);
    format!("map = '''\n{rows}{edge}@{edge}\n'''\n")
}

/// The mean time of a tick, in milliseconds, over the life of a fire on this many tiles.
fn mean_tick(content: &Arc<Content>, ground: char, burning: usize) -> Result<f64> {
    let stage = Stage::parse(&square_of(ground, FIELD_SIDE), content)?;
    let mut world = World::new(content.clone(), bench::on_stage(stage));
    world.set_tracing(false);
    let map = world.space.map();
    let floor = map.bounds().tiles().filter(|&tile| map.is_walkable(tile));
    for tile in floor.take(burning).collect::<Vec<_>>() {
        bench::light(&mut world, tile);
    }
    let mut input = Input::default();
    let mut times = Samples::default();
    let mut most = 0;
    for _ in 0..LIFE_TICKS {
        times.time(|| bench::tick(&mut world, &mut input));
        most = most.max(world.space.coats.harmful().count());
    }
    check(
        most == burning,
        format!("{most} tiles burnt, and not {burning}"),
    )?;
    Ok(times.mean())
}

fn draw_a_blaze() -> Result {
    let [width, height] = WINDOW;
    let mut headless = bench::as_a_window()?;
    let mut times = Samples::default();
    for _ in 0..3 {
        let half = format!("{}\n", ",".repeat(ROOM_SIDE)).repeat(ROOM_SIDE / 2);
        let side = ",".repeat(ROOM_SIDE / 2 - 1);
        let shelves = "B".repeat(ROOM_SIDE);
        let mut game = Game::new(Start::stage(&format!(
            "map = '''\n{shelves}\n{half}{side}.@.{side}\n{half}'''"
        ))?);
        let world = bench::world_of_mut(&mut game).ok_or("the stage has not begun")?;
        let hero = world.hero().tile();
        for tile in world
            .space
            .map()
            .bounds()
            .tiles()
            .filter(|tile| tile.steps_to(hero) > 1 || tile.y != hero.y)
        {
            bench::light(world, tile);
        }
        let mut input = Input::default();
        for _ in 0..LIFE_TICKS {
            times.time(|| {
                game.tick(&mut input);
                device::draw(&mut headless, game.frame(width, height))
            })?;
        }
        let world = bench::world_of(&game).ok_or("the stage has ended")?;
        let burnt = world
            .space
            .coats
            .surfaces()
            .values()
            .iter()
            .filter(|&&surface| surface != 0);
        check(burnt.count() > 900, "the room did not burn")?;
    }
    for (name, percent) in [("median", 50), ("95th percentile", 95)] {
        report::ratio(
            format!(
                "a tick and a frame of a room that is all alight, {name}, against a sixtieth of a second"
            ),
            [times.percentile(percent), FRAME_BUDGET],
            "ms",
            Some(1.0),
        );
    }
    Ok(())
}
