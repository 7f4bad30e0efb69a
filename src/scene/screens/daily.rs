//! The run of the day.

use super::entry_text::notes_on;
use super::history::History;
use super::record_text::result;
use super::{Screen, Transition, item, titled};
use crate::game::{Start, TICKS_PER_SECOND};
use crate::scene::context::Context;
use crate::settings::Step;
use crate::store::Board;
use crate::view::ui::{self, Canvas, Illustration, Menu, clock};

pub struct Daily;

/// Of the base game alone, so that it is the same for everyone.
fn start(context: &Context) -> Start {
    Start::daily(&context.host.date(), &context.library.base.content)
}

impl Screen for Daily {
    fn name(&self) -> &'static str {
        "daily"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let words = &context.words;
        let content = &*context.library.base.content;
        let start = start(context);
        let hero = words.name_of(start.hero, content);
        let kit = words.name_of(start.kit, content);
        let mut notes = vec![
            format!("{} · {hero} · {kit}", start.seed),
            words.detail(start.hero, "about", content).into(),
            String::new(),
        ];
        notes.extend(
            start
                .rule_of_the_day(content)
                .into_iter()
                .flat_map(|rule| notes_on(Illustration::Boon(rule), context)),
        );

        let today = context
            .store
            .records
            .history()
            .into_iter()
            .filter(|run| run.daily && run.seed == start.seed);
        notes.push(String::new());
        notes.push(today.max_by_key(|run| run.merit()).map_or(
            words.get("note-daily").into(),
            |best| {
                let time = clock(best.seconds.saturating_mul(TICKS_PER_SECOND));
                words.with(
                    "note-daily-best",
                    &[
                        ("result", &result(best, words)),
                        ("time", &time),
                        ("kills", &best.kills),
                    ],
                )
            },
        ));
        let rows = ["begin", "daily-records", "back"]
            .map(|name| item(name, context))
            .into();
        Menu {
            illustration: Some(Illustration::Hero(start.hero)),
            ..titled(self, rows, focus, notes, context)
        }
    }

    fn choose(&mut self, focus: &mut usize, _: Step, context: &mut Context) -> Transition {
        match *focus {
            0 => {
                context.use_assets(context.library.base.clone());
                Transition::Begin(start(context), None)
            }
            1 => Transition::Open(History::open(Some(Board::Daily), context)),
            _ => Transition::Close,
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        ui::draw_codex(
            canvas,
            &self.menu(focus, context),
            &context.assets.content,
            context.ticks,
        );
    }
}
