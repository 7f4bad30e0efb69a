//! The pages that come up over the Bindery.

mod contents;
mod finale;
mod presentation;

pub use contents::{Contents, through};
pub use presentation::presentation_of;
