//! What a fight asks for, and how it is going, at the top of the screen.

use std::cmp::Ordering;
use std::fmt::from_fn;

use super::canvas::Canvas;
use super::heading::{bar_row, draw_hint, write};
use crate::cell::Align;
use crate::game::{Highlight, RenderState, SeenFight, SeenGoal, SeenObjective, TICKS_PER_SECOND};
use crate::view::palette::{INK, MAGIC};

const BAR_CELLS: i32 = 24;

pub fn draw_fight(canvas: &mut Canvas<'_>, state: &RenderState, fight: &SeenFight) {
    if let Some(objective) = fight.objective {
        draw_objective(canvas, state, objective);
    }
    if fight.waves > 1
        && fight
            .objective
            .is_none_or(|objective| objective.needed.is_none())
    {
        let name = canvas.words.get("hud-wave");
        write(
            canvas,
            Align::Right,
            1,
            format_args!("{name} {}/{}", fight.wave, fight.waves),
        );
    }
}

fn draw_objective(canvas: &mut Canvas<'_>, state: &RenderState, objective: SeenObjective) {
    let words = canvas.words;
    let legend = &*canvas.art.legend;
    let SeenObjective {
        kind,
        goal,
        done,
        needed,
        rival_kills,
        is_bonus_lost,
    } = objective;
    let champion = state
        .monsters
        .iter()
        .find(|monster| monster.highlight == Some(Highlight::Champion));
    let left = needed.unwrap_or(0).saturating_sub(done);
    let progress = from_fn(|formatter| match goal {
        SeenGoal::Spell { .. } | SeenGoal::Rival if is_bonus_lost => Ok(()),
        SeenGoal::Spell { word } => {
            formatter.write_str(" · ")?;
            (0..)
                .zip(word.into_iter().flatten())
                .try_for_each(|(index, letter)| match index.cmp(&done) {
                    Ordering::Less => formatter.write_str(" ◆"),
                    Ordering::Equal => write!(formatter, " [{letter}]"),
                    Ordering::Greater => write!(formatter, " {letter}"),
                })
        }
        SeenGoal::Rival => {
            let [you, rival] = ["hud-you", "hud-rival"].map(|key| words.get(key));
            write!(formatter, " · {you} {done} : {rival_kills} {rival}")
        }
        SeenGoal::Champion => {
            champion
                .and_then(|champion| champion.accent)
                .map_or(Ok(()), |accent| {
                    write!(
                        formatter,
                        " · {}",
                        words.detail(accent.elite, "title", legend)
                    )
                })
        }
        SeenGoal::Kill => write!(formatter, " · {left}"),
        SeenGoal::Survive | SeenGoal::Hold { .. } => {
            write!(formatter, " · {}", left.div_ceil(TICKS_PER_SECOND))
        }
        SeenGoal::Clear | SeenGoal::Misprint => Ok(()),
    });
    write(
        canvas,
        Align::Middle,
        1,
        format_args!("{}{progress}", words.name_of(kind, legend)),
    );
    let bar = match champion {
        Some(champion) => Some((
            champion.body.health.now as f32 / champion.body.health.max as f32,
            MAGIC,
        )),
        None => needed.map(|needed| (done as f32 / needed as f32, INK)),
    };
    let is_only_to_clear = matches!(
        goal,
        SeenGoal::Clear | SeenGoal::Spell { .. } | SeenGoal::Rival
    );
    let about = if is_bonus_lost && is_only_to_clear {
        words.get("hud-bonus-lost")
    } else {
        words.detail(kind, "about", legend)
    };
    draw_hint(canvas, &about);
    if let Some((share, ink)) = bar {
        canvas
            .pen(bar_row(canvas, BAR_CELLS))
            .bar(BAR_CELLS, share, ink);
    }
}
