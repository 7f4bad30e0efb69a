//! Draws a monster, posed from what is seen of it.

use super::boss::draw_boss;
use super::likeness::draw_likeness;
use super::loot::draw_chest;
use super::signs::{draw_alarm, draw_granted, draw_signs};
use super::status::burning_tint;
use crate::cell::Paint;
use crate::game::{Bulk, Highlight, Role, SeenMonster};
use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::figures::{Figure, Look, Stance};
use crate::view::noise::NoiseHash;
use crate::view::palette::{GOLD, MAGIC, mark_colour};
use crate::view::projection::WorldPos;
use crate::view::standing::Standing;
use crate::view::state::Wave;

/// The share of a hit's flash that a monster shows. It keeps its colour, so that it is not lost under a white slash.
const FLASH_SHARE: f32 = 0.5;
/// The share of a hit's flash that a burning monster shows. A fire hurts it all the time, and it must not be whiter
/// than the hero all that time.
const BURNING_FLASH_SHARE: f32 = 0.35;

/// A monster is drawn a little larger than its figure is written, so that its strokes can hold small letters.
const SCALE: f32 = 1.1;

pub fn draw_monster(
    brush: &mut Brush<'_>,
    monster: &SeenMonster,
    mut feet: WorldPos,
    context: &DrawContext<'_>,
) {
    let presence = context.presence(monster.body.tile());
    if monster.is_disguised {
        draw_chest(brush, feet, presence, context);
        return;
    }

    let is_boss = monster.role == Role::Boss;
    let is_swarmer = monster.bulk == Bulk::Swarmer;
    if is_swarmer {
        // Each swarmer has its own place within a tile, or a swarm would stand in ranks.
        let stray = |salt| 0.15 * NoiseHash::at(monster.id as i32, 0, salt).signed();
        feet = feet + WorldPos::new(stray(70), stray(71), 0.0);
    }

    let figure = context.art.worn_by(monster);
    let stance = stance(monster, context);
    let mut standing = Standing::new(figure, feet, &stance);

    if !is_boss {
        standing.scale = SCALE;
    }
    standing.look = look_of(monster, figure, presence);

    draw_highlight(brush, monster, &standing);
    if monster.role == Role::Companion {
        draw_collar(brush, &standing);
    }
    if !monster.gathering.is_ready() && !is_swarmer {
        draw_gathering_ring(brush, monster, &standing);
    }
    if let Some(likeness) = monster.likeness {
        draw_likeness(brush, &standing, &stance, monster, likeness, context);
    } else if is_boss {
        draw_boss(brush, standing, monster, context);
    } else {
        let flash = standing.show_status(&monster.body, context);
        if flash > 0.0 {
            standing.look.tint.strength *= if monster.is_burning {
                BURNING_FLASH_SHARE
            } else {
                FLASH_SHARE
            };
        }
        brush.figure(&standing);
    }

    if standing.look.is_threatening && !is_boss {
        draw_alarm(brush, &standing, monster.is_unflinching);
    }
    if !is_swarmer && standing.look.formed >= 1.0 {
        draw_signs(brush, monster, &standing, context);
        draw_granted(brush, &monster.body, &standing);
    }
}

/// How a monster is coloured, apart from the flash of a hit. `presence` is that of its tile.
fn look_of(monster: &SeenMonster, figure: &Figure, presence: f32) -> Look {
    let mut look = Look {
        letter: monster.letter,
        highlight: monster.accent.map(|accent| mark_colour(accent.mark)),
        is_threatening: monster.body.is_winding_up() && monster.role != Role::Companion,
        ..Look::default()
    };
    if monster.highlight == Some(Highlight::Misprint) {
        look.letter = Some(misprint_of(figure.letter()));
    }
    if monster.is_burning {
        look.tint = burning_tint();
    }
    if !monster.gathering.is_ready() {
        look.formed = monster.gathering.progress();
    } else if monster.is_asleep {
        look.formed = presence;
    }
    look
}

/// Points out a monster that the fight's objective is about.
fn draw_highlight(brush: &mut Brush<'_>, monster: &SeenMonster, standing: &Standing<'_>) {
    const LETTER_RADIUS: f32 = 1.2;
    const CHAMPION_RADIUS: f32 = 1.4;
    const STRENGTH: f32 = 0.8;

    let feet = standing.feet;
    match monster.highlight {
        Some(Highlight::NextLetter) => {
            brush.wave(feet, Wave::Ring(GOLD), LETTER_RADIUS, STRENGTH);
            brush.glyph(standing.overhead(0.8), '▼', Paint::rimmed(GOLD));
        }
        Some(Highlight::Champion) => {
            brush.wave(feet, Wave::Ring(MAGIC), CHAMPION_RADIUS, STRENGTH);
        }
        Some(Highlight::Misprint) | None => {}
    }
}

/// A companion stands in the hero's own gold, so that it is never taken for a foe.
fn draw_collar(brush: &mut Brush<'_>, standing: &Standing<'_>) {
    const RADIUS: f32 = 0.7;
    const STRENGTH: f32 = 0.8;

    let strength = STRENGTH * standing.look.formed;
    brush.wave(standing.feet, Wave::Ring(GOLD), RADIUS, strength);
}

/// Draws a ring that closes on a monster as it forms.
fn draw_gathering_ring(brush: &mut Brush<'_>, monster: &SeenMonster, standing: &Standing<'_>) {
    let formed = standing.look.formed;
    let radius = (1.2 - 0.6 * formed) * (1 + 2 * monster.bulk.radius()) as f32;
    let strength = 0.3 + 0.4 * formed;
    let ring = Wave::Ring(standing.figure.ink);
    brush.wave(standing.feet, ring, radius, strength);
}

/// The letter half the alphabet away, which is never a near twin as `b` is of `d`.
fn misprint_of(letter: char) -> char {
    match letter {
        'a'..='m' | 'A'..='M' => (letter as u8 + 13) as char,
        'n'..='z' | 'N'..='Z' => (letter as u8 - 13) as char,
        _ => '?',
    }
}

fn stance(monster: &SeenMonster, context: &DrawContext<'_>) -> Stance {
    let lightness = if monster.bulk == Bulk::Huge {
        0.25
    } else {
        1.0
    };
    // Each monster keeps its own time, so that a pack does not march in step.
    let time = context.seconds() + (monster.id % 61) as f32 * 0.37;
    let of_body = Stance::of(&monster.body, time);
    Stance {
        is_open: monster.is_resting || monster.is_stunned || monster.is_staggered,
        is_reeling: monster.is_staggered,
        recoil: of_body.recoil.map(|part| part * lightness),
        ..of_body
    }
}
