//! What stands on the floor: the hero, monsters, loot and furniture, all made of glyphs.

mod draw;
mod figure;
mod hero;
mod lettering;
mod loot;
mod material;
mod monster;
mod motion;
mod signs;
mod standing;
mod word;

pub use figure::Figure;
pub use hero::{draw_hero, draw_weapon};
pub use loot::draw_pickup;
pub use material::Look;
pub use monster::draw_monster;
pub use motion::Stance;
pub use standing::Standing;
pub use word::spot_of_letter;
