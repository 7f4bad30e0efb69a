//! Cues: what a tick gives the eyes and ears.

use crate::engine::{Damage, Vec2};
use crate::game::content::{
    Chapter, EliteKind, EventKind, Idiom, Loot, MonsterKind, Surge, TileLook, TrapStyle, Tune,
    Voice,
};
use crate::game::lines::{Force, Line, Mark, MarkSet, Shape, Slots, Stroke};
use crate::game::space::{Direction, Zone};

/// Something worth seeing or hearing. Nothing in the rules depends on one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub at: Vec2,
    pub kind: CueKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CueKind {
    /// A hero's attack covers an area.
    Swept {
        shape: Shape,
        marks: MarkSet,
        zone: Zone,
        /// The sign of the idiom or the weapon that made the attack.
        sign: Option<char>,
        force: Force,
        stroke: Option<Stroke>,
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
        /// The mark that makes the jump, if one does.
        by: Option<Mark>,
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
        force: Force,
    },
    /// A monster loses its poise.
    Staggered {
        is_a_boss: bool,
        has_lost_a_wind_up: bool,
    },
    /// A shield or a `/` turns something aside.
    Blocked,
    Killed {
        kind: MonsterKind,
        /// The letter that the monster wore in place of its figure's.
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
    /// One tile of a monster's attack is struck.
    TileStruck,
    Sprung(TrapStyle),
    /// Furniture of this look breaks. If it topples, it falls this way.
    Broke {
        look: TileLook,
        fall: Option<Direction>,
    },
    /// A dash has soaked up ink.
    Soaked,
    /// A hidden room has been opened.
    SecretFound,
    Fired,
    Gathering,
    Vanished(MonsterKind),
    BossPhase,
    Collected(Loot),
    /// Something is refused, for want of ink, gold or need.
    Refused,
    LevelledUp,
    RoomSeen(usize),
    FightBegan,
    FightWon,
    /// The right letter of a word has been broken. The number counts the letters before it.
    Spelt(u32),
    BonusEarned,
    BonusLost,
    /// An event has been answered: the index of the answer, and whether its chance came off.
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
    /// The boss that is being fought, and its phase.
    pub boss: Option<(MonsterKind, u8)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tension {
    Calm,
    Fight,
    Boss,
}
