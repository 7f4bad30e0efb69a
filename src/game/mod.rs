//! The rules. They take one [`Input`] a tick, and know nothing of screens, sound or files.

mod battle;
mod build;
mod clock;
mod components;
mod content;
mod home;
mod input;
mod lines;
mod objects;
mod parse;
mod phases;
mod practice;
mod rules;
mod run;
mod seen;
mod showcase;
mod snapshot;
mod space;
mod start;
mod start_ids;
mod surfaces;
#[cfg(test)]
pub mod tests;
mod trial;
mod world;

pub use build::{Build, BuildFault, Likeness};
pub use components::{Health, Jolt};
#[cfg(test)]
pub use content::StageMonster;
pub use content::{
    Answer, Bargain, Boon, Breaking, Chapter, ChapterSpec, Condition, Content, ContentError,
    ContentKind, Deed, Difficulty, Doorway, EliteKind, Ending, Errors, EventKind, Feat, Flourish,
    Goal, HeroKind, HeroSpec, Idiom, Key, Kind, Link, Loot, Milestone, Mode, MonsterKind,
    MonsterSpec, Node, Objective, Occasion, Origin, Pack, PackFile, Person, PersonRole, PersonSpec,
    Quest, Rarity, Registry, Remark, Reward, Role, RunEnd, Speaker, Stage, Stat, StatChange,
    Surface, SurfaceLook, SurfacePaint, Surge, Table, Talk, TileLook, TilePaint, Timbre, Topic,
    TraitSpec, TrapStyle, Tune, Unlock, Veil, Voice, Weapon, WeaponSpec, brief, check_id, read_all,
};
pub use home::{Chronicle, LastLine, Past, QuestState};
pub use input::{Action, Input, Order};
pub use lines::{
    Class, Force, Line, Loadout, Mark, MarkSet, Outline, OutlineNode, Place, Sentence, Shape,
    Slots, Stroke,
};
pub use objects::{
    Cause, Choice, Cue, CueKind, Duty, Event, Hero, Monster, Mood, PARRY_SAFETY, Pick, Pickup,
    SceneRequest, Source, Tension, UseRefusal,
};
pub(crate) use parse::named;
pub use parse::{
    Named, TextError, check_glyph, find_name, parse_rgb, quote, seed_from_text, seed_to_text,
    straighten, tidy, without_known_names,
};
pub use practice::Practice;
pub use run::{FLOOD_TICKS, Itinerary, Progress, Purpose, Room, Visit, deck};
pub use seen::*;
pub use snapshot::Snapshot;
pub use space::{Area, Bulk, DASH_TILES, Direction, Map, Rect, Tile, TileGrid, Zone};
pub use start::Start;
pub use start_ids::StartIds;
pub use surfaces::tiles_under;
pub use trial::Foes;
#[cfg(feature = "bench")]
pub use trial::TrialResult;
pub use world::{PoolCensus, World};

#[cfg(feature = "bench")]
pub use crate::engine::Touch;
pub use crate::engine::{Damage, Id, Percent, Rng, TICKS_PER_SECOND, Time, Timer, Vec2};
#[cfg(any(test, feature = "bench"))]
pub use {
    clock::Clock,
    components::AiState,
    objects::{
        Blow, DamageText, Hazard, Label, Missile, POTION_HEALTH, PatchKind, Payload, TraceEvent,
    },
    space::FlowField,
};
