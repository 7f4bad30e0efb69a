//! A monster, posed from what is seen of it.

use super::loot::chest;
use super::motion::Stance;
use super::signs::{draw_alarm, draw_granted, draw_signs};
use super::standing::Standing;
use super::word::draw_word;
use crate::cell::{AuraKind, Paint};
use crate::game::{Bulk, Highlight, Mark, Mode, Role, SeenMonster};
use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::noise::NoiseHash;
use crate::view::palette::{GOLD, MAGIC, mark_colour};
use crate::view::projection::WorldPos;

pub fn draw_monster(brush: &mut Brush<'_>, monster: &SeenMonster, context: &DrawContext<'_>) {
    let mut feet = context.place_of(&monster.body);
    let presence = context
        .effects
        .height_map
        .block(monster.body.tile(), context.time)
        .presence;
    if monster.is_disguised {
        return chest(brush, feet, presence, context);
    }
    let is_swarmer = monster.bulk == Bulk::Swarmer;
    let is_in_a_tide = is_swarmer && context.state.run.mode == Mode::Flood;
    if is_swarmer {
        // Each has its own place within a tile, or a swarm would stand in ranks.
        let reach = if is_in_a_tide { 0.36 } else { 0.15 };
        let stray = |salt| reach * NoiseHash::at(monster.id as i32, 0, salt).signed();
        feet = feet + WorldPos::new(stray(70), stray(71), 0.0);
    }
    let mut standing = Standing::new(
        context.art.worn_by(monster),
        feet,
        &stance(monster, feet, context),
    );
    standing.casts_shadow = !is_in_a_tide;
    standing.look.letter = monster.letter;
    match monster.highlight {
        Some(Highlight::Misprint) => {
            standing.look.letter = Some(misprint_of(standing.figure.letter()))
        }
        Some(Highlight::NextLetter) => {
            brush.floor_aura(feet, AuraKind::Ring(GOLD), 1.2, 0.8);
            brush.glyph(standing.overhead(0.8), '▼', Paint::rimmed(GOLD));
        }
        Some(Highlight::Champion) => brush.floor_aura(feet, AuraKind::Ring(MAGIC), 1.4, 0.8),
        None => {}
    }
    standing.look.is_threatening = monster.body.is_winding_up();
    standing.look.highlight = monster.accent.map(|accent| mark_colour(accent.mark));
    if monster.is_burning {
        standing.look.tint = (mark_colour(Mark::Burn), 0.18);
    }
    if !monster.gathering.is_ready() {
        standing.look.formed = monster.gathering.progress();
        if !is_swarmer {
            let radius =
                (1.2 - 0.6 * standing.look.formed) * (1 + 2 * monster.bulk.radius()) as f32;
            brush.floor_aura(
                feet,
                AuraKind::Ring(standing.figure.ink),
                radius,
                0.3 + 0.4 * standing.look.formed,
            );
        }
    } else if monster.is_asleep {
        standing.look.formed = presence;
    }

    if monster.role == Role::Boss {
        draw_word(brush, standing, monster, context);
    } else {
        let flash = standing.show_status(&monster.body, context);
        // A fire hurts it all the time, and it must not be whiter than the hero all that time.
        if flash > 0.0 && monster.is_burning {
            standing.look.tint.1 *= 0.45;
        }
        brush.figure(&standing);
    }
    if standing.look.is_threatening && !is_in_a_tide && monster.role != Role::Boss {
        draw_alarm(brush, &standing);
    }
    if !is_swarmer && standing.look.formed >= 1.0 {
        draw_signs(brush, monster, &standing, context);
        draw_granted(brush, &monster.body, &standing);
    }
}

/// The letter half the alphabet away, which is never a near twin as `b` is of `d`.
fn misprint_of(letter: char) -> char {
    match letter {
        'a'..='m' | 'A'..='M' => (letter as u8 + 13) as char,
        'n'..='z' | 'N'..='Z' => (letter as u8 - 13) as char,
        _ => '?',
    }
}

fn stance(monster: &SeenMonster, feet: WorldPos, context: &DrawContext<'_>) -> Stance {
    let away = (feet - context.place_of(&context.state.hero.body)).on_screen();
    let flinch = 1.0 - monster.body.flash.progress();
    // Each keeps its own time, so that a pack does not march in step.
    let time = context.seconds() + (monster.id % 61) as f32 * 0.37;
    Stance {
        is_open: monster.is_resting || monster.is_stunned,
        recoil: away.map(|part| part * flinch * if monster.bulk == Bulk::Huge { 0.2 } else { 1.0 }),
        ..Stance::of(&monster.body, time)
    }
}
