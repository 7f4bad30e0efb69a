//! The monsters that are saved awake: companions, and the Flood's foes. There can be thousands, so
//! those that are alike share an entry.

use serde::{Deserialize, Serialize};

use super::MAX_THINGS;
use crate::game::components::{AiState, Health};
use crate::game::content::{Content, Elite, Role};
use crate::game::lines::Mark;
use crate::game::objects::{Lineage, Monster, MonsterSpawn, Spawn};
use crate::game::space::Tile;
use crate::game::world::World;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Herd {
    kind: String,
    health: Health,
    /// Its id, and the mark that it wears.
    elite: Option<(String, Mark)>,
    /// The elite whose traits were passed on to it.
    heritage: Option<String>,
    generation: u8,
    pays: bool,
    pub tiles: Vec<Tile>,
}

impl Herd {
    /// Parts are left out, as their parent grows them again.
    pub fn all_of(world: &World, on_map: impl Fn(Tile) -> Tile) -> Vec<Self> {
        let keeps_foes = world.start.mode.rules().is_one_long_fight;
        let is_kept = |it: &&Monster| match it.role {
            Role::Companion => it.body.is_alive(),
            Role::Foe | Role::Boss => keeps_foes && it.is_active() && !it.lurks,
            Role::Part | Role::Dummy | Role::Prop => false,
        };
        let likeness = |it: &&Monster| {
            let elite = it.details.elite.map(|elite| elite.kind);
            (
                it.kind,
                it.body.health.now,
                it.body.health.max,
                elite,
                it.details.lineage.heritage,
                it.details.lineage.generation,
                it.details.pays,
            )
        };
        let mut foes: Vec<_> = world
            .bodies
            .monsters
            .values()
            .filter(is_kept)
            .take(MAX_THINGS)
            .collect();
        foes.sort_by_key(likeness);
        let herd = |alike: &[&Monster]| {
            let tiles = alike.iter().map(|foe| on_map(foe.tile())).collect();
            Self::like(alike[0], tiles, &world.content)
        };
        foes.chunk_by(|one, other| likeness(one) == likeness(other))
            .map(herd)
            .collect()
    }

    fn like(foe: &Monster, tiles: Vec<Tile>, content: &Content) -> Self {
        Self {
            kind: content.id(foe.kind).to_owned(),
            health: foe.body.health,
            elite: foe
                .details
                .elite
                .map(|elite| (content.id(elite.kind).to_owned(), elite.mark)),
            heritage: foe
                .details
                .lineage
                .heritage
                .map(|elite| content.id(elite).to_owned()),
            generation: foe.details.lineage.generation,
            pays: foe.details.pays,
            tiles,
        }
    }

    pub fn is_alive(&self) -> bool {
        (1..=self.health.max).contains(&self.health.now)
    }

    /// They are in pursuit at once. Every blow is still warned of, and time to gather would be a rest that leaving buys.
    pub fn restore(&self, world: &mut World) -> Result<(), String> {
        let kind = world.content.find(&self.kind)?;
        let elite = match &self.elite {
            Some((id, mark)) => Some(Elite {
                kind: world.content.find(id)?,
                mark: *mark,
            }),
            None => None,
        };
        let heritage = self
            .heritage
            .as_ref()
            .map(|id| world.content.find(id))
            .transpose()?;
        for &tile in &self.tiles {
            world.commands.events.create(Spawn::Monster(MonsterSpawn {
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
