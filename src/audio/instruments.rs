//! What a score can be played on.

use super::synth::{SoundLayer, bell, metal, noise, pluck, reed, sine};
use crate::game::named;

named! {
    pub enum Instrument as "instrument" {
        Lute = "lute",
        Droplet = "droplet",
        Anvil = "anvil",
        MusicBox = "music_box",
        Organ = "organ",
        Choir = "choir",
        Horn = "horn",
        Bass = "bass",
        Quill = "quill",
        Drum = "drum",
        Key = "key",
        Page = "page",
    }
}

impl Instrument {
    #[rustfmt::skip]
    pub fn note(self, hertz: f32) -> Vec<SoundLayer> {
        match self {
            Self::Lute => vec![pluck(hertz, 1.3).level(0.6), sine(hertz * 1.002, 1.8).level(0.5)],
            Self::Droplet => vec![
                sine(hertz, 2.2).flutter(3.0), sine(hertz, 0.07).glide(hertz * 3.0).level(0.4),
            ],
            Self::Anvil => vec![reed(hertz, 1.1), metal(hertz * 2.0, 0.25).level(0.25)],
            Self::MusicBox => vec![
                sine(hertz, 2.6), bell(hertz, 0.9).level(0.3), sine(hertz * 4.0, 0.4).level(0.1),
            ],
            Self::Organ => vec![reed(hertz, 4.2).swell(0.9).level(0.4), sine(hertz * 1.003, 4.2).swell(0.7)],
            Self::Choir => vec![
                sine(hertz * 0.998, 5.0).swell(1.4), pluck(hertz * 1.002, 5.0).swell(1.7).level(0.3),
            ],
            Self::Horn => vec![
                pluck(hertz, 1.1).swell(0.07), pluck(hertz * 1.005, 1.1).swell(0.1).level(0.6),
            ],
            Self::Bass => vec![pluck(hertz, 0.5).swell(0.005), sine(hertz, 0.6).swell(0.005).level(0.6)],
            Self::Quill => vec![reed(hertz, 0.28)],
            Self::Drum => vec![sine(135.0, 0.26).glide(42.0), noise(700.0, 0.03).level(0.3)],
            Self::Key => vec![noise(1900.0, 0.09), sine(220.0, 0.07).glide(150.0).level(0.6)],
            Self::Page => vec![noise(6000.0, 0.06).swell(0.008)],
        }
    }
}
