//! `glyphfall pack`, which begins a pack or checks one.

use std::path::{Path, PathBuf};

use super::arguments::PackCommand;
use super::failure::Failure;
use super::library::check_folders;
use super::terminal::print;
use crate::scene::Assets;
use crate::store::{read_pack, write_starter};

pub fn run(command: &PackCommand) -> Result<(), Failure> {
    match command {
        PackCommand::New { folder } => write_new(folder),
        PackCommand::Check { folder, needed } => check(folder, needed),
    }
}

fn write_new(folder: &Path) -> Result<(), Failure> {
    let shown = folder.display().to_string();
    let id = write_starter(folder).map_err(|error| {
        Failure::Fault(format!(
            "a pack cannot be written in {shown}: {error}; name a new folder"
        ))
    })?;

    let quote = if shown.contains(' ') { "\"" } else { "" };
    let command = format!("glyphfall play --pack {quote}{shown}{quote}");
    let next = format!("Play it with `{command}`, and begin reading at pack.toml.");
    print([format!("Wrote the pack `{id}` in {shown}. {next}")])?;
    Ok(())
}

/// Loads the `needed` packs and then the pack in `folder`.
fn check(folder: &Path, needed: &[PathBuf]) -> Result<(), Failure> {
    let mut folders = needed.to_vec();
    folders.push(folder.to_owned());
    check_folders(&folders)?;

    let packs: Vec<_> = folders.iter().map(|folder| read_pack(folder)).collect();
    let in_order: Vec<_> = packs.iter().collect();
    Assets::load(&in_order).map_err(|errors| Failure::in_packs(&errors))?;

    print([format!("{} has no errors.", folder.display())])?;
    Ok(())
}
