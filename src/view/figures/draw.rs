//! Draws a figure in a pose, as loose cells.

use std::f32::consts::TAU;

use super::figure::{Figure, Gesture, Group, Limb, Part};
use super::material::{Look, Material};
use super::motion::Pose;
use crate::cell::{Face, LooseCell, Paint, Pixel, Point, Transform};
use crate::view::noise::{NoiseHash, smooth};
use crate::view::palette::DANGER;

/// The wind-up of an arm that has none of its own.
const RAISED: Gesture = Gesture {
    shift: [0.0; 2],
    turn: -1.1,
};
/// The strike of an arm that has none of its own.
const SWUNG: Gesture = Gesture {
    shift: [0.15, 0.0],
    turn: 0.5,
};
/// How many small letters a body gathers from.
const MOTES: i32 = 7;

impl Figure {
    /// Draws the figure. A unit of `feet` is a row.
    pub fn draw(&self, cells: &mut Vec<LooseCell>, feet: Transform, pose: &Pose, look: &Look) {
        for group in &self.groups {
            self.draw_group(cells, group, feet, pose, look);
        }
    }

    /// Draws one letter of the figure, with its limbs.
    pub(in crate::view) fn draw_group(
        &self,
        cells: &mut Vec<LooseCell>,
        group: &Group,
        feet: Transform,
        pose: &Pose,
        look: &Look,
    ) {
        let row = feet.size();
        let middle = group.place(group.gesture(pose.place(feet), pose));
        let body = group.body.map(|body| body.lettered(look.letter));
        // As text, one letter is on its tile, and the letters of a word are where they are seen.
        let home = if self.groups.len() == 1 {
            feet.pixel()
        } else {
            middle.pixel()
        };

        // A highlight is a bolder copy of the body, behind it.
        let highlight = if look.is_threatening {
            Some(DANGER)
        } else {
            look.highlight
        };
        if let Some(body) = body
            && let Some(colour) = highlight
        {
            let own = self.material.paint(&body, look, row);
            let weight = own.weight + own.edge.map_or(0.0, |edge| edge.width) + 0.085 * row;
            let paint = Paint {
                weight,
                depth: own.depth,
                ..Paint::plain(colour).faded(own.opacity)
            };
            let behind = body.place(middle, pose, 0.0);
            cells.push(LooseCell::new(body.glyph, body.face, behind, paint).unprinted());
        }

        for (index, part) in (0..).zip(&group.parts) {
            let part = &part.lettered(look.letter);
            let paint = self.material.paint(part, look, row);
            let phase = index as f32 + 3.0 * group.at[0];
            let mut place = part.place(middle, pose, phase);
            if self.material == Material::Pencil {
                let jitter = NoiseHash::at(index, (pose.time * 7.0) as i32, 74).signed();
                place = place.turned(0.035 * jitter);
            }
            if paint.opacity > 0.0 {
                let mut cell = LooseCell::new(part.glyph, part.face, place, paint);
                if group.body.is_some() {
                    let aside = part.printed_aside(home, place);
                    cell.printed = aside.map(|_| (home, part.glyph));
                    cell.printed_aside = aside.unwrap_or_default();
                }
                cells.push(cell);
            }
        }

        let is_gathering = look.formed < 1.0 && self.material != Material::Stone;
        if is_gathering && let Some(body) = body {
            let count = if group.size < 1.5 { 1 } else { MOTES };
            for index in 0..count {
                cells.push(mote(&body, index, middle, row, look));
            }
        }
    }
}

impl Group {
    /// Moves the whole group as its body winds up and strikes.
    fn gesture(&self, mut feet: Transform, pose: &Pose) -> Transform {
        for (Gesture { shift, turn }, share) in
            [(self.wind_up, pose.wind_up), (self.strike, pose.strike)]
        {
            if share > 0.0 {
                feet = feet
                    .shifted([pose.side * share * shift[0], share * shift[1]])
                    .turned_about(self.joint, pose.side * share * turn);
            }
        }
        feet
    }

    pub fn place(&self, feet: Transform) -> Transform {
        feet.shifted(self.at).turned(self.turn).scaled(self.size)
    }
}

/// One of the small letters that spiral in to make a body.
fn mote(body: &Part, index: i32, middle: Transform, row: f32, look: &Look) -> LooseCell {
    let left = 1.0 - look.formed;
    let noise = NoiseHash::at(index, body.glyph as i32, 75);
    let angle = TAU * index as f32 / MOTES as f32 + 3.0 * left;
    let pixel = middle
        .turned(angle)
        .shifted([left * (0.7 + 0.6 * noise.share()), 0.0])
        .pixel();
    let paint =
        Paint::rimmed(body.ink).faded(look.opacity * (7.0 * look.formed * left * left).min(1.0));
    LooseCell::new(
        body.glyph,
        Face::Serif,
        Transform::upright(pixel, 0.6 * row).turned(angle),
        paint,
    )
}

