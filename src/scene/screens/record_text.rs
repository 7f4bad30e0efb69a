//! How a run of the history is described.

use crate::game::{
    ContentKind, Itinerary, Mode, Named, Objective, Registry, TICKS_PER_SECOND, Visit, quote,
};
use crate::scene::context::Context;
use crate::store::Record;
use crate::view::Words;
use crate::view::ui::{self, Canvas, Menu, clock};

/// In a word or two.
pub fn result(run: &Record, words: &Words) -> String {
    match (run.won, run.mode) {
        (true, Mode::Flood) => words.get("record-outlasted").into(),
        (true, Mode::Story | Mode::Stage) => words.get("record-won").into(),
        (false, Mode::Flood) => words.get("record-drowned").into(),
        (false, Mode::Story | Mode::Stage) => {
            words.with("record-fell", &[("chapter", &run.chapter)])
        }
    }
}

/// The story, the Flood or the daily run.
pub fn kind_of(run: &Record, words: &Words) -> String {
    if run.daily {
        words.get("screen-daily")
    } else {
        words.name("mode", run.mode.name())
    }
    .into()
}

/// What belongs to a pack that is off goes by its id.
pub fn name_in<T: ContentKind>(registry: &Registry<T>, id: &str, context: &Context) -> String {
    registry.get(id).map_or_else(
        || quote(id),
        |key| context.words.name_of(key, &context.assets.content).into(),
    )
}

/// Its ending, start and figures, and then its path or its boons.
pub fn overview(run: &Record, shows_path: bool, context: &Context) -> Vec<String> {
    overview_under(ending(run, context), run, shows_path, context)
}

fn ending(run: &Record, context: &Context) -> String {
    let words = &context.words;
    let content = &*context.assets.content;
    match run.details.as_ref().map(|details| details.cause.as_deref()) {
        Some(Some(id)) if !run.won => {
            let name = if content.traps.get(id).is_some() {
                name_in(&content.traps, id, context)
            } else {
                name_in(&content.monsters, id, context)
            };
            words.with("summary-cause", &[("cause", &name)])
        }
        Some(None) if !run.won => words.get("record-given-up").into(),
        _ => result(run, words),
    }
}

/// With `heading` in place of its ending.
pub fn overview_under(
    heading: String,
    run: &Record,
    shows_path: bool,
    context: &Context,
) -> Vec<String> {
    let words = &context.words;
    let content = &*context.assets.content;
    let details = run.details.as_ref();
    let start = [
        details
            .map(|details| quote(&details.date))
            .filter(|date| !date.is_empty()),
        Some(kind_of(run, words)),
        Some(words.name("difficulty", run.difficulty.name()).into()),
        (run.edition > 0).then(|| words.with("record-edition", &[("number", &run.edition)])),
        run.assisted.then(|| words.get("setting-assist").into()),
        (!run.packs.is_empty()).then(|| format!("+{}", quote(&run.packs.join(" +")))),
    ];
    let time = clock(run.seconds.saturating_mul(TICKS_PER_SECOND));
    let figures = [
        details.map(|details| name_in(&content.heroes, &details.hero, context)),
        Some(name_in(&content.weapons, &run.weapon, context)),
        Some(words.with(
            "note-figures",
            &[
                ("time", &time),
                ("level", &run.level),
                ("kills", &run.kills),
            ],
        )),
    ];
    let mut notes = vec![
        joined([
            Some(heading),
            run.bot.then(|| words.get("record-bot").into()),
        ]),
        joined(start),
        joined(figures),
        words.with("note-own-seed", &[("seed", &quote(&run.seed))]),
        String::new(),
    ];
    match details {
        None => notes.push(words.get("note-old-run").into()),
        Some(details) if shows_path => notes.extend(path(&details.path, context)),
        Some(details) => notes.push(match context.read_build(&details.build) {
            Ok(build) => words.names_of_boons(build.boons, content),
            Err(reason) => reason,
        }),
    }
    notes
}

fn joined(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// A paragraph for each chapter: the tasks that were taken on, and its boss.
fn path(path: &Itinerary, context: &Context) -> Vec<String> {
    const CHAPTERS: usize = 4;
    const NAMED: usize = 6;
    let content = &*context.assets.content;
    let chapter_of = |room: &Option<String>| {
        room.as_ref()
            .and_then(|id| Some(id.split_once('/')?.0.to_owned()))
    };
    let chapters = path
        .fights
        .chunk_by(|one, other| chapter_of(&one.room) == chapter_of(&other.room));
    let describe = |(index, fights): (usize, &[Visit])| {
        let tasks = fights
            .iter()
            .filter(|fight| fight.objective != content.id(Objective::default()))
            .take(NAMED);
        let tasks =
            tasks.map(|fight| Some(name_in(&content.objectives, &fight.objective, context)));
        let count = context.words.with(
            "note-fights",
            &[
                ("number", &ui::numeral(index + 1)),
                ("count", &fights.len()),
            ],
        );
        let boss = path
            .bosses
            .get(index)
            .map(|boss| name_in(&content.monsters, boss, context));
        joined([Some(count)].into_iter().chain(tasks).chain([boss]))
    };
    chapters.take(CHAPTERS).enumerate().map(describe).collect()
}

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
    ui::draw_build(
        canvas,
        menu,
        loadout,
        details.map(|it| ui::shares(it.damage_by_line, it.damage_dealt)),
    );
}
