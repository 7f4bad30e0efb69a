//! The music of the packs, written out.

use std::sync::Arc;

use super::instruments::Instrument;
use crate::game::{
    ByKey, ChapterSpec, Content, Errors, Key, Kind, Legend, MonsterSpec, Mood, Node, Pack,
    Registry, Table, Tension, read_all,
};

const MAX_BARS: usize = 32;
const MAX_STEPS_IN_A_BAR: usize = 32;

#[derive(Clone, Debug)]
pub struct Score {
    pub bar_seconds: f32,
    /// The key's first note, as a MIDI number.
    pub tonic: i32,
    /// The notes of the scale, in semitones above the tonic.
    pub mode: [i32; 7],
    /// The root of each bar's chord, in steps of the mode from the tonic.
    pub chords: Vec<i32>,
    /// How much of the sound comes back, three eighths of a bar later.
    pub echo: f32,
    /// What always plays, what a fight adds, and what a boss adds to that.
    pub stems: [Vec<InstrumentPart>; 3],
}

/// What one instrument plays in one stem of a score.
#[derive(Clone, Debug)]
pub struct InstrumentPart {
    pub instrument: Instrument,
    /// Bars, parted by spaces, and repeated as needed. The characters of a bar share its time evenly.
    /// A hexadecimal digit is a degree of the mode (1 is the root, 8 its octave), and `.` is a rest.
    pub pattern: String,
    /// Whether degrees count from the bar's chord, rather than from the tonic.
    pub follows_chords: bool,
    pub octave: i32,
    pub level: f32,
    pub pan: f32,
}

impl Kind for Score {
    const NOUN: &'static str = "music";
    const FOLDER: &'static str = "music";
}

impl Score {
    fn read(table: &mut Table<'_>) -> Self {
        Self {
            bar_seconds: table.need("bar_seconds").decimal(1.0..=4.0),
            tonic: table.need("tonic").int(36..=72),
            mode: table
                .need("mode")
                .tuple()
                .map(|semitones| semitones.int(0..=12)),
            chords: table.need_list("chords", MAX_BARS, |root| Some(root.int(-7..=7))),
            echo: table
                .get("echo")
                .map_or(0.0, |echo| echo.decimal(0.0..=0.8)),
            stems: ["calm", "fight", "boss"]
                .map(|stem| table.list(stem, 8, |part| part.table(InstrumentPart::read))),
        }
    }
}

impl InstrumentPart {
    fn read(table: &mut Table<'_>) -> Option<Self> {
        let instrument = table.need("instrument").named();
        let pattern = table.need("pattern").parse(check_pattern);
        let follows_chords = table.get("follows_chords").is_none_or(Node::flag);
        let octave = table.int("octave", -2..=2, 0);
        let level = table
            .get("level")
            .map_or(1.0, |level| level.decimal(0.01..=2.0));
        let pan = table.get("pan").map_or(0.0, |pan| pan.decimal(-1.0..=1.0));
        Some(Self {
            instrument: instrument?,
            pattern: pattern?,
            follows_chords,
            octave,
            level,
            pan,
        })
    }
}

fn check_pattern(pattern: &str) -> Result<String, String> {
    let is_a_bar = |bar: &str| {
        bar.len() <= MAX_STEPS_IN_A_BAR
            && bar
                .chars()
                .all(|step| step == '.' || step.is_ascii_hexdigit())
    };
    if (1..=MAX_BARS).contains(&pattern.split_whitespace().count())
        && pattern.split_whitespace().all(is_a_bar)
    {
        return Ok(pattern.to_owned());
    }
    Err(format!(
        "a pattern is 1 to {MAX_BARS} bars, parted by spaces, each of up to {MAX_STEPS_IN_A_BAR} of `1` to `f` and `.`"
    ))
}

/// The packs' music, looked up for the keys of one legend.
pub struct Scores {
    all: Arc<Registry<Score>>,
    chapters: ByKey<ChapterSpec, Arc<Score>>,
    themes: ByKey<MonsterSpec, Option<Arc<Score>>>,
}

impl Scores {
    /// Reads the packs' music, and checks the links to it. If there are errors, the result must not
    /// be played.
    pub fn read(packs: &[&Pack], content: &Content, legend: &Legend, errors: &Errors) -> Self {
        let all = read_all(packs, errors, Score::read);
        let of_chapters = content.chapters.iter().map(|(_, chapter)| &chapter.music);
        let of_bosses = content
            .monsters
            .iter()
            .filter_map(|(_, monster)| monster.music.as_ref());
        for link in of_chapters.chain(of_bosses) {
            all.follow(link, "", errors);
        }
        Self::new(Arc::new(all), legend)
    }

    /// The same music, for the keys of a replay.
    pub fn for_legend(&self, legend: &Legend) -> Self {
        Self::new(self.all.clone(), legend)
    }

    /// Looks up the legend's music. If a score is no longer known, a chapter gets the first score,
    /// and a boss gets its chapter's.
    fn new(all: Arc<Registry<Score>>, legend: &Legend) -> Self {
        let shared: Vec<_> = all
            .iter()
            .map(|(_, score)| Arc::new(score.clone()))
            .collect();
        let score = |key: Key<Score>| shared[key.index()].clone();
        Self {
            chapters: legend
                .chapters
                .map(|chapter| score(all.get(&chapter.music).unwrap_or_default())),
            themes: legend
                .monsters
                .map(|monster| all.get(monster.music.as_ref()?).map(score)),
            all,
        }
    }

    /// The music for a mood. A boss's own theme gains a stem with each phase.
    pub fn music(&self, mood: Mood) -> Music {
        if let Some((kind, phase)) = mood.boss
            && let Some(theme) = &self.themes[kind]
        {
            let tension = match phase {
                0 => Tension::Calm,
                1 => Tension::Fight,
                _ => Tension::Boss,
            };
            return Music {
                score: Arc::clone(theme),
                tension,
            };
        }
        Music {
            score: Arc::clone(&self.chapters[mood.chapter]),
            tension: mood.tension,
        }
    }
}

/// What should be playing.
#[derive(Clone, Debug)]
pub struct Music {
    pub(super) score: Arc<Score>,
    pub(super) tension: Tension,
}

impl PartialEq for Music {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.score, &other.score) && self.tension == other.tension
    }
}
