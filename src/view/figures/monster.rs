//! A monster, posed from the state of its components.

use super::loot::chest;
use super::motion::Stance;
use super::signs::{draw_alarm, draw_granted, draw_signs};
use super::standing::Standing;
use super::word::draw_word;
use crate::cell::{AuraKind, Paint};
use crate::game::{AiState, Bulk, Duty, Id, Mark, Mode, Monster, Role};
use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::noise::NoiseHash;
use crate::view::palette::{GOLD, MAGIC, mark_colour};
use crate::view::projection::WorldPos;

pub fn draw_monster(brush: &mut Brush<'_>, id: Id, monster: &Monster, context: &DrawContext<'_>) {
    let mut feet = context.place_of(&monster.mover);
    let presence = context.effects.height_map.block(monster.tile(), context.time).presence;
    if monster.is_disguised() {
        return chest(brush, feet, presence, context);
    }
    let is_swarmer = monster.bulk == Bulk::Swarmer;
    let is_in_a_tide = is_swarmer && context.world.start.mode == Mode::Flood;
    if is_swarmer {
        // Each has its own place within a tile, or a swarm would stand in ranks.
        let reach = if is_in_a_tide { 0.36 } else { 0.15 };
        let stray = |salt| reach * NoiseHash::at(id.number() as i32, 0, salt).signed();
        feet = feet + WorldPos::new(stray(70), stray(71), 0.0);
    }
    let mut standing = Standing::new(context.figure_of(monster), feet, &stance(id, monster, feet, context));
    (standing.casts_shadow, standing.look.letter) = (!is_in_a_tide, monster.lineage.letter);
    let state = context.world.run.objective();
    match monster.duty {
        Duty::Misprint => standing.look.letter = Some(misprint_of(standing.figure.letter())),
        Duty::Letter
            if state.and_then(|state| state.next_letter(&context.world.content))
                == monster.lineage.letter =>
        {
            brush.floor_aura(feet, AuraKind::Ring(GOLD), 1.2, 0.8);
            brush.glyph(standing.overhead(0.8), '▼', Paint::rimmed(GOLD));
        }
        Duty::Champion => brush.floor_aura(feet, AuraKind::Ring(MAGIC), 1.4, 0.8),
        Duty::None | Duty::Letter | Duty::Rival => {}
    }
    standing.look.is_threatening = monster.combat.wind_up().is_some();
    standing.look.highlight = monster.elite.map(|elite| mark_colour(elite.mark));
    if monster.ailments.is_burning() {
        standing.look.tint = (mark_colour(Mark::Burn), 0.18);
    }
    if monster.brain.state() == AiState::Gathering {
        standing.look.formed = monster.brain.timer().progress();
        if !is_swarmer {
            let radius = (1.2 - 0.6 * standing.look.formed) * (1 + 2 * monster.bulk.radius()) as f32;
            brush.floor_aura(
                feet,
                AuraKind::Ring(standing.figure.ink),
                radius,
                0.3 + 0.4 * standing.look.formed,
            );
        }
    } else if !monster.is_awake() {
        standing.look.formed = presence;
    }

    if monster.role == Role::Boss {
        draw_word(brush, standing, monster, context);
    } else {
        let flash = standing.show_status(&monster.status, context);
        // A fire hurts it all the time, and it must not be whiter than the hero all that time.
        if flash > 0.0 && monster.ailments.is_burning() {
            standing.look.tint.1 *= 0.45;
        }
        brush.figure(&standing);
    }
    if standing.look.is_threatening && !is_in_a_tide && monster.role != Role::Boss {
        draw_alarm(brush, &standing);
    }
    if !is_swarmer && standing.look.formed >= 1.0 {
        draw_signs(brush, (id, monster), &standing, context);
        draw_granted(brush, &monster.memory, &standing, context);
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

fn stance(id: Id, monster: &Monster, feet: WorldPos, context: &DrawContext<'_>) -> Stance {
    let away = (feet - context.place_of(&context.world.hero().mover)).on_screen();
    let flinch = if monster.status.is_flashing() { 1.0 - monster.status.flash_progress() } else { 0.0 };
    let is_resting =
        matches!(monster.brain.state(), AiState::Recovering(_)) && !monster.brain.has_follow_up();
    Stance {
        // Each keeps its own time, so that a pack does not march in step.
        time: context.seconds() + (id.number() % 61) as f32 * 0.37,
        facing: WorldPos::from(monster.mover.facing.vector()).on_screen(),
        step: context.step_of(&monster.mover),
        wind_up: monster.combat.wind_up().map(|wind_up| wind_up.progress()),
        since_strike: monster.combat.since_strike().map(|since| since.seconds()),
        is_open: is_resting || monster.ailments.is_stunned(),
        recoil: away.map(|part| part * flinch * if monster.bulk == Bulk::Huge { 0.2 } else { 1.0 }),
    }
}
