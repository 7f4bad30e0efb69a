//! How a run ended.

use super::{Screen, Transition, Viewer, fade_world, item};
use crate::cell::Frame;
use crate::game::TICKS_PER_SECOND;
use crate::replay::Cursor;
use crate::scene::context::Context;
use crate::scene::playback::Playback;
use crate::settings::Step;
use crate::view::ui::{self, Canvas, Menu};

/// How much of a run its last seconds are.
const LAST_TICKS: u32 = 8 * TICKS_PER_SECOND;

pub struct Summary;

impl Screen for Summary {
    fn name(&self) -> &'static str {
        "summary"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        const NAMED: usize = 4;
        let mut opened: Vec<_> = context
            .run
            .iter()
            .flat_map(|run| &run.unlocked)
            .map(|&it| context.name_of(it))
            .collect();
        if let Some(edition) = context.run.as_ref().and_then(|run| run.opened_edition) {
            opened.insert(
                0,
                context
                    .words
                    .with("record-edition", &[("number", &edition)]),
            );
        }
        if let more @ 1.. = opened.len().saturating_sub(NAMED) {
            opened.splice(NAMED.., [format!("+{more}")]);
        }
        let note = (!opened.is_empty()).then(|| {
            context
                .words
                .with("summary-opened", &[("names", &opened.join(", "))])
        });
        let rows = ["again", "to-title", "last-seconds", "copy-build"]
            .map(|name| item(name, context))
            .into();
        Menu {
            rows,
            focus,
            notes: note.into_iter().collect(),
            ..Menu::default()
        }
    }

    fn choose(&mut self, focus: &mut usize, _: Step, context: &mut Context) -> Transition {
        match *focus {
            0 => Transition::Again,
            1 => Transition::Title,
            2 => self.shortcut(context).unwrap_or(Transition::Stay),
            _ => context.copy_build_in_hand(),
        }
    }

    fn moved_focus(
        &self,
        focus: usize,
        pointed: Option<usize>,
        [across, down]: [i32; 2],
        _: &Context,
    ) -> usize {
        super::go_round(focus, pointed, 2 * across + down, 4)
    }

    fn shortcut(&mut self, context: &mut Context) -> Option<Transition> {
        let cursor = Cursor::new(context.run.as_ref()?.whole_replay.clone()?).ok()?;
        let end = cursor.end().played;
        let mut playback = Playback::new(cursor, context.assets.clone())
            .within(end.saturating_sub(LAST_TICKS)..end);
        playback.seek(0);
        Some(Transition::open(Viewer::new(playback, context).slowed()))
    }

    fn back(&mut self, _: &mut usize, is_locked: bool, _: &mut Context) -> Transition {
        if is_locked {
            Transition::Stay
        } else {
            Transition::Title
        }
    }

    fn input_lock_ticks(&self) -> u32 {
        75
    }

    /// The last blow is left on show for a moment.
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
                run.remark.map(|(remark, _)| remark),
            );
        }
    }
}
