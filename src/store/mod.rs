//! Settings, the saved run, the records and replays, to and from disk. `docs/files.md` describes the files.
//!
//! Nothing here stops play: what cannot be read is a [`Notice`], and what cannot be written a [`SaveBlocker`].

mod disk;
mod envelope;
mod folder;
mod history;
mod keeper;
mod migration;
mod packs;
mod preferences;
mod records;
mod remarks;
mod replays;
mod save_file;
mod saver;
#[cfg(test)]
mod tests;
mod text;
mod trouble;

pub use disk::read_records;
pub use folder::default_folder;
pub use history::{Board, Details, Record};
pub use keeper::Store;
pub use packs::{PACKS, STAGES, installed_packs, own_stages, read_pack, write_starter};
pub use preferences::switched_on_packs;
pub use records::Records;
pub use replays::{REPLAYS, read_replay};
pub use text::read_typed;
pub use trouble::{Notice, SaveBlocker};
