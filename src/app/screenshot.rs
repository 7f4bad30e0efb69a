//! F12: the frame as a PNG and as text.

use std::error::Error;
use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

use super::surface::Display;
use crate::scene::{Extent, Game};

pub fn save_screenshot(screen: &mut Display, game: &mut Game) {
    match write(screen, game) {
        Ok(path) => game
            .context
            .notify("notice-picture", &[("file", &path.display())]),
        Err(reason) => game
            .context
            .notify("notice-no-picture", &[("reason", &reason)]),
    }
}

/// In a folder of the data folder, with the first extension, and free with each of them. It is made of the date and a
/// number: nothing that a player typed goes into a file name.
pub fn free_name(game: &Game, folder: &str, extensions: &[&str]) -> io::Result<PathBuf> {
    let folder = game
        .context
        .store
        .folder()
        .map_or_else(|| ".".into(), |data| data.join(folder));
    fs::create_dir_all(&folder)?;
    let mut names = (1..u32::MAX)
        .map(|number| folder.join(format!("glyphfall-{}-{number}", game.context.host.date())));
    let free = names.find(|name| {
        extensions
            .iter()
            .all(|extension| !name.with_extension(extension).exists())
    });
    Ok(free
        .ok_or(io::ErrorKind::AlreadyExists)?
        .with_extension(extensions[0]))
}

fn write(screen: &mut Display, game: &mut Game) -> Result<PathBuf, Box<dyn Error>> {
    let path = free_name(game, "screenshots", &["png", "txt"])?;
    let frame = game.compose(Extent::Pixels(screen.size()), 1.0);
    screen.capture(frame)?.write_png(File::create_new(&path)?)?;
    fs::write(path.with_extension("txt"), frame.to_string())?;
    Ok(path)
}
