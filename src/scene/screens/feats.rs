//! What is left to do, and what each deed opens.

use super::{Screen, Transition, item, titled};
use crate::game::{FeatSpec, Unlock};
use crate::scene::context::Context;
use crate::settings::Step;
use crate::view::ui::{self, Canvas, Menu, Row};

/// Its rows are the prizes, and then Back.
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

impl Screen for Feats {
    fn name(&self) -> &'static str {
        "feats"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let words = &context.words;
        let content = &*context.assets.content;
        let is_done = |feat: &FeatSpec| context.store.records.is_unlocked(feat.opens, content);
        let row = |(_, feat)| {
            let is_dim = !is_done(feat);
            let name = context.name_of(feat.opens);
            Row {
                is_dim,
                ..Row::new(format!("{} {name}", if is_dim { '◇' } else { '◆' }))
            }
        };
        let done = content
            .feats
            .iter()
            .filter(|(_, feat)| is_done(feat))
            .count();
        let mut notes = Vec::new();
        if let Some((feat, &FeatSpec { opens, .. })) = content.feats.iter().nth(focus) {
            let prize = words.with("note-opens", &[("prize", &context.prize(opens))]);
            notes = vec![
                words.name_of(feat, content).into(),
                String::new(),
                prize,
                about(opens, context),
                String::new(),
            ];
        }
        notes.push(words.with(
            "note-feats",
            &[("done", &done), ("all", &content.feats.keys().len())],
        ));
        titled(
            self,
            content
                .feats
                .iter()
                .map(row)
                .chain([item("back", context)])
                .collect(),
            focus,
            notes,
            context,
        )
    }

    fn choose(&mut self, focus: &mut usize, _: Step, context: &mut Context) -> Transition {
        if *focus == context.assets.content.feats.keys().len() {
            Transition::Close
        } else {
            Transition::Stay
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        ui::draw_shelf(canvas, &self.menu(focus, context));
    }
}
