//! The message files of the packs: reading them, and checking that everything has a name.

use std::collections::BTreeSet;
use std::sync::Arc;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, PatternElement};

use crate::game::{Content, ContentKind, Errors, Pack, PackFile, Registry, brief, find_name};
use crate::settings::Language;

const ENDINGS: [&str; 19] = [
    "about", "title", "story", "drawback", "hint", "phase2", "phase3", "phase4", "phase5", "phase6",
    "answer1", "answer2", "answer3", "result1", "result2", "result3", "failure1", "failure2", "failure3",
];
const MAX_LINE_LETTERS: usize = 400;
/// Room for a variable, or for a brace in quotes.
const MAX_PLACEABLE_BYTES: usize = 24;

/// In the order of the packs. Of one pack's, the English come first.
#[derive(Default)]
pub struct Strings(pub(super) Vec<(Language, Arc<FluentResource>)>);

impl Strings {
    pub fn read(packs: &[&Pack], content: &Content, errors: &Errors) -> Self {
        let (mut strings, mut keys, mut is_all_read) = (Self::default(), BTreeSet::new(), true);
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
                let above =
                    resource.source()[..offset].lines().next_back().and_then(|line| line.strip_prefix('#'));
                let replaces = above.is_some_and(|comment| comment.trim().eq_ignore_ascii_case("replace"));
                let is_new = !keys.contains(&("en", key.to_owned()));
                let is_checked = file.origin(0).pack != Pack::BASE_ID && !errors.is_full();
                let fault = if !keys.insert((tag, key.to_owned())) && !replaces {
                    Some(format!("`{key}` is already given; to change it, put `# replace` on the line above"))
                } else {
                    is_checked.then(|| check_message(message, is_new, content).err()).flatten()
                };
                if let Some(reason) = fault.filter(|_| !errors.is_full()) {
                    errors.add(file.origin(line_at(file, offset)), reason);
                }
            }
            strings.0.push((Language::from_tag(tag), Arc::new(resource)));
        }
        // A name may well be in a file that could not be read.
        let is_named = |key: &str| !is_all_read || keys.contains(&("en", key.to_owned()));
        check_names(&content.monsters, &is_named, errors);
        check_names(&content.boons, &is_named, errors);
        check_names(&content.idioms, &is_named, errors);
        check_names(&content.weapons, &is_named, errors);
        check_names(&content.heroes, &is_named, errors);
        check_names(&content.traps, &is_named, errors);
        check_names(&content.objectives, &is_named, errors);
        check_names(&content.feats, &is_named, errors);
        check_names(&content.events, &is_named, errors);
        check_names(&content.remarks, &is_named, errors);
        check_names(&content.editions, &is_named, errors);
        check_names(&content.surges, &is_named, errors);
        for (event, spec) in content.events.iter() {
            let answers =
                (1..=spec.answers.len()).map(|number| format!("event-{}-answer{number}", content.id(event)));
            for message in answers.filter(|message| !is_named(message)) {
                errors.add(
                    content.events.origin(event).clone(),
                    format!("an answer has no words; add `{message} = …` to `lang/en.ftl`"),
                );
            }
        }
        check_names(&content.chapters, &is_named, errors);
        strings
    }
}

/// A message that nothing would ever ask for, or a value that it would never be given, is a slip.
fn check_message(message: &Message<&str>, is_new: bool, content: &Content) -> Result<(), String> {
    match check_key(message.id.name, content) {
        Ok(()) => check_values(message),
        // The game's own messages are about no content, and each has values of its own.
        Err(_) if !is_new => Ok(()),
        Err(reason) => Err(reason),
    }
}

