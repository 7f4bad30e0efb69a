//! All that has been met: to read about, or to pick from for the practice page.

use super::entry_text::{entry_row, notes_on};
use super::picking::pick;
use crate::game::{Mark, Named, Role, Unlock, named};
use crate::scene::context::Context;
use crate::scene::screens::common::{
    Screen, ScreenCommand, draw_illustrated, item, next_choice, titled,
};
use crate::settings::Nudge;
use crate::view::ui::{self, Canvas, Illustration, Menu, Row};

/// What is listed in place of an entry that has not been met.
const UNMET: &str = "· · ·";

named! {
    #[derive(Default)]
    pub enum Section as "section" {
        #[default]
        Marks = "marks",
        Idioms = "idioms",
        Boons = "boons",
        Weapons = "weapons",
        Heroes = "heroes",
        Monsters = "monsters",
    }
}

/// The Codex's rows are the section, the entries, and then Back. A Codex that is picked from keeps
/// to one section, and has no row for it.
#[derive(Default)]
pub struct Codex {
    section: Section,
    is_for_picking: bool,
}

impl Codex {
    pub fn to_pick_from(section: Section) -> ScreenCommand {
        ScreenCommand::open(Self {
            section,
            is_for_picking: true,
        })
    }

    /// Every entry of the section, met or not.
    fn whole_section(&self, context: &Context) -> Vec<Illustration> {
        let content = &*context.assets.content;
        match self.section {
            Section::Marks => Mark::ALL.iter().copied().map(Illustration::Mark).collect(),
            Section::Idioms => content.idioms.keys().map(Illustration::Idiom).collect(),
            Section::Boons => content.boons.keys().map(Illustration::Boon).collect(),
            Section::Weapons => content.weapons.keys().map(Illustration::Weapon).collect(),
            Section::Heroes => content.heroes.keys().map(Illustration::Hero).collect(),
            Section::Monsters => {
                let foes = content
                    .monsters
                    .keys()
                    .filter(|&kind| matches!(content[kind].role, Role::Foe | Role::Boss));
                [content.known.dummy]
                    .into_iter()
                    .chain(foes)
                    .map(Illustration::Monster)
                    .collect()
            }
        }
    }

    /// The entries that are listed.
    fn entries(&self, context: &Context) -> Vec<Illustration> {
        let mut entries = self.whole_section(context);
        if self.is_for_picking {
            // A friend's boon can be put down again, though it has not been met.
            entries.retain(|&entry| is_met(entry, context) || is_held_boon(entry, context));
        }
        entries
    }

    /// The index of the first entry's row.
    fn first_entry_row(&self) -> usize {
        if self.is_for_picking { 0 } else { 1 }
    }

    /// Whether an entry is listed by its name, and explained.
    fn is_shown(&self, entry: Illustration, context: &Context) -> bool {
        self.is_for_picking || is_met(entry, context)
    }

    fn rows(&self, entries: &[Illustration], context: &Context) -> Vec<Row> {
        let holder = context
            .world()
            .filter(|_| self.is_for_picking)
            .map(|world| world.hero());

        let mut rows = Vec::new();
        if !self.is_for_picking {
            rows.push(item("showing", context).stepping(self.section_name(context)));
        }
        for &entry in entries {
            if self.is_shown(entry, context) {
                rows.push(entry_row(entry, holder, context));
            } else {
                rows.push(Row {
                    is_dim: true,
                    ..Row::new(UNMET)
                });
            }
        }
        rows.push(item("back", context));
        rows
    }

    fn notes(
        &self,
        focused: Option<Illustration>,
        entries: &[Illustration],
        context: &Context,
    ) -> Vec<String> {
        let words = &context.words;
        match focused {
            Some(entry) if self.is_shown(entry, context) => notes_on(entry, context),
            Some(_) if self.section == Section::Idioms => vec![words.get("note-unfound").into()],
            Some(_) => vec![words.get("note-unmet").into()],
            None if self.is_for_picking => vec![words.get("note-only-met").into()],
            None => {
                let met = entries
                    .iter()
                    .filter(|&&entry| is_met(entry, context))
                    .count();
                let count = words.with("note-met", &[("met", &met), ("all", &entries.len())]);
                let about =
                    (self.section == Section::Idioms).then(|| words.get("note-idioms").into());
                about.into_iter().chain([count]).collect()
            }
        }
    }

    fn section_name(&self, context: &Context) -> String {
        context.words.name("section", self.section.name()).into()
    }
}

fn is_held_boon(entry: Illustration, context: &Context) -> bool {
    let Illustration::Boon(boon) = entry else {
        return false;
    };
    context
        .world()
        .is_some_and(|world| world.hero().boons.count(boon) > 0)
}

fn is_met(entry: Illustration, context: &Context) -> bool {
    let records = &context.store.records;
    let content = &*context.assets.content;
    match entry {
        Illustration::Person(_) => true,
        Illustration::Mark(mark) => records.has_mark(mark),
        Illustration::Idiom(idiom) => records.has_idiom(idiom, content),
        Illustration::Monster(kind) => {
            kind == content.known.dummy || records.has_met(kind, content)
        }
        Illustration::Boon(boon) => records.has_seen_boon(boon, content),
        Illustration::Weapon(weapon) => records.has_seen_weapon(weapon, content),
        Illustration::Hero(hero) => records
            .feat_needed_for(Unlock::Hero(hero), content)
            .is_none(),
    }
}

impl Screen for Codex {
    fn name(&self) -> &'static str {
        "codex"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let entries = self.entries(context);
        let focused = focus
            .checked_sub(self.first_entry_row())
            .and_then(|index| entries.get(index).copied());
        let rows = self.rows(&entries, context);
        let notes = self.notes(focused, &entries, context);

        let mut menu = titled(self, rows, focus, notes, context);
        menu.illustration = focused.filter(|&entry| self.is_shown(entry, context));
        if self.is_for_picking {
            menu.title = self.section_name(context);
        }
        menu
    }

    fn choose(&mut self, focus: &mut usize, step: Nudge, context: &Context) -> ScreenCommand {
        let Some(index) = focus.checked_sub(self.first_entry_row()) else {
            self.section = next_choice(Section::ALL, self.section, step);
            return ScreenCommand::Stay;
        };

        match self.entries(context).get(index).copied() {
            Some(entry) if self.is_for_picking => pick(entry, context),
            Some(_) => ScreenCommand::Stay,
            None => ScreenCommand::Close,
        }
    }

    fn is_animated(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        let menu = self.menu(focus, context);
        if focus >= self.first_entry_row() {
            return draw_illustrated(canvas, &menu, context);
        }
        let if_met = |entry| is_met(entry, context).then_some(entry);
        let mut specimens: Vec<_> = self.entries(context).into_iter().map(if_met).collect();
        // The plate may not hold them all.
        specimens.sort_by_key(Option::is_none);
        ui::draw_plate(canvas, &menu, &specimens, &context.assets.content);
    }
}
