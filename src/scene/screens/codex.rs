//! All that has been met: to read about, or to pick from for the practice page.

use super::entry_text::{notes_on, row};
use super::practice::pick;
use super::{Screen, Transition, item, next, titled};
use crate::game::{Mark, Named, Role, Unlock, named};
use crate::scene::context::Context;
use crate::scene::page::Page;
use crate::settings::Step;
use crate::view::ui::{self, Canvas, Illustration, Menu, Row};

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

/// Its rows are the section, the entries, and then Back. One that is picked from keeps to its section.
#[derive(Default)]
pub struct Codex {
    section: Section,
    is_for_picking: bool,
}

impl Codex {
    pub(super) fn to_pick_from(section: Section) -> Transition {
        Transition::Open(Page::new(Self {
            section,
            is_for_picking: true,
        }))
    }

    fn entries(&self, context: &Context) -> Vec<Illustration> {
        let content = &*context.assets.content;
        let all: Vec<_> = match self.section {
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
        };
        // A friend's boon can be put down again, though it has not been met.
        let holds = |boon| {
            context
                .world()
                .is_some_and(|world| world.hero().boons.count(boon) > 0)
        };
        let is_held = |entry| matches!(entry, Illustration::Boon(boon) if holds(boon));
        all.into_iter()
            .filter(|&entry| !self.is_for_picking || is_met(entry, context) || is_held(entry))
            .collect()
    }

    /// The index of the first entry's row.
    fn first(&self) -> usize {
        usize::from(!self.is_for_picking)
    }
}

fn is_met(entry: Illustration, context: &Context) -> bool {
    let records = &context.store.records;
    let content = &*context.assets.content;
    match entry {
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
        let words = &context.words;
        let entries = self.entries(context);
        let section = context.words.name("section", self.section.name());
        let is_shown = |entry| self.is_for_picking || is_met(entry, context);
        let holder = context
            .world()
            .filter(|_| self.is_for_picking)
            .map(|world| world.hero());
        let listed = entries.iter().map(|&entry| {
            if is_shown(entry) {
                row(entry, holder, context)
            } else {
                Row {
                    is_dim: true,
                    ..Row::new(UNMET)
                }
            }
        });
        let heading =
            (!self.is_for_picking).then(|| item("showing", context).stepping(section.clone()));
        let rows = heading
            .into_iter()
            .chain(listed)
            .chain([item("back", context)])
            .collect();

        let focused = focus
            .checked_sub(self.first())
            .and_then(|index| entries.get(index).copied());
        let notes = match focused {
            Some(entry) if is_shown(entry) => notes_on(entry, context),
            Some(_) if self.section == Section::Idioms => vec![words.get("note-unfound").into()],
            Some(_) => vec![words.get("note-unmet").into()],
            None if self.is_for_picking => vec![words.get("note-only-met").into()],
            None => {
                let met = entries.iter().filter(|&&entry| is_shown(entry)).count();
                vec![words.with("note-met", &[("met", &met), ("all", &entries.len())])]
            }
        };
        let menu = Menu {
            illustration: focused.filter(|&entry| is_shown(entry)),
            ..titled(self, rows, focus, notes, context)
        };
        if self.is_for_picking {
            Menu {
                title: section.into(),
                ..menu
            }
        } else {
            menu
        }
    }

    fn choose(&mut self, focus: &mut usize, step: Step, context: &mut Context) -> Transition {
        match focus
            .checked_sub(self.first())
            .map(|index| self.entries(context).get(index).copied())
        {
            None => self.section = next(Section::ALL, self.section, step, false),
            Some(None) => return Transition::Close,
            Some(Some(entry)) if self.is_for_picking => return pick(entry, context),
            Some(Some(_)) => {}
        }
        Transition::Stay
    }

    fn is_animated(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        ui::draw_codex(
            canvas,
            &self.menu(focus, context),
            &context.assets.content,
            context.ticks,
        );
    }
}
