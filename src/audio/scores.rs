//! The music of each chapter, written out.

use super::synth::{Layer, bell, metal, noise, pluck, reed, sine};
use crate::game::Chapter;

pub struct Score {
    pub bar_seconds: f32,
    /// A MIDI note.
    pub tonic: i32,
    /// Semitones above the tonic.
    pub mode: [i32; 7],
    /// The root of each bar's chord, in steps of the mode from the tonic.
    pub chords: [i32; 8],
    /// How much of the sound comes back, three eighths of a bar later.
    pub echo: f32,
    /// What always plays, what a fight adds, and what a boss adds to that.
    pub stems: [Vec<Part>; 3],
}

pub struct Part {
    pub instrument: Instrument,
    /// Bars, parted by spaces, and repeated as needed. The characters of a bar share its time evenly.
    /// A hexadecimal digit is a degree of the mode (1 is the root, 8 its octave), and `.` is a rest.
    pub pattern: &'static str,
    /// Whether degrees count from the bar's chord, rather than from the tonic.
    pub follows_chords: bool,
    pub octave: i32,
    pub level: f32,
    pub pan: f32,
}

#[derive(Clone, Copy)]
pub enum Instrument {
    Lute,
    Droplet,
    Anvil,
    MusicBox,
    Organ,
    Choir,
    Horn,
    Bass,
    Quill,
    Drum,
    Key,
    Page,
}

