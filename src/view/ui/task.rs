//! What a fight asks for, and how it is going, at the top of the screen.

use std::cmp::Ordering;
use std::fmt::from_fn;

use super::canvas::Canvas;
use super::heading::{bar_row, draw_hint, write};
use crate::cell::Align;
use crate::game::{Duty, Fight, Goal, Objective, TICKS_PER_SECOND, Task, World};
use crate::view::palette::{INK, MAGIC};

const BAR_CELLS: i32 = 24;

pub fn draw_fight(canvas: &mut Canvas<'_>, world: &World, fight: &Fight) {
    let task = fight.task.filter(|task| task.objective != Objective::default());
    task.into_iter().for_each(|task| draw_task(canvas, world, task));
    if fight.wave_count() > 1 && task.and_then(Task::score).is_none() {
        let name = canvas.words.get("hud-wave");
        write(canvas, Align::Right, 1, format_args!("{name} {}/{}", fight.wave(), fight.wave_count()));
    }
}

fn draw_task(canvas: &mut Canvas<'_>, world: &World, task: Task) {
    let (words, content) = (canvas.words, &*world.content);
    let champion = world.objects.monsters.values().find(|monster| monster.duty == Duty::Champion);
    let state = from_fn(|formatter| match (task.goal, task.score()) {
        (Goal::Spell(_) | Goal::Rival(..), _) if task.is_spoilt => Ok(()),
        (Goal::Spell(_), _) => {
            formatter.write_str(" · ")?;
            (0..).zip(task.word(content).chars()).try_for_each(|(index, letter)| {
                match index.cmp(&task.done) {
                    Ordering::Less => formatter.write_str(" ◆"),
                    Ordering::Equal => write!(formatter, " [{letter}]"),
                    Ordering::Greater => write!(formatter, " {letter}"),
                }
            })
        }
        (Goal::Rival(..), _) => {
            let [you, rival] = ["hud-you", "hud-rival"].map(|key| words.get(key));
            write!(formatter, " · {you} {} : {} {rival}", task.done, task.rival_kills)
        }
        (Goal::Champion(_), _) => champion
            .and_then(|champion| champion.elite)
            .map_or(Ok(()), |elite| write!(formatter, " · {}", words.detail(elite.kind, "title", content))),
        (goal, Some([done, needed])) => {
            let unit = if matches!(goal, Goal::Kill(_)) { 1 } else { TICKS_PER_SECOND };
            write!(formatter, " · {}", needed.saturating_sub(done).div_ceil(unit))
        }
        (_, None) => Ok(()),
    });
    write(canvas, Align::Middle, 1, format_args!("{}{state}", words.name_of(task.objective, content)));
    let bar = match champion {
        Some(champion) => Some((champion.health.now as f32 / champion.health.max as f32, MAGIC)),
        None => task.score().map(|[done, needed]| (done as f32 / needed as f32, INK)),
    };
    let is_only_to_clear = matches!(task.goal, Goal::Clear | Goal::Spell(_) | Goal::Rival(..));
    let about = if task.is_spoilt && is_only_to_clear {
        words.get("hud-bonus-lost")
    } else {
        words.detail(task.objective, "about", content)
    };
    draw_hint(canvas, &about);
    if let Some((share, ink)) = bar {
        canvas.pen(bar_row(canvas, BAR_CELLS)).bar(BAR_CELLS, share, ink);
    }
}
