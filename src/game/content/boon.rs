//! What a level-up can give.

use serde::Deserialize;

use crate::engine::Percent;
use crate::game::parse::{Named, named};

named! {
    /// `data/boons.toml` says what each one's amount means.
    pub enum Boon as "boon" {
        Vigour = "vigour",
        Whetstone = "whetstone",
        Pitch = "pitch",
        Hobnails = "hobnails",
        Shorthand = "shorthand",
        Cursive = "cursive",
        SecondWind = "second_wind",
        DeepWell = "deep_well",
        Luck = "luck",
        Vellum = "vellum",
        Gilding = "gilding",
        Reprieve = "reprieve",
        Riposte = "riposte",
        Flourish = "flourish",
        Dip = "dip",
        ColdRead = "cold_read",
        Wildfire = "wildfire",
        Opening = "opening",
        Retort = "retort",
        LastWord = "last_word",
        CleanCopy = "clean_copy",
        Triplet = "triplet",
        Dregs = "dregs",
        Bookmark = "bookmark",
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BoonSpec {
    #[serde(default)]
    pub amount: i32,
    /// How many times it can be taken.
    pub most: usize,
}

/// The boons that the hero has, in the order taken, each with its amount.
#[derive(Clone, Debug, Default, Hash)]
pub struct Boons(Vec<(Boon, i32)>);

impl Boons {
    pub fn add(&mut self, boon: Boon, spec: &BoonSpec) {
        self.0.push((boon, spec.amount));
    }

    pub fn iter(&self) -> impl Iterator<Item = Boon> + '_ {
        self.0.iter().map(|taken| taken.0)
    }

    /// Each boon that has been taken, once.
    pub fn kinds(&self) -> impl Iterator<Item = Boon> + '_ {
        Boon::ALL.iter().copied().filter(|&boon| self.has(boon))
    }

    pub fn count(&self, boon: Boon) -> usize {
        self.iter().filter(|&taken| taken == boon).count()
    }

    pub fn has(&self, boon: Boon) -> bool {
        self.count(boon) > 0
    }

    pub fn amount(&self, boon: Boon) -> i32 {
        self.0.iter().filter(|taken| taken.0 == boon).map(|taken| taken.1).sum()
    }

    /// 100% plus the amount.
    pub fn bonus(&self, boon: Boon) -> Percent {
        Percent(100 + self.amount(boon))
    }
}
