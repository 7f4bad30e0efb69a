//! A whole frame of a fixed, busy fight, with the settings that a window would have, against the peers' bare grid.

use glyphfall::bench::{self, World};

use crate::device::{self, FULL_HD, WINDOW};
use crate::grid::{Ours, Peers};
use crate::player::Player;
use crate::samples::Samples;
use crate::{Result, check, report};

const WARM_UP: usize = 60;
const FRAMES: usize = 300;
const FOES: usize = 10;
const WINDOW_TARGETS: Targets = Targets {
    whole: Some(0.8),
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

#[derive(Default)]
struct Figures {
    whole: Samples,
    composing: Samples,
    drawing: Samples,
    loose_cells: Samples,
    monsters: Samples,
}

pub fn run() -> Result {
    draw_fight(WINDOW, WINDOW_TARGETS)?;
    draw_fight(FULL_HD, FULL_HD_TARGETS)
}

fn draw_fight(size: [u32; 2], targets: Targets) -> Result {
    let [width, height] = size;
    let mut player = Player::in_the_fixed_fight()?;
    let mut ours = Ours::new(size)?;
    let mut peers = Peers::new(&mut ours)?;
    let mut figures = Figures::default();

    for number in 0..WARM_UP + FRAMES {
        if number == WARM_UP {
            figures = Figures::default();

            peers.forget_times();
        }
        player.play_tick();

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
        figures.monsters.percentile(0) >= FOES as f64,
        "the fight did not keep all its foes",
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
        "The fight is {FRAMES} ticks of `fight.toml`: {FOES} monsters, with a median of {} loose cells and at most {}.",
        figures.loose_cells.median(),
        figures.loose_cells.percentile(100)
    ));
    report::note(peers.describe());
    Ok(())
}

fn foes(world: &World) -> usize {
    world
        .bodies
        .monsters
        .values()
        .filter(|monster| monster.role.is_hostile() && monster.is_awake())
        .count()
}
