//! A boss's entrance, the letters that it loses, each new word, and its end.

use std::f32::consts::TAU;

use super::banner::{Banner, ScreenEdge};
use super::effects::Effects;
use super::lights::FlashSize;
use super::lights::Wave;
use super::particles::Particle;
use crate::cell::{Face, Rgb};
use crate::game::{MonsterKind, RenderState, SeenMonster};
use crate::view::art::Art;
use crate::view::figures::{Figure, spot_of_letter};
use crate::view::palette::GOLD;
use crate::view::projection::WorldPos;

/// A new word is set a letter at a time. Each letter falls for this many ticks.
const FALL_TICKS: f32 = 16.0;
/// The ticks by which each letter of a new word falls later than the one before.
const LETTER_GAP_TICKS: f32 = 6.0;
/// How many times a boss's name flies up when it dies, and how long each letter lasts.
const FOUNTAINS: usize = 4;
const FOUNTAIN_TICKS: f32 = 90.0;
/// The share of the way to the boss that its wake covers in a tick.
const WAKE_PACE: f32 = 0.05;
const LANDING_SPARKS: usize = 6;
const LANDING_SHAKE: f32 = 0.3;
const QUAKE_RADIUS: f32 = 9.0;
const QUAKE_SHAKE: f32 = 1.0;
const QUAKE_FLASH: FlashSize = FlashSize {
    strength: 2.5,
    radius: 11.0,
};

/// Some of a figure's letters.
#[derive(Clone, Copy, Default)]
pub struct Letters(u128);

impl Letters {
    pub const ALL: Self = Self(u128::MAX);

    pub fn has(self, letter: usize) -> bool {
        self.0 & 1 << letter != 0
    }

    fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// The letters of `figure` that have broken off as the boss was hurt.
///
/// A word loses the letters that the next phase's word has no use for. The last word loses all but its first letter.
/// They go from the end. A figure that is not the phase's own loses none.
pub fn lost_letters(boss: &SeenMonster, figure: &Figure, art: &Art) -> Letters {
    let is_own = art
        .of_phase(boss.kind, boss.phase)
        .is_some_and(|own| std::ptr::eq(own, figure));
    if !is_own {
        return Letters::default();
    }

    let entry = &art.legend.monsters[boss.kind];
    let mut hurt = boss.body.health.missing() as f32 / boss.body.health.max as f32;
    let mut next_word = None;
    // If each phase has a word of its own, only the hurt of this phase counts.
    if entry.has_even_phases && entry.changes_figure {
        hurt = hurt * entry.figures.len() as f32 - f32::from(boss.phase);
        next_word = art.of_phase(boss.kind, boss.phase.saturating_add(1));
    }

    let is_doomed = |&(index, glyph): &(usize, char)| match next_word {
        Some(next) => count_glyph(figure, glyph, index) >= count_glyph(next, glyph, usize::MAX),
        None => index > 0,
    };
    let glyphs = figure.letters().map(|(_, body)| body.glyph);
    let doomed = glyphs.enumerate().filter(is_doomed);
    let count = doomed.clone().count();
    let spared = count.saturating_sub((hurt * (count + 1) as f32) as usize);
    Letters(doomed.skip(spared).map(|(index, _)| 1 << index).sum())
}

/// How often `glyph` is among the first `among` letters of a figure.
fn count_glyph(figure: &Figure, glyph: char, among: usize) -> usize {
    figure
        .letters()
        .take(among)
        .filter(|(_, body)| body.glyph == glyph)
        .count()
}

/// The boss, as it was in the last tick.
#[derive(Clone, Copy)]
pub struct ShownBoss {
    pub kind: MonsterKind,
    /// A point that trails behind the boss as it moves.
    pub wake: WorldPos,
    phase: u8,
    lost: Letters,
    /// The tick in which the boss's word began to be set.
    since: f32,
}

impl ShownBoss {
    /// A boss whose word was set in the tick `since`, and that has stood here ever since.
    pub(super) fn of(boss: &SeenMonster, art: &Art, since: f32) -> Self {
        Self {
            kind: boss.kind,
            wake: boss.body.position().into(),
            phase: boss.phase,
            lost: lost_letters(boss, word_of(boss, art), art),
            since,
        }
    }

    /// How far a letter has yet to fall: from 1, before it appears, to 0.
    pub fn still_to_fall(self, letter: usize, time: f32) -> f32 {
        let ticks_fallen = time - self.since - LETTER_GAP_TICKS * letter as f32;
        (1.0 - ticks_fallen / FALL_TICKS).clamp(0.0, 1.0)
    }
}

/// The figure of a boss's phase. A figure that a trait lends the boss does not count as a new word.
fn word_of<'a>(boss: &SeenMonster, art: &'a Art) -> &'a Figure {
    art.of_phase(boss.kind, boss.phase)
        .unwrap_or(art.of_monster(boss.kind))
}

