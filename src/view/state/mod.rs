//! All that the view keeps from tick to tick: the height map, the camera, particles, flashes, waves and banners.
//!
//! [`Effects::tick`] advances this state from each tick's cues. Nothing here touches a frame, and the code that
//! draws only reads it.

mod ambient;
mod banner;
mod blows;
mod boss;
mod camera;
mod cues;
mod effects;
mod height_map;
mod idioms;
mod lights;
mod particles;
mod reading;
mod shapes;
mod slashes;
mod topples;
mod tread;
mod upheavals;
mod walls;

pub use banner::{Banner, ScreenEdge, ShownBanner};
pub use boss::lost_letters;
pub use effects::{Effects, Enclosure};
pub use height_map::{CUBES_IN_A_STEP, Footing, TileBlock};
pub use lights::{SHOCKWAVE_TICKS, Shockwave, Wave};
pub use particles::{Particle, ParticleKind};
pub use reading::{Act, CaptionPlace, SHOWN_TICKS, SlotLights};
pub use slashes::{Contact, Slash};
pub use topples::Topple;
