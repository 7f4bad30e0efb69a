//! Switching packs on and off, and reading their errors.

use super::{Screen, Transition, folder_note, item, titled};
use crate::audio::MenuSound;
use crate::scene::context::Context;
use crate::scene::library::PackEntry;
use crate::settings::Step;
use crate::store::PACKS;
use crate::view::ui::{self, Canvas, Menu, Row};

/// As many as the page has room for, however long they are.
const ERRORS_AT_ONCE: usize = 4;

/// Its rows are the packs, and then Back.
#[derive(Default)]
pub struct Packs {
    /// Which of a pack's errors are shown. Choosing the pack turns to the next few.
    leaf: usize,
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
        let first = self.leaf % errors.len().div_ceil(ERRORS_AT_ONCE) * ERRORS_AT_ONCE;
        let shown = &errors[first..errors.len().min(first + ERRORS_AT_ONCE)];
        notes.push(words.with(
            "note-pack-errors",
            &[
                ("first", &(first + 1)),
                ("last", &(first + shown.len())),
                ("count", &errors.len()),
            ],
        ));
        notes.extend(
            shown
                .iter()
                .flat_map(|error| [String::new(), error.within_pack()]),
        );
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
            let state = match (entry.errors.is_empty(), library.is_active(entry)) {
                (false, _) => "value-errors",
                (true, true) => "value-on",
                (true, false) => "value-off",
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

    fn choose(&mut self, focus: &mut usize, _: Step, context: &mut Context) -> Transition {
        let Some(entry) = context.library.entries.get(*focus) else {
            return Transition::Close;
        };
        let switched_on = &mut context.store.settings.packs;
        let id = &entry.pack.id;
        if entry.is_given && entry.errors.is_empty() {
            context.sounds.push(MenuSound::Refused);
            return Transition::Stay;
        }
        self.leaf += 1;
        // One with errors can only be switched off, after which the game stops mentioning it.
        match switched_on.iter().position(|on| on == id) {
            Some(index) => _ = switched_on.remove(index),
            None if entry.errors.is_empty() => switched_on.push(id.clone()),
            None => return Transition::Stay,
        }
        context.keep_settings();
        Transition::SwitchPacks
    }

    fn follow_packs(&mut self, context: &mut Context) {
        context.library.check_the_rest();
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        ui::draw_shelf(canvas, &self.menu(focus, context));
    }
}
