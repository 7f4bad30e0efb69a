//! Settings, the saved run and the records, to and from disk. `docs/files.md` describes the files.
//!
//! Nothing here stops play: what cannot be read is a [`Notice`], and what cannot be written a [`SaveBlocker`].

mod disk;
mod envelope;
mod folder;
mod keeper;
mod migration;
mod packs;
mod preferences;
mod records;
mod remarks;
mod save_file;
mod saver;
#[cfg(test)]
mod tests;
mod text;
mod trouble;

pub use folder::default_folder;
pub use keeper::Store;
pub use packs::{PACKS, STAGES, installed_packs, own_stages, read_pack, write_starter};
pub use preferences::switched_on_packs;
pub use records::{Board, Record};
pub use text::read_typed;
pub use trouble::{Notice, SaveBlocker};
