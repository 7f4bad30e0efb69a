//! How a run ended.

use crate::cell::Frame;
use crate::game::{Named, TICKS_PER_SECOND, named};
use crate::replay::Cursor;
use crate::scene::context::Context;
use crate::scene::screens::common::{
    FocusMove, Page, Screen, ScreenCommand, fade_world, go_round, item,
};
use crate::scene::screens::replay::ReplayScreen;
use crate::scene::watching::{Playback, Viewer};
use crate::settings::Nudge;
use crate::view::ui::{self, Canvas, Menu};

/// How much of the run is shown as its last seconds.
const LAST_TICKS: u32 = 8 * TICKS_PER_SECOND;
/// How long the last blow is left on show.
const LAST_BLOW_TICKS: u32 = 75;
/// How long a summary that shows at once ignores presses. A double press must not go on to start
/// another run.
const DOUBLE_PRESS_TICKS: u32 = 20;
/// The items stand in columns of this many.
const COLUMN_LENGTH: i32 = 2;

named! {
    pub enum Item as "item" {
        Again = "again",
        Title = "to-title",
        LastSeconds = "last-seconds",
        CopyBuild = "copy-build",
    }
}

pub struct Summary;

impl Summary {
    /// A summary that does not wait for a last blow to be watched.
    pub fn at_once() -> Page {
        Page::new(Self)
            .shown_at_once()
            .locked_for(DOUBLE_PRESS_TICKS)
    }
}

/// The names of the first few things that the run has opened, and then how many more there are.
fn opened_names(context: &Context) -> Vec<String> {
    const MOST_NAMED: usize = 4;
    let Some(run) = &context.run else {
        return Vec::new();
    };

    let mut names = Vec::new();
    if let Some(edition) = run.opened_edition {
        names.push(
            context
                .words
                .with("record-edition", &[("number", &edition)]),
        );
    }
    for &unlock in &run.unlocked {
        names.push(context.name_of(unlock));
    }

    if names.len() > MOST_NAMED {
        let more = names.len() - MOST_NAMED;
        names.truncate(MOST_NAMED);
        names.push(format!("+{more}"));
    }
    names
}

/// Opens the last seconds of the run at half speed, if the run has a replay.
fn watch_last_seconds(context: &Context) -> Option<ScreenCommand> {
    let replay = context.run.as_ref()?.whole_replay.clone()?;
    let cursor = Cursor::new(replay).ok()?;
    let end = cursor.end().played;
    let start = end.saturating_sub(LAST_TICKS);

    let mut playback = Playback::new(cursor, context.assets.clone()).within(start..end);
    playback.seek(0);
    let viewer = Viewer::new(playback, context.words.language).slowed();
    Some(ScreenCommand::open(ReplayScreen::new(viewer)))
}

impl Screen for Summary {
    fn name(&self) -> &'static str {
        "summary"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let rows = Item::ALL
            .iter()
            .map(|&listed| item(listed.name(), context))
            .collect();

        let opened = opened_names(context);
        let mut notes = Vec::new();
        if !opened.is_empty() {
            let names = opened.join(", ");
            notes.push(context.words.with("summary-opened", &[("names", &names)]));
        }

        Menu {
            rows,
            focus,
            notes,
            ..Menu::default()
        }
    }

    fn choose(&mut self, focus: &mut usize, _: Nudge, context: &Context) -> ScreenCommand {
        match Item::ALL[*focus] {
            Item::Again => ScreenCommand::Again,
            Item::Title => ScreenCommand::Title,
            Item::LastSeconds => watch_last_seconds(context).unwrap_or(ScreenCommand::Stay),
            Item::CopyBuild => ScreenCommand::copy_current_build(context),
        }
    }

    fn moved_focus(&self, focus: usize, by: FocusMove, _: &Context) -> usize {
        let count = Item::ALL.len();
        let start = by.start(focus, |index| index < count);
        go_round(start, COLUMN_LENGTH * by.across + by.down, count)
    }

    fn shortcut(&mut self, context: &Context) -> Option<ScreenCommand> {
        watch_last_seconds(context)
    }

    fn back(&mut self, _: usize, is_locked: bool, _: &Context) -> ScreenCommand {
        if is_locked {
            ScreenCommand::Stay
        } else {
            ScreenCommand::Title
        }
    }

    fn input_lock_ticks(&self) -> u32 {
        LAST_BLOW_TICKS
    }

    fn is_hidden_while_locked(&self) -> bool {
        true
    }

    fn belongs_to_run(&self) -> bool {
        true
    }

    fn dim_world(&self, frame: &mut Frame, age: u32) {
        fade_world(frame, age, self.input_lock_ticks());
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        if let Some(run) = &context.run {
            ui::draw_summary(
                canvas,
                run.world(),
                &self.menu(focus, context),
                run.remark(),
            );
        }
    }
}
