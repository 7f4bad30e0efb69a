//! A recording's notes: the lines that say how its run began and how it ended.

use std::io::{self, Write};

use crate::game::{Content, Mode, Named, Stage, Start, StartIds, TextError, find_name, quote};

/// The version of the format that is written. Each lower version has only some of its notes, and reads the same way.
const FORMAT: u32 = 2;
/// Begins a note. To a plain reader of scripts a note is a comment.
const PREFIX: &str = "#:";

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

/// How long a recording is, and the hash of the state that it ended on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RecordedEnd {
    pub ticks: u32,
    pub hash: u64,
}

/// One line of the form `#: key value`.
pub struct Note<'a> {
    key: &'a str,
    value: &'a str,
}

impl<'a> Note<'a> {
    /// Returns `None` if the line is not a note.
    pub fn on(line: &'a str) -> Option<Self> {
        let text = line.trim_start().strip_prefix(PREFIX)?.trim_start();
        let (key, value) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        Some(Self {
            key,
            value: value.trim_start(),
        })
    }

    /// The id of the pack that this note names, if it is a `pack` note.
    pub fn pack(&self) -> Option<String> {
        let names_a_pack = self.key.eq_ignore_ascii_case("pack") && !self.value.is_empty();
        names_a_pack.then(|| self.value.trim().to_lowercase())
    }
}

/// The text of a stage file, as a recording carries it.
struct CarriedStage {
    /// The line of the recording on which the stage begins.
    first_line: usize,
    text: String,
}

/// What the notes that have been read so far say.
#[derive(Default)]
pub struct Notes {
    pub version: Option<String>,
    pub end: Option<RecordedEnd>,
    start: Option<StartIds>,
    stage: Option<CarriedStage>,
}

impl Notes {
    /// Takes in the note on line `line`.
    pub fn read(&mut self, note: &Note<'_>, line: usize, content: &Content) -> Result<(), String> {
        let value = note.value;
        match KEYS[find_name("note", note.key, KEYS.into_iter())?] {
            "format" => check_format(value)?,
            // The packs were loaded before the rest was read.
            "pack" => {}
            "version" => self.version = Some(quote(value)),
            "end" => {
                let end = parse_end(value).ok_or("`end` needs the number of ticks and the hash")?;
                self.end = Some(end);
            }
            "stage" => self.add_stage_line(value, line),
            key => self.read_start_note(key, value, content)?,
        }
        Ok(())
    }

    /// The start that the notes describe, or `None` if no note speaks of one.
    pub fn start(&self, content: &Content) -> Result<Option<Start>, TextError> {
        let mut start = None;
        if let Some(ids) = &self.start {
            let resolved = ids.resolve(content);
            start = Some(resolved.map_err(|message| TextError::new(1, message))?);
        }
        let Some(carried) = &self.stage else {
            return Ok(start);
        };

        let stage = Stage::parse(&carried.text, content)
            .map_err(|error| TextError::new(carried.first_line + error.line - 1, error.message))?;
        let on_stage = Start::on_stage(stage);
        Ok(Some(Start {
            mode: on_stage.mode,
            stage: on_stage.stage,
            ..start.unwrap_or_else(Start::story)
        }))
    }

    fn add_stage_line(&mut self, value: &str, line: usize) {
        let stage = self.stage.get_or_insert_with(|| CarriedStage {
            first_line: line,
            text: String::new(),
        });
        stage
            .text
            .push_str(value.strip_prefix('|').unwrap_or(value));
        stage.text.push('\n');
    }

    fn read_start_note(&mut self, key: &str, value: &str, content: &Content) -> Result<(), String> {
        let plain_start = || StartIds::of(&Start::story(), content);

        // The note is first tried alone, so that an unknown id is reported on its own line.
        let mut alone = plain_start();
        set_start_field(&mut alone, key, value)?;
        alone.resolve(content)?;

        set_start_field(self.start.get_or_insert_with(plain_start), key, value)
    }
}

