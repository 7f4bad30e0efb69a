//! Taking health away, from monsters and from the hero.

use super::state::Battle;
use crate::engine::{Damage, Id, Percent, Pool, Status, Time, Timer, Vec2};
use crate::game::content::{Role, Stat, Trigger};
use crate::game::lines::MarkSet;
use crate::game::objects::{
    Actor, Cause, CueKind, DamageText, Event, Label, Outbox, RuleContext, SceneRequest, Spawn,
};

const SAFE_AFTER_HIT: Time = Time::ms(500);
/// Of the hero's greatest health, before armour.
const HARDEST_HIT: Percent = Percent(25);

/// Flashes, and starts a damage text or adds to the one that is up.
fn show_hit(
    id: Id,
    status: &mut Status,
    damage: Damage,
    texts: &mut Pool<DamageText>,
    outbox: &mut Outbox,
) {
    if status.record_hit(damage) {
        outbox.events.create(Spawn::DamageText(id));
    } else if let Some(text) = status.text.and_then(|text| texts.get_mut(text)) {
        text.damage = status.last_damage();
    }
}

impl Battle<'_> {
    /// `hurt` is the blow as the monster sees it. Returns the health that it really lost.
    pub(super) fn wound(&mut self, id: Id, hurt: &RuleContext) -> i32 {
        let execute = hurt
            .reversed()
            .map_or(0, |hit| self.scope().stat(Stat::Execute, &hit));
        let Some(monster) = self.monsters.get_mut(id) else {
            return 0;
        };
        let mut lost = monster.health.lose(hurt.damage.amount);
        if monster.role == Role::Foe && monster.health.share() < Percent(execute) {
            lost += monster.health.lose(monster.health.now);
        }
        self.outbox
            .note(id, Label::Monster(monster.kind), Event::Hit(hurt.damage));
        self.outbox.met.push(monster.kind);
        if monster.role != Role::Prop {
            show_hit(
                id,
                &mut monster.status,
                hurt.damage,
                self.texts,
                self.outbox,
            );
            let tally = &mut self.hero.tally;
            tally.damage_dealt = tally.damage_dealt.saturating_add(lost as u64);
            if let Some(attack) = hurt.attack {
                let of_line = &mut tally.damage_by_line[attack.line as usize];
                *of_line = of_line.saturating_add(lost as u64);
            }
            // The number on screen, in which hits that land together are added up.
            tally.best_hit = tally.best_hit.max(monster.status.last_damage().amount);
        }
        if !monster.health.is_spent() {
            self.raise(Trigger::Hurt, *hurt);
            return lost;
        }
        self.outbox.events.delete(id);
        // Only the hit that took the last of the health pays out.
        if lost > 0 {
            self.on_death(id, hurt.push, None, hurt.attack);
        }
        lost
    }

    /// Damage that is not an attack: it is never critical and fires no mark.
    pub(super) fn indirect_damage(&mut self, id: Id, amount: i32) {
        let monster = self
            .monsters
            .get(id)
            .filter(|monster| !monster.health.is_spent());
        let Some((monster, mut hurt)) = monster.zip(self.context_of(id)) else {
            return;
        };
        hurt.damage.amount = self
            .scope()
            .damage_taken(&hurt)
            .of(amount)
            .max(amount.min(1));
        let cue = CueKind::Hit {
            damage: hurt.damage,
            shape: None,
            marks: MarkSet::default(),
            push: Vec2::ZERO,
        };
        self.outbox.cue(monster.mover.position(), cue);
        self.wound(id, &hurt);
    }

    /// Returns whether the blow connected. No rule calls it, so the rules that it raises have acted when it returns.
    pub(super) fn hurt_hero(&mut self, amount: i32, cause: Cause, by: Option<Actor>) -> bool {
        let mut hurt = RuleContext {
            other: by,
            ..RuleContext::of(Actor::Hero, self.hero.tile())
        };
        if !self.hero.dash_safety.is_ready() && !self.hero.health.is_spent() {
            if self.hero.parries() {
                self.outbox
                    .cue(self.hero.mover.position(), CueKind::Blocked);
            }
            self.raise(Trigger::Parry, hurt);
        }
        if self.hero.is_safe() || self.hero.health.is_spent() {
            return false;
        }
        let is_a_boss =
            matches!(cause, Cause::Monster(kind) if self.content[kind].role == Role::Boss);
        let is_capped = self.run_info.caps_damage && !is_a_boss;
        let amount = if is_capped {
            amount.min(HARDEST_HIT.of(self.hero.health.max))
        } else {
            amount
        };
        hurt.damage.amount = self.scope().damage_taken(&hurt).of(amount).max(1);
        let at = self.hero.mover.position();
        let hero = &mut *self.hero;
        hero.hit_safety = Timer::running(SAFE_AFTER_HIT);
        hero.last_hurt_by = Some(cause);
        hero.this_room.was_hurt = true;
        self.outbox.cue(at, CueKind::HeroHurt);
        self.take_health(hurt.damage);

        self.raise(Trigger::Hurt, hurt);
        if self.hero.health.is_spent() {
            self.raise(Trigger::Fatal, hurt);
        }
        if self.hero.health.is_spent() {
            self.outbox.cue(at, CueKind::HeroDied);
            self.outbox.events.delete(self.hero_id);
            self.outbox.events.change_scene(SceneRequest::Death);
        }
        true
    }

    /// What a rule costs the hero. It has had no warning, so it never kills, and is not a blow.
    pub(super) fn nonlethal_damage(&mut self, amount: i32) {
        let amount = amount.min(self.hero.health.now - 1);
        if amount > 0 {
            self.take_health(Damage {
                amount,
                critical: false,
            });
        }
    }

    fn take_health(&mut self, damage: Damage) {
        let hero = &mut *self.hero;
        hero.tally.damage_taken = hero
            .tally
            .damage_taken
            .saturating_add(hero.health.lose(damage.amount) as u64);
        self.outbox
            .note(self.hero_id, Label::HERO, Event::Hit(damage));
        show_hit(
            self.hero_id,
            &mut hero.status,
            damage,
            self.texts,
            self.outbox,
        );
    }
}
