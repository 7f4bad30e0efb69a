//! A boss's entrance, the letters that it loses, each new word, and its end.

use std::f32::consts::TAU;

use super::particles::Particle;
use super::state::{Banner, Edge, Effects};
use crate::cell::{AuraKind, Face, Rgb};
use crate::game::{MonsterKind, RenderState, SeenMonster};
use crate::view::art::Art;
use crate::view::figures::{Figure, spot_of_letter};
use crate::view::palette::GOLD;
use crate::view::projection::WorldPos;

/// A new word is set a letter at a time: each falls for the first, and the second after the one before.
const SETTING_TICKS: [f32; 2] = [16.0, 6.0];
/// How many times its name flies up when it dies.
const FOUNTAINS: usize = 4;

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

/// A word loses the letters that its next has no use for. The last loses all but its first, from the end.
/// Any other `figure` that it wears loses none.
pub fn lost_letters(boss: &SeenMonster, figure: &Figure, art: &Art) -> Letters {
    let [own, next] = [0, 1].map(|later| art.of_phase(boss.kind, boss.phase.saturating_add(later)));
    let Some(own) = own.filter(|&own| std::ptr::eq(own, figure)) else {
        return Letters::default();
    };
    let entry = &art.legend.monsters[boss.kind];
    let has_words = entry.has_even_phases && entry.changes_figure;
    let hurt = boss.body.health.missing() as f32 / boss.body.health.max as f32;
    let hurt = if has_words {
        hurt * entry.figures.len() as f32 - f32::from(boss.phase)
    } else {
        hurt
    };
    let times = |figure: &Figure, glyph, among| {
        figure
            .letters()
            .take(among)
            .filter(|it| it.1.glyph == glyph)
            .count()
    };
    let is_doomed = |&(index, glyph): &(usize, char)| match next.filter(|_| has_words) {
        Some(next) => times(own, glyph, index) >= times(next, glyph, usize::MAX),
        None => index > 0,
    };
    let doomed = own
        .letters()
        .map(|(_, body)| body.glyph)
        .enumerate()
        .filter(is_doomed);
    let count = doomed.clone().count();
    let spared = count.saturating_sub((hurt * (count + 1) as f32) as usize);
    Letters(doomed.skip(spared).map(|(index, _)| 1 << index).sum())
}

/// The boss, as it was in the last tick.
#[derive(Clone, Copy)]
pub struct ShownBoss {
    pub kind: MonsterKind,
    /// Where it lately was.
    pub wake: WorldPos,
    phase: u8,
    lost: Letters,
    /// The tick in which its word began to be set.
    since: f32,
}

impl ShownBoss {
    /// One whose word was set at `since`, and that has stood here ever since.
    pub(super) fn of(boss: &SeenMonster, art: &Art, since: f32) -> Self {
        Self {
            kind: boss.kind,
            wake: boss.body.position().into(),
            phase: boss.phase,
            lost: lost_letters(boss, word_of(boss, art), art),
            since,
        }
    }

    /// From 1, for a letter that has yet to appear, to 0.
    pub fn still_to_fall(self, letter: usize, time: f32) -> f32 {
        let [fall, gap] = SETTING_TICKS;
        (1.0 - (time - self.since - gap * letter as f32) / fall).clamp(0.0, 1.0)
    }
}

/// The figure of a boss's phase. One that a trait lends it is no new word.
fn word_of<'a>(boss: &SeenMonster, art: &'a Art) -> &'a Figure {
    art.of_phase(boss.kind, boss.phase)
        .unwrap_or(art.of_monster(boss.kind))
}

