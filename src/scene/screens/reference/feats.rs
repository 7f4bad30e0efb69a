//! What is left to do, and what each deed opens.

use crate::game::{FeatSpec, Unlock};
use crate::scene::context::Context;
use crate::scene::screens::common::{Screen, ScreenCommand, item, titled};
use crate::settings::Nudge;
use crate::view::ui::{self, Canvas, Menu, Row};

/// The list of feats. Its rows are the prizes, and then Back.
pub struct Feats;

fn about(unlock: Unlock, context: &Context) -> String {
    let words = &context.words;
    let content = &*context.assets.content;
    match unlock {
        Unlock::Kit(kit) => words.detail(kit, "about", content).into(),
        Unlock::Hero(hero) => words.detail(hero, "about", content).into(),
        Unlock::Mark(mark) => words.about_mark(mark, None).into(),
        Unlock::Boon(boon) => words.about_boon(boon, content),
    }
}

fn is_done(feat: &FeatSpec, context: &Context) -> bool {
    context
        .store
        .records
        .is_unlocked(feat.opens, &context.assets.content)
}

fn row(feat: &FeatSpec, context: &Context) -> Row {
    let is_dim = !is_done(feat, context);
    let sign = if is_dim { '◇' } else { '◆' };
    let name = context.name_of(feat.opens);
    Row {
        is_dim,
        ..Row::new(format!("{sign} {name}"))
    }
}

fn notes(focus: usize, context: &Context) -> Vec<String> {
    let words = &context.words;
    let content = &*context.assets.content;

    let mut notes = Vec::new();
    if let Some((feat, &FeatSpec { opens, .. })) = content.feats.iter().nth(focus) {
        notes = vec![
            words.name_of(feat, content).into(),
            String::new(),
            words.with("note-opens", &[("prize", &context.prize(opens))]),
            about(opens, context),
            String::new(),
        ];
    }

    let all = content.feats.keys().len();
    let done = content
        .feats
        .iter()
        .filter(|(_, feat)| is_done(feat, context))
        .count();
    notes.push(words.with("note-feats", &[("done", &done), ("all", &all)]));
    notes
}

impl Screen for Feats {
    fn name(&self) -> &'static str {
        "feats"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let feats = context.assets.content.feats.iter();
        let mut rows: Vec<_> = feats.map(|(_, feat)| row(feat, context)).collect();
        rows.push(item("back", context));
        titled(self, rows, focus, notes(focus, context), context)
    }

    fn choose(&mut self, focus: &mut usize, _: Nudge, context: &Context) -> ScreenCommand {
        if *focus == context.assets.content.feats.keys().len() {
            ScreenCommand::Close
        } else {
            ScreenCommand::Stay
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        ui::draw_shelf(canvas, &self.menu(focus, context));
    }
}
