//! How a run of the history is described.

use crate::game::{
    ContentKind, Itinerary, Mode, Named, Objective, Registry, TICKS_PER_SECOND, Visit, quote,
};
use crate::scene::context::Context;
use crate::store::Record;
use crate::view::Words;
use crate::view::ui::{self, Canvas, Menu, Tableau, clock};

/// What stands between the parts of one line.
const SEPARATOR: &str = " · ";

/// What the last paragraphs of a run's overview show.
#[derive(Clone, Copy, PartialEq)]
pub enum RunDetail {
    /// The fights and the boss of each chapter.
    Path,
    Boons,
}

/// How a run ended, in a word or two.
pub fn result(run: &Record, words: &Words) -> String {
    match (run.won, run.mode) {
        (true, Mode::Flood) => words.get("record-outlasted").into(),
        (true, Mode::Story | Mode::Stage | Mode::Bindery) => words.get("record-won").into(),
        (false, Mode::Flood) => words.get("record-drowned").into(),
        (false, Mode::Story | Mode::Stage | Mode::Bindery) => {
            words.with("record-fell", &[("chapter", &run.chapter)])
        }
    }
}

/// The kind of a run: the story, the Flood or the daily run.
pub fn kind_of(run: &Record, words: &Words) -> String {
    if run.daily {
        words.get("screen-daily").into()
    } else {
        words.name("mode", run.mode.name()).into()
    }
}

/// The name of the thing with this id. A thing from a pack that is off goes by its id.
pub fn name_in<T: ContentKind>(registry: &Registry<T>, id: &str, context: &Context) -> String {
    registry.get(id).map_or_else(
        || quote(id),
        |key| context.words.name_of(key, &context.assets.content).into(),
    )
}

/// Paragraphs on a run's ending, start and figures, and then on its path or its boons.
pub fn overview(run: &Record, detail: RunDetail, context: &Context) -> Vec<String> {
    overview_under(ending(run, context), run, detail, context)
}

fn ending(run: &Record, context: &Context) -> String {
    let words = &context.words;
    let content = &*context.assets.content;
    let Some(details) = run.details.as_ref().filter(|_| !run.won) else {
        return result(run, words);
    };
    let Some(cause) = details.cause.as_deref() else {
        return words.get("record-given-up").into();
    };

    let name = if content.traps.get(cause).is_some() {
        name_in(&content.traps, cause, context)
    } else {
        name_in(&content.monsters, cause, context)
    };
    words.with("summary-cause", &[("cause", &name)])
}

/// The [`overview`] of a run, with `heading` in place of its ending.
pub fn overview_under(
    heading: String,
    run: &Record,
    detail: RunDetail,
    context: &Context,
) -> Vec<String> {
    let words = &context.words;
    let content = &*context.assets.content;

    let mut heading_parts = vec![heading];
    if run.bot {
        heading_parts.push(words.get("record-bot").into());
    }
    let mut notes = vec![
        heading_parts.join(SEPARATOR),
        start(run, words),
        figures(run, context),
        words.with("note-own-seed", &[("seed", &quote(&run.seed))]),
        String::new(),
    ];

    match &run.details {
        None => notes.push(words.get("note-old-run").into()),
        Some(details) if detail == RunDetail::Path => notes.extend(path(&details.path, context)),
        Some(details) => match context.read_build(&details.build) {
            Ok(build) => notes.push(words.names_of_boons(build.boons, content)),
            Err(reason) => notes.push(reason),
        },
    }
    notes
}

/// A line on when a run was played, and with which choices.
fn start(run: &Record, words: &Words) -> String {
    let mut parts: Vec<String> = Vec::new();
    if let Some(details) = &run.details {
        let date = quote(&details.date);
        if !date.is_empty() {
            parts.push(date);
        }
    }
    parts.push(kind_of(run, words));
    parts.push(words.name("difficulty", run.difficulty.name()).into());
    if run.edition > 0 {
        parts.push(words.with("record-edition", &[("number", &run.edition)]));
    }
    if run.assisted {
        parts.push(words.get("setting-assist").into());
    }
    if !run.packs.is_empty() {
        parts.push(format!("+{}", quote(&run.packs.join(" +"))));
    }
    parts.join(SEPARATOR)
}

/// A line with a run's hero, weapon, time, level and kills.
fn figures(run: &Record, context: &Context) -> String {
    let content = &*context.assets.content;
    let time = clock(run.seconds.saturating_mul(TICKS_PER_SECOND));

    let mut parts = Vec::new();
    if let Some(details) = &run.details {
        parts.push(name_in(&content.heroes, &details.hero, context));
    }
    parts.push(name_in(&content.weapons, &run.weapon, context));
    parts.push(context.words.with(
        "note-figures",
        &[
            ("time", &time),
            ("level", &run.level),
            ("kills", &run.kills),
        ],
    ));
    parts.join(SEPARATOR)
}

/// A paragraph for each chapter: the tasks that were taken on, and the chapter's boss.
fn path(path: &Itinerary, context: &Context) -> Vec<String> {
    const MOST_CHAPTERS: usize = 4;
    const MOST_TASKS: usize = 6;
    let content = &*context.assets.content;
    let chapters = path
        .fights
        .chunk_by(|one, other| chapter_of(one) == chapter_of(other));

    let mut paragraphs = Vec::new();
    for (index, fights) in chapters.take(MOST_CHAPTERS).enumerate() {
        let count = context.words.with(
            "note-fights",
            &[
                ("number", &ui::numeral(index + 1)),
                ("count", &fights.len()),
            ],
        );
        let with_a_task = fights
            .iter()
            .filter(|fight| fight.objective != content.id(Objective::default()));

        let mut parts = vec![count];
        for fight in with_a_task.take(MOST_TASKS) {
            parts.push(name_in(&content.objectives, &fight.objective, context));
        }
        if let Some(boss) = path.bosses.get(index) {
            parts.push(name_in(&content.monsters, boss, context));
        }
        paragraphs.push(parts.join(SEPARATOR));
    }
    paragraphs
}

/// The id of a fight's chapter, which is what comes before the slash in the id of its room.
fn chapter_of(fight: &Visit) -> Option<&str> {
    let (chapter, _) = fight.room.as_ref()?.split_once('/')?;
    Some(chapter)
}

/// Draws a menu beside the lines that `run` ended with, and their shares of the damage.
pub fn draw_with_lines(
    canvas: &mut Canvas<'_>,
    menu: &Menu,
    run: Option<&Record>,
    context: &Context,
) {
    let details = run.and_then(|run| run.details.as_ref());
    let loadout = details
        .and_then(|details| context.read_build(&details.build).ok())
        .map(|build| build.loadout);
    let shares = details.map(|details| ui::shares(details.damage_by_line, details.damage_dealt));
    let content = &*context.assets.content;
    let killer = details.and_then(|details| content.monsters.get(details.cause.as_deref()?));
    let hero = details.and_then(|details| content.heroes.get(&details.hero));
    let room = ui::draw_build(canvas, menu, loadout, shares);
    if let Some((hero, run)) = hero.zip(run) {
        let weapon = content.weapons.get(&run.weapon).unwrap_or_default();
        ui::draw_tableau(
            canvas,
            room,
            Tableau {
                hero,
                weapon,
                killer,
            },
            content,
            context.seconds(),
        );
    }
}
