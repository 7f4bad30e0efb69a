//! The one way in which any body takes damage, from any source.
//!
//! Health falls in no other way, except that a lower maximum takes what was above it.

use super::deaths;
use super::effects::Afflictions;
use super::state::Battle;
use super::triggers::raise;
use crate::engine::{Damage, Id, Percent, Time, Timer, Vec2};
use crate::game::components::Health;
use crate::game::content::{Role, Stat, Trigger};
use crate::game::lines::{Attack, Force, MarkSet};
use crate::game::objects::{
    Actor, Bodies, Cause, Commands, CueKind, Event, Hero, Label, Reports, RuleContext, Spawn,
};
use crate::game::rules::Scope;
use crate::game::space::Tile;

const SAFE_AFTER_A_BLOW: Time = Time::ms(500);
/// The share of a hero's greatest health that a capped blow can take, before armour.
const HARDEST_BLOW: Percent = Percent(25);

#[derive(Clone, Copy)]
pub struct Hit {
    pub kind: HitKind,
    /// A trap, a burn and a fall have no source.
    pub source: Option<Actor>,
    pub target: Id,
    /// The damage before the target's armour.
    pub damage: Damage,
    /// The way that the hit was going.
    pub push: Vec2,
    pub afflictions: Afflictions,
}

#[derive(Clone, Copy)]
pub enum HitKind {
    /// An attack of one of a hero's lines.
    Attack(Attack),
    /// A monster's move or missile, or a hazard. A hero can dash through it, and is safe for a
    /// moment after it.
    Blow(Cause),
    /// A burn, a trail, or a rule's `hurt` on a monster. It fires no mark.
    Indirect,
    /// A rule's `hurt` on a hero. It has had no warning, so it never kills, and no rule hears of it.
    Toll,
    /// Health that a hero has agreed to pay. It is like a toll, and is not shown or counted.
    Price,
    /// A death with no blow: a monster blows itself up, or goes over the edge into this gap.
    Doom(Option<Tile>),
    /// A monster is gone and has not died, so no rule hears of it.
    Vanishing,
}

impl Hit {
    /// A hit with no source, push or afflictions, which is not critical.
    pub fn new(kind: HitKind, target: Id, amount: i32) -> Self {
        Self {
            kind,
            source: None,
            target,
            damage: Damage::plain(amount),
            push: Vec2::ZERO,
            afflictions: Afflictions::default(),
        }
    }

    /// A hit that takes all the health there is.
    pub fn lethal(kind: HitKind, target: Id) -> Self {
        Self::new(kind, target, i32::MAX)
    }

    fn attack(&self) -> Option<Attack> {
        if let HitKind::Attack(attack) = self.kind {
            Some(attack)
        } else {
            None
        }
    }

    fn force(&self) -> Force {
        self.attack().map_or(Force::Light, |attack| attack.force())
    }

    /// Whether armour softens the hit, and the target's rules hear of it.
    fn is_a_wound(&self) -> bool {
        matches!(
            self.kind,
            HitKind::Attack(_) | HitKind::Blow(_) | HitKind::Indirect
        )
    }
}

/// What came of a hit that landed.
pub struct Landed {
    /// The hit as its target's rules see it, with the damage that got through.
    pub context: RuleContext,
    /// The health that the target really lost.
    pub lost: i32,
}

/// Deals a hit, from any source to any body. Returns nothing if the hit was turned aside.
pub fn apply_hit(battle: &mut Battle<'_>, hit: &Hit) -> Option<Landed> {
    let mut context = as_its_target_sees_it(battle.scope(), hit)?;
    if let (HitKind::Blow(_), Actor::Hero(id)) = (hit.kind, context.holder) {
        parry(battle, id, &context);
    }
    if !can_land(battle.bodies, hit) {
        return None;
    }

    context.damage = hit.damage;
    let share_taken = if hit.is_a_wound() {
        battle.scope().damage_taken(&context)
    } else {
        Percent::WHOLE
    };
    context.damage.amount = damage_that_lands(battle.scope(), hit, share_taken);
    announce(battle.bodies, hit, &context, share_taken, battle.reports);
    hit.afflictions
        .inflict(hit.target, battle.bodies, battle.commands);

    let execute_under = execution_threshold(battle.scope(), hit, &context);
    let body = battle.bodies.get_mut(hit.target)?;
    let lost = take_health(&mut body.health, context.damage.amount, execute_under);
    let is_dead = body.health.is_spent();
    body.jolt.begin(hit.force(), hit.push);

    let landed = Landed { context, lost };
    if hit.is_a_wound() || matches!(hit.kind, HitKind::Toll) {
        report(&context, battle.reports);
        let shown = flash(battle.bodies, &context, battle.commands);
        if let Some(shown) = shown {
            keep_tally(battle.bodies, hit, &landed, shown);
        }
    }
    match context.holder {
        Actor::Hero(id) if hit.is_a_wound() => after_a_hero_is_hurt(battle, id, hit, &context),
        Actor::Hero(_) => {}
        Actor::Monster(..) if is_dead => after_a_monster_falls(battle, hit, &landed),
        Actor::Monster(..) => raise(battle, Trigger::Hurt, &context),
    }
    Some(landed)
}

