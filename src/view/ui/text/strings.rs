//! Reads the message files of the packs.

use std::collections::BTreeSet;
use std::sync::Arc;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Message};

use super::string_checks::{check_message, check_names, is_about_content};
use crate::game::{Content, Errors, Pack, PackFile};
use crate::settings::Language;

const MAX_LINE_LETTERS: usize = 400;
/// The most that a pair of braces may hold: room for a variable, or for a brace in quotes.
const MAX_PLACEABLE_BYTES: usize = 24;

/// The message files, in the order of their packs. Within a pack, the English files come first.
#[derive(Default)]
pub struct Strings(pub(super) Vec<(Language, Arc<FluentResource>)>);

impl Strings {
    pub fn read(packs: &[&Pack], content: &Content, errors: &Errors) -> Self {
        let mut strings = Self::default();
        let mut keys = BTreeSet::new();
        let mut is_all_read = true;
        for file in packs.iter().flat_map(|pack| pack.files("lang")) {
            let tag = file.stem().split('/').next().unwrap_or_default();
            if !["en", "ko"].contains(&tag) {
                errors.add(
                    file.origin(0),
                    "messages go in `lang/en.ftl` or `lang/ko.ftl`, or in folders of those names",
                );
                continue;
            }
            let Some(resource) = parse(file, errors) else {
                is_all_read = false;
                continue;
            };

            for message in messages(&resource) {
                let key = message.id.name;
                // The key is a part of the resource's own copy of the text, whose comments are not parsed.
                let offset = key.as_ptr().addr() - resource.source().as_ptr().addr();
                let is_new = !keys.contains(&("en", key.to_owned()));
                let is_first_in_language = keys.insert((tag, key.to_owned()));
                if errors.is_full() {
                    continue;
                }

                let is_a_replacement = asks_to_replace(&resource.source()[..offset]);
                // The game's own messages come and go, and a pack has to outlast one that it has replaced.
                let is_the_games_own = is_a_replacement && !is_about_content(key, content);
                let checked = if !is_first_in_language && !is_a_replacement {
                    Err(format!(
                        "`{key}` is already given; to change it, put `# replace` on the line above"
                    ))
                } else if file.origin(0).pack == Pack::BASE_ID || is_the_games_own {
                    Ok(())
                } else {
                    check_message(message, is_new, content)
                };
                if let Err(reason) = checked {
                    errors.add(file.origin(line_at(file, offset)), reason);
                }
            }
            strings
                .0
                .push((Language::from_tag(tag), Arc::new(resource)));
        }
        // A name may well be in a file that could not be read.
        check_names(
            content,
            &|key| !is_all_read || keys.contains(&("en", key.to_owned())),
            errors,
        );
        strings
    }
}

/// Whether the text before a message ends with the comment `# replace`.
fn asks_to_replace(before: &str) -> bool {
    let line_above = before.lines().next_back().unwrap_or_default();
    line_above
        .strip_prefix('#')
        .is_some_and(|comment| comment.trim().eq_ignore_ascii_case("replace"))
}

fn messages(resource: &FluentResource) -> impl Iterator<Item = &Message<&str>> {
    resource.entries().filter_map(|entry| {
        if let Entry::Message(message) = entry {
            Some(message)
        } else {
            None
        }
    })
}

/// Parses a message file, unless one of its lines is not safe to give to Fluent.
fn parse(file: &PackFile, errors: &Errors) -> Option<FluentResource> {
    let before = errors.count();
    for (number, line) in (1..).zip(file.text.lines()) {
        if !line.starts_with('#')
            && let Err(reason) = check_line(line)
        {
            errors.add(file.origin(number), reason);
        }
    }
    if errors.count() > before || errors.is_full() {
        return None;
    }

    match FluentResource::try_new(file.text.clone()) {
        Ok(resource) => Some(resource),
        Err((readable, faults)) => {
            for fault in faults {
                if errors.is_full() {
                    break;
                }
                let offset = fault.slice.map_or(fault.pos.start, |entry| entry.start);
                errors.add_syntax(
                    file.origin(line_at(file, offset)),
                    "this is not a message; write one as `monster-my_id = Its name`",
                );
            }
            Some(readable)
        }
    }
}

fn check_line(line: &str) -> Result<(), String> {
    if line.chars().count() > MAX_LINE_LETTERS {
        Err(format!(
            "a line holds at most {MAX_LINE_LETTERS} letters; shorten it"
        ))
    } else if !has_only_simple_braces(line) {
        Err("braces hold a value, as in `{ $amount }`; for a plain one write `{ \"{\" }`".into())
    } else if line.starts_with([' ', '\t']) {
        Err("a message is one line, as `key = text`, with no space before it".into())
    } else {
        Ok(())
    }
}

/// Whether each pair of braces holds only a variable, or a brace in quotes. No more is allowed, as Fluent's parser
/// follows braces to any depth, panics on some escapes in quotes, and lets messages repeat each other.
fn has_only_simple_braces(line: &str) -> bool {
    let is_name = |name: &str| {
        name.chars()
            .all(|letter| letter.is_ascii_alphanumeric() || "_-".contains(letter))
    };
    let holds_a_variable = |after_brace: &str| {
        let inside = after_brace
            .split_once('}')
            .map_or("", |(inside, _)| inside.trim());
        inside.len() <= MAX_PLACEABLE_BYTES && inside.strip_prefix('$').is_some_and(is_name)
    };

    let without_quoted = line.replace("{ \"{\" }", "").replace("{ \"}\" }", "");
    without_quoted.split('{').skip(1).all(holds_a_variable)
}

fn line_at(file: &PackFile, offset: usize) -> usize {
    1 + file
        .text
        .bytes()
        .take(offset)
        .filter(|&byte| byte == b'\n')
        .count()
}
