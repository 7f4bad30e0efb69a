//! The order of the battle phase. The hero goes first, so a monster killed in a tick does not strike in it.

use super::state::Battle;
use crate::engine::{Contact, Id, Pool};
use crate::game::objects::{Aura, Blow, Patch, Pickup, Strike};

impl Battle<'_> {
    pub fn run(
        mut self,
        strikes: &Pool<Strike>,
        patches: &Pool<Patch>,
        pickups: &Pool<Pickup>,
        auras: &Pool<Aura>,
        contacts: &[Contact],
        busy: &[Id],
    ) {
        self.scratch.awake = None;
        self.renew_allowance(strikes.alive(), pickups.alive());
        self.apply_auras(auras, contacts);
        self.run_waiting_triggers();
        if self.hero.blade.take_strike() {
            self.swing_blade();
        }
        for (id, strike) in strikes.iter() {
            match strike.blow {
                Blow::Mine(attack, count) if self.spring_mine(attack, count, strike) => {}
                _ if !strike.fuse.is_ready() => continue,
                Blow::Mine(..) => {}
                Blow::Area(attack) => self.sweep(attack, strike.zone, None),
                Blow::Dash(attack, end) => self.sweep(attack, strike.zone, Some(end)),
                Blow::Arc(attack, from, victim) => self.arc(attack, strike.zone, from, victim),
                Blow::Hazard(hazard) => self.spring(hazard, strike.zone.origin),
            }
            self.outbox.events.delete(id);
        }
        for contacts in contacts.chunk_by(|one, other| one.id == other.id) {
            self.resolve_missile(contacts);
        }
        for patch in patches.values().filter(|patch| patch.is_pulsing) {
            self.pulse(patch);
        }
        self.run_monsters(auras, busy);
    }

    fn run_monsters(&mut self, auras: &Pool<Aura>, busy: &[Id]) {
        for &id in busy {
            let burn = self
                .monsters
                .get_mut(id)
                .map_or(0, |monster| monster.ailments.take_burn());
            if burn > 0 {
                self.indirect_damage(id, burn);
            }
            if self
                .monsters
                .get_mut(id)
                .is_some_and(|monster| !monster.health.is_spent() && monster.combat.take_strike())
            {
                self.perform_move(id);
            }
        }
        let mut kept_up = std::mem::take(&mut self.scratch.ids);
        kept_up.clear();
        kept_up.extend(busy.iter().filter(|&&id| {
            self.monsters
                .get(id)
                .is_some_and(|monster| monster.needs_upkeep)
        }));
        let mut has_death_listeners = false;
        for &id in &kept_up {
            has_death_listeners |= self.update_monster(id);
        }
        self.scratch.has_no_death_listeners = !has_death_listeners;
        let at_work = kept_up
            .iter()
            .filter_map(|&id| self.monsters.get(id))
            .filter(|it| it.has_woken && !it.health.is_spent());
        self.hero.this_room.redacted = at_work.map(|monster| usize::from(monster.redacts)).sum();
        if std::mem::take(&mut self.scratch.has_new_traits) {
            // One that has just been given its first trait is not yet among the busy.
            kept_up.clear();
            kept_up.extend(
                self.monsters
                    .iter()
                    .filter(|(_, it)| it.needs_upkeep)
                    .map(|(id, _)| id),
            );
            self.renew_auras(auras, &kept_up);
        } else if self.is_on_beat() {
            self.renew_auras(auras, &kept_up);
        }
        self.scratch.ids = kept_up;
    }
}
