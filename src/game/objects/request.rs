//! What can be asked of the event phase.

use super::aura::Aura;
use super::missile::Missile;
use super::patch::Patch;
use super::pickup::Pickup;
use super::strike::Strike;
use crate::engine::Id;
use crate::game::components::{AiState, Health, PartSlot};
use crate::game::content::{Boon, Elite, EliteKind, EventKind, MonsterKind, Talk, Topic, Trait};
use crate::game::lines::Mark;
use crate::game::space::Tile;

/// Where a monster comes from: its parent, and what that has passed on to it.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Lineage {
    pub parent: Option<Id>,
    /// How many ancestors the monster has. It is zero for a monster that no other made.
    pub generation: u8,
    /// The elite whose traits the parent passed on. Rules read `Monster::heritage`, which prefers
    /// the monster's own.
    pub heritage: Option<EliteKind>,
    /// The place that the monster keeps beside its parent, in tiles.
    pub offset: [i8; 2],
    /// The monster's place in its parent's list, if it is a part.
    pub slot: PartSlot,
    /// A letter that is drawn in place of the figure's own.
    pub letter: Option<char>,
}

/// What a monster is to the objective of its fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Duty {
    #[default]
    None,
    Misprint,
    Champion,
    Letter,
    Rival,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct MonsterSpawn {
    pub kind: MonsterKind,
    pub tile: Tile,
    pub state: AiState,
    /// The health to give in place of the kind's own. It is not scaled.
    pub health: Option<Health>,
    pub elite: Option<Elite>,
    pub lineage: Lineage,
    /// Whether the monster gives experience and gold. What can come without end gives none, so that
    /// it cannot be farmed.
    pub pays: bool,
    pub duty: Duty,
    /// A trait that the monster has for as long as it lives.
    pub granted: Option<Trait>,
}

impl MonsterSpawn {
    pub fn gathering(kind: MonsterKind, tile: Tile) -> Self {
        Self {
            kind,
            tile,
            state: AiState::Gathering,
            health: None,
            elite: None,
            lineage: Lineage::default(),
            pays: true,
            duty: Duty::None,
            granted: None,
        }
    }

    pub fn dormant(kind: MonsterKind, tile: Tile) -> Self {
        Self {
            state: AiState::Dormant,
            ..Self::gathering(kind, tile)
        }
    }

    pub fn offspring(kind: MonsterKind, tile: Tile, lineage: Lineage) -> Self {
        Self {
            pays: false,
            lineage,
            ..Self::gathering(kind, tile)
        }
    }
}

/// Something to create. Each variant goes into a pool of its own.
#[derive(Clone, Debug, Hash)]
pub enum Spawn {
    Monster(MonsterSpawn),
    Missile(Missile),
    Strike(Strike),
    Patch(Patch),
    Pickup(Pickup),
    Aura(Aura),
    /// A text for this body's last damage, or a new total for the text that it has.
    DamageText(Id),
}

impl Spawn {
    pub fn as_pickup(&self) -> Option<&Pickup> {
        if let Self::Pickup(pickup) = self {
            Some(pickup)
        } else {
            None
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Choice {
    Mark(Mark),
    Boon(Boon),
}

/// A change of scene. The world stands still for all but `Play`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SceneRequest {
    Play,
    Offer([Choice; 3]),
    Editor,
    Event(EventKind),
    Talk(Talk),
    NextChapter,
    Death,
    Victory,
}

impl SceneRequest {
    /// What is being talked about, if this is a conversation.
    pub fn topic(self) -> Option<Topic> {
        match self {
            Self::Event(event) => Some(Topic::Event(event)),
            Self::Talk(talk) => Some(Topic::Talk(talk)),
            Self::Play
            | Self::Offer(_)
            | Self::Editor
            | Self::NextChapter
            | Self::Death
            | Self::Victory => None,
        }
    }
}
