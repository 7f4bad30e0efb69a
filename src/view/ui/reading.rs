//! What a line will do, in plain words.

use super::words::Words;
use crate::game::{Attack, Line, Mark, Named, Sentence};

/// One paragraph for the cast, and one for each generation of its children.
pub fn reading(words: &Words, line: Line, sentence: Sentence, cast: Attack) -> Vec<String> {
    let marks: Vec<_> = sentence.marks().collect();
    let mut clauses = marks.split_inclusive(|mark| mark.is_spawner());
    let (mut paragraphs, mut spawner) = (Vec::new(), None);
    for attack in std::iter::successors(Some(cast), |attack| attack.children().map(|(child, _)| child)) {
        let clause = clauses.next().unwrap_or_default();
        let opening = match spawner {
            None => words.with(
                "reading-cast",
                &[("line", &words.name("line", line.name())), ("damage", &attack.damage())],
            ),
            Some(mark) => words
                .with("reading-child", &[("does", &phrase(words, mark, 1)), ("damage", &attack.damage())]),
        };
        let effects = list(words, clause.iter().copied().filter(|mark| !mark.is_spawner()).collect());
        let key = if spawner.is_none() { "reading-cast-effects" } else { "reading-child-effects" };
        let closing = effects.map(|effects| {
            words.with(key, &[("effects", &effects), ("weight", &(attack.weight().0 as f32 / 100.0))])
        });
        paragraphs.push(closing.map_or(opening.clone(), |closing| format!("{opening} {closing}")));
        spawner = clause.last().copied();
    }
    paragraphs
}

fn phrase(words: &Words, mark: Mark, count: usize) -> String {
    let does = words.get(format_args!("mark-{}-reading", mark.name()));
    if count > 1 { format!("{does} (×{count})") } else { does.into_owned() }
}

fn list(words: &Words, mut modifiers: Vec<Mark>) -> Option<String> {
    modifiers.sort();
    let mut phrases: Vec<_> = modifiers
        .chunk_by(|one, other| one == other)
        .map(|same| phrase(words, same[0], same.len()))
        .collect();
    let last = phrases.pop()?;
    Some(if phrases.is_empty() {
        last
    } else {
        words.with("reading-and", &[("first", &phrases.join(", ")), ("last", &last)])
    })
}
