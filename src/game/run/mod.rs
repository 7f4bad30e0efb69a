//! The run around the fights: floors, rooms, waves, traps, loot and offers.

mod deck;
mod director;
mod events;
mod fights;
mod flood;
mod floor;
mod furnish;
mod generate;
mod itinerary;
mod looting;
mod objectives;
mod offers;
mod plan;
mod roster;
mod sparring;
mod state;
mod traps;
mod waves;

pub use deck::deck;
pub use director::Director;
pub use flood::FLOOD_TICKS;
pub use floor::{Bridge, Floor, Progress, Purpose, Room};
pub use itinerary::{Itinerary, Visit};
pub use looting::usable_pickup;
pub use objectives::ObjectiveState;
pub use offers::Terms;
pub use state::{Fight, Run};
