//! The last runs, and the best of each board.

use jiff::civil::Date;

use super::past_run::PastRun;
use super::record_text::{RunDetail, draw_with_lines, overview, result};
use crate::scene::context::Context;
use crate::scene::screens::common::{Page, Screen, ScreenCommand, item, next_choice, titled};
use crate::settings::Nudge;
use crate::store::{Board, Record};
use crate::view::Words;
use crate::view::ui::{Canvas, Menu, Row};

/// The list of past runs. Its rows are the choice of a board, the runs, and then Back.
pub struct History {
    /// The board whose best runs are listed, or `None` to list every run that is kept.
    board: Option<Board>,
}

impl History {
    /// Opens the list with the focus on its first run, if it has one.
    pub fn open(board: Option<Board>, context: &Context) -> Page {
        let history = Self { board };
        let focus = if history.runs(context).is_empty() {
            0
        } else {
            1
        };
        Page::new(history).focused_on(focus)
    }

    fn runs<'a>(&self, context: &'a Context) -> Vec<&'a Record> {
        let records = &context.store.records;
        match self.board {
            Some(board) => records
                .best
                .iter()
                .filter(|run| run.board() == board)
                .collect(),
            None => records.history(),
        }
    }

    fn focused<'a>(&self, focus: usize, context: &'a Context) -> Option<&'a Record> {
        self.runs(context).get(focus.checked_sub(1)?).copied()
    }

    fn totals(&self, context: &Context) -> Vec<String> {
        let mut runs = 0u64;
        let mut wins = 0u64;
        let mut kills = 0u64;
        for board in Board::ALL {
            if self.board.is_none_or(|shown| shown == board) {
                let totals = context.store.records.totals(board);
                runs += u64::from(totals.runs);
                wins += u64::from(totals.wins);
                kills = kills.saturating_add(totals.kills);
            }
        }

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

    fn board_row(&self, context: &Context) -> Row {
        let shown = match self.board {
            None => "recent",
            Some(Board::Story) => "story",
            Some(Board::Flood) => "flood",
            Some(Board::Daily) => "daily",
            Some(Board::StoryWithPacks) => "story-packs",
            Some(Board::FloodWithPacks) => "flood-packs",
        };
        item("showing", context).stepping(context.words.name("board", shown))
    }

    fn run_row(&self, rank: u32, run: &Record, context: &Context) -> Row {
        let number = if self.board.is_some() { rank } else { run.id };
        let day = run
            .details
            .as_ref()
            .and_then(|details| month_and_day(&details.date, &context.words))
            .unwrap_or_default();
        let label = format!("{number}. {}", result(run, &context.words));
        Row {
            is_dim: run.bot,
            ..Row::new(label).showing(day)
        }
    }
}

/// A stored date in words, without the year, which is on the right-hand page.
fn month_and_day(date: &str, words: &Words) -> Option<String> {
    let date: Date = date.parse().ok()?;
    let key = format_args!("day-in-month{}", date.month());
    Some(words.with(key, &[("day", &date.day())]))
}

/// What the first row steps through. A board for runs with packs is left out until it has a run.
fn boards(context: &Context) -> Vec<Option<Board>> {
    let mut boards = vec![None];
    for board in Board::ALL {
        if board <= Board::Daily || context.store.records.totals(board).runs > 0 {
            boards.push(Some(board));
        }
    }
    boards
}

impl Screen for History {
    fn name(&self) -> &'static str {
        "history"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let mut rows = vec![self.board_row(context)];
        for (rank, run) in (1..).zip(self.runs(context)) {
            rows.push(self.run_row(rank, run, context));
        }
        rows.push(item("back", context));

        let notes = match self.focused(focus, context) {
            Some(run) => overview(run, RunDetail::Path, context),
            None => self.totals(context),
        };
        titled(self, rows, focus, notes, context)
    }

    fn choose(&mut self, focus: &mut usize, step: Nudge, context: &Context) -> ScreenCommand {
        if *focus == 0 {
            self.board = next_choice(&boards(context), self.board, step);
            return ScreenCommand::Stay;
        }

        match self.focused(*focus, context) {
            Some(run) => ScreenCommand::open(PastRun(run.clone())),
            None => ScreenCommand::Close,
        }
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
