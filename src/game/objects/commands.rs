//! What a phase can ask to have done later in the tick.

use std::collections::VecDeque;

use super::disturbance::Disturbance;
use super::request::{SceneRequest, Spawn};
use super::rule_context::RuleContext;
use crate::engine::{EventQueue, Id};
use crate::game::components::AiState;
use crate::game::content::Trigger;
use crate::game::space::Tile;

#[derive(Clone, Debug, Default, Hash)]
pub struct Commands {
    /// Creating, deleting and switching wait for the event phase.
    pub events: EventQueue<Spawn, AiState, SceneRequest>,
    /// Triggers wait for the battle phase, which alone carries out rules.
    pub triggers: VecDeque<(Trigger, RuleContext)>,
    /// What is done to tiles waits for the surface phase.
    pub disturbances: VecDeque<(Tile, Disturbance)>,
}

impl Commands {
    pub fn create(&mut self, spawn: Spawn) {
        self.events.create(spawn);
    }

    pub fn delete(&mut self, id: Id) {
        self.events.delete(id);
    }

    pub fn change_state(&mut self, id: Id, state: AiState) {
        self.events.change_state(id, state);
    }

    pub fn change_scene(&mut self, scene: SceneRequest) {
        self.events.change_scene(scene);
    }

    pub fn queue_trigger(&mut self, trigger: Trigger, context: RuleContext) {
        self.triggers.push_back((trigger, context));
    }
}

/// What an object needs to end its own life.
pub struct Lifetime<'a> {
    pub id: Id,
    pub commands: &'a mut Commands,
}

impl Lifetime<'_> {
    pub fn end(self) {
        self.commands.delete(self.id);
    }
}
