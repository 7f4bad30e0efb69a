//! What is seen of all that is not a body: warnings, missiles, waiting blows, patches, loot, auras
//! and numbers.

use crate::engine::{Damage, Id, Percent, Timer, Vec2};
use crate::game::content::{Content, Loot, TrapStyle};
use crate::game::lines::{Attack, MarkSet, Shape};
use crate::game::objects::{
    Aura, Blow, DamageText, Hazard, Missile, Monster, Patch, PatchKind, Payload, Pickup, Strike,
};
use crate::game::parse::named;
use crate::game::space::Tile;

/// A blow that is on its way, and that a hero has to get out from under.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Warning {
    pub countdown: Timer,
    /// The share of its speed that the countdown has lost.
    pub slowness: Percent,
    /// The tiles that will be struck, in sorted order.
    pub tiles: Vec<Tile>,
    pub leader: Option<Leader>,
}

/// The line from a monster to a warning that does not begin at its feet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leader {
    pub from: Tile,
    pub to: Tile,
}

impl Warning {
    pub(super) fn show_wind_up(&mut self, monster: &Monster, countdown: Timer) {
        let tiles = monster.combat.targets();
        let nearest = tiles.iter().map(|tile| tile.steps_to(monster.tile())).min();
        let is_far = nearest > Some(1 + monster.body.bulk.radius());
        self.countdown = countdown.or_idle();
        self.slowness = Percent::WHOLE - monster.body.status.speed();
        self.leader = is_far.then_some(Leader {
            from: monster.tile(),
            to: monster.details.aim.target,
        });
        tiles.clone_into(&mut self.tiles);
    }

