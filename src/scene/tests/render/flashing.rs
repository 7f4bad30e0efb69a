//! No large area flashes more than three times a second.

use super::{pixels, render};

use crate::game::{Line, TICKS_PER_SECOND};
use crate::gpu::Picture;
use crate::scene::tests::harness::{Player, field};
use crate::scene::tests::looking::luminance;

/// The least change of relative luminance that WCAG counts.
const SWING: f32 = 0.1;
const MAX_SWINGS: usize = 3;
const SIZE: [u32; 2] = [256, 144];

/// The mean luminance of nine overlapping regions, each half as wide and half as high as the picture.
fn quarters(picture: &Picture) -> [f32; 9] {
    let width = picture.width as usize;
    let height = picture.height as usize;
    let mut sums = [[0.0_f32; 4]; 4];
    for ([x, y], colour) in pixels(picture) {
        sums[4 * y as usize / height][4 * x as usize / width] += luminance(colour);
    }
    std::array::from_fn(|region| {
        let row = region / 3;
        let column = region % 3;
        let sum: f32 = sums[row..row + 2]
            .iter()
            .flat_map(|line| &line[column..column + 2])
            .sum();
        4.0 * sum / (width * height) as f32
    })
}

/// How often the level moves by a swing or more, each time the other way.
fn swings(levels: impl Iterator<Item = f32>) -> usize {
    let mut low = 1.0_f32;
    let mut high = 0.0_f32;
    let mut last_rose = None;
    let mut count = 0;
    for level in levels {
        low = low.min(level);
        high = high.max(level);
        let rises = level - low >= SWING && last_rose != Some(true);
        let falls = high - level >= SWING && last_rose != Some(false);
        if rises || falls {
            low = level;
            high = level;
            last_rose = Some(rises);
            count += 1;
        }
    }
    count
}

/// In any region, in any second of a film with one picture for each tick.
fn most_swings(film: &[[f32; 9]]) -> usize {
    let seconds = film.windows(TICKS_PER_SECOND as usize + 1);
    let counts = seconds.flat_map(|second| {
        (0..9).map(move |region| swings(second.iter().map(|levels| levels[region])))
    });
    counts.max().expect("the film is shorter than a second")
}

#[test]
fn the_measure_of_flashing_catches_a_strobe_in_one_corner_and_passes_a_fade() {
    let corner_at = |grey: u8| {
        let mut rgba = vec![0; 4 * 8 * 8];
        for row in rgba.chunks_mut(4 * 8).take(4) {
            row[..4 * 4].fill(grey);
        }
        quarters(&Picture {
            width: 8,
            height: 8,
            rgba,
        })
    };
    let strobe: Vec<_> = (0..90)
        .map(|tick| corner_at([20, 110][tick / 12 % 2]))
        .collect();
    let fade: Vec<_> = (0..90).map(|tick| corner_at(2 * tick)).collect();
    assert_eq!((most_swings(&strobe), most_swings(&fade)), (5, 1));
}

#[test]
fn no_quarter_of_the_screen_flashes_in_the_wildest_boss_fights() {
    // A flash stands out most on the darkest floor, and the camera's motion on the palest.
    for (chapter, boss) in [("scriptorium", "illuminator"), ("margin", "redactor")] {
        let hero =
            "blade = \"! ! ! ! !\"\nbolt = \"* * * * *\"\ndash = \"! ! ! ! !\"\nhp = 1000000";

        let stage = field(hero, &[(boss, 4, 0), ("dummy", 2, 3), ("dummy", 2, -3)]);
        let mut player = Player::on_stage(&format!("theme = \"{chapter}\"\n{stage}"));
        // In its last phase, and too strong to fall.
        let health = &mut player.first_monster_mut().body.health;
        health.now = 1_000_000;
        health.max = 4_000_000;

        let mut runner = player.hand_to_bot();
        let film = (0..4 * TICKS_PER_SECOND).map(|_| {
            runner.tick();
            quarters(&render(runner.game.frame(SIZE[0], SIZE[1])))
        });
        let swings = most_swings(&film.collect::<Vec<_>>());
        assert!(
            swings <= MAX_SWINGS,
            "{swings} swings in a second against the {boss}"
        );
        let used = runner.game.world().unwrap().hero().tally.lines_used;
        assert!(
            used[Line::Blade as usize] && used[Line::Bolt as usize],
            "there was no fight"
        );
    }
}
