//! What monsters' moves, traps and fires do when they land.

use super::state::{Battle, MAX_LOOKED_AT};
use crate::engine::{Id, Percent, Time, Vec2};
use crate::game::components::AiState;
use crate::game::content::{Effect, Move, Role};
use crate::game::lines::Mark;
use crate::game::objects::{
    Cause, CueKind, Missile, Monster, Patch, PatchKind, Payload, Shot, Spawn, Trap, lanes,
};
use crate::game::space::{Area, Bulk, Ground, Tile, Zone};

/// Traps hurt monsters more than the hero, so that luring pays.
const TRAP_ON_MONSTERS: i32 = 3;
const DRAINING_ELITE_HEALS: Percent = Percent(25);
/// Summoning stops while this many monsters are awake.
const CROWDED: usize = 9;
const LEAP_GLIDE: Time = Time::ms(170);
/// A missile stops this far short of its lane's end, so that it cannot touch the tile beyond.
const LANE_MARGIN: i32 = 300;

impl Battle<'_> {
    pub(super) fn perform_move(&mut self, id: Id) {
        let Some(monster) = self.monsters.get(id) else { return };
        let Some(attack) = monster.brain.current_move(&self.content.bestiary[monster.kind]) else { return };
        let rest = if monster.brain.has_follow_up() { Time::ZERO } else { attack.rest };
        self.outbox.events.change_state(id, AiState::Recovering(rest));
        let (tile, at) = (monster.tile(), monster.mover.position());
        match &attack.effect {
            Effect::Shoot(_) | Effect::Drawl(_) => self.shoot(id, attack),
            Effect::Heal(share) => self.heal_allies(id, Zone::around(tile, attack.area), *share),
            Effect::Summon(kind, count) => {
                let count_awake = || self.monsters.values().filter(|monster| monster.is_awake()).count();
                let awake = self.scratch.awake.get_or_insert_with(count_awake);
                if *awake < CROWDED {
                    *awake += *count as usize;
                    self.summon(self.content.bestiary.kind(kind), *count, tile, monster.mark);
                }
            }
            effect => {
                let has_hit = self.strike_targets(id, attack);
                match effect {
                    Effect::Charge | Effect::Leap => self.rush(id, attack),
                    Effect::Pull if has_hit => self.drag_hero(tile),
                    Effect::Detonate => {
                        self.outbox.cue(at, CueKind::Sprung(Trap::Fire));
                        self.destroy(id, Vec2::ZERO, None);
                    }
                    _ => {}
                }
            }
        }
    }

    /// Strikes the very tiles that were marked. Returns whether the hero was hit.
    fn strike_targets(&mut self, id: Id, attack: &Move) -> bool {
        let Some(monster) = self.monsters.get(id) else { return false };
        let (damage, mark, tiles) =
            (monster.strength.of(attack.damage), monster.mark, monster.combat.targets());
        self.outbox.cue(monster.mover.position(), CueKind::Struck { is_heavy: tiles.len() > 8 });
        for &tile in tiles {
            self.outbox.cue(tile.centre(), CueKind::TileStruck);
            let ground = self.space.map().get(tile);
            let burns = attack.effect == Effect::Ignite || mark == Some(Mark::Burn);
            let patch = if attack.effect == Effect::Erase {
                Some(PatchKind::Hole(ground))
            } else {
                let lights_oil = attack.effect == Effect::Detonate && ground == Ground::Oil;
                ((burns && ground != Ground::Water) || lights_oil).then_some(PatchKind::fire_from(damage))
            };
            patch
                .into_iter()
                .for_each(|kind| self.outbox.events.create(Spawn::Patch(Patch::new(kind, tile))));
        }
        let has_hit =
            tiles.contains(&self.hero.tile()) && self.hurt_hero(damage, Cause::Monster(monster.kind));
        if has_hit {
            self.apply_elite_mark(id, mark);
        }
        has_hit
    }

    /// What a monster's mark does when its blow or its missile hurts the hero.
    pub(super) fn apply_elite_mark(&mut self, id: Id, mark: Option<Mark>) {
        if mark == Some(Mark::Slow) {
            self.slow_hero();
        }
        if let Some(monster) = self.monsters.get_mut(id).filter(|_| mark == Some(Mark::Drain))
            && monster.health.heal(DRAINING_ELITE_HEALS.of(monster.health.max)) > 0
        {
            self.outbox.cue(monster.mover.position(), CueKind::Healed);
        }
    }

    fn shoot(&mut self, id: Id, attack: &Move) {
        let (Some(monster), Some(speed)) = (self.monsters.get(id), attack.effect.missile_speed()) else {
            return;
        };
        let payload = Payload::Hostile(Shot {
            damage: monster.strength.of(attack.damage),
            slows: matches!(attack.effect, Effect::Drawl(_)) || monster.mark == Some(Mark::Slow),
            mark: monster.mark,
            shooter: id,
            kind: monster.kind,
        });
        let origin = monster.aim.origin;
        for lane in lanes(attack, origin, monster.aim.vector(), true, self.space.map())
            .filter(|lane| lane.area.radius() > 0)
        {
            let range = lane.area.radius() * Vec2::UNIT - LANE_MARGIN;
            self.outbox.events.create(Spawn::Missile(Missile::new(
                payload,
                origin.centre(),
                lane.aim,
                speed,
                range,
            )));
        }
        self.outbox.cue(origin.centre(), CueKind::Fired);
    }

    fn heal_allies(&mut self, healer: Id, zone: Zone, share: Percent) {
        for id in self.space.crowd.monsters_near(zone.origin, zone.area.radius()).take(MAX_LOOKED_AT) {
            let is_ally =
                |ally: &&mut Monster| id != healer && ally.role == Role::Foe && zone.contains(ally.tile());
            if let Some(ally) = self.monsters.get_mut(id).filter(is_ally)
                && ally.mend(share) > 0
            {
                self.outbox.cue(ally.mover.position(), CueKind::Healed);
            }
        }
    }

    /// Runs to the far end of a charge, or lands as near as there is room to where a leap was aimed.
    fn rush(&mut self, id: Id, attack: &Move) {
        let Some(monster) = self.monsters.get_mut(id) else { return };
        let (from, aim) = (monster.tile(), monster.aim);
        self.space.crowd.vacate(from, monster.bulk);
        let can_land = |&tile: &Tile| {
            self.space.can_stand(tile, monster.bulk) && self.space.flow().distance(tile).is_some()
        };
        let landing = if attack.effect == Effect::Charge {
            let middle = Zone { area: Area::Line(attack.area.radius(), 1), origin: from, aim: aim.vector() };
            let run = monster.combat.targets().iter().copied().filter(|&tile| middle.contains(tile));
            run.filter(can_land).max_by_key(|tile| tile.distance_squared(from))
        } else {
            aim.target.spiral(3).find(can_land)
        };
        monster.mover.leap(landing.unwrap_or(from), LEAP_GLIDE);
        self.space.crowd.occupy(monster.tile(), monster.bulk);
    }

    fn drag_hero(&mut self, towards: Tile) {
        let from = self.hero.tile();
        let can_land = |&tile: &Tile| {
            self.space.map().get(tile).is_safe()
                && self.space.can_stand(tile, Bulk::Normal)
                && self.space.flow().distance(tile).is_some()
                && !self.space.danger.threatens(tile)
        };
        let landing =
            towards.around(2).tiles().filter(can_land).min_by_key(|tile| tile.distance_squared(from));
        if let Some(landing) = landing.filter(|_| !from.is_within(2, towards)) {
            self.space.crowd.shift(from, landing, Bulk::Normal);
            self.hero.mover.leap(landing, LEAP_GLIDE);
        }
    }

    pub(super) fn spring(&mut self, trap: Trap, damage: i32, tile: Tile) {
        self.outbox.cue(tile.centre(), CueKind::Sprung(trap));
        self.harm_everyone_on(tile, damage, trap);
        let patch = match trap {
            Trap::Fire => {
                self.space.set_ground(tile, Ground::Litter);
                PatchKind::fire_from(damage)
            }
            Trap::Erasure => PatchKind::Hole(self.space.map().get(tile)),
            Trap::Spikes | Trap::Press => return,
        };
        self.outbox.events.create(Spawn::Patch(Patch::new(patch, tile)));
    }

    pub(super) fn pulse(&mut self, patch: &Patch) {
        match patch.kind {
            PatchKind::Trail(damage) => self.each_monster_on(patch.tile, |battle, id| {
                // A huge monster stands on nine tiles, but only the one under its middle and the nearest rim count.
                let is_underfoot = battle.monsters.get(id).is_some_and(|monster| {
                    let rim = monster
                        .bulk
                        .footprint(monster.tile())
                        .tiles()
                        .min_by_key(|tile| tile.distance_squared(battle.hero.tile()));
                    monster.tile() == patch.tile || rim == Some(patch.tile)
                });
                if is_underfoot {
                    battle.indirect_damage(id, damage);
                }
            }),
            PatchKind::Fire(damage) => self.harm_everyone_on(patch.tile, damage, Trap::Fire),
            PatchKind::Hole(_) => {}
        }
    }

    fn harm_everyone_on(&mut self, tile: Tile, damage: i32, trap: Trap) {
        if self.hero.tile() == tile {
            self.hurt_hero(damage, Cause::Trap(trap));
        }
        self.each_monster_on(tile, |battle, id| {
            if battle.monsters.get(id).is_some_and(|monster| !monster.flies && monster.role != Role::Boss) {
                battle.indirect_damage(id, damage.saturating_mul(TRAP_ON_MONSTERS));
            }
        });
    }
}
