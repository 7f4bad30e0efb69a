//! The attacks that a hit starts: by a spawner, a quote, a footnote, a mine or a `¶`.

use crate::engine::{Id, Percent, Time, Vec2};
use crate::game::lines::{Attack, Branch, Mark, Shape};
use crate::game::objects::{Blow, Footnotes, Hero, Launcher, Missile, Strike, lay_mine};
use crate::game::rules::Scope;
use crate::game::space::{Area, Tile, Zone};

const SHARD_RANGE: i32 = 5;
/// The angle of each shard that has nobody to fly at, in degrees from the attack's heading.
const SHARD_FAN: [i32; MAX_CHILDREN] = [0, -50, 50];
/// Shards with nobody else to fly at curl back, at this many degrees a tick.
const SHARD_CURL: i32 = 22;
const CHAIN_RANGE: i32 = 4;
const CONDUCTED_DAMAGE: Percent = Percent(150);
const BURST_DELAY: Time = Time::ms(60);
const ARC_DELAY: Time = Time::ms(70);
const ECHO_DELAY: Time = Time::ms(550);
/// How long a line waits that is cast again from a hit.
const RECAST_DELAY: Time = Time::ms(140);
/// A mine reaches far enough for the middle of a boss to set it off.
const MINE_RANGE: i32 = 2;
const MINE_ARMING: Time = Time::ms(350);
/// After a `†`, this share of the victim's full health is added to the damage of the children.
const OBELISK_HEALTH: Percent = Percent(160);
/// A footnote deals this share of the hit that takes it up.
const FOOTNOTE_DAMAGE: Percent = Percent(80);
/// No spawner makes more children than this at once.
const MAX_CHILDREN: usize = 3;

/// The hit that an attack starts from.
#[derive(Clone, Copy)]
pub struct Source {
    pub victim: Option<Id>,
    pub at: Vec2,
    pub heading: Vec2,
}

/// When a spawner fires.
#[derive(Clone, Copy)]
pub enum Occasion {
    FirstHit,
    /// The victim has died, and had this much health at most.
    Kill(i32),
}

impl Occasion {
    /// The attack as its spawners see it.
    fn parent(self, attack: Attack) -> Attack {
        match self {
            Self::FirstHit => attack,
            Self::Kill(full_health) => attack.with_added_damage(OBELISK_HEALTH.of(full_health)),
        }
    }

    /// A mine that waits for no kill is laid where its attack ends, and not here.
    fn fires(self, branch: &Branch, parent: &Attack) -> bool {
        let is_due = match self {
            Self::FirstHit => !branch.is_on_kill && !branch.is_mine,
            Self::Kill(_) => branch.is_on_kill,
        };
        is_due && (parent.is_on_ailing || !branch.is_barred)
    }
}

/// Pins to `victim` the children of the attack's footnotes.
pub fn pin_footnotes(attack: Attack, occasion: Occasion, victim: Id, footnotes: &mut Footnotes) {
    let parent = occasion.parent(attack);
    for branch in parent.branches() {
        if branch.mark == Mark::Footnote && !branch.is_mine && occasion.fires(&branch, &parent) {
            let (note, _) = parent.children(branch);
            footnotes.pin(victim, note);
        }
    }
}

/// Looks at the whole fight, and can only send out attacks. They land in a later tick.
pub struct Attacker<'a> {
    pub scope: Scope<'a>,
    pub launcher: Launcher<'a>,
}

impl<'a> Attacker<'a> {
    /// Fires the attack's spawners, but for its footnotes.
    pub fn fire_spawners(&mut self, attack: Attack, occasion: Occasion, source: Source) {
        let parent = occasion.parent(attack);
        for branch in parent.branches() {
            if occasion.fires(&branch, &parent) {
                self.fire(parent, branch, source);
            }
        }

        if matches!(occasion, Occasion::FirstHit)
            && parent.restarts_its_line()
            && let Some(mut again) = self.launcher.casts.take_restart(parent.cast)
        {
            again.tally = parent.tally;
            self.start(again, 1, source);
        }
    }

