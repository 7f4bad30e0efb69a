//! What is shown over a world in play: the bottom bar, the running head, banners, signs, prompts and notices.

mod banner;
mod bar;
mod card;
mod chapter_map;
mod gauge;
mod guide;
mod heading;
mod home;
mod layout;
mod lessons;
mod minimap;
mod notices;
mod objective;
mod remark;
mod signs;
mod use_prompt;

pub use bar::draw_hud;
pub use card::{Card, draw_card};
pub use chapter_map::draw_chapter_map;
pub use gauge::{Rates, draw_gauge};
pub use guide::{Aside, draw_guide};
pub use heading::draw_heading;
pub use home::{HomeBar, HomeSign, draw_home_bar, draw_home_signs};
pub use layout::{Audience, CONTROLS_ROWS, HUD_ROWS};
pub use notices::{draw_notice, draw_perf_overlay};
pub use remark::{draw_remark, remark_rows, write_remark};