impl Effects {
    pub(super) fn follow_boss(&mut self, state: &RenderState, art: &Art) {
        let Some(boss) = state.boss() else {
            return self.boss = None;
        };
        let figure = word_of(boss, art);
        let new = ShownBoss::of(boss, art, self.clock);
        let feet = new.wake;
        // Its banner keeps out of its way.
        let is_above_hero = feet.row() < WorldPos::from(state.hero.body.position()).row();
        let edge = if is_above_hero {
            Edge::Bottom
        } else {
            Edge::Top
        };
        let before = self.boss.filter(|shown| shown.kind == boss.kind);
        let shown = match before.map(|shown| {
            (
                shown,
                art.of_phase(shown.kind, shown.phase).unwrap_or(figure),
            )
        }) {
            Some((shown, old)) if std::ptr::eq(old, figure) => {
                self.shatter(
                    figure,
                    new.lost.without(shown.lost),
                    None,
                    feet,
                    WorldPos::default(),
                );
                if shown.phase != boss.phase {
                    self.announce(Banner::Phase(boss.kind, boss.phase, edge));
                }
                ShownBoss {
                    wake: shown.wake.mixed(feet, 0.05),
                    since: shown.since,
                    ..new
                }
            }
            Some((_, old)) => {
                self.afterimage(old, feet, old.ink, WorldPos::default().raised(0.15));
                self.announce(Banner::Phase(boss.kind, boss.phase, edge));
                new
            }
            None => {
                self.announce(Banner::Boss(boss.kind, edge));
                self.quake(feet, figure.ink);
                new
            }
        };
        self.stamp_letters(shown, figure, feet);
        self.boss = Some(shown);
    }

    /// Each letter of a new word lands with a jolt.
    fn stamp_letters(&mut self, shown: ShownBoss, figure: &Figure, feet: WorldPos) {
        for (letter, (group, body)) in figure.letters().enumerate() {
            if shown.still_to_fall(letter, self.clock - 1.0) > 0.0
                && shown.still_to_fall(letter, self.clock) == 0.0
            {
                self.spray(
                    spot_of_letter(group, feet),
                    6,
                    "'`*.",
                    body.ink,
                    WorldPos::default(),
                );
                self.camera.shake(0.3);
            }
        }
    }

    /// What is left of it bursts a letter at a time, and its whole name goes up in gold.
    pub(super) fn fell_boss(&mut self, kind: MonsterKind, at: WorldPos, push: WorldPos, art: &Art) {
        let (phase, lost) = self
            .boss
            .filter(|it| it.kind == kind)
            .map(|it| (it.phase, it.lost))
            .unwrap_or_default();
        let first = art.of_monster(kind);
        let last = art.of_phase(kind, phase).unwrap_or(art.of_monster(kind));
        self.shatter(last, Letters::ALL.without(lost), None, at, push);
        self.quake(at, last.ink);
        let count = first.letters().count();
        for (index, (_, body)) in first.letters().cycle().take(FOUNTAINS * count).enumerate() {
            let round = (index / count) as f32;
            let around = TAU * index as f32 / count as f32;
            let velocity =
                WorldPos::towards(around + round, 0.3 + 0.16 * round).raised(0.5 - 0.08 * round);
            let spark = Particle::spark(
                at.raised(1.0),
                body.glyph,
                GOLD.mixed(body.ink, 0.25 * round),
                90.0,
            );
            self.particles.add(
                spark
                    .sized(Face::Serif, 1.9 - 0.25 * round)
                    .moving(velocity)
                    .turned(0.0, self.dice.between(-0.01, 0.01))
                    .after(14.0 + 12.0 * round),
            );
        }
        self.announce(Banner::BossFallen);
    }

    pub(super) fn quake(&mut self, at: WorldPos, ink: Rgb) {
        for (wave, glyphs) in ["§¶&", "*·", "·"].into_iter().enumerate() {
            self.ring(at, 9.0 - 2.0 * wave as f32, glyphs, ink, 8.0 * wave as f32);
        }
        self.flash(at, ink, 2.5, 11.0);
        self.wave(at, AuraKind::Ring(ink), 9.0);
        self.camera.shake(1.0);
    }
}
