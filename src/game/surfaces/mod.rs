//! The surface phase: what the tick has done to tiles is carried out, and on each beat the active
//! surfaces hurt, spread and age. A floor with none costs two looks at empty lists.

mod ageing;
mod bodies;
mod furniture;
mod laying;
mod meeting;
mod spreading;

pub use ageing::end_dangers;
pub use furniture::tiles_under;
pub use laying::fresh_coat;

use crate::game::battle::Battle;
use crate::game::objects::{Arrival, Disturbance};
use crate::game::space::Tile;

pub fn run(battle: &mut Battle<'_>) {
    if battle.run_info.mode.rules().is_home {
        battle.commands.disturbances.clear();
    }
    if battle.run_info.clock.is_on_beat() {
        // What is laid in this pass goes on the end of the list, and waits for the next.
        for index in 0..battle.space.coats.active().len() {
            let tile = battle.space.coats.active()[index];
            ageing::pass_a_beat(battle, tile);
        }
        let content = battle.content;
        battle
            .space
            .coats
            .keep_active(|coat| ageing::is_busy(coat, content));
    }
    // What these set off waits for the next tick, so no tick runs on and on.
    for _ in 0..battle.commands.disturbances.len() {
        if let Some((tile, disturbance)) = battle.commands.disturbances.pop_front() {
            carry_out(battle, tile, disturbance);
        }
    }
}

fn carry_out(battle: &mut Battle<'_>, tile: Tile, disturbance: Disturbance) {
    match disturbance {
        Disturbance::Arrive(arrival) => laying::bring(battle, tile, arrival),
        Disturbance::Strike(marks, way) => {
            for (surface, spec) in battle.content.surfaces.iter() {
                if spec.mark.is_some_and(|mark| marks.has(mark)) {
                    laying::bring(battle, tile, Arrival::touching(surface));
                }
            }
            furniture::strike(battle, tile, Some(marks), way);
        }
        Disturbance::Crush(way) => furniture::strike(battle, tile, None, way),
        Disturbance::Dash(hero) => bodies::soak_up_ink(battle, tile, hero),
        Disturbance::Write => {
            let ink = Arrival::spilt(battle.content.known.ink);
            laying::bring(battle, tile, ink);
        }
    }
}
