//! The game's content, read from packs. The base game is one, built in. `docs/content.md` is the authors' manual.

mod attainable;
mod boon;
mod breaking;
mod chapter;
mod clause;
mod difficulty;
mod edition;
mod elite;
mod error;
mod event;
mod fact;
mod feat;
mod flood;
mod hero;
mod home;
mod idiom;
mod language;
mod load;
mod loot;
mod milestone;
mod mode;
mod monster;
mod moves;
mod objective;
mod pack;
mod person;
mod prices;
mod quest;
mod reader;
mod registry;
mod remark;
mod rising;
mod room_checks;
mod rooms;
mod stage;
mod stage_file;
mod stage_heights;
mod stage_rows;
mod story_checks;
mod surface;
mod talk;
mod terrain;
mod tile_look;
mod trap;
mod weapon;

use std::collections::BTreeSet;
use std::ops::Index;

use crate::game::space::TileState;

pub use boon::{Boon, BoonSpec, Rarity};
pub use breaking::Breaking;
pub use chapter::{Chapter, ChapterPart, ChapterSpec, Reward};
pub use clause::{Clause, ClauseSpec};
pub use difficulty::{Difficulty, Scaling};
pub use edition::EditionSpec;
pub use elite::{Elite, EliteKind, EliteSpec};
pub use error::{ContentError, Errors, Origin, brief};
pub use event::{Answer, Deed, EventKind, EventSpec};
pub use fact::{Fact, RunEnd};
pub use feat::{Feat, FeatSpec, Unlock};
pub use flood::{FloodSpec, Surge, SurgeSpec};
pub use hero::{HeroKind, HeroSpec};
pub use home::HomeSpec;
pub use idiom::{Flourish, Idiom, IdiomSpec, Tune};
pub use language::*;
pub use loot::{Bargain, Loot};
pub use milestone::{Milestone, Moment};
pub use mode::Mode;
pub use monster::{Gait, MonsterKind, MonsterSpec, PartSpec, Role, Timbre, Veil, Voice};
pub use moves::{ATTACK_RANGE, FOOTSTEPS, Move, Placement};
pub use objective::{Goal, Objective, ObjectiveSpec};
pub use pack::{Pack, PackFile};
pub use person::{Doorway, Person, PersonRole, PersonSpec};
pub use prices::Prices;
pub use quest::{Ending, EndingSpec, Quest, QuestSpec, Task};
pub use reader::{Node, Table, check_id, read_all};
pub use registry::{Key, Kind, Link, Registry};
pub use remark::{Remark, RemarkSpec, Speaker};
pub use rooms::{CHAMBER_DEPTH, RoomKey};
pub use stage::{Sparring, Stage, StageMonster};
pub use surface::{Reaction, Surface, SurfaceLook, SurfacePaint, SurfaceSpec};
pub use talk::{Occasion, Talk, TalkSpec, Topic};
pub use terrain::TerrainSpec;
pub use tile_look::{TileLook, TilePaint};
pub use trap::{Fuse, Trap, TrapSpec, TrapStyle};
pub use weapon::{Swing, Weapon, WeaponSpec};

#[derive(Debug)]
pub struct Content {
    /// The ids of the packs that this content was read from, without the base game.
    pub packs: Vec<String>,
    pub monsters: Registry<MonsterSpec>,
    pub traits: Registry<TraitSpec>,
    pub elites: Registry<EliteSpec>,
    pub boons: Registry<BoonSpec>,
    pub idioms: Registry<IdiomSpec>,
    pub weapons: Registry<WeaponSpec>,
    pub heroes: Registry<HeroSpec>,
    pub terrain: Registry<TerrainSpec>,
    pub surfaces: Registry<SurfaceSpec>,
    pub traps: Registry<TrapSpec>,
    pub objectives: Registry<ObjectiveSpec>,
    pub feats: Registry<FeatSpec>,
    pub events: Registry<EventSpec>,
    pub people: Registry<PersonSpec>,
    pub talks: Registry<TalkSpec>,
    pub quests: Registry<QuestSpec>,
    pub endings: Registry<EndingSpec>,
    pub clauses: Registry<ClauseSpec>,
    pub remarks: Registry<RemarkSpec>,
    pub editions: Registry<EditionSpec>,
    pub surges: Registry<SurgeSpec>,
    pub chapters: Registry<ChapterSpec>,
    pub rooms: Registry<Stage>,
    /// The chapters that win a run, in the order in which they are played.
    pub story: Vec<Chapter>,
    pub flood: FloodSpec,
    pub home: HomeSpec,
    pub prices: Prices,
    pub known: Known,
    rules: Vec<Rule>,
    idiom_table: idiom::IdiomTable,
}

/// The few things of the base game's that the rules ask for by name.
#[derive(Debug, Default)]
pub struct Known {
    /// What `O` stands for in a map.
    pub pot: MonsterKind,
    pub dummy: MonsterKind,
    /// What a burn counts as, when no monster lit it.
    pub fire: Trap,
    /// What a burning body brings to its tile.
    pub flames: Surface,
    /// What a trail is written in, and what the dead spill.
    pub ink: Surface,
    /// What a stage's elite is if no other wears its mark.
    pub plain_elite: EliteKind,
    /// The tiles that floors are laid out with, and that a monster builds.
    pub floor: TileState,
    pub wall: TileState,
    pub bridge: TileState,
    pub flood_room: RoomKey,
    pub rehearsal_room: RoomKey,
    pub trial_room: RoomKey,
}

