//! What each effect is made of: paper, ink, type and bells.
//!
//! Tunes keep to C, D, E, G and A, which every chapter's mode has.

use kira::Frame;
use kira::sound::static_sound::StaticSoundData;

use super::sound::Sound;
use super::synth::{self, SoundLayer, bell, metal, noise, pitch, pluck, reed, sine};
use crate::game::{Mark, Stroke, Timbre, TrapStyle, Voice};

const RATE: u32 = 32_000;
const SCALE: [i32; 8] = [72, 74, 76, 79, 81, 84, 86, 88];

pub fn render(sound: Sound) -> StaticSoundData {
    let samples = synth::mix(&layers(sound), RATE);
    let peak = samples
        .iter()
        .fold(0.0_f32, |max, sample| max.max(sample.abs()));
    let gain = sound.mix().peak / peak;
    synth::playable(
        samples.iter().map(|sample| Frame::from_mono(sample * gain)),
        RATE,
    )
}

#[rustfmt::skip]
fn layers(sound: Sound) -> Vec<SoundLayer> {
    use Sound::*;
    match sound {
        Slash(stroke) => slash(stroke),
        // Ink flicked from a nib.
        Shot => vec![pluck(980.0, 0.13).glide(260.0), noise(3000.0, 0.025).level(0.6)],
        // Pages riffled.
        Dash => vec![noise(500.0, 0.26).glide(3600.0).swell(0.06).flutter(48.0)],
        Burst => vec![sine(130.0, 0.32).glide(42.0), noise(1300.0, 0.38).glide(160.0).level(1.1)],
        Arc => vec![metal(1250.0, 0.14).glide(1900.0).flutter(85.0), noise(5200.0, 0.12).flutter(60.0)],
        Echo => vec![reed(294.0, 0.2), reed(294.0, 0.2).after(0.09).level(0.45), noise(900.0, 0.05)],
        Signature(mark) => signature(mark),
        // A line is read up the scale, a slot at a time.
        Note { slot, turn } => {
            let note = SCALE[usize::from(slot) % SCALE.len()];
            delayed_tune(0.04 + 0.08 * f32::from(turn), pluck, &[note], 0.0, 0.2)
        }
        Idiom(notes) => tune(bell, &notes.map(i32::from), 0.07, 0.22),
        // A type bar on the platen.
        Hit => vec![noise(2300.0, 0.04).level(1.3), pluck(230.0, 0.11).glide(85.0)],
        // A stamp on a ledger, and the whole press coming down.
        Thud => vec![pluck(175.0, 0.09).glide(110.0), noise(4200.0, 0.16).glide(2400.0).after(0.05).flutter(40.0).level(0.5)],
        HeavyHit => vec![
            sine(95.0, 0.34).glide(36.0), metal(170.0, 0.2).glide(110.0).level(0.6), noise(700.0, 0.12),
            noise(3000.0, 0.25).glide(1400.0).after(0.11).flutter(30.0).level(0.35),
        ],
        // A loose sort rattles.
        Staggered => vec![pluck(330.0, 0.2).glide(240.0).after(0.04).flutter(26.0)],
        // The warning's second note, snapped off.
        Interrupted => vec![reed(880.0, 0.16).glide(310.0), noise(5200.0, 0.05).level(1.2)],
        BossOpened => [
            vec![metal(110.0, 0.8).glide(70.0), noise(4200.0, 0.6).glide(1200.0).flutter(21.0).level(0.8)],
            tune(bell, &[81, 76, 69], 0.09, 0.7),
        ].concat(),
        // A type bar on the platen, and the margin bell.
        CriticalHit => vec![
            noise(3200.0, 0.05).level(1.3), pluck(190.0, 0.17).glide(55.0),
            bell(2093.0, 0.45).after(0.015).level(0.55),
        ],
        Sting => vec![noise(1500.0, 0.05), sine(420.0, 0.04).glide(300.0).level(0.5)],
        Blocked => vec![metal(880.0, 0.16), noise(5000.0, 0.02)],
        // A blot bursts, and its letters clatter down.
        Killed => vec![
            sine(340.0, 0.16).glide(70.0), noise(800.0, 0.1),
            noise(3400.0, 0.34).glide(1700.0).after(0.04).flutter(24.0).level(0.6),
        ],
        Fell => vec![sine(1100.0, 0.7).glide(170.0).swell(0.03), noise(1800.0, 0.4).flutter(17.0).level(0.3)],
        BoltEnded => vec![sine(900.0, 0.07).glide(1900.0), noise(2600.0, 0.03).level(0.5)],
        MissileEnded => vec![noise(480.0, 0.14).glide(220.0).swell(0.02)],
        HeroHurt => vec![
            sine(150.0, 0.26).glide(48.0), metal(240.0, 0.3).glide(130.0).level(0.8),
            noise(1700.0, 0.2).glide(600.0).flutter(70.0),
        ],
        HeroDied => [
            vec![sine(110.0, 0.9).glide(35.0), noise(2600.0, 1.3).glide(200.0).flutter(14.0).level(0.6)],
            tune(bell, &[64, 60, 57, 45], 0.24, 1.5),
        ].concat(),
        Healed => vec![sine(523.0, 0.35).swell(0.05), sine(784.0, 0.4).swell(0.06).after(0.08)],
        // Two rising notes on a reed, like nothing of the hero's.
        Warned => vec![reed(622.0, 0.1).swell(0.008), reed(880.0, 0.2).swell(0.008).after(0.075)],
        Cry(voice) => cry(voice),
        EliteArrived => tune(metal, &[50, 57, 56], 0.16, 0.7),
        Struck => vec![noise(520.0, 0.14).glide(220.0), sine(120.0, 0.14).glide(65.0)],
        StruckHeavily => vec![
            pluck(85.0, 0.55).glide(34.0), noise(330.0, 0.6).glide(80.0), noise(1500.0, 0.07).level(0.8),
        ],
        Sprung(TrapStyle::Spikes) => vec![
            noise(2000.0, 0.07).glide(6000.0).swell(0.04), bell(2400.0, 0.2).after(0.05),
        ],
        Sprung(TrapStyle::Press) => vec![
            metal(125.0, 0.25), sine(75.0, 0.2), noise(4500.0, 0.35).swell(0.06).after(0.1).level(0.3),
        ],
        Sprung(TrapStyle::Fire) => vec![noise(260.0, 0.42).glide(900.0).swell(0.07), crackle().level(0.35)],
        // A rubber, to and fro.
        Sprung(TrapStyle::Erasure) => vec![noise(1300.0, 0.5).glide(2000.0).swell(0.1).flutter(11.0)],
        Sprung(TrapStyle::Splash) => vec![noise(2200.0, 0.4).glide(600.0).swell(0.03).flutter(19.0), sine(330.0, 0.1).glide(820.0).level(0.5)],
        Sprung(TrapStyle::Frost) => tune(bell, &[100, 103, 98, 105], 0.035, 0.12),
        Sprung(TrapStyle::Spark) => vec![reed(110.0, 0.22).flutter(95.0), noise(6400.0, 0.18).flutter(50.0).level(0.6)],
        Sprung(TrapStyle::Hiss) => vec![noise(7200.0, 0.6).glide(4600.0).swell(0.04)],
        Sprung(TrapStyle::Rip) => vec![noise(900.0, 0.28).glide(4400.0).swell(0.02).flutter(110.0)],
        // A shelf comes down, and its books after it.
        Sprung(TrapStyle::Crash) => vec![
            sine(70.0, 0.4).glide(32.0),
            noise(400.0, 0.2),
            noise(1100.0, 0.6).glide(500.0).after(0.1).flutter(16.0).level(0.7),
        ],
        Broke => vec![noise(1900.0, 0.05).level(1.3), pluck(140.0, 0.22).glide(95.0).flutter(33.0), noise(700.0, 0.3).after(0.05).level(0.6)],
        Creak => vec![reed(170.0, 0.5).glide(92.0).swell(0.08).flutter(38.0)],
        Soaked => vec![sine(300.0, 0.16).glide(1100.0).flutter(34.0), bell(1319.0, 0.2).after(0.12).level(0.4)],
        SecretFound => tune(bell, &[69, 72, 76, 74, 81], 0.13, 0.7),
        Fired => vec![reed(400.0, 0.15).glide(170.0), noise(1000.0, 0.06).level(0.7)],
        Gathering => vec![
            noise(700.0, 0.45).glide(2600.0).swell(0.3).flutter(30.0),
            sine(160.0, 0.45).glide(330.0).swell(0.3).level(0.5),
        ],
        Vanished => vec![noise(3000.0, 0.25).glide(700.0).swell(0.03), sine(700.0, 0.2).glide(1800.0)],
        BossPhase => vec![
            metal(73.0, 1.8), pluck(55.0, 1.4).swell(0.15).flutter(19.0), bell(220.0, 1.6).level(0.6),
            noise(900.0, 1.0).glide(150.0).level(0.7),
        ],
        Gold => tune(bell, &[91, 96], 0.045, 0.16),
        Heart => tune(sine, &[64, 69, 76], 0.06, 0.25),
        // A stopper drawn, and two glugs.
        Potion => vec![
            noise(1100.0, 0.02), sine(280.0, 0.09).glide(640.0).after(0.05),
            sine(380.0, 0.11).glide(900.0).after(0.14),
        ],
        Offer => tune(bell, &[76, 81, 86], 0.09, 0.6),
        MarkTaken => [vec![noise(2300.0, 0.04)], tune(pluck, &[67, 74, 79], 0.05, 0.5)].concat(),
        Weapon => vec![
            noise(2500.0, 0.25).glide(7000.0).swell(0.1), metal(1320.0, 0.5).after(0.12).level(0.6),
        ],
        Chest => [
            vec![pluck(95.0, 0.22).glide(150.0).swell(0.03).flutter(42.0).level(1.5)],
            tune(bell, &[84, 88, 91, 93], 0.08, 0.35),
        ].concat(),
        Shrine => vec![bell(220.0, 1.6), bell(330.0, 1.4).after(0.02).flutter(5.0).level(0.6)],
        Stairs => tune(pluck, &[69, 64, 60, 57, 52], 0.1, 0.3),
        Refused => vec![reed(147.0, 0.08), reed(131.0, 0.13).after(0.09)],
        LevelledUp => [
            tune(pluck, &[72, 76, 79, 84], 0.07, 0.5), vec![bell(1568.0, 0.9).after(0.28)],
        ].concat(),
        // A pen, writing.
        RoomSeen => vec![noise(4800.0, 0.55).glide(3300.0).swell(0.12).flutter(15.0)],
        // A heavy book shut, and a horn.
        FightBegan => vec![
            sine(100.0, 0.35).glide(45.0), noise(450.0, 0.15),
            pluck(110.0, 0.9).swell(0.14).level(0.5), pluck(165.0, 0.9).swell(0.18).level(0.4),
        ],
        // The carriage returns.
        FightWon => vec![
            noise(1400.0, 0.24).glide(2800.0).swell(0.14).flutter(55.0).level(0.7),
            bell(1760.0, 1.0).after(0.21), sine(880.0, 0.8).after(0.21).level(0.4),
        ],
        // Each letter is a step up the scale.
        Spelt(before) => {
            let note = SCALE[usize::from(before) % SCALE.len()];
            [vec![noise(3600.0, 0.015)], tune(bell, &[note], 0.0, 0.5)].concat()
        }
        BonusEarned => tune(bell, &[76, 81, 85, 88], 0.09, 0.8),
        BonusLost => tune(reed, &[64, 63, 58], 0.11, 0.22),
        Page => vec![noise(1800.0, 0.2).glide(4200.0).swell(0.1), noise(900.0, 0.08).after(0.2).level(0.6)],
        Surge => vec![noise(300.0, 1.1).glide(1500.0).swell(0.6), pluck(82.0, 1.2).swell(0.3).level(0.6)],
        ChapterBegan => [
            vec![noise(900.0, 0.45).glide(3200.0).swell(0.2).level(0.7)],
            tune(bell, &[50, 57, 62, 69], 0.22, 1.8),
        ].concat(),
        // A sort pressed home.
        MarkPlaced => vec![noise(3600.0, 0.015), metal(330.0, 0.1).after(0.05), sine(140.0, 0.1).after(0.05)],
        Victory => [
            tune(pluck, &[60, 64, 67, 72, 67, 72, 76, 79], 0.13, 0.9),
            vec![bell(1047.0, 2.0).after(1.04), pluck(131.0, 2.0).swell(0.1).after(1.04)],
        ].concat(),
        MenuMoved => vec![noise(3000.0, 0.022), sine(1250.0, 0.03).level(0.6)],
        MenuChosen => [vec![noise(2300.0, 0.03)], tune(sine, &[79, 86], 0.055, 0.14)].concat(),
        MenuClosed => [
            vec![noise(1400.0, 0.1).glide(600.0).level(0.5)], tune(sine, &[69, 62], 0.055, 0.12),
        ].concat(),
    }
}

