//! Draws what lies on the floor or flies over it: warnings, markers, missiles, shockwaves, particles and numbers.

mod acts;
mod gestures;
mod markers;
mod missiles;
mod numbers;
mod particles;
mod shockwaves;
mod slashes;
mod telegraphs;
mod threads;

pub use acts::draw_acts;
pub use markers::{draw_markers, draw_refuges};
pub use missiles::{draw_hostile_missiles, draw_own_missiles};
pub use numbers::draw_numbers;
pub use particles::draw_particles;
pub use shockwaves::draw_shockwaves;
pub use slashes::draw_slashes;
pub use telegraphs::draw_leaders;
pub use threads::draw_threads;
