//! What an attack, with its modifiers and both sides' stats, does to one monster.

use super::spawners::Source;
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
    pub(super) fn apply_hit(&mut self, mut attack: Attack, id: Id, push: Vec2) {
        let Some(monster) = self.monsters.get(id) else { return };
        let (at, victim, health) = (monster.mover.position(), monster.party(id), monster.health);
        attack.is_on_ailing = monster.is_ailing();
        attack.tally = self.outbox.casts.count_victim(attack.cast, id);
        let mut hit =
            Occasion { attack: Some(attack), push, ..Occasion::between(Party::Hero, victim, monster.tile()) };
        let boosted = attack.stronger(self.scope().bonus(Stat::Damage, &hit));
        hit.damage = self.roll_damage(boosted, &hit);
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
        self.afflict(boosted, id);
        let dealt = self.wound(id, &hurt);
        if self.hero.drain(dealt, &attack) > 0 {
            self.outbox.cue(self.hero.mover.position(), CueKind::Healed);
        }
        if attack.shove() > 0 && self.knock(id, attack.shove(), &hurt) < attack.shove() {
            self.indirect_damage(id, boosted.impact());
        }
        self.raise(Trigger::Hit, hit);

        let source = Source { victim: Some(id), at, heading: push };
        self.take_up_footnote(attack, id, source);
        if !attack.has_landed {
            for idiom in self.content.idioms_on(&attack) {
                self.outbox.cue(at, CueKind::Fused { idiom, tune: self.content[idiom].tune, push });
            }
            self.raise(Trigger::Land, hit);
            self.fire_on_first_hit(attack, source);
        }
        if !health.is_spent() && self.monsters.get(id).is_some_and(|it| it.health.is_spent()) {
            self.fire_on_kill(attack, health.max, source);
        }
    }

    fn roll_damage(&mut self, attack: Attack, hit: &Occasion) -> Damage {
        let scope = self.scope();
        let certain = Percent(100 * i32::from(scope.stat(Stat::SureCrit, hit) > 0));
        let chance =
            BASE_CRITICAL_CHANCE + attack.critical_chance() + Percent(scope.stat(Stat::CritChance, hit));
        let chance = chance.max(Percent::ZERO) + certain;
        let each = (CRITICAL_DAMAGE - Percent::WHOLE) * scope.bonus(Stat::CritDamage, hit);
        let criticals = chance.0 / 100 + i32::from(self.rng.chance(Percent(chance.0 % 100)));
        let extra = each * if self.hero.has_even_luck { chance } else { Percent(100 * criticals) };
        Damage { amount: (Percent::WHOLE + extra).of(attack.damage()), critical: criticals > 0 }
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

    /// Along the push of `hurt`, which is the blow as the monster sees it. Returns how far it went, and an edge is far enough.
    pub(super) fn knock(&mut self, id: Id, wanted: i32, hurt: &Occasion) -> i32 {
        let (push, is_steady) = (hurt.push, self.scope().stat(Stat::Steady, hurt) > 0);
        let footing = self.content[self.content.story[self.whereabouts.chapter - 1]].footing;
        let Some(monster) = self.monsters.get_mut(id).filter(|monster| !monster.health.is_spent()) else {
            return wanted;
        };
        let Some(direction) = Direction::nearest(push) else { return wanted };
        let tiles = if is_steady { 0 } else { wanted };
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
            Some(_)
                if monster.health.share() > footing || (monster.elite.is_some() && !monster.has_teetered) =>
            {
                monster.has_teetered = true;
                monster.ailments.stun(TEETER);
                monster.interrupt(id, self.outbox);
            }
            Some(gap) => self.destroy(id, push, Some(gap)),
            None => return moved,
        }
        wanted
    }
}
