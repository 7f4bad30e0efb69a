//! The effects that exist, which cues make them, and how each behaves in a crowd.

use crate::game::{CueKind, Loot, Mark, MarkSet, Shape, TrapStyle, Tune, Voice};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Slash,
    Shot,
    Dash,
    Burst,
    Arc,
    Echo,
    /// Laid over any attack that carries the mark.
    Signature(Mark),
    Idiom(Tune),
    Hit,
    CriticalHit,
    /// Damage from a burn, a trail or a trap.
    Sting,
    Blocked,
    Killed,
    Fell,
    BoltEnded,
    MissileEnded,
    HeroHurt,
    HeroDied,
    Healed,
    Warned,
    Cry(Voice),
    EliteArrived,
    Struck,
    StruckHeavily,
    Sprung(TrapStyle),
    Fired,
    Gathering,
    Vanished,
    BossPhase,
    Gold,
    Heart,
    Potion,
    Offer,
    MarkTaken,
    Weapon,
    Chest,
    Shrine,
    Stairs,
    Refused,
    LevelledUp,
    RoomSeen,
    FightBegan,
    FightWon,
    /// With how many letters came before it.
    Spelt(u8),
    BonusEarned,
    BonusLost,
    Page,
    Surge,
    ChapterBegan,
    MarkPlaced,
    Victory,
    MenuMoved,
    MenuChosen,
    MenuClosed,
}

/// What a menu has to say. It comes from no rule, and from no place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuSound {
    Moved,
    Chosen,
    Closed,
    Refused,
}

