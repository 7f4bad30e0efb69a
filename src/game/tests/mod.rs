//! Tests of the simulation as a whole. Those of a single part stand beside that part.

mod aiming;
mod bodies;
mod boons;
mod bosses;
mod bounds;
mod builds;
mod chains;
mod companions;
mod content;
mod dioramas;
mod elites;
mod events;
mod feel_fighting;
mod feel_moving;
mod flood;
mod floors;
mod foes;
mod furniture;
mod grammar;
mod grants;
mod harness;
mod heights;
mod heroes;
mod home;
mod idioms;
mod language;
mod last_chapter;
mod loading;
mod modifiers;
mod objectives;
mod obstacles;
mod offers;
mod poise;
mod random_builds;
mod rollback;
mod rosters;
mod rules_components;
mod rules_lifetimes;
mod secrets;
mod snapshots;
mod spawners;
mod stages;
mod story_checks;
mod surfaces;
mod talks;
mod terrain;
mod turns;

use std::sync::{Arc, LazyLock};

pub use harness::{files_under, plain_shot};

use super::{Content, ContentKind, Errors, Key, Pack};

/// The built-in content, read once for all tests.
pub fn content() -> Arc<Content> {
    static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| Arc::new(Content::base()));
    Arc::clone(&CONTENT)
}

/// Something of the base game's.
#[track_caller]
pub fn key<T: ContentKind>(id: &str) -> Key<T> {
    content().find(id).unwrap()
}

/// A pack called `test`, of these paths and texts.
pub fn pack_of(files: &[(&str, &str)]) -> Pack {
    let files = [(Pack::MANIFEST, "id = 'test'")].iter().chain(files);
    Pack::new(
        "test",
        files.map(|&(path, text)| (path.to_owned(), Ok(text.to_owned()))),
    )
}

/// The base game and one more pack, or each error with its file and line.
pub fn content_with(files: &[(&str, &str)]) -> Result<Arc<Content>, Vec<String>> {
    let errors = Errors::default();
    let content = Arc::new(Content::read(&[&Pack::base(), &pack_of(files)], &errors));
    errors
        .or(content)
        .map_err(|errors| errors.iter().map(|error| error.within_pack()).collect())
}

/// The tile that a row of the base game's terrain makes.
pub fn ground(id: &str) -> crate::game::space::TileState {
    content().terrain.with_id(id).unwrap()
}
