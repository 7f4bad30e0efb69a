//! The number that rises from a hit.

use super::commands::Lifetime;
use crate::engine::{Damage, Object, PoolTag, Pooled, Time, Timer, Vec2};

const LIFE: Time = Time::ms(1500);

#[derive(Clone, Debug, Hash)]
pub struct DamageText {
    /// Where the target stood. The text may outlive the target.
    pub position: Vec2,
    pub damage: Damage,
    pub is_on_hero: bool,
    pub is_on_boss: bool,
    pub life: Timer,
}

impl DamageText {
    pub fn new(position: Vec2, damage: Damage, is_on_hero: bool, is_on_boss: bool) -> Self {
        Self {
            position,
            damage,
            is_on_hero,
            is_on_boss,
            life: Timer::running(LIFE),
        }
    }
}

impl Object<Lifetime<'_>> for DamageText {
    fn tick_components(&mut self, dt: Time, lifetime: Lifetime<'_>) {
        let is_over = self.life.tick(dt);
        if is_over {
            lifetime.end();
        }
    }
}

impl Pooled for DamageText {
    const TAG: PoolTag = PoolTag(6);
}
