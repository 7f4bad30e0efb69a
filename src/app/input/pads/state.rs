//! What one pad is doing, so that only changes are reported and unplugging can undo them.

use super::event::PadEvent;
use crate::settings::PadButton;

/// A worn stick rests up to about this far from its centre.
const DEAD_ZONE: f32 = 0.24;
/// Where a stick is at rest.
pub const CENTRE: [f32; 2] = [0.0; 2];

#[derive(Default)]
pub struct HeldButtons(Vec<PadButton>);

impl HeldButtons {
    /// Notes that `button` is down or up, and returns whether that is a change.
    pub fn set(&mut self, button: PadButton, down: bool) -> bool {
        let changed = self.0.contains(&button) != down;
        self.0.retain(|&held| held != button);
        if down {
            self.0.push(button);
        }
        changed
    }
}

#[derive(Clone, Copy)]
pub enum Stick {
    Left,
    Right,
}

#[derive(Clone, Copy)]
pub enum StickAxis {
    X,
    Y,
}

#[derive(Default)]
pub struct PadState {
    held: HeldButtons,
    /// Where the sticks are, before the dead zone.
    tilts: [[f32; 2]; 2],
    /// Where the sticks were last reported to be.
    reported: [[f32; 2]; 2],
}

impl PadState {
    pub fn press(&mut self, button: PadButton, down: bool, out: &mut Vec<PadEvent>) {
        let has_changed = self.held.set(button, down);
        if has_changed {
            out.push(PadEvent::Button(button, down));
        }
    }

    /// Moves a stick along one axis. Nothing is reported until `report_sticks`.
    pub fn tilt(&mut self, stick: Stick, axis: StickAxis, value: f32) {
        self.tilts[stick as usize][axis as usize] = value;
    }

    pub fn report_sticks(&mut self, out: &mut Vec<PadEvent>) {
        let [left, right] = self.tilts.map(past_dead_zone);
        let [old_left, old_right] = self.reported;
        self.reported = [left, right];

        if left != old_left {
            out.push(PadEvent::LeftStick(left));
        }
        if right != old_right {
            out.push(PadEvent::RightStick(right));
        }
    }

    pub fn unplug(mut self, out: &mut Vec<PadEvent>) {
        for &button in &self.held.0 {
            out.push(PadEvent::Button(button, false));
        }
        self.tilts = [CENTRE; 2];
        self.report_sticks(out);
        out.push(PadEvent::Unplugged);
    }
}

/// Keeps a tilt's direction, and stretches its length to run from 0 at the dead zone's edge to 1 at
/// the rim.
fn past_dead_zone(tilt: [f32; 2]) -> [f32; 2] {
    let length = tilt[0].hypot(tilt[1]);
    if length <= DEAD_ZONE {
        return CENTRE;
    }
    let stretched = (length.min(1.0) - DEAD_ZONE) / (1.0 - DEAD_ZONE);
    tilt.map(|part| part / length * stretched)
}
