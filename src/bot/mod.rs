//! A bot that plays through [`Input`] as a person would: late, imperfect, and knowing only what is on screen.

mod attention;
mod choices;
mod doors;
mod errands;
mod events;
mod fighting;
mod hazards;
mod judge;
mod manoeuvre;
mod patience;
mod ploys;
mod quests;
mod route;
mod secrets;
mod skill;
#[cfg(test)]
pub mod tests;

pub use quests::Outfit;
pub use skill::Skill;

use crate::game::{
    Action, Direction, Hero, Input, Past, Percent, Reward, Rng, SceneRequest, Tile, Time, World,
};
use attention::{Attention, Awareness};
use choices::Chooser;
use hazards::Hazards;
use manoeuvre::Manoeuvre;
use patience::Patience;

use errands::Wishes;
use quests::Purpose;
use route::Routes;
use secrets::Prospector;

/// How long the bot reads an offer.
const OFFER_TICKS: u32 = 150;
/// How long the bot reads an event's page.
const EVENT_TICKS: u32 = 2 * OFFER_TICKS;
/// How long the bot listens to a speech.
const TALK_TICKS: u32 = 90;
/// How long each move in the editor takes.
const EDITING_TICKS: u32 = 50;
/// The longest that the bot keeps to a step.
const STEP_TICKS: u32 = 10;
/// The bot drinks a potion at this share of its health, or less.
const POTION_THRESHOLD: Percent = Percent(35);

pub struct Bot {
    skill: Skill,
    rng: Rng,
    hazards: Hazards,
    routes: Routes,
    attention: Attention,
    chooser: Chooser,

    /// The index of the room that the hero is in, or was in last.
    room: usize,
    /// The reward that the bot takes at every fork that has it. A bot with no craving goes by its needs.
    pub craving: Option<Reward>,
    purpose: Purpose,
    prospector: Prospector,
    /// Ticks spent on the choice that is up.
    pondered: u32,
    patience: Patience,
    /// The step that the bot is in the middle of, if any.
    step: Option<StepUnderWay>,
}

/// The bot thinks again when it has left the tile, or should have by then.
#[derive(Clone, Copy)]
struct StepUnderWay {
    from: Tile,
    /// A tick of play.
    until: u32,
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
            purpose: Purpose::default(),
            prospector: Prospector::default(),
            pondered: 0,
            patience: Patience::default(),
            step: None,
        }
    }

    /// Chooses the next run in the Bindery, and forgets the visit.
    pub fn plan_a_run(&mut self, past: Past<'_>, seed: &str) -> Outfit {
        let (outfit, purpose) = quests::plan(past);
        *self = Self {
            purpose,
            ..Self::new(self.skill, seed)
        };
        outfit
    }

    /// Works the controls for the next tick.
    pub fn drive(&mut self, world: &World, input: &mut Input) {
        self.pondered += 1;
        let order = match world.scene() {
            SceneRequest::Play => {
                self.pondered = 0;
                self.play(world, input);
                return;
            }
            SceneRequest::Offer(offer) if self.pondered >= OFFER_TICKS => {
                self.chooser.choose(offer, world, self.skill, &mut self.rng)
            }
            SceneRequest::Event(event) if self.pondered >= EVENT_TICKS => {
                events::answer(event, world, self.skill, &mut self.rng)
            }
            SceneRequest::Talk(talk) if self.pondered >= TALK_TICKS => {
                events::reply(talk, world, &mut self.rng)
            }
            SceneRequest::Editor if self.pondered >= EDITING_TICKS => {
                self.chooser.edit(world, self.skill)
            }
            SceneRequest::Offer(_)
            | SceneRequest::Event(_)
            | SceneRequest::Talk(_)
            | SceneRequest::Editor => return,
            SceneRequest::NextChapter | SceneRequest::Death | SceneRequest::Victory => return,
        };
        input.order = Some(order);
        self.pondered = 0;
    }

    /// Plays a tick with no menu up. In the middle of a step, the keys stay as they are.
    fn play(&mut self, world: &World, input: &mut Input) {
        let hero = world.hero();
        let now = world.clock.now();
        let is_stepping = self
            .step
            .is_some_and(|step| step.from == hero.tile() && now < step.until);
        if is_stepping || !hero.body.mover.is_free_within(Time::TICK) {
            return;
        }

        self.hazards.survey(world, self.skill, &mut self.rng);
        if let Some(room) = world.run.floor.room_at(hero.tile()) {
            self.room = room;
        }

        let mut manoeuvre = self.decide(world);
        if let Some(step) = manoeuvre.step {
            manoeuvre.step = Some(self.maybe_slip(step));
        }

        self.step = manoeuvre.step.map(|_| StepUnderWay {
            from: hero.tile(),
            until: now.saturating_add(STEP_TICKS),
        });
        manoeuvre.press_keys(hero, input);
        if needs_potion(hero) {
            input.tap(Action::Potion);
        }
    }

    /// Fights if there is anything to fight or to get away from, and otherwise runs errands.
    fn decide(&mut self, world: &World) -> Manoeuvre {
        let awareness = self.attention.look(world, self.skill);
        let must_close_in = self.patience.has_run_out(world);
        let may_scheme = self.skill.uses_furniture()
            && !must_close_in
            && matches!(awareness, Awareness::Watching(_));
        let ploy = if may_scheme { ploys::best(world) } else { None };
        let in_a_fight = fighting::decide(
            world,
            self.skill,
            awareness,
            ploy,
            must_close_in,
            &self.hazards,
            &mut self.routes,
        );
        let on_a_porch = || {
            self.prospector
                .decide(world, self.room, &self.hazards, &mut self.routes)
        };
        in_a_fight.or_else(on_a_porch).unwrap_or_else(|| {
            let wishes = Wishes {
                skill: self.skill,
                craving: self.craving,
                purpose: &self.purpose,
                prospector: &self.prospector,
            };
            errands::decide(world, self.room, wishes, &self.hazards, &mut self.routes)
        })
    }

    /// The step that is really taken. Now and then it is an eighth of a turn off.
    fn maybe_slip(&mut self, step: Direction) -> Direction {
        if !self.rng.chance(self.skill.slips()) {
            return step;
        }
        let is_clockwise = self.rng.below(2) == 0;
        step.turned(if is_clockwise { 1 } else { -1 })
    }
}

fn needs_potion(hero: &Hero) -> bool {
    hero.potions > 0 && hero.body.health.share() <= POTION_THRESHOLD && hero.hit_safety.is_ready()
}
