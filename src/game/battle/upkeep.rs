//! What goes on with no blow struck: waking, phases, parts, timed rules, and which moves are open.

use super::state::Battle;
use crate::engine::Id;
use crate::game::components::{Blackboard, Limited};
use crate::game::content::{ATTACK_RANGE, Anchor, Gait, MonsterSpec, Move, Role, Stat, Trigger};
use crate::game::objects::{Actor, Aim, CueKind, Lineage, Monster, RuleContext};

/// Timed rules, conditions, auras and traps are looked at once in this many ticks.
pub const BEAT_TICKS: u32 = 6;

impl Battle<'_> {
    pub fn is_on_beat(&self) -> bool {
        self.scope().now().is_multiple_of(BEAT_TICKS)
    }

    /// Returns whether the monster listens for the deaths of others.
    pub(super) fn update_monster(&mut self, id: Id) -> bool {
        let Some(monster) = self
            .monsters
            .get_mut(id)
            .filter(|it| it.is_awake() && !it.health.is_spent())
        else {
            return true;
        };
        let spec = &self.content[monster.kind];
        let lineage = monster.lineage;
        let is_new = !std::mem::replace(&mut monster.has_woken, true);
        if let Some(parent) = lineage.parent.filter(|_| spec.role == Role::Part) {
            match self
                .monsters
                .get(parent)
                .filter(|parent| !parent.health.is_spent())
            {
                Some(parent) if parent.part_slots.holds(lineage.slot) => {}
                Some(_) => {
                    self.dismiss(id);
                    return false;
                }
                None => {
                    self.destroy(id, Default::default(), None);
                    return false;
                }
            }
        }
        if is_new {
            self.grow_parts(
                id,
                if spec.phases.first().is_some_and(|it| !it.parts.is_empty()) {
                    &[]
                } else {
                    &spec.parts
                },
            );
            self.enter_phase(id, spec);
            self.raise_for(id, Trigger::Wake);
        }
        self.advance_phase(id, spec);
        if is_new || self.is_on_beat() {
            self.update_blackboard(id, spec);
        }
        if self.is_on_beat() {
            self.raise_for(id, Trigger::Time);
        }
        let mut is_listening = false;
        if let Some(RuleContext { holder, .. }) = self.context_of(id) {
            self.scope().each_passive(holder, |passive| {
                is_listening |= passive.listens_for(Trigger::AllyDeath)
            });
        }
        is_listening
    }

    /// It is gone, and has not died: no rule hears of it.
    fn dismiss(&mut self, id: Id) {
        if let Some(monster) = self.monsters.get_mut(id) {
            monster.health.now = 0;
            self.outbox
                .cue(monster.mover.position(), CueKind::Vanished(monster.kind));
            self.outbox.events.delete(id);
        }
    }

    /// A part's is its parent, or in a file the part before it. Any other's is the nearest that will do.
    pub(super) fn ally_of(&self, id: Id) -> Option<(Id, &Monster)> {
        let monster = self.monsters.get(id)?;
        let spec = &self.content[monster.kind];
        let own = monster.lineage;
        let parent = || {
            own.parent
                .and_then(|parent| Some((parent, self.monsters.get(parent)?)))
        };
        let mut others = self
            .scope()
            .hostiles_near(monster.tile(), ATTACK_RANGE)
            .filter(|other| other.0 != id);
        match spec.gait(monster.phase) {
            Gait::File => {
                let is_ahead = |other: &Lineage| {
                    other.parent == own.parent && other.slot.index < own.slot.index
                };
                others
                    .filter(|it| is_ahead(&it.1.lineage))
                    .max_by_key(|it| it.1.lineage.slot.index)
                    .or_else(parent)
            }
            Gait::Follow => parent(),
            _ if spec.role == Role::Part => parent(),
            Gait::Chase
            | Gait::Still
            | Gait::Keep(_)
            | Gait::Orbit(_)
            | Gait::Blink(_)
            | Gait::Escort => others.find(|(_, other)| {
                if spec.allies.is_empty() {
                    other.kind != monster.kind
                } else {
                    spec.allies.contains(&other.kind)
                }
            }),
        }
    }

    /// The monster as the holder, and the hero as the other party.
    pub(super) fn context_of(&self, id: Id) -> Option<RuleContext> {
        self.monsters
            .get(id)
            .map(|monster| RuleContext::between(monster.actor(id), Actor::Hero, monster.tile()))
    }

    fn raise_for(&mut self, id: Id, trigger: Trigger) {
        self.context_of(id)
            .into_iter()
            .for_each(|context| self.raise(trigger, context));
    }

    fn advance_phase(&mut self, id: Id, spec: &MonsterSpec) {
        while self.is_phase_over(id, spec)
            && let Some(monster) = self.monsters.get_mut(id)
        {
            monster.phase += 1;
            // Until the next beat, the moves that are open are those of the last phase.
            monster.blackboard.open_moves = 0;
            if spec.role == Role::Boss {
                self.outbox
                    .cue(monster.mover.position(), CueKind::BossPhase);
            }
            self.follow_traits(id);
            self.enter_phase(id, spec);
        }
    }

    fn is_phase_over(&self, id: Id, spec: &MonsterSpec) -> bool {
        let (Some(monster), Some(context)) = (self.monsters.get(id), self.context_of(id)) else {
            return false;
        };
        let phase = usize::from(monster.phase);
        let count = spec.phases.len();
        let health = monster.health;
        if phase + 1 >= count || health.is_spent() {
            return false;
        }
        match &spec.phases[phase].until[..] {
            [] => {
                i64::from(health.missing()) * count as i64
                    >= i64::from(health.max) * (phase as i64 + 1)
            }
            until => self.scope().all_hold(until, &context),
        }
    }

    fn enter_phase(&mut self, id: Id, spec: &MonsterSpec) {
        let phase = self
            .monsters
            .get(id)
            .and_then(|monster| spec.phases.get(usize::from(monster.phase)));
        if let Some((phase, context)) = phase.zip(self.context_of(id)) {
            self.grow_parts(id, &phase.parts);
            self.perform(&phase.enter, &context);
        }
    }

    fn update_blackboard(&mut self, id: Id, spec: &MonsterSpec) {
        let (Some(monster), Some(context)) = (self.monsters.get(id), self.context_of(id)) else {
            return;
        };
        let scope = self.scope();
        let ally = spec
            .minds_an_ally(monster.phase)
            .then(|| self.ally_of(id))
            .flatten()
            .map(|ally| ally.1.tile());
        let passes_the_hero = |attack: &Move| {
            let mut path = ally.into_iter().flat_map(|target| {
                Aim {
                    origin: monster.tile(),
                    target,
                }
                .path()
            });
            path.any(|tile| tile.is_within(attack.area.radius() + 1, self.hero.tile()))
        };
        let mut blackboard = Blackboard {
            open_moves: 0,
            ally,
        };
        for (index, attack) in (0..)
            .zip(&spec.moves)
            .filter(|(_, attack)| attack.is_conditional())
        {
            let is_open = monster.memory.is_ready(Limited::Move(index), scope.now())
                && (ally.is_some() || !attack.needs_an_ally())
                && (attack.at != Anchor::Link || passes_the_hero(attack))
                && scope.all_hold(&attack.when, &context);
            blackboard.open_moves |= u32::from(is_open) << index;
        }
        if let Some(monster) = self.monsters.get_mut(id) {
            monster.blackboard = blackboard;
        }
        self.update_kept_stats(id);
    }

    /// A trait that a monster has gained or lost counts at once, and not from the next beat.
    pub(super) fn follow_traits(&mut self, id: Id) {
        self.update_kept_stats(id);
        self.scratch.has_no_death_listeners = false;
        self.scratch.has_new_traits = true;
    }

    fn update_kept_stats(&mut self, id: Id) {
        let Some(context) = self.context_of(id) else {
            return;
        };
        let kept = Stat::KEPT.map(|stat| self.scope().stat(stat, &context));
        if let Some(monster) = self.monsters.get_mut(id) {
            monster.keep_stats(&self.content[monster.kind], kept);
        }
    }
}
