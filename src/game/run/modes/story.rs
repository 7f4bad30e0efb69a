//! The story: a floor of rooms for each chapter.

use super::Director;
use crate::game::battle::Battle;
use crate::game::clock::Clock;
use crate::game::content::{Content, Scaling};
use crate::game::objects::Objects;
use crate::game::run::floor::Floor;
use crate::game::run::state::Run;
use crate::game::run::{exploring, fights};
use crate::game::start::Start;

pub struct Story;

impl Director for Story {
    fn first_floor(&self, start: &Start, content: &Content) -> Floor {
        Floor::generate(content.story[0], &start.seed, content)
            .without(&start.brought_home, content)
    }

    fn direct(&self, run: &mut Run, start: &Start, objects: &Objects, battle: &mut Battle<'_>) {
        if run.fight.is_some() {
            fights::direct(run, objects, battle);
        } else if let Some(room) =
            exploring::explore(&mut run.floor, battle.bodies, battle.space, battle.reports)
        {
            fights::begin(room, run, start, battle);
        }
    }

    fn is_between_waves(&self, run: &Run) -> bool {
        run.fight.is_some()
    }

    fn scaling(&self, floor: &Floor, _: Clock, content: &Content) -> Scaling {
        content[floor.chapter].scaling
    }
}
