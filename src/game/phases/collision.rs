//! The collision phase: which missiles, pickups and auras touch whom.

use super::roster::Body;
use crate::engine::{Collider, Collisions, Group, GroupMatrix, Touch, Vec2};
use crate::game::objects::{Event, Hero, Missile, Objects, Outbox};

const HERO: Group = Group(0);
const MONSTERS: Group = Group(1);
const HERO_MISSILES: Group = Group(2);
const HOSTILE_MISSILES: Group = Group(3);
const PICKUPS: Group = Group(4);
const AURAS: Group = Group(5);
const MATRIX: GroupMatrix = GroupMatrix::NONE
    .with(HERO_MISSILES, MONSTERS)
    .with(HOSTILE_MISSILES, HERO)
    .with(PICKUPS, HERO)
    .with(AURAS, MONSTERS);
const PICKUP_HALF_SIDE: i32 = 600;

/// Only the living take part, so the contacts of whatever died in the last tick end here.
pub fn run(objects: &Objects, bodies: &[Body], collisions: &mut Collisions, outbox: &mut Outbox) {
    for (id, hero) in objects.heroes.iter() {
        collisions.add(HERO, hero.mover.collider(id, Hero::HALF_SIDE));
    }
    for body in bodies {
        collisions.add(MONSTERS, body.collider);
    }
    for (id, missile) in objects
        .missiles
        .iter()
        .filter(|(_, missile)| missile.is_flying())
    {
        let group = if missile.is_hostile() {
            HOSTILE_MISSILES
        } else {
            HERO_MISSILES
        };
        collisions.add(
            group,
            Collider {
                id,
                from: missile.last_position,
                to: missile.position,
                half_side: Missile::HALF_SIDE,
            },
        );
    }
    for (id, pickup) in objects
        .pickups
        .iter()
        .filter(|(_, pickup)| pickup.is_taken_by_touch())
    {
        collisions.add(
            PICKUPS,
            Collider {
                id,
                from: pickup.last_position,
                to: pickup.position,
                half_side: PICKUP_HALF_SIDE,
            },
        );
    }
    for (id, aura) in objects.auras.iter() {
        let half_side = (aura.spec.radius + 1) * Vec2::UNIT;
        collisions.add(
            AURAS,
            Collider {
                id,
                from: aura.position,
                to: aura.position,
                half_side,
            },
        );
    }
    collisions.detect(MATRIX);
    for contact in collisions.contacts() {
        let event = match contact.touch {
            Touch::Enter => Event::Enter(contact.other),
            Touch::Exit => Event::Exit(contact.other),
            Touch::Stay => continue,
        };
        outbox.note(contact.id, objects.label(contact.id), event);
    }
}
