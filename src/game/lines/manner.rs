//! How a blow is dealt: how hard it lands, and how the weapon moves.

use crate::engine::Time;
use crate::game::parse::named;
use crate::game::space::Area;

named! {
    /// How hard a hit lands, whatever its damage.
    #[derive(Default)]
    pub enum Force as "force" {
        Light = "light",
        #[default]
        Plain = "plain",
        Heavy = "heavy",
    }
}

impl Force {
    /// What a hit takes from a monster's poise.
    pub const fn strain(self) -> i32 {
        match self {
            Self::Light => 0,
            Self::Plain => 1,
            Self::Heavy => 4,
        }
    }

    /// How long the weapon and its victim are held where they met.
    pub fn hit_stop(self) -> Time {
        match self {
            Self::Light => Time::ZERO,
            Self::Plain => Time::ms(50),
            Self::Heavy => Time::ms(117),
        }
    }
}

named! {
    /// The way that a weapon moves. It is only for show.
    pub enum Stroke as "stroke" {
        Forehand = "forehand",
        Backhand = "backhand",
        Thrust = "thrust",
        Slam = "slam",
        Spin = "spin",
    }
}

impl Stroke {
    /// The stroke of a swing that names none.
    pub fn suited_to(area: Area) -> Self {
        match area {
            Area::Cone(..) => Self::Forehand,
            Area::Disc(_) | Area::Ring(..) => Self::Spin,
            Area::Line(..) => Self::Thrust,
            Area::Cross(_) | Area::Saltire(_) | Area::Checker(_) | Area::Stripes(_) => Self::Slam,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Manner {
    pub force: Force,
    pub stroke: Option<Stroke>,
    /// The tiles that a monster is driven back if the blow staggers it. Below zero it is pulled in.
    pub knock: i8,
}
