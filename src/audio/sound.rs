//! The effects that exist, which cues make them, and how each behaves in a crowd.

use crate::game::{
    CueKind, Force, Loot, Mark, MarkSet, Shape, Slots, Stroke, TrapStyle, Tune, Voice,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Slash(Stroke),
    Shot,
    Dash,
    Burst,
    Arc,
    Echo,
    /// A mark's own sound, laid over any attack that carries the mark.
    Signature(Mark),
    /// The note of a slot that is read. `turn` counts the notes that the same attack sounds before it.
    Note {
        slot: u8,
        turn: u8,
    },
    Idiom(Tune),
    Hit,
    /// The thud under any hit that has force.
    Thud,
    HeavyHit,
    CriticalHit,
    Staggered,
    /// A monster's warning is cut off.
    Interrupted,
    BossOpened,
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
    /// Furniture bursts, or begins to fall.
    Broke,
    Creak,
    Soaked,
    SecretFound,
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
    /// A letter of a word was spelt. The number is how many letters came before it.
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

/// A sound that a menu asks for. No rule makes it, and it has no place in the world.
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

/// How much a sound matters when voices run out, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    Texture,
    Action,
    News,
    /// What the player must hear to stay alive.
    Urgent,
}

/// What a sound is for, which decides its priority and whether it is panned.
#[derive(Clone, Copy, PartialEq)]
enum Category {
    Texture,
    Action,
    Tune,
    Interface,
    Urgent,
}

/// How a sound sits among the others.
pub struct Mix {
    category: Category,
    /// The height of the sound's loudest sample. The sounds that are heard most often are the
    /// quietest.
    pub peak: f32,
    /// How long the sound rests before it may start again. Faster repeats blur into a buzz.
    pub rest_milliseconds: u64,
}

impl Sound {
    /// A cue's own sound, the thud of its force, the signature of each of its marks, and the notes
    /// of the slots that it reads.
    pub fn of(kind: CueKind) -> impl Iterator<Item = Self> {
        // Shards announce nothing until they land, so hits carry signatures too.
        let marks = if let CueKind::Swept { marks, .. }
        | CueKind::Shot { marks }
        | CueKind::Arced { marks, .. }
        | CueKind::Hit { marks, .. } = kind
        {
            marks
        } else if let CueKind::Collected(Loot::Mark(mark)) = kind {
            MarkSet::from_iter([mark])
        } else {
            MarkSet::default()
        };
        let signatures = marks.iter().map(Self::Signature);
        let slots = if let CueKind::Read { slots, .. } = kind {
            slots
        } else {
            Slots::NONE
        };
        let notes = (0..).zip(slots.iter()).map(|(turn, slot)| Self::Note {
            slot: slot as u8,
            turn,
        });
        let own = [Self::of_cue_alone(kind), Self::of_force(kind)];
        own.into_iter().flatten().chain(signatures).chain(notes)
    }

    fn of_force(kind: CueKind) -> Option<Self> {
        let CueKind::Hit { force, .. } = kind else {
            return None;
        };
        match force {
            Force::Light => None,
            Force::Plain => Some(Self::Thud),
            Force::Heavy => Some(Self::HeavyHit),
        }
    }