/// A weapon through the air: a page that is torn off, one way or another.
#[rustfmt::skip]
fn slash(stroke: Stroke) -> Vec<SoundLayer> {
    match stroke {
        Stroke::Forehand => vec![
            noise(4200.0, 0.15).glide(900.0).swell(0.025), sine(260.0, 0.08).glide(140.0).level(0.3),
        ],
        Stroke::Backhand => vec![
            noise(1100.0, 0.17).glide(5200.0).swell(0.05), sine(190.0, 0.1).glide(330.0).level(0.3),
        ],
        Stroke::Thrust => vec![noise(6200.0, 0.08).glide(3800.0), sine(900.0, 0.07).glide(1500.0).level(0.35)],
        Stroke::Slam => vec![noise(2400.0, 0.1).glide(500.0), metal(205.0, 0.3).glide(150.0)],
        Stroke::Spin => vec![noise(900.0, 0.32).glide(2600.0).swell(0.1).flutter(13.0)],
    }
}

/// A mark's signature. Each starts late or lingers, so that the attack under it does not mask it.
#[rustfmt::skip]
fn signature(mark: Mark) -> Vec<SoundLayer> {
    match mark {
        Mark::Might => vec![pluck(98.0, 0.26).glide(62.0)],
        Mark::Edge => vec![sine(3520.0, 0.2).after(0.03), sine(5274.0, 0.12).after(0.03).level(0.5)],
        Mark::Slow => vec![sine(740.0, 0.38).glide(330.0).swell(0.06).flutter(13.0)],
        Mark::Burn => vec![crackle(), noise(600.0, 0.3).swell(0.06).level(0.5)],
        Mark::Pierce => vec![sine(1500.0, 0.2).glide(4200.0).swell(0.04)],
        Mark::Seek => vec![sine(1175.0, 0.3).glide(1568.0).swell(0.08).flutter(20.0)],
        Mark::Ricochet => vec![bell(2700.0, 0.24).glide(1200.0).after(0.06)],
        Mark::Shove => vec![noise(190.0, 0.2).swell(0.04), sine(150.0, 0.18).glide(240.0).swell(0.04)],
        Mark::Drain => vec![sine(230.0, 0.26).glide(560.0).swell(0.16).flutter(28.0)],
        Mark::Trail => vec![noise(7000.0, 0.42).glide(5000.0).swell(0.1)],
        Mark::Twin => vec![reed(1047.0, 0.06).after(0.04), reed(1047.0, 0.08).after(0.15)],
        Mark::Stun => vec![bell(587.0, 0.4).after(0.03).flutter(9.0)],
        Mark::Split => tune(sine, &[98, 93, 88], 0.065, 0.1),
        Mark::Burst => vec![
            noise(1100.0, 0.16).glide(400.0).after(0.08), sine(200.0, 0.12).glide(70.0).after(0.08),
        ],
        Mark::Chain => vec![reed(2093.0, 0.3).swell(0.03).after(0.1).flutter(26.0)],
        Mark::Echo => vec![sine(440.0, 0.1).after(0.1), sine(440.0, 0.14).after(0.25).level(0.7)],
        // Grammar is what a reader's voice does: a whisper, a breath, a question and its answer.
        Mark::Aside => vec![noise(5600.0, 0.16).glide(3800.0).swell(0.08).after(0.12).flutter(22.0)],
        Mark::Comma => vec![pluck(392.0, 0.12).after(0.03), pluck(587.0, 0.24).after(0.1)],
        Mark::Brace => vec![reed(196.0, 0.34).swell(0.1), reed(294.0, 0.34).swell(0.1).level(0.6)],
        Mark::Escape => vec![noise(900.0, 0.14).glide(6400.0).swell(0.11), pluck(131.0, 0.14).after(0.14)],
        Mark::Bar => vec![metal(520.0, 0.18).after(0.05)],
        Mark::Tally => tune(reed, &[84, 84, 84, 91], 0.045, 0.04),
        Mark::Mirror => vec![sine(660.0, 0.14).glide(1320.0), sine(1320.0, 0.16).glide(660.0).after(0.14)],
        Mark::Quote => vec![bell(1760.0, 0.07).after(0.12), bell(1760.0, 0.12).after(0.19)],
        Mark::Footnote => vec![noise(4400.0, 0.02).after(0.06), reed(784.0, 0.1).after(0.3)],
        Mark::Obelisk => vec![bell(147.0, 0.5).after(0.04)],
        Mark::Ellipsis => tune(sine, &[64, 64, 64], 0.13, 0.07),
        Mark::Paragraph => vec![noise(1500.0, 0.2).glide(2900.0).swell(0.14).after(0.08).flutter(62.0)],
    }
}

