//! The rules. They take one [`Input`] a tick, and know nothing of screens, sound or files.

mod battle;
mod build;
mod components;
mod content;
mod input;
mod lines;
mod objects;
mod parse;
mod phases;
mod practice;
mod rules;
mod run;
mod showcase;
mod snapshot;
mod space;
mod start;
#[cfg(test)]
pub mod tests;
mod trial;
mod world;

pub use build::{Build, BuildFault};
pub use components::{AiState, Memory, Mover};
pub use content::{
    Anchor, Answer, Bargain, Boon, Chapter, Content, ContentError, ContentKind, Deed, Difficulty, EliteKind,
    Errors, EventKind, Feat, FeatSpec, Flourish, Goal, HeroKind, Idiom, Key, Kind, Link, Loot, Mode,
    MonsterKind, Node, Objective, Origin, Pack, PackFile, Rarity, Registry, Remark, Reward, Role, Speaker,
    Stage, Stat, Surge, Table, Timbre, TrapStyle, Tune, Unlock, Voice, Weapon, brief, check_id, read_all,
};
pub use input::{Action, Input, Order, PackedInput};
pub use lines::{Class, Line, Loadout, Mark, MarkSet, Outline, OutlineNode, Place, Sentence, Shape, Slots};
pub use objects::{
    Blow, Cause, Choice, Cue, CueKind, DamageText, Duty, Event, Hazard, Hero, Missile, Monster, Mood,
    PARRY_SAFETY, POTION_HEALTH, PatchKind, Payload, Pickup, SceneRequest, Tension, UseRefusal,
};
pub(crate) use parse::named;
pub use parse::{
    Named, TextError, find_name, quote, seed_from_text, seed_to_text, tidy, without_known_names,
};
pub use practice::Practice;
pub use run::{Bridge, FLOOD_TICKS, Fight, Itinerary, ObjectiveState, Progress, Purpose, Room, Visit, deck};
pub use snapshot::Snapshot;
pub use space::{Area, Bulk, DASH_TILES, Direction, Ground, Map, Rect, Tile, TileGrid, Zone};
pub use start::Start;
pub use trial::Foes;
#[cfg(feature = "bench")]
pub use trial::TrialResult;
pub use world::World;

pub use crate::engine::{Id, Percent, Rng, Status, TICKS_PER_SECOND, Time, Timer, Vec2};
#[cfg(any(test, feature = "bench"))]
pub use {
    crate::engine::Damage,
    components::Health,
    objects::{Label, TraceEvent},
    space::FlowField,
};
