//! Reads the message files of the packs.

use std::collections::BTreeSet;
use std::sync::Arc;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Message};

use super::string_checks::{check_message, check_names};
use crate::game::{Content, Errors, Pack, PackFile};
use crate::settings::Language;

const MAX_LINE_LETTERS: usize = 400;
/// Room for a variable, or for a brace in quotes.
const MAX_PLACEABLE_BYTES: usize = 24;

/// In the order of the packs. Of one pack's, the English come first.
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
            let resource = parse(file, errors);
            is_all_read &= resource.is_some();
            let Some(resource) = resource else { continue };
            for message in messages(&resource) {
                let key = message.id.name;
                // The key is a part of the resource's own copy of the text, whose comments are not parsed.
                let offset = key.as_ptr().addr() - resource.source().as_ptr().addr();
                let above = resource.source()[..offset]
                    .lines()
                    .next_back()
                    .and_then(|line| line.strip_prefix('#'));
                let replaces =
                    above.is_some_and(|comment| comment.trim().eq_ignore_ascii_case("replace"));
                let is_new = !keys.contains(&("en", key.to_owned()));
                let is_checked = file.origin(0).pack != Pack::BASE_ID && !errors.is_full();
                let fault = if !keys.insert((tag, key.to_owned())) && !replaces {
                    Some(format!(
                        "`{key}` is already given; to change it, put `# replace` on the line above"
                    ))
                } else {
                    is_checked
                        .then(|| check_message(message, is_new, content).err())
                        .flatten()
                };
                if let Some(reason) = fault.filter(|_| !errors.is_full()) {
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

fn messages(resource: &FluentResource) -> impl Iterator<Item = &Message<&str>> {
    resource.entries().filter_map(|entry| {
        if let Entry::Message(message) = entry {
            Some(message)
        } else {
            None
        }
    })
}

fn parse(file: &PackFile, errors: &Errors) -> Option<FluentResource> {
    let before = errors.count();
    for (number, line) in (1..)
        .zip(file.text.lines())
        .filter(|line| !line.1.starts_with('#'))
    {
        // Fluent's parser follows braces to any depth, panics on some escapes in quotes, and lets messages repeat each other.
        let is_simple = |rest: &str| {
            let inside = rest.split_once('}').map_or("", |parts| parts.0.trim());
            let is_name = |name: &str| {
                name.chars()
                    .all(|it| it.is_ascii_alphanumeric() || "_-".contains(it))
            };
            inside.len() <= MAX_PLACEABLE_BYTES && inside.strip_prefix('$').is_some_and(is_name)
        };
        if line.chars().count() > MAX_LINE_LETTERS {
            errors.add(
                file.origin(number),
                format!("a line holds at most {MAX_LINE_LETTERS} letters; shorten it"),
            );
        } else if !line
            .replace("{ \"{\" }", "")
            .replace("{ \"}\" }", "")
            .split('{')
            .skip(1)
            .all(is_simple)
        {
            errors.add(
                file.origin(number),
                "braces hold a value, as in `{ $amount }`; for a plain one write `{ \"{\" }`",
            );
        } else if line.starts_with([' ', '\t']) {
            errors.add(
                file.origin(number),
                "a message is one line, as `key = text`, with no space before it",
            );
        }
    }
    if errors.count() > before || errors.is_full() {
        return None;
    }
    Some(
        FluentResource::try_new(file.text.clone()).unwrap_or_else(|(readable, faults)| {
            for fault in faults.into_iter().take_while(|_| !errors.is_full()) {
                let line = line_at(
                    file,
                    fault.slice.map_or(fault.pos.start, |entry| entry.start),
                );
                errors.add_syntax(
                    file.origin(line),
                    "this is not a message; write one as `monster-my_id = Its name`",
                );
            }
            readable
        }),
    )
}

fn line_at(file: &PackFile, offset: usize) -> usize {
    1 + file
        .text
        .bytes()
        .take(offset)
        .filter(|&byte| byte == b'\n')
        .count()
}
