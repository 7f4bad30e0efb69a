//! Settings, the saved runs, the records and replays, to and from disk. `docs/files.md` describes the files.
//!
//! Nothing here stops play: what cannot be read is a [`Notice`], and what cannot be written a [`SaveBlocker`].

mod disk;
mod envelope;
mod files;
mod folder;
mod history;
mod loading;
mod migration;
mod packs;
mod preferences;
mod problems;
mod records;
mod remarks;
mod replays;
mod run_replay;
mod save_file;
mod saved_run;
mod saver;
mod slot;
mod state;
#[cfg(test)]
mod tests;
mod text;

pub use files::{move_aside, open_replacement};
pub use folder::default_folder;
pub use history::{Board, Details, Record};
pub use loading::read_records;
pub use packs::{PACKS, STAGES, installed_packs, own_stages, read_pack, write_starter};
pub use preferences::switched_on_packs;
pub use problems::{Notice, SaveBlocker};
pub use records::{Novelty, Records};
pub use replays::read_replay;
pub use slot::Slot;
pub use state::Store;
pub use text::read_typed;
