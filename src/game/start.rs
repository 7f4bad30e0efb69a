//! Everything that decides a run before its first input.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::content::{
    Boon, Content, Difficulty, Feat, HeroKind, Mode, Rarity, Stage, Unlock, Weapon,
};
use super::parse::TextError;
use crate::engine::{Percent, Rng};
use crate::game::build::Likeness;
use crate::game::content::Person;
use crate::game::home::Chronicle;

/// How a run begins. The same start and the same inputs give the same run, on every platform.
#[derive(Clone, Debug)]
pub struct Start {
    pub(crate) seed: String,
    pub(crate) difficulty: Difficulty,
    pub(crate) mode: Mode,
    pub(crate) hero: HeroKind,
    pub(crate) kit: Weapon,
    /// Whether grammar is offered before the lines first grow. For a new player it is not.
    pub(crate) has_early_grammar: bool,
    /// The number of the edition. The plain game is 0.
    pub(crate) edition: usize,
    /// With the assist option, how many runs have been lost since the last win.
    pub(crate) setbacks: Option<u8>,
    /// The feats that the player has yet to do. What they would open is not offered.
    pub(crate) feats_to_do: Vec<Feat>,
    /// Whether this is the run of the day that its seed names.
    pub(crate) is_daily: bool,
    /// The people and the pages that are at home, and so in no hidden room.
    pub(crate) brought_home: Vec<Person>,
    /// Who waits in the last chapter. With nobody, the run ends where it is won.
    pub(crate) last_winner: Option<Likeness>,
    /// What the Bindery remembers, for a visit there.
    pub(crate) chronicle: Option<Arc<Chronicle>>,
    /// The stage to be played. There is one exactly when the mode is [`Mode::Stage`].
    pub(crate) stage: Option<Arc<Stage>>,
}

impl Start {
    /// The four chapters, with the seed `1`, on normal.
    pub fn story() -> Self {
        Self {
            seed: "1".into(),
            difficulty: Difficulty::Normal,
            mode: Mode::Story,
            hero: HeroKind::default(),
            kit: Weapon::default(),
            has_early_grammar: false,
            edition: 0,
            setbacks: None,
            feats_to_do: Vec::new(),
            is_daily: false,
            brought_home: Vec::new(),
            last_winner: None,
            chronicle: None,
            stage: None,
        }
    }

    /// Ten minutes in the Flood.
    pub fn flood() -> Self {
        Self {
            mode: Mode::Flood,
            ..Self::story()
        }
    }

    /// The arena that the text of a stage file describes.
    pub fn stage(text: &str) -> Result<Self, TextError> {
        Stage::parse(text, &Content::base()).map(Self::on_stage)
    }

    /// The daily run, which is the same for everyone, whatever they have opened. `date` is written as `2026-12-25`.
    pub(crate) fn daily(date: &str, content: &Content) -> Self {
        let mut rng = Rng::new(date, "daily");
        let heroes: Vec<HeroKind> = content.heroes.keys().collect();
        let kits: Vec<Weapon> = content.weapons.keys().collect();
        let hero = rng.pick(&heroes).unwrap_or_default();
        let kit = rng.pick(&kits).unwrap_or_default();
        Self {
            hero,
            kit,
            has_early_grammar: true,
            is_daily: true,
            ..Self::story().with_seed(date)
        }
    }

    /// The boon that a daily run begins with. No other run has one.
    pub(crate) fn rule_of_the_day(&self, content: &Content) -> Option<Boon> {
        if !self.is_daily {
            return None;
        }
        let is_a_rule = |&boon: &Boon| content[boon].rarity == Rarity::Daily;
        let rules: Vec<Boon> = content.boons.keys().filter(is_a_rule).collect();
        Rng::new(&self.seed, "rule").pick(&rules)
    }

    pub(crate) fn on_stage(stage: Stage) -> Self {
        Self {
            mode: Mode::Stage,
            stage: Some(Arc::new(stage)),
            ..Self::story()
        }
    }

    /// The same start with another seed.
    ///
    /// Any text is a seed. Spaces around it do not count, nor does the way in which its accents are composed.
    #[must_use]
    pub fn with_seed(self, seed: &str) -> Self {
        Self {
            seed: seed.trim().nfc().collect(),
            ..self
        }
    }

    pub(crate) fn is_unlocked(&self, unlock: Unlock, content: &Content) -> bool {
        self.feats_to_do
            .iter()
            .all(|&feat| content[feat].opens != unlock)
    }

    /// The share of each blow that the assist option takes away.
    pub(crate) fn assistance(&self) -> Percent {
        const PERCENT_FOR_EACH_SETBACK: i32 = 8;
        const MAX_PERCENT: i32 = 64;
        let setbacks = i32::from(self.setbacks.unwrap_or(0));
        Percent((PERCENT_FOR_EACH_SETBACK * setbacks).min(MAX_PERCENT))
    }

    /// How many monsters may wind up at once, if there is a limit.
    pub(crate) fn turn_limit(&self, content: &Content) -> Option<usize> {
        if self.mode.rules().is_one_long_fight {
            return None;
        }
        let editions = content.editions_to(self.edition);
        Some(self.difficulty.turns() + editions.map(|edition| edition.turns).sum::<usize>())
    }

    /// A seed that is short enough to tell a friend.
    pub(crate) fn short_seed(entropy: u64) -> String {
        (entropy % 1_000_000).to_string()
    }

    /// The same start on another difficulty.
    #[must_use]
    pub fn with_difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty, ..self }
    }
}

/// Only what the rules go on reading after a run has begun. The rest has made the first world, so
/// a stage has one hash however its file is typed.
impl Hash for Start {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self {
            seed,
            difficulty,
            mode,
            kit,
            has_early_grammar,
            edition,
            setbacks,
            feats_to_do,
            stage,
            brought_home,
            last_winner,
            chronicle: _,
            hero: _,
            is_daily: _,
        } = self;
        (seed, difficulty, mode, kit).hash(state);
        (has_early_grammar, edition, setbacks, feats_to_do).hash(state);
        (brought_home, last_winner).hash(state);
        stage.as_ref().and_then(|stage| stage.sparring).hash(state);
    }
}
