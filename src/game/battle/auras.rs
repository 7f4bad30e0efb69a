//! Auras: which there are, and the traits that they give and take away as monsters come and go.

use super::state::Battle;
use crate::engine::{Contact, Id, Pool, Touch};
use crate::game::components::NEVER;
use crate::game::objects::{Aura, Party, Spawn};
use crate::game::rules::Scope;
use crate::game::space::Tile;

impl Battle<'_> {
    /// Ends each aura whose holder has lost it, and asks for those that the hero and `monsters` lack.
    pub(super) fn renew_auras(&mut self, auras: &Pool<Aura>, monsters: &[Id]) {
        let Self { content, hero_id, whereabouts, .. } = *self;
        let scope =
            Scope { content, hero: self.hero, monsters: self.monsters, space: self.space, whereabouts };
        let holder = |id| match scope.monsters.get(id) {
            Some(monster) => monster.is_awake().then(|| (monster.party(id), monster.mover.position())),
            None => (id == hero_id).then(|| (Party::Hero, scope.hero.mover.position())),
        };
        for (id, aura) in auras.iter() {
            let mut is_held = false;
            if let Some((party, _)) = holder(aura.holder) {
                scope.each_passive(party, |passive| is_held |= passive.aura == Some(aura.spec));
            }
            if !is_held {
                self.outbox.events.delete(id);
            }
        }
        let mut count = auras.alive();
        for &id in std::iter::once(&hero_id).chain(monsters) {
            let Some((party, position)) = holder(id).filter(|_| count < Aura::MAX) else { continue };
            scope.each_passive(party, |passive| {
                let is_lacking =
                    |spec: &_| auras.values().all(|aura| (aura.holder, aura.spec) != (id, *spec));
                if let Some(spec) = passive.aura.filter(|spec| count < Aura::MAX && is_lacking(spec)) {
                    count += 1;
                    self.outbox.events.create(Spawn::Aura(Aura {
                        holder: id,
                        spec,
                        position,
                        last_position: position,
                    }));
                }
            });
        }
    }

    /// Leaving comes first, so that a monster that leaves one aura and stays in another keeps the trait.
    pub(super) fn apply_auras(&mut self, auras: &Pool<Aura>, contacts: &[Contact]) {
        if auras.capacity() == 0 {
            return;
        }
        for grants in [false, true] {
            for contact in contacts {
                let Some(aura) = auras.get_even_dead(contact.id).filter(|aura| aura.holder != contact.other)
                else {
                    continue;
                };
                let Some(monster) = self.monsters.get_mut(contact.other).filter(|it| it.role.is_hostile())
                else {
                    continue;
                };
                // The collider is a square, and the aura is round.
                let is_inside = contact.touch != Touch::Exit
                    && monster
                        .tile()
                        .is_within(aura.spec.radius + monster.bulk.radius(), Tile::containing(aura.position));
                if grants && is_inside {
                    monster.memory.grant(aura.spec.grants, NEVER);
                    monster.needs_upkeep = true;
                } else if !grants && !is_inside {
                    monster.memory.revoke(aura.spec.grants);
                }
            }
        }
    }
}
