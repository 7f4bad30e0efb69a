//! The title, over a fight that plays itself.

use super::daily::Daily;
use super::saved_runs::SavedRuns;
use super::showcase::Showcase;
use super::stages::Stages;
use crate::cell::Frame;
use crate::game::{Build, Mode, Named, named};
use crate::scene::context::Context;
use crate::scene::screens::common::{Backdrop, Screen, ScreenCommand, item};
use crate::scene::screens::options::Options;
use crate::scene::screens::records::History;
use crate::scene::screens::reference::{Codex, Feats};
use crate::scene::screens::setup::Setup;
use crate::settings::Nudge;
use crate::view::ui::{self, Canvas, Menu};

named! {
    pub enum Item as "item" {
        Continue = "continue",
        NewStory = "new-story",
        NewFlood = "new-flood",
        Daily = "daily",
        Practice = "practice",
        History = "history",
        Codex = "codex",
        Feats = "feats",
        Options = "options",
        Stages = "stages",
        Packs = "packs",
        Quit = "quit",
    }
}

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

/// The build of the last run, or the default build if that cannot be read.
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

/// The title's items. Continue, which is the first, is left out while no run is saved.
fn items(context: &Context) -> &'static [Item] {
    if context.store.slots().is_empty() {
        &Item::ALL[1..]
    } else {
        Item::ALL
    }
}

impl Screen for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        Menu {
            rows: items(context)
                .iter()
                .map(|&listed| item(listed.name(), context))
                .collect(),
            focus,
            ..Menu::default()
        }
    }

    fn choose(&mut self, focus: &mut usize, _: Nudge, context: &Context) -> ScreenCommand {
        match items(context)[*focus] {
            Item::Continue => SavedRuns::open(context),
            Item::NewStory => Setup::open(Mode::Story, context.next_run.clone()),
            Item::NewFlood => Setup::open(Mode::Flood, context.next_run.clone()),
            Item::Daily => ScreenCommand::open(Daily),
            Item::Practice => ScreenCommand::Practise(last_build(context)),
            Item::History => ScreenCommand::Open(History::open(None, context)),
            Item::Codex => ScreenCommand::open(Codex::default()),
            Item::Feats => ScreenCommand::open(Feats),
            Item::Options => ScreenCommand::open(Options),
            Item::Stages => ScreenCommand::open(Stages::new(context)),
            Item::Packs => ScreenCommand::OpenPacks,
            Item::Quit => ScreenCommand::Quit,
        }
    }

    fn back(&mut self, _: usize, _: bool, _: &Context) -> ScreenCommand {
        ScreenCommand::Stay
    }

    fn follow_packs(&mut self, context: &Context) -> ScreenCommand {
        *self = Self::new(context);
        ScreenCommand::Stay
    }

    fn is_animated(&self) -> bool {
        true
    }

    fn animate(&mut self, _: usize, context: &Context) {
        self.showcase.tick(&context.assets.art);
    }

    fn backdrop(&self, columns: i32) -> Option<Backdrop<'_>> {
        let beside_the_menu = [0.5 + ui::TITLE_WIDTH as f32 / (2 * columns) as f32, 0.55];
        Some(Backdrop {
            live: &self.showcase.live,
            camera_centre: beside_the_menu,
        })
    }

    fn dim_world(&self, _: &mut Frame, _: u32) {}

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        ui::draw_title(canvas, &self.menu(focus, context), context.ticks);
    }
}
