//! The menu over a run.

use super::abandon::Abandon;
use super::codex::Codex;
use super::options::Options;
use super::{Screen, Transition, item, titled};
use crate::scene::context::Context;
use crate::settings::Step;
use crate::view::ui::{self, Canvas, Menu};

type Item = (&'static str, fn() -> Transition);

/// The last two leave the run.
const ITEMS: [Item; 6] = [
    ("resume", || Transition::Close),
    ("options", || Transition::open(Options)),
    ("codex", || Transition::open(Codex)),
    ("abandon", || Transition::open(Abandon)),
    ("to-title", || Transition::Title),
    ("quit", || Transition::Quit),
];

pub struct Pause;

fn note(focus: usize, context: &Context) -> Option<String> {
    let (words, run) = (&context.words, context.run.as_ref()?);
    if focus >= ITEMS.len() - 2 && run.is_saved && context.store.blocker().is_none() {
        return Some(words.get("note-saved").into());
    }
    let world = run.world();
    let names: Vec<_> = world.hero().boons.kinds().map(|boon| words.name_of(boon, &world.content)).collect();
    (!names.is_empty()).then(|| words.with("note-boons", &[("boons", &names.join(" · "))]))
}

impl Screen for Pause {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let rows = ITEMS.iter().map(|(name, _)| item(name, context)).collect();
        titled(self, rows, focus, note(focus, context).into_iter().collect(), context)
    }

    fn choose(&mut self, focus: &mut usize, _: Step, _: &mut Context) -> Transition {
        ITEMS[*focus].1()
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        ui::draw_pause(canvas, &self.menu(focus, context));
    }
}
