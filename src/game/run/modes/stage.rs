//! A stage: one arena, with the waves that its author wrote, or with a sparring partner.

use super::{Director, sparring};
use crate::game::battle::Battle;
use crate::game::content::{Content, Stage};
use crate::game::objects::Objects;
use crate::game::run::fights;
use crate::game::run::floor::Floor;
use crate::game::run::state::Run;
use crate::game::start::Start;

impl Director for Stage {
    fn first_floor(&self, _: &str, _: &Content) -> Floor {
        Floor::arena(self)
    }

    fn direct(&self, run: &mut Run, _: &Start, objects: &Objects, battle: &mut Battle<'_>) {
        match self.sparring {
            Some(sparring) => sparring::spar(sparring, run, objects, battle),
            None => fights::direct(run, objects, battle),
        }
    }
}
