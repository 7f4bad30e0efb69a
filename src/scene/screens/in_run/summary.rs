//! How a run ended.

use crate::cell::Frame;
use crate::game::{Named, TICKS_PER_SECOND, named};
use crate::replay::Cursor;
use crate::scene::context::Context;
use crate::scene::run::ActiveRun;
use crate::scene::screens::common::{Page, Screen, ScreenCommand, fade_world, item};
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
named! {
    pub enum Item as "item" {
        Again = "again",
        Title = "to-title",
        LastSeconds = "last-seconds",
        CopyBuild = "copy-build",
        Home = "wake",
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

/// A run that the menus began leads home first. One that flags began is most often played again.
fn items(context: &Context) -> &'static [Item] {
    use Item::*;
    match &context.run {
        Some(run) if !run.world().start.mode.rules().is_recorded => {
            &[Again, Title, LastSeconds, CopyBuild]
        }
        Some(run) if run.origin.is_from_menus => &[Home, Again, LastSeconds, CopyBuild, Title],
        Some(_) | None => Item::ALL,
    }
}

/// A line for each kind of thing that the run has earned.
fn earnings(run: &ActiveRun, context: &Context) -> Vec<String> {
    let words = &context.words;
    let content = &*context.assets.content;
    let edition = run
        .opened_edition
        .map(|number| words.with("record-edition", &[("number", &number)]));
    let opened = edition
        .into_iter()
        .chain(run.unlocked.iter().map(|&unlock| context.name_of(unlock)));
    let is_recorded = run.world().start.mode.rules().is_recorded;
    let found = run
        .world()
        .finds()
        .filter(|_| is_recorded)
        .map(|person| words.name_of(person, content).into());
    let met = run
        .quests_met
        .iter()
        .map(|&quest| words.name_of(quest, content).into());
    let lists: [(_, Vec<String>); 3] = [
        ("summary-opened", opened.collect()),
        ("summary-found", found.collect()),
        ("summary-quests", met.collect()),
    ];
    let earned = lists.into_iter().filter(|(_, names)| !names.is_empty());
    earned
        .map(|(key, names)| words.with(key, &[("names", &first_few(names))]))
        .collect()
}

/// The first few names, and then how many more there are.
fn first_few(mut names: Vec<String>) -> String {
    const MOST_NAMED: usize = 3;
    if names.len() > MOST_NAMED {
        let more = names.split_off(MOST_NAMED).len();
        names.push(format!("+{more}"));
    }
    names.join(", ")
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
        let rows = items(context)
            .iter()
            .map(|&listed| item(listed.name(), context))
            .collect();
        let notes = context
            .run
            .as_ref()
            .map(|run| earnings(run, context))
            .unwrap_or_default();
        Menu {
            rows,
            focus,
            notes,
            ..Menu::default()
        }
    }

    fn choose(&mut self, focus: &mut usize, _: Nudge, context: &Context) -> ScreenCommand {
        match items(context)[*focus] {
            Item::Home => ScreenCommand::Home,
            Item::Again => ScreenCommand::Again,
            Item::Title => ScreenCommand::Title,
            Item::LastSeconds => watch_last_seconds(context).unwrap_or(ScreenCommand::Stay),
            Item::CopyBuild => ScreenCommand::copy_current_build(context),
        }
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
                context.seconds(),
            );
        }
    }
}
