//! The question before the editor is closed on a mark for which there is no room.

use crate::game::{Mark, Named, Order};
use crate::scene::context::Context;
use crate::scene::screens::common::{Screen, ScreenCommand, item, titled};
use crate::settings::Nudge;
use crate::view::ui::Menu;

pub struct Discard(pub Mark);

impl Screen for Discard {
    fn name(&self) -> &'static str {
        "discard"
    }

    /// Keeping the mark comes first, so that a second press loses nothing.
    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let words = &context.words;
        let rows = vec![item("keep-mark", context), item("discard", context)];
        let note = words.with(
            "note-discard",
            &[("mark", &words.name("mark", self.0.name()))],
        );
        titled(self, rows, focus, vec![note], context)
    }

    fn choose(&mut self, focus: &mut usize, _: Nudge, _: &Context) -> ScreenCommand {
        if *focus == 0 {
            ScreenCommand::Close
        } else {
            ScreenCommand::Order(Order::Close)
        }
    }

    fn belongs_to_run(&self) -> bool {
        true
    }
}
