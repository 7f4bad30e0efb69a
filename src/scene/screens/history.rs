//! The last runs, and the best of each board.

use super::past_run::PastRun;
use super::record_text::{draw_with_lines, overview, result};
use super::{Screen, Transition, item, next, titled};
use crate::scene::context::Context;
use crate::scene::page::Page;
use crate::settings::Step;
use crate::store::{Board, Record};
use crate::view::ui::{Canvas, Menu, Row};

/// Its rows are what is shown, the runs, and then Back.
pub struct History {
    /// With none, every run that is kept.
    board: Option<Board>,
}

impl History {
    pub(super) fn open(board: Option<Board>, context: &Context) -> Page {
        let history = Self { board };
        let focus = usize::from(!history.runs(context).is_empty());
        Page::new(history).focused_on(focus)
    }

    fn runs<'a>(&self, context: &'a Context) -> Vec<&'a Record> {
        let records = &context.store.records;
        self.board.map_or_else(
            || records.history(),
            |board| {
                records
                    .best
                    .iter()
                    .filter(|run| run.board() == board)
                    .collect()
            },
        )
    }

    fn focused<'a>(&self, focus: usize, context: &'a Context) -> Option<&'a Record> {
        self.runs(context).get(focus.checked_sub(1)?).copied()
    }

    fn totals(&self, context: &Context) -> Vec<String> {
        let boards = Board::ALL
            .into_iter()
            .filter(|&board| self.board.is_none_or(|shown| shown == board));
        let all: Vec<_> = boards
            .map(|board| context.store.records.totals(board))
            .collect();
        let [runs, wins, kills] = all.iter().fold([0u64; 3], |[runs, wins, kills], it| {
            [
                runs + u64::from(it.runs),
                wins + u64::from(it.wins),
                kills.saturating_add(it.kills),
            ]
        });
        let totals = context.words.with(
            "note-totals",
            &[("runs", &runs), ("wins", &wins), ("kills", &kills)],
        );
        vec![
            totals,
            String::new(),
            context.words.get("note-history").into(),
        ]
    }
}

impl Screen for History {
    fn name(&self) -> &'static str {
        "history"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let words = &context.words;
        let shown = match self.board {
            None => "recent",
            Some(Board::Story) => "story",
            Some(Board::Flood) => "flood",
            Some(Board::Daily) => "daily",
            Some(Board::StoryWithPacks) => "story-packs",
            Some(Board::FloodWithPacks) => "flood-packs",
        };
        let row = |(rank, run): (u32, &Record)| {
            let number = if self.board.is_some() { rank } else { run.id };
            // The year is on the right-hand page.
            let day = run
                .details
                .as_ref()
                .and_then(|details| details.date.get(5..10))
                .unwrap_or_default();
            Row {
                is_dim: run.bot,
                ..Row::new(format!("{number}. {}", result(run, words))).showing(day)
            }
        };
        let heading = item("showing", context).stepping(words.name("board", shown));
        let rows = [heading]
            .into_iter()
            .chain((1..).zip(self.runs(context)).map(row))
            .chain([item("back", context)]);
        let notes = self
            .focused(focus, context)
            .map_or_else(|| self.totals(context), |run| overview(run, true, context));
        titled(self, rows.collect(), focus, notes, context)
    }

    fn choose(&mut self, focus: &mut usize, step: Step, context: &mut Context) -> Transition {
        if *focus > 0 {
            return self
                .focused(*focus, context)
                .map_or(Transition::Close, |run| {
                    Transition::open(PastRun(run.clone()))
                });
        }
        let played = Board::ALL
            .into_iter()
            .filter(|&board| board <= Board::Daily || context.store.records.totals(board).runs > 0);
        self.board = next(
            &Vec::from_iter([None].into_iter().chain(played.map(Some))),
            self.board,
            step,
            false,
        );
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        draw_with_lines(
            canvas,
            &self.menu(focus, context),
            self.focused(focus, context),
            context,
        );
    }
}
