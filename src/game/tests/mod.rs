//! Tests of the simulation as a whole. Those of a single part stand beside that part.

mod content;
mod elites;
mod feel_fighting;
mod feel_moving;
mod floors;
mod harness;
mod modifiers;
mod rules_components;
mod rules_lifetimes;
mod snapshots;
mod spawners;
mod stages;

use std::sync::{Arc, LazyLock};

pub use harness::plain_shot;

use super::Content;

/// The built-in content, read once for all tests.
pub fn content() -> Arc<Content> {
    static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| Arc::new(Content::embedded()));
    Arc::clone(&CONTENT)
}
