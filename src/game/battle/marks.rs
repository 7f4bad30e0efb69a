//! What an attack, with its modifiers and both sides' stats, does to one monster.

use super::state::Battle;
use crate::engine::{Damage, Id, Percent, Time, Vec2};
use crate::game::content::{Stat, Trigger};
use crate::game::lines::{Attack, CRITICAL_DAMAGE};
use crate::game::objects::{CueKind, Occasion, Party};
use crate::game::space::Direction;

const BASE_CRITICAL_CHANCE: Percent = Percent(5);
const TEETER: Time = Time::ms(1200);
const SHOVE_GLIDE: Time = Time::ms(160);

impl Battle<'_> {
    /// `push` is the way that the attack was going.
    pub(super) fn apply_hit(&mut self, attack: Attack, id: Id, push: Vec2) {
        let Some(monster) = self.monsters.get(id) else { return };
        let (at, victim) = (monster.mover.position(), monster.party(id));
        let mut hit =
            Occasion { attack: Some(attack), push, ..Occasion::between(Party::Hero, victim, monster.tile()) };
        hit.damage = self.roll_damage(attack, &hit);
        let mut hurt = Occasion { holder: victim, other: Some(Party::Hero), ..hit };
        let taken = self.scope().damage_taken(&hurt);
        if taken < Percent::WHOLE {
            self.outbox.cue(at, CueKind::Blocked);
        }
        hit.damage.amount = taken.of(hit.damage.amount).max(1);
        hurt.damage = hit.damage;
        self.outbox.cue(
            at,
            CueKind::Hit { damage: hit.damage, shape: Some(attack.shape), marks: attack.marks(), push },
        );
        self.afflict(attack, id);
        let dealt = self.wound(id, &hurt);
        if self.hero.drain(dealt, attack.drain()) > 0 {
            self.outbox.cue(self.hero.mover.position(), CueKind::Healed);
        }
        if attack.shove() > 0 {
            self.shove(attack, id, &hurt);
        }
        self.raise(Trigger::Hit, hit);
    }

    fn roll_damage(&mut self, attack: Attack, hit: &Occasion) -> Damage {
        let scope = self.scope();
        let (is_certain, bonus) = (scope.stat(Stat::SureCrit, hit) > 0, scope.bonus(Stat::Damage, hit));
        let chance =
            (BASE_CRITICAL_CHANCE + attack.critical_chance() + Percent(scope.stat(Stat::CritChance, hit)))
                .max(Percent::ZERO);
        let criticals =
            i32::from(is_certain) + chance.0 / 100 + i32::from(self.rng.chance(Percent(chance.0 % 100)));
        let multiplier = Percent::WHOLE + Percent((CRITICAL_DAMAGE - Percent::WHOLE).0 * criticals);
        Damage { amount: (multiplier * bonus).of(attack.damage()), critical: criticals > 0 }
    }

    fn afflict(&mut self, attack: Attack, id: Id) {
        if let Some((speed, length)) = attack.slow() {
            self.slow_monster(id, speed, length);
        }
        if let Some((damage, monster)) = attack.burn().zip(self.monsters.get_mut(id)) {
            monster.ailments.ignite(damage);
        }
        if let Some(length) = attack.stun() {
            self.stun_monster(id, length);
        }
    }

    fn shove(&mut self, attack: Attack, id: Id, hurt: &Occasion) {
        let (push, is_steady) = (hurt.push, self.scope().stat(Stat::Steady, hurt) > 0);
        let Some(monster) = self.monsters.get_mut(id).filter(|monster| !monster.health.is_spent()) else {
            return;
        };
        let Some(direction) = Direction::nearest(push) else { return };
        let tiles = if is_steady { 0 } else { attack.shove() };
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
