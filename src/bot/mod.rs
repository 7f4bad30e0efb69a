//! Plays through [`Input`] as a person would: late, imperfect, and knowing only what is on screen.

mod attention;
mod choices;
mod doors;
mod errands;
mod events;
mod fighting;
mod hazards;
mod judge;
mod patience;
mod route;
mod skill;
#[cfg(test)]
pub mod tests;

pub use skill::Skill;

use crate::game::{Action, Direction, Input, Reward, Rng, SceneRequest, Time, Vec2, World};
use attention::Attention;
use choices::Chooser;
use hazards::Hazards;
use patience::Patience;
use route::Routes;

/// How long it reads an offer, and how long each move in the editor takes it.
const READING_TICKS: u32 = 150;
const EDITING_TICKS: u32 = 50;

/// What it wants its fingers to do.
#[derive(Default)]
struct Plan {
    step: Option<Direction>,
    aim: Option<Vec2>,
    blade: bool,
    bolt: bool,
    dash: bool,
    uses: bool,
}

pub struct Bot {
    skill: Skill,
    rng: Rng,
    hazards: Hazards,
    routes: Routes,
    attention: Attention,
    chooser: Chooser,
    room: usize,
    /// The reward that it takes at every fork that has it. With none, it goes by its needs.
    pub craving: Option<Reward>,
    /// Ticks spent on the choice that is up.
    pondered: u32,
    patience: Patience,
}

impl Bot {
    pub fn new(skill: Skill, seed: &str) -> Self {
        Self {
            skill,
            rng: Rng::new(seed, "bot"),
            hazards: Hazards::default(),
            routes: Routes::default(),
            attention: Attention::default(),
            chooser: Chooser::default(),
            room: 0,
            craving: None,
            pondered: 0,
            patience: Patience::default(),
        }
    }

    /// Works the controls for the next tick.
    pub fn drive(&mut self, world: &World, input: &mut Input) {
        self.pondered += 1;
        input.order = match world.scene() {
            SceneRequest::Play => return self.play(world, input),
            SceneRequest::Offer(offer) if self.pondered >= READING_TICKS => {
                Some(self.chooser.choose(offer, world, self.skill, &mut self.rng))
            }
            SceneRequest::Event(event) if self.pondered >= 2 * READING_TICKS => {
                Some(events::answer(event, world, self.skill, &mut self.rng))
            }
            SceneRequest::Editor if self.pondered >= EDITING_TICKS => {
                Some(self.chooser.edit(world, self.skill))
            }
            SceneRequest::Offer(_) | SceneRequest::Event(_) | SceneRequest::Editor => return,
            SceneRequest::NextChapter | SceneRequest::Death | SceneRequest::Victory => return,
        };
        self.pondered = 0;
    }

    fn play(&mut self, world: &World, input: &mut Input) {
        self.pondered = 0;
        let hero = world.hero();
        if !hero.body.mover.is_free_within(Time::TICK) {
            return;
        }
        self.hazards.survey(world, self.skill, &mut self.rng);
        self.room = world.run.floor.room_at(hero.tile()).unwrap_or(self.room);
        let target = self.attention.target(world, self.skill);
        let mut plan = fighting::plan(
            world,
            self.skill,
            target,
            self.patience.has_run_out(world),
            &self.hazards,
            &mut self.routes,
        )
        .unwrap_or_else(|| {
            errands::plan(
                world,
                self.room,
                (self.skill, self.craving),
                &self.hazards,
                &mut self.routes,
            )
        });
        if plan.step.is_some() && self.rng.chance(self.skill.slips()) {
            plan.step = plan
                .step
                .map(|step| step.turned(if self.rng.below(2) == 0 { 1 } else { -1 }));
        }
        input.hold_direction(plan.step);
        input.aim = plan.aim;
        input.hold(Action::Blade, plan.blade);
        input.hold(Action::Bolt, plan.bolt);
        let drinks =
            hero.potions > 0 && hero.body.health.share().0 <= 35 && hero.hit_safety.is_ready();
        for (action, is_wanted) in [
            (Action::Dash, plan.dash),
            (Action::Use, plan.uses),
            (Action::Potion, drinks),
        ] {
            if is_wanted {
                input.tap(action);
            }
        }
    }
}
