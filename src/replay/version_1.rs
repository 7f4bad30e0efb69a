//! Reads a replay of version 1, which holds inputs. Only the rules of 0.1.0 and 0.2.0 can play one.

use std::fmt;
use std::io::{BufRead, BufReader};

use flate2::bufread::MultiGzDecoder;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Error, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::blocks::{MAX_BLOCKS, MAX_TICKS};
use super::file::FileFault;
use crate::game::{PackedInput, Snapshot, TICKS_PER_SECOND};

const MAX_TEXT_BYTES: usize = 64 << 20;
const MAX_LINE_BYTES: usize = 16 << 20;

pub struct InputReplay {
    pub is_by_bot: bool,
    /// Each line's steps, as far as the file is good. Every line ends with a hash.
    pub steps: Vec<InputStep>,
    pub is_cut_short: bool,
    pub ticks: u64,
}

pub enum InputStep {
    /// This many ticks had this input.
    Ticks(u16, PackedInput),
    Other(Happening),
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Happening {
    /// The run begins from this one's start.
    Begin(Box<Snapshot>),
    Continue(Box<Snapshot>),
    GiveUp,
    /// What the state's hash was here.
    Hash(u64),
}

#[derive(Deserialize)]
struct Header {
    bot: bool,
    /// How many lines follow.
    takes: usize,
}

impl InputReplay {
    pub fn read(file: impl BufRead) -> Result<Self, FileFault> {
        let mut text = BufReader::new(MultiGzDecoder::new(file));
        let header: Header =
            serde_json::from_slice(&read_line(&mut text)?).map_err(|_| FileFault::Damaged)?;
        if header.takes > MAX_BLOCKS {
            return Err(FileFault::TooLong);
        }
        let mut replay = Self { is_by_bot: header.bot, steps: Vec::new(), is_cut_short: false, ticks: 0 };
        let mut bytes = 0;
        let mut cost = 0;
        for _ in 0..header.takes {
            let line = read_line(&mut text)?;
            let steps: Vec<InputStep> = serde_json::from_slice(&line).unwrap_or_default();
            if !matches!(steps.last(), Some(InputStep::Other(Happening::Hash(_)))) {
                replay.is_cut_short = true;
                break;
            }
            bytes += line.len();
            replay.ticks += steps.iter().map(InputStep::ticks).sum::<u64>();
            cost += steps.iter().map(InputStep::cost).sum::<u64>();
            if bytes > MAX_TEXT_BYTES || cost > MAX_TICKS {
                return Err(FileFault::TooLong);
            }
            replay.steps.extend(steps);
        }
        if replay.opening().is_some() { Ok(replay) } else { Err(FileFault::Damaged) }
    }

    pub fn opening(&self) -> Option<&Snapshot> {
        match self.steps.first()? {
            InputStep::Other(Happening::Begin(snapshot) | Happening::Continue(snapshot)) => Some(snapshot),
            InputStep::Other(Happening::GiveUp | Happening::Hash(_)) | InputStep::Ticks(..) => None,
        }
    }
}

/// A line that cannot be unpacked is empty.
fn read_line(text: impl BufRead) -> Result<Vec<u8>, FileFault> {
    let mut line = Vec::new();
    if text.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line).is_err() {
        line.clear();
    }
    if line.len() > MAX_LINE_BYTES { Err(FileFault::TooLong) } else { Ok(line) }
}

impl InputStep {
    fn ticks(&self) -> u64 {
        if let Self::Ticks(count, _) = self { u64::from(*count) } else { 0 }
    }

    /// In ticks. A step that is no tick costs about as much as a second of them.
    fn cost(&self) -> u64 {
        match self.ticks() {
            0 => TICKS_PER_SECOND.into(),
            ticks => ticks,
        }
    }
}

/// Serde's untagged enums would first copy a step whole, at many times its size.
impl<'de> Deserialize<'de> for InputStep {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(StepVisitor)
    }
}

struct StepVisitor;

impl<'de> Visitor<'de> for StepVisitor {
    type Value = InputStep;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a step")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<InputStep, A::Error> {
        let (count, input) = Deserialize::deserialize(SeqAccessDeserializer::new(items))?;
        Ok(InputStep::Ticks(count, input))
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<InputStep, A::Error> {
        Happening::deserialize(MapAccessDeserializer::new(fields)).map(InputStep::Other)
    }

    fn visit_str<E: Error>(self, word: &str) -> Result<InputStep, E> {
        Happening::deserialize(word.into_deserializer()).map(InputStep::Other)
    }
}
