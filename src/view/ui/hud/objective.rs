//! What a fight asks for, and how it is going, at the top of the screen.

use std::cmp::Ordering;
use std::fmt;

use super::heading::{bar_row, draw_hint, write_title};
use crate::cell::Align;
use crate::game::{
    Highlight, Legend, RenderState, SeenFight, SeenGoal, SeenMonster, SeenObjective,
    TICKS_PER_SECOND,
};
use crate::view::palette::{INK, MAGIC};
use crate::view::ui::text::Words;
use crate::view::ui::toolkit::Canvas;

const BAR_CELLS: i32 = 24;

pub fn draw_fight(canvas: &mut Canvas<'_>, state: &RenderState, fight: &SeenFight) {
    if let Some(objective) = fight.objective {
        draw_objective(canvas, state, objective);
    }
    let has_own_count = fight
        .objective
        .is_some_and(|objective| objective.needed.is_some());
    if fight.waves > 1 && !has_own_count {
        let name = canvas.words.get("hud-wave");
        write_title(
            canvas,
            Align::Right,
            format_args!("{name} {}/{}", fight.wave, fight.waves),
        );
    }
}

fn draw_objective(canvas: &mut Canvas<'_>, state: &RenderState, objective: SeenObjective) {
    let words = canvas.words;
    let legend = &*canvas.art.legend;
    let champion = state
        .monsters
        .iter()
        .find(|monster| monster.highlight == Some(Highlight::Champion));

    let name = words.name_of(objective.kind, legend);
    let progress =
        fmt::from_fn(|formatter| write_progress(formatter, &objective, champion, words, legend));
    write_title(canvas, Align::Middle, format_args!("{name}{progress}"));

    let is_only_to_clear = matches!(
        objective.goal,
        SeenGoal::Clear | SeenGoal::Spell { .. } | SeenGoal::Rival
    );
    let about = if objective.is_bonus_lost && is_only_to_clear {
        words.get("hud-bonus-lost")
    } else {
        words.detail(objective.kind, "about", legend)
    };
    draw_hint(canvas, &about);

    let row = bar_row(canvas, BAR_CELLS);
    if let Some(champion) = champion {
        let health = champion.body.health;
        let share = health.now as f32 / health.max as f32;
        canvas.pen(row).bar(BAR_CELLS, share, MAGIC);
    } else if let Some(needed) = objective.needed {
        let share = objective.done as f32 / needed as f32;
        canvas.pen(row).bar(BAR_CELLS, share, INK);
    }
}

/// Writes what follows an objective's name: how it is going.
fn write_progress(
    formatter: &mut fmt::Formatter<'_>,
    objective: &SeenObjective,
    champion: Option<&SeenMonster>,
    words: &Words,
    legend: &Legend,
) -> fmt::Result {
    let done = objective.done;
    let left = objective.needed.unwrap_or(0).saturating_sub(done);
    match objective.goal {
        SeenGoal::Spell { .. } | SeenGoal::Rival if objective.is_bonus_lost => Ok(()),
        SeenGoal::Spell { word } => {
            formatter.write_str(" · ")?;
            for (index, letter) in (0_u32..).zip(word.into_iter().flatten()) {
                match index.cmp(&done) {
                    Ordering::Less => formatter.write_str(" ◆")?,
                    Ordering::Equal => write!(formatter, " [{letter}]")?,
                    Ordering::Greater => write!(formatter, " {letter}")?,
                }
            }
            Ok(())
        }
        SeenGoal::Rival => {
            let you = words.get("hud-you");
            let rival = words.get("hud-rival");
            let rival_kills = objective.rival_kills;
            write!(formatter, " · {you} {done} : {rival_kills} {rival}")
        }
        SeenGoal::Champion => match champion.and_then(|champion| champion.accent) {
            Some(accent) => {
                let title = words.detail(accent.elite, "title", legend);
                write!(formatter, " · {title}")
            }
            None => Ok(()),
        },
        SeenGoal::Kill => write!(formatter, " · {left}"),
        SeenGoal::Survive | SeenGoal::Hold { .. } => {
            write!(formatter, " · {}", left.div_ceil(TICKS_PER_SECOND))
        }
        SeenGoal::Clear | SeenGoal::Misprint => Ok(()),
    }
}
