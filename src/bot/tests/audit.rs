//! Judges whether fights are fair from what a player is shown. It shares no code with the rules that make them so.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use super::{first_monster, room_with};
use crate::game::tests::content;
use crate::game::{
    Blow, Bulk, Cause, CueKind, Direction, Id, Input, Missile, Named, Payload, Percent, Tile, Time,
    Vec2, World,
};

const LEAST_WARNING_TICKS: u32 = 30;
/// Nobody moves sooner than this after a warning appears.
const REACTION: Time = Time::ms(280);
const DASH_TILES: i32 = 3;
/// Of a straight step on dry floor.
const DIAGONAL_STEP: Percent = Percent(142);

/// Of a step: from the far edge of a tile, and from standing, until the next tile counts.
const FIRST_STEP: Percent = Percent(135);

/// Tiles that are marked on screen.
struct Warning {
    cause: Cause,
    /// Where its missiles would start.
    origin: Tile,
    tiles: Vec<Tile>,
    /// The tick in which it appeared.
    since: u32,
    left: Time,
}

#[derive(Default)]
pub struct Audit {
    pub hits: usize,
    pub warnings_underfoot: usize,
    pub unwarned: Vec<String>,
    pub inescapable: Vec<String>,
    /// By their sources.
    warnings: BTreeMap<Id, Warning>,
    /// Each hostile missile, with the lanes that were marked for it. There are none if it came unannounced.
    lanes: BTreeMap<Id, Vec<Tile>>,
    /// Each tile that burns or hurts in another way, and whether it was marked before it did.
    fires: BTreeMap<Tile, bool>,
}

impl Audit {
    /// Call it after every tick.
    pub fn watch(&mut self, world: &World, tick: u32) {
        let earlier = std::mem::replace(&mut self.warnings, warnings_in(world, tick));
        let mut struck = Vec::new();
        for (source, warning) in earlier {
            match self.warnings.get_mut(&source) {
                Some(still_up) => still_up.since = warning.since,
                None if tick - warning.since >= LEAST_WARNING_TICKS => struck.push(warning),
                None => {}
            }
        }
        if world.cues().iter().any(|cue| cue.kind == CueKind::HeroHurt) {
            self.judge_hit(world, &struck, tick);
        }
        self.follow_fires(world, &struck);
        self.follow_missiles(world, &struck);

        let here = world.hero().tile();
        for warning in self
            .warnings
            .values()
            .filter(|warning| warning.since == tick)
        {
            if warning.tiles.contains(&here) {
                self.warnings_underfoot += 1;
                if !self.has_way_out(world, warning) {
                    self.inescapable.push(format!(
                        "tick {tick}: {} at {here:?}",
                        name(warning.cause, world)
                    ));
                }
            }
        }
    }

    /// `struck` are the warnings that ended in this tick, after long enough.
    fn judge_hit(&mut self, world: &World, struck: &[Warning], tick: u32) {
        let mover = &world.hero().body.mover;
        let cause = world.hero().last_hurt_by.expect("a hit has a cause");
        let was_dragged = mover.is_gliding() && mover.step_timer().elapsed() == Time::ZERO;
        let tile = if was_dragged {
            mover.previous()
        } else {
            mover.tile()
        };
        let was_marked = struck
            .iter()
            .any(|warning| warning.cause == cause && warning.tiles.contains(&tile));
        let was_burning = matches!(cause, Cause::Trap(_)) && self.fires.get(&tile) == Some(&true);
        let missiles = &world.objects.missiles;
        let was_shot = self
            .lanes
            .iter()
            .filter(|(id, _)| missiles.get(**id).is_none())
            .any(|(&id, lanes)| {
                missiles.get_even_dead(id).is_some_and(|missile| {
                    let is_near = Tile::containing(missile.position).steps_to(tile) <= 2;
                    shooter(missile) == Some(cause)
                        && is_near
                        && tiles_under(missile).any(|tile| lanes.contains(&tile))
                })
            });
        self.hits += 1;
        if !(was_marked || was_burning || was_shot) {
            self.unwarned
                .push(format!("tick {tick}: {} at {tile:?}", name(cause, world)));
        }
    }

