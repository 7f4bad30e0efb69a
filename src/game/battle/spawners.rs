//! The attacks that `*`, `!`, `&` and `;` start.

use super::state::Battle;
use crate::engine::{Id, Percent, Time, Vec2};
use crate::game::lines::{Attack, Shape};
use crate::game::objects::{Blow, Missile};
use crate::game::space::{Area, Ground, Tile, Zone};

const SHARD_RANGE: i32 = 5;
const SHARD_SPREAD: i32 = 50;
/// Shards with nobody else to fly at curl back, at this many degrees a tick.
const SHARD_CURL: i32 = 22;
const CHAIN_RANGE: i32 = 4;
const CONDUCTED_DAMAGE: Percent = Percent(150);
const BURST_DELAY: Time = Time::ms(60);
const ARC_DELAY: Time = Time::ms(70);
const ECHO_DELAY: Time = Time::ms(550);
/// No spawner makes more children than this at once.
const MAX_CHILDREN: usize = 3;

/// The hit that a spawner fires from.
#[derive(Clone, Copy)]
struct Source {
    victim: Option<Id>,
    at: Vec2,
    heading: Vec2,
}

impl Battle<'_> {
    pub(super) fn fire_spawner(&mut self, parent: Attack, victim: Option<Id>, at: Vec2, heading: Vec2) {
        let Some((child, count)) = parent.children() else { return };
        let on_the_spot = |area| Zone { area, origin: Tile::containing(at), aim: heading };
        match child.shape {
            Shape::Shard => self.split(child, count, Source { victim, at, heading }),
            Shape::Arc => self.chain(child, count, Source { victim, at, heading }),
            Shape::Burst => self.outbox.strike(child, on_the_spot(Area::Disc(2)), BURST_DELAY, Blow::Area),
            Shape::Echo => self.outbox.strike(child, on_the_spot(Area::Cross(1)), ECHO_DELAY, Blow::Area),
            Shape::Blade | Shape::Bolt | Shape::Dash => {
                unreachable!("no spawner makes one of the hero's own lines")
            }
        }
    }

    fn others_near(&self, source: Source, range: i32) -> [Option<(Id, Vec2)>; MAX_CHILDREN] {
        let near = self.targets_near(Tile::containing(source.at), range);
        let mut others = near
            .filter(|(id, _)| Some(*id) != source.victim)
            .map(|(id, other)| (id, other.mover.position()))
            .fuse();
        std::array::from_fn(|_| others.next())
    }

    fn split(&mut self, shard: Attack, count: i32, source: Source) {
        let others = self.others_near(source, SHARD_RANGE);
        let is_alone = others[0].is_none();
        for (index, other) in (0..count).zip(others) {
            let fanned = source.heading.rotated([0, -SHARD_SPREAD, SHARD_SPREAD][index as usize]);
            let heading =
                other.map(|(_, at)| at - source.at).filter(|way| way.length() > 0).unwrap_or(fanned);
            self.outbox.launch(shard, |shard| {
                let mut missile = Missile::of(shard, source.at, heading);
                missile.target = other.map(|(id, _)| id);
                if let Some(victim) = source.victim {
                    missile.leave(victim);
                    if is_alone {
                        missile.homing = missile.homing.max(SHARD_CURL);
                    }
                }
                missile
            });
        }
    }

    /// With nobody else in range, one arc comes back to the victim.
    fn chain(&mut self, arc: Attack, count: i32, source: Source) {
        let is_wet = self.space.map().get(Tile::containing(source.at)) == Ground::Water;
        let (arc, range) =
            if is_wet { (arc.stronger(CONDUCTED_DAMAGE), 2 * CHAIN_RANGE) } else { (arc, CHAIN_RANGE) };
        let mut targets = self.others_near(source, range + arc.reach());
        targets[0] = targets[0].or(source.victim.map(|victim| (victim, source.at + source.heading)));
        for (victim, at) in targets.into_iter().flatten().take(count as usize) {
            let zone = Zone { area: Area::Line(0, 1), origin: Tile::containing(at), aim: at - source.at };
            self.outbox.strike(arc, zone, ARC_DELAY, |arc| Blow::Arc(arc, source.at, victim));
        }
    }
}
