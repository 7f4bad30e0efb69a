//! The shell, from the devices' events inward. Tests with a real window are in `tests/window`.

mod clock;
mod desk;
mod keys;
mod menus;
mod playing;
mod pointing;
