//! From a trigger to the rules that act on it.

use super::state::{Allowance, Battle};
use crate::engine::Percent;
use crate::game::components::{Limited, Memory, NEVER};
use crate::game::content::{RuleKey, Trigger};
use crate::game::objects::{Occasion, Party};

const MAX_CHAINED_TRIGGERS: usize = 256;
const MAX_ATTACKS: usize = 32;
/// With the other strikes that are waiting.
const MAX_HAZARDS: usize = 1024;

impl Battle<'_> {
    pub(super) fn renew_allowance(&mut self, waiting_strikes: usize) {
        self.scratch.allowance = Allowance {
            triggers: MAX_CHAINED_TRIGGERS,
            attacks: MAX_ATTACKS,
            hazards: MAX_HAZARDS.saturating_sub(waiting_strikes),
        };
    }

    /// Its rules act at once, unless a rule is acting already. Then it waits its turn, if the allowance lasts.
    pub fn raise(&mut self, trigger: Trigger, occasion: Occasion) {
        let mut is_heard = false;
        self.scope().each_passive_at(&occasion, |passive| is_heard |= passive.listens_for(trigger));
        if !is_heard {
            return;
        }
        if !self.scratch.is_running_rules {
            self.outbox.triggers.push_back((trigger, occasion));
            self.run_waiting_triggers();
        } else if let Some(left) = self.scratch.allowance.triggers.checked_sub(1) {
            self.scratch.allowance.triggers = left;
            self.outbox.triggers.push_back((trigger, occasion));
        }
    }

    pub(super) fn run_waiting_triggers(&mut self) {
        let mut rules = std::mem::take(&mut self.scratch.rules);
        self.scratch.is_running_rules = true;
        while let Some((trigger, occasion)) = self.outbox.triggers.pop_front() {
            // They are listed first, as one may grant or revoke another.
            rules.clear();
            self.scope().each_passive_at(&occasion, |passive| {
                rules.extend(passive.rules.iter().filter(|rule| rule.0 == trigger).map(|rule| rule.1));
            });
            for &key in &rules {
                let rule = &self.content[key];
                if self.scope().all_hold(&rule.when, &occasion) && self.use_up(key, occasion.holder) {
                    self.perform(&rule.then, &occasion);
                }
            }
        }
        (self.scratch.rules, self.scratch.is_running_rules) = (rules, false);
    }

    /// Returns whether the rule's limit lets it act.
    fn use_up(&mut self, rule: RuleKey, holder: Party) -> bool {
        let (limit, now) = (self.content[rule].limit, self.scope().now());
        if limit.chance < Percent::WHOLE && !self.rng.chance(limit.chance) {
            return false;
        }
        if !limit.needs_memory() {
            return true;
        }
        let Some(memory) = self.memory_of(holder) else { return false };
        let uses = memory.uses_mut(Limited::Rule(rule));
        if now < uses.ready_at {
            return false;
        }
        uses.count = (uses.count + 1) % limit.every;
        if uses.count == 0 {
            uses.ready_at =
                if limit.once.is_some() { NEVER } else { now.saturating_add(limit.cooldown.ticks()) };
        }
        uses.count == 0
    }

    pub(super) fn memory_of(&mut self, party: Party) -> Option<&mut Memory> {
        match party {
            Party::Hero => Some(&mut self.hero.memory),
            Party::Monster(id, _) => self.monsters.get_mut(id).map(|monster| &mut monster.memory),
        }
    }
}