fn check_key(key: &str, content: &Content) -> Result<(), String> {
    let mut parts = key.splitn(3, '-');
    let [kind, id, detail] = [(); 3].map(|()| parts.next().unwrap_or_default());

    let kinds: [(_, &dyn Fn() -> Option<String>); 15] = [
        ("monster", &|| content.monsters.find(id).err()),
        ("boon", &|| content.boons.find(id).err()),
        ("idiom", &|| content.idioms.find(id).err()),
        ("weapon", &|| content.weapons.find(id).err()),
        ("hero", &|| content.heroes.find(id).err()),
        ("trap", &|| content.traps.find(id).err()),
        ("objective", &|| content.objectives.find(id).err()),
        ("feat", &|| content.feats.find(id).err()),
        ("event", &|| content.events.find(id).err()),
        ("remark", &|| content.remarks.find(id).err()),
        ("edition", &|| content.editions.find(id).err()),
        ("surge", &|| content.surges.find(id).err()),
        ("chapter", &|| content.chapters.find(id).err()),
        ("elite", &|| content.elites.find(id).err()),
        ("trait", &|| content.traits.find(id).err()),
    ];
    if key.contains(char::is_uppercase) {
        return Err("write a message's key in small letters".into());
    }
    kinds[find_name("kind", kind, kinds.iter().map(|kind| kind.0))?].1().map(brief).map_or(Ok(()), Err)?;
    if !detail.is_empty() {
        find_name("ending", detail, ENDINGS.into_iter())?;
    }
    Ok(())
}

fn check_values(message: &Message<&str>) -> Result<(), String> {
    let has_an_amount = message.id.name.starts_with("boon-") && message.id.name.ends_with("-about");
    let is_wrong = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => value.contains("$amount"),
        PatternElement::Placeable {
            expression: Expression::Inline(InlineExpression::VariableReference { id }),
        } => !has_an_amount || id.name != "amount",
        PatternElement::Placeable { .. } => false,
    };
    if message.value.iter().flat_map(|value| &value.elements).any(is_wrong) {
        return Err("the only value is `{ $amount }`, with its braces, in a boon's `-about`".into());
    }
    Ok(())
}

fn check_names<T: ContentKind>(registry: &Registry<T>, is_named: &dyn Fn(&str) -> bool, errors: &Errors) {
    for key in registry.keys() {
        let message = format!("{}-{}", T::NOUN, registry.id(key));
        if !is_named(&message) {
            errors.add(
                registry.origin(key).clone(),
                format!("it has no name; add `{message} = …` to `lang/en.ftl`"),
            );
        }
    }
}

fn messages(resource: &FluentResource) -> impl Iterator<Item = &Message<&str>> {
    resource
        .entries()
        .filter_map(|entry| if let Entry::Message(message) = entry { Some(message) } else { None })
}

fn parse(file: &PackFile, errors: &Errors) -> Option<FluentResource> {
    let before = errors.count();
    for (number, line) in (1..).zip(file.text.lines()).filter(|line| !line.1.starts_with('#')) {
        // Fluent's parser follows braces to any depth, and its messages can repeat each other.
        let is_simple = |rest: &str| {
            let inside = rest.split_once('}').map_or("", |parts| parts.0.trim());
            inside.len() <= MAX_PLACEABLE_BYTES && inside.starts_with(['$', '"'])
        };
        if line.chars().count() > MAX_LINE_LETTERS {
            errors.add(
                file.origin(number),
                format!("a line holds at most {MAX_LINE_LETTERS} letters; shorten it"),
            );
        } else if !line.replace("{ \"{\" }", "").split('{').skip(1).all(is_simple) {
            errors.add(
                file.origin(number),
                "braces hold a value, as in `{ $amount }`; for a plain one write `{ \"{\" }`",
            );
        } else if line.starts_with([' ', '\t']) {
            errors
                .add(file.origin(number), "a message is one line, as `key = text`, with no space before it");
        }
    }
    if errors.count() > before || errors.is_full() {
        return None;
    }
    Some(FluentResource::try_new(file.text.clone()).unwrap_or_else(|(readable, faults)| {
        for fault in faults.into_iter().take_while(|_| !errors.is_full()) {
            let line = line_at(file, fault.slice.map_or(fault.pos.start, |entry| entry.start));
            errors.add_syntax(
                file.origin(line),
                "this is not a message; write one as `monster-my_id = Its name`",
            );
        }
        readable
    }))
}

fn line_at(file: &PackFile, offset: usize) -> usize {
    1 + file.text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
