//! The paths that weapons leave in the air, and the sparks where they land.

use crate::cell::Rgb;
use crate::game::{Area, Force, Stroke};
use crate::view::projection::WorldPos;

const MAX_SLASHES: usize = 4;
/// How long a slash lasts after its hit-stop.
const FADING_TICKS: f32 = 11.0;

#[derive(Clone, Copy)]
pub struct Slash {
    /// The feet of whoever has swung.
    pub at: WorldPos,
    /// The aim, in radians clockwise from east.
    pub bearing: f32,
    pub area: Area,
    pub stroke: Stroke,
    pub force: Force,
    pub ink: Rgb,
    /// The glyph that the path is written in, if its weapon has one.
    pub sign: Option<char>,
    /// The tick in which the swing was made.
    pub since: f32,
}

impl Slash {
    /// How far the slash has faded, from 0 to 1. It stands still for its hit-stop.
    pub fn progress(&self, time: f32) -> f32 {
        let held = self.force.hit_stop().ticks() as f32;
        ((time - self.since - held) / FADING_TICKS).clamp(0.0, 1.0)
    }
}

/// Where a blow has met its victim.
#[derive(Clone, Copy)]
pub struct Contact {
    pub at: WorldPos,
    pub force: Force,
    pub since: f32,
}

impl Contact {
    /// How far the spark has faded, from 0 to 1. It lasts a little longer than the hit-stop.
    pub fn progress(&self, time: f32) -> f32 {
        const LINGERING_TICKS: f32 = 4.0;
        (time - self.since) / (self.force.hit_stop().ticks() as f32 + LINGERING_TICKS)
    }
}

/// The newest slashes and contacts.
#[derive(Default)]
pub struct Slashes {
    paths: [Option<Slash>; MAX_SLASHES],
    contacts: [Option<Contact>; MAX_SLASHES],
}

impl Slashes {
    pub fn add(&mut self, slash: Slash) {
        self.paths.rotate_left(1);
        self.paths[MAX_SLASHES - 1] = Some(slash);
    }

    pub fn add_contact(&mut self, contact: Contact) {
        self.contacts.rotate_left(1);
        self.contacts[MAX_SLASHES - 1] = Some(contact);
    }

    pub fn contacts_at(&self, time: f32) -> impl Iterator<Item = &Contact> {
        self.contacts
            .iter()
            .flatten()
            .filter(move |contact| contact.progress(time) < 1.0)
    }

    pub fn showing_at(&self, time: f32) -> impl Iterator<Item = &Slash> {
        self.paths
            .iter()
            .flatten()
            .filter(move |slash| slash.progress(time) < 1.0)
    }
}
