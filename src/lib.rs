//! A real-time isometric action RPG in which everything is a character.
//!
//! Its goals, in order:
//!
//! 1. A game that is fair, and a joy to play and to look at.
//! 2. The same run from the same start and inputs, on every platform.
//! 3. Code that reads from top to bottom.
//! 4. Sixty frames a second on two cores with no GPU.
//!
//! The library runs a game from inputs, gives its picture as a [`Frame`], and renders that with no window:
//!
//! ```
//! use glyphfall::{Action, Game, Headless, Input, Outcome, Start};
//!
//! let mut game = Game::new(Start::story().with_seed("example"));
//! let mut input = Input::default();
//! input.press(Action::East);
//! for _ in 0..30 {
//!     game.tick(&mut input);
//! }
//! assert_eq!(game.outcome(), Outcome::Playing);
//!
//! let frame = game.frame(1280, 720);
//! assert!(frame.to_string().contains('@'));
//! let picture = Headless::new()?.render(frame)?;
//! assert_eq!(picture.rgba.len(), 1280 * 720 * 4);
//! # Ok::<(), glyphfall::RenderError>(())
//! ```
//!
//! What is exported here keeps working in later versions. Balance, hashes, pictures and what a seed
//! generates may change.

#![forbid(unsafe_code)]
#![cfg_attr(not(feature = "bench"), warn(missing_docs))]

mod app;
mod audio;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod bot;
mod cell;
mod cli;
mod engine;
mod game;
mod gpu;
mod replay;
mod scene;
mod script;
mod settings;
mod store;
mod view;

pub use cell::Frame;
pub use cli::main;
pub use game::{Action, Difficulty, Input, Start, TextError};
pub use gpu::{Headless, Picture, RenderError};
pub use scene::{Game, Outcome};
