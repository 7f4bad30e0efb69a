//! Reading a script, and playing it.

use super::change::Change;
use super::{FORMAT, NOTE};
use crate::game::{Content, Input, Mode, Named, Stage, Start, TextError, find_name, quote, tidy};

const MAX_PACKS: usize = 256;

/// How a recording ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ending {
    pub ticks: u32,
    pub hash: u64,
}

#[derive(Clone, Default)]
pub struct Script {
    /// In order of their ticks.
    changes: Vec<(u32, Change)>,
    pub start: Option<Start>,
    /// Of the game that recorded it.
    pub version: Option<String>,
    pub ending: Option<Ending>,
}

/// A stage that a recording carries, and the line on which it begins.
type CarriedStage = Option<(usize, String)>;

impl Script {
    /// The ids of the packs that a recording was made with, which are needed to read the rest of it.
    pub fn packs(text: &str) -> Vec<String> {
        let pack = |line: &str| {
            let (key, id) = line
                .trim_start()
                .strip_prefix(NOTE)?
                .trim_start()
                .split_once(char::is_whitespace)?;
            key.eq_ignore_ascii_case("pack")
                .then(|| id.trim().to_lowercase())
        };
        tidy(text)
            .lines()
            .filter_map(pack)
            .take(MAX_PACKS)
            .collect()
    }

    pub fn parse(text: &str, content: &Content) -> Result<Self, TextError> {
        let mut script = Self::default();
        let mut stage = None;
        let mut last_tick = 0;
        for (number, line) in (1..).zip(tidy(text).lines()) {
            let read = match line.trim_start().strip_prefix(NOTE) {
                Some(note) => script.read_note(note.trim_start(), number, &mut stage, content),
                None => script.read_changes(line, &mut last_tick),
            };
            read.map_err(|message| TextError::new(number, message))?;
        }
        if let Some((first_line, text)) = stage {
            let on_stage = Stage::parse(&text, content)
                .map(Start::on_stage)
                .map_err(|error| TextError::new(first_line + error.line - 1, error.message))?;
            script.start = Some(Start {
                mode: on_stage.mode,
                stage: on_stage.stage,
                ..script.start.unwrap_or_else(Start::story)
            });
        }
        Ok(script)
    }

    /// Makes the changes that come before `tick`.
    pub fn apply(&self, tick: u32, input: &mut Input) {
        let first = self.changes.partition_point(|change| change.0 < tick);
        self.changes[first..]
            .iter()
            .take_while(|change| change.0 == tick)
            .for_each(|change| change.1.apply(input));
    }

    fn read_changes(&mut self, line: &str, last_tick: &mut u32) -> Result<(), String> {
        let mut words = line
            .split('#')
            .next()
            .unwrap_or_default()
            .split_whitespace();
        let Some(first) = words.next() else {
            return Ok(());
        };
        let tick = first.parse().map_err(|_| {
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
        words
            .try_for_each(|word| Change::read(word).map(|change| self.changes.push((tick, change))))
    }

    fn read_note(
        &mut self,
        note: &str,
        number: usize,
        stage: &mut CarriedStage,
        content: &Content,
    ) -> Result<(), String> {
        const KEYS: [&str; 14] = [
            "format",
            "version",
            "end",
            "stage",
            "seed",
            "difficulty",
            "kit",
            "mode",
            "hero",
            "pack",
            "grammar",
            "edition",
            "assist",
            "locked",
        ];
        let (key, value) = note
            .split_once(char::is_whitespace)
            .map_or((note, ""), |(key, value)| (key, value.trim_start()));
        match KEYS[find_name("note", key, KEYS.into_iter())?] {
            "format" => {
                if value
                    .parse::<u64>()
                    .map_err(|_| "`format` needs a whole number, and nothing after it")?
                    > FORMAT.into()
                {
                    return Err(format!(
                        "this version reads recordings up to format {FORMAT}; update Glyphfall"
                    ));
                }
            }
            "pack" => {}
            "version" => self.version = Some(quote(value)),
            "end" => {
                let read = |(ticks, hash): (&str, &str)| {
                    Some(Ending {
                        ticks: ticks.parse().ok()?,
                        hash: u64::from_str_radix(hash.trim(), 16).ok()?,
                    })
                };
                self.ending = Some(
                    value
                        .split_once(' ')
                        .and_then(read)
                        .ok_or("`end` needs the number of ticks and the hash")?,
                );
            }
            "stage" => stage
                .get_or_insert((number, String::new()))
                .1
                .extend([value.strip_prefix('|').unwrap_or(value), "\n"]),
            key => {
                let start = self.start.get_or_insert_with(Start::story);
                match key {
                    "seed" => {
                        start.seed = serde_json::from_str(value)
                            .map_err(|_| "a seed goes in double quotes")?
                    }
                    "difficulty" => start.difficulty = Named::from_name(value)?,
                    "grammar" => {
                        start.has_early_grammar =
                            find_name("time", value, ["late", "early"].into_iter())? == 1
                    }
                    "edition" => {
                        start.edition = content.check_edition(
                            value
                                .trim()
                                .parse()
                                .map_err(|_| "`edition` needs a whole number")?,
                        )?
                    }
                    "assist" => {
                        start.setbacks = Some(
                            value
                                .trim()
                                .parse()
                                .map_err(|_| "`assist` needs a number from 0 to 255")?,
                        )
                    }
                    "locked" => {
                        let feat = content.find(value)?;
                        if !start.feats_to_do.contains(&feat) {
                            start.feats_to_do.push(feat);
                        }
                    }
                    "kit" => start.kit = content.find(value)?,
                    "hero" => start.hero = content.find(value)?,
                    _ => {
                        start.mode = [Mode::Story, Mode::Flood]
                            [find_name("mode", value, ["story", "flood"].into_iter())?]
                    }
                }
            }
        }
        Ok(())
    }
}
