//! What any phase can ask to have done to a tile. The surface phase carries it out.

use super::commands::Commands;
use crate::engine::{Id, Vec2};
use crate::game::content::Surface;
use crate::game::lines::{Attack, Mark, MarkSet, Shape};
use crate::game::space::{Space, Tile};

#[derive(Clone, Copy, Debug, Hash)]
pub enum Disturbance {
    Arrive(Arrival),
    /// A blow with these marks covers the tile, going this way.
    Strike(MarkSet, Vec2),
    /// Furniture falls on the tile, going this way.
    Crush(Vec2),
    /// This hero dashes across the tile.
    Dash(Id),
    /// A trail is written on the tile.
    Write,
}

/// A surface that comes to a tile.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Arrival {
    pub surface: Surface,
    /// How many more tiles the surface can go. With `None`, its row says.
    pub reach: Option<u16>,
    /// How many steps of spreading and ageing lie behind the arrival.
    pub links: u16,
    /// Whether the surface takes only where it has a reaction, as a flame does.
    pub needs_a_reaction: bool,
    pub notice: Notice,
}

/// What the heroes have been told of a surface that arrives.
#[derive(Clone, Copy, Debug, Hash)]
pub enum Notice {
    /// Nothing. A surface that hurts has to warn of itself first.
    None,
    /// The surface's own warning has run out.
    Own,
    /// The warning of a blow has run out. That blow, of this much damage, leaves the surface.
    OfABlow(i32),
}

impl Arrival {
    pub fn spilt(surface: Surface) -> Self {
        Self {
            surface,
            reach: None,
            links: 0,
            needs_a_reaction: false,
            notice: Notice::None,
        }
    }

    pub fn touching(surface: Surface) -> Self {
        Self {
            needs_a_reaction: true,
            ..Self::spilt(surface)
        }
    }
}

impl Commands {
    pub fn disturb(&mut self, tile: Tile, disturbance: Disturbance) {
        self.disturbances.push_back((tile, disturbance));
    }

    pub fn spill(&mut self, tile: Tile, arrival: Arrival) {
        self.disturb(tile, Disturbance::Arrive(arrival));
    }

    /// Lets one of a hero's attacks work on a tile, if there is anything there to work on.
    pub fn strike_tile(&mut self, tile: Tile, attack: &Attack, way: Vec2, space: &Space) {
        if !space.can_be_disturbed(tile) {
            return;
        }
        // A burst and an arc are what their marks do, and so count as those marks.
        let own = match attack.shape {
            Shape::Burst => Some(Mark::Burst),
            Shape::Arc => Some(Mark::Chain),
            Shape::Blade | Shape::Bolt | Shape::Dash | Shape::Shard | Shape::Echo => None,
        };
        let marks = attack.marks().iter().chain(own).collect();
        self.disturb(tile, Disturbance::Strike(marks, way));
    }

    /// Lets a body that is shoved or charges run into whatever stands on a tile.
    pub fn run_into(&mut self, tile: Tile, way: Vec2, space: &Space) {
        if space.map().get(tile).properties.is_breakable {
            self.disturb(
                tile,
                Disturbance::Strike(MarkSet::from_iter([Mark::Shove]), way),
            );
        }
    }
}
