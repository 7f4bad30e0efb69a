//! Which monster the bot is watching. Turning to another takes as long as any other reaction.

use super::hazards::is_on_screen;
use super::skill::Skill;
use crate::game::{Duty, Id, Line, Monster, Role, Time, World};

/// It keeps to its monster until another is this many steps nearer.
const LOYALTY: i32 = 3;
/// It goes this many steps further for the monster that its objective is about.
const DUTY: i32 = 8;

#[derive(Clone, Copy)]
pub enum Target<'a> {
    None,
    /// There is one, and it has yet to react.
    Sought,
    Known(&'a Monster),
}

#[derive(Default)]
pub struct Attention {
    watched: Option<Id>,
    /// In ticks of play.
    reacts_at: u32,
}

impl Attention {
    pub fn target<'a>(&mut self, world: &'a World, skill: Skill) -> Target<'a> {
        let here = world.hero().tile();
        let now = world.clock.now();
        // Bolt cuts no letter.
        let spells =
            !matches!(skill, Skill::Novice | Skill::Kiter) && world.hero().may_use(Line::Blade);
        let state = world.run.objective().filter(|_| spells);
        let letter = state.and_then(|state| state.next_letter(&world.content));
        let is_next_letter = |monster: &Monster| {
            monster.details.duty == Duty::Letter && monster.details.lineage.letter == letter
        };
        let is_foe = |monster: &Monster| {
            if world.start.stage.is_some() {
                // A swing does not turn to a mimic until it has been walked up to, which is an errand.
                monster.is_target()
            } else {
                (monster.role.is_hostile() && monster.is_awake()) || is_next_letter(monster)
            }
        };
        let seen = world
            .bodies
            .monsters
            .iter()
            .filter(|(_, monster)| is_foe(monster) && is_on_screen(here, monster.tile()));
        let nearest = seen.min_by_key(|&(id, monster)| {
            let steps = world.space.flow().distance(monster.tile()).unwrap_or(30)
                - 2 * monster.body.bulk.radius()
                - i32::from(monster.details.stats.priority)
                - if monster.details.duty == Duty::None {
                    0
                } else {
                    DUTY
                };
            (
                monster.role == Role::Dummy,
                steps - if Some(id) == self.watched { LOYALTY } else { 0 },
                monster.body.health.now,
            )
        });
        let Some((id, monster)) = nearest else {
            return Target::None;
        };
        // In a crush it need not look: a swing will hit something.
        let is_crush = monster.tile().steps_to(here) <= 1;
        if self.watched.replace(id) != Some(id) && !is_crush {
            self.reacts_at = now.saturating_add(skill.reaction().share_of(Time::TICK, 1) as u32);
        }
        if now >= self.reacts_at || is_crush {
            Target::Known(monster)
        } else {
            Target::Sought
        }
    }
}
