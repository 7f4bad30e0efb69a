//! Names for the pictures and clips that the game saves.

use std::path::PathBuf;
use std::{fs, io};

use crate::scene::Game;

/// A new path in `folder` of the data folder, which is made if need be. The path has the first of
/// `extensions`, and no file has its name with any of them.
///
/// The name is made of the date and a number: nothing that a player typed goes into a file name.
pub fn free_name(game: &Game, folder: &str, extensions: &[&str]) -> io::Result<PathBuf> {
    let folder = match game.data_folder() {
        Some(data) => data.join(folder),
        None => PathBuf::from("."),
    };
    fs::create_dir_all(&folder)?;

    let date = game.date();
    for number in 1..u32::MAX {
        let name = folder.join(format!("glyphfall-{date}-{number}"));
        let is_taken = extensions
            .iter()
            .any(|extension| name.with_extension(extension).exists());
        if !is_taken {
            return Ok(name.with_extension(extensions[0]));
        }
    }
    Err(io::ErrorKind::AlreadyExists.into())
}
