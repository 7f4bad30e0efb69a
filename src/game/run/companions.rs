//! How companions, who outlive a fight, keep up with the run.

use crate::game::content::Content;
use crate::game::objects::{Bodies, MonsterSpawn, NewMonster, Strength};

/// Makes each companion as strong as a new one would be. It keeps its share of its health.
pub fn strengthen_companions(bodies: &mut Bodies, strength: Strength, content: &Content) {
    for companion in &bodies.party.companions {
        let Some(monster) = bodies.monsters.get_mut(companion.id) else {
            continue;
        };
        let spawn = MonsterSpawn::gathering(monster.kind, monster.tile());
        let new = NewMonster::of(&spawn, strength, content);
        monster.body.health.rescale(new.body.health.max);
        monster.details.strength = strength.companions.damage;
    }
}

/// To its rules, a companion begins a new life with each fight. Only its wounds are kept, which is
/// all that a save holds of it.
pub fn refresh_companions(bodies: &mut Bodies) {
    for companion in &bodies.party.companions {
        if let Some(monster) = bodies.monsters.get_mut(companion.id) {
            monster.forget_its_past();
        }
    }
}