    fn fire(&mut self, parent: Attack, branch: Branch, source: Source) {
        if branch.is_mine {
            lay_mine(
                &parent,
                branch,
                Tile::containing(source.at),
                source.heading,
                self.launcher.commands,
            );
        } else if branch.mark == Mark::Quote {
            let above = self
                .caster_of(&parent)
                .attack(parent.line.above(), self.scope.content);
            self.start(parent.quoting(above), 1, source);
        } else if branch.mark != Mark::Footnote {
            let (child, count) = parent.children(branch);
            self.start(child, count, source);
        }
    }

    /// `taker` is the attack whose hit on `victim` has taken up `note`.
    pub fn strike_with_footnote(
        &mut self,
        note: Attack,
        taker: &Attack,
        victim: Id,
        source: Source,
    ) {
        let zone = Zone {
            area: Area::Line(0, 1),
            origin: Tile::containing(source.at),
            aim: source.heading,
        };
        let note = note.with_damage(FOOTNOTE_DAMAGE.of(taker.damage()).max(1));
        self.launcher.strike(note, zone, ARC_DELAY, |note| {
            Blow::Arc(note, source.at, victim)
        });
    }

    /// Sets a mine off if it is armed and a monster is near. Returns whether it has gone off.
    pub fn spring_mine(&mut self, attack: Attack, count: i32, mine: &Strike) -> bool {
        if mine.fuse.elapsed() < MINE_ARMING {
            return false;
        }
        let Some((id, monster)) = self.scope.targets_near(mine.zone.origin, MINE_RANGE).next()
        else {
            return false;
        };
        self.start(
            attack,
            count,
            Source {
                victim: Some(id),
                at: monster.position(),
                heading: mine.zone.aim,
            },
        );
        true
    }

    /// Starts `count` of an attack, in the way of its shape.
    pub fn start(&mut self, attack: Attack, count: i32, source: Source) {
        let (area, delay) = match attack.shape {
            Shape::Shard | Shape::Bolt => return self.split(attack, count, source),
            Shape::Arc => return self.chain(attack, count, source),
            Shape::Burst => (Area::Disc(2), BURST_DELAY),
            Shape::Echo => (Area::Cross(1), ECHO_DELAY),
            Shape::Blade => (
                self.scope.content[self.caster_of(&attack).weapon].area(),
                RECAST_DELAY,
            ),
            Shape::Dash => (Area::DASH, RECAST_DELAY),
        };
        let zone = Zone {
            area,
            origin: Tile::containing(source.at),
            aim: source.heading,
        };
        self.launcher.strike(attack, zone, delay, Blow::Area);
    }

    fn split(&mut self, shard: Attack, count: i32, source: Source) {
        let others = self.others_near(source, SHARD_RANGE);
        let is_alone = others[0].is_none();

        for (other, angle) in others.into_iter().zip(SHARD_FAN).take(count as usize) {
            let heading = match other {
                Some((_, at)) if (at - source.at).length() > 0 => at - source.at,
                _ => source.heading.rotated(angle),
            };
            self.launcher.launch(shard, |shard| {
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
    fn chain(&mut self, mut arc: Attack, count: i32, source: Source) {
        let mut range = CHAIN_RANGE;
        if self
            .scope
            .content
            .surface_at(Tile::containing(source.at), self.scope.space)
            .is_wet
        {
            arc = arc.stronger(CONDUCTED_DAMAGE);
            range *= 2;
        }

        let mut targets = self.others_near(source, range + arc.reach());
        if targets[0].is_none() {
            targets[0] = source
                .victim
                .map(|victim| (victim, source.at + source.heading));
        }
        for (victim, at) in targets.into_iter().flatten().take(count as usize) {
            let zone = Zone {
                area: Area::Line(0, 1),
                origin: Tile::containing(at),
                aim: at - source.at,
            };
            self.launcher.strike(arc, zone, ARC_DELAY, |arc| {
                Blow::Arc(arc, source.at, victim)
            });
        }
    }

    /// The nearest targets other than the source's victim, each with its position.
    fn others_near(&self, source: Source, range: i32) -> [Option<(Id, Vec2)>; MAX_CHILDREN] {
        let near = self.scope.targets_near(Tile::containing(source.at), range);
        let others = near.filter(|&(id, _)| Some(id) != source.victim);
        let mut others = others.map(|(id, other)| (id, other.position())).fuse();
        std::array::from_fn(|_| others.next())
    }

    fn caster_of(&self, attack: &Attack) -> &'a Hero {
        self.scope.bodies.hero(self.scope.bodies.caster_of(attack))
    }
}
