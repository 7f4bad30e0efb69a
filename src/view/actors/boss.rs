//! Draws a boss: a word whose letters flash one at a time, and break off as it is hurt.

use crate::cell::Rgb;
use crate::cell::{LooseCell, Paint, Transform};
use crate::game::SeenMonster;
use crate::view::brush::{Brush, Stamp};
use crate::view::context::DrawContext;
use crate::view::figures::{Group, Motion};
use crate::view::noise::NoiseHash;
use crate::view::palette::GOLD;
use crate::view::projection::WorldPos;
use crate::view::standing::Standing;
use crate::view::state::lost_letters;

/// How many small letters rise from a boss, for each phase after the first.
const EMBERS: i32 = 7;
/// The phase, counted from 0, after which a boss burns no hotter.
const HOTTEST: u8 = 2;
/// The height from which a new word's letters are set.
const FALL_ROWS: f32 = 9.0;
/// The share of its sway that a word keeps.
const SWAY: f32 = 0.3;
const SHADOW_RADIUS: f32 = 1.7;

pub fn draw_boss(
    brush: &mut Brush<'_>,
    mut boss: Standing<'_>,
    monster: &SeenMonster,
    context: &DrawContext<'_>,
) {
    let figure = boss.figure;
    let own_tint = boss.look.tint;
    let flash = boss.show_status(&monster.body, context);
    boss.pose = boss.pose.steadied(SWAY);
    boss.casts_shadow = false;

    draw_surroundings(brush, &boss, monster, context);
    brush.shadow(boss.feet, SHADOW_RADIUS, boss.look.formed);
    let Some((feet, look)) = brush.place_and_light(&boss) else {
        return;
    };

    let lost = lost_letters(monster, figure, context.art);
    // A hit flashes only one of the letters that are left.
    let kept = || (0..figure.letters().count()).filter(|&letter| !lost.has(letter));
    let noise = NoiseHash::at(monster.body.health.now, 0, 77);
    let struck = kept().nth(noise.below(kept().count().max(1)));
    let shown = context
        .effects
        .boss
        .filter(|shown| shown.kind == monster.kind);
    let lag = shown.map_or(WorldPos::ZERO, |shown| WorldPos {
        z: 0.0,
        ..shown.wake - boss.feet
    });

    let mut letters_drawn = 0;
    for (index, group) in figure.groups.iter().enumerate() {
        // A group with no body is not a letter.
        let mut letter = None;
        if group.body.is_some() {
            letter = Some(letters_drawn);
            letters_drawn += 1;
        }

        let mut height = 0.0;
        if let Some(shown) = shown
            && let Some(letter) = letter
        {
            height = shown.still_to_fall(letter, context.time);
        }
        let feet = ripple(&boss, index, feet, lag).shifted([0.0, -FALL_ROWS * height * height]);
        let mut look = look;
        look.opacity *= 1.0 - height;
        if flash > 0.0 && letter != struck {
            look.tint = own_tint;
        }

        if letter.is_some_and(|letter| lost.has(letter)) {
            draw_lost_letter(brush, group, boss.pose.place(feet), look.opacity);
        } else {
            figure.draw_group(&mut brush.frame.loose, group, feet, &boss.pose, &look);
        }
    }
}

/// Moves the word's feet for the group at `index`, so that a wave runs along the word.
/// A swimmer's last letters also trail behind, by up to `lag`.
fn ripple(boss: &Standing<'_>, index: usize, feet: Transform, lag: WorldPos) -> Transform {
    let groups = &boss.figure.groups;
    let along = index as f32;
    let time = boss.pose.time;
    if boss.figure.motion != Motion::Swim {
        return feet.shifted([0.0, 0.07 * (time * 2.4 - along).sin()]);
    }

    let trailing = |rows: f32| rows.clamp(-6.0, 6.0) * along / groups.len() as f32;
    let swell = time * 3.0 - 0.85 * along;
    let across = trailing(lag.column() / 2.0);
    let down = trailing(lag.row()) + 0.55 * swell.sin();
    feet.shifted([across, down])
        .turned_about(groups[index].at, -0.16 * swell.cos())
}

/// Draws the faint outline of a letter that has broken off, so that the word can still be read.
fn draw_lost_letter(brush: &mut Brush<'_>, group: &Group, feet: Transform, opacity: f32) {
    if let Some(body) = group.body {
        let paint = Paint {
            weight: -1.0,
            ..Paint::plain(Paint::OUTLINE).edged(body.ink, 1.2)
        };
        let paint = paint.faded(0.3 * opacity);
        let outline = LooseCell::new(body.glyph, body.face, group.place(feet), paint);
        brush.frame.loose.push(outline);
    }
}

/// Outlines the tiles that a boss fills, and draws the embers that grow with each phase.
fn draw_surroundings(
    brush: &mut Brush<'_>,
    boss: &Standing<'_>,
    monster: &SeenMonster,
    context: &DrawContext<'_>,
) {
    let phase = monster.phase.min(HOTTEST);
    let footprint = monster.bulk.footprint(monster.body.tile());
    let ink = boss.figure.ink;
    let formed = boss.look.formed;
    let [reach, height] = boss.figure.extent;
    let middle = boss.feet + WorldPos::upright(0.0, height / 2.0);
    let outline = Stamp {
        strength: formed,
        ..Stamp::new(' ', ink.mixed(Rgb::WHITE, 0.4))
    };
    for tile in footprint.tiles() {
        brush.outline(context.on_floor(tile), outline, |beyond| {
            !footprint.contains(beyond)
        });
    }
    for ember in 0..EMBERS * i32::from(phase) {
        let climb = context.time * 0.011 + NoiseHash::at(ember, 0, 72).share();
        let noise = NoiseHash::at(ember, climb as i32, 73);
        let age = climb.fract();
        let at = middle + WorldPos::upright(noise.signed() * 2.0 * reach, height * (age - 0.2));
        let strength = formed * (2.0 - 2.0 * age).min(1.0);
        let ember = Stamp::new(noise.ascii("*+'^"), GOLD.mixed(ink, age));
        brush.stamp(at, Stamp { strength, ..ember });
    }
}