impl Effects {
    /// Compares the boss with how it was last shown, and shows what has changed.
    pub(super) fn follow_boss(&mut self, state: &RenderState, art: &Art) {
        let Some(boss) = state.boss() else {
            self.boss = None;
            return;
        };
        let figure = word_of(boss, art);
        let feet = WorldPos::from(boss.body.position()).on(&state.floor);
        // The banner keeps out of the boss's way.
        let is_above_hero = feet.row()
            < WorldPos::from(state.hero.body.position())
                .on(&state.floor)
                .row();
        let edge = if is_above_hero {
            ScreenEdge::Bottom
        } else {
            ScreenEdge::Top
        };

        let mut shown = ShownBoss::of(boss, art, self.clock);
        if let Some(before) = self.boss.filter(|before| before.kind == boss.kind) {
            let old_figure = art.of_phase(before.kind, before.phase).unwrap_or(figure);
            let is_same_word = std::ptr::eq(old_figure, figure);
            if is_same_word {
                let newly_lost = shown.lost.without(before.lost);
                self.shatter(figure, newly_lost, None, feet, WorldPos::ZERO);
                shown.wake = before.wake.mixed(shown.wake, WAKE_PACE);
                shown.since = before.since;
            } else {
                self.afterimage(old_figure, feet, old_figure.ink, WorldPos::up(0.15));
            }
            if !is_same_word || before.phase != boss.phase {
                self.announce(Banner::BossPhase(boss.kind, boss.phase, edge));
            }
        } else {
            self.announce(Banner::Boss(boss.kind, edge));
            self.quake(feet, figure.ink);
        }

        self.stamp_letters(shown, figure, feet);
        self.boss = Some(shown);
    }

    /// Makes each letter of a new word land with a jolt.
    fn stamp_letters(&mut self, shown: ShownBoss, figure: &Figure, feet: WorldPos) {
        for (letter, (group, body)) in figure.letters().enumerate() {
            let was_falling = shown.still_to_fall(letter, self.clock - 1.0) > 0.0;
            let has_landed = shown.still_to_fall(letter, self.clock) == 0.0;
            if was_falling && has_landed {
                let at = spot_of_letter(group, feet);
                self.spray(at, LANDING_SPARKS, "'`*.", body.ink, WorldPos::ZERO);
                self.camera.shake(LANDING_SHAKE);
            }
        }
    }

    /// Shows a boss's death: what is left of it bursts a letter at a time, and its whole name goes up in gold.
    pub(super) fn fell_boss(&mut self, kind: MonsterKind, at: WorldPos, push: WorldPos, art: &Art) {
        let shown = self.boss.filter(|shown| shown.kind == kind);
        let phase = shown.map_or(0, |shown| shown.phase);
        let lost = shown.map(|shown| shown.lost).unwrap_or_default();
        let first_word = art.of_monster(kind);
        let last_word = art.of_phase(kind, phase).unwrap_or(first_word);

        self.shatter(last_word, Letters::ALL.without(lost), None, at, push);
        self.quake(at, last_word.ink);
        self.fountain(first_word, at);
        self.announce(Banner::BossFallen);
    }

    /// Throws a word's letters up in rings, each wider, lower and later than the last.
    fn fountain(&mut self, word: &Figure, at: WorldPos) {
        let count = word.letters().count();
        for (index, (_, body)) in word.letters().cycle().take(FOUNTAINS * count).enumerate() {
            let round = (index / count) as f32;
            let around = TAU * index as f32 / count as f32;
            let velocity =
                WorldPos::towards(around + round, 0.3 + 0.16 * round).raised(0.5 - 0.08 * round);
            let ink = GOLD.mixed(body.ink, 0.25 * round);
            let spark = Particle::spark(at.raised(1.0), body.glyph, ink, FOUNTAIN_TICKS)
                .sized(Face::Serif, 1.9 - 0.25 * round)
                .moving(velocity)
                .spinning(self.dice.between(-0.01, 0.01))
                .after(14.0 + 12.0 * round);
            self.particles.add(spark);
        }
    }

    pub(super) fn quake(&mut self, at: WorldPos, ink: Rgb) {
        for (order, glyphs) in ["§¶&", "*·", "·"].into_iter().enumerate() {
            let radius = QUAKE_RADIUS - 2.0 * order as f32;
            let delay = 8.0 * order as f32;
            self.ring(at, radius, glyphs, ink, delay);
        }
        self.flash(at, ink, QUAKE_FLASH);
        self.shockwave(at, Wave::Ring(ink), QUAKE_RADIUS);
        self.camera.shake(QUAKE_SHAKE);
    }
}
