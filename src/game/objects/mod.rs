//! Every type of object, and the pools that hold them.

mod aiming;
mod aura;
mod damage_text;
mod footnotes;
mod hero;
mod hero_attacks;
mod launch;
mod missile;
mod monster;
mod outbox;
mod patch;
mod pickup;
mod pools;
mod report;
mod request;
mod rule_context;
mod stopwatch;
mod strike;
mod tally;
mod threat;

pub use aura::{Aura, AuraContext};
pub use damage_text::DamageText;
pub use hero::{Hero, HeroContext, POTION_HEALTH};
pub use hero_attacks::PARRY_SAFETY;
pub use missile::{Missile, MissileContext, Payload, Shot};
pub use monster::{Monster, MonsterContext};
pub use outbox::{Lifetime, Outbox};
pub use patch::{Patch, PatchKind};
pub use pickup::{Pickup, UseRefusal};
pub use pools::Objects;
pub use report::{Cue, CueKind, Event, Label, Mood, Pick, Tension, TraceEvent};
pub use request::{Choice, Duty, Lineage, MonsterSpawn, SceneRequest, Spawn};
pub use rule_context::{Actor, Marked, RuleContext};
pub use strike::{Blow, Hazard, Strike};
pub use tally::{Cause, Tally};
pub use threat::{Aim, lanes};
