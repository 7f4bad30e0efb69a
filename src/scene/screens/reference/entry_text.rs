//! How a mark, an idiom, a monster, a boon, a weapon or a hero is listed and explained.

use crate::game::{Class, Hero, Line, Mark, Named, Unlock};
use crate::scene::context::Context;
use crate::view::Words;
use crate::view::ui::{Illustration, Row};

/// The row that lists an entry. A boon's row shows how many of that boon `holder` has.
pub fn entry_row(entry: Illustration, holder: Option<&Hero>, context: &Context) -> Row {
    let words = &context.words;
    let content = &*context.assets.content;
    match entry {
        Illustration::Mark(mark) => Row::new(format!(
            "[{}] {}",
            mark.glyph(),
            words.name("mark", mark.name())
        )),
        Illustration::Idiom(idiom) => {
            let [first, second] = content[idiom].marks.map(Mark::glyph);
            Row::new(format!(
                "[{first}{second}] {}",
                words.name_of(idiom, content)
            ))
        }
        Illustration::Person(person) => Row::new(words.name_of(person, content)),
        Illustration::Monster(kind) => Row::new(words.name_of(kind, content)),
        Illustration::Boon(boon) => {
            let row = Row::new(words.name_of(boon, content));
            match holder.map(|hero| hero.boons.count(boon)) {
                None | Some(0) => row,
                Some(count) => row.showing(format!("×{count}")),
            }
        }
        Illustration::Weapon(weapon) => Row::new(words.name_of(weapon, content)),
        Illustration::Hero(hero) => Row::new(words.name_of(hero, content)),
    }
}

/// What a prize does, without its name.
pub fn notes_on_prize(prize: Unlock, context: &Context) -> Vec<String> {
    let mut notes = notes_on(prize.into(), context);
    // A mark's notes begin with what it does, and all others with a name.
    if !matches!(prize, Unlock::Mark(_)) {
        notes.remove(0);
    }
    notes
}

/// The paragraphs that explain an entry.
pub fn notes_on(entry: Illustration, context: &Context) -> Vec<String> {
    let words = &context.words;
    let content = &*context.assets.content;
    match entry {
        Illustration::Mark(mark) => notes_on_mark(mark, &context.words),
        Illustration::Person(person) => vec![words.name_of(person, content).into()],
        Illustration::Idiom(idiom) => {
            vec![
                words.name_of(idiom, content).into(),
                words.detail(idiom, "about", content).into(),
            ]
        }
        Illustration::Monster(kind) => {
            let name = words.name_of(kind, content);
            let title = words.detail(kind, "title", content);
            let heading = if title.is_empty() {
                name.into()
            } else {
                format!("{name} · {title}")
            };
            vec![heading, words.detail(kind, "about", content).into()]
        }
        Illustration::Boon(boon) => {
            let heading = format!(
                "{} · {}",
                words.name_of(boon, content),
                words.name("rarity", content[boon].rarity.name())
            );
            let mut notes = vec![heading, words.about_boon(boon, content)];
            let drawback = words.detail(boon, "drawback", content);
            if !drawback.is_empty() {
                notes.push(format!("▼ {drawback}"));
            }
            notes
        }
        Illustration::Weapon(weapon) => {
            vec![
                words.name_of(weapon, content).into(),
                words.detail(weapon, "about", content).into(),
            ]
        }
        Illustration::Hero(hero) => {
            vec![
                words.name_of(hero, content).into(),
                words.detail(hero, "about", content).into(),
            ]
        }
    }
}

fn notes_on_mark(mark: Mark, words: &Words) -> Vec<String> {
    let mut notes: Vec<String> = vec![words.about_mark(mark, None).into(), String::new()];
    match mark.class() {
        // Grammar does the same on every line.
        Class::Grammar => notes.push(words.about_mark(mark, Some(Line::Blade)).into()),
        Class::Modifier | Class::Spawner => {
            for &line in Line::ALL {
                let name = words.name("line", line.name());
                let about = words.about_mark(mark, Some(line));
                notes.push(format!("{name}: {about}"));
            }
        }
    }
    notes
}
