//! The lines of the settings: what they say, and the least change that makes them say something else.

use super::entry::{Entry, words};
use crate::game::{find_name, without_known_names};
use crate::settings::Settings;
use crate::store::problems::Notice;

const VERSION: u64 = 1;
const VERSION_NAME: &str = "version";
/// This limit keeps a file that is not settings at all from burying the screen.
const MAX_NOTICES: usize = 5;
const HEADING: &str = "# Glyphfall's settings, one to a line. Your comments are kept.";

/// The text of `settings.toml`, line by line.
pub struct SettingsText {
    lines: Vec<String>,
    line_ending: &'static str,
}

/// What the lines say, and what is wrong with them.
#[derive(Default)]
pub struct ParsedSettings {
    pub settings: Settings,
    pub notices: Vec<Notice>,
    /// Whether the file is from a newer version of the game.
    pub is_newer: bool,
}

impl ParsedSettings {
    /// Takes in one line. `entries` holds each thing that a line can set, with its name.
    fn read_line(&mut self, line: &str, entries: &[(Entry, String)]) -> Result<(), String> {
        if code(line).trim().is_empty() {
            return Ok(());
        }
        let (name, value) = assignment(line)
            .ok_or("a setting is written as `name = value`, and a comment begins with `#`")?;
        if name.eq_ignore_ascii_case(VERSION_NAME) {
            return self.read_version(value);
        }

        let is_named = |(_, known): &&(Entry, String)| known.eq_ignore_ascii_case(name);
        if let Some((entry, _)) = entries.iter().find(is_named) {
            return entry.set(value, &mut self.settings);
        }

        // Finding the nearest name is slow, so it is done only for a notice.
        if !self.has_room_for_a_notice() {
            return Ok(());
        }
        let names = entries.iter().map(|(_, known)| known.as_str());
        find_name("setting", name, names.chain([VERSION_NAME]))
            .map(drop)
            .map_err(|error| without_known_names(&error).to_owned())
    }

    fn read_version(&mut self, value: &str) -> Result<(), String> {
        let text = words(value).unwrap_or_default().join(" ");
        let Ok(version) = text.parse::<u64>() else {
            return Err(format!("`{VERSION_NAME}` should be {VERSION}"));
        };
        if version > VERSION {
            self.is_newer = true;
        }
        Ok(())
    }

    fn has_room_for_a_notice(&self) -> bool {
        self.notices.len() < MAX_NOTICES
    }
}

impl SettingsText {
    pub fn parse(text: &str) -> Self {
        let lines = text
            .replace("\r\n", "\n")
            .replace('\r', "\n")
            .lines()
            .map(str::to_owned)
            .collect();
        Self {
            lines,
            line_ending: if text.contains("\r\n") { "\r\n" } else { "\n" },
        }
    }

    /// A text that lists every setting, so that the file shows what can be set.
    pub fn complete(settings: &Settings) -> Self {
        let mut lines = vec![HEADING.to_owned(), format!("{VERSION_NAME} = {VERSION}")];
        let mut last_group = None;
        for entry in Entry::all() {
            let group = Some(std::mem::discriminant(&entry));
            if group != last_group {
                lines.push(String::new());
                last_group = group;
            }
            lines.push(new_line(entry, settings));
        }
        Self {
            lines,
            line_ending: "\n",
        }
    }

    pub fn text(&self) -> String {
        self.lines
            .iter()
            .flat_map(|line| [line.as_str(), self.line_ending])
            .collect()
    }

    pub fn read(&self) -> ParsedSettings {
        let entries: Vec<(Entry, String)> =
            Entry::all().map(|entry| (entry, entry.name())).collect();
        let mut parsed = ParsedSettings::default();
        for (line_number, line) in (1..).zip(&self.lines) {
            let outcome = parsed.read_line(line, &entries);
            if let Err(reason) = outcome
                && parsed.has_room_for_a_notice()
            {
                parsed.notices.push(Notice::BadSetting {
                    line: line_number,
                    reason,
                });
            }
        }
        parsed
    }

    /// Writes in what differs between `before` and `now`. The rest may have been edited by hand meanwhile.
    pub fn update(&mut self, before: &Settings, now: &Settings) {
        let mut wanted = self.read().settings;
        for entry in differences(before, now) {
            if let Err(reason) = entry.set(&entry.value(now), &mut wanted) {
                log::warn!("a setting is not saved: {reason}");
            }
        }
        // A line that gives up a button hands it back to any other line that names it, which must then
        // change too. Each pass settles at least one line for good.
        for _ in Entry::all() {
            let wrong = differences(&self.read().settings, &wanted);
            if wrong.is_empty() {
                break;
            }
            for entry in wrong {
                self.put(entry, &wanted);
            }
        }
        if self.last_line_of(VERSION_NAME).is_none() {
            self.lines.push(format!("{VERSION_NAME} = {VERSION}"));
        }
    }

    /// Makes the entry's line say what `settings` has, and keeps the line's comment.
    fn put(&mut self, entry: Entry, settings: &Settings) {
        let Some(index) = self.last_line_of(&entry.name()) else {
            self.lines.push(new_line(entry, settings));
            return;
        };
        let line = &self.lines[index];
        let name = line.split_once('=').unwrap_or_default().0;
        let comment = &line[code(line).trim_end().len()..];
        let edited = format!("{name}= {}{comment}", entry.value(settings));
        self.lines[index] = edited;
    }

    /// Of two lines with one name, the last counts.
    fn last_line_of(&self, name: &str) -> Option<usize> {
        let sets_it = |line: &String| {
            assignment(line).is_some_and(|(found, _)| found.eq_ignore_ascii_case(name))
        };
        self.lines.iter().rposition(sets_it)
    }
}

/// The entries whose values differ between two settings.
fn differences(one: &Settings, other: &Settings) -> Vec<Entry> {
    Entry::all()
        .filter(|entry| entry.value(one) != entry.value(other))
        .collect()
}

fn new_line(entry: Entry, settings: &Settings) -> String {
    let comment = entry
        .hint()
        .map(|hint| format!("  # {hint}"))
        .unwrap_or_default();
    format!("{} = {}{comment}", entry.name(), entry.value(settings))
}

/// A line without its comment. No value holds a `#`.
fn code(line: &str) -> &str {
    line.split_once('#').map_or(line, |(code, _)| code)
}

/// The name and the value on a line of the form `name = value`.
fn assignment(line: &str) -> Option<(&str, &str)> {
    code(line)
        .split_once('=')
        .map(|(name, value)| (name.trim(), value.trim()))
}
