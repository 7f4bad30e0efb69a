//! The phases of a tick, other than battle. Each borrows only what it needs.

pub mod collision;
pub mod events;
pub mod map;
pub mod objects;
pub mod roster;
