//! The collision phase: which missiles, pickups and auras touch whom.

use super::roster::Footprint;
use crate::engine::{Collider, Collisions, Contact, Group, GroupMatrix, Touch, Vec2};
use crate::game::objects::{Bodies, Event, Hero, Label, Missile, Objects, Reports};

const HEROES: Group = Group(0);
const COMPANIONS: Group = Group(1);
/// Foes and bystanders.
const MONSTERS: Group = Group(2);
const FRIENDLY_MISSILES: Group = Group(3);
const HOSTILE_MISSILES: Group = Group(4);
const PICKUPS: Group = Group(5);
const AURAS: Group = Group(6);

const MATRIX: GroupMatrix = GroupMatrix::NONE
    .with(FRIENDLY_MISSILES, MONSTERS)
    .with(HOSTILE_MISSILES, HEROES)
    .with(HOSTILE_MISSILES, COMPANIONS)
    .with(PICKUPS, HEROES)
    .with(AURAS, MONSTERS);

const PICKUP_HALF_SIDE: i32 = 600;

/// Only the living take part, so the contacts of whatever died in the last tick end here.
pub fn run(
    bodies: &Bodies,
    footprints: &[Footprint],
    objects: &Objects,
    collisions: &mut Collisions,
    reports: &mut Reports,
) {
    for (id, hero) in bodies.heroes.iter() {
        collisions.add(HEROES, hero.body.mover.collider(id, Hero::HALF_SIDE));
    }
    for footprint in footprints {
        let group = if footprint.is_a_companion {
            COMPANIONS
        } else {
            MONSTERS
        };
        collisions.add(group, footprint.collider);
    }
    add_objects(objects, collisions);

    collisions.detect(MATRIX);
    if !reports.skips_trace {
        trace(collisions.contacts(), bodies, objects, reports);
    }
}

fn trace(contacts: &[Contact], bodies: &Bodies, objects: &Objects, reports: &mut Reports) {
    for contact in contacts {
        let event = match contact.touch {
            Touch::Enter => Event::Enter(contact.other),
            Touch::Exit => Event::Exit(contact.other),
            Touch::Stay => continue,
        };
        reports.note(contact.id, Label::of(contact.id, bodies, objects), event);
    }
}

fn add_objects(objects: &Objects, collisions: &mut Collisions) {
    for (id, missile) in objects.missiles.iter() {
        if missile.is_flying() {
            let group = if missile.is_hostile() {
                HOSTILE_MISSILES
            } else {
                FRIENDLY_MISSILES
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
    }
    for (id, pickup) in objects.pickups.iter() {
        if pickup.is_taken_by_touch() {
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
}
