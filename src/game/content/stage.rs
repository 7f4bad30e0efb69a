//! Stages: the game's own rooms, test arenas, and arenas that players write.

use super::Content;
use super::boon::Boon;
use super::chapter::Chapter;
use super::elite::Elite;
use super::monster::MonsterKind;
use super::person::Person;
use super::stage_heights::Relief;
use super::weapon::Weapon;
use crate::game::lines::Loadout;
use crate::game::space::{Direction, Map, Tile};

#[derive(Clone, Debug)]
pub struct Stage {
    /// The tidied text, which a recording carries with it.
    pub source: String,
    /// What the list of stages calls this one.
    pub name: Option<String>,
    /// Whether this room takes the place of an earlier pack's room.
    pub(super) replaces: bool,
    pub map: Map,
    /// The heights for each phase of a boss after its first.
    pub later_reliefs: Vec<Relief>,
    /// The line of the file that each row of the map is on.
    pub(super) row_lines: Vec<usize>,
    pub theme: Chapter,
    pub start: Tile,
    pub facing: Direction,
    pub weapon: Weapon,
    pub loadout: Loadout,
    pub boons: Vec<Boon>,
    pub health: Option<i32>,
    pub monsters: Vec<StageMonster>,
    pub pots: Vec<Tile>,
    pub people: Vec<(Person, Tile)>,
    /// The foes that keep coming. Only the practice page has any.
    pub sparring: Option<Sparring>,
}

/// Foes that come again whenever they have been beaten.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Sparring {
    pub foe: MonsterKind,
    pub count: usize,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct StageMonster {
    pub kind: MonsterKind,
    pub at: Tile,
    pub health: Option<i32>,
    pub elite: Option<Elite>,
    /// Wave 1 is there from the start; each later one comes when those before it are dead.
    pub wave: u16,
}

impl Stage {
    pub(super) fn line_of(&self, tile: Tile) -> usize {
        self.row_lines.get(tile.y as usize).copied().unwrap_or(0)
    }

    /// The tile of a foe that the hero can neither walk nor dash near enough to wake, so that the
    /// stage may never be won.
    pub fn unreachable_sleeper(&self, content: &Content) -> Option<Tile> {
        let reached = self.map.reachable_from(self.start);
        let stays_asleep = |monster: &&StageMonster| {
            let spec = &content[monster.kind];
            let at = monster.at;
            let range = Content::waking_range(content.is_disguised(monster.kind));
            let wakes_it = |tile: Tile| reached.get(tile) && tile.is_within(range, at);
            monster.wave == 1 && spec.role.is_hostile() && !at.spiral(range).any(wakes_it)
        };
        self.monsters
            .iter()
            .find(stays_asleep)
            .map(|monster| monster.at)
    }
}
