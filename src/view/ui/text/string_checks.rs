//! Checks messages against the content: each is about something, and everything has a name.

use fluent_syntax::ast::{Expression, InlineExpression, Message, PatternElement};

use crate::game::{Content, Errors, Kind, Registry, brief, find_name};

/// What may follow a thing's kind and id in a message's key, as in `monster-blot-about`.
const ENDINGS: [&str; 24] = [
    "about", "title", "story", "drawback", "hint", "ending", "phase2", "phase3", "phase4",
    "phase5", "phase6", "answer1", "answer2", "answer3", "result1", "result2", "result3",
    "failure1", "failure2", "failure3", "part1", "part2", "part3", "part4",
];

/// A registry, of any kind, whose entries messages can be about.
trait Subject {
    fn noun(&self) -> &'static str;
    fn check_id(&self, id: &str) -> Result<(), String>;
    fn report_unnamed(&self, has_message: &dyn Fn(&str) -> bool, errors: &Errors);
}

impl<T: Kind> Subject for Registry<T> {
    fn noun(&self) -> &'static str {
        T::NOUN
    }

    fn check_id(&self, id: &str) -> Result<(), String> {
        self.find(id).map(drop).map_err(brief)
    }

    fn report_unnamed(&self, has_message: &dyn Fn(&str) -> bool, errors: &Errors) {
        let lack = if ["talk", "clause", "remark"].contains(&T::NOUN) {
            "words"
        } else {
            "name"
        };
        for key in self.keys() {
            let message = format!("{}-{}", T::NOUN, self.id(key));
            if !has_message(&message) {
                errors.add(
                    self.origin(key).clone(),
                    format!("it has no {lack}; add `{message} = …` to `lang/en.ftl`"),
                );
            }
        }
    }
}

#[derive(PartialEq)]
enum Name {
    Required,
    Optional,
}

fn subjects(content: &Content) -> [(&dyn Subject, Name); 23] {
    [
        (&content.monsters, Name::Required),
        (&content.boons, Name::Required),
        (&content.idioms, Name::Required),
        (&content.weapons, Name::Required),
        (&content.heroes, Name::Required),
        (&content.traps, Name::Required),
        (&content.objectives, Name::Required),
        (&content.feats, Name::Required),
        (&content.events, Name::Required),
        (&content.remarks, Name::Required),
        (&content.editions, Name::Required),
        (&content.surges, Name::Required),
        (&content.chapters, Name::Required),
        (&content.elites, Name::Optional),
        (&content.traits, Name::Optional),
        (&content.terrain, Name::Optional),
        (&content.surfaces, Name::Optional),
        (&content.rooms, Name::Optional),
        (&content.people, Name::Required),
        (&content.talks, Name::Required),
        (&content.quests, Name::Required),
        (&content.endings, Name::Required),
        (&content.clauses, Name::Required),
    ]
}

/// Reports each thing that needs a name and has none. `has_message` says whether a key has English words.
pub fn check_names(content: &Content, has_message: &dyn Fn(&str) -> bool, errors: &Errors) {
    for (subject, name) in subjects(content) {
        if name == Name::Required {
            subject.report_unnamed(has_message, errors);
        }
    }
    for (talk, spec) in content.talks.iter() {
        // A lone reply with no words of its own is shown as going on.
        let has_a_choice = spec.answers.len() > 1 || spec.has_deeds();
        let answers = (1..=spec.answers.len())
            .map(|number| format!("talk-{}-answer{number}", content.id(talk)));
        for message in answers.filter(|message| has_a_choice && !has_message(message)) {
            errors.add(
                content.talks.origin(talk).clone(),
                format!("a reply has no words; add `{message} = …` to `lang/en.ftl`"),
            );
        }
    }
    for quest in content.quests.keys() {
        let message = format!("quest-{}-about", content.id(quest));
        if !has_message(&message) {
            let reason = format!("nothing says what to do; add `{message} = …` to `lang/en.ftl`");
            errors.add(content.quests.origin(quest).clone(), reason);
        }
    }
    for (event, spec) in content.events.iter() {
        let answers = (1..=spec.answers.len())
            .map(|number| format!("event-{}-answer{number}", content.id(event)));
        for message in answers.filter(|message| !has_message(message)) {
            errors.add(
                content.events.origin(event).clone(),
                format!("an answer has no words; add `{message} = …` to `lang/en.ftl`"),
            );
        }
    }
}

/// Whether a key begins with a kind of content, as `monster-blot` does.
pub fn is_about_content(key: &str, content: &Content) -> bool {
    let kind = key.split('-').next().unwrap_or_default();
    subjects(content)
        .iter()
        .any(|(subject, _)| subject.noun() == kind)
}

/// Checks one message. A message that nothing would ever ask for, or a value that it would never be given, is a slip.
pub fn check_message(
    message: &Message<&str>,
    is_new: bool,
    content: &Content,
) -> Result<(), String> {
    match check_key(message.id.name, content) {
        Ok(()) => check_values(message),
        // The game's own messages are about no content, and each has values of its own.
        Err(_) if !is_new => Ok(()),
        Err(reason) => Err(reason),
    }
}

fn check_key(key: &str, content: &Content) -> Result<(), String> {
    if key.contains(char::is_uppercase) {
        return Err("write a message's key in small letters".into());
    }
    let mut parts = key.splitn(3, '-');
    let kind = parts.next().unwrap_or_default();
    let id = parts.next().unwrap_or_default();
    let detail = parts.next().unwrap_or_default();

    let kinds = subjects(content).map(|(subject, _)| subject);
    let index = find_name("kind", kind, kinds.iter().map(|subject| subject.noun()))?;
    kinds[index].check_id(id)?;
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
    let mut elements = message.value.iter().flat_map(|value| &value.elements);
    if elements.any(is_wrong) {
        return Err(
            "the only value is `{ $amount }`, with its braces, in a boon's `-about`".into(),
        );
    }
    Ok(())
}
