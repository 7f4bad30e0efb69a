//! How a mark, an idiom, a monster, a boon, a weapon or a hero is listed and explained.

use crate::game::{Class, Hero, Line, Mark, Named};
use crate::scene::context::Context;
use crate::view::ui::{Illustration, Row};

/// A boon shows how many of it `holder` has.
pub fn row(entry: Illustration, holder: Option<&Hero>, context: &Context) -> Row {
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
        Illustration::Monster(kind) => Row::new(words.name_of(kind, content)),
        Illustration::Boon(boon) => Row::new(words.name_of(boon, content)).showing(
            match holder.map(|it| it.boons.count(boon)) {
                None | Some(0) => String::new(),
                Some(count) => format!("×{count}"),
            },
        ),
        Illustration::Weapon(weapon) => Row::new(words.name_of(weapon, content)),
        Illustration::Hero(hero) => Row::new(words.name_of(hero, content)),
    }
}

pub fn notes_on(entry: Illustration, context: &Context) -> Vec<String> {
    let words = &context.words;
    let content = &*context.assets.content;
    match entry {
        Illustration::Mark(mark) => {
            let on_line = |&line: &Line| {
                format!(
                    "{}: {}",
                    words.name("line", line.name()),
                    words.about_mark(mark, Some(line))
                )
            };
            let details = match mark.class() {
                Class::Grammar => vec![words.about_mark(mark, Some(Line::Blade)).into()],
                Class::Modifier | Class::Spawner => Line::ALL.iter().map(on_line).collect(),
            };
            [
                vec![words.about_mark(mark, None).into(), String::new()],
                details,
            ]
            .concat()
        }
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
            let drawback =
                Some(words.detail(boon, "drawback", content)).filter(|it| !it.is_empty());
            [heading, words.about_boon(boon, content)]
                .into_iter()
                .chain(drawback.map(|it| format!("▼ {it}")))
                .collect()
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
