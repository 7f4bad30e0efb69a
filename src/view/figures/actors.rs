//! The hero and the monsters, posed from the state of their components.

use super::boss::draw_boss;
use super::figure::Figure;
use super::loot::draw_gleam;
use super::sprite::Pose;
use crate::cell::{AuraKind, Coat, Rgb};
use crate::game::{AiState, Bulk, Id, Loot, Mark, Memory, Monster, Mover, Role, Status, Time};
use crate::view::brush::{Brush, Paint};
use crate::view::context::DrawContext;
use crate::view::light::Lightmap;
use crate::view::noise::NoiseHash;
use crate::view::palette::{DANGER, FLAME, GOLD, HEALTH, HERO_OUTLINE, MAGIC, SHADOW, mark_colour};
use crate::view::projection::{Spot, faces_left};
use crate::view::terrain::unlit_coat;

/// How long a strike's pose is held.
const FOLLOW_THROUGH: Time = Time::ms(200);
const IDLE_TICKS: f32 = 26.0;

pub fn draw_hero(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    let hero = context.world.hero();
    let sprite = context.art.of_hero(hero.kind);
    let mut figure = Figure::new(sprite, context.place_of(&hero.mover), (context.time / IDLE_TICKS) as usize);
    figure.faces_left = faces_left(hero.mover.facing);
    let struck = hero.blade.since_strike().filter(|&since| since < FOLLOW_THROUGH);
    (figure.pose, figure.beat) = match struck {
        _ if !hero.dash_safety.is_ready() => (Pose::Dash, 0),
        _ if hero.blade.wind_up().is_some() => (Pose::WindUp, 0),
        Some(since) => (Pose::Strike, usize::from(since > Time::ms(50))),
        None if is_walking(&hero.mover) => (Pose::Walk, (context.time / 5.0) as usize),
        None => (Pose::Idle, figure.beat),
    };
    if struck.is_some() && figure.pose == Pose::Strike {
        figure.feet = figure.feet + Spot::towards(Spot::from(hero.swing.aim).angle(), 0.18);
    }
    figure.tint =
        tint(&hero.status, context).unwrap_or((Rgb::WHITE, 0.5 * (1.0 - hero.hit_safety.progress())));
    figure.coat = Some(Coat { fill: sprite.ink.scaled(0.38), rim: SHADOW, highlight: Some(HERO_OUTLINE) });
    brush.pool(figure.feet, AuraKind::Glow(GOLD), 1.7, 0.4);
    brush.pool(figure.feet, AuraKind::Shadow, 0.55, 0.5);
    // The figure is larger than its tile, and it is the tile that a blow strikes.
    brush.edges(hero.tile(), Paint::shining(GOLD, 0), true, |_| true);
    brush.figure(&figure);
    draw_granted(brush, &hero.memory, &figure, context);
}

pub fn draw_monster(
    brush: &mut Brush<'_>,
    id: Id,
    monster: &Monster,
    context: &DrawContext<'_>,
    lightmap: &Lightmap,
) {
    // Each keeps its own time, so that a pack does not march in step.
    let own_time = context.time + (id.number() % 61) as f32 * 7.0;
    let mut figure = Figure::new(
        context.art.of_monster(monster.kind),
        context.place_of(&monster.mover),
        (own_time / IDLE_TICKS) as usize,
    );
    if !brush.lens.shows(brush.lens.pixel(figure.feet), 2 + figure.sprite.rows) {
        return;
    }
    let brush = &mut brush.sized(figure.sprite.size);
    if monster.bulk == Bulk::Swarmer {
        // Each has its own place within a tile, or a swarm would stand in ranks.
        let stray = |salt| 0.36 * NoiseHash::at(id.number() as i32, 0, salt).signed();
        figure.feet = figure.feet + Spot::new(stray(70), stray(71), 0.06 * (own_time * 0.3).sin().abs());
    }
    let presence = context.effects.height_map.block(monster.tile(), context.time).presence;
    figure.faces_left = monster.is_awake() && faces_left(monster.mover.facing);
    if monster.brain.state() == AiState::Gathering {
        figure.scatter = 1.0 - monster.brain.timer().progress();
        if monster.bulk != Bulk::Swarmer {
            let radius = (0.6 + 0.7 * figure.scatter) * (1 + 2 * monster.bulk.radius()) as f32;
            brush.pool(figure.feet, AuraKind::Ring(figure.sprite.ink), radius, 1.0 - 0.7 * figure.scatter);
        }
    } else if !monster.is_awake() {
        (figure.scatter, figure.beat) = (1.0 - presence, 0);
    }
    if monster.role == Role::Prop {
        figure.light = lightmap.on_furniture(figure.feet);
        figure.coat = Some(unlit_coat(figure.light.on(figure.sprite.ink.scaled(0.55))));
    }
    if let Some(wind_up) = monster.combat.wind_up() {
        (figure.pose, figure.beat) = (Pose::WindUp, (own_time / 8.0) as usize);
        figure.highlight(DANGER.scaled(0.6 + 0.4 * wind_up.progress()));
    } else if let Some(since) = monster.combat.since_strike().filter(|&since| since < FOLLOW_THROUGH * 2) {
        (figure.pose, figure.beat) = (Pose::Strike, usize::from(since > FOLLOW_THROUGH));
    } else if is_walking(&monster.mover) {
        (figure.pose, figure.beat) = (Pose::Walk, (own_time / 9.0) as usize);
    }
    if let Some(elite) = monster.elite.filter(|_| figure.pose != Pose::WindUp) {
        figure.highlight(mark_colour(elite.mark).scaled(0.7));
    }
    let burning = (FLAME, if monster.ailments.is_burning() { 0.25 } else { 0.0 });
    figure.tint = tint(&monster.status, context).unwrap_or(burning);
    if monster.role == Role::Boss {
        draw_boss(brush, figure, monster, context);
    } else {
        brush.figure(&figure);
    }
    if monster.is_disguised() {
        draw_gleam(brush, figure.feet, Loot::Chest, 0.7, presence);
    } else if monster.bulk != Bulk::Swarmer {
        brush.pool(
            figure.feet,
            AuraKind::Shadow,
            0.2 + 0.15 * figure.sprite.rows as f32,
            0.5 * (1.0 - figure.scatter),
        );
    }
    if monster.bulk != Bulk::Swarmer && figure.scatter == 0.0 {
        draw_signs(brush, monster, &figure, own_time);
        draw_granted(brush, &monster.memory, &figure, context);
    }
}

