//! Switching packs on and off, and reading their errors.

use crate::scene::context::Context;
use crate::scene::packs::PackEntry;
use crate::scene::screens::common::{Screen, ScreenCommand, folder_note, item, titled};
use crate::settings::Nudge;
use crate::store::PACKS;
use crate::view::ui::{self, Canvas, Menu, Row};

/// How many errors the page has room for, however long they are.
const ERRORS_AT_ONCE: usize = 4;

/// The list of packs. Its rows are the packs, and then Back.
#[derive(Default)]
pub struct Packs {
    /// How often a pack has been chosen. Each time, the next few of a pack's errors are shown.
    turns: usize,
}

impl Packs {
    fn notes(&self, entry: &PackEntry, context: &Context) -> Vec<String> {
        let words = &context.words;
        let PackEntry {
            pack,
            errors,
            is_given,
        } = entry;
        let mut notes = vec![format!("{} ({})", pack.name, pack.id)];
        if errors.is_empty() {
            let note = words.get(if *is_given {
                "note-pack-given"
            } else {
                "note-pack"
            });
            notes.extend([pack.about.clone(), String::new(), note.into()]);
            return notes;
        }

        let batches = errors.len().div_ceil(ERRORS_AT_ONCE);
        let first = self.turns % batches * ERRORS_AT_ONCE;
        let shown = &errors[first..errors.len().min(first + ERRORS_AT_ONCE)];
        notes.push(words.with(
            "note-pack-errors",
            &[
                ("first", &(first + 1)),
                ("last", &(first + shown.len())),
                ("count", &errors.len()),
            ],
        ));
        for error in shown {
            notes.extend([String::new(), error.within_pack()]);
        }
        notes
    }
}

impl Screen for Packs {
    fn name(&self) -> &'static str {
        "packs"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let words = &context.words;
        let library = &context.library;
        let row = |entry: &PackEntry| {
            let state = if !entry.errors.is_empty() {
                "value-errors"
            } else if library.is_active(entry) {
                "value-on"
            } else {
                "value-off"
            };
            Row::new(&entry.pack.name).stepping(words.get(state))
        };
        let rows = library
            .entries
            .iter()
            .map(row)
            .chain([item("back", context)])
            .collect();
        let notes = match library.entries.get(focus) {
            Some(entry) => self.notes(entry, context),
            None => folder_note("note-packs", PACKS, context),
        };
        titled(self, rows, focus, notes, context)
    }

    fn choose(&mut self, focus: &mut usize, _: Nudge, context: &Context) -> ScreenCommand {
        let Some(entry) = context.library.entries.get(*focus) else {
            return ScreenCommand::Close;
        };
        if entry.is_given && entry.errors.is_empty() {
            return ScreenCommand::Refuse;
        }
        self.turns += 1;

        // A pack with errors can only be switched off, after which the game stops mentioning it.
        let id = &entry.pack.id;
        let mut switched_on = context.store.settings.packs.clone();
        if let Some(index) = switched_on.iter().position(|on| on == id) {
            switched_on.remove(index);
        } else if entry.errors.is_empty() {
            switched_on.push(id.clone());
        } else {
            return ScreenCommand::Stay;
        }
        ScreenCommand::SwitchPacks(switched_on)
    }

    fn follow_packs(&mut self, _: &Context) -> ScreenCommand {
        ScreenCommand::CheckPacks
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        ui::draw_shelf(canvas, &self.menu(focus, context));
    }
}
