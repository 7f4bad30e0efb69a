//! What a missile does to the bodies that it touches.

use super::attacks::land_attack;
use super::moves::land_blow;
use super::state::Battle;
use super::triggers::raise;
use crate::engine::{Contact, Id, Pool, Touch, Vec2};
use crate::game::content::Trigger;
use crate::game::lines::Attack;
use crate::game::objects::{Bodies, Hero, Missile, Payload, Shot, end_attack};
use crate::game::rules::Scope;
use crate::game::space::Tile;

const REBOUND_RANGE: i32 = 6;

/// `contacts` are those of one missile, in order of impact.
fn resolve(battle: &mut Battle<'_>, id: Id, missile: &mut Missile, contacts: &[Contact]) {
    match missile.payload {
        Payload::Attack(attack) => land_attacks(battle, id, missile, attack, contacts),
        Payload::Shot(shot) => land_shot(battle, id, missile, shot, contacts),
    }
}

/// A monster's missile ends in the first enemy that it hurts.
fn land_shot(battle: &mut Battle<'_>, id: Id, missile: &Missile, shot: Shot, contacts: &[Contact]) {
    let attack = &battle.content[shot.variant.kind].moves[usize::from(shot.sent_by)];
    for contact in contacts {
        let hero = battle.bodies.heroes.get(contact.other);
        let is_a_graze = hero.is_some_and(|hero| !missile.is_bound_over(hero.tile()));
        if is_a_graze || !is_a_blow(contact, shot, battle.bodies) {
            continue;
        }
        let Some(victim) = battle.bodies.actor(contact.other) else {
            continue;
        };

        let tile = hero.map_or(Tile::containing(missile.position), Hero::tile);
        let landing = shot.landing(tile, victim);
        let has_landed = land_blow(battle, attack, &landing);
        if has_landed {
            if !missile.has_ended {
                battle.commands.delete(id);
                raise(battle, Trigger::Strike, &landing);
            }
            return;
        }
    }
}

fn is_a_blow(contact: &Contact, shot: Shot, bodies: &Bodies) -> bool {
    let is_an_enemy = bodies
        .get(contact.other)
        .is_some_and(|body| body.faction == shot.faction.enemy());
    // A shot that is being parried is one blow, however long it takes to pass.
    let is_parried = bodies
        .heroes
        .get(contact.other)
        .is_some_and(|hero| !hero.dash_safety.is_ready());
    match contact.touch {
        Touch::Enter => is_an_enemy,
        Touch::Stay => is_an_enemy && !is_parried,
        Touch::Exit => false,
    }
}

/// A hero's missile hits all the monsters that tie for first impact, and goes on if it pierces.
fn land_attacks(
    battle: &mut Battle<'_>,
    id: Id,
    missile: &mut Missile,
    mut attack: Attack,
    contacts: &[Contact],
) {
    for tied in contacts.chunk_by(|one, other| one.moment == other.moment) {
        let mut last_victim = None;
        for contact in tied {
            let victim = contact.other;
            if contact.touch != Touch::Enter || missile.is_leaving(victim) {
                continue;
            }
            let Some(monster) = battle.bodies.monsters.get(victim) else {
                continue;
            };

            let ends_here = missile.pierces == 0 && missile.rebounds == 0 && last_victim.is_none();
            if ends_here {
                attack.is_on_ailing = monster.body.is_ailing();
            }
            if ends_here && !missile.has_ended {
                end_attack(&attack, monster.tile(), missile.velocity, battle.commands);
                battle.commands.delete(id);
            }
            land_attack(battle, attack, victim, missile.velocity);
            attack.has_landed = true;
            last_victim = Some(victim);
        }

        if let Some(victim) = last_victim {
            let keeps_its_course = carry_on(missile, attack, victim, battle.scope());
            if !keeps_its_course {
                return;
            }
        }
    }
}

/// Pierces or rebounds after a hit. Returns whether the missile keeps its course.
fn carry_on(missile: &mut Missile, attack: Attack, victim: Id, scope: Scope<'_>) -> bool {
    missile.payload = Payload::Attack(attack);
    missile.leave(victim);
    missile.target = None;
    missile.homing = attack.homing();

    if missile.pierces > 0 {
        missile.pierces -= 1;
        return true;
    }
    if missile.rebounds > 0 {
        let way = way_to_another(missile.position, victim, scope);
        missile.rebound(way.unwrap_or(-missile.velocity));
    }
    false
}

fn way_to_another(from: Vec2, victim: Id, scope: Scope<'_>) -> Option<Vec2> {
    let mut near = scope.targets_near(Tile::containing(from), REBOUND_RANGE);
    let (_, other) = near.find(|&(id, _)| id != victim)?;
    let way = other.position() - from;
    (way.length() > 0).then_some(way)
}

/// Resolves the contacts of every missile. `contacts` are those of all objects, sorted by object.
pub fn resolve_all(battle: &mut Battle<'_>, missiles: &mut Pool<Missile>, contacts: &[Contact]) {
    for of_one in contacts.chunk_by(|one, other| one.id == other.id) {
        let id = of_one[0].id;
        if let Some(missile) = missiles.get_mut(id) {
            resolve(battle, id, missile, of_one);
        }
    }
}
