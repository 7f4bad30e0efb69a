//! The peer: hecs holds and moves the same boxes as our world, and parry2d's BVH pairs them.
//!
//! The peer does no more. Where each monster goes is copied from our world, outside its time. It stops at pairs
//! of swept boxes that overlap: it finds no moment of impact, tracks no enter or exit, and deals no damage.

use std::collections::HashMap;

use glyphfall::bench::{Id, Missile, Vec2, World};
use hecs::{Entity, Without};
use parry2d::bounding_volume::Aabb;
use parry2d::math::Vector;
use parry2d::partitioning::{Bvh, BvhBuildStrategy, BvhNode, BvhWorkspace};

use super::field::{Field, MISSILE_LIFE};

/// The monsters' tree is tidied once in this many ticks. Slow monsters spoil it slowly, so this is
/// too seldom for the median tick to pay.
const TIDYING_TICKS: u32 = 8;

/// The two ways to pair with a BVH. Both are run, and the faster is the peer.
#[derive(Clone, Copy, PartialEq)]
pub enum Pairing {
    /// Each missile looks itself up in a tree of the monsters.
    Queries,
    /// The missiles have a tree too, and the two are walked together.
    TwoTrees,
}

/// A square that moved in a straight line during the last tick.
#[derive(Clone, Copy)]
pub struct Body {
    pub from: Vec2,
    pub to: Vec2,
    pub half_side: i32,
}

impl Body {
    fn resting(at: Vec2, half_side: i32) -> Self {
        Self {
            from: at,
            to: at,
            half_side,
        }
    }

    /// Every coordinate on the largest map is exact in an `f32`.
    fn swept(&self) -> Aabb {
        let [from, to] =
            [self.from, self.to].map(|point| Vector::new(point.x as f32, point.y as f32));
        let margin = Vector::splat(self.half_side as f32);
        Aabb::new(from.min(to) - margin, from.max(to) + margin)
    }
}

struct Velocity(Vec2);

/// How long a missile has yet to live. Monsters have no such component.
struct TicksLeft(usize);

pub struct Peer {
    pairing: Pairing,
    /// Each entity also has the [`Id`] of its twin in our world.
    entities: hecs::World,
    /// Leaves are numbered as their entities are.
    monsters: Bvh,
    missiles: Bvh,
    workspace: BvhWorkspace,
    spent: Vec<Entity>,
    /// The pairs that were found, each as a missile's leaf and a monster's.
    pairs: Vec<(u32, u32)>,
    ticks: u32,
}

impl Peer {
    pub fn new(world: &World, pairing: Pairing) -> Self {
        let mut entities = hecs::World::new();
        let leaves = world.bodies.monsters.iter().map(|(id, monster)| {
            let body = Body::resting(monster.body.mover.position(), monster.half_side());
            (
                entities.spawn((id, body, Velocity(Vec2::ZERO))).id() as usize,
                body.swept(),
            )
        });
        let monsters = Bvh::from_iter(BvhBuildStrategy::Binned, leaves.collect::<Vec<_>>());
        Self {
            pairing,
            entities,
            monsters,
            missiles: Bvh::new(),
            workspace: BvhWorkspace::default(),
            spent: Vec::new(),
            pairs: Vec::new(),
            ticks: 0,
        }
    }

    /// Sets each monster on the course that its twin took in our last tick.
    pub fn steer_like(&mut self, world: &World) {
        for (id, body, velocity) in self.entities.query_mut::<(&Id, &mut Body, &mut Velocity)>() {
            if let Some(monster) = world.bodies.monsters.get(*id) {
                body.to = monster.body.mover.last_position();
                velocity.0 = monster.body.mover.position() - body.to;
            }
        }
    }

    pub fn tick(&mut self, field: &Field) {
        self.replace_missiles(field);
        for (body, velocity) in self.entities.query_mut::<(&mut Body, &Velocity)>() {
            body.from = body.to;
            body.to = body.to + velocity.0;
        }
        for (entity, left) in self.entities.query_mut::<(Entity, &mut TicksLeft)>() {
            left.0 -= 1;
            if left.0 == 0 {
                self.spent.push(entity);
            }
        }
        self.refit_monsters();
        self.pair_up();
    }

    /// Each pair that the last tick found, with the missile first.
    pub fn pairs(&mut self) -> Vec<[(Id, Body); 2]> {
        let all = self
            .entities
            .query_mut::<(Entity, &Id, &Body)>()
            .into_iter();
        let by_leaf: HashMap<_, _> = all
            .map(|(entity, id, body)| (entity.id(), (*id, *body)))
            .collect();
        self.pairs
            .iter()
            .map(|(missile, monster)| [by_leaf[missile], by_leaf[monster]])
            .collect()
    }

    /// Replaces the spent missiles straight in the world, which is quicker than through a command
    /// buffer.
    fn replace_missiles(&mut self, field: &Field) {
        for entity in self.spent.drain(..) {
            self.entities
                .despawn(entity)
                .expect("a missile is spent only once");
            if self.pairing == Pairing::TwoTrees {
                self.missiles.remove(entity.id());
            }
        }
        for (id, missile) in field.fresh_missiles() {
            let body = Body::resting(missile.position, Missile::HALF_SIDE);
            self.entities.spawn((
                id,
                body,
                Velocity(missile.velocity),
                TicksLeft(MISSILE_LIFE),
            ));
        }
    }

    fn refit_monsters(&mut self) {
        for (entity, body) in self
            .entities
            .query_mut::<Without<(Entity, &Body), &TicksLeft>>()
        {
            self.monsters
                .insert_or_update_partially(body.swept(), entity.id(), 0.0);
        }
        self.ticks += 1;
        if self.ticks.is_multiple_of(TIDYING_TICKS) {
            self.monsters.optimize_incremental(&mut self.workspace);
        }
        self.monsters.refit(&mut self.workspace);
    }

    fn pair_up(&mut self) {
        self.pairs.clear();
        let missiles = self.entities.query_mut::<(Entity, &Body, &TicksLeft)>();
        match self.pairing {
            Pairing::Queries => {
                for (entity, body, _) in missiles {
                    let swept = body.swept();
                    self.pairs.extend(
                        self.monsters
                            .intersect_aabb(&swept)
                            .map(|monster| (entity.id(), monster)),
                    );
                }
            }
            Pairing::TwoTrees => {
                for (entity, body, _) in missiles {
                    self.missiles
                        .insert_or_update_partially(body.swept(), entity.id(), 0.0);
                }
                self.missiles.refit(&mut self.workspace);
                self.pairs.extend(
                    self.missiles
                        .leaf_pairs(&self.monsters, BvhNode::intersects),
                );
            }
        }
    }
}
