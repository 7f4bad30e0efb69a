//! What all screens have in common.

mod command;
mod input;
mod menus;
mod page;
mod screen;

pub use command::ScreenCommand;
pub use input::{Capture, FocusMove, RawInput, Typing};
pub use menus::{
    draw_illustrated, folder_note, go_round, item, next_choice, next_on_scale, titled,
};
pub use page::Page;
pub use screen::{BEHIND_MENU, Backdrop, Screen, fade_world};
