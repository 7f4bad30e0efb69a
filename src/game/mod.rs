//! The rules. They take one [`Input`] a tick, and know nothing of screens, sound or files.

mod battle;
mod components;
mod content;
mod input;
mod lines;
mod objects;
mod parse;
mod phases;
mod run;
mod showcase;
mod snapshot;
mod space;
mod start;
#[cfg(test)]
pub mod tests;
mod world;

pub use components::{AiState, Mover};
pub use content::{Boon, Chapter, Content, Difficulty, MonsterKind, Reward, Role, Weapon};
pub use input::{Action, Input, Order};
pub use lines::{Attack, LATE_BONUS, Line, Loadout, Mark, MarkSet, Place, Sentence, Shape};
pub use objects::{
    BOSS_PHASES, Bargain, Blow, Cause, Choice, Cue, CueKind, DamageText, Event, Hero, Label, Loot, Missile,
    Monster, Mood, POTION_HEALTH, PatchKind, Payload, Pickup, SceneRequest, Shot, Tension, Trap,
};
pub(crate) use parse::named;
pub use parse::{Named, TextError, find_name, quote, tidy};
pub use run::{Bridge, FLOOD_TICKS, Fight, Progress, Purpose};
pub use snapshot::Snapshot;
pub use space::{Area, Bulk, DASH_TILES, Direction, Ground, Map, Rect, Tile, TileGrid, Zone};
pub use start::{Mode, Start};
pub use world::World;

pub use crate::engine::{Id, Percent, Rng, Status, TICKS_PER_SECOND, Time, Timer, Vec2};
#[cfg(any(test, feature = "bench"))]
pub use {crate::engine::Damage, components::Health, objects::TraceEvent, space::FlowField};
