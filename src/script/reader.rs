//! Reading a script, and playing it.

use super::input_change::InputChange;
use super::notes::{Note, Notes, RecordedEnd};
use crate::game::{Content, Input, Start, TextError, tidy};

const MAX_PACKS: usize = 256;

/// A change to the input, and the tick before which it is made.
#[derive(Clone, Copy)]
struct TimedChange {
    tick: u32,
    change: InputChange,
}

#[derive(Clone, Default)]
pub struct Script {
    /// The changes, in the order of their ticks.
    changes: Vec<TimedChange>,
    pub start: Option<Start>,
    /// The version of the game that made the recording.
    pub version: Option<String>,
    pub ending: Option<RecordedEnd>,
}

impl Script {
    /// The ids of the packs that a recording was made with, which are needed to read the rest of it.
    pub fn packs(text: &str) -> Vec<String> {
        tidy(text)
            .lines()
            .filter_map(|line| Note::on(line)?.pack())
            .take(MAX_PACKS)
            .collect()
    }

    pub fn parse(text: &str, content: &Content) -> Result<Self, TextError> {
        let mut script = Self::default();
        let mut notes = Notes::default();
        let mut last_tick = 0;
        for (number, line) in (1..).zip(tidy(text).lines()) {
            let read = match Note::on(line) {
                Some(note) => notes.read(&note, number, content),
                None => script.read_changes(line, &mut last_tick),
            };
            read.map_err(|message| TextError::new(number, message))?;
        }

        script.start = notes.start(content)?;
        script.version = notes.version;
        script.ending = notes.end;
        Ok(script)
    }

    /// Makes the changes that come just before `tick`.
    pub fn apply(&self, tick: u32, input: &mut Input) {
        let first = self.changes.partition_point(|timed| timed.tick < tick);
        let from_now = self.changes[first..].iter();
        for timed in from_now.take_while(|timed| timed.tick == tick) {
            timed.change.apply(input);
        }
    }

    /// Reads a line such as `30 -east +blade`. A blank line or a comment adds nothing.
    fn read_changes(&mut self, line: &str, last_tick: &mut u32) -> Result<(), String> {
        let without_comment = line.split('#').next().unwrap_or_default();
        let mut words = without_comment.split_whitespace();
        let Some(first) = words.next() else {
            return Ok(());
        };

        let tick: u32 = first.parse().map_err(|_| {
            format!(
                "a line begins with its tick, from 0 to {}, as in `30 +blade`",
                u32::MAX
            )
        })?;
        if tick < *last_tick {
            return Err(format!(
                "tick {tick} comes after tick {last_tick}; put the lines in order"
            ));
        }
        *last_tick = tick;

        for word in words {
            let change = InputChange::parse(word)?;
            self.changes.push(TimedChange { tick, change });
        }
        Ok(())
    }
}
