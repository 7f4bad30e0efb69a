//! The game in a real window, with real keys, mouse and sound. Each test has an X server of its own.
//!
//! They need Linux, a debug build, and the tools that `tests/run.sh` installs:
//!
//! ```sh
//! cargo test --test window -- --test-threads 1
//! ```

mod desktop;
mod game;
mod graphics;
mod input;
mod interruptions;
mod menus;
mod process;
mod recording;
mod sizes;
mod sound;
