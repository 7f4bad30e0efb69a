//! The order of the battle phase. The hero goes first, so a monster killed in a tick does not strike in it.

use super::state::Battle;
use crate::engine::{Contact, Pool};
use crate::game::objects::{Blow, Patch, Strike};

impl Battle<'_> {
    pub fn run(mut self, strikes: &Pool<Strike>, patches: &Pool<Patch>, contacts: &[Contact]) {
        self.scratch.awake = None;
        if self.hero.blade.take_strike() {
            self.swing_blade();
        }
        for (id, strike) in strikes.iter().filter(|(_, strike)| strike.fuse.is_ready()) {
            match strike.blow {
                Blow::Area(attack) => self.sweep(attack, strike.zone, None),
                Blow::Dash(attack, end) => self.sweep(attack, strike.zone, Some(end)),
                Blow::Arc(attack, from, victim) => self.arc(attack, strike.zone, from, victim),
                Blow::Trap(trap, damage) => self.spring(trap, damage, strike.zone.origin),
            }
            self.outbox.events.delete(id);
        }
        for contacts in contacts.chunk_by(|one, other| one.id == other.id) {
            self.resolve_missile(contacts);
        }
        for patch in patches.values().filter(|patch| patch.is_pulsing) {
            self.pulse(patch);
        }
        self.burn_and_strike();
    }

    fn burn_and_strike(&mut self) {
        let mut busy = std::mem::take(&mut self.scratch.ids);
        busy.clear();
        let is_busy = self
            .monsters
            .iter()
            .filter(|(_, monster)| monster.ailments.is_burn_due() || monster.combat.is_striking());
        busy.extend(is_busy.map(|(id, _)| id));
        for &id in &busy {
            let burn = self.monsters.get_mut(id).map_or(0, |monster| monster.ailments.take_burn());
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
        self.scratch.ids = busy;
    }
}
