//! Works out what a player meant from key presses that are unevenly timed. The controls drive a
//! hero as the brain drives a monster.

use super::mover::Mover;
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

/// A tap's walk ends this near to its goal, which is about the way that a hero takes to stop.
const NEAR_ENOUGH: i32 = Vec2::UNIT / 7;

/// A direction that was held for only a tick, which walks to the middle of the next tile.
#[derive(Clone, Copy, Debug, Hash)]
struct Tap {
    direction: Direction,
    goal: Vec2,
    /// The walk is given up when this timer runs out, as something is in the way.
    patience: Timer,
}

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
    tap: Option<Tap>,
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
    fn change_heading(&mut self, wanted: Option<Direction>, mover: &Mover) -> Option<Direction> {
        let mut diagonal = None;
        self.tap = None;
        match (self.earlier, self.heading, wanted) {
            (None, Some(tapped), None) if self.since_change <= Time::TICK => {
                self.tap = Some(Tap {
                    direction: tapped,
                    goal: (mover.tile() + tapped).centre(),
                    patience: Timer::running(mover.step_interval * 2),
                });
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

    /// Remembers this tick's presses, and forgets those that are too old.
    fn buffer_presses(&mut self, dt: Time, input: &Input) {
        for (action, press) in BUFFERED.into_iter().zip(&mut self.presses) {
            press.tick(dt);
            if input.was_pressed(action) {
                *press = Timer::running(BUFFER);
            }
        }
    }
}

impl Component<(&Input, &Mover)> for Controls {
    type Outcome = Wish;

    fn tick(&mut self, dt: Time, (input, mover): (&Input, &Mover)) -> Wish {
        self.buffer_presses(dt, input);

        self.since_change = self.since_change + Time::TICK;
        let held = input.direction();
        let diagonal = if held == self.heading {
            None
        } else {
            self.change_heading(held, mover)
        };

        let is_over = |tap: &mut Tap| {
            let ahead =
                (tap.goal - mover.position()).dot(tap.direction.vector().with_length(Vec2::UNIT));
            tap.patience.tick(dt)
                || mover.is_gliding()
                || ahead < i64::from(NEAR_ENOUGH * Vec2::UNIT)
        };
        self.tap.take_if(is_over);
        let tapped = self.tap.map(|tap| tap.direction.vector());
        let way = held.map(Direction::vector).or(input.walk).or(tapped);
        Wish {
            way,
            face: way.and_then(Direction::nearest).or(diagonal),
        }
    }
}
