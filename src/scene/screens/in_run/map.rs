//! The map of the chapter that is being played.

use crate::scene::context::Context;
use crate::scene::screens::common::{Screen, ScreenCommand, item, titled};
use crate::settings::Nudge;
use crate::view::ui::{self, Canvas, Menu};

pub struct MapScreen;

impl Screen for MapScreen {
    fn name(&self) -> &'static str {
        "map"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        titled(
            self,
            vec![item("back", context)],
            focus,
            Vec::new(),
            context,
        )
    }

    fn choose(&mut self, _: &mut usize, _: Nudge, _: &Context) -> ScreenCommand {
        ScreenCommand::Close
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: usize, _: bool, context: &Context) {
        if let Some(seen) = context.seen() {
            ui::draw_chapter_map(canvas, seen);
        }
    }
}
