//! What is seen of the fight that is under way: its waves, and how its objective is going.

use crate::game::content::{Content, Goal, Objective, ObjectiveSpec};
use crate::game::run::{Fight, ObjectiveState};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeenFight {
    pub room: usize,
    /// The number of the current wave, from 1.
    pub wave: usize,
    pub waves: usize,
    /// The fight's objective. A fight that only has to be cleared has none.
    pub objective: Option<SeenObjective>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeenObjective {
    pub kind: Objective,
    pub goal: SeenGoal,
    /// How much of the goal is done, in ticks, kills or letters.
    pub done: u32,
    /// How much ends the fight, if any amount does.
    pub needed: Option<u32>,
    pub rival_kills: u32,
    pub is_bonus_lost: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SeenGoal {
    Clear,
    Survive,
    Kill,
    Hold {
        radius: i32,
    },
    Spell {
        word: [Option<char>; ObjectiveSpec::LONGEST_WORD],
    },
    Rival,
    Misprint,
    Champion,
}

impl SeenFight {
    pub(super) fn of(fight: &Fight, content: &Content) -> Self {
        let objective = fight
            .objective
            .map(|state| SeenObjective::of(state, content));
        let is_plain = |seen: &SeenObjective| {
            seen.kind == Objective::default() && seen.goal == SeenGoal::Clear
        };
        Self {
            room: fight.room,
            wave: fight.wave(),
            waves: fight.wave_count(),
            objective: objective.filter(|objective| !is_plain(objective)),
        }
    }
}

impl SeenObjective {
    fn of(state: ObjectiveState, content: &Content) -> Self {
        let goal = match state.goal {
            Goal::Clear => SeenGoal::Clear,
            Goal::Survive(_) => SeenGoal::Survive,
            Goal::Kill(_) => SeenGoal::Kill,
            Goal::Hold { radius, .. } => SeenGoal::Hold { radius },
            Goal::Spell(_) => {
                let mut word = [None; ObjectiveSpec::LONGEST_WORD];
                for (place, letter) in word.iter_mut().zip(state.word(content).chars()) {
                    *place = Some(letter);
                }
                SeenGoal::Spell { word }
            }
            Goal::Rival(..) => SeenGoal::Rival,
            Goal::Misprint => SeenGoal::Misprint,
            Goal::Champion(_) => SeenGoal::Champion,
        };
        Self {
            kind: state.kind,
            goal,
            done: state.done,
            needed: state.score().map(|[_, needed]| needed),
            rival_kills: state.rival_kills,
            is_bonus_lost: state.is_bonus_lost,
        }
    }
}