/// Writes the notes that open a recording.
pub fn write_opening(out: &mut impl Write, start: &Start, content: &Content) -> io::Result<()> {
    let ids = StartIds::of(start, content);
    let quoted_seed = serde_json::Value::from(ids.seed.as_str());
    writeln!(out, "{PREFIX} format {FORMAT}")?;
    writeln!(out, "{PREFIX} version {}", env!("CARGO_PKG_VERSION"))?;
    writeln!(out, "{PREFIX} seed {quoted_seed}")?;
    writeln!(out, "{PREFIX} difficulty {}", ids.difficulty.name())?;

    for pack in &content.packs {
        writeln!(out, "{PREFIX} pack {pack}")?;
    }
    if let Some(hero) = &ids.hero {
        writeln!(out, "{PREFIX} hero {hero}")?;
    }
    if ids.has_early_grammar {
        writeln!(out, "{PREFIX} grammar early")?;
    }
    if ids.edition > 0 {
        writeln!(out, "{PREFIX} edition {}", ids.edition)?;
    }
    if let Some(setbacks) = ids.setbacks {
        writeln!(out, "{PREFIX} assist {setbacks}")?;
    }
    for feat in &ids.feats_to_do {
        writeln!(out, "{PREFIX} locked {feat}")?;
    }

    if let Some(stage) = &start.stage {
        for line in stage.source.lines() {
            writeln!(out, "{PREFIX} stage |{line}")?;
        }
    } else {
        writeln!(out, "{PREFIX} mode {}", ids.mode.name())?;
        writeln!(out, "{PREFIX} kit {}", ids.kit)?;
    }
    Ok(())
}

/// Writes the note that closes a recording.
pub fn write_end(out: &mut impl Write, end: RecordedEnd) -> io::Result<()> {
    writeln!(out, "{PREFIX} end {} {:016x}", end.ticks, end.hash)
}

fn check_format(value: &str) -> Result<(), String> {
    let format: u64 = value
        .parse()
        .map_err(|_| "`format` needs a whole number, and nothing after it")?;
    if format > u64::from(FORMAT) {
        return Err(format!(
            "this version reads recordings up to format {FORMAT}; update Glyphfall"
        ));
    }
    Ok(())
}

fn parse_end(value: &str) -> Option<RecordedEnd> {
    let (ticks, hash) = value.split_once(' ')?;
    Some(RecordedEnd {
        ticks: ticks.parse().ok()?,
        hash: u64::from_str_radix(hash.trim(), 16).ok()?,
    })
}

/// Sets the field that the note `key` stands for. Its ids are not looked up here.
fn set_start_field(ids: &mut StartIds, key: &str, value: &str) -> Result<(), String> {
    match key {
        "seed" => {
            ids.seed = serde_json::from_str(value).map_err(|_| "a seed goes in double quotes")?;
        }
        "difficulty" => ids.difficulty = Named::from_name(value)?,
        "mode" => {
            let modes = Mode::BY_NAME;
            ids.mode = modes[find_name("mode", value, modes.map(Mode::name).into_iter())?];
        }
        "hero" => ids.hero = Some(value.to_owned()),
        "kit" => ids.kit = value.to_owned(),
        "grammar" => {
            let times = ["late", "early"];
            let time = times[find_name("time", value, times.into_iter())?];
            ids.has_early_grammar = time == "early";
        }
        "edition" => {
            let edition = value.trim().parse::<usize>();
            ids.edition = edition.map_err(|_| "`edition` needs a whole number")?;
        }
        "assist" => {
            let setbacks = value.trim().parse::<u8>();
            ids.setbacks = Some(setbacks.map_err(|_| "`assist` needs a number from 0 to 255")?);
        }
        "locked" => ids.feats_to_do.push(value.to_owned()),
        _ => unreachable!("every other key is read in `Notes::read`"),
    }
    Ok(())
}
