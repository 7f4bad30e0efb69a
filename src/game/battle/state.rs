//! All that a rule can change, and the narrower tools that are borrowed from it.

use super::floor::FloorWork;
use super::kept_stats::StatKeeper;
use super::offspring::Nursery;
use super::spawners::Attacker;
use crate::engine::{Id, Percent, Rng};
use crate::game::content::{Content, RuleKey};
use crate::game::lines::Casts;
use crate::game::objects::{Bodies, Commands, Launcher, Reports};
use crate::game::rules::{RunInfo, Scope};
use crate::game::space::{Space, Tile};

/// Only a function that can set off rules takes all of this.
pub struct Battle<'a> {
    pub content: &'a Content,
    pub run_info: RunInfo,
    pub bodies: &'a mut Bodies,
    pub space: &'a mut Space,
    pub rng: &'a mut Rng,
    pub casts: &'a mut Casts,
    pub commands: &'a mut Commands,
    pub reports: &'a mut Reports,
    pub ledger: &'a mut Ledger,
    pub buffers: &'a mut Buffers,
}

impl Battle<'_> {
    pub fn scope(&self) -> Scope<'_> {
        Scope {
            content: self.content,
            run_info: self.run_info,
            bodies: self.bodies,
            space: self.space,
        }
    }

    pub(super) fn attacker(&mut self) -> Attacker<'_> {
        Attacker {
            scope: Scope {
                content: self.content,
                run_info: self.run_info,
                bodies: self.bodies,
                space: self.space,
            },
            launcher: Launcher {
                casts: self.casts,
                commands: self.commands,
                reports: self.reports,
            },
        }
    }

    pub(super) fn nursery(&mut self) -> Nursery<'_> {
        Nursery {
            content: self.content,
            centre: self.run_info.centre,
            monsters: &mut self.bodies.monsters,
            awake: &mut self.ledger.awake,
            space: self.space,
            commands: self.commands,
        }
    }

    pub(super) fn stat_keeper(&mut self) -> StatKeeper<'_> {
        StatKeeper {
            content: self.content,
            run_info: self.run_info,
            bodies: self.bodies,
            space: self.space,
            ledger: self.ledger,
        }
    }

    pub(super) fn floor_work(&mut self) -> FloorWork<'_> {
        FloorWork {
            content: self.content,
            bodies: self.bodies,
            space: self.space,
            commands: self.commands,
            hazards_left: &mut self.ledger.allowance.hazards,
            tiles: &mut self.buffers.floor,
        }
    }
}

/// What the battle keeps count of, so that its rules end and its searches are few.
#[derive(Clone, Debug, Default, Hash)]
pub struct Ledger {
    pub(super) allowance: Allowance,
    pub(super) is_running_rules: bool,
    /// How many monsters are awake or have been summoned in this tick, once that has been asked.
    pub(super) awake: Option<usize>,
    /// Whether it is known that no monster listens for another's death.
    pub(super) has_no_death_listeners: bool,
    /// Whether anyone's traits have changed since the auras were last renewed.
    pub(super) has_new_traits: bool,
}

/// What rules may still do in this tick. It is what makes every loop of them end.
#[derive(Clone, Debug, Default, Hash)]
pub(super) struct Allowance {
    /// Triggers that the actions of other rules raise.
    pub triggers: Budget,
    pub attacks: Budget,
    /// Tiles of blasts.
    pub hazards: Budget,
    pub drops: Budget,
}

impl Allowance {
    /// The strikes that are waiting, and the loot that lies about, count against their limits.
    pub fn new(waiting_strikes: usize, pickups: usize) -> Self {
        const MAX_CHAINED_TRIGGERS: usize = 256;
        const MAX_ATTACKS: usize = 32;
        const MAX_HAZARDS: usize = 1024;
        const MAX_DROPS: usize = 4096;

        Self {
            triggers: Budget(MAX_CHAINED_TRIGGERS),
            attacks: Budget(MAX_ATTACKS),
            hazards: Budget(MAX_HAZARDS.saturating_sub(waiting_strikes)),
            drops: Budget(MAX_DROPS.saturating_sub(pickups)),
        }
    }
}

#[derive(Clone, Debug, Default, Hash)]
pub(super) struct Budget(usize);

impl Budget {
    pub fn covers(&self, count: usize) -> bool {
        count <= self.0
    }

    pub fn spend(&mut self, count: usize) {
        self.0 = self.0.saturating_sub(count);
    }

    /// Spends `count` if that many are left, and returns whether it did.
    pub fn try_spend(&mut self, count: usize) -> bool {
        let is_covered = self.covers(count);
        if is_covered {
            self.spend(count);
        }
        is_covered
    }
}

/// Lists whose memory is kept between ticks, so that a steady tick allocates nothing. Each is
/// emptied before it is used.
#[derive(Clone, Debug, Default)]
pub struct Buffers {
    /// The monsters that are kept up in this tick.
    pub(super) kept_up: Vec<Id>,
    /// The tiles that one of a hero's strikes covers.
    pub(super) swept: Vec<Tile>,
    /// The floor that one action works on.
    pub(super) floor: Vec<Tile>,
    /// Each victim of one strike, with its share of the damage.
    pub(super) victims: Vec<(Id, Percent)>,
    /// The monsters on the tile of one hazard.
    pub(super) underfoot: Vec<Id>,
    /// The rules that listen for the trigger in hand.
    pub(super) rules: Vec<RuleKey>,
}
