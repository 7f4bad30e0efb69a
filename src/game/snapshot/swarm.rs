//! The monsters that are saved awake: companions, and the Flood's foes. There can be thousands, so
//! those that are alike share an entry.

use serde::{Deserialize, Serialize};

use super::checks::MAX_THINGS;
use super::on_map;
use crate::game::components::{AiState, Health};
use crate::game::content::{Content, Elite, Role};
use crate::game::lines::Mark;
use crate::game::objects::{Lineage, Monster, MonsterSpawn, Spawn};
use crate::game::space::Tile;
use crate::game::world::World;

/// Monsters that differ only in where they stand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Herd {
    kind: String,
    health: Health,
    /// The elite's id, and the mark that it wears.
    elite: Option<(String, Mark)>,
    /// The id of the elite whose traits were passed on to these monsters.
    heritage: Option<String>,
    generation: u8,
    pays: bool,
    pub tiles: Vec<Tile>,
}

impl Herd {
    /// The herds of all the monsters that are saved awake. Parts are left out, as their parent
    /// grows them again.
    pub fn all_of(world: &World) -> Vec<Self> {
        let keeps_foes = world.start.mode.rules().is_one_long_fight;
        let is_kept = |monster: &&Monster| match monster.role {
            Role::Companion => monster.body.is_alive(),
            Role::Foe | Role::Boss => keeps_foes && monster.is_active() && !monster.lurks,
            Role::Part | Role::Dummy | Role::Prop => false,
        };
        let monsters = world.bodies.monsters.values();
        let mut kept: Vec<_> = monsters.filter(is_kept).take(MAX_THINGS).collect();

        let likeness = |monster: &&Monster| {
            (
                monster.kind,
                monster.body.health.now,
                monster.body.health.max,
                monster.elite.map(|elite| elite.kind),
                monster.heritage,
                monster.details.lineage.generation,
                monster.details.pays,
            )
        };
        kept.sort_by_key(likeness);

        let mut herds = Vec::new();
        for alike in kept.chunk_by(|one, other| likeness(one) == likeness(other)) {
            let tiles = alike.iter().map(|monster| on_map(monster.tile(), world));
            herds.push(Self::like(alike[0], tiles.collect(), &world.content));
        }
        herds
    }

    fn like(monster: &Monster, tiles: Vec<Tile>, content: &Content) -> Self {
        let details = &monster.details;
        Self {
            kind: content.id(monster.kind).to_owned(),
            health: monster.body.health,
            elite: monster
                .elite
                .map(|elite| (content.id(elite.kind).to_owned(), elite.mark)),
            heritage: monster.heritage.map(|elite| content.id(elite).to_owned()),
            generation: details.lineage.generation,
            pays: details.pays,
            tiles,
        }
    }

    pub fn is_alive(&self) -> bool {
        (1..=self.health.max).contains(&self.health.now)
    }

    /// Queues the herd's monsters, already in pursuit. Every blow is still warned of, and time to
    /// gather would be a rest that a player could buy by leaving.
    pub fn restore(&self, world: &mut World) -> Result<(), String> {
        let kind = world.content.find(&self.kind)?;
        let elite = match &self.elite {
            Some((id, mark)) => Some(Elite {
                kind: world.content.find(id)?,
                mark: *mark,
            }),
            None => None,
        };
        let heritage = match &self.heritage {
            Some(id) => Some(world.content.find(id)?),
            None => None,
        };

        for &tile in &self.tiles {
            world.commands.create(Spawn::Monster(MonsterSpawn {
                state: AiState::Pursuing,
                health: Some(self.health),
                elite,
                lineage: Lineage {
                    heritage,
                    generation: self.generation,
                    ..Lineage::default()
                },
                pays: self.pays,
                ..MonsterSpawn::gathering(kind, tile)
            }));
        }
        Ok(())
    }
}
