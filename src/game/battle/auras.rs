//! Auras: which there are, and the traits that they give to the monsters in them.

use super::state::Battle;
use crate::engine::{Contact, Id, Pool, Touch};
use crate::game::objects::{Actor, Aura, Spawn};
use crate::game::rules::Scope;
use crate::game::space::Tile;

impl Battle<'_> {
    /// Ends each aura whose holder has lost it, and asks for those that the hero and `monsters` lack.
    pub(super) fn renew_auras(&mut self, auras: &Pool<Aura>, monsters: &[Id]) {
        let Self {
            content,
            hero_id,
            run_info,
            ..
        } = *self;
        let scope = Scope {
            content,
            hero: self.hero,
            monsters: self.monsters,
            space: self.space,
            run_info,
        };
        let holder = |id| match scope.monsters.get(id) {
            Some(monster) => monster
                .is_awake()
                .then(|| (monster.actor(id), monster.mover.position())),
            None => (id == hero_id).then(|| (Actor::Hero, scope.hero.mover.position())),
        };
        for (id, aura) in auras.iter() {
            let mut is_held = false;
            if let Some((actor, _)) = holder(aura.holder) {
                scope.each_passive(actor, |passive| is_held |= passive.aura == Some(aura.spec));
            }
            if !is_held {
                self.outbox.events.delete(id);
            }
        }
        let mut count = auras.alive();
        for &id in std::iter::once(&hero_id).chain(monsters) {
            let Some((actor, position)) = holder(id).filter(|_| count < Aura::MAX) else {
                continue;
            };
            scope.each_passive(actor, |passive| {
                let is_lacking = |spec: &_| {
                    auras
                        .values()
                        .all(|aura| (aura.holder, aura.spec) != (id, *spec))
                };
                if let Some(spec) = passive
                    .aura
                    .filter(|spec| count < Aura::MAX && is_lacking(spec))
                {
                    count += 1;
                    self.outbox.events.create(Spawn::Aura(Aura {
                        holder: id,
                        spec,
                        position,
                    }));
                }
            });
        }
    }

    /// The trait is granted a tick at a time, so leaving an aura never takes what is held for another reason.
    pub(super) fn apply_auras(&mut self, auras: &Pool<Aura>, contacts: &[Contact]) {
        let now = self.scope().now();
        for contact in contacts
            .iter()
            .filter(|contact| contact.touch != Touch::Exit)
        {
            if let Some(aura) = auras.get(contact.id).filter(|aura| aura.holder != contact.other)
                && let Some(monster) = self.monsters.get_mut(contact.other).filter(|it| it.role.is_hostile())
                // The collider is a square, and the aura is round.
                && monster.tile().is_within(aura.spec.radius + monster.bulk.radius(), Tile::containing(aura.position))
            {
                let had_it = monster
                    .memory
                    .granted(now.saturating_sub(1))
                    .any(|it| it == aura.spec.grants);
                monster.grant(aura.spec.grants, now.saturating_add(1));
                if !had_it {
                    self.follow_traits(contact.other);
                }
            }
        }
    }
}
