//! From a trigger to the rules that act on it.

use super::state::{Allowance, Battle};
use crate::engine::Percent;
use crate::game::components::{Limited, Memory, NEVER};
use crate::game::content::{RuleKey, Trigger};
use crate::game::objects::{Actor, RuleContext};

const MAX_CHAINED_TRIGGERS: usize = 256;
const MAX_ATTACKS: usize = 32;
/// With the other strikes that are waiting.
const MAX_HAZARDS: usize = 1024;
/// With the other loot that lies about.
const MAX_DROPS: usize = 4096;

impl Battle<'_> {
    pub(super) fn renew_allowance(&mut self, waiting_strikes: usize, pickups: usize) {
        self.scratch.allowance = Allowance {
            triggers: MAX_CHAINED_TRIGGERS,
            attacks: MAX_ATTACKS,
            hazards: MAX_HAZARDS.saturating_sub(waiting_strikes),
            drops: MAX_DROPS.saturating_sub(pickups),
        };
    }

    /// Its rules act at once, unless a rule is acting already. Then it waits its turn, if the allowance lasts.
    pub fn raise(&mut self, trigger: Trigger, context: RuleContext) {
        let mut is_heard = false;
        self.scope()
            .each_passive_at(&context, |passive| is_heard |= passive.listens_for(trigger));
        if !is_heard {
            return;
        }
        if !self.scratch.is_running_rules {
            self.outbox.triggers.push_back((trigger, context));
            self.run_waiting_triggers();
        } else if let Some(left) = self.scratch.allowance.triggers.checked_sub(1) {
            self.scratch.allowance.triggers = left;
            self.outbox.triggers.push_back((trigger, context));
        }
    }

    pub(super) fn run_waiting_triggers(&mut self) {
        let mut rules = std::mem::take(&mut self.scratch.rules);
        self.scratch.is_running_rules = true;
        while let Some((trigger, context)) = self.outbox.triggers.pop_front() {
            // They are listed first, as one may grant or revoke another.
            rules.clear();
            self.scope().each_passive_at(&context, |passive| {
                rules.extend(
                    passive
                        .rules
                        .iter()
                        .filter(|rule| rule.0 == trigger)
                        .map(|rule| rule.1),
                );
            });
            for &key in &rules {
                let rule = &self.content[key];
                if self.scope().all_hold(&rule.when, &context) && self.use_up(key, context.holder) {
                    self.perform(&rule.then, &context);
                }
            }
        }
        self.scratch.rules = rules;
        self.scratch.is_running_rules = false;
    }

    /// Returns whether the rule's limit lets it act.
    fn use_up(&mut self, rule: RuleKey, holder: Actor) -> bool {
        let limit = self.content[rule].limit;
        let now = self.scope().now();
        if limit.chance < Percent::WHOLE && !self.rng.chance(limit.chance) {
            return false;
        }
        if !limit.needs_memory() {
            return true;
        }
        let Some(memory) = self.memory_of(holder) else {
            return false;
        };
        let uses = memory.uses_mut(Limited::Rule(rule));
        if now < uses.ready_at {
            return false;
        }
        uses.count = (uses.count + 1) % limit.every;
        if uses.count == 0 {
            uses.ready_at = if limit.once.is_some() {
                NEVER
            } else {
                now.saturating_add(limit.cooldown.ticks())
            };
        }
        uses.count == 0
    }

    pub(super) fn memory_of(&mut self, actor: Actor) -> Option<&mut Memory> {
        match actor {
            Actor::Hero => Some(&mut self.hero.memory),
            Actor::Monster(id, _) => self.monsters.get_mut(id).map(|monster| &mut monster.memory),
        }
    }
}
