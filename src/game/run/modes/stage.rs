//! A stage: one arena, with the waves that its author wrote, or with a sparring partner.

use super::{Director, sparring};
use crate::game::battle::{Battle, raise_for_heroes};
use crate::game::content::{Content, Stage, Trigger};
use crate::game::objects::Objects;
use crate::game::run::fights;
use crate::game::run::floor::Floor;
use crate::game::run::state::Run;
use crate::game::start::Start;

impl Director for Stage {
    fn first_floor(&self, _: &Start, _: &Content) -> Floor {
        Floor::arena(self)
    }

    fn direct(&self, run: &mut Run, _: &Start, objects: &Objects, battle: &mut Battle<'_>) {
        if let Some(sparring) = self.sparring {
            sparring::spar(sparring, run, objects, battle);
            return;
        }
        if battle.run_info.clock.is_first_tick() {
            raise_for_heroes(battle, Trigger::FightStart);
        }
        fights::direct(run, objects, battle);
    }
}
