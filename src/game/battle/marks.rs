//! What an attack, with its modifiers and the hero's boons, does to one monster.

use super::state::Battle;
use crate::engine::{Damage, Id, Percent, Time, Vec2};
use crate::game::components::AiState;
use crate::game::content::{Boon, Role};
use crate::game::lines::{Attack, CRITICAL_DAMAGE, Shape};
use crate::game::objects::{CueKind, Monster};
use crate::game::space::Direction;

const BASE_CRITICAL_CHANCE: Percent = Percent(5);
const SHIELDED_DAMAGE: Percent = Percent(20);
const SHIELD_ANGLE: i32 = 60;
const BOSS_STUN: Percent = Percent(40);
const BOSS_SLOWEST: Percent = Percent(70);
const TEETER: Time = Time::ms(1200);
const SHOVE_GLIDE: Time = Time::ms(160);

impl Battle<'_> {
    /// `push` is the way that the attack was going.
    pub(super) fn apply_hit(&mut self, attack: Attack, id: Id, push: Vec2) {
        let Some(monster) = self.monsters.get(id) else { return };
        let at = monster.mover.position();
        let is_shielded = self.content.bestiary[monster.kind].shield && is_facing(monster, attack, push);
        let (is_unhurt, is_hindered) =
            (monster.health.missing() == 0, monster.status.is_slowed() || monster.ailments.is_stunned());
        let mut damage = self.roll_damage(attack, is_unhurt, is_hindered);
        if is_shielded {
            damage.amount = SHIELDED_DAMAGE.of(damage.amount).max(1);
            self.outbox.cue(at, CueKind::Blocked);
        }
        self.outbox.cue(at, CueKind::Hit { damage, shape: Some(attack.shape), marks: attack.marks(), push });
        self.afflict(attack, id);
        let dealt = self.wound(id, damage, push);
        if self.hero.drain(dealt, attack.drain()) > 0 {
            self.outbox.cue(self.hero.mover.position(), CueKind::Healed);
        }
        if attack.shove() > 0 {
            self.shove(attack, id, push);
        }
    }

    fn roll_damage(&mut self, attack: Attack, is_unhurt: bool, is_hindered: bool) -> Damage {
        let hero = &mut *self.hero;
        let is_certain =
            (is_unhurt && hero.boons.has(Boon::Opening)) || std::mem::take(&mut hero.this_room.has_riposte);
        let chance = BASE_CRITICAL_CHANCE + attack.critical_chance() + Percent(hero.boons.amount(Boon::Luck));
        let criticals =
            i32::from(is_certain) + chance.0 / 100 + i32::from(self.rng.chance(Percent(chance.0 % 100)));
        let mut multiplier = Percent::WHOLE + Percent((CRITICAL_DAMAGE - Percent::WHOLE).0 * criticals);
        if is_hindered {
            multiplier = multiplier * hero.boons.bonus(Boon::ColdRead);
        }
        Damage { amount: multiplier.of(attack.damage()), critical: criticals > 0 }
    }

    fn afflict(&mut self, attack: Attack, id: Id) {
        let Some(monster) = self.monsters.get_mut(id) else { return };
        let is_boss = monster.role == Role::Boss;
        if let Some((speed, length)) = attack.slow() {
            monster.status.slow_to(if is_boss { speed.max(BOSS_SLOWEST) } else { speed }, length);
        }
        if let Some(damage) = attack.burn() {
            monster.ailments.ignite(damage);
        }
        if attack
            .stun()
            .is_some_and(|length| monster.ailments.stun(if is_boss { length * BOSS_STUN } else { length }))
        {
            monster.interrupt(id, self.outbox);
        }
    }

    fn shove(&mut self, attack: Attack, id: Id, push: Vec2) {
        let Some(monster) = self.monsters.get_mut(id).filter(|monster| !monster.health.is_spent()) else {
            return;
        };
        let Some(direction) = Direction::nearest(push) else { return };
        let tiles = if self.content.bestiary[monster.kind].steady { 0 } else { attack.shove() };
        let (map, crowd) = (self.space.map(), &self.space.crowd);
        let (mut end, mut moved, mut edge) = (monster.tile(), 0, None);
        for tile in map.flight(end, direction, tiles).take_while(|&tile| crowd.has_room(tile, monster.bulk)) {
            if map.get(tile).is_gap() && !monster.flies {
                edge = Some(tile);
                break;
            }
            (end, moved) = (tile, moved + 1);
        }
        let runs_off_the_map = moved < tiles && !monster.flies && !map.bounds().contains(end + direction);
        let edge = edge.or(runs_off_the_map.then(|| end + direction));
        if moved > 0 {
            self.space.crowd.shift(monster.tile(), end, monster.bulk);
            monster.mover.leap(end, SHOVE_GLIDE);
            monster.interrupt(id, self.outbox);
        }
        match edge {
            Some(_) if monster.elite.is_some() && !monster.has_teetered => {
                monster.has_teetered = true;
                monster.ailments.stun(TEETER);
                monster.interrupt(id, self.outbox);
            }
            Some(gap) => self.destroy(id, push, Some(gap)),
            None if moved < attack.shove() => self.indirect_damage(id, attack.impact()),
            None => {}
        }
    }
}

/// A shield is up against what comes from the front, unless the monster is off its guard or the attack pierces.
fn is_facing(monster: &Monster, attack: Attack, push: Vec2) -> bool {
    let is_on_guard =
        !monster.ailments.is_stunned() && !matches!(monster.brain.state(), AiState::Recovering(_));
    let is_direct =
        matches!(attack.shape, Shape::Blade | Shape::Bolt | Shape::Shard) && attack.pierces() == 0;
    is_on_guard && is_direct && monster.mover.facing.vector().within_angle(-push, SHIELD_ANGLE)
}
