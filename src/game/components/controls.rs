//! Works out what a player meant from key presses that are unevenly timed. The controls drive a
//! hero as the brain drives a monster.

use super::mover::DIAGONAL;
use crate::engine::{Component, Time, Timer, Vec2};
use crate::game::input::{Action, Input};
use crate::game::space::Direction;

/// Keys that are released this close together were meant together.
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

/// Which way a player wants to walk in one tick, and to face.
#[derive(Clone, Copy, Default)]
pub struct Wish {
    pub way: Option<Vec2>,
    pub face: Option<Direction>,
}

#[derive(Clone, Debug, Default, Hash)]
pub struct Controls {
    /// For each buffered action, a timer that runs while its press is remembered.
    presses: [Timer; BUFFERED.len()],
    /// The direction held now, the one before it, and the time since the change.
    heading: Option<Direction>,
    earlier: Option<Direction>,
    since_change: Time,
    /// A direction that was held for only a tick, and the rest of the tile's walk that it stands for.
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

    /// Notes a change of the held direction. Returns the diagonal to go on facing, if this change is
    /// only the second of its two keys coming up.
    fn change_heading(&mut self, wanted: Option<Direction>, step: Time) -> Option<Direction> {
        let mut diagonal = None;
        self.tap = None;
        match (self.earlier, self.heading, wanted) {
            (None, Some(tapped), None) if self.since_change <= Time::TICK => {
                let length = if tapped.is_diagonal() {
                    step * DIAGONAL
                } else {
                    step
                };
                self.tap = Some((tapped, Timer::running(length - self.since_change)));
            }
            (Some(both), Some(last), None) if self.since_change <= TOGETHER => {
                diagonal = (both.turn_to(last).abs() == 1).then_some(both);
            }
            _ => {}
        }
        self.earlier = std::mem::replace(&mut self.heading, wanted);
        self.since_change = Time::ZERO;
        diagonal
    }

    /// Remembers this tick's presses, and forgets the presses and the tap that are too old.
    fn buffer_presses(&mut self, dt: Time, input: &Input) {
        for (action, press) in BUFFERED.into_iter().zip(&mut self.presses) {
            press.tick(dt);
            if input.was_pressed(action) {
                *press = Timer::running(BUFFER);
            }
        }
        self.tap.take_if(|(_, walk)| walk.tick(dt));
    }
}

/// The time is that which the hero takes to walk a tile.
impl Component<(&Input, Time)> for Controls {
    type Outcome = Wish;

    fn tick(&mut self, dt: Time, (input, step): (&Input, Time)) -> Wish {
        self.buffer_presses(dt, input);

        self.since_change = self.since_change + Time::TICK;
        let held = input.direction();
        let diagonal = if held == self.heading {
            None
        } else {
            self.change_heading(held, step)
        };

        let tapped = self.tap.map(|(direction, _)| direction.vector());
        let way = held.map(Direction::vector).or(input.walk).or(tapped);
        Wish {
            way,
            face: way.and_then(Direction::nearest).or(diagonal),
        }
    }
}
