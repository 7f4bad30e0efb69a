//! Which monster the bot is watching. Turning to another takes as long as any other reaction.

use super::hazards::is_on_screen;
use super::ploys::is_doomed;
use super::skill::Skill;
use crate::game::{Duty, Id, Line, Monster, Role, Time, World};

/// The bot keeps to its monster until another is this many steps nearer.
const LOYALTY_STEPS: i32 = 3;
/// The bot goes this many steps further for the monster that its objective is about.
const DUTY_STEPS: i32 = 8;
/// A monster that cannot be walked to counts as this many steps away.
const UNREACHABLE_STEPS: i32 = 30;

/// What the bot knows of the monster that it should fight.
#[derive(Clone, Copy)]
pub enum Awareness<'a> {
    NoFoe,
    /// There is a foe, and the bot has yet to react to it.
    Reacting,
    Watching(&'a Monster),
}

#[derive(Default)]
pub struct Attention {
    watched: Option<Id>,
    /// The tick of play from which the bot has reacted to the watched monster.
    reacts_at: u32,
}

impl Attention {
    /// Turns to the most pressing foe on screen.
    pub fn look<'a>(&mut self, world: &'a World, skill: Skill) -> Awareness<'a> {
        let Some((id, monster)) = self.most_pressing(world, skill) else {
            return Awareness::NoFoe;
        };
        let now = world.clock.now();

        // In a crush the bot need not look: a swing will hit something.
        let is_crush = monster.tile().steps_to(world.hero().tile()) <= 1;
        if self.watched != Some(id) && !is_crush {
            let reaction_ticks = skill.reaction().share_of(Time::TICK, 1) as u32;
            self.reacts_at = now.saturating_add(reaction_ticks);
        }
        self.watched = Some(id);

        if now >= self.reacts_at || is_crush {
            Awareness::Watching(monster)
        } else {
            Awareness::Reacting
        }
    }

    /// The nearest foe on screen, and of equally near ones the weakest. Dummies come last.
    fn most_pressing<'a>(&self, world: &'a World, skill: Skill) -> Option<(Id, &'a Monster)> {
        let here = world.hero().tile();
        let letter = letter_to_cut(world, skill);
        let seen = world.bodies.monsters.iter().filter(|(_, monster)| {
            is_foe(monster, letter, world) && is_on_screen(here, monster.tile())
        });
        seen.min_by_key(|&(id, monster)| {
            let is_dummy = monster.role == Role::Dummy;
            let steps = self.weighted_steps(id, monster, world);
            (is_dummy, steps, monster.body.health.now)
        })
    }

    /// The steps to a monster, less some for each reason to prefer it.
    fn weighted_steps(&self, id: Id, monster: &Monster, world: &World) -> i32 {
        let distance = world.space.flow().distance(monster.tile());
        let mut steps = distance.unwrap_or(UNREACHABLE_STEPS);
        steps -= 2 * monster.body.bulk.radius();
        steps -= i32::from(monster.details.stats.priority);
        if monster.details.duty != Duty::None {
            steps -= DUTY_STEPS;
        }
        if self.watched == Some(id) {
            steps -= LOYALTY_STEPS;
        }
        if is_doomed(monster, world) {
            steps += UNREACHABLE_STEPS;
        }
        steps
    }
}

/// The next letter of the objective's word, if this bot tries to spell it.
fn letter_to_cut(world: &World, skill: Skill) -> Option<char> {
    // Bolt cuts no letter.
    if matches!(skill, Skill::Novice | Skill::Kiter) || !world.hero().may_use(Line::Blade) {
        return None;
    }
    world.run.objective()?.next_letter(&world.content)
}

fn is_foe(monster: &Monster, letter_to_cut: Option<char>, world: &World) -> bool {
    if world.start.stage.is_some() {
        // A swing does not turn to a mimic until it has been walked up to, which is an errand.
        return monster.is_target();
    }
    let is_next_letter =
        monster.details.duty == Duty::Letter && monster.details.lineage.letter == letter_to_cut;
    (monster.role.is_hostile() && monster.is_awake()) || is_next_letter
}
