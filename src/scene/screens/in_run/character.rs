//! The hero of the run that is paused: its level, its stats, its weapon and its boons.

use super::stat_text::{listed_stats, notes_on_stat, stat_row};
use crate::game::{Named, Stat, World, named, seed_to_text};
use crate::scene::context::Context;
use crate::scene::screens::common::{Screen, ScreenCommand, item, titled};
use crate::scene::screens::reference::{entry_row, notes_on};
use crate::settings::Nudge;
use crate::view::ui::{self, Canvas, Illustration, Menu};

named! {
    pub enum Item as "item" {
        CopyBuild = "copy-build",
        CopySeed = "copy-seed",
        Back = "back",
    }
}

pub struct Character;

#[derive(Clone, Copy)]
enum Entry {
    Held(Illustration),
    Stat(Stat),
    Item(Item),
}

fn entries(world: &World) -> Vec<Entry> {
    let hero = world.hero();
    let own = [
        Illustration::Hero(hero.kind),
        Illustration::Weapon(hero.weapon),
    ];
    let mut entries = Vec::from(own.map(Entry::Held));
    entries.extend(listed_stats(world).map(Entry::Stat));
    entries.extend(hero.boons.kinds().map(Illustration::Boon).map(Entry::Held));
    entries.extend(Item::ALL.iter().copied().map(Entry::Item));
    entries
}

impl Screen for Character {
    fn name(&self) -> &'static str {
        "build"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let Some(world) = context.world() else {
            return Menu::default();
        };
        let entries = entries(world);
        let rows = entries.iter().map(|&entry| match entry {
            Entry::Held(held) => entry_row(held, Some(world.hero()), context),
            Entry::Stat(stat) => stat_row(stat, world, context),
            Entry::Item(listed) => item(listed.name(), context),
        });
        let (notes, illustration) = match entries.get(focus) {
            Some(&Entry::Held(held)) => (notes_on(held, context), Some(held)),
            Some(&Entry::Stat(stat)) => (notes_on_stat(stat, world, context), None),
            Some(Entry::Item(Item::CopyBuild)) => {
                (vec![context.words.get("note-copy-build").into()], None)
            }
            Some(Entry::Item(Item::CopySeed | Item::Back)) | None => (Vec::new(), None),
        };
        Menu {
            illustration,
            ..titled(self, rows.collect(), focus, notes, context)
        }
    }

    fn choose(&mut self, focus: &mut usize, _: Nudge, context: &Context) -> ScreenCommand {
        let Some(world) = context.world() else {
            return ScreenCommand::Close;
        };
        match entries(world)[*focus] {
            Entry::Held(_) | Entry::Stat(_) => ScreenCommand::Stay,
            Entry::Item(Item::CopyBuild) => ScreenCommand::copy_current_build(context),
            Entry::Item(Item::CopySeed) => ScreenCommand::copy(seed_to_text(&world.start.seed)),
            Entry::Item(Item::Back) => ScreenCommand::Close,
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        if let Some(world) = context.world() {
            ui::draw_character(canvas, &self.menu(focus, context), world, context.seconds());
        }
    }
}
