//! What a fight asks for, and how it is going, at the top of the screen.

use std::cmp::Ordering;
use std::fmt::from_fn;

use super::canvas::Canvas;
use super::heading::{bar_row, draw_hint, write};
use crate::cell::Align;
use crate::game::{Duty, Fight, Goal, Objective, ObjectiveState, TICKS_PER_SECOND, World};
use crate::view::palette::{INK, MAGIC};

const BAR_CELLS: i32 = 24;

pub fn draw_fight(canvas: &mut Canvas<'_>, world: &World, fight: &Fight) {
    let state = fight.objective.filter(|state| state.kind != Objective::default());
    state.into_iter().for_each(|state| draw_objective(canvas, world, state));
    if fight.wave_count() > 1 && state.and_then(ObjectiveState::score).is_none() {
        let name = canvas.words.get("hud-wave");
        write(canvas, Align::Right, 1, format_args!("{name} {}/{}", fight.wave(), fight.wave_count()));
    }
}

fn draw_objective(canvas: &mut Canvas<'_>, world: &World, state: ObjectiveState) {
    let (words, content) = (canvas.words, &*world.content);
    let champion = world.objects.monsters.values().find(|monster| monster.duty == Duty::Champion);
    let left = state.score().map_or(0, |[done, needed]| needed.saturating_sub(done));
    let progress = from_fn(|formatter| match state.goal {
        Goal::Spell(_) | Goal::Rival(..) if state.is_bonus_lost => Ok(()),
        Goal::Spell(_) => {
            formatter.write_str(" · ")?;
            (0..).zip(state.word(content).chars()).try_for_each(|(index, letter)| {
                match index.cmp(&state.done) {
                    Ordering::Less => formatter.write_str(" ◆"),
                    Ordering::Equal => write!(formatter, " [{letter}]"),
                    Ordering::Greater => write!(formatter, " {letter}"),
                }
            })
        }
        Goal::Rival(..) => {
            let [you, rival] = ["hud-you", "hud-rival"].map(|key| words.get(key));
            write!(formatter, " · {you} {} : {} {rival}", state.done, state.rival_kills)
        }
        Goal::Champion(_) => champion
            .and_then(|champion| champion.elite)
            .map_or(Ok(()), |elite| write!(formatter, " · {}", words.detail(elite.kind, "title", content))),
        Goal::Kill(_) => write!(formatter, " · {left}"),
        Goal::Survive(_) | Goal::Hold { .. } => write!(formatter, " · {}", left.div_ceil(TICKS_PER_SECOND)),
        Goal::Clear | Goal::Misprint => Ok(()),
    });
    write(canvas, Align::Middle, 1, format_args!("{}{progress}", words.name_of(state.kind, content)));
    let bar = match champion {
        Some(champion) => Some((champion.health.now as f32 / champion.health.max as f32, MAGIC)),
        None => state.score().map(|[done, needed]| (done as f32 / needed as f32, INK)),
    };
    let is_only_to_clear = matches!(state.goal, Goal::Clear | Goal::Spell(_) | Goal::Rival(..));
    let about = if state.is_bonus_lost && is_only_to_clear {
        words.get("hud-bonus-lost")
    } else {
        words.detail(state.kind, "about", content)
    };
    draw_hint(canvas, &about);
    if let Some((share, ink)) = bar {
        canvas.pen(bar_row(canvas, BAR_CELLS)).bar(BAR_CELLS, share, ink);
    }
}
