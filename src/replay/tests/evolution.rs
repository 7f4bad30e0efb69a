//! The format takes new fields and variants, and keeps the names that released files have.

use std::hash::{Hash, Hasher};
use std::path::Path;

use crate::engine::StateHasher;
use crate::replay::codec::{Column, Damaged, Layout, Reader, Recorded, Writer, fields, variants};
use crate::replay::preface::{Preface, shared_layout, state_layout};
use crate::replay::{Advance, Cursor, Replay};

#[derive(Clone, Copy, Debug, PartialEq)]
struct Old {
    x: i32,
    mood: OldStance,
    hat: Option<char>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum OldStance {
    Idle,
    Swinging { reach: i32 },
    Sulking,
}

fields!(Old { x, mood, hat });
variants!(OldStance, blank: OldStance::Idle, { Idle, Swinging { reach }, Sulking, });

/// A later version of the type, which has gained a height and two stances, lost its hat and one
/// stance, and been put in another order.
#[derive(Clone, Copy, Debug, PartialEq)]
struct New {
    height: i32,
    stance: NewStance,
    x: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum NewStance {
    Falling(i32),
    Striking { combo: u8, reach: i32 },
    Idle,
}

fields!(New { height, stance as "mood", x });
variants!(NewStance, blank: NewStance::Idle, { Falling(speed), Striking { combo, reach } as "Swinging", Idle, });

/// Writes each of `ticks` as one type, and reads it as another.
fn read_as<Written: Recorded, Read: Recorded + Clone>(ticks: &[Written]) -> Vec<Read> {
    let layout = Layout::of::<Written>("state");
    let mut known = Written::blank();
    let mut writer = Writer::default();
    for tick in ticks {
        tick.write(&mut known, &Column::own(&layout), &mut writer);
    }
    let column = Column::matched(&Layout::of::<Read>("state"), &layout);
    let mut state = Read::blank();
    let mut reader = Reader::new(&writer.into_sections().concat()).unwrap();
    let mut read = Vec::new();
    for _ in ticks {
        state.read(&column, &mut reader).unwrap();
        read.push(state.clone());
    }
    read
}

#[test]
fn an_older_file_leaves_new_fields_blank_and_its_retired_ones_are_passed_over() {
    let old = [
        Old {
            x: 5,
            mood: OldStance::Swinging { reach: 2 },
            hat: Some('^'),
        },
        Old {
            x: -7,
            mood: OldStance::Sulking,
            hat: None,
        },
    ];
    let expected = [
        New {
            height: 0,
            stance: NewStance::Striking { combo: 0, reach: 2 },
            x: 5,
        },
        New {
            height: 0,
            stance: NewStance::Idle,
            x: -7,
        },
    ];
    assert_eq!(read_as::<Old, New>(&old), expected);
}

#[test]
fn a_newer_file_is_read_for_all_that_is_known_of_it() {
    let new = [
        New {
            height: 3,
            stance: NewStance::Falling(9),
            x: 1,
        },
        New {
            height: 4,
            stance: NewStance::Striking { combo: 3, reach: 6 },
            x: 2,
        },
    ];
    let expected = [
        Old {
            x: 1,
            mood: OldStance::Idle,
            hat: None,
        },
        Old {
            x: 2,
            mood: OldStance::Swinging { reach: 6 },
            hat: None,
        },
    ];
    assert_eq!(read_as::<New, Old>(&new), expected);
}

fn released_story() -> Replay {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/0.2.0/story.replay");
    Replay::read(&std::fs::read(path).unwrap()[..]).unwrap()
}

/// The path of each column of `file` that `own` lacks.
fn unknown_columns(file: &Layout, own: &Layout) -> Vec<String> {
    let mut unknown = Vec::new();
    for part in &file.1 {
        match own.1.iter().find(|own_part| own_part.0 == part.0) {
            Some(own_part) => unknown.extend(
                unknown_columns(part, own_part)
                    .iter()
                    .map(|path| format!("{}.{path}", part.0)),
            ),
            None => unknown.push(part.0.clone()),
        }
    }
    unknown
}

/// A field that is renamed without `as` would be blank in every released file, and nothing else would tell.
#[test]
fn every_column_that_release_0_2_0_wrote_is_still_read() {
    let [shared, state] = Preface::layouts(&released_story().blocks[0].preface);
    assert_eq!(unknown_columns(&shared, &shared_layout()), [""; 0]);
    assert_eq!(unknown_columns(&state, &state_layout()), [""; 0]);
}

/// A file holds only differences from the guesses, so one that had changed would move things with no error.
#[test]
fn all_that_is_guessed_reads_as_it_did_in_release_0_2_0() {
    let mut cursor = Cursor::new(released_story()).unwrap();
    let mut digest = StateHasher::default();
    while cursor.step() != Advance::AtEnd {
        let state = cursor.state();
        (
            state.run.ticks,
            state.hero.dash,
            state.hero.lines.map(|line| line.cooldown),
        )
            .hash(&mut digest);
        for body in state
            .monsters
            .iter()
            .map(|monster| &monster.body)
            .chain([&state.hero.body])
        {
            (
                body.position(),
                body.glide.last_position,
                body.flash,
                body.wind_up,
                body.recovery,
            )
                .hash(&mut digest);
        }
        for monster in state.monsters.iter() {
            monster.gathering.hash(&mut digest);
        }
        for warning in state.warnings.iter() {
            warning.countdown.hash(&mut digest);
        }
        for missile in state.missiles.iter() {
            (missile.position, missile.velocity).hash(&mut digest);
        }
        for pickup in state.pickups.iter() {
            (pickup.position, pickup.age).hash(&mut digest);
        }
        for strike in state.strikes.iter() {
            strike.fuse.hash(&mut digest);
        }
        for patch in state.patches.iter() {
            patch.life.hash(&mut digest);
        }
        for number in state.numbers.iter() {
            number.life.hash(&mut digest);
        }
    }
    assert_eq!(digest.finish(), 5_486_045_614_228_202_755);
}
