//! The HUD and the screens, drawn on the UI grid.
//!
//! Each part imports only those above it:
//!
//! | part | job |
//! |---|---|
//! | `text` | the words of the packs, in the player's language |
//! | `toolkit` | panes, the pen, the canvas and menus |
//! | `hud` | all that is shown over a world in play |
//! | `screens` | the pages that take the player's input |

mod hud;
mod screens;
mod text;
mod toolkit;

pub use hud::{
    Aside, Audience, Card, HUD_ROWS, HomeBar, HomeSign, Rates, draw_card, draw_chapter_map,
    draw_gauge, draw_guide, draw_heading, draw_home_bar, draw_home_signs, draw_hud, draw_notice,
    draw_perf_overlay, draw_remark,
};
pub use screens::{
    Damages, EDITOR_ROWS, EDITOR_WIDTH, EditorItem, EditorSheet, Example, FINALE_SECONDS,
    OfferItem, OfferSheet, Outfit, Portrait, TITLE_WIDTH, Tableau, Timeline, WrittenLine,
    draw_build, draw_character, draw_choice, draw_codex, draw_conversation, draw_editor,
    draw_ending, draw_finale, draw_menu, draw_offer, draw_pause, draw_plate, draw_presentation,
    draw_setup, draw_shelf, draw_summary, draw_tableau, draw_title, draw_viewer, shares, terms_of,
    words_of_answer,
};
pub use text::{Strings, Words, clock, numeral};
#[cfg(test)]
pub use toolkit::CUT_SHORT;
pub(super) use toolkit::Hotspot;
pub use toolkit::{Canvas, ClickTarget, Illustration, Menu, Prompts, Row};
