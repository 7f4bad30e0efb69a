//! Tests of whole games, from presses to frames. Only those under `render` need a graphics adapter.

mod catalogue;
mod editing;
mod gallery;
mod harness;
mod home;
mod languages;
mod looking;
mod menus;
mod packs;
mod reading;
mod render;
mod replays;
mod rules;
mod saving;
mod scenery;
mod screens;
mod seeds;
mod sharing;
mod terrain;
mod text;
