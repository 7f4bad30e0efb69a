//! A [`Start`] as files hold it: plain data that names things by their stable ids.

use serde::{Deserialize, Serialize};

use super::content::{Content, Difficulty, HeroKind, Mode};
use super::start::Start;
use crate::game::build::Likeness;

/// What a saved run and a recording say about how their run began.
///
/// A stage has no id, so it is not named here: a recording carries its stage's text, and a stage is never saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StartIds {
    pub seed: String,
    pub mode: Mode,
    pub difficulty: Difficulty,
    /// The hero's id, or `None` for the default hero. A saved run leaves this out, and keeps the id with its hero.
    #[serde(skip)]
    pub hero: Option<String>,
    pub kit: String,
    #[serde(rename = "early_grammar")]
    pub has_early_grammar: bool,
    pub edition: usize,
    pub setbacks: Option<u8>,
    pub feats_to_do: Vec<String>,
    #[serde(rename = "daily")]
    pub is_daily: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub brought_home: Vec<String>,
    /// The text of the last winner's build.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_winner: Option<String>,
}

impl StartIds {
    pub fn of(start: &Start, content: &Content) -> Self {
        let is_default_hero = start.hero == HeroKind::default();
        let feats = start.feats_to_do.iter();
        Self {
            seed: start.seed.clone(),
            mode: start.mode,
            difficulty: start.difficulty,
            hero: (!is_default_hero).then(|| content.id(start.hero).to_owned()),
            kit: content.id(start.kit).to_owned(),
            has_early_grammar: start.has_early_grammar,
            edition: start.edition,
            setbacks: start.setbacks,
            feats_to_do: feats.map(|&feat| content.id(feat).to_owned()).collect(),
            is_daily: start.is_daily,
            brought_home: start
                .brought_home
                .iter()
                .map(|&person| content.id(person).to_owned())
                .collect(),
            last_winner: start.last_winner.map(|winner| winner.text(content)),
        }
    }

    /// Looks the ids up. The error names the first id, or the edition, that `content` lacks.
    pub fn resolve(&self, content: &Content) -> Result<Start, String> {
        let hero = match &self.hero {
            Some(id) => content.find(id)?,
            None => HeroKind::default(),
        };
        let kit = content.find(&self.kit)?;
        let edition = content.check_edition(self.edition)?;

        let mut feats_to_do = Vec::new();
        for id in &self.feats_to_do {
            let feat = content.feats.find(id)?;
            if !feats_to_do.contains(&feat) {
                feats_to_do.push(feat);
            }
        }

        Ok(Start {
            seed: self.seed.clone(),
            difficulty: self.difficulty,
            mode: self.mode,
            hero,
            kit,
            has_early_grammar: self.has_early_grammar,
            edition,
            setbacks: self.setbacks,
            feats_to_do,
            is_daily: self.is_daily,
            brought_home: self
                .brought_home
                .iter()
                .filter_map(|id| content.people.get(id))
                .collect(),
            last_winner: self
                .last_winner
                .as_deref()
                .map(|text| Likeness::read(text, content)),
            chronicle: None,
            stage: None,
        })
    }
}
