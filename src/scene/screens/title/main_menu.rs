//! The title, over a fight that plays itself.

use super::daily::Daily;
use super::saved_runs::SavedRuns;
use super::showcase::Showcase;
use super::stages::Stages;
use crate::cell::Frame;
use crate::game::{Doorway, Named, named};
use crate::scene::context::Context;
use crate::scene::screens::common::{Backdrop, Screen, ScreenCommand, item};
use crate::scene::screens::home::through;
use crate::scene::screens::options::Options;
use crate::scene::screens::reference::Quests;
use crate::settings::Nudge;
use crate::view::ui::{self, Canvas, Menu, Row};

named! {
    pub enum Item as "item" {
        Continue = "continue",
        Home = "home",
        NewStory = "new-story",
        NewFlood = "new-flood",
        Daily = "daily",
        Practice = "practice",
        History = "history",
        Codex = "codex",
        Quests = "feats",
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

/// The title's items. There is nothing to continue while no run is saved, and the Bindery is first woken in after a run.
fn items(context: &Context) -> Vec<Item> {
    let mut items = Item::ALL.to_vec();
    items.retain(|&listed| listed != Item::Continue || !context.store.slots().is_empty());
    items.retain(|&listed| listed != Item::Home || context.store.records.has_finished_a_run());
    items
}

/// A row, with a figure at its end if there is something to count.
fn row(listed: Item, context: &Context) -> Row {
    let row = item(listed.name(), context);
    let records = &context.store.records;
    if listed == Item::Quests && records.has_finished_a_run() {
        let [done, all] = Quests::tally(context);
        row.showing(format!("{done}/{all}"))
    } else if listed == Item::History
        && let Some(last) = records.recent.first()
    {
        row.showing(last.id.to_string())
    } else {
        row
    }
}

impl Screen for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let items = items(context);
        Menu {
            rows: items.iter().map(|&listed| row(listed, context)).collect(),
            focus,
            notes: vec![
                context
                    .words
                    .name("about", items[focus.min(items.len() - 1)].name())
                    .into(),
            ],
            ..Menu::default()
        }
    }

    fn choose(&mut self, focus: &mut usize, _: Nudge, context: &Context) -> ScreenCommand {
        match items(context)[*focus] {
            Item::Continue => SavedRuns::open(context),
            Item::Home => ScreenCommand::Home,
            Item::NewStory => through(Doorway::Story, context),
            Item::NewFlood => through(Doorway::Flood, context),
            Item::Daily => ScreenCommand::open(Daily),
            Item::Practice => through(Doorway::Practice, context),
            Item::History => through(Doorway::History, context),
            Item::Codex => through(Doorway::Codex, context),
            Item::Quests => through(Doorway::Quests, context),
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
