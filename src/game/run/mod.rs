//! The run around the fights: floors, rooms, waves, traps, loot and offers.
//!
//! As in `battle/`, a function that takes a `Battle` can set off rules, and every other lists what
//! it can change.

mod companions;
mod conversation;
mod deck;
mod deeds;
mod director;
mod dismissal;
mod exploring;
mod fights;
mod floor;
mod furnish;
mod generate;
mod itinerary;
mod looting;
mod modes;
mod objectives;
mod offers;
mod plan;
mod resetting;
mod reshaping;
mod residents;
mod roster;
mod secrets;
mod stairs;
mod state;
mod traps;
mod waves;

pub use companions::strengthen_companions;
pub use conversation::answer;
pub use deck::deck;
pub use deeds::can_afford;
pub use director::direct;
pub use floor::{Bridge, Floor, Progress, Purpose, Room};
pub use itinerary::{Itinerary, Visit};
pub use looting::usable_pickup;
pub use modes::FLOOD_TICKS;
pub use objectives::ObjectiveState;
pub use offers::Terms;
pub use residents::seat_everyone;
pub use stairs::arrive;
pub use state::{Fight, Run};
