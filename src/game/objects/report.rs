//! What a tick tells the outside: cues for eyes and ears, and events for a trace.

use crate::engine::{Damage, Id, Vec2};
use crate::game::content::{
    Chapter, Content, EliteKind, EventKind, Idiom, Loot, MonsterKind, Surge, Trap, TrapStyle, Tune,
    Voice,
};
use crate::game::lines::{Line, MarkSet, Shape, Slots};
use crate::game::space::{Direction, Tile, Zone};

/// Something worth seeing or hearing. Nothing in the rules depends on one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub at: Vec2,
    pub kind: CueKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CueKind {
    /// One of the hero's attacks covers an area.
    Swept {
        shape: Shape,
        marks: MarkSet,
        zone: Zone,
        /// That of the idiom that made it.
        sign: Option<char>,
    },
    /// An attack has been made that carries out these marks.
    Read {
        line: Line,
        slots: Slots,
    },
    /// An attack that has an idiom lands, going this way.
    Fused {
        idiom: Idiom,
        tune: Tune,
        push: Vec2,
    },
    Shot {
        marks: MarkSet,
    },
    /// An attack jumps here from elsewhere.
    Arced {
        from: Vec2,
        marks: MarkSet,
    },
    Dashed {
        from: Vec2,
    },
    /// A monster is hit. Burns, trails and traps have no shape.
    Hit {
        damage: Damage,
        shape: Option<Shape>,
        marks: MarkSet,
        push: Vec2,
    },
    /// A shield or a `/` turns something aside.
    Blocked,
    Killed {
        kind: MonsterKind,
        /// In place of its figure's.
        letter: Option<char>,
        facing: Direction,
        push: Vec2,
        fell: bool,
    },
    MissileEnded {
        is_hostile: bool,
    },
    HeroHurt,
    HeroDied,
    Healed,
    /// A monster begins its wind-up.
    Warned,
    Cried(Voice),
    EliteArrived(EliteKind),
    /// A monster's attack lands.
    Struck {
        is_heavy: bool,
    },
    /// One tile of that attack.
    TileStruck,
    Sprung(TrapStyle),
    Fired,
    Gathering,
    Vanished(MonsterKind),
    BossPhase,
    Collected(Loot),
    /// No ink, no gold, or no need.
    Refused,
    LevelledUp,
    RoomSeen(usize),
    FightBegan,
    FightWon,
    /// The right letter has been broken, with this many before it.
    Spelt(u32),
    BonusEarned,
    BonusLost,
    /// With the index of the answer, and whether its chance came off.
    Answered(EventKind, usize, bool),
    Surged(Surge),
    ChapterBegan,
    /// An offer or an event has been answered.
    Chose(Pick),
    MarkPlaced,
    Victory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// The card or the answer with this index.
    Option(usize),
    Pass,
    Redeal,
}

/// What the music follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mood {
    pub chapter: Chapter,
    pub tension: Tension,
    /// With its phase.
    pub boss: Option<(MonsterKind, u8)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tension {
    Calm,
    Fight,
    Boss,
}

/// What an object is called in a trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Monster(MonsterKind),
    Trap(Trap),
    Other(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Spawn,
    Step(Tile),
    /// With the ticks until its blow is due.
    WindUp(u32),
    Hit(Damage),
    Enter(Id),
    Exit(Id),
    Dead,
    Freed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TraceEvent {
    pub id: Id,
    pub label: Label,
    pub event: Event,
}

impl Label {
    pub const HERO: Self = Self::Other("hero");

    pub fn name(self, content: &Content) -> &str {
        match self {
            Self::Monster(kind) => content.id(kind),
            Self::Trap(trap) => content.id(trap),
            Self::Other(name) => name,
        }
    }
}
