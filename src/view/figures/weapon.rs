//! Draws the weapon in a figure's hand.

use std::f32::consts::PI;

use super::figure::Figure;
use super::material::Look;
use super::motion::{Pose, Stance};
use crate::cell::{LooseCell, Transform};
use crate::game::Area;

/// The seconds that a weapon takes to cross its arc.
const SWING_SECONDS: f32 = 0.09;

/// Where a weapon is during a strike.
struct Swing {
    /// The way that the weapon points, in radians clockwise from straight up.
    bearing: f32,
    /// How far out the hand is, in rows.
    reach: f32,
}

impl Swing {
    /// A weapon sweeps a cone or a circle, and thrusts along any other area. `crossed` runs from 0 to 1.
    fn through(area: Area, pose: &Pose, crossed: f32) -> Self {
        const SWEEPING_REACH: f32 = 1.3;

        let aim = pose.facing[0].atan2(-pose.facing[1]);
        match area {
            Area::Cone(_, degrees) => {
                let spread = (degrees as f32).to_radians().clamp(0.5, PI);
                Self {
                    bearing: aim + pose.side * spread * (1.6 * crossed - 0.8),
                    reach: SWEEPING_REACH,
                }
            }
            Area::Disc(_) | Area::Ring(..) => Self {
                bearing: aim + 2.0 * PI * crossed,
                reach: SWEEPING_REACH,
            },
            Area::Line(..)
            | Area::Cross(_)
            | Area::Saltire(_)
            | Area::Checker(_)
            | Area::Stripes(_) => Self {
                bearing: aim,
                reach: 0.4 + 1.8 * crossed,
            },
        }
    }
}

/// Draws a weapon that strikes `area`, in the hand of a figure with these `feet` and this `pose`.
/// A weapon's own figure is upright, with its grip at its feet.
pub fn draw_weapon(
    cells: &mut Vec<LooseCell>,
    (weapon, area): (&Figure, Area),
    feet: Transform,
    pose: &Pose,
    since_strike: Option<f32>,
    look: &Look,
) {
    let crossed = since_strike.map_or(0.0, |since| (since / SWING_SECONDS).min(1.0));
    let striking = if since_strike.is_some() {
        (2.0 * pose.strike).min(1.0)
    } else {
        0.0
    };
    let grip = grip(feet, pose, Swing::through(area, pose, crossed), striking);

    let mut held = weapon.motion.pose(&Stance::idle(pose.time));
    held.strike = striking;
    let look = Look {
        highlight: None,
        ..*look
    };
    let first = cells.len();
    weapon.draw(cells, grip, &held, &look);

    // As text, the weapon is one glyph at the hero's side.
    for cell in &mut cells[first..] {
        cell.printed = None;
    }
    if let Some(cell) = cells.get_mut(first) {
        cell.printed = Some((feet.pixel(), cell.glyph));
        cell.printed_aside = [pose.side.signum() as i8, 0];
    }
}

/// Where the weapon's grip is: `striking` of the way from its rest to its swing.
fn grip(feet: Transform, pose: &Pose, swing: Swing, striking: f32) -> Transform {
    let Swing { bearing, reach } = swing;
    let between = |rest: f32, struck: f32| rest + (struck - rest) * striking;
    let turn_at_rest = pose.side * (0.42 - 0.85 * pose.wind_up + 0.12 * pose.stride)
        + 0.04 * (pose.time * 2.8).sin();
    let across = between(
        pose.side * (1.7 + 0.3 * pose.wind_up),
        reach * bearing.sin(),
    );
    let down = between(
        -1.0 - 0.8 * pose.wind_up,
        -1.4 - 0.7 * reach * bearing.cos(),
    );

    pose.place(feet)
        .shifted([across, down])
        .turned(between(turn_at_rest, bearing))
        .stretched([pose.side, 1.0])
}
