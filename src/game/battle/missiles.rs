//! What a missile does to the things that it touches.

use super::state::Battle;
use crate::engine::{Contact, Id, Touch};
use crate::game::content::Trigger;
use crate::game::lines::Attack;
use crate::game::objects::Payload;
use crate::game::space::Tile;

const REBOUND_RANGE: i32 = 6;

impl Battle<'_> {
    /// `contacts` are those of one object, in order of impact. It may not be a missile.
    pub(super) fn resolve_missile(&mut self, contacts: &[Contact]) {
        let id = contacts[0].id;
        let Some(missile) = self.missiles.get(id) else {
            return;
        };
        let tile = Tile::containing(missile.position);
        let has_ended = missile.has_ended;
        match missile.payload {
            Payload::Attack(attack) => self.hit_monsters(id, attack, contacts),
            Payload::Hostile(shot) => {
                // A shot that is being parried is one blow, however long it takes to pass.
                let is_parrying = !self.hero.dash_safety.is_ready();
                let touches = contacts.iter().any(|contact| match contact.touch {
                    Touch::Enter => true,
                    Touch::Stay => !is_parrying,
                    Touch::Exit => false,
                });
                let attack = self.move_of(shot.variant.kind, shot.sent_by);
                if touches && self.hit_hero(attack, &shot.landing(tile)) && !has_ended {
                    self.outbox.events.delete(id);
                    self.raise(Trigger::Strike, shot.landing(tile));
                }
            }
        }
    }

    fn hit_monsters(&mut self, id: Id, mut attack: Attack, contacts: &[Contact]) {
        let entered = contacts.chunk_by(|one, other| one.moment == other.moment);
        for tied in entered.map(|tied| tied.iter().filter(|contact| contact.touch == Touch::Enter))
        {
            let Some(before) = self.missiles.get(id).cloned() else {
                return;
            };
            let mut last_victim = None;
            for victim in tied
                .map(|contact| contact.other)
                .filter(|&victim| !before.is_leaving(victim))
            {
                let Some(monster) = self.monsters.get(victim) else {
                    continue;
                };
                if before.pierces == 0 && before.rebounds == 0 && last_victim.is_none() {
                    attack.is_on_ailing = monster.is_ailing();
                    if !before.has_ended {
                        self.outbox
                            .end_attack(&attack, monster.tile(), before.velocity);
                        self.outbox.events.delete(id);
                    }
                }
                self.apply_hit(attack, victim, before.velocity);
                attack.has_landed = true;
                last_victim = Some(victim);
            }
            if last_victim.is_some_and(|victim| !self.carry_on(id, attack, victim)) {
                return;
            }
        }
    }

    /// Pierces or rebounds after a hit. Returns whether the missile keeps its course.
    fn carry_on(&mut self, id: Id, attack: Attack, victim: Id) -> bool {
        let Some(missile) = self.missiles.get(id) else {
            return false;
        };
        let position = missile.position;
        let pierces = missile.pierces > 0;
        let next = (!pierces && missile.rebounds > 0).then(|| {
            let other = self
                .targets_near(Tile::containing(position), REBOUND_RANGE)
                .find(|(other, _)| *other != victim);
            other
                .map(|(_, monster)| monster.mover.position() - position)
                .filter(|way| way.length() > 0)
        });
        let Some(missile) = self.missiles.get_mut(id) else {
            return false;
        };
        missile.payload = Payload::Attack(attack);
        missile.leave(victim);
        missile.target = None;
        missile.homing = attack.homing();
        missile.pierces -= i32::from(pierces);
        if let Some(way) = next {
            missile.rebound(way.unwrap_or(-missile.velocity));
        }
        pierces
    }
}
