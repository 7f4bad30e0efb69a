//! The title, over a fight that plays itself.

use super::codex::Codex;
use super::daily::Daily;
use super::feats::Feats;
use super::history::History;
use super::options::Options;
use super::saved_runs::SavedRuns;
use super::setup::Setup;
use super::stages::Stages;
use super::{Screen, Transition, item};
use crate::cell::Frame;
use crate::game::{Build, Mode};
use crate::scene::context::Context;
use crate::scene::live_world::LiveWorld;
use crate::scene::showcase::Showcase;
use crate::settings::Step;
use crate::view::ui::{self, Canvas, Menu};

type Item = (&'static str, fn(&mut Context) -> Transition);

const ITEMS: [Item; 12] = [
    ("continue", SavedRuns::open),
    ("new-story", |context| Setup::open(Mode::Story, context)),
    ("new-flood", |context| Setup::open(Mode::Flood, context)),
    ("daily", |_| Transition::open(Daily)),
    ("practice", |context| {
        Transition::Practise(last_build(context))
    }),
    ("history", |context| {
        Transition::Open(History::open(None, context))
    }),
    ("codex", |_| Transition::open(Codex::default())),
    ("feats", |_| Transition::open(Feats)),
    ("options", |_| Transition::open(Options)),
    ("stages", |context| Transition::open(Stages::new(context))),
    ("packs", |_| Transition::Packs),
    ("quit", |_| Transition::Quit),
];

pub struct Title {
    showcase: Showcase,
}

impl Title {
    pub fn new(context: &Context) -> Self {
        Self {
            showcase: Showcase::first(&context.assets.content, &context.assets.art),
        }
    }
}

/// That of the last run, if it can be had.
fn last_build(context: &Context) -> Build {
    let details = context
        .store
        .records
        .recent
        .first()
        .and_then(|record| record.details.as_ref());
    details
        .and_then(|details| context.read_build(&details.build).ok())
        .unwrap_or_default()
}

fn items(context: &Context) -> &'static [Item] {
    &ITEMS[usize::from(context.store.slots().is_empty())..]
}

impl Screen for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        Menu {
            rows: items(context)
                .iter()
                .map(|(name, _)| item(name, context))
                .collect(),
            focus,
            ..Menu::default()
        }
    }

    fn choose(&mut self, focus: &mut usize, _: Step, context: &mut Context) -> Transition {
        items(context)[*focus].1(context)
    }

    fn back(&mut self, _: &mut usize, _: bool, _: &mut Context) -> Transition {
        Transition::Stay
    }

    fn follow_packs(&mut self, context: &mut Context) {
        *self = Self::new(context);
    }

    fn is_animated(&self) -> bool {
        true
    }

    fn animate(&mut self, _: usize, context: &Context) {
        self.showcase.tick(&context.assets.art);
    }

    fn backdrop(&self, columns: i32) -> Option<(&LiveWorld, [f32; 2])> {
        Some((
            &self.showcase.live,
            [0.5 + ui::TITLE_WIDTH as f32 / (2 * columns) as f32, 0.55],
        ))
    }

    fn dim_world(&self, _: &mut Frame, _: u32) {}

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        ui::draw_title(canvas, &self.menu(focus, context), context.ticks);
    }
}
