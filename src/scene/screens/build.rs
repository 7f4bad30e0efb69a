//! The build of the run that is paused, with each of its boons explained.

use super::entry_text::{notes_on, row};
use super::{Screen, Transition, item, titled};
use crate::game::{Hero, seed_to_text};
use crate::scene::context::Context;
use crate::scene::sharing::Request;
use crate::settings::Step;
use crate::view::ui::{self, Canvas, Illustration, Menu, Row};

const ITEMS: [&str; 3] = ["copy-build", "copy-seed", "back"];

/// Its rows are what the hero is and has, and then [`ITEMS`].
pub struct BuildPage;

fn entries(hero: &Hero) -> impl Iterator<Item = Illustration> {
    let own = [
        Illustration::Weapon(hero.weapon),
        Illustration::Hero(hero.kind),
    ];
    hero.boons.kinds().map(Illustration::Boon).chain(own)
}

impl Screen for BuildPage {
    fn name(&self) -> &'static str {
        "build"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let Some(hero) = context.world().map(|world| world.hero()) else {
            return Menu::default();
        };
        let listed = entries(hero).map(|entry| row(entry, Some(hero), context));
        let rows: Vec<Row> = listed
            .chain(ITEMS.map(|name| item(name, context)))
            .collect();
        let notes = match entries(hero).nth(focus) {
            Some(entry) => notes_on(entry, context),
            None if focus + ITEMS.len() == rows.len() => {
                vec![context.words.get("note-copy-build").into()]
            }
            None => Vec::new(),
        };
        titled(self, rows, focus, notes, context)
    }

    fn choose(&mut self, focus: &mut usize, _: Step, context: &mut Context) -> Transition {
        let Some(world) = context.world() else {
            return Transition::Close;
        };
        match focus.checked_sub(entries(world.hero()).count()) {
            None => Transition::Stay,
            Some(0) => context.copy_build_in_hand(),
            Some(1) => context.ask(Request::Copy(seed_to_text(&world.start.seed))),
            Some(_) => Transition::Close,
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
