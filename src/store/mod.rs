//! Settings, the saved run, the records and replays, to and from disk. `docs/files.md` describes the files.
//!
//! Nothing here stops play: what cannot be read is a [`Notice`], and what cannot be written a [`SaveBlocker`].

mod disk;
mod envelope;
mod folder;
mod history;
mod migration;
mod packs;
mod preferences;
mod problems;
mod records;
mod remarks;
mod replays;
mod run_replay;
mod save_file;
mod saver;
mod state;
#[cfg(test)]
mod tests;
mod text;

pub use disk::read_records;
pub use folder::default_folder;
pub use history::{Board, Details, Record};
pub use packs::{PACKS, STAGES, installed_packs, own_stages, read_pack, write_starter};
pub use preferences::switched_on_packs;
pub use problems::{Notice, SaveBlocker};
pub use records::Records;
pub use replays::read_replay;
pub use state::Store;
pub use text::read_typed;
