//! What can be asked of the event phase.

use super::missile::Missile;
use super::patch::Patch;
use super::pickup::Pickup;
use super::strike::Strike;
use crate::engine::Id;
use crate::game::components::AiState;
use crate::game::content::{Boon, MonsterKind};
use crate::game::lines::Mark;
use crate::game::space::Tile;

#[derive(Clone, Copy, Debug, Hash)]
pub struct MonsterSpawn {
    pub kind: MonsterKind,
    pub tile: Tile,
    pub state: AiState,
    /// In place of the kind's own, and not scaled.
    pub health: Option<i32>,
    pub elite: Option<Mark>,
    /// The mark of the elite that summoned it.
    pub inherited: Option<Mark>,
    /// What other monsters make gives no experience or gold, so it cannot be farmed.
    pub pays: bool,
}

impl MonsterSpawn {
    pub fn gathering(kind: MonsterKind, tile: Tile) -> Self {
        Self { kind, tile, state: AiState::Gathering, health: None, elite: None, inherited: None, pays: true }
    }

    pub fn dormant(kind: MonsterKind, tile: Tile) -> Self {
        Self { state: AiState::Dormant, ..Self::gathering(kind, tile) }
    }

    pub fn offspring(kind: MonsterKind, tile: Tile, inherited: Option<Mark>) -> Self {
        Self { pays: false, inherited, ..Self::gathering(kind, tile) }
    }
}

/// Something to create. Its variant is its group.
#[derive(Clone, Debug)]
pub enum Spawn {
    Monster(MonsterSpawn),
    Missile(Missile),
    Strike(Strike),
    Patch(Patch),
    Pickup(Pickup),
    /// A text for the last damage of this hero or monster.
    DamageText(Id),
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
    NextChapter,
    Death,
    Victory,
}
