//! What is shown over a world in play: the bottom bar, the running head, banners, signs, prompts and notices.

mod banner;
mod bar;
mod chapter_map;
mod gauge;
mod guide;
mod heading;
mod layout;
mod lessons;
mod minimap;
mod notices;
mod objective;
mod remark;
mod signs;
mod use_prompt;

pub use bar::draw_hud;
pub use chapter_map::draw_chapter_map;
pub use gauge::{Rates, draw_gauge};
pub use guide::{Aside, draw_guide};
pub use heading::draw_heading;
pub use layout::{Audience, CONTROLS_ROWS, HUD_ROWS};
pub use notices::{draw_notice, draw_perf_overlay};
pub use remark::{draw_remark, write_remark};
