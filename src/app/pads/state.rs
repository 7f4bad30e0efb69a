//! What one pad is doing, so that only changes are reported and unplugging can undo them.

use std::mem;

use super::event::PadEvent;
use crate::settings::PadButton;

/// A worn stick rests up to about this far from its centre.
const DEAD_ZONE: f32 = 0.24;
const CENTRE: [f32; 2] = [0.0; 2];

/// The buttons that are down.
#[derive(Default)]
pub struct Held(Vec<PadButton>);

impl Held {
    /// Returns whether this changed anything.
    pub fn set(&mut self, button: PadButton, down: bool) -> bool {
        let changed = self.0.contains(&button) != down;
        self.0.retain(|&held| held != button);
        self.0.extend(down.then_some(button));
        changed
    }
}

#[derive(Clone, Copy)]
pub enum Stick {
    Left,
    Right,
}

#[derive(Default)]
pub struct PadState {
    held: Held,
    /// Where the sticks are, before the dead zone.
    tilts: [[f32; 2]; 2],
    reported: [[f32; 2]; 2],
}

impl PadState {
    pub fn press(&mut self, button: PadButton, down: bool, out: &mut Vec<PadEvent>) {
        if self.held.set(button, down) {
            out.push(PadEvent::Button(button, down));
        }
    }

    /// Moves a stick along x (0) or y (1). Nothing is reported until `report_sticks`.
    pub fn tilt(&mut self, stick: Stick, axis: usize, value: f32) {
        self.tilts[stick as usize][axis] = value;
    }

    pub fn report_sticks(&mut self, out: &mut Vec<PadEvent>) {
        let [left, right] = self.tilts.map(past_dead_zone);
        let [old_left, old_right] = mem::replace(&mut self.reported, [left, right]);
        out.extend((left != old_left).then_some(PadEvent::LeftStick(left)));
        out.extend((right != old_right).then_some(PadEvent::RightStick(right)));
    }

    pub fn unplug(mut self, out: &mut Vec<PadEvent>) {
        out.extend(
            self.held
                .0
                .iter()
                .map(|&button| PadEvent::Button(button, false)),
        );
        self.tilts = [CENTRE; 2];
        self.report_sticks(out);
        out.push(PadEvent::Unplugged);
    }
}

/// Keeps the direction, and stretches the length to run from 0 at the zone's edge to 1 at the rim.
fn past_dead_zone(tilt: [f32; 2]) -> [f32; 2] {
    let length = tilt[0].hypot(tilt[1]);
    if length <= DEAD_ZONE {
        return CENTRE;
    }
    let stretched = (length.min(1.0) - DEAD_ZONE) / (1.0 - DEAD_ZONE);
    tilt.map(|part| part / length * stretched)
}
