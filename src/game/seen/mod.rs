//! What is seen of a world, as plain data. The view and the audio read only this, and a replay is a
//! stream of it.
//!
//! What is seen holds keys, which the [`Legend`] turns into ids. A field that is added here also
//! needs its name in `replay/schema/`, and does not compile without one.

mod body;
mod fight;
mod floor;
mod forecast;
mod hero;
mod legend;
mod monster;
mod prompts;
mod sparse_list;
mod state;
mod things;

pub use body::{Glide, SeenBody};
pub use fight::{SeenFight, SeenGoal, SeenObjective};
pub use floor::{SeenBridge, SeenFloor, SeenRoom};
pub use hero::{NearTiles, SeenHero, SeenLine};
pub use legend::{
    BoonEntry, ByKey, ChapterEntry, Figured, IdSource, IdiomEntry, Legend, Lettering, MonsterEntry,
    PersonEntry, TalkEntry,
};
pub use monster::{Accent, Highlight, SeenLikeness, SeenMonster};
pub use prompts::{Lesson, Usable};
pub use sparse_list::SparseList;
pub use state::{RenderState, SeenRun};
pub use things::{
    Leader, MissileLook, PatchLook, SeenAura, SeenMissile, SeenNumber, SeenPatch, SeenPickup,
    SeenStrike, StrikeLook, Warning,
};
