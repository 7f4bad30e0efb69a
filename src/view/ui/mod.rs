//! The HUD and the screens, drawn on the UI grid.

mod banner;
mod breakdown;
mod canvas;
mod choice;
mod editor;
mod ending;
mod event;
mod gauge;
mod guide;
mod heading;
mod hud;
mod lessons;
mod menu;
mod minimap;
mod notices;
mod objective;
mod offer;
mod pen;
mod remark;
mod signs;
mod string_checks;
mod strings;
mod summary;
mod title;
mod viewer;
mod words;

pub use breakdown::Damages;
pub use canvas::{Canvas, Prompts, Target, clock};
pub use choice::draw_choice;
pub use editor::{EDITOR_ROWS, EDITOR_WIDTH, EditorItem, EditorSheet, draw_editor};
pub use ending::draw_ending;
pub use event::{draw_event, terms_of};
pub use gauge::{Rates, draw_gauge};
pub use guide::{Audience, draw_guide};
pub use heading::{draw_heading, numeral};
pub use hud::draw_hud;
pub use menu::{
    Illustration, Menu, Row, draw_build, draw_codex, draw_menu, draw_pause, draw_shelf,
};
pub use notices::{draw_notice, draw_perf_overlay};
pub use offer::{Forecast, OfferItem, OfferSheet, draw_offer};
#[cfg(test)]
pub use pen::CUT_SHORT;
pub(super) use pen::Pane;
pub use remark::draw_remark;
pub use strings::Strings;
pub use summary::{draw_summary, shares};
pub use title::{TITLE_WIDTH, draw_title};
pub use viewer::{Timeline, draw_viewer};
pub use words::Words;
