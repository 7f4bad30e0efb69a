//! The order of the battle phase. The hero goes first, so a monster killed in a tick does not strike in it.

use super::state::Battle;
use crate::engine::{Contact, Pool};
use crate::game::objects::{Aura, Blow, Patch, Strike};

impl Battle<'_> {
    pub fn run(
        mut self,
        strikes: &Pool<Strike>,
        patches: &Pool<Patch>,
        auras: &Pool<Aura>,
        contacts: &[Contact],
    ) {
        self.scratch.awake = None;
        self.renew_allowance(strikes.alive());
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
        self.run_monsters(auras);
    }

    fn run_monsters(&mut self, auras: &Pool<Aura>) {
        let mut busy = std::mem::take(&mut self.scratch.ids);
        busy.clear();
        let is_busy = self.monsters.iter().filter(|(_, monster)| {
            monster.needs_upkeep || monster.ailments.is_burn_due() || monster.combat.is_striking()
        });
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
        busy.retain(|&id| self.monsters.get(id).is_some_and(|monster| monster.needs_upkeep));
        let mut has_mourners = false;
        for &id in &busy {
            has_mourners |= self.keep_up(id);
        }
        self.scratch.has_no_mourners = !has_mourners;
        let at_work = busy
            .iter()
            .filter_map(|&id| self.monsters.get(id))
            .filter(|it| it.has_woken && !it.health.is_spent());
        self.hero.this_room.redacted = at_work.map(|monster| usize::from(monster.redacts)).sum();
        if self.is_on_beat() {
            self.renew_auras(auras, &busy);
        }
        self.scratch.ids = busy;
    }
}
