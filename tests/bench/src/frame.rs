//! A whole frame of a busy fight, with the default settings, against the peers' bare grid.

use glyphfall::bench::{self, SceneRequest, World};

use crate::device::{self, FULL_HD, WINDOW};
use crate::grid::{Ours, Peers};
use crate::player::{MINUTE, Player};
use crate::samples::Samples;
use crate::{Result, check, report};

const SEEDS: [&str; 3] = ["1", "2", "3"];
const LONGEST_RUN: u32 = 45 * MINUTE;
const WARM_UP: usize = 60;
const FRAMES: usize = 300;
const WINDOW_TARGETS: Targets = Targets {
    whole: Some(0.7),
    composing: Some(0.05),
};
const FULL_HD_TARGETS: Targets = Targets {
    whole: Some(1.0),
    composing: None,
};

/// The greatest ratios to the peer's time that meet the aim, where there is one.
struct Targets {
    whole: Option<f64>,
    composing: Option<f64>,
}

/// A stretch of a story as the bot plays it. It is searched for, so it stays busy when the balance changes.
struct Fight {
    seed: &'static str,
    first_tick: usize,
    bustle: usize,
}

#[derive(Default)]
struct Figures {
    whole: Samples,
    composing: Samples,
    drawing: Samples,
    loose_cells: Samples,
    monsters: Samples,
}

pub fn run() -> Result {
    let fight = SEEDS
        .into_iter()
        .filter_map(busiest_of)
        .max_by_key(|fight| fight.bustle);
    let fight = fight.ok_or("the bot found no fight")?;
    draw_fight(&fight, WINDOW, WINDOW_TARGETS)?;
    draw_fight(&fight, FULL_HD, FULL_HD_TARGETS)
}

fn draw_fight(fight: &Fight, size: [u32; 2], targets: Targets) -> Result {
    let [width, height] = size;
    let mut player = Player::of_story(fight.seed);
    for _ in 0..fight.first_tick - WARM_UP {
        player.play_tick();
    }

    let mut ours = Ours::new(size)?;
    let mut peers = Peers::new(&mut ours)?;
    let mut figures = Figures::default();
    let mut replayed = 0;
    for number in 0..WARM_UP + FRAMES {
        if number == WARM_UP {
            figures = Figures::default();
            replayed = 0;
            peers.forget_times();
        }
        player.play_tick();
        replayed += bustle(player.world()).unwrap_or(0);
        figures.monsters.push(foes(player.world()) as f64);
        let loose_cells = figures.whole.time(|| -> Result<usize> {
            let game = &mut player.game;
            let frame = figures.composing.time(move || game.frame(width, height));
            figures
                .drawing
                .time(|| device::draw(&mut ours.headless, frame))?;
            Ok(bench::loose_cells(frame))
        })?;
        figures.loose_cells.push(loose_cells as f64);
        peers.draw(number)?;
    }
    check(
        replayed == fight.bustle,
        "the fight that was drawn is not the one that was found",
    )?;
    device::check_drawn(&mut ours.headless, player.game.frame(width, height))?;

    let peer = peers.best_median();
    report::ratios("Glyphfall", "the faster peer's bare grid");
    report::ratio(
        format!("a whole frame at {width}×{height}"),
        [figures.whole.median(), peer],
        "ms",
        targets.whole,
    );
    report::ratio(
        "of which composing",
        [figures.composing.median(), peer],
        "ms",
        targets.composing,
    );
    report::ratio(
        "of which uploading, drawing and waiting",
        [figures.drawing.median(), peer],
        "ms",
        None,
    );
    report::note(format!(
        "The fight is {FRAMES} ticks from tick {} of the story with seed {}: a median of {} monsters \
         and {} loose cells, and at most {} and {}.",
        fight.first_tick,
        fight.seed,
        figures.monsters.median(),
        figures.loose_cells.median(),
        figures.monsters.percentile(100),
        figures.loose_cells.percentile(100),
    ));
    report::note(peers.describe());
    Ok(())
}

fn busiest_of(seed: &'static str) -> Option<Fight> {
    let mut player = Player::of_story(seed);
    let mut ticks = Vec::new();
    while player.is_playing() && ticks.len() < LONGEST_RUN as usize {
        player.play_tick();
        ticks.push(bustle(player.world()));
    }
    let stretches = ticks.windows(FRAMES).enumerate().skip(WARM_UP);
    stretches
        .filter_map(|(first_tick, stretch)| {
            Some(Fight {
                seed,
                first_tick,
                bustle: stretch.iter().copied().sum::<Option<usize>>()?,
            })
        })
        .max_by_key(|fight| fight.bustle)
}

/// How many things there are to draw, if a fight is on and no menu is over it.
fn bustle(world: &World) -> Option<usize> {
    let objects = &world.objects;
    let is_fighting = world.run.is_fighting && world.scene() == SceneRequest::Play;
    is_fighting.then(|| {
        foes(world) + objects.missiles.alive() + objects.strikes.alive() + objects.texts.alive()
    })
}

fn foes(world: &World) -> usize {
    world
        .bodies
        .monsters
        .values()
        .filter(|monster| monster.role.is_hostile() && monster.is_awake())
        .count()
}