/// Takes `amount`, and then the rest if that leaves under `execute_under`. Returns what was lost.
#[expect(clippy::disallowed_methods, reason = "this is the one place")]
fn take_health(health: &mut Health, amount: i32, execute_under: Percent) -> i32 {
    let mut lost = health.lose(amount);
    if health.share() < execute_under {
        lost += health.lose(health.now);
    }
    lost
}

fn as_its_target_sees_it(scope: Scope<'_>, hit: &Hit) -> Option<RuleContext> {
    let mut context = match hit.source {
        Some(source) => {
            let target = scope.bodies.actor(hit.target)?;
            RuleContext::between(target, source, scope.tile_of(target)?)
        }
        None => scope.context_of(hit.target)?,
    };
    context.attack = hit.attack();
    context.push = hit.push;
    Some(context)
}

/// A blow that comes during a dash sets off the hero's rules, although it does not land.
fn parry(battle: &mut Battle<'_>, id: Id, context: &RuleContext) {
    let hero = battle.bodies.hero(id);
    if hero.dash_safety.is_ready() || !hero.body.is_alive() {
        return;
    }
    if hero.parries() {
        battle.reports.cue(hero.position(), CueKind::Blocked);
    }
    raise(battle, Trigger::Parry, context);
}

fn can_land(bodies: &Bodies, hit: &Hit) -> bool {
    let Some(body) = bodies.get(hit.target) else {
        return false;
    };
    match hit.kind {
        // Attacks that land together all count, although only the first of them can kill.
        HitKind::Attack(_) => true,
        HitKind::Blow(_) => {
            body.is_alive() && !bodies.heroes.get(hit.target).is_some_and(Hero::is_safe)
        }
        HitKind::Toll | HitKind::Price => hit.damage.amount > 0 && body.health.now > 1,
        HitKind::Indirect | HitKind::Doom(_) | HitKind::Vanishing => body.is_alive(),
    }
}

fn damage_that_lands(scope: Scope<'_>, hit: &Hit, share_taken: Percent) -> i32 {
    let amount = hit.damage.amount;
    let hero = scope.bodies.heroes.get(hit.target);
    match hit.kind {
        HitKind::Blow(cause)
            if let Some(hero) = hero
                && is_capped(scope, cause) =>
        {
            let hardest = HARDEST_BLOW.of(hero.body.health.max);
            share_taken.of(amount.min(hardest)).max(1)
        }
        HitKind::Attack(_) | HitKind::Blow(_) => share_taken.of(amount).max(1),
        HitKind::Indirect => share_taken.of(amount).max(amount.min(1)),
        HitKind::Toll | HitKind::Price => {
            let health = scope
                .bodies
                .get(hit.target)
                .map_or(0, |body| body.health.now);
            amount.min(health - 1)
        }
        HitKind::Doom(_) | HitKind::Vanishing => amount,
    }
}

fn is_capped(scope: Scope<'_>, cause: Cause) -> bool {
    let is_a_boss = matches!(cause, Cause::Monster(kind) if scope.content[kind].role == Role::Boss);
    scope.run_info.caps_damage && !is_a_boss
}

/// The share of its health under which the target dies outright. Only a plain foe has one.
fn execution_threshold(scope: Scope<'_>, hit: &Hit, context: &RuleContext) -> Percent {
    let is_a_foe = scope
        .monster(context.holder)
        .is_some_and(|monster| monster.role == Role::Foe);
    match context.reversed() {
        Some(dealt) if is_a_foe && hit.is_a_wound() => Percent(scope.stat(Stat::Execute, &dealt)),
        _ => Percent::ZERO,
    }
}