/// A monster's cry. It starts late, so that the warning is heard first.
fn cry(voice: Voice) -> Vec<SoundLayer> {
    const DELAY: f32 = 0.12;
    const APART: f32 = 0.085;
    const LENGTH: f32 = 0.16;
    let instrument = match voice.timbre {
        Timbre::Bell => bell,
        Timbre::Metal => metal,
        Timbre::Breath => noise,
        Timbre::Pluck => pluck,
        Timbre::Reed => reed,
        Timbre::Whistle => sine,
    };
    delayed_tune(DELAY, instrument, &voice.tune.map(i32::from), APART, LENGTH)
}

fn crackle() -> SoundLayer {
    noise(2800.0, 0.34).swell(0.04).flutter(37.0)
}

/// Plays MIDI notes on an instrument, `apart` seconds from each other and `length` seconds each.
fn tune(
    instrument: fn(f32, f32) -> SoundLayer,
    notes: &[i32],
    apart: f32,
    length: f32,
) -> Vec<SoundLayer> {
    delayed_tune(0.0, instrument, notes, apart, length)
}

fn delayed_tune(
    delay: f32,
    instrument: fn(f32, f32) -> SoundLayer,
    notes: &[i32],
    apart: f32,
    length: f32,
) -> Vec<SoundLayer> {
    let play = |(index, &note): (usize, &i32)| {
        instrument(pitch(note), length).after(delay + index as f32 * apart)
    };
    notes.iter().enumerate().map(play).collect()
}
