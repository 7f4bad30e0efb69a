//! Auras: which there are, and the traits that they give to the monsters in them.

use crate::engine::{Contact, Id, Pool, Touch};
use crate::game::clock::Clock;
use crate::game::objects::{Actor, Aura, Commands, Monster, Spawn};
use crate::game::rules::Scope;
use crate::game::space::Tile;

/// Ends each aura whose holder has lost it, and asks for those that the heroes and `monsters` lack.
pub fn renew(scope: Scope<'_>, auras: &Pool<Aura>, monsters: &[Id], commands: &mut Commands) {
    for (id, aura) in auras.iter() {
        let holder = as_holder(scope, aura.holder);
        let is_held = holder.is_some_and(|holder| {
            scope.has_passive(holder, |passive| passive.aura == Some(aura.spec))
        });
        if !is_held {
            commands.delete(id);
        }
    }

    let mut count = auras.alive();
    for id in scope.bodies.heroes.ids().chain(monsters.iter().copied()) {
        if count >= Aura::MAX {
            return;
        }
        let Some(holder) = as_holder(scope, id) else {
            continue;
        };
        let position = scope
            .body(holder)
            .map(|body| body.position())
            .unwrap_or_default();
        scope.each_passive(holder, |passive| {
            if let Some(spec) = passive.aura
                && count < Aura::MAX
                && !auras
                    .values()
                    .any(|aura| aura.holder == id && aura.spec == spec)
            {
                count += 1;
                commands.create(Spawn::Aura(Aura {
                    holder: id,
                    spec,
                    position,
                }));
            }
        });
    }
}

/// A monster that is asleep has no aura.
fn as_holder(scope: Scope<'_>, id: Id) -> Option<Actor> {
    match scope.bodies.monsters.get(id) {
        Some(monster) if !monster.is_awake() => None,
        _ => scope.bodies.actor(id),
    }
}

/// Gives an aura's trait to the foe in a contact. Returns whether the trait is new to it.
///
/// The trait is granted a tick at a time, so leaving an aura never takes what is held for another
/// reason.
pub fn grant(
    contact: &Contact,
    auras: &Pool<Aura>,
    monsters: &mut Pool<Monster>,
    clock: Clock,
) -> bool {
    let Some(aura) = auras.get(contact.id) else {
        return false;
    };
    let Some(monster) = monsters.get_mut(contact.other) else {
        return false;
    };
    // The collider is a square, and the aura is round.
    let reach = aura.spec.radius + monster.body.bulk.radius();
    let is_inside = contact.touch != Touch::Exit
        && monster
            .tile()
            .is_within(reach, Tile::containing(aura.position));
    if !is_inside || aura.holder == contact.other || !monster.role.is_hostile() {
        return false;
    }

    let now = clock.now();
    let had_it = monster
        .body
        .memory
        .granted(now.saturating_sub(1))
        .any(|held| held == aura.spec.grants);
    monster.grant(aura.spec.grants, now.saturating_add(1));
    !had_it
}
