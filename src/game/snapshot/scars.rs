//! What has happened to a floor since it was laid out: ground that has changed, and the surfaces on it.

use serde::{Deserialize, Serialize};

use crate::game::content::Surface;
use crate::game::objects::PatchKind;
use crate::game::space::{Coat, Tile};
use crate::game::surfaces::fresh_coat;
use crate::game::world::World;

/// One tile that is not as it was laid out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scar {
    pub tile: Tile,
    /// The id of the terrain that the tile has become.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ground: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    surface: Option<String>,
    /// How far a surface that is still at work has got.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    course: Option<Course>,
}

/// The parts of a [`Coat`] that its row does not give. Times are in tenths of a second.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Course {
    age: u16,
    life: Option<u16>,
    reach: u16,
    links: u16,
    harm: Option<u16>,
    has_spread: bool,
    consumes: bool,
}

impl Scar {
    pub fn all_of(world: &World) -> Vec<Self> {
        let content = &world.content;
        let plan = &world.run.floor.map;
        // A hole, a wall or a fallen bridge does not last, and the tile is saved as what is under it.
        let mut map = world.space.map().clone();
        for patch in world.objects.patches.values() {
            if let PatchKind::Hole(covered) | PatchKind::Wall(covered) = patch.kind {
                map.set(patch.tile, covered);
            }
        }
        let mut scars = Vec::new();
        for tile in plan.bounds().tiles() {
            let ground = map.get(tile);
            let is_erased = ground.is_void() && plan.is_walkable(tile);
            let has_changed = ground != plan.get(tile) && !is_erased;
            let coat = world.space.coats.get(tile);
            let surface = Surface::in_place(coat.surface);
            if has_changed || !surface.is_none() {
                let is_at_work = !surface.is_none() && (coat.life.is_some() || !coat.has_spread);
                scars.push(Self {
                    tile,
                    ground: has_changed
                        .then(|| content.id(content.terrain.row_of(ground)).to_owned()),
                    surface: (!surface.is_none()).then(|| content.id(surface).to_owned()),
                    course: is_at_work.then(|| Course::of(coat)),
                });
            }
        }
        scars
    }

    pub fn restore(&self, world: &mut World) -> Result<(), String> {
        let content = &world.content;
        if let Some(id) = &self.ground {
            let row = content.terrain.find(id)?;
            world.space.remake(self.tile, content[row].tile);
        }
        if let Some(id) = &self.surface {
            let damage = world.run.scaling(&world.start, content, world.clock).damage;
            let fresh = fresh_coat(content.find(id)?, content, damage);
            let at_rest = Coat {
                has_spread: true,
                ..fresh
            };
            let coat = self.course.map_or(at_rest, |course| course.resume(fresh));
            world.space.coats.set(self.tile, coat);
        }
        Ok(())
    }
}

impl Course {
    fn of(coat: Coat) -> Self {
        Self {
            age: coat.age,
            life: coat.life,
            reach: coat.reach,
            links: coat.links,
            harm: coat.harm.map(|harm| harm.try_into().unwrap_or(u16::MAX)),
            has_spread: coat.has_spread,
            consumes: coat.consumes,
        }
    }

    /// A pack may have changed since, so the row still says whether the surface hurts, and whether it ends.
    fn resume(self, fresh: Coat) -> Coat {
        Coat {
            age: self.age,
            life: self.life.or(fresh.life),
            reach: self.reach,
            links: self.links,
            harm: fresh.harm.map(|usual| self.harm.map_or(usual, i32::from)),
            has_spread: self.has_spread,
            consumes: self.consumes,
            ..fresh
        }
    }
}
