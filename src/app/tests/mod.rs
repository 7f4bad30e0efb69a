//! The shell, from the devices' events inward. Tests with a real window are in `tests/window`.

mod accidents;
mod chapters;
mod clock;
mod desk;
mod frames;
mod keyboard;
mod keys;
mod menus;
mod playing;
mod pointing;