impl From<MenuSound> for Sound {
    fn from(sound: MenuSound) -> Self {
        match sound {
            MenuSound::Moved => Self::MenuMoved,
            MenuSound::Chosen => Self::MenuChosen,
            MenuSound::Closed => Self::MenuClosed,
            MenuSound::Refused => Self::Refused,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    Texture,
    Action,
    News,
    /// What the player must hear to stay alive.
    Urgent,
}

impl Sound {
    /// A cue's own sound, and the signature of each of its marks.
    pub fn of(kind: CueKind) -> impl Iterator<Item = Self> {
        let marks = match kind {
            // Shards announce nothing until they land, so hits carry signatures too.
            CueKind::Swept { marks, .. }
            | CueKind::Shot { marks }
            | CueKind::Arced { marks, .. }
            | CueKind::Hit { marks, .. } => marks,
            CueKind::Collected(Loot::Mark(mark)) => MarkSet::from_iter([mark]),
            _ => MarkSet::default(),
        };
        Self::plain(kind).into_iter().chain(marks.iter().map(Self::Signature))
    }

    fn plain(kind: CueKind) -> Option<Self> {
        Some(match kind {
            CueKind::TileStruck | CueKind::Read { .. } => return None,
            CueKind::Fused { tune, .. } => Self::Idiom(tune),
            CueKind::Swept { shape, .. } => Self::of_shape(shape),
            CueKind::Shot { .. } => Self::Shot,
            CueKind::Arced { .. } => Self::Arc,
            CueKind::Dashed { .. } => Self::Dash,
            CueKind::Hit { damage, .. } if damage.critical => Self::CriticalHit,
            CueKind::Hit { shape: Some(_), .. } => Self::Hit,
            CueKind::Hit { shape: None, .. } => Self::Sting,
            CueKind::Blocked => Self::Blocked,
            CueKind::Killed { fell: false, .. } => Self::Killed,
            CueKind::Killed { fell: true, .. } => Self::Fell,
            CueKind::MissileEnded { is_hostile: false } => Self::BoltEnded,
            CueKind::MissileEnded { is_hostile: true } => Self::MissileEnded,
            CueKind::HeroHurt => Self::HeroHurt,
            CueKind::HeroDied => Self::HeroDied,
            CueKind::Healed => Self::Healed,
            CueKind::Warned => Self::Warned,
            CueKind::Cried(voice) => Self::Cry(voice),
            CueKind::EliteArrived(_) => Self::EliteArrived,
            CueKind::Struck { is_heavy: false } => Self::Struck,
            CueKind::Struck { is_heavy: true } => Self::StruckHeavily,
            CueKind::Sprung(trap) => Self::Sprung(trap),
            CueKind::Fired => Self::Fired,
            CueKind::Gathering => Self::Gathering,
            CueKind::Vanished(_) => Self::Vanished,
            CueKind::BossPhase => Self::BossPhase,
            CueKind::Collected(loot) => Self::of_loot(loot),
            CueKind::Refused => Self::Refused,
            CueKind::LevelledUp => Self::LevelledUp,
            CueKind::RoomSeen(_) => Self::RoomSeen,
            CueKind::FightBegan => Self::FightBegan,
            CueKind::FightWon => Self::FightWon,
            CueKind::Spelt(before) => Self::Spelt(before as u8),
            CueKind::BonusEarned | CueKind::Answered(_, _, true) => Self::BonusEarned,
            CueKind::BonusLost | CueKind::Answered(_, _, false) => Self::BonusLost,
            CueKind::Surged(_) => Self::Surge,
            CueKind::ChapterBegan => Self::ChapterBegan,
            CueKind::MarkPlaced => Self::MarkPlaced,
            CueKind::Victory => Self::Victory,
        })
    }

    fn of_shape(shape: Shape) -> Self {
        match shape {
            Shape::Blade => Self::Slash,
            Shape::Bolt | Shape::Shard => Self::Shot,
            Shape::Dash => Self::Dash,
            Shape::Burst => Self::Burst,
            Shape::Arc => Self::Arc,
            Shape::Echo => Self::Echo,
        }
    }

    fn of_loot(loot: Loot) -> Self {
        match loot {
            Loot::Gold(_) => Self::Gold,
            Loot::Heart(_) => Self::Heart,
            Loot::Potion => Self::Potion,
            Loot::Offer | Loot::Boon => Self::Offer,
            Loot::Page => Self::Page,
            Loot::Mark(_) => Self::MarkTaken,
            Loot::Weapon(_) => Self::Weapon,
            Loot::Chest => Self::Chest,
            Loot::Shrine(_) => Self::Shrine,
            Loot::Stairs => Self::Stairs,
        }
    }

    pub fn priority(self) -> Priority {
        match self {
            Self::Warned | Self::HeroHurt | Self::HeroDied | Self::BossPhase => Priority::Urgent,
            Self::Sting | Self::BoltEnded | Self::MissileEnded | Self::Gathering | Self::Vanished => {
                Priority::Texture
            }
            _ if self.is_tune() || self.is_interface() => Priority::News,
            _ => Priority::Action,
        }
    }

    /// Whether it comes from somewhere in the world. The rest are centred.
    pub fn has_a_place(self) -> bool {
        !self.is_tune() && !self.is_interface()
    }

    /// How long it rests before it may start again. Faster than this, repeats blur into a buzz.
    pub fn rest_in_milliseconds(self) -> u64 {
        match self {
            Self::Healed | Self::Idiom(_) | Self::Cry(_) | Self::Gathering | Self::Refused => 300,
            Self::Signature(_) | Self::Sprung(_) | Self::Sting | Self::Warned | Self::Vanished => 150,
            Self::Burst | Self::StruckHeavily | Self::Fell | Self::Dash => 100,
            _ if self.is_interface() => 25,
            _ => 55,
        }
    }

    /// How far its pitch may stray, as a ratio. Tunes stay close to the music's tuning.
    pub fn pitch_spread(self) -> f32 {
        if self.is_tune() || matches!(self, Self::Idiom(_) | Self::Cry(_)) { 0.004 } else { 0.05 }
    }

    fn is_tune(self) -> bool {
        use Sound::*;
        matches!(
            self,
            Offer
                | Spelt(_)
                | BonusEarned
                | BonusLost
                | Surge
                | MarkTaken
                | Chest
                | Shrine
                | Stairs
                | LevelledUp
                | FightBegan
                | FightWon
                | ChapterBegan
                | Victory
        )
    }

    fn is_interface(self) -> bool {
        matches!(
            self,
            Self::MenuMoved | Self::MenuChosen | Self::MenuClosed | Self::MarkPlaced | Self::Refused
        )
    }
}