    pub(super) fn show_trap(&mut self, trap: &Strike) {
        self.countdown = trap.fuse.or_idle();
        self.slowness = Percent::ZERO;
        self.leader = None;
        self.tiles.clear();
        self.tiles.push(trap.zone.origin);
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeenMissile {
    pub position: Vec2,
    pub last_position: Vec2,
    /// The way that the missile flies in each tick.
    pub velocity: Vec2,
    /// Whether the missile has been launched. Until then, it shows only its lane.
    pub is_flying: bool,
    /// How many half tiles a hostile missile has yet to fly.
    pub lane: i32,
    pub look: MissileLook,
    /// A timer that runs while a ghost of the hero is about to shoot the missile.
    pub double: Timer,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MissileLook {
    Own {
        shape: Shape,
        marks: MarkSet,
        sign: Option<char>,
    },
    Hostile {
        slows: bool,
    },
}

impl SeenMissile {
    /// What is seen of a missile. A hero's missiles are not seen until they fly, except for a Bolt
    /// that a rule repeats.
    pub(super) fn of(missile: &Missile) -> Option<Self> {
        let is_doubled = matches!(missile.payload, Payload::Attack(attack) if is_repeated(attack));
        let look = match missile.payload {
            Payload::Attack(_) if !missile.is_flying() && !is_doubled => return None,
            Payload::Attack(attack) => MissileLook::Own {
                shape: attack.shape,
                marks: attack.marks(),
                sign: attack.sign,
            },
            Payload::Shot(shot) if missile.is_hostile() => {
                MissileLook::Hostile { slows: shot.slows }
            }
            // A companion's shot looks like a plain shard.
            Payload::Shot(_) => MissileLook::Own {
                shape: Shape::Shard,
                marks: MarkSet::default(),
                sign: None,
            },
        };
        let lane = if missile.is_hostile() {
            2 * missile.range / Vec2::UNIT
        } else {
            0
        };

        Some(Self {
            position: missile.position,
            last_position: missile.last_position,
            velocity: missile.velocity,
            is_flying: missile.is_flying(),
            lane,
            look,
            double: if is_doubled {
                missile.launch.or_idle()
            } else {
                Timer::default()
            },
        })
    }

    pub fn is_hostile(&self) -> bool {
        matches!(self.look, MissileLook::Hostile { .. })
    }
}

/// Whether a rule has cast one of the hero's lines, as the Copyist's does.
fn is_repeated(attack: Attack) -> bool {
    attack.is_free && attack.shape == attack.line.shape()
}

/// A blow that shows while it waits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeenStrike {
    pub tile: Tile,
    pub fuse: Timer,
    pub look: StrikeLook,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StrikeLook {
    Press,
    Echo,
    Mine,
    /// A ghost of the hero, which is about to repeat a cast this way.
    Double(Vec2),
}

impl SeenStrike {
    pub(super) fn of(strike: &Strike, content: &Content) -> Option<Self> {
        let look = match strike.blow {
            Blow::Hazard(Hazard {
                trap: Some(trap), ..
            }) if content[trap].style == TrapStyle::Press => StrikeLook::Press,
            Blow::Area(attack) if attack.shape == Shape::Echo => StrikeLook::Echo,
            Blow::Area(attack) if is_repeated(attack) && !strike.fuse.is_ready() => {
                StrikeLook::Double(strike.zone.aim)
            }
            Blow::Mine(..) => StrikeLook::Mine,
            Blow::Area(_)
            | Blow::Dash(..)
            | Blow::Arc(..)
            | Blow::Hazard(_)
            | Blow::Crush
            | Blow::Harmless(_) => {
                return None;
            }
        };
        Some(Self {
            tile: strike.zone.origin,
            fuse: strike.fuse.or_idle(),
            look,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeenPatch {
    pub tile: Tile,
    pub life: Timer,
    pub look: PatchLook,
}

named! {
    pub enum PatchLook as "patch" {
        Trail = "trail",
        /// A fire in a replay of release 0.2.0. Any other is a surface.
        Fire = "fire",
    }
}

impl SeenPatch {
    /// What is seen of a patch. Holes, walls and rises give nothing here, as they are seen in the map.
    pub(super) fn of(patch: &Patch) -> Option<Self> {
        let look = match patch.kind {
            PatchKind::Trail(_) => PatchLook::Trail,
            PatchKind::Hole(_) | PatchKind::Wall(_) | PatchKind::Rise(_) => return None,
        };
        Some(Self {
            tile: patch.tile,
            life: patch.life.or_idle(),
            look,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeenPickup {
    pub position: Vec2,
    pub last_position: Vec2,
    /// The pickup's age in ticks, up to [`Self::ARRIVAL_TICKS`].
    pub age: u32,
    pub loot: Loot,
    /// The price in gold. Zero is free.
    pub price: i32,
    pub is_taken_by_touch: bool,
}

impl SeenPickup {
    /// How long a pickup takes to land.
    pub const ARRIVAL_TICKS: u32 = 24;

    pub(super) fn of(pickup: &Pickup) -> Self {
        Self {
            position: pickup.position,
            last_position: pickup.last_position,
            age: pickup.age_in_ticks.min(Self::ARRIVAL_TICKS),
            loot: pickup.loot,
            price: pickup.price,
            is_taken_by_touch: pickup.is_taken_by_touch(),
        }
    }

    pub fn tile(&self) -> Tile {
        Tile::containing(self.position)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeenAura {
    pub centre: Tile,
    pub radius: i32,
}

impl SeenAura {
    pub(super) fn of(aura: &Aura) -> Self {
        Self {
            centre: Tile::containing(aura.position),
            radius: aura.spec.radius,
        }
    }
}

/// A damage text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeenNumber {
    pub position: Vec2,
    pub damage: Damage,
    pub life: Timer,
    /// A number that differs from one text to the next, so that the texts on one target can fan
    /// out.
    pub seed: i32,
    pub is_on_hero: bool,
    pub is_on_boss: bool,
}

impl SeenNumber {
    pub(super) fn of(id: Id, text: &DamageText) -> Self {
        Self {
            position: text.position,
            damage: text.damage,
            life: text.life.or_idle(),
            seed: id.number() as i32,
            is_on_hero: text.is_on_hero,
            is_on_boss: text.is_on_boss,
        }
    }
}