/// A kind that [`Content`] has a registry of.
pub trait ContentKind: Kind + Sized + 'static {
    fn registry(content: &Content) -> &Registry<Self>;
}

macro_rules! kinds {
    ($($field:ident: $spec:ty, $noun:literal;)+) => {$(
        impl Kind for $spec {
            const NOUN: &'static str = $noun;
            const FOLDER: &'static str = stringify!($field);
        }

        impl ContentKind for $spec {
            fn registry(content: &Content) -> &Registry<Self> {
                &content.$field
            }
        }

        impl Index<Key<$spec>> for Content {
            type Output = $spec;
            fn index(&self, key: Key<$spec>) -> &$spec {
                &self.$field[key]
            }
        }
    )+};
}

kinds! {
    monsters: MonsterSpec, "monster";
    traits: TraitSpec, "trait";
    elites: EliteSpec, "elite";
    boons: BoonSpec, "boon";
    idioms: IdiomSpec, "idiom";
    weapons: WeaponSpec, "weapon";
    heroes: HeroSpec, "hero";
    terrain: TerrainSpec, "terrain";
    surfaces: SurfaceSpec, "surface";
    traps: TrapSpec, "trap";
    objectives: ObjectiveSpec, "objective";
    feats: FeatSpec, "feat";
    events: EventSpec, "event";
    people: PersonSpec, "person";
    talks: TalkSpec, "talk";
    quests: QuestSpec, "quest";
    endings: EndingSpec, "ending";
    clauses: ClauseSpec, "clause";
    remarks: RemarkSpec, "remark";
    editions: EditionSpec, "edition";
    surges: SurgeSpec, "surge";
    chapters: ChapterSpec, "chapter";
    rooms: Stage, "room";
}

impl Index<RuleKey> for Content {
    type Output = Rule;
    fn index(&self, key: RuleKey) -> &Rule {
        &self.rules[key.index()]
    }
}

impl Content {
    pub fn id<T: ContentKind>(&self, key: Key<T>) -> &str {
        T::registry(self).id(key)
    }

    pub fn find<T: ContentKind>(&self, typed: &str) -> Result<Key<T>, String> {
        T::registry(self).find(typed)
    }

    /// Turns a key of `other` into the key with the same id here, or into the first key if there is no such id.
    pub fn same_as<T: ContentKind>(&self, key: Key<T>, other: &Self) -> Key<T> {
        T::registry(self).get(other.id(key)).unwrap_or_default()
    }

    /// The row that a tile is drawn and saved as.
    pub fn terrain_of(&self, ground: TileState) -> &TerrainSpec {
        &self[self.terrain.row_of(ground)]
    }

    /// Everyone and everything that a hidden room can hold, and so can be brought home.
    pub fn finds(&self) -> impl Iterator<Item = Person> {
        let finds = self.chapters.iter().flat_map(|(_, chapter)| &chapter.finds);
        // Two chapters may hide the same find.
        let mut seen = BTreeSet::new();
        finds.copied().filter(move |&find| seen.insert(find))
    }

    pub fn lost_pages(&self) -> impl Iterator<Item = Person> {
        self.finds()
            .filter(|&person| self[person].role == PersonRole::Page)
    }

    /// The story's chapters, and then the last chapter.
    pub fn played_chapters(&self) -> impl Iterator<Item = Chapter> + Clone {
        self.story.iter().copied().chain(self.home.last_chapter)
    }

    pub fn find_rule(&self, name: &str) -> Option<RuleKey> {
        self.rules
            .iter()
            .position(|rule| rule.name == name)
            .map(Key::at)
    }

    /// The editions whose rules hold in the edition with this number. The plain game is 0.
    pub fn editions_to(&self, number: usize) -> impl Iterator<Item = &EditionSpec> + Clone {
        self.editions
            .iter()
            .take(number)
            .map(|(_, edition)| edition)
    }

    pub fn check_edition(&self, number: usize) -> Result<usize, String> {
        let last = self.editions.keys().len();
        if number <= last {
            Ok(number)
        } else {
            Err(format!(
                "there is no edition {number}; give one from 0 to {last}"
            ))
        }
    }

    /// `passive`, and then the passives of its traits.
    pub fn with_traits<'a>(
        &'a self,
        passive: &'a Passive,
    ) -> impl Iterator<Item = &'a Passive> + Clone {
        std::iter::once(passive).chain(passive.traits.iter().map(|&held| &self[held].passive))
    }

    /// Whether this kind of monster passes for a chest while it sleeps.
    pub fn is_disguised(&self, kind: MonsterKind) -> bool {
        self.with_traits(&self[kind].passive)
            .any(|passive| passive.flat(Stat::Disguise) > 0)
    }

    /// Whether standing on this ground sets off a trap in a chapter.
    pub fn springs_underfoot(&self, ground: TileState, chapter: Chapter) -> bool {
        self.trap_on(ground, chapter)
            .is_some_and(|trap| self[trap].fuse == Fuse::Step)
    }

    /// The trap that this ground is in a chapter.
    pub fn trap_on(&self, ground: TileState, chapter: Chapter) -> Option<Trap> {
        if !ground.is_trap() {
            return None;
        }
        let mut traps = self[chapter].traps.iter().copied();
        traps.find(|&trap| self[trap].ground == Some(ground))
    }

    /// How near the hero comes before a monster wakes: a little further than it can attack from.
    pub fn waking_range(is_disguised: bool) -> i32 {
        if is_disguised { 1 } else { ATTACK_RANGE + 2 }
    }
}
