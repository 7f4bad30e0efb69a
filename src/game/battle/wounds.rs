//! Taking health away, from monsters and from the hero.

use super::state::Battle;
use crate::engine::{Damage, Id, Percent, Pool, Status, Time, Timer, Vec2};
use crate::game::content::{Boon, Role};
use crate::game::lines::{Attack, MarkSet, Sentence, Shape};
use crate::game::objects::{Blow, Cause, CueKind, DamageText, Event, Label, Outbox, SceneRequest, Spawn};
use crate::game::space::{Area, Zone};

const SAFE_AFTER_HIT: Time = Time::ms(500);
const LEAST_DAMAGE_TAKEN: Percent = Percent(25);

/// Flashes, and starts a damage text or adds to the one that is up.
fn show_hit(id: Id, status: &mut Status, damage: Damage, texts: &mut Pool<DamageText>, outbox: &mut Outbox) {
    if status.record_hit(damage) {
        outbox.events.create(Spawn::DamageText(id));
    } else if let Some(text) = status.text.and_then(|text| texts.get_mut(text)) {
        text.damage = status.last_damage();
    }
}

impl Battle<'_> {
    /// Returns the health that the monster really lost.
    pub(super) fn wound(&mut self, id: Id, damage: Damage, push: Vec2) -> i32 {
        let Some(monster) = self.monsters.get_mut(id) else { return 0 };
        let phase = monster.phase();
        let mut lost = monster.health.lose(damage.amount);
        if monster.role == Role::Foe
            && monster.health.share() < Percent(self.hero.boons.amount(Boon::LastWord))
        {
            lost += monster.health.lose(monster.health.now);
        }
        self.outbox.note(id, Label::Monster(monster.kind), Event::Hit(damage));
        if monster.role != Role::Prop {
            show_hit(id, &mut monster.status, damage, self.texts, self.outbox);
            let tally = &mut self.hero.tally;
            tally.damage_dealt = tally.damage_dealt.saturating_add(lost as u64);
            // The number on screen, in which hits that land together are added up.
            tally.best_hit = tally.best_hit.max(monster.status.last_damage().amount);
        }
        if monster.phase() != phase && !monster.health.is_spent() {
            self.outbox.cue(monster.mover.position(), CueKind::BossPhase);
        }
        if monster.health.is_spent() {
            self.outbox.events.delete(id);
            // Only the hit that took the last of the health pays out.
            if lost > 0 {
                self.pay_out(id, push, None);
            }
        }
        lost
    }

    /// Damage that is not an attack: it is never critical and fires no mark.
    pub(super) fn indirect_damage(&mut self, id: Id, amount: i32) {
        let Some(monster) = self.monsters.get(id).filter(|monster| !monster.health.is_spent()) else {
            return;
        };
        let damage = Damage { amount, critical: false };
        let cue = CueKind::Hit { damage, shape: None, marks: MarkSet::default(), push: Vec2::ZERO };
        self.outbox.cue(monster.mover.position(), cue);
        self.wound(id, damage, Vec2::ZERO);
    }

    /// Returns whether the blow connected.
    pub(super) fn hurt_hero(&mut self, amount: i32, cause: Cause) -> bool {
        let hero = &mut *self.hero;
        if hero.is_safe() || hero.health.is_spent() {
            return false;
        }
        let at = hero.mover.position();
        hero.hit_safety = Timer::running(SAFE_AFTER_HIT);
        let is_first_blow = !hero.this_room.was_hurt;
        let spared = hero.boons.amount(Boon::Vellum)
            + if is_first_blow { hero.boons.amount(Boon::Bookmark) } else { 0 };
        let taken = (Percent::WHOLE - Percent(spared)).max(LEAST_DAMAGE_TAKEN);
        let damage = Damage { amount: taken.of(amount).max(1), critical: false };
        hero.tally.damage_taken =
            hero.tally.damage_taken.saturating_add(hero.health.lose(damage.amount) as u64);
        (hero.last_hurt_by, hero.this_room.was_hurt) = (Some(cause), true);
        self.outbox.note(self.hero_id, Label::HERO, Event::Hit(damage));
        self.outbox.cue(at, CueKind::HeroHurt);
        show_hit(self.hero_id, &mut hero.status, damage, self.texts, self.outbox);

        if hero.boons.has(Boon::Retort) {
            let retort = Attack::cast(Shape::Burst, hero.boons.amount(Boon::Retort), Sentence::default());
            self.outbox.strike(retort, Zone::around(hero.tile(), Area::Disc(2)), Time::ZERO, Blow::Area);
        }
        if hero.health.is_spent() && hero.boons.has(Boon::Reprieve) && !hero.has_used_reprieve {
            hero.has_used_reprieve = true;
            hero.health.now = hero.boons.amount(Boon::Reprieve).min(hero.health.max);
            self.outbox.cue(at, CueKind::Healed);
        } else if hero.health.is_spent() {
            self.outbox.cue(at, CueKind::HeroDied);
            self.outbox.events.delete(self.hero_id);
            self.outbox.events.change_scene(SceneRequest::Death);
        }
        true
    }
}
