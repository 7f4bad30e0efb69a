//! The runs that can be continued, when there is more than one.

use crate::game::{Mode, Snapshot, TICKS_PER_SECOND};
use crate::scene::context::Context;
use crate::scene::screens::common::{Screen, ScreenCommand, item, titled};
use crate::scene::screens::in_run::Abandon;
use crate::scene::screens::records::{
    RunDetail, draw_with_lines, kind_of, name_in, overview_under, result,
};
use crate::settings::Nudge;
use crate::store::Record;
use crate::view::ui::{Canvas, Menu, Row, clock};

/// The list of saved runs. The variant says what choosing a run does. The rows are the runs, with
/// the latest first, and then the items of the variant.
#[derive(Clone, Copy, PartialEq)]
pub enum SavedRuns {
    Continue,
    GiveUp,
}

impl SavedRuns {
    /// Opens the list, or continues at once if only one run is saved.
    pub fn open(context: &Context) -> ScreenCommand {
        match context.store.slots()[..] {
            [only] => ScreenCommand::Continue(only),
            _ => ScreenCommand::open(Self::Continue),
        }
    }

    fn items(self) -> &'static [&'static str] {
        match self {
            Self::Continue => &["give-one-up", "back"],
            Self::GiveUp => &["back"],
        }
    }
}

fn focused(focus: usize, context: &Context) -> Option<&Snapshot> {
    context.store.run(*context.store.slots().get(focus)?)
}

/// A saved run is shown as the history would show it.
fn as_record(run: &Snapshot) -> Record {
    Record::of_save(run, String::new(), 0)
}

/// How far a saved run has come.
fn place(run: &Snapshot, context: &Context) -> String {
    match run.start.mode {
        Mode::Flood if run.hero.tally.counts.has_won => result(&as_record(run), &context.words),
        Mode::Flood => context.words.get("saved-afloat").into(),
        Mode::Story | Mode::Stage | Mode::Bindery => {
            name_in(&context.assets.content.chapters, &run.chapter, context)
        }
    }
}

fn row(run: &Snapshot, context: &Context) -> Row {
    let record = as_record(run);
    let time = clock(record.seconds.saturating_mul(TICKS_PER_SECOND));
    Row::new(kind_of(&record, &context.words)).showing(time.to_string())
}

impl Screen for SavedRuns {
    fn name(&self) -> &'static str {
        match self {
            Self::Continue => "saved-runs",
            Self::GiveUp => "give-one-up",
        }
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let runs = context
            .store
            .slots()
            .into_iter()
            .filter_map(|slot| context.store.run(slot));
        let items = self.items().iter().map(|name| item(name, context));
        let rows = runs.map(|run| row(run, context)).chain(items).collect();
        let notes = match focused(focus, context) {
            Some(run) => overview_under(
                place(run, context),
                &as_record(run),
                RunDetail::Boons,
                context,
            ),
            None => vec![context.words.get("note-saved-runs").into()],
        };
        titled(self, rows, focus, notes, context)
    }

    fn choose(&mut self, focus: &mut usize, _: Nudge, context: &Context) -> ScreenCommand {
        let slots = context.store.slots();
        match (*self, slots.get(*focus)) {
            (Self::Continue, Some(&slot)) => ScreenCommand::Continue(slot),
            (Self::GiveUp, Some(&slot)) => ScreenCommand::open(Abandon::Saved(slot)),
            (Self::Continue, None) if *focus == slots.len() => ScreenCommand::open(Self::GiveUp),
            (_, None) => ScreenCommand::Close,
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        let record = focused(focus, context).map(as_record);
        draw_with_lines(canvas, &self.menu(focus, context), record.as_ref(), context);
    }
}
