//! The menu over a run.

use super::abandon::Abandon;
use super::build::BuildPage;
use super::codex::Codex;
use super::options::Options;
use super::{Screen, Transition, item, titled};
use crate::game::{deck, quote};
use crate::scene::context::Context;
use crate::settings::Step;
use crate::view::ui::{self, Canvas, Menu};

type Item = (&'static str, fn() -> Transition);

/// The last two leave the run.
const ITEMS: [Item; 7] = [
    ("resume", || Transition::Close),
    ("options", || Transition::open(Options)),
    ("codex", || Transition::open(Codex::default())),
    ("build", || Transition::open(BuildPage)),
    ("abandon", || Transition::open(Abandon::ThisRun)),
    ("to-title", || Transition::Title),
    ("quit", || Transition::Quit),
];

pub struct Pause;

fn notes(focus: usize, context: &Context) -> Vec<String> {
    let (words, Some(run)) = (&context.words, &context.run) else {
        return Vec::new();
    };
    if focus >= ITEMS.len() - 2 && run.origin.slot.is_some() && context.store.blocker().is_none() {
        return vec![words.get("note-saved").into()];
    }
    let world = run.world();
    let names = words.boon_names(world.hero(), &world.content);
    let boons = (!names.is_empty()).then(|| words.with("note-boons", &[("boons", &names)]));
    let marks: Vec<_> = deck(&world.start, &world.content)
        .iter()
        .map(|mark| mark.glyph().to_string())
        .collect();
    let dealt = (world.start.stage.is_none())
        .then(|| words.with("note-deck", &[("marks", &marks.join(" "))]));
    let seed = world
        .start
        .stage
        .is_none()
        .then(|| words.with("note-own-seed", &[("seed", &quote(&world.start.seed))]));
    boons
        .into_iter()
        .chain(seed)
        .chain(dealt)
        .chain(words.edition_rules(world.start.edition, &world.content))
        .collect()
}

impl Screen for Pause {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let rows = ITEMS.iter().map(|(name, _)| item(name, context)).collect();
        titled(self, rows, focus, notes(focus, context), context)
    }

    fn choose(&mut self, focus: &mut usize, _: Step, _: &mut Context) -> Transition {
        ITEMS[*focus].1()
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        ui::draw_pause(canvas, &self.menu(focus, context));
    }
}
