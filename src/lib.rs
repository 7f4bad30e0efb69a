pub mod cell;
mod engine;
pub mod game;
pub mod gpu;
pub mod settings;
