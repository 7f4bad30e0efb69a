//! Steady ticks and composing allocate nothing. This is a program of its own, as it replaces the allocator.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;

use glyphfall::{Action, Game, Input, Outcome, Start};

/// A stage on which nobody can die, so the fight goes on: blows, missiles both ways, bursts, burns,
/// trails and damage texts.
const STAGE: &str = r#"
map = '''
#############
#...........#
#...........#
#...........#
#.....@.....#
#...........#
#...........#
#...........#
#############
'''
monsters = [
    { kind = "dummy", at = [9, 4], hp = 1_000_000_000 },
    { kind = "blot", at = [2, 2], hp = 1_000_000_000 },
    { kind = "blot", at = [10, 6], hp = 1_000_000_000 },
    { kind = "quill", at = [11, 1], hp = 1_000_000_000 },
    { kind = "mender", at = [1, 1], hp = 1_000_000_000, elite = "%" },
    { kind = "mite", at = [1, 7], hp = 1_000_000_000 },
    { kind = "mite", at = [2, 7], hp = 1_000_000_000 },
]

[hero]
hp = 1_000_000_000
blade = "^ !"
bolt = "~ * >"
dash = "_ &"
boons = ["triplet", "retort", "riposte", "dip", "cold_read"]
"#;

/// The ticks before measuring, enough for most pools and lists to have met their busiest tick.
const WARM_UP: usize = 7200;
const MEASURED: usize = 600;
/// A span of ticks that is long enough to have a key frame of the replay in it.
const MEASURED_STRICTLY: usize = 2000;

thread_local! {
    /// Each thread has its own count, so that the test harness and other tests are not counted.
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every call goes to the system's allocator unchanged. The trait's own `realloc` and `alloc_zeroed`
// come through `alloc`, so they are counted too.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocations_in(work: impl FnOnce()) -> usize {
    let before = ALLOCATIONS.get();
    work();
    ALLOCATIONS.get() - before
}

/// Walks in a square, and uses all three lines.
fn work_controls(input: &mut Input, tick: usize) {
    let way = [Action::East, Action::South, Action::West, Action::North][tick / 15 % 4];
    let attack = [Action::Blade, Action::Blade, Action::Bolt, Action::Dash][tick / 25 % 4];
    *input = Input::default();
    input.press(way);
    input.press(attack);
}

#[test]
fn the_allocator_counts_new_and_growing_lists() {
    let mut list = Vec::<u8>::new();
    assert_eq!(allocations_in(|| black_box(&mut list).reserve(16)), 1);
    assert_eq!(allocations_in(|| black_box(&mut list).reserve(4096)), 1);
}

/// Lines of seven marks and a dozen boons, drawn by a fixed sequence.
fn random_build(seed: usize) -> String {
    const MARKS: &str = "+'~^>?/=%_:.*!&;*!&;(,{\\|#<\"[†…¶";
    let mut state = seed as u64;
    let mut draw = |from: &[String]| {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        from[(state >> 33) as usize % from.len()].clone()
    };
    let listed = assert_cmd::cargo::cargo_bin_cmd!("glyphfall")
        .args(["list", "boons"])
        .output()
        .unwrap()
        .stdout;
    let id = |line: serde_json::Result<serde_json::Value>| {
        line.unwrap()["id"].as_str().unwrap().to_owned()
    };
    let boons: Vec<_> = serde_json::Deserializer::from_slice(&listed)
        .into_iter()
        .map(id)
        .collect();
    let marks: Vec<_> = MARKS.chars().map(String::from).collect();
    let [blade, bolt, dash] = [(); 3].map(|()| [(); 7].map(|()| draw(&marks)).join(" "));
    format!(
        "blade = {blade:?}\nbolt = {bolt:?}\ndash = {dash:?}\nboons = {:?}",
        [(); 12].map(|()| draw(&boons))
    )
}

fn assert_falls_quiet(stage: &str) {
    let mut game = Game::new(Start::stage(stage).unwrap());
    let mut input = Input::default();
    let mut ticks = 0..;
    // Each slot of a pool makes its own lists when it first needs them, which under a wild build takes minutes.
    let is_quiet = (0..20).any(|_| {
        let allocations = allocations_in(|| {
            for tick in ticks.by_ref().take(2 * MEASURED) {
                work_controls(&mut input, tick);
                game.tick(&mut input);
            }
        });
        allocations == 0
    });
    assert!(
        is_quiet,
        "no twenty seconds passed without allocating:\n{stage}"
    );
    assert_eq!(game.outcome(), Outcome::Playing);
}

/// A wild build now and then has a busiest tick yet, at which a list doubles. Anything else would allocate far more often.
#[test]
fn a_steady_tick_allocates_nothing_with_random_lines_and_boons() {
    for build in (0..12).map(random_build) {
        let stage = format!("{}{build}", &STAGE[..STAGE.find("blade =").unwrap()]);
        assert_falls_quiet(&stage);
    }
}

#[test]
fn a_steady_fight_ticks_and_composes_without_allocating() {
    let mut game = Game::new(Start::stage(STAGE).unwrap());
    let mut input = Input::default();
    let mut ticks = 0..;
    let mut allocations_over = |length| {
        allocations_in(|| {
            for tick in ticks.by_ref().take(length) {
                work_controls(&mut input, tick);
                game.tick(&mut input);
                black_box(game.frame(1280, 720));
            }
        })
    };
    allocations_over(WARM_UP);
    // A pool may yet meet its busiest tick. Anything else would allocate in each of these spans.
    let is_quiet = (0..4).any(|_| allocations_over(MEASURED_STRICTLY) == 0);
    assert!(is_quiet, "a steady fight goes on allocating");

    assert_eq!(game.outcome(), Outcome::Playing);
    let before = game.state_hash();
    game.tick(&mut input);
    assert_ne!(
        game.state_hash(),
        before,
        "the world had stopped, so nothing was measured"
    );
}

/// Foes that keep spilling fuel and lighting it, among ground that never rests.
#[test]
fn a_steady_tick_allocates_nothing_on_random_terrain() {
    const GROUNDS: [char; 8] = [',', ':', '~', 'ζ', 'τ', 'λ', '.', '.'];
    const FOES: [&str; 8] = [
        "ladle", "slick", "roller", "pendant", "eel", "zigzag", "caret", "lasher",
    ];
    for seed in 0..8 {
        let mut stage = STAGE[..STAGE.find("blade =").unwrap()].to_owned();
        for row in 0..6 {
            let patches = (0..4)
                .flat_map(|patch| [GROUNDS[(seed * 5 + row / 2 * 3 + patch * (seed + 1)) % 8]; 3]);
            stage = stage.replacen("...........", &String::from_iter(patches.take(11)), 1);
        }
        for (turn, kind) in ["blot", "blot", "quill"].into_iter().enumerate() {
            stage = stage.replacen(kind, FOES[(seed + 3 * turn) % 8], 1);
        }
        assert_falls_quiet(&(stage + &random_build(100 + seed)));
    }
}
