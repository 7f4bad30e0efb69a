//! `glyphfall pack`.

use super::arguments::PackCommand;
use super::failure::Failure;
use super::library::{check_folders, failure};
use super::terminal::print;
use crate::scene::Assets;
use crate::store::{read_pack, write_starter};

pub fn run(command: &PackCommand) -> Result<(), Failure> {
    match command {
        PackCommand::New { folder } => {
            let shown = folder.display();
            let id = write_starter(folder).map_err(|error| {
                Failure::Fault(format!(
                    "a pack cannot be written in {shown}: {error}; name a new folder"
                ))
            })?;
            let quote = if shown.to_string().contains(' ') {
                "\""
            } else {
                ""
            };
            let next = format!(
                "Play it with `glyphfall play --pack {quote}{shown}{quote}`, and begin reading at pack.toml."
            );
            Ok(print([format!(
                "Wrote the pack `{id}` in {shown}. {next}"
            )])?)
        }
        PackCommand::Check { folder, needed } => {
            let folders = [needed, std::slice::from_ref(folder)].concat();
            check_folders(&folders)?;
            let packs: Vec<_> = folders.iter().map(|folder| read_pack(folder)).collect();
            Assets::load(&packs.iter().collect::<Vec<_>>()).map_err(|errors| failure(&errors))?;
            Ok(print([format!("{} has no errors.", folder.display())])?)
        }
    }
}
