//! What the hero has used of the things that a fight allows only so often. The Flood is saved in mid-fight, and leaving
//! must not renew them.

use serde::{Deserialize, Serialize};

use crate::game::components::{Limited, Uses};
use crate::game::content::Content;
use crate::game::objects::Hero;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Allowances {
    /// In hundredths of a point of health.
    pub drained: i32,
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
        let used = |(limited, Uses { count, ready_at })| match limited {
            Limited::Rule(rule) => Some(UsedRule {
                name: content[rule].name.clone(),
                count,
                ready_at,
            }),
            Limited::Move(_) => None,
        };
        Self {
            drained: hero.this_room.drained,
            rules: hero.body.memory.uses().filter_map(used).collect(),
        }
    }

    pub fn rule_count(&self) -> usize {
        self.rules.len()
    }

    /// A rule that its pack no longer has is passed over.
    pub fn restore(&self, hero: &mut Hero, content: &Content) {
        hero.this_room.drained = self.drained;
        for used in &self.rules {
            if let Some(rule) = content.find_rule(&used.name) {
                let uses = hero.body.memory.uses_mut(Limited::Rule(rule));
                uses.count = used.count % content[rule].limit.every;
                // The save may know of it as spent since this was noted.
                uses.ready_at = uses.ready_at.max(used.ready_at);
            }
        }
    }
}
