//! Draws the hero, posed from what is seen of it, with its weapon in hand.

use super::signs::draw_granted;
use super::status::burning_tint;
use crate::cell::{Paint, Rgb};
use crate::game::{Direction, Force, SeenHero, StrikeLook, Tile, Timer, Vec2};
use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::figures::{Stance, Tint, Wielded, draw_weapon};
use crate::view::palette::{DANGER, INK, STEEL};
use crate::view::projection::WorldPos;
use crate::view::standing::Standing;
use crate::view::state::Wave;

/// The share of its sway that the hero keeps. The letter that is always watched stays nearly upright.
const SWAY: f32 = 0.6;
/// The share of a hit's flash that the hero shows. Its letter is pale already, and a full flash would wash it out
/// just when it must be found.
const FLASH_SHARE: f32 = 0.6;
/// The hero is drawn larger than its figure is written, so that it is found at once.
const SCALE: f32 = 1.25;
const MARKER: Rgb = Rgb::hex(0xfff4dc);
const MAX_GHOSTS: usize = 4;
const GHOST_OPACITY: f32 = 0.45;
const GHOST_TINT: Tint = Tint {
    colour: INK,
    strength: 0.7,
};

pub fn draw_hero(brush: &mut Brush<'_>, context: &DrawContext<'_>, is_in_danger: bool) {
    let hero = &context.state.hero;
    let body = &hero.body;
    let of_body = swinging(hero, context.seconds());
    let figure = context.art.of_hero(hero.kind);
    let mut standing = Standing::new(figure, context.hero_feet(), &stance(hero, of_body));
    standing.pose = standing.pose.steadied(SWAY);
    standing.scale = SCALE;
    if hero.is_burning {
        standing.look.tint = burning_tint();
    }
    let flash = standing.show_status(body, context);
    if flash > 0.0 {
        standing.look.tint.strength *= FLASH_SHARE;
    }

    // In a dash the hero's tile is far ahead of its figure, and nothing can strike it.
    if hero.dash.is_ready() || (WorldPos::from(body.tile()) - standing.feet).length() < 1.0 {
        outline_tile(brush, context.on_floor(body.tile()), is_in_danger);
    }
    draw_guard(brush, hero, standing.feet);
    draw_ghosts(brush, context);
    if let Some((feet, look)) = brush.place_and_light(&standing) {
        let cells = &mut brush.frame.loose;
        let weapon = Wielded {
            figure: context.art.of_weapon(hero.weapon),
            area: hero.reach,
            stroke: hero.stroke,
        };
        let first = cells.len();
        figure.draw(cells, feet, &standing.pose, &look);
        let of_the_figure = cells.len() - first;
        draw_weapon(
            cells,
            weapon,
            feet,
            &standing.pose,
            of_body.since_strike,
            &look,
        );
        // A weapon that is drawn back, or swung away from the viewer, must not cover the hero's letter.
        if body.is_winding_up() || (standing.pose.strike > 0.0 && standing.pose.facing[1] < 0.0) {
            cells[first..].rotate_left(of_the_figure);
        }
    }
    draw_granted(brush, body, &standing);
}

/// The stance of the hero's body. A swing that has landed stands still for its hit-stop.
fn swinging(hero: &SeenHero, seconds: f32) -> Stance {
    let stance = Stance::of(&hero.body, seconds);
    let stop = if hero.has_landed {
        hero.force.hit_stop().seconds()
    } else {
        0.0
    };
    Stance {
        since_strike: stance.since_strike.map(|since| (since - stop).max(0.0)),
        is_heavy: hero.force == Force::Heavy && hero.dash.is_ready(),
        ..stance
    }
}

/// The stance of the hero's body, turned to face its swing, and lunging if it dashes.
fn stance(hero: &SeenHero, of_body: Stance) -> Stance {
    let mut stance = of_body;
    if hero.body.is_winding_up() || of_body.since_strike.is_some() {
        stance.facing = WorldPos::from(hero.swing).on_screen();
    }
    // A dash is one long lunge.
    if !hero.dash.is_ready() {
        stance.since_strike = Some(0.0);
    }
    stance
}

/// Outlines the hero's tile. The figure is taller than its tile, and it is the tile that a blow strikes.
fn outline_tile(brush: &mut Brush<'_>, middle: WorldPos, is_in_danger: bool) {
    let paint = if is_in_danger {
        Paint {
            weight: 1.0,
            ..Paint::plain(Rgb::WHITE).edged(DANGER, 2.0)
        }
    } else {
        let ink = brush.shining(MARKER);
        Paint {
            weight: 0.4,
            ..Paint::plain(ink)
        }
    };
    for side in Direction::CARDINAL {
        brush.put(brush.edge(middle, side, paint));
    }
}

/// Draws the ring that closes on a hero who parries.
fn draw_guard(brush: &mut Brush<'_>, hero: &SeenHero, feet: WorldPos) {
    const STRENGTH: f32 = 1.0;
    if hero.parries && !hero.dash.is_ready() {
        let radius = 1.9 - 0.7 * hero.dash.progress();
        brush.wave(feet, Wave::Ring(STEEL), 0.8 * radius, STRENGTH);
    }
}

/// A cast that is waiting to be repeated.
struct WaitingCast {
    tile: Tile,
    delay: Timer,
    aim: Vec2,
}

/// Where a cast is waiting to be repeated, draws a ghost of the hero that winds it up.
fn draw_ghosts(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    let state = context.state;
    let blows = state.strikes.iter().filter_map(|strike| match strike.look {
        StrikeLook::Double(aim) => Some(WaitingCast {
            tile: strike.tile,
            delay: strike.fuse,
            aim,
        }),
        StrikeLook::Press | StrikeLook::Echo | StrikeLook::Mine => None,
    });
    let waiting = state.missiles.iter().filter(|bolt| !bolt.double.is_ready());
    let bolts = waiting.map(|bolt| WaitingCast {
        tile: Tile::containing(bolt.position),
        delay: bolt.double,
        aim: bolt.velocity,
    });

    for cast in blows.chain(bolts).take(MAX_GHOSTS) {
        let stance = Stance {
            facing: WorldPos::from(cast.aim).on_screen(),
            wind_up: Some(cast.delay.progress()),
            ..Stance::idle(context.seconds())
        };
        let figure = context.art.of_hero(state.hero.kind);
        let mut ghost = Standing::new(figure, context.on_floor(cast.tile), &stance);
        ghost.look.opacity = GHOST_OPACITY;
        ghost.look.tint = GHOST_TINT;
        ghost.casts_shadow = false;
        brush.figure(&ghost);
    }
}