/// Gives the cues of a hit that is about to land.
fn announce(
    bodies: &Bodies,
    hit: &Hit,
    context: &RuleContext,
    share_taken: Percent,
    reports: &mut Reports,
) {
    let Some(at) = bodies.get(hit.target).map(|body| body.position()) else {
        return;
    };
    let attack = hit.attack();
    let struck = CueKind::Hit {
        damage: context.damage,
        shape: attack.map(|attack| attack.shape),
        marks: attack.map_or(MarkSet::default(), |attack| attack.marks_on_a_hit()),
        push: hit.push,
        force: hit.force(),
    };

    match (hit.kind, context.holder) {
        (HitKind::Blow(_), Actor::Hero(_)) => reports.cue(at, CueKind::HeroHurt),
        (HitKind::Attack(_) | HitKind::Blow(_), _) => {
            if share_taken < Percent::WHOLE {
                reports.cue(at, CueKind::Blocked);
            }
            reports.cue(at, struck);
        }
        (HitKind::Indirect, _) => reports.cue(at, struck),
        (HitKind::Vanishing, Actor::Monster(_, variant)) => {
            reports.cue(at, CueKind::Vanished(variant.kind))
        }
        (HitKind::Toll | HitKind::Price | HitKind::Doom(_) | HitKind::Vanishing, _) => {}
    }
}

/// Traces the hit, and notes that a monster who is hit has been met.
fn report(context: &RuleContext, reports: &mut Reports) {
    let id = context.holder.id();
    match context.holder {
        Actor::Hero(_) => reports.note(id, Label::HERO, Event::Hit(context.damage)),
        Actor::Monster(_, variant) => {
            reports.note(id, Label::Monster(variant.kind), Event::Hit(context.damage));
            reports.met.push(variant.kind);
        }
    }
}

/// Flashes the target, and asks for a damage text. Returns the number that the text will show, in
/// which hits that land together are added up. A pot just breaks, and shows none.
fn flash(bodies: &mut Bodies, context: &RuleContext, commands: &mut Commands) -> Option<i32> {
    let id = context.holder.id();
    let monster = bodies.monsters.get(id);
    if monster.is_some_and(|monster| monster.role == Role::Prop) {
        return None;
    }

    let status = &mut bodies.get_mut(id)?.status;
    status.record_hit(context.damage);
    commands.create(Spawn::DamageText(id));
    Some(status.last_damage().amount)
}

/// A hero's best hit is the greatest number that has been `shown`.
fn keep_tally(bodies: &mut Bodies, hit: &Hit, landed: &Landed, shown: i32) {
    let lost = landed.lost as u64;
    let hero = bodies.hero_in(&landed.context);
    let Some(monster) = bodies.monsters.get(hit.target) else {
        let tally = &mut bodies.hero_mut(hero).tally;
        tally.damage_taken = tally.damage_taken.saturating_add(lost);
        return;
    };
    if monster.is_a_companion() {
        return;
    }

    let tally = &mut bodies.hero_mut(hero).tally;
    tally.best_hit = tally.best_hit.max(shown);
    tally.damage_dealt = tally.damage_dealt.saturating_add(lost);
    if let Some(attack) = hit.attack() {
        let of_line = &mut tally.damage_by_line[attack.line as usize];
        *of_line = of_line.saturating_add(lost);
    }
}

/// No rule can wound a hero, so this never runs inside one, and what it raises acts at once. A
/// `fatal` rule may revive the hero, who is therefore asked twice whether it lives.
fn after_a_hero_is_hurt(battle: &mut Battle<'_>, id: Id, hit: &Hit, context: &RuleContext) {
    let attacker = hit.source.and_then(|source| battle.bodies.get(source.id()));
    let attacker_at = attacker.map(|body| body.position());
    let hero = battle.bodies.hero_mut(id);
    if let Some(from) = attacker_at {
        let push = hero.position() - from;
        hero.body.jolt.begin(Force::Heavy, push);
    }
    hero.this_room.was_hurt = true;
    if let HitKind::Blow(cause) = hit.kind {
        hero.hit_safety = Timer::running(SAFE_AFTER_A_BLOW);
        hero.last_hurt_by = Some(cause);
    } else {
        hero.last_hurt_by = hero.burnt_by;
    }

    raise(battle, Trigger::Hurt, context);
    if !battle.bodies.hero(id).body.is_alive() {
        raise(battle, Trigger::Fatal, context);
    }
    let hero = battle.bodies.hero(id);
    if !hero.body.is_alive() {
        deaths::end_the_run(id, hero, battle.commands, battle.reports);
    }
}

fn after_a_monster_falls(battle: &mut Battle<'_>, hit: &Hit, landed: &Landed) {
    battle.commands.delete(hit.target);
    // Only the hit that took the last of the health pays out.
    if landed.lost > 0 && !matches!(hit.kind, HitKind::Vanishing) {
        let gap = if let HitKind::Doom(gap) = hit.kind {
            gap
        } else {
            None
        };
        let death = deaths::Death {
            id: hit.target,
            killer: hit.source,
            push: hit.push,
            gap,
            attack: hit.attack(),
        };
        deaths::on_death(battle, &death);
    }
}
