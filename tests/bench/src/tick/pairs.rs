//! Whether our world and the peer found the same pairs.

use std::collections::HashSet;

use glyphfall::bench::{Id, Touch, World};

use super::peer::Body;
use crate::{Result, check};

/// Each missile and monster that touch in our world.
pub struct Touching(HashSet<(Id, Id)>);

impl Touching {
    pub fn in_last_tick(world: &World) -> Self {
        let mut pairs = HashSet::new();
        for contact in world.contacts() {
            if contact.touch != Touch::Exit && world.bodies.monsters.get(contact.id).is_some() {
                pairs.insert((contact.other, contact.id));
            }
        }
        Self(pairs)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Fails unless the peer's pairs of boxes that really meet are just our pairs. Our moments are
    /// rounded, so a graze within one unit, 1/1024 tile, may go either way.
    pub fn check_against(&self, pairs: &[[(Id, Body); 2]]) -> Result {
        let mut shared = 0;
        let mut disputed = 0;
        for [(missile, one), (monster, other)] in pairs {
            let is_ours = self.0.contains(&(*missile, *monster));
            shared += usize::from(is_ours);
            disputed += usize::from(is_ours != meet(one, other, if is_ours { 1 } else { -1 }));
        }
        check(
            shared > 0 && shared == self.count() && disputed == 0,
            format!(
                "the peer found {shared} of our {} pairs, and {disputed} are disputed",
                self.count()
            ),
        )
    }
}

/// Whether two moving squares overlap at any moment of the tick, with `slack` added to their reach.
fn meet(one: &Body, other: &Body, slack: i32) -> bool {
    let gap = other.from - one.from;
    let closing = (one.to - one.from) - (other.to - other.from);
    let reach = one.half_side + other.half_side + slack;
    let mut first = 0.0_f64;
    let mut last = 1.0_f64;
    for (gap, closing) in [(gap.x, closing.x), (gap.y, closing.y)] {
        if closing != 0 {
            let [near, far] =
                [gap - reach, gap + reach].map(|edge| f64::from(edge) / f64::from(closing));
            first = first.max(near.min(far));
            last = last.min(near.max(far));
        } else if gap.abs() > reach {
            return false;
        }
    }
    first <= last
}