fn is_walking(mover: &Mover) -> bool {
    mover.last_position() != mover.position()
}

fn tint(status: &Status, context: &DrawContext<'_>) -> Option<(Rgb, f32)> {
    // It fades early, so that what is hit again and again still shows its own colours.
    let fading = (1.6 * (1.0 - status.flash_progress()) - 0.3).clamp(0.0, 1.0);
    let slowed = status.is_slowed().then(|| (mark_colour(Mark::Slow), 0.25));
    status.is_flashing().then(|| (Rgb::WHITE, fading * context.flash_strength())).or(slowed)
}

/// Over its head: its health, and a glyph for each thing that ails or strengthens it.
fn draw_signs(brush: &mut Brush<'_>, monster: &Monster, figure: &Figure<'_>, time: f32) {
    const BAR: i32 = 4;
    if monster.health.missing() > 0 && monster.role.is_minion() {
        let filled = 1 + (monster.health.share().of(BAR * 100) - 1) / 100;
        let (middle, column) = (brush.overhead(figure, 0.4), brush.upright(1.0, 0.0));
        let at = |index: i32| middle + column * (index as f32 - (BAR - 1) as f32 / 2.0);
        // Every rim goes first, so that none cuts into the bar.
        (0..BAR).for_each(|index| brush.glyph(at(index), '▂', Paint::rimmed(Rgb::hex(0x3c3448))));
        (0..filled).for_each(|index| brush.glyph(at(index), '▂', Paint::plain(HEALTH)));
    }
    if let Some(mark) = monster.elite.map(|elite| elite.mark) {
        let at = brush.overhead(figure, 0.9 + 0.12 * (time * 0.08).sin());
        brush.text(at, "[ ]", Paint::rimmed(mark_colour(mark)));
        brush.glyph(at, mark.glyph(), Paint::shining(mark_colour(mark), 220));
    }
    let ailments =
        [(monster.ailments.is_stunned(), Mark::Stun, '✶'), (monster.status.is_slowed(), Mark::Slow, '~')];
    for (_, mark, glyph) in ailments.into_iter().filter(|ailment| ailment.0) {
        for turn in [0.0, 2.1, 4.2] {
            let middle = if mark == Mark::Stun { brush.overhead(figure, -0.3) } else { figure.feet };
            brush.glyph(
                middle + Spot::towards(time * 0.1 + turn, 0.6),
                glyph,
                Paint::rimmed(mark_colour(mark)),
            );
        }
    }
}

/// Beside its head, the sign of each trait that it has been granted.
fn draw_granted(brush: &mut Brush<'_>, memory: &Memory, figure: &Figure<'_>, context: &DrawContext<'_>) {
    const MAX_SIGNS: usize = 4;
    let granted = memory.granted(context.world.hero().tally.ticks);
    for (index, sign) in
        granted.filter_map(|held| context.world.content[held].sign).take(MAX_SIGNS).enumerate()
    {
        let at = brush.overhead(figure, 0.4) + brush.upright(3.5 + index as f32, 0.0);
        brush.glyph(at, sign, Paint { glow: 120, ..Paint::rimmed(MAGIC) });
    }
}
