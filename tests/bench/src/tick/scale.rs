//! How a tick's cost grows with the number of objects, and with crowding.

use std::sync::Arc;

use glyphfall::bench::Content;

use super::field::{Field, Layout, Placing};
use super::{FULL_SIZE, SWARMER, TICKS, WARM_UP};
use crate::samples::Samples;
use crate::{Result, heap, report};

/// Monsters that look at other monsters, which could cost the square of their number.
const BUSY_KINDS: [(&str, &str); 4] = [
    ("mender", "heal"),
    ("compositor", "summon"),
    ("ligature", "link"),
    ("ensign", "have an aura"),
];

struct Trial {
    field: Field,
    /// What the world holds once it is warm, without the content and the stage's text.
    mebibytes: f64,
    times: Samples,
    hits: Samples,
}

impl Trial {
    fn warmed_up(
        content: &Arc<Content>,
        kind: &'static str,
        count: usize,
        placing: Placing,
    ) -> Result<Self> {
        let layout = Layout {
            count,
            placing,
            kind,
        };
        let start = layout.start()?;
        let before = heap::live_mebibytes();
        let mut field = Field::new(content, layout, start);
        for _ in 0..WARM_UP {
            field.tick(&mut Samples::default());
        }
        let mebibytes = heap::live_mebibytes() - before;
        Ok(Self {
            field,
            mebibytes,
            times: Samples::default(),
            hits: Samples::default(),
        })
    }
}

pub fn run() -> Result {
    let content = Arc::new(Content::base());
    let mut trials = [
        Trial::warmed_up(&content, SWARMER, FULL_SIZE / 10, Placing::Scattered)?,
        Trial::warmed_up(&content, SWARMER, FULL_SIZE, Placing::Scattered)?,
        Trial::warmed_up(&content, SWARMER, FULL_SIZE, Placing::Crowding)?,
        Trial::warmed_up(&content, SWARMER, FULL_SIZE, Placing::CrowdingUnderFire)?,
    ];
    take_turns(&mut trials)?;

    let [small, full, crowding, under_fire] = trials.each_ref().map(|trial| trial.times.median());
    report::ratios("measured", "against");
    report::ratio(
        "time: 10,000 of each against 1,000",
        [full, small],
        "ms",
        Some(13.0),
    );
    report::ratio(
        "heap: 10,000 of each against 1,000",
        [trials[1].mebibytes, trials[0].mebibytes],
        "MiB",
        Some(13.0),
    );
    report::ratio(
        "time: monsters crowding the hero against scattered",
        [crowding, full],
        "ms",
        Some(2.0),
    );
    report::ratio(
        "time: the missiles in that crowd too, against scattered",
        [under_fire, full],
        "ms",
        None,
    );
    for (kind, work) in BUSY_KINDS {
        let small = Trial::warmed_up(&content, kind, FULL_SIZE / 10, Placing::Scattered)?;
        let full = Trial::warmed_up(&content, kind, FULL_SIZE, Placing::Scattered)?;
        let mut pair = [full, small];
        take_turns(&mut pair)?;
        report::ratio(
            format!("time: ten times the monsters that {work}"),
            pair.map(|trial| trial.times.median()),
            "ms",
            Some(13.0),
        );
    }
    let [small, full, crowding, under_fire] = trials.each_ref().map(|trial| trial.hits.median());
    report::note(format!(
        "Median hits a tick: {small} at 1,000, {full} at 10,000, {crowding} when crowding, and \
         {under_fire} with the missiles in the crowd."
    ));
    Ok(())
}

fn take_turns(trials: &mut [Trial]) -> Result {
    // Turns are several ticks long. In turns of one, the others would push the small world out of the cache
    // before each of its ticks, and flatter the ratio.
    const TURN: usize = 10;
    for _ in 0..TICKS / TURN {
        for Trial {
            field, times, hits, ..
        } in &mut *trials
        {
            for _ in 0..TURN {
                field.tick(times);
                hits.push(field.hits() as f64);
            }
        }
    }

    for trial in trials {
        trial.field.check_numbers()?;
    }
    Ok(())
}
