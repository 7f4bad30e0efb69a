//! A monster's part in the object phase: its brain decides, and its body steps or winds up.

use super::commands::Commands;
use super::cue::CueKind;
use super::hero::Hero;
use super::marking::{Aim, Marking};
use super::monster::Monster;
use super::reports::Reports;
use super::trace::{Event, Label};
use crate::engine::{Component, Id, Object, Pool, Rng, Status, Time};
use crate::game::build::Likeness;
use crate::game::clock::Clock;
use crate::game::components::{
    AiState, Decision, Footsteps, Intent, Limited, Party, Quarry, Senses, Turns,
};
use crate::game::content::{Content, Move, Placement};
use crate::game::space::{Direction, LEAST_WARNING, Space, Tile};

/// What all the monsters share as they tick.
pub struct Surroundings<'a> {
    pub content: &'a Content,
    pub clock: Clock,
    /// The centre of the room that is being fought in.
    pub centre: Tile,
    /// Whose lines a monster reads out.
    pub likeness: &'a Likeness,
    pub heroes: &'a Pool<Hero>,
    pub party: &'a Party,
    pub turns: Turns,
    pub space: &'a mut Space,
    pub rng: &'a mut Rng,
    pub commands: &'a mut Commands,
    pub reports: &'a mut Reports,
    /// A buffer for the tiles of the move that is being begun.
    pub tiles: &'a mut Vec<Tile>,
}

impl Object<(Id, &mut Surroundings<'_>)> for Monster {
    fn status_mut(&mut self) -> Option<&mut Status> {
        Some(&mut self.body.status)
    }

    #[inline]
    fn tick_components(&mut self, dt: Time, (id, around): (Id, &mut Surroundings<'_>)) {
        self.body.ailments.tick(dt, ());
        let is_held = self.body.jolt.is_holding();
        self.body.jolt.tick(dt, ());

        if !self.body.ailments.is_reeling() {
            // Combat is ticked before the brain acts on it, so a new wind-up gets its full length.
            self.combat.tick(dt, ());
            let senses = Senses {
                me: self.as_seeker(id, &around.content[self.kind]),
                phase: self.phase,
                is_hurt: self.body.health.missing() > 0,
                is_disguised: self.lurks,
                can_step: self.body.mover.is_free_within(dt),
                can_attack: self.combat.is_ready(),
                blackboard: &self.details.blackboard,
                party: around.party,
                turns: &around.turns,
                space: around.space,
                rng: around.rng,
            };
            let decision = self.brain.tick(dt, senses);
            self.carry_out(decision, id, around);
        }

        // A monster that reels still has to finish its glide. Hit-stop holds the glide, and never
        // a wind-up, whose warning must fill evenly.
        self.body
            .mover
            .tick(if is_held { Time::ZERO } else { dt }, ());
    }
}

impl Monster {
    #[inline]
    fn carry_out(&mut self, decision: Decision, id: Id, around: &mut Surroundings<'_>) {
        match decision {
            Decision::Wait => {}
            Decision::Move(intent) => self.body.mover.intent = Some(intent),
            Decision::Attack(index, quarry) => self.try_move(index, quarry, id, around),
            Decision::Become(state) => around.commands.change_state(id, state),
            Decision::Relocate(steps) => {
                let tile = around.space.arrival_tile(steps, self.body.bulk, around.rng);
                self.gather_anew(id, tile, around.commands, around.reports);
            }
        }
    }

    /// Marks the move's tiles and winds up, unless that would leave a hero no way out.
    fn try_move(&mut self, index: u8, quarry: Quarry, id: Id, around: &mut Surroundings<'_>) {
        let spec = &around.content[self.kind];
        let index = spec.move_with_weapon(index, around.likeness.weapon);
        let attack = &spec.moves[usize::from(index)];
        let footsteps = around.heroes.get(quarry.id).map(|hero| &hero.footsteps);
        let aim = self.aim_for(attack, quarry.tile, footsteps, around);
        let marking = Marking {
            attack,
            aim,
            flies: self.body.flies,
            bulk: self.body.bulk,
            footsteps,
            map: around.space.map(),
        };
        marking.fill(around.tiles, around.rng);

        let threatens_heroes = !self.is_a_companion() && !around.tiles.is_empty();
        let warning = if threatens_heroes {
            around.space.claim(around.tiles, around.party.escapes())
        } else {
            Some(LEAST_WARNING)
        };
        match warning {
            Some(warning) => self.wind_up(index, aim, warning, id, around),
            None => self.brain.reconsider(),
        }
    }

    /// Only a hero leaves `footsteps`. A move that aims by them falls on any other quarry itself.
    fn aim_for(
        &self,
        attack: &Move,
        quarry: Tile,
        footsteps: Option<&Footsteps>,
        around: &Surroundings<'_>,
    ) -> Aim {
        let origin = self.tile();
        let target = match (attack.at, footsteps) {
            (Placement::Ahead(steps), Some(footsteps)) => {
                let ahead = (1..=steps).map(|steps| footsteps.ahead(steps));
                let walkable = ahead.take_while(|&tile| around.space.map().is_walkable(tile));
                walkable.last().unwrap_or(quarry)
            }
            (Placement::Footsteps(span), Some(footsteps)) => footsteps.between(span)[0],
            (
                Placement::Monster { .. }
                | Placement::Hero { .. }
                | Placement::Ahead(_)
                | Placement::Footsteps(_),
                _,
            ) => quarry,
            (Placement::Centre, _) => around.centre,
            (Placement::Ally | Placement::Link, _) => {
                self.details.blackboard.ally.unwrap_or(origin)
            }
        };

        let aim = Aim { origin, target };
        if !attack.is_turned() {
            return aim;
        }
        let holds_aim = attack.holds_aim && self.brain.has_follow_up();
        let before = if holds_aim { self.details.aim } else { aim };
        Aim::along(origin, before.vector().rotated(attack.turn))
    }

    /// Begins a move on the tiles in `around.tiles`, which are struck after `warning`.
    fn wind_up(
        &mut self,
        index: u8,
        aim: Aim,
        warning: Time,
        id: Id,
        around: &mut Surroundings<'_>,
    ) {
        let spec = &around.content[self.kind];
        let attack = &spec.moves[usize::from(index)];
        if self.role.takes_turns() && self.turn_held_for().is_none() {
            around.turns.take();
        }

        self.details.aim = aim;
        self.brain.begin_move(
            spec,
            index,
            self.details.stats.repeats,
            &around.likeness.loadout,
        );
        if attack.cooldown > Time::ZERO {
            self.body.memory.uses_mut(Limited::Move(index)).ready_at =
                around.clock.after(attack.cooldown);
            self.details.blackboard.open_moves &= !(1 << index);
        }

        let recovery = if self.brain.has_follow_up() {
            Time::TICK
        } else {
            attack
                .rest
                .max(spec.cooldown.at_speed(self.details.stats.attack_speed))
        };
        self.combat
            .attack(around.tiles.iter().copied(), warning, recovery);
        self.body.mover.intent = Direction::nearest(aim.vector()).map(Intent::face);
        around.commands.change_state(id, AiState::WindingUp);

        let due = warning
            .at_speed(self.body.status.speed())
            .ticks_until_over();
        around
            .reports
            .note(id, Label::Monster(self.kind), Event::WindUp(due));
        if !self.is_a_companion() {
            around.reports.cue(self.position(), CueKind::Warned);
        }
        if let Some(voice) = spec.voice {
            around.reports.cue(self.position(), CueKind::Cried(voice));
        }
    }
}
