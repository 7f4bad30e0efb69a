//! What stands on the floor: the hero, monsters and loot.

mod actors;
mod boss;
mod figure;
mod loot;
mod sprite;

pub use actors::{draw_hero, draw_monster};
pub use figure::{Figure, stroke_offset};
pub use loot::draw_pickup;
pub use sprite::{Pose, Sprite, keyword};
