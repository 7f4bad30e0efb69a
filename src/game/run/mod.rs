//! The run around the fights: floors, rooms, waves, traps, loot and offers.

mod cast;
mod deck;
mod director;
mod fights;
mod flood;
mod floor;
mod furnish;
mod generate;
mod looting;
mod objectives;
mod offers;
mod state;
mod traps;
mod waves;

pub use deck::deck;
pub use flood::FLOOD_TICKS;
pub use floor::{Bridge, Floor, Progress, Purpose, Room};
pub use looting::usable_pickup;
pub use objectives::Task;
pub use offers::Terms;
pub use state::{Director, Fight, Run};
