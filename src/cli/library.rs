//! Opens the packs that a command is given, and reports their errors.

use std::path::{Path, PathBuf};

use super::failure::Failure;
use super::terminal::note;
use crate::scene::{Assets, Library};
use crate::store::switched_on_packs;

/// A library in which the given packs are on, and so are those that the data folder's settings
/// name. A pack that has errors is left out.
pub fn open_library(given: &[PathBuf], data_folder: Option<&Path>) -> Result<Library, Failure> {
    check_folders(given)?;
    let mut library = Library::open(Assets::base(), given, data_folder);
    let switched_on = data_folder.map(switched_on_packs).unwrap_or_default();
    library.switch_on(&switched_on);
    Ok(library)
}

/// Prints the errors of the packs that were left out. With `is_strict`, the errors of a given pack
/// are a failure, as a result without that pack would pass for a result with it.
pub fn report_errors(library: &Library, is_strict: bool) -> Result<(), Failure> {
    let mut fatal = Vec::new();
    for entry in &library.entries {
        for error in &entry.errors {
            if is_strict && entry.is_given {
                fatal.push(error.clone());
            } else {
                note(error);
            }
        }
    }

    if fatal.is_empty() {
        Ok(())
    } else {
        Err(Failure::in_packs(&fatal))
    }
}

/// Refuses the first path that is neither a folder nor a pack's `pack.toml`.
pub fn check_folders(folders: &[PathBuf]) -> Result<(), Failure> {
    for path in folders {
        let is_manifest = path.is_file() && path.ends_with("pack.toml");
        if path.is_dir() || is_manifest {
            continue;
        }

        let reason = if path.exists() {
            "a pack is a folder, and this is a file; unpack it"
        } else {
            "there is no such folder; check its name"
        };
        return Err(Failure::Fault(format!("{}: {reason}", path.display())));
    }
    Ok(())
}