    /// A cue's own sound, or `None` for a cue that is silent.
    fn of_cue_alone(kind: CueKind) -> Option<Self> {
        Some(match kind {
            CueKind::TileStruck | CueKind::Read { .. } | CueKind::Chose(_) => return None,
            CueKind::Fused { tune, .. } => Self::Idiom(tune),
            CueKind::Swept {
                shape,
                zone,
                stroke,
                ..
            } => Self::of_shape(shape, stroke.unwrap_or(Stroke::suited_to(zone.area))),
            CueKind::Staggered {
                is_a_boss: true, ..
            } => Self::BossOpened,
            CueKind::Staggered {
                has_lost_a_wind_up: true,
                ..
            } => Self::Interrupted,
            CueKind::Staggered { .. } => Self::Staggered,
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
            CueKind::Broke { fall: None, .. } => Self::Broke,
            CueKind::Broke { .. } => Self::Creak,
            CueKind::Soaked => Self::Soaked,
            CueKind::SecretFound => Self::SecretFound,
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

    fn of_shape(shape: Shape, stroke: Stroke) -> Self {
        match shape {
            Shape::Blade => Self::Slash(stroke),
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
            Loot::Page | Loot::Person(_) => Self::Page,
            Loot::Mark(_) => Self::MarkTaken,
            Loot::Weapon(_) => Self::Weapon,
            Loot::Chest => Self::Chest,
            Loot::Shrine(_) => Self::Shrine,
            Loot::Stairs => Self::Stairs,
        }
    }

    pub fn priority(self) -> Priority {
        match self.mix().category {
            Category::Texture => Priority::Texture,
            Category::Action => Priority::Action,
            Category::Tune | Category::Interface => Priority::News,
            Category::Urgent => Priority::Urgent,
        }
    }

    /// Whether the sound comes from somewhere in the world. Other sounds are centred.
    pub fn has_a_place(self) -> bool {
        !matches!(self.mix().category, Category::Tune | Category::Interface)
    }

    /// How far the sound's pitch may stray, as a ratio. Tunes stay close to the music's tuning.
    pub fn pitch_spread(self) -> f32 {
        if self.mix().category == Category::Tune
            || matches!(self, Self::Idiom(_) | Self::Cry(_) | Self::Note { .. })
        {
            0.004
        } else {
            0.05
        }
    }

    pub fn mix(self) -> Mix {
        use Sound::*;
        let (category, peak, rest_milliseconds) = match self {
            BoltEnded | MissileEnded => (Category::Texture, 0.13, 55),
            Sting | Vanished => (Category::Texture, 0.13, 150),
            Gathering => (Category::Texture, 0.13, 300),
            RoomSeen => (Category::Action, 0.13, 55),
            Gold => (Category::Action, 0.2, 55),
            Sprung(TrapStyle::Crash) | Broke | Creak => (Category::Action, 0.42, 150),
            Signature(_) | Sprung(_) | Soaked => (Category::Action, 0.2, 150),
            Idiom(_) | Healed | Cry(_) => (Category::Action, 0.2, 300),
            Note { .. } => (Category::Texture, 0.2, 150),
            Staggered => (Category::Action, 0.2, 150),
            Interrupted => (Category::Action, 0.42, 100),
            Thud | Slash(_) | Shot | Arc | Echo | Blocked | EliteArrived | Fired | Heart
            | Potion | Weapon | Page => (Category::Action, 0.3, 55),
            Dash | Fell => (Category::Action, 0.3, 100),
            Hit | Killed | Struck => (Category::Action, 0.42, 55),
            Burst => (Category::Action, 0.42, 100),
            CriticalHit => (Category::Action, 0.55, 55),
            HeavyHit | StruckHeavily => (Category::Action, 0.55, 100),
            Offer | MarkTaken | Chest | Shrine | Stairs | LevelledUp | FightWon | Spelt(_)
            | BonusEarned | BonusLost | Surge | SecretFound | ChapterBegan => {
                (Category::Tune, 0.3, 55)
            }
            FightBegan | BossOpened | Victory => (Category::Tune, 0.55, 55),
            MenuMoved => (Category::Interface, 0.13, 25),
            MenuChosen | MenuClosed => (Category::Interface, 0.2, 25),
            Refused => (Category::Interface, 0.2, 300),
            MarkPlaced => (Category::Interface, 0.42, 25),
            Warned => (Category::Urgent, 0.42, 150),
            HeroHurt | HeroDied | BossPhase => (Category::Urgent, 0.7, 55),
        };
        Mix {
            category,
            peak,
            rest_milliseconds,
        }
    }
}