    fn follow_missiles(&mut self, world: &World, struck: &[Warning]) {
        self.lanes.retain(|&id, _| {
            world
                .objects
                .missiles
                .get(id)
                .is_some_and(Missile::is_hostile)
        });
        for (id, missile) in world
            .objects
            .missiles
            .iter()
            .filter(|(_, missile)| missile.is_hostile())
        {
            let origin = Tile::containing(missile.position);
            let own = struck.iter().filter(|warning| {
                Some(warning.cause) == shooter(missile) && warning.origin == origin
            });
            let lanes = own.flat_map(|warning| warning.tiles.iter().copied().chain([origin]));
            self.lanes.entry(id).or_insert_with(|| lanes.collect());
        }
    }

    fn follow_fires(&mut self, world: &World, struck: &[Warning]) {
        let earlier = std::mem::take(&mut self.fires);
        let floor = world
            .space
            .coats
            .harmful()
            .filter(|&tile| world.space.map().is_walkable(tile));
        for fire in floor {
            let marked = struck
                .iter()
                .map(|warning| &warning.tiles)
                .chain(self.lanes.values());
            let was_marked = || marked.flatten().any(|&tile| tile == fire);
            self.fires
                .insert(fire, earlier.get(&fire).copied().unwrap_or_else(was_marked));
        }
    }

    /// Whether the hero can be off this warning before its blow, and off all the others before the last of theirs.
    /// Its first step may have to cross the whole of its tile, and it is on the next only once it is well inside.
    fn has_way_out(&self, world: &World, warning: &Warning) -> bool {
        let hero = world.hero();
        let map = world.space.map();
        let bodies = tiles_of_bodies(world);
        let is_free = |tile: Tile| map.is_walkable(tile) && !bodies.contains(&tile);
        let is_refuge = |tile: Tile| {
            !self.fires.contains_key(&tile)
                && self
                    .warnings
                    .values()
                    .all(|other| !other.tiles.contains(&tile))
        };
        let last_blow = self
            .warnings
            .values()
            .map(|other| other.left)
            .fold(warning.left, Time::max);
        let slowed = |time: Time| time.at_speed(hero.body.status.speed());

        let start = REACTION.max(slowed(hero.body.mover.step_timer().left()));
        let mut queue = BinaryHeap::from([Reverse((start, hero.tile()))]);
        let mut seen = BTreeSet::new();
        while let Some(Reverse((now, tile))) = queue.pop() {
            let deadline = if warning.tiles.contains(&tile) {
                warning.left
            } else {
                last_blow
            };
            if now > deadline || !seen.insert(tile) {
                continue;
            }
            let can_dash = slowed(hero.dash_cooldown.left()) <= deadline;
            for &way in Direction::ALL {
                // Through a boss, which fills all three tiles, a dash carries on for a fourth.
                let flight = || map.dash_path(tile, way.vector(), DASH_TILES);
                let length = DASH_TILES + i32::from(flight().all(|tile| bodies.contains(&tile)));
                let landing = map
                    .dash_path(tile, way.vector(), length)
                    .filter(|&tile| can_dash && is_free(tile))
                    .last();
                if landing.is_some_and(is_refuge) {
                    return true;
                }
                let is_open = map.can_walk(tile, way) && tile.passed(way).all(is_free);
                if is_open {
                    let next = tile + way;
                    let length = if way.is_diagonal() {
                        DIAGONAL_STEP
                    } else {
                        Percent::WHOLE
                    };
                    let speed = Percent::WHOLE - world.space.drag(tile);
                    let drag = Percent(10_000_u32.div_ceil(speed.0 as u32) as i32);
                    let share = if tile == hero.tile() {
                        FIRST_STEP
                    } else {
                        Percent::WHOLE
                    };
                    let walk = hero.body.mover.step_interval * length * share;
                    let there_at = now + slowed(walk).max(walk * drag);
                    if is_refuge(next) && there_at <= deadline {
                        return true;
                    }
                    queue.push(Reverse((there_at, next)));
                }
            }
        }
        false
    }
}

