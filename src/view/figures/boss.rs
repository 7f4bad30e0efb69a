//! A boss, which burns hotter and comes further apart with each phase.

use super::figure::Figure;
use crate::cell::Coat;
use crate::game::Monster;
use crate::view::brush::{Brush, Paint};
use crate::view::context::DrawContext;
use crate::view::noise::NoiseHash;
use crate::view::palette::{FLAME, GOLD};

/// Of the letters that rise from it, for each phase after the first.
const CINDERS: i32 = 16;
/// The phase, counted from 0, after which it burns no hotter.
const HOTTEST: u8 = 2;

pub fn draw_boss(brush: &mut Brush<'_>, mut boss: Figure<'_>, monster: &Monster, context: &DrawContext<'_>) {
    let (phase, footprint) = (monster.phase.min(HOTTEST), monster.bulk.footprint(monster.tile()));
    let (fury, presence) = (f32::from(phase), 1.0 - boss.scatter);
    let middle = boss.feet + brush.upright(0.0, boss.sprite.rows as f32 / 2.0);
    brush.glow(middle, boss.sprite.ink.mixed(FLAME, 0.45 * fury), 25.0, (0.25 + 0.3 * fury) * presence);
    // The tiles that it fills, which its figure does not show.
    for tile in footprint.tiles() {
        brush.edges(tile, Paint::plain(boss.sprite.ink).faded(0.8 * presence), true, |beyond| {
            !footprint.contains(beyond)
        });
    }
    for cinder in 0..CINDERS * i32::from(phase) {
        let climb = context.time * 0.011 + NoiseHash::at(cinder, 0, 72).share();
        let (noise, age) = (NoiseHash::at(cinder, climb as i32, 73), climb.fract());
        let at = middle + brush.upright(noise.signed() * (13.0 + 7.0 * age), 13.0 * age - 4.0);
        brush.glyph(
            at,
            noise.letter(),
            Paint::shining(GOLD.mixed(FLAME, age), 40).faded(presence * (3.0 - 3.0 * age).min(1.0)),
        );
    }
    // It is hit all the time, and is too large to flash fully that often.
    boss.tint.1 *= 0.18;
    boss.coat = boss.coat.map(|coat| Coat { fill: coat.fill.scaled(0.7 + 0.2 * fury), ..coat });
    boss.fray = (0.07 * fury, (context.time / 24.0) as i32);
    boss.solidity = 1.0 - 0.4 * share_of_hero_behind(&boss, context);
    boss.clearing = Some(brush.lens.pixel(context.place_of(&context.world.hero().mover).raised(0.6)));
    brush.figure(&boss);
}

/// From 0 to 1. A boss's body thins while it stands in front of the hero, so that the floor there can be read.
fn share_of_hero_behind(boss: &Figure<'_>, context: &DrawContext<'_>) -> f32 {
    let offset = context.place_of(&context.world.hero().mover) - boss.feet;
    let behind = (-offset.row()).min(boss.sprite.rows as f32 + 1.0 + offset.row());
    behind.min((12.0 - offset.column().abs()) / 3.0).clamp(0.0, 1.0)
}
