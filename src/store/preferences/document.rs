//! The lines of the settings: what they say, and the least change that makes them say something else.

use super::entry::{Entry, words};
use crate::game::{find_name, without_known_names};
use crate::settings::Settings;
use crate::store::problems::Notice;

const VERSION: u64 = 1;
const VERSION_NAME: &str = "version";
/// Keeps a file that is not settings at all from burying the screen.
const MAX_NOTICES: usize = 5;
const HEADING: &str = "# Glyphfall's settings, one to a line. Your comments are kept.";

pub struct Document {
    lines: Vec<String>,
    line_ending: &'static str,
}

#[derive(Default)]
pub struct Reading {
    pub settings: Settings,
    pub notices: Vec<Notice>,
    pub is_newer: bool,
}

impl Document {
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

    /// Lists every setting, so that the file shows what can be set.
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

    pub fn read(&self) -> Reading {
        let entries: Vec<(Entry, String)> =
            Entry::all().map(|entry| (entry, entry.name())).collect();
        let names = || {
            entries
                .iter()
                .map(|entry| entry.1.as_str())
                .chain([VERSION_NAME])
        };
        let mut reading = Reading::default();
        for (index, line) in self.lines.iter().enumerate() {
            let has_room = reading.notices.len() < MAX_NOTICES;
            let outcome = match assignment(line) {
                None if code(line).trim().is_empty() => continue,
                None => Err(
                    "a setting is written as `name = value`, and a comment begins with `#`"
                        .to_owned(),
                ),
                Some((name, value)) if name.eq_ignore_ascii_case(VERSION_NAME) => {
                    let version = words(value)
                        .ok()
                        .and_then(|words| words.join(" ").parse::<u64>().ok());
                    let version =
                        version.ok_or_else(|| format!("`{VERSION_NAME}` should be {VERSION}"));
                    version.map(|version| reading.is_newer |= version > VERSION)
                }
                Some((name, value)) => {
                    match entries
                        .iter()
                        .find(|entry| entry.1.eq_ignore_ascii_case(name))
                    {
                        Some((entry, _)) => entry.set(value, &mut reading.settings),
                        // Finding the nearest name is slow, so it is done only for a notice.
                        None if has_room => find_name("setting", name, names())
                            .map(drop)
                            .map_err(|error| without_known_names(&error).to_owned()),
                        None => continue,
                    }
                }
            };
            if has_room && let Err(reason) = outcome {
                reading.notices.push(Notice::BadSetting {
                    line: index + 1,
                    reason,
                });
            }
        }
        reading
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
            assignment(line).is_some_and(|found| found.0.eq_ignore_ascii_case(name))
        };
        self.lines.iter().rposition(sets_it)
    }
}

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
    line.split_once('#').map_or(line, |parts| parts.0)
}

fn assignment(line: &str) -> Option<(&str, &str)> {
    code(line)
        .split_once('=')
        .map(|(name, value)| (name.trim(), value.trim()))
}
