//! What F12 saves: the frame as a PNG and as text.

use std::error::Error;
use std::fs::{self, File};
use std::path::PathBuf;

use super::file_name::free_name;
use crate::app::window::WindowSurface;
use crate::scene::{Extent, Game};

/// Saves a screenshot, and tells the player where it is or why there is none.
pub fn save_screenshot(surface: &mut WindowSurface, game: &mut Game) {
    match write(surface, game) {
        Ok(path) => game.notify("notice-picture", &[("file", &path.display())]),
        Err(reason) => game.notify("notice-no-picture", &[("reason", &reason)]),
    }
}

/// Writes both files, and returns the path of the PNG.
fn write(surface: &mut WindowSurface, game: &mut Game) -> Result<PathBuf, Box<dyn Error>> {
    let path = free_name(game, "screenshots", &["png", "txt"])?;
    let frame = game.compose(Extent::Pixels(surface.size()), 1.0);

    let picture = surface.capture(frame)?;
    picture.write_png(File::create_new(&path)?)?;
    fs::write(path.with_extension("txt"), frame.to_string())?;
    Ok(path)
}
