//! The file, whole and otherwise.

use std::io::Read;

use flate2::Compression;
use flate2::read::{GzEncoder, MultiGzDecoder};

use super::{FileFault, Replay, ReplayRecorder, Step};
use crate::engine::Rng;
use crate::game::tests::content;
use crate::game::{Action, Input, Snapshot, Start, TICKS_PER_SECOND, Vec2, World};

/// With a checkpoint every ten seconds. The world stands still, as the file does not depend on it.
fn recorded(seconds: u32, mut work: impl FnMut(&mut Input)) -> Replay {
    let (world, mut input) = (World::new(content(), Start::story()), Input::default());
    let mut recorder =
        ReplayRecorder::new(Replay::default(), Some(Step::Begin(Box::new(Snapshot::of(&world)))), &world);
    for tick in 1..=seconds * TICKS_PER_SECOND {
        work(&mut input);
        recorder.note(&input, &world);
        input.end_tick();
        if tick % (10 * TICKS_PER_SECOND) == 0 {
            recorder.cut(&world);
        }
    }
    recorder.replay
}

fn short() -> Replay {
    recorded(20, |input| input.tap(Action::Blade))
}

fn packed(text: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    GzEncoder::new(text.as_bytes(), Compression::fast()).read_to_end(&mut bytes).unwrap();
    bytes
}

impl Replay {
    /// Its file, with the first `old` in its text replaced.
    pub fn edited(&self, old: &str, new: &str) -> Vec<u8> {
        let mut text = String::new();
        MultiGzDecoder::new(&self.to_bytes()[..]).read_to_string(&mut text).unwrap();
        assert!(text.contains(old), "it has no {old}");
        packed(&text.replacen(old, new, 1))
    }
}

#[test]
fn half_an_hour_with_a_pointer_that_never_rests_takes_under_a_megabyte_and_reads_back_whole() {
    let mut rng = Rng::new("1", "hand");
    let keys = [Action::North, Action::South, Action::East, Action::West, Action::Blade, Action::Bolt];
    let replay = recorded(1800, |input| {
        let angle = rng.below(100_000) as f32 / 100_000.0 * std::f32::consts::TAU;
        let [x, y] = [angle.cos(), angle.sin()].map(|part| (part * Vec2::UNIT as f32) as i32);
        input.aim = Some(Vec2::new(x, y));
        // Ten changes of a key in each second.
        if let Some(&key) = keys.get(rng.below(36)) {
            input.hold(key, !input.is_held(key));
        }
    });
    let bytes = replay.to_bytes();
    assert!(bytes.len() < 1_000_000, "{} bytes", bytes.len());
    assert!(Replay::from_bytes(&bytes) == Ok(replay));
}

#[test]
fn a_file_that_is_cut_short_anywhere_is_refused() {
    let bytes = short().to_bytes();
    for length in 0..bytes.len() {
        let fault = Replay::from_bytes(&bytes[..length]).err();
        let is_in_gzip_header = (1..10).contains(&length);
        assert_eq!(
            fault,
            Some(if is_in_gzip_header { FileFault::NotAReplay } else { FileFault::Damaged }),
            "{length}"
        );
    }
}

#[test]
fn a_changed_byte_is_refused_or_changes_nothing() {
    let (replay, bytes) = (short(), short().to_bytes());
    for index in 0..bytes.len() {
        let mut changed = bytes.clone();
        changed[index] ^= 0x10;
        assert!(Replay::from_bytes(&changed).ok().is_none_or(|read| read == replay), "byte {index}");
    }
}

#[test]
fn each_other_fault_is_named() {
    let replay = short();
    let thirteen_hours = "[65535,[0,0,0,null,null]],".repeat(43) + "[600,";
    for (bytes, fault) in [
        (b"0 +east".to_vec(), FileFault::NotAReplay),
        (packed("some other archive"), FileFault::NotAReplay),
        (replay.edited("\"version\":1", "\"version\":2"), FileFault::Newer),
        (replay.edited("\"takes\":3", "\"takes\":2"), FileFault::Damaged),
        (replay.edited("\"takes\":3", "\"takes\":99999999"), FileFault::TooLong),
        (replay.edited("[600,", &thirteen_hours), FileFault::TooLong),
        (packed(&" ".repeat(1 << 20)).repeat(65), FileFault::TooLong),
    ] {
        assert_eq!(Replay::from_bytes(&bytes).err(), Some(fault));
    }
}

#[test]
fn a_menu_that_is_left_open_adds_a_minute_at_most() {
    let mut world = World::new(content(), Start::story());
    world.open_editor(None);
    let mut recorder = ReplayRecorder::new(Replay::default(), None, &world);
    (0..3600 * TICKS_PER_SECOND).for_each(|_| recorder.note(&Input::default(), &world));
    recorder.cut(&world);
    assert_eq!(recorder.replay.ticks(), 60 * u64::from(TICKS_PER_SECOND));
}
