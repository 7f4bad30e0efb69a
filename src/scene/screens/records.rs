//! Totals and the best runs.

use super::{Screen, Transition, item, next, titled};
use crate::game::{Mode, Named, TICKS_PER_SECOND};
use crate::scene::context::Context;
use crate::settings::Step;
use crate::store::{Board, Record};
use crate::view::Words;
use crate::view::ui::{self, Canvas, Menu, clock};

/// For the totals, a gap, and records that may each take two rows.
const NOTE_ROWS: i32 = 18;

/// Its rows are the board that is shown, and Back.
pub struct Records {
    board: Board,
}

impl Records {
    pub(super) fn new(context: &Context) -> Self {
        Self { board: Board { mode: context.choices.mode, has_packs: false } }
    }
}

fn describe(rank: u32, record: &Record, words: &Words) -> String {
    let result = match (record.won, record.mode) {
        (true, _) => words.get("record-won").into(),
        (false, Mode::Flood) => words.get("record-drowned").into(),
        (false, Mode::Story | Mode::Stage) => words.with("record-fell", &[("chapter", &record.chapter)]),
    };
    let Record { level, kills, seed, packs, .. } = record;
    let values: [(_, &dyn std::fmt::Display); 7] = [
        ("rank", &rank),
        ("result", &result),
        ("time", &clock(record.seconds.saturating_mul(TICKS_PER_SECOND))),
        ("level", level),
        ("kills", kills),
        ("difficulty", &words.name("difficulty", record.difficulty.name())),
        ("seed", seed),
    ];
    let mut line = words.with("note-record", &values);
    if record.edition > 0 {
        line += &format!(" · {}", words.with("record-edition", &[("number", &record.edition)]));
    }
    if record.assisted {
        line += &format!(" · {}", words.get("setting-assist"));
    }
    packs.iter().fold(line, |line, pack| format!("{line} +{pack}"))
}

impl Screen for Records {
    fn name(&self) -> &'static str {
        "records"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let (words, records) = (&context.words, &context.store.records);
        let (mode, totals) = (words.name("mode", self.board.mode.name()), records.totals(self.board));
        let shown = if self.board.has_packs {
            words.with("record-with-packs", &[("mode", &mode)]).into()
        } else {
            mode
        };
        let heading = words
            .with("note-totals", &[("runs", &totals.runs), ("wins", &totals.wins), ("kills", &totals.kills)]);
        let best = (1..).zip(records.best.iter().filter(|record| record.board() == self.board));
        let notes = [heading, String::new()]
            .into_iter()
            .chain(best.map(|(rank, record)| describe(rank, record, words)));
        let rows = vec![item("record-mode", context).stepping(shown), item("back", context)];
        titled(self, rows, focus, notes.collect(), context)
    }

    fn choose(&mut self, focus: &mut usize, step: Step, context: &mut Context) -> Transition {
        if *focus > 0 {
            return Transition::Close;
        }
        let is_shown = |&board: &Board| !board.has_packs || context.store.records.totals(board).runs > 0;
        self.board =
            next(&Board::ALL.into_iter().filter(is_shown).collect::<Vec<_>>(), self.board, step, false);
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        ui::draw_menu(canvas, &self.menu(focus, context), NOTE_ROWS);
    }
}
