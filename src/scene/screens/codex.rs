//! The marks, idioms and monsters that have been met.

use super::{Screen, Transition, item, titled};
use crate::game::{Class, Line, Mark, Named, Role};
use crate::scene::context::Context;
use crate::settings::Step;
use crate::view::ui::{self, Canvas, Illustration, Menu, Row};

const UNMET: &str = "· · ·";

/// Its rows are the entries, and then Back.
pub struct Codex;

fn entries(context: &Context) -> Vec<Illustration> {
    let monsters = context
        .assets
        .content
        .monsters
        .iter()
        .filter(|(_, spec)| matches!(spec.role, Role::Foe | Role::Boss));
    let marks = Mark::ALL.iter().copied().map(Illustration::Mark);
    let idioms = context.assets.content.idioms.keys().map(Illustration::Idiom);
    marks.chain(idioms).chain(monsters.map(|(kind, _)| Illustration::Monster(kind))).collect()
}

fn is_met(entry: Illustration, context: &Context) -> bool {
    match entry {
        Illustration::Mark(mark) => context.store.records.has_mark(mark),
        Illustration::Idiom(idiom) => context.store.records.has_idiom(idiom, &context.assets.content),
        Illustration::Monster(kind) => context.store.records.has_met(kind, &context.assets.content),
    }
}

fn row(entry: Illustration, context: &Context) -> Row {
    match entry {
        _ if !is_met(entry, context) => Row { is_dim: true, ..Row::new(UNMET) },
        Illustration::Mark(mark) => {
            Row::new(format!("[{}] {}", mark.glyph(), context.words.name("mark", mark.name())))
        }
        Illustration::Idiom(idiom) => {
            let (content, [first, second]) = (&context.assets.content, context.assets.content[idiom].marks);
            Row::new(format!(
                "[{}{}] {}",
                first.glyph(),
                second.glyph(),
                context.words.name_of(idiom, content)
            ))
        }
        Illustration::Monster(kind) => Row::new(context.words.name_of(kind, &context.assets.content)),
    }
}

fn notes(entry: Illustration, context: &Context) -> Vec<String> {
    let (words, content) = (&context.words, &*context.assets.content);
    match entry {
        Illustration::Idiom(_) if !is_met(entry, context) => vec![words.get("note-unfound").into()],
        _ if !is_met(entry, context) => vec![words.get("note-unmet").into()],
        Illustration::Mark(mark) => {
            let on_line = |&line: &Line| {
                format!("{}: {}", words.name("line", line.name()), words.about_mark(mark, Some(line)))
            };
            let details = match mark.class() {
                Class::Grammar => vec![words.about_mark(mark, Some(Line::Blade)).into()],
                Class::Modifier | Class::Spawner => Line::ALL.iter().map(on_line).collect(),
            };
            [vec![words.about_mark(mark, None).into(), String::new()], details].concat()
        }
        Illustration::Idiom(idiom) => {
            vec![words.name_of(idiom, content).into(), words.detail(idiom, "about", content).into()]
        }
        Illustration::Monster(kind) => {
            let (name, title) = (words.name_of(kind, content), words.detail(kind, "title", content));
            let heading = if title.is_empty() { name.into() } else { format!("{name} · {title}") };
            vec![heading, words.detail(kind, "about", content).into()]
        }
    }
}

impl Screen for Codex {
    fn name(&self) -> &'static str {
        "codex"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let entries = entries(context);
        let rows = entries.iter().map(|&entry| row(entry, context)).chain([item("back", context)]).collect();
        let focused = entries.get(focus).copied();
        let notes = focused.map(|entry| notes(entry, context)).unwrap_or_default();
        Menu {
            illustration: focused.filter(|&entry| is_met(entry, context)),
            ..titled(self, rows, focus, notes, context)
        }
    }

    fn choose(&mut self, focus: &mut usize, _: Step, context: &mut Context) -> Transition {
        if *focus == entries(context).len() { Transition::Close } else { Transition::Stay }
    }

    fn is_animated(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        ui::draw_codex(canvas, &self.menu(focus, context), &context.assets.content, context.ticks);
    }
}
