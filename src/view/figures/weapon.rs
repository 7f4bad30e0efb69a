//! Draws the weapon in a figure's hand.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use super::figure::Figure;
use super::material::Look;
use super::motion::{Pose, Stance};
use crate::cell::{LooseCell, Transform};
use crate::game::{Area, Stroke};

/// A blow lands with the weapon this far through its stroke. It is held there for the hit-stop.
const CONTACT: f32 = 0.6;
/// The seconds from there to the end of the stroke.
const FOLLOW_SECONDS: f32 = 0.08;
/// How many fainter weapons trail behind one that sweeps, and the share of the stroke between two.
const SMEARS: usize = 3;
const SMEAR_GAP: f32 = 0.16;
/// A weapon is this much larger as it strikes.
const SWELLING: f32 = 0.1;

/// A weapon, and the swing that it is held for.
#[derive(Clone, Copy)]
pub struct Wielded<'a> {
    pub figure: &'a Figure,
    pub area: Area,
    pub stroke: Option<Stroke>,
}

/// Where a weapon is at one moment of a stroke.
struct Hold {
    /// The way that the weapon points, in radians clockwise from straight up.
    bearing: f32,
    /// How far out the hand is, in rows.
    reach: f32,
}

impl Wielded<'_> {
    fn stroke(self) -> Stroke {
        self.stroke.unwrap_or(Stroke::suited_to(self.area))
    }

    /// `crossed` runs from 0, where the wind-up ends, to 1.
    fn hold(self, pose: &Pose, crossed: f32) -> Hold {
        const SWEEPING_REACH: f32 = 1.4;
        let aim = pose.facing[0].atan2(-pose.facing[1]);
        let spread = if let Area::Cone(_, degrees) = self.area {
            (degrees as f32).to_radians().clamp(1.2, 2.0)
        } else {
            FRAC_PI_2
        };
        let turned = |angle: f32| Hold {
            bearing: aim + pose.side * angle,
            reach: SWEEPING_REACH,
        };
        let past_contact = crossed - CONTACT;
        match self.stroke() {
            Stroke::Forehand => turned(2.2 * spread * past_contact),
            Stroke::Backhand => turned(-2.2 * spread * past_contact),
            Stroke::Spin => turned(TAU * (crossed - 1.0) * 0.9),
            // A slam comes over the head, and stops at the floor.
            Stroke::Slam => {
                let down = pose.side * aim.abs().clamp(FRAC_PI_2, 0.7 * PI);
                let raised = -pose.side * 0.7;
                Hold {
                    bearing: raised + (down - raised) * (crossed / CONTACT).min(1.0),
                    reach: SWEEPING_REACH,
                }
            }
            Stroke::Thrust => {
                let out = 1.1 + 0.25 * self.area.radius().min(4) as f32;
                Hold {
                    bearing: aim,
                    reach: -0.6 + (out + 0.6) * (crossed / CONTACT).min(1.0),
                }
            }
        }
    }
}

/// Draws a weapon in the hand of a figure with these `feet` and this `pose`. A weapon's own figure is upright, with
/// its grip at its feet.
pub fn draw_weapon(
    cells: &mut Vec<LooseCell>,
    weapon: Wielded<'_>,
    feet: Transform,
    pose: &Pose,
    since_strike: Option<f32>,
    look: &Look,
) {
    let followed = since_strike.map(|since| (since / FOLLOW_SECONDS).min(1.0));
    let crossed = followed.map_or(0.0, |followed| CONTACT + (1.0 - CONTACT) * followed);
    let striking = followed.map_or(0.0, |_| (2.0 * pose.strike).min(1.0));
    let mut held = weapon.figure.motion.pose(&Stance::idle(pose.time));
    held.strike = striking;
    let draw_at = |cells: &mut Vec<LooseCell>, crossed: f32, opacity: f32| {
        let grip = grip(
            feet,
            pose,
            weapon.hold(pose, crossed),
            striking.max(pose.wind_up),
        );
        let look = Look {
            highlight: None,
            opacity: look.opacity * opacity,
            ..*look
        };
        weapon
            .figure
            .draw(cells, grip.scaled(1.0 + SWELLING * striking), &held, &look);
    };

    let first = cells.len();
    let smear = since_strike.map_or(0.0, |since| 1.0 - since / (1.5 * FOLLOW_SECONDS));
    if smear > 0.0 && weapon.stroke() != Stroke::Thrust {
        for behind in (1..=SMEARS).rev() {
            let behind = behind as f32;
            draw_at(cells, crossed - SMEAR_GAP * behind, smear * 0.5 / behind);
        }
    }
    let solid = cells.len();
    draw_at(cells, crossed, 1.0);

    // As text, the weapon is one glyph at the hero's side.
    for cell in &mut cells[first..] {
        cell.printed = None;
    }
    if let Some(cell) = cells.get_mut(solid) {
        cell.printed = Some((feet.pixel(), cell.glyph));
        cell.printed_aside = [pose.side.signum() as i8, 0];
    }
}

/// Where the weapon's grip is: `share` of the way from its rest to `hold`.
fn grip(feet: Transform, pose: &Pose, hold: Hold, share: f32) -> Transform {
    // The weapon points where it is aimed, however the body leans.
    let bearing = hold.bearing - pose.lean;
    let reach = hold.reach;
    let between = |rest: f32, held: f32| rest + (held - rest) * share;
    let turn_at_rest = pose.side * (0.42 + 0.12 * pose.stride) + 0.04 * (pose.time * 2.8).sin();

    let across = between(pose.side * 1.7, reach * bearing.sin());
    let down = between(-1.0, -1.4 - 0.7 * reach * bearing.cos());
    pose.place(feet)
        .shifted([across, down])
        .turned(between(turn_at_rest, bearing))
        .stretched([pose.side, 1.0])
}
