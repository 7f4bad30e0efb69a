//! What is about to happen to a tile, so that a chain of reactions goes on after a save.

use serde::{Deserialize, Serialize};

use crate::game::objects::{Arrival, Blow, Disturbance, Hazard};
use crate::game::space::{Direction, Tile};
use crate::game::world::World;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Impending {
    pub tile: Tile,
    what: What,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum What {
    /// Furniture falls on the tile, going this way.
    Crush(Direction),
    /// A surface arrives. It warns of itself afresh when the run is resumed.
    Arrival {
        surface: String,
        reach: Option<u16>,
        links: u16,
        needs_a_reaction: bool,
    },
}

impl Impending {
    pub fn all_of(world: &World) -> Vec<Self> {
        let under_way = world.objects.strikes.values().filter_map(|strike| {
            let disturbance = match strike.blow {
                Blow::Crush => Disturbance::Crush(strike.zone.aim),
                Blow::Hazard(Hazard { brings, .. }) => Disturbance::Arrive(brings?),
                Blow::Area(_)
                | Blow::Dash(..)
                | Blow::Arc(..)
                | Blow::Mine(..)
                | Blow::Harmless(_) => return None,
            };
            Some((strike.zone.origin, disturbance))
        });
        let queued = world.commands.disturbances.iter().copied();
        let saved = |(tile, disturbance)| {
            let what = match disturbance {
                Disturbance::Crush(way) => What::Crush(Direction::nearest(way)?),
                Disturbance::Arrive(arrival) => What::Arrival {
                    surface: world.content.id(arrival.surface).to_owned(),
                    reach: arrival.reach,
                    links: arrival.links,
                    needs_a_reaction: arrival.needs_a_reaction,
                },
                Disturbance::Strike(..) | Disturbance::Dash(_) | Disturbance::Write => return None,
            };
            Some(Self { tile, what })
        };
        queued.chain(under_way).filter_map(saved).collect()
    }

    pub fn restore(&self, world: &mut World) -> Result<(), String> {
        let disturbance = match self.what {
            What::Crush(way) => Disturbance::Crush(way.vector()),
            What::Arrival {
                ref surface,
                reach,
                links,
                needs_a_reaction,
            } => Disturbance::Arrive(Arrival {
                reach,
                links,
                needs_a_reaction,
                ..Arrival::spilt(world.content.find(surface)?)
            }),
        };
        world.commands.disturb(self.tile, disturbance);
        Ok(())
    }
}
