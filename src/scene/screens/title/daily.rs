//! The run of the day.

use crate::game::{Named, Start, TICKS_PER_SECOND, named};
use crate::scene::context::Context;
use crate::scene::screens::common::{Screen, ScreenCommand, draw_illustrated, item, titled};
use crate::scene::screens::records::{History, result};
use crate::scene::screens::reference::notes_on;
use crate::settings::Nudge;
use crate::store::Board;
use crate::view::ui::{Canvas, Illustration, Menu, clock};

named! {
    pub enum Item as "item" {
        Begin = "begin",
        Records = "daily-records",
        Back = "back",
    }
}

pub struct Daily;

fn notes(start: &Start, context: &Context) -> Vec<String> {
    let words = &context.words;
    let content = &*context.library.base.content;
    let hero = words.name_of(start.hero, content);
    let kit = words.name_of(start.kit, content);

    let mut notes = vec![
        format!("{} · {hero} · {kit}", start.seed),
        words.detail(start.hero, "about", content).into(),
        String::new(),
    ];
    if let Some(rule) = start.rule_of_the_day(content) {
        notes.extend(notes_on(Illustration::Boon(rule), context));
    }
    notes.push(String::new());
    notes.push(best_of_today(start, context));
    notes
}

/// A note on the player's best try at today's run, or on daily runs if there has been no try.
fn best_of_today(start: &Start, context: &Context) -> String {
    let words = &context.words;
    let history = context.store.records.history();
    let tries = history
        .into_iter()
        .filter(|run| run.daily && run.seed == start.seed);
    let Some(best) = tries.max_by_key(|run| run.merit()) else {
        return words.get("note-daily").into();
    };

    let time = clock(best.seconds.saturating_mul(TICKS_PER_SECOND));
    words.with(
        "note-daily-best",
        &[
            ("result", &result(best, words)),
            ("time", &time),
            ("kills", &best.kills),
        ],
    )
}

impl Screen for Daily {
    fn name(&self) -> &'static str {
        "daily"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let start = context.daily_start();
        let rows = Item::ALL
            .iter()
            .map(|&listed| item(listed.name(), context))
            .collect();
        Menu {
            illustration: Some(Illustration::Hero(start.hero)),
            ..titled(self, rows, focus, notes(&start, context), context)
        }
    }

    fn choose(&mut self, focus: &mut usize, _: Nudge, context: &Context) -> ScreenCommand {
        match Item::ALL[*focus] {
            Item::Begin => ScreenCommand::BeginDaily,
            Item::Records => ScreenCommand::Open(History::open(Some(Board::Daily), context)),
            Item::Back => ScreenCommand::Close,
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        draw_illustrated(canvas, &self.menu(focus, context), context);
    }
}
