//! What a player means who walks with the mouse, and holds the pointer somewhere.

use crate::game::{Monster, Role, Vec2, World};

/// The hero stands still with the pointer this near, or it would run to and fro under it.
const AT_HAND: i32 = Vec2::UNIT / 2;
/// The pointer is on a monster, or on loot, within this distance of its feet. A figure is taller than its tile.
const ON_IT: i32 = 3 * Vec2::UNIT / 2;
/// Blade is swung at a monster in reach that is within this many degrees of the pointer.
const AHEAD_DEGREES: i32 = 60;

#[derive(Clone, Copy)]
pub struct Pointing {
    /// Whether the hero walks towards the pointer.
    pub walks: bool,
    pub swings: bool,
    /// Whether the pointer is on something that the hero can take or use from where it stands.
    pub is_on_loot: bool,
}

impl Pointing {
    /// `way` leads from the hero to the point of the floor that is under the pointer.
    pub fn of(world: &World, way: Vec2) -> Self {
        let hero = world.hero();
        let spot = hero.position() + way;
        let is_on = |at: Vec2, radius: i32| (at - spot).length() <= ON_IT + radius * Vec2::UNIT;
        let is_ahead = |monster: &Monster| {
            way.within_angle(monster.position() - hero.position(), AHEAD_DEGREES)
        };
        let is_in_reach = |monster: &&Monster| {
            let is_underfoot = monster.tile() == hero.tile();
            (monster.is_target() || monster.role == Role::Prop)
                && (is_underfoot || is_ahead(monster))
                && hero.could_strike(monster, hero.tile(), world.space.map(), &world.content)
        };

        let mut swings = false;
        let mut is_on_a_monster = false;
        for monster in world.bodies.monsters.values().filter(is_in_reach) {
            let is_pointed_at = is_on(monster.position(), monster.body.bulk.radius());
            // A pot, or a letter to be cut in its turn, is not struck in passing.
            swings |= is_pointed_at || monster.is_target();
            is_on_a_monster |= is_pointed_at;
        }
        Self {
            walks: way.length() > AT_HAND && !is_on_a_monster,
            swings,
            is_on_loot: world
                .usable()
                .is_some_and(|pickup| is_on(pickup.position, 0)),
        }
    }
}
