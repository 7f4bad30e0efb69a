//! Keeping up to date the stats that a body holds a note of.

use super::state::Ledger;
use crate::engine::Id;
use crate::game::content::Content;
use crate::game::objects::{Actor, Bodies, KeptStats};
use crate::game::rules::{RunInfo, Scope};
use crate::game::space::Space;

/// A trait that a body has gained or lost counts at once, and not from the next beat.
pub fn follow_traits(
    id: Id,
    content: &Content,
    run_info: RunInfo,
    bodies: &mut Bodies,
    space: &Space,
    ledger: &mut Ledger,
) {
    update_stats(id, content, run_info, bodies, space);
    ledger.has_no_death_listeners = false;
    ledger.has_new_traits = true;
}

pub fn update_stats(
    id: Id,
    content: &Content,
    run_info: RunInfo,
    bodies: &mut Bodies,
    space: &Space,
) {
    let scope = Scope {
        content,
        run_info,
        bodies,
        space,
    };
    let Some(context) = scope.context_of(id) else {
        return;
    };
    match context.holder {
        Actor::Hero(_) => {
            let stats = scope.hero_stats(id);
            bodies.hero_mut(id).set_stats(stats);
        }
        Actor::Monster(_, variant) => {
            let stats = KeptStats::of(|stat| scope.stat(stat, &context));
            if let Some(monster) = bodies.monsters.get_mut(id) {
                monster.keep_stats(&content[variant.kind], stats);
            }
        }
    }
}
