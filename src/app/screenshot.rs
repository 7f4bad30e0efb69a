//! F12: the frame as a PNG and as text.

use std::error::Error;
use std::fs::{self, File};
use std::path::PathBuf;

use super::surface::Display;
use crate::scene::{Extent, Game};

pub fn save_screenshot(screen: &mut Display, game: &mut Game) {
    match write(screen, game) {
        Ok(path) => game.context.notify("notice-picture", &[("file", &path.display())]),
        Err(reason) => game.context.notify("notice-no-picture", &[("reason", &reason)]),
    }
}

/// Named by date and number only: nothing that a player typed goes into a file name.
fn write(screen: &mut Display, game: &mut Game) -> Result<PathBuf, Box<dyn Error>> {
    let folder = game.context.store.folder().map_or_else(|| ".".into(), |folder| folder.join("screenshots"));
    fs::create_dir_all(&folder)?;
    let mut names =
        (1..).map(|number| folder.join(format!("glyphfall-{}-{number}.png", game.context.host.date())));
    let path =
        names.find(|path| !path.exists() && !path.with_extension("txt").exists()).ok_or("no name is free")?;
    let frame = game.compose(Extent::Pixels(screen.size()), 1.0);
    screen.capture(frame)?.write_png(File::create_new(&path)?)?;
    fs::write(path.with_extension("txt"), frame.to_string())?;
    Ok(path)
}
