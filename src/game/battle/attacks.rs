//! What one of a hero's attacks, with its marks and both sides' stats, does to one monster.

use super::effects::Afflictions;
use super::hit::{Hit, HitKind, Landed, apply_hit};
use super::knockback::{Knock, knock};
use super::spawners::{Occasion, Source, pin_footnotes};
use super::stagger::{openness, strain};
use super::state::Battle;
use super::triggers::raise;
use crate::engine::{Damage, Id, Percent, Rng, Vec2};
use crate::game::content::{Stat, Trigger};
use crate::game::lines::{Attack, CRITICAL_DAMAGE};
use crate::game::objects::{Actor, CueKind, RuleContext};
use crate::game::rules::Scope;

const BASE_CRITICAL_CHANCE: Percent = Percent(5);

/// `push` is the way that the attack was going.
pub fn land_attack(battle: &mut Battle<'_>, mut attack: Attack, victim: Id, push: Vec2) {
    let Some(monster) = battle.bodies.monsters.get(victim) else {
        return;
    };
    let caster = battle.bodies.caster_of(&attack);
    let source = Source {
        victim: Some(victim),
        at: monster.position(),
        heading: push,
    };
    let health_before = monster.body.health;
    attack.is_on_ailing = monster.body.is_ailing();
    attack.tally = battle.casts.count_victim(attack.cast, victim);

    let mut context = RuleContext::attacking(caster, attack, monster.tile(), push);
    context.other = Some(monster.actor(victim));
    let boosted = attack.stronger(battle.scope().bonus(Stat::Damage, &context) * openness(monster));
    let scope = Scope {
        content: battle.content,
        run_info: battle.run_info,
        bodies: battle.bodies,
        space: battle.space,
    };
    let hit = Hit {
        kind: HitKind::Attack(attack),
        source: Some(Actor::Hero(caster)),
        target: victim,
        damage: roll_damage(scope, &boosted, &context, battle.rng),
        push,
        afflictions: Afflictions::of(&boosted),
    };
    let Some(landed) = apply_hit(battle, &hit) else {
        return;
    };
    context.damage = landed.context.damage;

    let hero = battle.bodies.hero_mut(caster);
    let drained = hero.drain(landed.lost, &attack);
    if drained > 0 {
        battle.reports.cue(hero.position(), CueKind::Healed);
    }
    strain(battle, &attack, &landed.context);
    shove(battle, &attack, &boosted, &landed);
    raise(battle, Trigger::Hit, &context);

    if let Some(note) = battle
        .bodies
        .hero_mut(caster)
        .footnotes
        .take(victim, attack.line)
    {
        battle
            .attacker()
            .strike_with_footnote(note, &attack, victim, source);
    }
    if !attack.has_landed {
        for idiom in battle.content.idioms_on(&attack) {
            battle.reports.cue(
                source.at,
                CueKind::Fused {
                    idiom,
                    tune: battle.content[idiom].tune,
                    push,
                },
            );
        }
        raise(battle, Trigger::Land, &context);
        pin_footnotes(
            attack,
            Occasion::FirstHit,
            victim,
            &mut battle.bodies.hero_mut(caster).footnotes,
        );
        battle
            .attacker()
            .fire_spawners(attack, Occasion::FirstHit, source);
    }

    if !health_before.is_spent() && battle.bodies.living_monster(victim).is_none() {
        let kill = Occasion::Kill(health_before.max);
        pin_footnotes(
            attack,
            kill,
            victim,
            &mut battle.bodies.hero_mut(caster).footnotes,
        );
        battle.attacker().fire_spawners(attack, kill, source);
    }
}

/// A victim that is shoved into something takes the impact too.
fn shove(battle: &mut Battle<'_>, attack: &Attack, boosted: &Attack, landed: &Landed) {
    let wanted = attack.shove();
    if wanted <= 0 {
        return;
    }
    let knocked = knock(battle, wanted, &landed.context);
    if knocked == Knock::Blocked {
        let victim = landed.context.holder.id();
        let impact = Hit::new(HitKind::Indirect, victim, boosted.impact());
        apply_hit(battle, &impact);
    }
}

/// A chance of over 100% can make a hit critical several times over.
fn roll_damage(scope: Scope<'_>, attack: &Attack, context: &RuleContext, rng: &mut Rng) -> Damage {
    let chance = BASE_CRITICAL_CHANCE
        + attack.critical_chance()
        + Percent(scope.stat(Stat::CritChance, context));
    let mut chance = chance.max(Percent::ZERO);
    if scope.stat(Stat::SureCrit, context) > 0 {
        chance = chance + Percent::WHOLE;
    }

    let criticals = chance.0 / 100 + i32::from(rng.chance(Percent(chance.0 % 100)));
    let times = if scope.hero_in(context).has_even_luck {
        chance
    } else {
        Percent(100 * criticals)
    };
    let each = (CRITICAL_DAMAGE - Percent::WHOLE) * scope.bonus(Stat::CritDamage, context);
    Damage {
        amount: (Percent::WHOLE + each * times).of(attack.damage()),
        critical: criticals > 0,
    }
}
