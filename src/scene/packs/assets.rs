//! All that is read from a list of packs.

use std::sync::Arc;

use crate::audio::Scores;
use crate::game::{Content, ContentError, Errors, Pack, PackFile, Stage, brief};
use crate::view::{Art, Strings};

/// The content, art, strings and music of a list of packs. Assets never change, so games can share
/// them.
#[derive(Clone)]
pub struct Assets {
    pub content: Arc<Content>,
    pub art: Arc<Art>,
    pub strings: Arc<Strings>,
    pub scores: Arc<Scores>,
    /// The stages that the packs bring.
    pub stages: Arc<[PackFile]>,
}

impl Assets {
    /// The base game alone.
    pub fn base() -> Self {
        Self::load(&[])
            .unwrap_or_else(|errors| panic!("the base pack is part of the program: {errors:#?}"))
    }

    /// Loads the base game and then the `added` packs, or returns every error that they have.
    pub fn load(added: &[&Pack]) -> Result<Self, Vec<ContentError>> {
        let base = Pack::base();
        let errors = Errors::default();
        let packs = &[&[&base], added].concat();
        let content = Content::read(packs, &errors);

        let stages: Arc<[_]> = packs
            .iter()
            .flat_map(|pack| pack.files("stages"))
            .cloned()
            .collect();
        for file in stages.iter() {
            if let Err(error) = Stage::parse(&file.text, &content) {
                errors.add(file.origin(error.line), brief(error.message));
            }
        }

        let art = Arc::new(Art::read(packs, &content, &errors));
        let assets = Self {
            strings: Arc::new(Strings::read(packs, &content, &errors)),
            scores: Arc::new(Scores::read(packs, &content, &art.legend, &errors)),
            content: Arc::new(content),
            art,
            stages,
        };
        errors.or(assets)
    }
}
