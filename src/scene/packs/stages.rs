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
    /// The player's own stages, and then the stages of the active packs.
    pub fn all(library: &Library) -> Vec<Self> {
        let own_paths = library.data_folder().map(own_stages).unwrap_or_default();
        let mut sources: Vec<_> = own_paths.into_iter().map(Self::File).collect();
        for file in library.active.stages.iter() {
            sources.push(Self::InPack(file.origin(0)));
        }
        sources
    }

    /// Reads and parses the stage. An error names the file and the line.
    pub fn read(&self, assets: &Assets) -> Result<Stage, String> {
        let text = self.text(assets)?;
        let path = match self {
            Self::File(path) => path.display().to_string(),
            Self::InPack(origin) => origin.file.clone(),
        };
        Stage::parse(&text, &assets.content).map_err(|error| format!("{path}, {error}"))
    }

    fn text(&self, assets: &Assets) -> Result<String, String> {
        match self {
            Self::File(path) => read_typed(path).map_err(|error| error.to_string()),
            Self::InPack(origin) => {
                match assets.stages.iter().find(|file| file.origin(0) == *origin) {
                    Some(file) => Ok(file.text.clone()),
                    None => Err(format!("{} is gone", origin.file)),
                }
            }
        }
    }

    /// The file's name without its extension, which names a stage that gives itself no name.
    pub fn file_stem(&self) -> String {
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
