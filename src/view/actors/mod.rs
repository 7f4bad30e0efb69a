//! Draws what stands on the floor of a room: the hero, monsters and loot.

mod boss;
mod crowding;
mod hero;
mod likeness;
mod loot;
mod monster;
mod signs;
mod status;
mod swarm;

pub use crowding::giving_way;
pub use hero::draw_hero;
pub use loot::draw_pickup;
pub use monster::draw_monster;
pub use swarm::{draw_swarmer, is_in_the_swarm};
