//! Reads what the player meant from what uneven fingers did. It is to the hero what the brain is to a monster.

use super::mover::{Cut, Intent, Mover};
use super::steering::steer;
use crate::engine::{Component, Time, Timer};
use crate::game::input::{Action, Input};
use crate::game::space::{Direction, Map};

/// Keys pressed or released this close together were meant together.
const TOGETHER: Time = Time::ms(50);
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

    /// Like [`Self::wants`], and uses the press up.
    pub fn take(&mut self, action: Action) -> bool {
        let wanted = self.wants(action);
        if let Some(index) = BUFFERED.iter().position(|&buffered| buffered == action) {
            self.presses[index] = Timer::default();
        }
        wanted
    }

    /// The mover has taken a step or a dash, so no tap is still owed one.
    pub fn note_step(&mut self) {
        self.tap = None;
    }

    /// Returns the direction that was really meant, if this change corrects the last one.
    fn change_heading(&mut self, wanted: Option<Direction>) -> Option<Direction> {
        let is_beside = |one: Direction, other| one.turn_to(other).abs() == 1;
        let correction = match (self.earlier, self.heading, wanted) {
            _ if self.since_change > TOGETHER => None,
            (None, Some(first), Some(both)) if is_beside(first, both) => Some(both),
            (Some(both), Some(last), None) if is_beside(both, last) => Some(both),
            _ => None,
        };
        self.earlier = self.heading.filter(|_| correction.is_none());
        self.heading = wanted;
        self.since_change = Time::ZERO;
        if wanted.is_some() || correction.is_some() {
            self.tap = wanted.map(|direction| (direction, Timer::running(BUFFER)));
        }
        correction
    }
}

impl Component<(&Input, &Mover, &Map)> for Controls {
    type Outcome = Option<Intent>;

    fn tick(&mut self, dt: Time, (input, mover, map): (&Input, &Mover, &Map)) -> Option<Intent> {
        for (action, press) in BUFFERED.into_iter().zip(&mut self.presses) {
            press.tick(dt);
            if input.was_pressed(action) {
                *press = Timer::running(BUFFER);
            }
        }
        self.tap.take_if(|(_, buffer)| buffer.tick(dt));
        self.since_change = self.since_change + dt;
        let wanted = input.direction();
        let correction = (wanted != self.heading)
            .then(|| self.change_heading(wanted))
            .flatten();

        let is_young_step = !mover.is_free_within(dt) && mover.step_timer().elapsed() <= TOGETHER;
        match correction {
            Some(face) if is_young_step && mover.previous().steps_to(mover.tile()) == 1 => {
                let step = steer(map, mover.previous(), face, None)
                    .filter(|&step| Some(step) != mover.heading());
                self.note_step();
                Some(Intent {
                    face,
                    step,
                    cut: Some(Cut::Redirect),
                })
            }
            Some(face) if wanted.is_none() => Some(Intent::face(face)),
            _ => wanted.or(self.tap.map(|tap| tap.0)).map(|face| {
                let turns_back = mover
                    .heading()
                    .is_some_and(|heading| heading.turn_to(face).abs() >= 3);
                let step = steer(map, mover.tile(), face, mover.heading());
                Intent {
                    face,
                    step,
                    cut: turns_back.then_some(Cut::Reverse),
                }
            }),
        }
    }
}
