//! Works out what a player meant from key presses that are unevenly timed. The controls drive a
//! hero as the brain drives a monster.

use super::mover::{Cut, Intent, Mover};
use super::steering::steer;
use crate::engine::{Component, Time, Timer};
use crate::game::input::{Action, Input};
use crate::game::space::{Direction, Map};

/// Keys pressed or released this close together were meant together.
const TOGETHER: Time = Time::ms(50);
/// A press that cannot be acted on at once is remembered for this long.
const BUFFER: Time = Time::ms(120);
const BUFFERED: [Action; 6] = [
    Action::Blade,
    Action::Bolt,
    Action::Dash,
    Action::Use,
    Action::Potion,
    Action::Editor,
];

#[derive(Clone, Debug, Default, Hash)]
pub struct Controls {
    /// For each buffered action, a timer that runs while its press is remembered.
    presses: [Timer; BUFFERED.len()],
    /// The direction held now, the one before it, and the time since the change.
    heading: Option<Direction>,
    earlier: Option<Direction>,
    since_change: Time,
    /// A tapped direction that has not had its step yet.
    tap: Option<(Direction, Timer)>,
}

impl Controls {
    /// Whether `action` was pressed lately and has not been acted on.
    pub fn wants(&self, action: Action) -> bool {
        BUFFERED
            .iter()
            .zip(self.presses)
            .any(|(&buffered, press)| buffered == action && !press.is_ready())
    }

    /// Uses up a recent press of `action`, and returns whether there was one.
    pub fn use_press(&mut self, action: Action) -> bool {
        let wanted = self.wants(action);
        if let Some(index) = BUFFERED.iter().position(|&buffered| buffered == action) {
            self.presses[index] = Timer::default();
        }
        wanted
    }

    /// Notes that the mover has taken a step or a dash, so no tap is still owed one.
    pub fn note_step(&mut self) {
        self.tap = None;
    }

    /// Notes a change of the held direction. Returns the diagonal that was really meant, if this
    /// change is only the second of its two keys going down or coming up.
    fn change_heading(&mut self, wanted: Option<Direction>) -> Option<Direction> {
        let is_beside = |one: Direction, other| one.turn_to(other).abs() == 1;
        let correction = match (self.earlier, self.heading, wanted) {
            _ if self.since_change > TOGETHER => None,
            (None, Some(first), Some(both)) if is_beside(first, both) => Some(both),
            (Some(both), Some(last), None) if is_beside(both, last) => Some(both),
            _ => None,
        };

        self.earlier = if correction.is_none() {
            self.heading
        } else {
            None
        };
        self.heading = wanted;
        self.since_change = Time::ZERO;
        if wanted.is_some() || correction.is_some() {
            self.tap = wanted.map(|direction| (direction, Timer::running(BUFFER)));
        }
        correction
    }

    /// Remembers this tick's presses, and forgets the presses and the tap that are too old.
    fn buffer_presses(&mut self, dt: Time, input: &Input) {
        for (action, press) in BUFFERED.into_iter().zip(&mut self.presses) {
            press.tick(dt);
            if input.was_pressed(action) {
                *press = Timer::running(BUFFER);
            }
        }

        if let Some((_, buffer)) = &mut self.tap {
            let has_lapsed = buffer.tick(dt);
            if has_lapsed {
                self.tap = None;
            }
        }
    }
}

/// The intent to take the step that is under way again, towards `face`.
fn redirect(face: Direction, mover: &Mover, map: &Map) -> Intent {
    let step = steer(map, mover.previous(), face, None);
    Intent {
        face,
        step: step.filter(|&step| Some(step) != mover.heading()),
        cut: Some(Cut::Redirect),
    }
}

/// The intent to walk towards `face`. A sharp turn does not wait for the step that is under way.
fn walk(face: Direction, mover: &Mover, map: &Map) -> Intent {
    let turns_back = mover
        .heading()
        .is_some_and(|heading| heading.turn_to(face).abs() >= 3);
    Intent {
        face,
        step: steer(map, mover.tile(), face, mover.heading()),
        cut: turns_back.then_some(Cut::Reverse),
    }
}

impl Component<(&Input, &Mover, &Map)> for Controls {
    type Outcome = Option<Intent>;

    fn tick(&mut self, dt: Time, (input, mover, map): (&Input, &Mover, &Map)) -> Option<Intent> {
        self.buffer_presses(dt, input);

        self.since_change = self.since_change + dt;
        let wanted = input.direction();
        let correction = if wanted == self.heading {
            None
        } else {
            self.change_heading(wanted)
        };

        if let Some(face) = correction {
            // A drop cannot be taken back.
            let has_just_stepped = !mover.is_free_within(dt)
                && mover.step_timer().elapsed() <= TOGETHER
                && mover.previous().steps_to(mover.tile()) == 1
                && !map.rise(mover.previous(), mover.tile()).is_a_drop();
            if has_just_stepped {
                self.note_step();
                return Some(redirect(face, mover, map));
            }
            if wanted.is_none() {
                return Some(Intent::face(face));
            }
        }

        let tapped = self.tap.map(|(direction, _)| direction);
        let face = wanted.or(tapped)?;
        Some(walk(face, mover, map))
    }
}
