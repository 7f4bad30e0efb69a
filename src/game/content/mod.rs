//! The game's content, read from the data files that are built into it.

mod boon;
mod chapter;
mod monster;
mod rooms;
mod stage;
mod weapon;

use std::collections::BTreeMap;

pub use boon::{Boon, BoonSpec, Boons};
pub use chapter::{Chapter, ChapterSpec, Difficulty, Reward, Scaling};
pub use monster::{Anchor, Bestiary, Effect, Gait, MonsterKind, MonsterSpec, Move, Role};
use serde::de::DeserializeOwned;
pub use stage::{Stage, StageMonster};
pub use weapon::{Weapon, WeaponSpec};

use super::parse::{Named, parse_toml};

#[derive(Debug)]
pub struct Content {
    pub bestiary: Bestiary,
    weapons: BTreeMap<Weapon, WeaponSpec>,
    boons: BTreeMap<Boon, BoonSpec>,
    chapters: BTreeMap<Chapter, ChapterSpec>,
    rooms: Vec<(&'static str, Stage)>,
}

impl Content {
    /// The data files are part of the program, and a test reads them all: a fault in one is a bug.
    pub fn embedded() -> Self {
        let bestiary = Self::bestiary();
        let read_room = |&(path, text): &(&'static str, &str)| {
            (path, Stage::parse(text, &bestiary).unwrap_or_else(|error| panic!("room {path}: {error}")))
        };
        Self {
            weapons: read(include_str!("../data/weapons.toml")),
            boons: read(include_str!("../data/boons.toml")),
            chapters: read(include_str!("../data/chapters.toml")),
            rooms: rooms::ALL.iter().map(read_room).collect(),
            bestiary,
        }
    }

    pub fn bestiary() -> Bestiary {
        Bestiary::new([
            read(include_str!("../data/monsters.toml")),
            read(include_str!("../data/bosses.toml")),
        ])
    }

    pub fn weapon(&self, weapon: Weapon) -> &WeaponSpec {
        &self.weapons[&weapon]
    }

    pub fn boon(&self, boon: Boon) -> &BoonSpec {
        &self.boons[&boon]
    }

    pub fn chapter(&self, chapter: Chapter) -> &ChapterSpec {
        &self.chapters[&chapter]
    }

    /// The room at `path` under `data/rooms/`, without its extension.
    pub fn room(&self, path: &str) -> &Stage {
        let found = self.rooms.iter().find(|room| room.0 == path);
        &found.unwrap_or_else(|| panic!("there is no room {path}")).1
    }

    /// Every room in the chapter's folder that has no special purpose.
    pub fn fight_rooms(&self, chapter: Chapter) -> impl Iterator<Item = &Stage> {
        let is_for_fights = move |path: &str| {
            let (folder, name) = path.split_once('/').unwrap_or_default();
            folder == chapter.name() && !["start", "nook", "boss"].contains(&name)
        };
        self.rooms.iter().filter(move |room| is_for_fights(room.0)).map(|room| &room.1)
    }
}

fn read<T: DeserializeOwned>(text: &str) -> T {
    parse_toml(text).unwrap_or_else(|error| panic!("built-in data: {error}"))
}