/// How a part has moved from where its figure's file puts it.
struct Movement {
    shift: Point,
    /// The turn about the part's joint.
    swing: f32,
    size: Point,
}

impl Part {
    /// The same part, with `letter` for its glyph if it is a body.
    fn lettered(self, letter: Option<char>) -> Self {
        match letter {
            Some(glyph) if self.limb == Limb::Body => Self { glyph, ..self },
            _ => self,
        }
    }

    /// Where the part is drawn in a pose. `phase` keeps like parts out of step.
    fn place(&self, body: Transform, pose: &Pose, phase: f32) -> Transform {
        // A body is never mirrored, so it stays its letter. What it carries changes sides.
        let body = if matches!(self.limb, Limb::Arm | Limb::Tail) {
            body.stretched([pose.side, 1.0])
        } else {
            body
        };

        let Movement {
            mut shift,
            mut swing,
            size,
        } = self.movement(pose, phase);
        let wind_up = self.wind_up.unwrap_or(self.usual_gesture(RAISED));
        let strike = self.strike.unwrap_or(self.usual_gesture(SWUNG));
        for (gesture, share) in [(wind_up, pose.wind_up), (strike, pose.strike)] {
            shift = [0, 1].map(|axis| shift[axis] + share * gesture.shift[axis]);
            swing += share * gesture.turn;
        }

        body.shifted(shift)
            .turned_about(self.joint, swing)
            .shifted(self.at)
            .turned(self.turn)
            .stretched(size)
    }

    /// The gesture of a part that has none of its own: `of_arm` for an arm, and no gesture for any other.
    fn usual_gesture(&self, of_arm: Gesture) -> Gesture {
        if self.limb != Limb::Arm {
            return Gesture::default();
        }
        let mirror = self.size[0].signum();
        Gesture {
            turn: mirror * of_arm.turn,
            shift: [mirror * of_arm.shift[0], 0.0],
        }
    }

    /// What the part does because of the kind of limb that it is.
    fn movement(&self, pose: &Pose, phase: f32) -> Movement {
        let wave = |pace: f32| (pose.time * pace + phase).sin();
        let mirror = self.size[0].signum();
        let mut shift = [0.0; 2];
        let mut swing = 0.0;
        let mut size = self.size;
        match self.limb {
            Limb::Body | Limb::Trim => {}
            Limb::Eye => {
                let is_blinking = pose.time % 3.7 < 0.1 && pose.wind_up == 0.0;
                shift = pose.facing.map(|part| 0.035 * part);
                size = size.map(|side| side * (1.0 + 0.3 * pose.wind_up));
                size[1] *= if is_blinking {
                    0.2
                } else {
                    1.0 - 0.55 * pose.sag
                };
            }
            Limb::Leg => {
                swing = 0.6 * pose.stride * mirror;
                shift[1] = -0.06 * (pose.stride * mirror).max(0.0);
            }
            Limb::Arm => swing = 0.07 * wave(2.8) + 0.25 * pose.stride + mirror * 0.5 * pose.sag,
            Limb::Wing => {
                let flap = 0.5 * (pose.time * 17.0).sin() * (1.0 - 0.8 * pose.sag);
                swing = mirror * (flap - 0.5 * pose.wind_up);
            }
            Limb::Tail => swing = 0.18 * wave(5.0) + 0.15 * pose.stride,
            Limb::Flame => {
                let flicker = smooth(pose.time * 7.0, phase * 5.0, 76) - 0.5;
                size[1] *= 1.0 + 0.45 * flicker;
                shift = [
                    0.1 * self.size[1] * wave(6.0),
                    -0.22 * flicker * self.size[1],
                ];
            }
            Limb::Orbit => {
                let angle = pose.time * 2.0 + 2.1 * phase;
                shift = [
                    self.at[0] * (angle.cos() - 1.0),
                    0.3 * self.at[0] * angle.sin(),
                ];
            }
            Limb::Shutter => {
                let shut =
                    (0.5 + 2.5 * (pose.time * 0.9 + 0.8 * phase).sin() - 0.9 - 3.0 * pose.sag)
                        .clamp(0.0, 1.0);
                shift[0] = -(1.0 - shut) * size[0] / 2.0;
                size[0] *= shut;
            }
        }
        Movement { shift, swing, size }
    }

    /// Where the part goes when the frame is printed as text: in the cell next to `home`, on the side where it is seen.
    fn printed_aside(&self, home: Pixel, place: Transform) -> Option<[i8; 2]> {
        let side = if place.origin[0] < home[0] as f32 {
            -1
        } else {
            1
        };
        match self.limb {
            Limb::Body => Some([0, 0]),
            Limb::Arm | Limb::Wing | Limb::Tail => Some([side, 0]),
            Limb::Leg => Some([side, 1]),
            Limb::Eye | Limb::Trim | Limb::Flame | Limb::Orbit | Limb::Shutter => None,
        }
    }
}
