//! The director of each mode: what brings on its fights, and when they are over.

mod bindery;
mod flood;
mod sparring;
mod stage;
mod story;
mod tide;

pub use flood::FLOOD_TICKS;

use super::floor::Floor;
use super::state::Run;
use crate::game::battle::Battle;
use crate::game::clock::Clock;
use crate::game::components::Curve;
use crate::game::content::{Content, Mode, Scaling};
use crate::game::objects::Objects;
use crate::game::start::Start;

pub trait Director {
    fn first_floor(&self, start: &Start, content: &Content) -> Floor;

    /// Reacts to what a tick's blows have left standing. It can set off the heroes' rules.
    fn direct(&self, run: &mut Run, start: &Start, objects: &Objects, battle: &mut Battle<'_>);

    /// Whether a fight is on although no foe is awake.
    fn is_between_waves(&self, _run: &Run) -> bool {
        false
    }

    /// How strong monsters are by now, before the difficulty and the edition.
    fn scaling(&self, _floor: &Floor, _clock: Clock, _content: &Content) -> Scaling {
        Scaling::NONE
    }

    fn level_curve(&self) -> Curve {
        Curve::STORY
    }
}

impl Start {
    pub(in crate::game) fn director(&self) -> &dyn Director {
        match (&self.stage, self.mode) {
            (Some(stage), _) => &**stage,
            (None, Mode::Flood) => &flood::Flood,
            (None, Mode::Bindery) => &bindery::Bindery,
            (None, Mode::Story | Mode::Stage) => &story::Story,
        }
    }
}
