//! Steady ticks and composing allocate nothing. This is a program of its own, as it replaces the allocator.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;

use glyphfall::{Action, Game, Input, Outcome, Start};

/// Nobody can die, so the fight goes on: blows, missiles both ways, bursts, burns, trails and damage texts.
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

/// Long enough for every pool and list to have met its busiest tick.
const WARM_UP: usize = 7200;
const MEASURED: usize = 600;

thread_local! {
    /// For each thread, so that the test harness and other tests are not counted.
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

#[test]
fn a_steady_fight_ticks_and_composes_without_allocating() {
    let mut game = Game::new(Start::stage(STAGE).unwrap());
    let mut input = Input::default();
    let mut faults = Vec::new();
    for tick in 0..WARM_UP + MEASURED {
        work_controls(&mut input, tick);
        let ticking = allocations_in(|| game.tick(&mut input));
        let composing = allocations_in(|| _ = black_box(game.frame(1280, 720)));
        if tick >= WARM_UP && ticking + composing > 0 {
            faults.push(format!("tick {tick}: {ticking} in the tick, {composing} in composing"));
        }
    }
    assert!(faults.is_empty(), "a steady fight allocated:\n{}", faults.join("\n"));

    assert_eq!(game.outcome(), Outcome::Playing);
    let before = game.state_hash();
    game.tick(&mut input);
    assert_ne!(game.state_hash(), before, "the world had stopped, so nothing was measured");
}
