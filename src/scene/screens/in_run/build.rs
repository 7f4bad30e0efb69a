//! The build of the run that is paused, with each of its boons explained.

use crate::game::{Hero, Named, named, seed_to_text};
use crate::scene::context::Context;
use crate::scene::screens::common::{Screen, ScreenCommand, item, titled};
use crate::scene::screens::reference::{entry_row, notes_on};
use crate::settings::Nudge;
use crate::view::ui::{self, Canvas, Illustration, Menu, Row};

named! {
    pub enum Item as "item" {
        CopyBuild = "copy-build",
        CopySeed = "copy-seed",
        Back = "back",
    }
}

/// The screen of the run's build. Its rows are the boons, the weapon and the hero, and then each
/// [`Item`].
pub struct BuildScreen;

fn entries(hero: &Hero) -> impl Iterator<Item = Illustration> {
    let own = [
        Illustration::Weapon(hero.weapon),
        Illustration::Hero(hero.kind),
    ];
    hero.boons.kinds().map(Illustration::Boon).chain(own)
}

/// The item in this row, if the row is not one of the entries.
fn item_at(row: usize, hero: &Hero) -> Option<Item> {
    let index = row.checked_sub(entries(hero).count())?;
    Item::ALL.get(index).copied()
}

impl Screen for BuildScreen {
    fn name(&self) -> &'static str {
        "build"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let Some(hero) = context.world().map(|world| world.hero()) else {
            return Menu::default();
        };
        let listed = entries(hero).map(|entry| entry_row(entry, Some(hero), context));
        let items = Item::ALL.iter().map(|&own| item(own.name(), context));
        let rows: Vec<Row> = listed.chain(items).collect();

        let notes = match entries(hero).nth(focus) {
            Some(entry) => notes_on(entry, context),
            None if item_at(focus, hero) == Some(Item::CopyBuild) => {
                vec![context.words.get("note-copy-build").into()]
            }
            None => Vec::new(),
        };
        titled(self, rows, focus, notes, context)
    }

    fn choose(&mut self, focus: &mut usize, _: Nudge, context: &Context) -> ScreenCommand {
        let Some(world) = context.world() else {
            return ScreenCommand::Close;
        };
        match item_at(*focus, world.hero()) {
            None => ScreenCommand::Stay,
            Some(Item::CopyBuild) => ScreenCommand::copy_current_build(context),
            Some(Item::CopySeed) => ScreenCommand::copy(seed_to_text(&world.start.seed)),
            Some(Item::Back) => ScreenCommand::Close,
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        if let Some(Hero { loadout, tally, .. }) = context.world().map(|world| world.hero()) {
            let shares = ui::shares(tally.damage_by_line, tally.damage_dealt);
            ui::draw_build(
                canvas,
                &self.menu(focus, context),
                Some(*loadout),
                Some(shares),
            );
        }
    }
}
