//! What the player is told to do next: take what is at hand, or learn a control.

use crate::game::content::Loot;
use crate::game::lines::Line;
use crate::game::objects::{POTION_HEALTH, UseRefusal};
use crate::game::parse::named;
use crate::game::run::Progress;
use crate::game::world::World;

/// What the use key would take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Usable {
    pub loot: Loot,
    /// The gold or health that the loot gives, or that a shrine takes.
    pub amount: i32,
    pub is_for_sale: bool,
    pub refusal: Option<UseRefusal>,
}

impl Usable {
    pub(super) fn of(world: &World) -> Option<Self> {
        let pickup = world.usable()?;
        let amount = if let Loot::Shrine(bargain) = pickup.loot {
            world.content.prices.of(bargain)
        } else if pickup.loot == Loot::Potion {
            POTION_HEALTH
        } else {
            pickup.loot.amount()
        };
        Some(Self {
            loot: pickup.loot,
            amount,
            is_for_sale: pickup.price > 0,
            refusal: world.hero().refusal_of(pickup, &world.content),
        })
    }
}

named! {
    /// A hint that teaches the controls, in the first rooms of the story.
    pub enum Lesson as "lesson" {
        Potion = "potion",
        Warning = "warning",
        Flinch = "flinch",
        Walk = "walk",
        Blade = "blade",
        Bolt = "bolt",
        Dash = "dash",
        Parry = "parry",
        Ink = "ink",
        Editor = "editor",
        Fork = "fork",
    }
}

impl Lesson {
    /// The most urgent lesson that is due. Each lesson stays due until it has been done.
    pub(super) fn due_in(world: &World) -> Option<Self> {
        let hero = world.hero();
        let floor = &world.run.floor;
        let cleared = floor
            .rooms
            .iter()
            .filter(|room| room.progress == Progress::Cleared)
            .count();
        if !world.start.mode.rules().has_chapters || world.chapter_reached() > 1 || cleared > 3 {
            return None;
        }

        let is_fighting = world.run.is_fighting;
        let is_at_centre = floor
            .rooms
            .iter()
            .any(|room| room.centre.steps_to(hero.tile()) <= 2);
        let is_unused = |line: Line| !hero.tally.lines_used[line as usize];
        let is_warned = world
            .bodies
            .monsters
            .values()
            .any(|monster| monster.warning().is_some());
        let has_first_mark = hero.tally.mark_offers == 1;
        let needs_a_potion = hero.body.health.share().0 < 40 && hero.potions > 0;
        let has_done_nothing =
            hero.tile() == floor.entrance() && hero.tally.lines_used == [false; 3];

        if needs_a_potion {
            Some(Self::Potion)
        } else if is_warned && cleared == 1 {
            Some(Self::Warning)
        } else if has_done_nothing {
            Some(Self::Walk)
        } else if is_unused(Line::Blade) {
            Some(Self::Blade)
        } else if is_unused(Line::Bolt) {
            Some(Self::Bolt)
        } else if is_unused(Line::Dash) && hero.parries() {
            Some(Self::Parry)
        } else if is_unused(Line::Dash) {
            Some(Self::Dash)
        } else if is_fighting && cleared == 2 {
            Some(Self::Flinch)
        } else if is_fighting && !hero.ink.has_shot() && cleared == 1 {
            Some(Self::Ink)
        } else if !is_fighting && has_first_mark && is_at_centre {
            Some(Self::Editor)
        } else if !is_fighting && has_first_mark && cleared == 2 {
            Some(Self::Fork)
        } else {
            None
        }
    }
}
