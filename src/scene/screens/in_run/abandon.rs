//! The question before a run is given up.

use crate::scene::context::Context;
use crate::scene::screens::common::{Screen, ScreenCommand, item, titled};
use crate::settings::Nudge;
use crate::store::Slot;
use crate::view::ui::Menu;

pub enum Abandon {
    ThisRun,
    Saved(Slot),
}

impl Screen for Abandon {
    fn name(&self) -> &'static str {
        "abandon"
    }

    /// Back comes first, so that a second press gives up nothing.
    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let rows = vec![item("back", context), item("give-up", context)];
        titled(
            self,
            rows,
            focus,
            vec![context.words.get("note-abandon").into()],
            context,
        )
    }

    fn choose(&mut self, focus: &mut usize, _: Nudge, _: &Context) -> ScreenCommand {
        match self {
            _ if *focus == 0 => ScreenCommand::Close,
            Self::ThisRun => ScreenCommand::GiveUp,
            Self::Saved(slot) => ScreenCommand::GiveUpSaved(*slot),
        }
    }
}
