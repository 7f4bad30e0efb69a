//! What the HUD and the screens are drawn with. Nothing here knows of a run.

mod canvas;
mod illustration;
mod menu;
mod pane;
mod pen;
mod spread;

pub use canvas::{Canvas, ClickTarget, HEADING_ROWS, Hotspot, Prompts, TILE_ROWS, tile_width};
pub use menu::{
    Illustration, Menu, Row, draw_footer, draw_footer_without_back, draw_rows, draw_rows_from,
};
pub use pane::Pane;
#[cfg(test)]
pub use pen::CUT_SHORT;
pub use pen::{NEARLY_SOLID, Pen, SOLID, width, wrapped_rows};
pub use spread::Spread;
