//! What the hero has used of the things that a fight allows only so often, and its burn. The Flood
//! is saved in mid-fight, and leaving must neither renew the one nor put out the other.

use serde::{Deserialize, Serialize};

use crate::game::components::Limited;
use crate::game::content::Content;
use crate::game::objects::{Cause, Hero};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Allowances {
    /// What `%` has healed in the fight, in hundredths of a point of health.
    pub drained: i32,
    /// The damage that the hero's burn has yet to deal.
    #[serde(default)]
    pub burn: i32,
    rules: Vec<UsedRule>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct UsedRule {
    name: String,
    count: u16,
    ready_at: u32,
}

impl Allowances {
    pub fn of(hero: &Hero, content: &Content) -> Self {
        let mut rules = Vec::new();
        for (limited, uses) in hero.body.memory.uses() {
            if let Limited::Rule(rule) = limited {
                rules.push(UsedRule {
                    name: content[rule].name.clone(),
                    count: uses.count,
                    ready_at: uses.ready_at,
                });
            }
        }
        Self {
            drained: hero.this_room.drained,
            burn: hero.body.ailments.burn_left(),
            rules,
        }
    }

    pub fn rule_count(&self) -> usize {
        self.rules.len()
    }

    /// Gives the hero back its counts. A rule that its pack no longer has is passed over.
    pub fn restore(&self, hero: &mut Hero, content: &Content) {
        hero.this_room.drained = self.drained;
        if self.burn > 0 {
            hero.body.ailments.ignite(self.burn);
            hero.burnt_by = Some(Cause::Trap(content.known.fire));
        }
        for used in &self.rules {
            if let Some(rule) = content.find_rule(&used.name) {
                let uses = hero.body.memory.uses_mut(Limited::Rule(rule));
                uses.count = used.count % content[rule].limit.every;
                // The hero's `spent` list may be newer than this note, and then it wins.
                uses.ready_at = uses.ready_at.max(used.ready_at);
            }
        }
    }
}
