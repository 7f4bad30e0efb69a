//! Every type of object, and the pools that hold them.

mod aiming;
mod damage_text;
mod hero;
mod missile;
mod monster;
mod outbox;
mod patch;
mod pickup;
mod pools;
mod report;
mod request;
mod strike;
mod tally;
mod threat;

pub use damage_text::DamageText;
pub use hero::{Hero, HeroContext, POTION_HEALTH, RoomState};
pub use missile::{Missile, Payload, Shot};
pub use monster::{BOSS_PHASES, Monster, MonsterContext};
pub use outbox::Outbox;
pub use patch::{Patch, PatchKind};
pub use pickup::{Bargain, Loot, Pickup};
pub use pools::Objects;
pub use report::{Cue, CueKind, Event, Label, Mood, Tension, TraceEvent};
pub use request::{Choice, MonsterSpawn, SceneRequest, Spawn};
pub use strike::{Blow, Strike, Trap};
pub use tally::{Cause, Tally};
pub use threat::lanes;
