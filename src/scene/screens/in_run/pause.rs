//! The menu over a run.

use super::abandon::Abandon;
use super::character::Character;
use super::map::MapScreen;
use crate::game::{Named, World, deck, named, quote};
use crate::scene::context::Context;
use crate::scene::screens::common::{Screen, ScreenCommand, item, titled};
use crate::scene::screens::options::Options;
use crate::scene::screens::reference::{Codex, Quests};
use crate::settings::Nudge;
use crate::view::Words;
use crate::view::ui::{self, Canvas, Menu};

named! {
    pub enum Item as "item" {
        Resume = "resume",
        Options = "options",
        Codex = "codex",
        Build = "build",
        Map = "map",
        Quests = "feats",
        Abandon = "abandon",
        Title = "to-title",
        Quit = "quit",
    }
}

pub struct Pause;

/// Only a run that has chapters has a map.
fn items(context: &Context) -> Vec<Item> {
    let has_a_map = context
        .world()
        .is_some_and(|world| world.start.mode.rules().has_chapters);
    Item::ALL
        .iter()
        .copied()
        .filter(|&item| item != Item::Map || has_a_map)
        .collect()
}

fn notes(focused: Item, context: &Context) -> Vec<String> {
    let Some(run) = &context.run else {
        return Vec::new();
    };

    let leaves_the_run = matches!(focused, Item::Title | Item::Quit);
    let is_saved = run.origin.slot.is_some() && context.store.blocker().is_none();
    if leaves_the_run && is_saved {
        vec![context.words.get("note-saved").into()]
    } else {
        notes_on_run(run.world(), &context.words)
    }
}

/// The run's boons, its seed, the marks that it deals, and the rules of its edition.
fn notes_on_run(world: &World, words: &Words) -> Vec<String> {
    let mut notes = Vec::new();

    let names = words.boon_names(world.hero(), &world.content);
    if !names.is_empty() {
        notes.push(words.with("note-boons", &[("boons", &names)]));
    }

    if world.start.stage.is_none() {
        let marks: Vec<_> = deck(&world.start, &world.content)
            .iter()
            .map(|mark| mark.glyph().to_string())
            .collect();
        notes.push(words.with("note-own-seed", &[("seed", &quote(&world.start.seed))]));
        notes.push(words.with("note-deck", &[("marks", &marks.join(" "))]));
    }

    if let Some(rules) = words.edition_rules(world.start.edition, &world.content) {
        notes.push(rules);
    }
    notes
}

impl Screen for Pause {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let items = items(context);
        let rows = items
            .iter()
            .map(|&listed| item(listed.name(), context))
            .collect();
        titled(self, rows, focus, notes(items[focus], context), context)
    }

    fn choose(&mut self, focus: &mut usize, _: Nudge, context: &Context) -> ScreenCommand {
        match items(context)[*focus] {
            Item::Resume => ScreenCommand::Close,
            Item::Options => ScreenCommand::open(Options),
            Item::Codex => ScreenCommand::open(Codex::default()),
            Item::Build => ScreenCommand::open(Character),
            Item::Quests => ScreenCommand::open(Quests),
            Item::Map => ScreenCommand::open(MapScreen),
            Item::Abandon => ScreenCommand::open(Abandon::ThisRun),
            Item::Title => ScreenCommand::Title,
            Item::Quit => ScreenCommand::Quit,
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        ui::draw_pause(canvas, &self.menu(focus, context));
    }
}
