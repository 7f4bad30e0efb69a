//! The hero, posed from what is seen of it, with its weapon in hand.

use std::f32::consts::PI;

use super::figure::Figure;
use super::material::Look;
use super::motion::{Pose, Stance};
use super::signs::draw_granted;
use super::standing::Standing;
use crate::cell::{AuraKind, LooseCell, Paint, Rgb, Transform};
use crate::game::{Area, Direction, StrikeLook, Tile};
use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::palette::{DANGER, GOLD, INK, STEEL};
use crate::view::projection::WorldPos;

/// In seconds: how long a weapon takes to cross its arc.
const SWING: f32 = 0.09;

pub fn draw_hero(brush: &mut Brush<'_>, context: &DrawContext<'_>, is_in_danger: bool) {
    let hero = &context.state.hero;
    let body = &hero.body;
    let plain = Stance::of(body, context.seconds());
    let since_strike = plain.since_strike;
    let is_swinging = body.is_winding_up() || since_strike.is_some();
    let stance = Stance {
        facing: if is_swinging {
            WorldPos::from(hero.swing).on_screen()
        } else {
            plain.facing
        },
        // A dash is one long lunge.
        since_strike: if hero.dash.is_ready() {
            since_strike
        } else {
            Some(0.0)
        },
        ..plain
    };
    let mut standing = Standing::new(
        context.art.of_hero(hero.kind),
        context.place_of(body),
        &stance,
    );
    // The letter that is always watched stays nearly upright.
    standing.pose = standing.pose.steadied(0.6);
    // Its letter is pale already, and a full flash would wash it out just when it must be found.
    if standing.show_status(body, context) > 0.0 {
        standing.look.tint.1 *= 0.6;
    }
    // The figure is taller than its tile, and it is the tile that a blow strikes.
    let marker = if is_in_danger {
        standing.look.highlight = Some(Rgb::WHITE);
        Paint {
            weight: 1.0,
            ..Paint::plain(Rgb::WHITE).edged(DANGER, 2.0)
        }
    } else {
        Paint {
            weight: 0.4,
            ..Paint::plain(if brush.is_floor_pale {
                GOLD.scaled(0.5)
            } else {
                GOLD
            })
        }
    };
    for side in Direction::CARDINAL {
        brush.put(brush.edge(body.tile(), side, marker));
    }
    if brush.is_floor_pale {
        // On a bright page, it stands in a pool of its own ink.
        brush.floor_aura(standing.feet.raised(0.5), AuraKind::Shadow, 1.3, 0.72);
    } else {
        brush.floor_aura(standing.feet, AuraKind::Glow(GOLD), 1.5, 0.4);
    }
    if hero.parries && !hero.dash.is_ready() {
        brush.floor_aura(
            standing.feet,
            AuraKind::Ring(STEEL),
            1.9 - 0.7 * hero.dash.progress(),
            1.0,
        );
    }
    draw_doubles(brush, context);
    if let Some((feet, look)) = brush.place_and_light(&standing) {
        standing
            .figure
            .draw(&mut brush.frame.loose, feet, &standing.pose, &look);
        let held = (context.art.of_weapon(hero.weapon), hero.reach);
        draw_weapon(
            &mut brush.frame.loose,
            held,
            feet,
            &standing.pose,
            since_strike,
            &look,
        );
    }
    draw_granted(brush, body, &standing);
}

/// Where a cast is waiting to be repeated, a ghost of the hero winds it up.
fn draw_doubles(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    const MAX_SHOWN: usize = 4;
    let blows = context
        .state
        .strikes
        .iter()
        .filter_map(|strike| match strike.look {
            StrikeLook::Double(aim) => Some((strike.tile, strike.fuse, aim)),
            StrikeLook::Press | StrikeLook::Echo | StrikeLook::Mine => None,
        });
    let waiting = context
        .state
        .missiles
        .iter()
        .filter(|missile| !missile.double.is_ready());
    let bolts = waiting.map(|bolt| (Tile::containing(bolt.position), bolt.double, bolt.velocity));
    for (tile, delay, aim) in blows.chain(bolts).take(MAX_SHOWN) {
        let facing = WorldPos::from(aim).on_screen();
        let wind_up = Some(delay.progress());
        let stance = Stance {
            facing,
            wind_up,
            ..Stance::idle(context.seconds())
        };
        let mut ghost = Standing::new(
            context.art.of_hero(context.state.hero.kind),
            tile.into(),
            &stance,
        );
        ghost.look.opacity = 0.45;
        ghost.look.tint = (INK, 0.7);
        ghost.casts_shadow = false;
        brush.figure(&ghost);
    }
}

/// A weapon is drawn upright with its grip at its feet. It sweeps a cone, and thrusts along anything else.
pub fn draw_weapon(
    cells: &mut Vec<LooseCell>,
    (weapon, area): (&Figure, Area),
    feet: Transform,
    pose: &Pose,
    since_strike: Option<f32>,
    look: &Look,
) {
    let aim = pose.facing[0].atan2(-pose.facing[1]);
    let crossed = since_strike.map_or(0.0, |since| (since / SWING).min(1.0));
    let (bearing, reach) = match area {
        Area::Cone(_, degrees) => (
            aim + pose.side * (degrees as f32).to_radians().clamp(0.5, PI) * (1.6 * crossed - 0.8),
            1.3,
        ),
        Area::Disc(_) | Area::Ring(..) => (aim + 2.0 * PI * crossed, 1.3),
        Area::Line(..)
        | Area::Cross(_)
        | Area::Saltire(_)
        | Area::Checker(_)
        | Area::Stripes(_) => (aim, 0.4 + 1.8 * crossed),
    };
    let striking = if since_strike.is_some() {
        (2.0 * pose.strike).min(1.0)
    } else {
        0.0
    };
    let between = |rest: f32, struck: f32| rest + (struck - rest) * striking;
    let at_rest = pose.side * (0.42 - 0.85 * pose.wind_up + 0.12 * pose.stride)
        + 0.04 * (pose.time * 2.8).sin();
    let hand = [
        between(
            pose.side * (1.7 + 0.3 * pose.wind_up),
            reach * bearing.sin(),
        ),
        between(
            -1.0 - 0.8 * pose.wind_up,
            -1.4 - 0.7 * reach * bearing.cos(),
        ),
    ];
    let grip = pose
        .place(feet)
        .shifted(hand)
        .turned(between(at_rest, bearing))
        .stretched([pose.side, 1.0]);
    let first = cells.len();
    let mut held = weapon.motion.pose(&Stance::idle(pose.time));
    held.strike = striking;
    weapon.draw(
        cells,
        grip,
        &held,
        &Look {
            highlight: None,
            ..*look
        },
    );
    // As text, it is one glyph at the hero's side.
    cells[first..]
        .iter_mut()
        .for_each(|cell| cell.printed = None);
    if let Some(cell) = cells.get_mut(first) {
        cell.printed = Some((feet.shifted([pose.side / 2.0, 0.0]).pixel(), cell.glyph));
    }
}