impl Instrument {
    #[rustfmt::skip]
    pub fn note(self, hertz: f32) -> Vec<Layer> {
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

impl Score {
    pub fn of(chapter: Chapter) -> Self {
        match chapter {
            Chapter::Scriptorium => scriptorium(),
            Chapter::Archive => archive(),
            Chapter::Foundry => foundry(),
            Chapter::Margin => margin(),
        }
    }
}

/// D Dorian, at a walk: a lute over an organ.
fn scriptorium() -> Score {
    use Instrument::*;
    let tune = "5..3.45. 7...4.2. 4..6.54. 5....... 3..5.78. 9..7..4. 6..8.64. 5...2... \
                8..5.8a. 9...7.4. 8..6.46. 5...3... a..8.75. 7..4.24. 6.4.6.8. 7...5.2.";
    let fight = vec![
        chordal(Bass, "1..1..5. 1..1.15.", -1, 0.8, 0.0),
        chordal(Quill, ".5.8.5.3", 1, 0.25, -0.5),
        beat(Drum, "1..1.... 1..1..1.", 1.0, 0.0),
        beat(Key, "..1...1.", 0.5, 0.2),
        beat(Page, "1.111.1.1.111.1.", 0.2, 0.5),
    ];
    Score {
        bar_seconds: 2.4,
        tonic: 50,
        mode: [0, 2, 3, 5, 7, 9, 10],
        chords: [0, -1, 3, 0, 2, -1, 3, -3],
        echo: 0.25,
        stems: [calm(Lute, tune, 1, Organ), fight, boss("1..5..8. 5..3..1.", "1358", "....1.11")],
    }
}

/// A Aeolian, rocking in six: drops of water in a long hall.
fn archive() -> Score {
    use Instrument::*;
    let tune = "5..8.. 6..3.. 5.73.. 2..4.. 4..6.8 5..... 3..1.3 2..... \
                8..a.9 8..6.. 7.5a.. 9..7.. 8.64.. 5..3.. 6.31.. 2..5..";
    let fight = vec![
        chordal(Bass, "1.1..51.1.5.", -2, 0.8, 0.0),
        chordal(Quill, "158a85158a85", 0, 0.25, -0.5),
        beat(Drum, "1.....1....1", 1.0, 0.0),
        beat(Key, "...1.....1..", 0.45, 0.2),
        beat(Page, ".11.11.11.11", 0.2, 0.5),
    ];
    Score {
        bar_seconds: 2.6,
        tonic: 57,
        mode: [0, 2, 3, 5, 7, 8, 10],
        chords: [0, -2, 2, -1, 3, 0, -2, -3],
        echo: 0.45,
        stems: [calm(Droplet, tune, 1, Choir), fight, boss("1.35.. 8.53..", "853", "..1.1...1.11")],
    }
}

/// E Phrygian, driven like a press.
fn foundry() -> Score {
    use Instrument::*;
    let tune = "1..1..3. 5..3.21. 2..4..6. 5....... 4..6..8. 7..5..3. 4..2..6. 4...2... \
                8..8..5. 8.98.5.. 9..6..4. 5..3..1. 6..4.68. 7..5.35. 6..4..2. 2...4.2.";
    let fight = vec![
        chordal(Bass, "11.11.18", -1, 0.7, 0.0),
        chordal(Anvil, "..5...1.", 1, 0.2, -0.5),
        beat(Drum, "1111", 1.0, 0.0),
        beat(Key, "....1.......1..1", 0.55, 0.2),
        beat(Page, "..11..1...11..1.", 0.25, 0.5),
    ];
    Score {
        bar_seconds: 2.0,
        tonic: 52,
        mode: [0, 1, 3, 5, 7, 8, 10],
        chords: [0, 0, 1, 0, 3, 2, 1, -1],
        echo: 0.18,
        stems: [calm(Anvil, tune, 0, Organ), fight, boss("1..1..5. 8..5..3.", "1585", ".1.1.111")],
    }
}

/// C Lydian, hardly there: a music box running down.
fn margin() -> Score {
    use Instrument::*;
    let tune = "5.....8. 6...4... 3..5..7. 6....... 8...a... 7..5.... 9..7..5. 4....... \
                a...8... 9..6..4. 5...7... 6...9... 8..6..3. 5...7... 5..2..7. 6...4...";
    let fight = vec![
        chordal(Bass, "1..1..1...1..5..", -1, 0.8, 0.0),
        chordal(Quill, "8.59.58.59.5a.95", 1, 0.22, -0.5),
        beat(Drum, "1..1..1...1.....", 1.0, 0.0),
        beat(Key, "....1.......1...", 0.45, 0.2),
        beat(Page, "11.111.111.111.1", 0.18, 0.5),
    ];
    Score {
        bar_seconds: 2.8,
        tonic: 48,
        mode: [0, 2, 4, 6, 7, 9, 11],
        chords: [0, 1, 0, 1, -2, 2, -3, 1],
        echo: 0.4,
        stems: [calm(MusicBox, tune, 2, Choir), fight, boss("1..5..9. 8..5..3.", "a853", "..1..1.1..1..111")],
    }
}

/// A tune over held chords.
fn calm(lead: Instrument, tune: &'static str, octave: i32, pad: Instrument) -> Vec<Part> {
    vec![
        Part { follows_chords: false, ..chordal(lead, tune, octave, 1.0, 0.2) },
        chordal(pad, "1", -1, 0.3, 0.0),
        chordal(pad, "3", 0, 0.2, -0.6),
        chordal(pad, "5", 0, 0.2, 0.6),
    ]
}

/// A horn call in octaves, a peal above it, and more drums.
fn boss(call: &'static str, peal: &'static str, drums: &'static str) -> Vec<Part> {
    vec![
        chordal(Instrument::Horn, call, 0, 0.6, -0.3),
        chordal(Instrument::Horn, call, -1, 0.5, 0.3),
        chordal(Instrument::MusicBox, peal, 1, 0.25, 0.5),
        beat(Instrument::Drum, drums, 1.0, 0.0),
    ]
}

fn chordal(instrument: Instrument, pattern: &'static str, octave: i32, level: f32, pan: f32) -> Part {
    Part { instrument, pattern, follows_chords: true, octave, level, pan }
}

fn beat(instrument: Instrument, pattern: &'static str, level: f32, pan: f32) -> Part {
    Part { instrument, pattern, follows_chords: false, octave: 0, level, pan }
}
