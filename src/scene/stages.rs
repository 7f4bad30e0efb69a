//! Where a stage comes from, so that it can be listed, and read again after an edit.

use std::path::PathBuf;

use super::assets::Assets;
use super::library::Library;
use crate::game::{Origin, Stage};
use crate::store::{own_stages, read_typed};

#[derive(Clone, Debug, PartialEq)]
pub enum StageSource {
    File(PathBuf),
    InPack(Origin),
}

impl StageSource {
    /// The player's own, and then those of the active packs.
    pub(super) fn all(library: &Library) -> Vec<Self> {
        let own = library
            .data_folder()
            .into_iter()
            .flat_map(own_stages)
            .map(Self::File);
        own.chain(
            library
                .active
                .stages
                .iter()
                .map(|file| Self::InPack(file.origin(0))),
        )
        .collect()
    }

    /// An error names the file and the line.
    pub fn read(&self, assets: &Assets) -> Result<Stage, String> {
        let (path, text) = match self {
            Self::File(path) => (
                path.display().to_string(),
                read_typed(path).map_err(|error| error.to_string())?,
            ),
            Self::InPack(origin) => {
                let file = assets.stages.iter().find(|file| file.origin(0) == *origin);
                (
                    origin.file.clone(),
                    file.ok_or_else(|| format!("{} is gone", origin.file))?
                        .text
                        .clone(),
                )
            }
        };
        Stage::parse(&text, &assets.content).map_err(|error| format!("{path}, {error}"))
    }

    /// For a stage that gives itself no name.
    pub(super) fn file_stem(&self) -> String {
        let path = match self {
            Self::File(path) => path.clone(),
            Self::InPack(origin) => origin.file.clone().into(),
        };
        path.file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    }
}
