//! Writing a recording as it is played, so that a crash keeps what came before it.

use std::io::{self, Write};

use super::input_change::InputChange;
use super::notes::{RecordedEnd, write_end, write_opening};
use crate::game::{Action, Content, Input, Named, Start, Vec2};

const HEADING: &str = "# A Glyphfall recording. Play it with `glyphfall play --script FILE`.";

pub struct Recorder<W> {
    writer: W,
    last_input: Input,
    /// The first failure to write. Play goes on, and the failure is reported at the end.
    written: io::Result<()>,
}

impl<W: Write> Recorder<W> {
    pub fn new(mut writer: W, start: &Start, content: &Content) -> io::Result<Self> {
        writeln!(writer, "{HEADING}")?;
        write_opening(&mut writer, start, content)?;
        writer.flush()?;
        Ok(Self {
            writer,
            last_input: Input::default(),
            written: Ok(()),
        })
    }

    /// Records how `input` differs from the last. Call this before every tick, with that tick's input.
    pub fn note(&mut self, tick: u32, input: &Input) {
        let changes = self.changes_to(input);
        if !changes.is_empty() && self.written.is_ok() {
            let words: Vec<String> = changes.iter().map(InputChange::to_string).collect();
            let line = format!("{tick} {}\n", words.join(" "));
            self.written = self.writer.write_all(line.as_bytes());
        }
        self.last_input = input.clone();
    }

    pub fn finish(mut self, ticks: u32, hash: u64) -> io::Result<()> {
        self.written?;
        write_end(&mut self.writer, RecordedEnd { ticks, hash })?;
        self.writer.flush()
    }

    /// The changes that turn the last input into `input`.
    fn changes_to(&self, input: &Input) -> Vec<InputChange> {
        let mut changes = Vec::new();

        // Of two opposite directions, the newer has to be pressed last.
        let actions = Action::ALL.iter().copied();
        let older = actions.clone().filter(|&action| !input.is_newer(action));
        let newer = actions.filter(|&action| input.is_newer(action));
        for action in older.chain(newer) {
            if input.was_pressed(action) {
                changes.push(InputChange::Press(action));
            }
            let was_down = input.was_pressed(action) || self.last_input.is_held(action);
            if was_down && !input.is_held(action) {
                changes.push(InputChange::Release(action));
            }
        }

        if input.walk != self.last_input.walk {
            changes.push(InputChange::Walk(input.walk.and_then(degrees_of)));
        }
        if input.aim != self.last_input.aim {
            changes.push(InputChange::Aim(input.aim.and_then(degrees_of)));
        }
        if let Some(index) = input.focus {
            changes.push(InputChange::Focus(index));
        }
        if let Some(order) = input.order {
            changes.push(InputChange::Order(order));
        }
        changes
    }
}

/// The whole number of degrees that gives exactly this way, if there is one.
fn degrees_of(way: Vec2) -> Option<i32> {
    (0..360).find(|&degrees| Vec2::at_angle(degrees) == way)
}
