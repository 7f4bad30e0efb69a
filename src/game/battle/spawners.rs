//! The attacks that a hit starts: by a spawner, a quote, a footnote, a mine or a `¶`.

use super::state::Battle;
use crate::engine::{Id, Percent, Time, Vec2};
use crate::game::lines::{Attack, Branch, Mark, Shape};
use crate::game::objects::{Blow, Missile, Strike};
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
/// Of a line that is cast again from a hit.
const RECAST_DELAY: Time = Time::ms(140);
/// Far enough for the middle of a boss to set one off.
const MINE_RANGE: i32 = 2;
const MINE_ARMING: Time = Time::ms(350);
/// After a `†`, this share of the victim's full health is added to the damage that the children share.
const OBELISK_HEALTH: Percent = Percent(160);
/// Of the hit that takes it up.
const FOOTNOTE_DAMAGE: Percent = Percent(80);
/// No spawner makes more children than this at once.
const MAX_CHILDREN: usize = 3;

/// The hit that an attack starts from.
#[derive(Clone, Copy)]
pub(super) struct Source {
    pub victim: Option<Id>,
    pub at: Vec2,
    pub heading: Vec2,
}

impl Battle<'_> {
    pub(super) fn fire_on_first_hit(&mut self, parent: Attack, source: Source) {
        for branch in parent
            .branches()
            .filter(|branch| !branch.is_on_kill && !branch.is_mine)
        {
            self.fire(parent, branch, source);
        }
        if parent.restarts_its_line()
            && let Some(mut again) = self.outbox.casts.take_restart(parent.cast)
        {
            again.tally = parent.tally;
            self.start(again, 1, source);
        }
    }

    pub(super) fn fire_on_kill(&mut self, parent: Attack, full_health: i32, source: Source) {
        let parent = parent.with_added_damage(OBELISK_HEALTH.of(full_health));
        for branch in parent.branches().filter(|branch| branch.is_on_kill) {
            if branch.is_mine {
                self.outbox
                    .lay_mine(&parent, branch, Tile::containing(source.at), source.heading);
            } else {
                self.fire(parent, branch, source);
            }
        }
    }

    pub(super) fn take_up_footnote(&mut self, taker: Attack, victim: Id, source: Source) {
        if let Some(note) = self.hero.footnotes.take(victim, taker.line) {
            let zone = Zone {
                area: Area::Line(0, 1),
                origin: Tile::containing(source.at),
                aim: source.heading,
            };
            let note = note.with_damage(FOOTNOTE_DAMAGE.of(taker.damage()).max(1));
            self.outbox.strike(note, zone, ARC_DELAY, |note| {
                Blow::Arc(note, source.at, victim)
            });
        }
    }

    /// Returns whether it has gone off.
    pub(super) fn spring_mine(&mut self, attack: Attack, count: i32, mine: &Strike) -> bool {
        let is_armed = mine.fuse.elapsed() >= MINE_ARMING;
        let near = is_armed
            .then(|| self.targets_near(mine.zone.origin, MINE_RANGE).next())
            .flatten();
        let near = near.map(|(id, monster)| (id, monster.mover.position()));
        if let Some((id, at)) = near {
            self.start(
                attack,
                count,
                Source {
                    victim: Some(id),
                    at,
                    heading: mine.zone.aim,
                },
            );
        }
        near.is_some()
    }

    fn fire(&mut self, parent: Attack, branch: Branch, source: Source) {
        if branch.is_barred && !parent.is_on_ailing {
            return;
        }
        if branch.mark == Mark::Quote {
            let above = self.hero.attack(parent.line.above(), self.content);
            return self.start(parent.quoting(above), 1, source);
        }
        let (child, count) = parent.children(branch);
        match source.victim {
            Some(victim) if branch.mark == Mark::Footnote => self.hero.footnotes.pin(victim, child),
            None if branch.mark == Mark::Footnote => {}
            _ => self.start(child, count, source),
        }
    }

    /// As its shape has it.
    pub(super) fn start(&mut self, attack: Attack, count: i32, source: Source) {
        let (area, delay) = match attack.shape {
            Shape::Shard | Shape::Bolt => return self.split(attack, count, source),
            Shape::Arc => return self.chain(attack, count, source),
            Shape::Burst => (Area::Disc(2), BURST_DELAY),
            Shape::Echo => (Area::Cross(1), ECHO_DELAY),
            Shape::Blade => (self.content[self.hero.weapon].area, RECAST_DELAY),
            Shape::Dash => (Area::DASH, RECAST_DELAY),
        };
        let zone = Zone {
            area,
            origin: Tile::containing(source.at),
            aim: source.heading,
        };
        self.outbox.strike(attack, zone, delay, Blow::Area);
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
            let fanned = source
                .heading
                .rotated([0, -SHARD_SPREAD, SHARD_SPREAD][index as usize]);
            let heading = other
                .map(|(_, at)| at - source.at)
                .filter(|way| way.length() > 0)
                .unwrap_or(fanned);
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
        let (arc, range) = if is_wet {
            (arc.stronger(CONDUCTED_DAMAGE), 2 * CHAIN_RANGE)
        } else {
            (arc, CHAIN_RANGE)
        };
        let mut targets = self.others_near(source, range + arc.reach());
        targets[0] = targets[0].or(source
            .victim
            .map(|victim| (victim, source.at + source.heading)));
        for (victim, at) in targets.into_iter().flatten().take(count as usize) {
            let zone = Zone {
                area: Area::Line(0, 1),
                origin: Tile::containing(at),
                aim: at - source.at,
            };
            self.outbox.strike(arc, zone, ARC_DELAY, |arc| {
                Blow::Arc(arc, source.at, victim)
            });
        }
    }
}
