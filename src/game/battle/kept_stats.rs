//! Keeping up to date the stats that a body holds a note of.

use super::state::Ledger;
use crate::engine::Id;
use crate::game::content::Content;
use crate::game::objects::{Actor, Bodies, KeptStats};
use crate::game::rules::{RunInfo, Scope};
use crate::game::space::Space;

/// Changes the kept stats of a body, and the ledger's notes on traits.
pub struct StatKeeper<'a> {
    pub content: &'a Content,
    pub run_info: RunInfo,
    pub bodies: &'a mut Bodies,
    pub space: &'a Space,
    pub ledger: &'a mut Ledger,
}

impl StatKeeper<'_> {
    /// A trait that a body has gained or lost counts at once, and not from the next beat.
    pub fn follow_traits(&mut self, id: Id) {
        self.update(id);
        self.ledger.has_no_death_listeners = false;
        self.ledger.has_new_traits = true;
    }

    pub fn update(&mut self, id: Id) {
        let scope = Scope {
            content: self.content,
            run_info: self.run_info,
            bodies: self.bodies,
            space: self.space,
        };
        let Some(context) = scope.context_of(id) else {
            return;
        };
        match context.holder {
            Actor::Hero(_) => {
                let stats = scope.hero_stats(id);
                self.bodies.hero_mut(id).set_stats(stats);
            }
            Actor::Monster(_, variant) => {
                let stats = KeptStats::of(|stat| scope.stat(stat, &context));
                if let Some(monster) = self.bodies.monsters.get_mut(id) {
                    monster.keep_stats(&self.content[variant.kind], stats);
                }
            }
        }
    }
}
