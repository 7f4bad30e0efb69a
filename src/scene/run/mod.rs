//! The run that is being played under the screens.

mod active_run;
mod gauge;
mod live_world;
mod saving;
mod tidings;

pub use active_run::{ActiveRun, QUIET_TICKS, RunOrigin};
pub use live_world::LiveWorld;
pub use tidings::Tiding;
