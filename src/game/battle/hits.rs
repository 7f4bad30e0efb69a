//! What an attack, with its modifiers and both sides' stats, does to one monster.

use super::spawners::Source;
use super::state::Battle;
use crate::engine::{Damage, Id, Percent, Vec2};
use crate::game::content::{Stat, Trigger};
use crate::game::lines::{Attack, CRITICAL_DAMAGE};
use crate::game::objects::{Actor, CueKind, RuleContext};

const BASE_CRITICAL_CHANCE: Percent = Percent(5);

impl Battle<'_> {
    /// `push` is the way that the attack was going.
    pub(super) fn apply_hit(&mut self, mut attack: Attack, id: Id, push: Vec2) {
        let Some(monster) = self.monsters.get(id) else {
            return;
        };
        let at = monster.mover.position();
        let victim = monster.actor(id);
        let health = monster.health;
        attack.is_on_ailing = monster.is_ailing();
        attack.tally = self.outbox.casts.count_victim(attack.cast, id);
        let mut hit = RuleContext {
            attack: Some(attack),
            push,
            ..RuleContext::between(Actor::Hero, victim, monster.tile())
        };
        let boosted = attack.stronger(self.scope().bonus(Stat::Damage, &hit));
        hit.damage = self.roll_damage(boosted, &hit);
        let mut hurt = RuleContext {
            holder: victim,
            other: Some(Actor::Hero),
            ..hit
        };
        let taken = self.scope().damage_taken(&hurt);
        if taken < Percent::WHOLE {
            self.outbox.cue(at, CueKind::Blocked);
        }
        hit.damage.amount = taken.of(hit.damage.amount).max(1);
        hurt.damage = hit.damage;
        self.outbox.cue(
            at,
            CueKind::Hit {
                damage: hit.damage,
                shape: Some(attack.shape),
                marks: attack.marks(),
                push,
            },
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

        let source = Source {
            victim: Some(id),
            at,
            heading: push,
        };
        self.take_up_footnote(attack, id, source);
        if !attack.has_landed {
            for idiom in self.content.idioms_on(&attack) {
                self.outbox.cue(
                    at,
                    CueKind::Fused {
                        idiom,
                        tune: self.content[idiom].tune,
                        push,
                    },
                );
            }
            self.raise(Trigger::Land, hit);
            self.fire_on_first_hit(attack, source);
        }
        if !health.is_spent() && self.monsters.get(id).is_some_and(|it| it.health.is_spent()) {
            self.fire_on_kill(attack, health.max, source);
        }
    }

    fn roll_damage(&mut self, attack: Attack, hit: &RuleContext) -> Damage {
        let scope = self.scope();
        let certain = Percent(100 * i32::from(scope.stat(Stat::SureCrit, hit) > 0));
        let chance = BASE_CRITICAL_CHANCE
            + attack.critical_chance()
            + Percent(scope.stat(Stat::CritChance, hit));
        let chance = chance.max(Percent::ZERO) + certain;
        let each = (CRITICAL_DAMAGE - Percent::WHOLE) * scope.bonus(Stat::CritDamage, hit);
        let criticals = chance.0 / 100 + i32::from(self.rng.chance(Percent(chance.0 % 100)));
        let extra = each
            * if self.hero.has_even_luck {
                chance
            } else {
                Percent(100 * criticals)
            };
        Damage {
            amount: (Percent::WHOLE + extra).of(attack.damage()),
            critical: criticals > 0,
        }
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
}
