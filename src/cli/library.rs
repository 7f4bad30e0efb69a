//! Opening the packs that a command is given, and reporting their errors.

use std::path::{Path, PathBuf};

use super::failure::Failure;
use super::terminal::note;
use crate::game::ContentError;
use crate::scene::{Assets, Library};
use crate::store::switched_on_packs;

/// With the given packs on, and those that the data folder's settings name. Any that has errors is left out.
pub fn open_library(given: &[PathBuf], data_folder: Option<&Path>) -> Result<Library, Failure> {
    check_folders(given)?;
    let mut library = Library::open(Assets::base(), given, data_folder);
    library.switch_on(&data_folder.map(switched_on_packs).unwrap_or_default());
    Ok(library)
}

/// Prints the errors of the packs that were left out. With `is_strict`, those of a given pack are a failure,
/// as a result without it would pass for one with it.
pub fn report_errors(library: &Library, is_strict: bool) -> Result<(), Failure> {
    let (fatal, told): (Vec<_>, Vec<_>) = library
        .entries
        .iter()
        .partition(|entry| entry.is_given && is_strict);
    told.iter().flat_map(|entry| &entry.errors).for_each(note);
    let errors: Vec<_> = fatal
        .iter()
        .flat_map(|entry| entry.errors.clone())
        .collect();
    if errors.is_empty() {
        Ok(())
    } else {
        Err(failure(&errors))
    }
}

pub fn failure(errors: &[ContentError]) -> Failure {
    Failure::Fault(
        errors
            .iter()
            .map(ContentError::to_string)
            .collect::<Vec<_>>()
            .join("\nerror: "),
    )
}

pub fn check_folders(folders: &[PathBuf]) -> Result<(), Failure> {
    match folders
        .iter()
        .find(|folder| !(folder.is_dir() || folder.is_file() && folder.ends_with("pack.toml")))
    {
        Some(path) if path.exists() => Err(Failure::Fault(format!(
            "{}: a pack is a folder, and this is a file; unpack it",
            path.display()
        ))),
        Some(path) => Err(Failure::Fault(format!(
            "{}: there is no such folder; check its name",
            path.display()
        ))),
        None => Ok(()),
    }
}
