//! A hero's stats, as they stand in this tick.

use crate::engine::Percent;
use crate::game::content::Stat;
use crate::game::parse::Named;

#[derive(Clone, Debug, Default, Hash)]
pub struct Stats([i32; Stat::ALL.len()]);

impl Stats {
    pub fn add(&mut self, stat: Stat, amount: i32) {
        self.0[stat as usize] += amount;
    }

    pub fn get(&self, stat: Stat) -> i32 {
        self.0[stat as usize]
    }

    pub fn bonus(&self, stat: Stat) -> Percent {
        bonus(stat, self.get(stat))
    }
}

/// 100% plus the sum of a stat, but never so low that the game cannot be played.
pub fn bonus(stat: Stat, sum: i32) -> Percent {
    let is_a_speed = matches!(
        stat,
        Stat::WalkSpeed | Stat::AttackSpeed | Stat::DashRecharge
    );
    let least = if is_a_speed { 50 } else { 10 };
    Percent((100 + sum).max(least))
}