/// Each as if it were new in `tick`.
fn warnings_in(world: &World, tick: u32) -> BTreeMap<Id, Warning> {
    let of_monsters = world.bodies.monsters.iter().filter_map(|(id, monster)| {
        let left = monster.warning()?.left();
        let cause = Cause::Monster(monster.kind);
        let tiles = monster.combat.targets().to_vec();
        Some((
            id,
            Warning {
                cause,
                origin: monster.details.aim.origin,
                tiles,
                since: tick,
                left,
            },
        ))
    });
    let of_traps = world.objects.strikes.iter().filter_map(|(id, strike)| {
        let Blow::Hazard(hazard) = strike.blow else {
            return None;
        };

        let origin = strike.zone.origin;
        let left = strike.fuse.left();
        Some((
            id,
            Warning {
                cause: hazard.cause,
                origin,
                tiles: vec![origin],
                since: tick,
                left,
            },
        ))
    });
    of_monsters.chain(of_traps).collect()
}

/// Where the monsters that cannot be waded through are drawn: one whose step is just beginning has not moved yet.
fn tiles_of_bodies(world: &World) -> BTreeSet<Tile> {
    let bodies = world
        .bodies
        .monsters
        .values()
        .filter(|monster| monster.body.bulk != Bulk::Swarmer);
    let footprints = bodies.map(|monster| {
        let has_just_stepped = monster.body.mover.new_step().is_some();
        monster.body.bulk.footprint(if has_just_stepped {
            monster.body.mover.previous()
        } else {
            monster.tile()
        })
    });
    footprints.flat_map(|footprint| footprint.tiles()).collect()
}

/// Those that its corners were over, as its last tick began and ended.
fn tiles_under(missile: &Missile) -> impl Iterator<Item = Tile> {
    let half = Missile::HALF_SIDE;
    let corners = [(-half, -half), (half, -half), (-half, half), (half, half)];
    let places = [missile.last_position, missile.position];
    places
        .into_iter()
        .flat_map(move |place| corners.map(|(x, y)| Tile::containing(place + Vec2::new(x, y))))
}

fn shooter(missile: &Missile) -> Option<Cause> {
    let Payload::Shot(shot) = missile.payload else {
        return None;
    };
    Some(Cause::Monster(shot.variant.kind))
}

fn name(cause: Cause, world: &World) -> &str {
    match cause {
        Cause::Monster(kind) => world.content.id(kind),
        Cause::Trap(trap) => world.content.id(trap),
    }
}

/// Audits a hero who stands still for a monster's first attack, which `tamper` may change as it is wound up.
fn audit_of(kind: &str, tamper: impl Fn(&mut World)) -> Audit {
    let mut world = World::new(content(), room_with(kind));
    let mut audit = Audit::default();
    for tick in 0..600 {
        world.tick(&Input::default());
        if world.cues().iter().any(|cue| cue.kind == CueKind::Warned) {
            tamper(&mut world);
        }
        audit.watch(&world, tick);
        if audit.hits > 0 {
            return audit;
        }
    }
    panic!("the {kind} never hit");
}

fn replace_warning(world: &mut World, tiles: Vec<Tile>, length: Time) {
    let combat = &mut first_monster(world).combat;
    combat.cancel(Time::ZERO);
    combat.attack(tiles, length, Time::ms(1000));
}

#[test]
fn the_audit_passes_a_blow_and_a_shot_that_are_fair() {
    for kind in ["blot", "quill"] {
        let audit = audit_of(kind, |_| {});
        assert_eq!(
            (
                audit.warnings_underfoot,
                audit.unwarned.len(),
                audit.inescapable.len()
            ),
            (1, 0, 0),
            "{kind}"
        );
    }
}

#[test]
fn the_audit_catches_a_blow_and_a_shot_whose_warning_was_short() {
    for kind in ["blot", "quill"] {
        let audit = audit_of(kind, |world| {
            let tiles = first_monster(world).combat.targets().to_vec();
            replace_warning(world, tiles, Time::ms(450));
        });
        assert_eq!(audit.unwarned.len(), 1, "{kind}");
    }
}

#[test]
fn the_audit_catches_a_warning_with_no_way_out() {
    let audit = audit_of("blot", |world| {
        let everywhere = world.space.map().bounds().tiles().collect();
        replace_warning(world, everywhere, Time::ms(2000));
    });
    assert_eq!((audit.unwarned.len(), audit.inescapable.len()), (0, 1));
}
