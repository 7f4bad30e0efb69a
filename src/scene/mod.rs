//! Which screen is up, what has the focus, and the run under it all.

mod actions;
mod backdrop;
mod drawing;
mod editor;
mod game;
mod host;
mod items;
mod menus;
mod navigation;
mod page;
mod prompts;
mod runner;
mod running;
mod session;
mod state;
#[cfg(test)]
mod tests;

pub use actions::Typing;
pub use game::Outcome;
pub use host::{Device, Host};
pub use page::Listening;
pub use runner::{Driver, Runner};
pub use state::{Assets, Game};

pub use crate::view::ui::Target;
pub use crate::view::{Extent, stick_aim};
