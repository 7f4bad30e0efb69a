//! The parts of the simulation that know nothing of this game: time, space, pools, events, collision.
//!
//! Everything here is integer arithmetic in a fixed order, so a run is the same on every platform.

mod broad_phase;
mod collision;
mod component;
mod events;
mod fixed;
mod hash;
mod pool;
mod rng;
mod status;
mod time;

pub use collision::{Collider, Collisions, Contact, Group, GroupMatrix, Touch};
pub use component::{Component, Object};
pub use events::{EventQueue, EventTarget};
pub use fixed::{Percent, Vec2};
pub use hash::StateHasher;
pub use pool::{AnyPool, Id, Pool, PoolTag, Pooled};
pub use rng::Rng;
pub use status::{Damage, Status};
pub use time::{TICKS_PER_SECOND, Time, Timer};

/// Seeded and quick, so that a property test never fails only now and then.
#[cfg(test)]
pub fn seeded_cases() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config {
        cases: 128,
        rng_seed: RngSeed::Fixed(0x61F),
        failure_persistence: None,
        ..Config::default()
    }
}
