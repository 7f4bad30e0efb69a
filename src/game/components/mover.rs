//! The component that steps a body from tile to tile. It knows neither the map nor combat.

use crate::engine::{Collider, Component, Id, Percent, Time, Timer, Vec2};
use crate::game::space::{Direction, Tile};

/// How long a diagonal step takes, compared with a straight one.
const DIAGONAL: Percent = Percent(141);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Intent {
    pub face: Direction,
    pub step: Option<Direction>,
    pub cut: Option<Cut>,
}

impl Intent {
    pub fn face(face: Direction) -> Self {
        Self {
            face,
            step: None,
            cut: None,
        }
    }

    pub fn walk(direction: Direction) -> Self {
        Self {
            face: direction,
            step: Some(direction),
            cut: None,
        }
    }
}

/// How an intent may interrupt the step under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cut {
    /// Takes the new step from the same tile instead.
    Redirect,
    /// Turns round and goes back.
    Reverse,
}

#[derive(Clone, Debug, Hash)]
pub struct Mover {
    /// What the body means to do next. The mover's next tick uses the intent up.
    pub intent: Option<Intent>,
    previous: Tile,
    tile: Tile,
    pub facing: Direction,
    pub step_interval: Time,
    /// The time for each eighth of a turn. At zero, turning is instant and never delays a step.
    turn_interval: Time,
    step: Timer,
    turn: Timer,
    /// Whether a step began in this tick, for the map phase to accept or refuse.
    has_stepped: bool,
    position: Vec2,
    last_position: Vec2,
    /// Where the glide began: the middle of the previous tile, unless a leap has cut a step short.
    glide_start: Vec2,
}

impl Mover {
    pub fn new(tile: Tile, facing: Direction, step_interval: Time, turn_interval: Time) -> Self {
        Self {
            intent: None,
            previous: tile,
            tile,
            facing,
            step_interval,
            turn_interval,
            step: Timer::default(),
            turn: Timer::default(),
            has_stepped: false,
            position: tile.centre(),
            last_position: tile.centre(),
            glide_start: tile.centre(),
        }
    }

    pub fn tile(&self) -> Tile {
        self.tile
    }

    pub fn previous(&self) -> Tile {
        self.previous
    }

    /// The glide position, which the collider and the view share.
    pub fn position(&self) -> Vec2 {
        self.position
    }

    /// Where the body was when this tick began.
    pub fn last_position(&self) -> Vec2 {
        self.last_position
    }

    /// Where the step under way began, or the last one.
    pub fn glide_start(&self) -> Vec2 {
        self.glide_start
    }

    pub fn step_timer(&self) -> Timer {
        self.step
    }

    /// The direction of the step under way, or of the last one.
    pub fn heading(&self) -> Option<Direction> {
        Direction::from_signs(self.tile.x - self.previous.x, self.tile.y - self.previous.y)
    }

    /// Whether a new step could start after `dt` more.
    pub fn is_free_within(&self, dt: Time) -> bool {
        self.step.left() <= dt
    }

    /// The step that began in this tick, if any.
    pub fn new_step(&self) -> Option<Direction> {
        if self.has_stepped {
            self.heading()
        } else {
            None
        }
    }

    /// The tile that the body takes up. A body holds the tile that it came from until the map phase
    /// has accepted its step.
    pub fn held_tile(&self) -> Tile {
        if self.new_step().is_some() {
            self.previous
        } else {
            self.tile
        }
    }

    pub fn collider(&self, id: Id, half_side: i32) -> Collider {
        Collider {
            id,
            from: self.last_position,
            to: self.position,
            half_side,
        }
    }

    /// Undoes the step and refunds its time.
    pub fn send_back(&mut self) {
        self.tile = self.previous;
        self.step = Timer::default();
        self.has_stepped = false;
        self.glide();
    }

    /// Glides to a tile that the caller has checked, cutting short any step.
    pub fn leap(&mut self, to: Tile, time: Time) {
        self.glide_start = self.position();
        self.previous = self.tile;
        self.tile = to;
        self.step = Timer::running(time);
        self.has_stepped = false;
    }

    /// Puts the body on a tile, with no glide.
    pub fn place(&mut self, tile: Tile) {
        *self = Self::new(tile, self.facing, self.step_interval, self.turn_interval);
    }

    fn glide(&mut self) {
        self.position = glide_position(self.glide_start, self.tile, self.step);
    }

    fn turn_towards(&mut self, face: Direction) {
        if self.turn_interval == Time::ZERO {
            self.facing = face;
        } else if self.facing != face && self.turn.is_ready() {
            self.facing = self.facing.turned(self.facing.turn_to(face).signum());
            self.turn.start(self.turn_interval);
        }
    }

    /// Returns whether the step began. Without a `cut`, it has to wait for the step under way.
    fn begin_step(&mut self, direction: Direction, cut: Option<Cut>) -> bool {
        let interval = if direction.is_diagonal() {
            self.step_interval * DIAGONAL
        } else {
            self.step_interval
        };

        if self.step.is_ready() {
            self.previous = self.tile;
            self.step.start(interval);
        } else if cut == Some(Cut::Redirect) {
            self.step = Timer::resume(interval, self.step.elapsed());
        } else if cut == Some(Cut::Reverse) && self.tile + direction == self.previous {
            self.previous = self.tile;
            self.step = Timer::resume(interval, self.step.left());
        } else {
            return false;
        }

        self.glide_start = self.previous.centre();
        self.tile = self.previous + direction;
        true
    }
}

/// Where a body is that glides from `start` to the middle of `tile` while `step` runs.
pub fn glide_position(start: Vec2, tile: Tile, step: Timer) -> Vec2 {
    if step.is_ready() {
        return tile.centre();
    }
    let share = step.elapsed().share_of(step.length(), Vec2::UNIT);
    start + (tile.centre() - start).scaled(share, Vec2::UNIT)
}

impl Component for Mover {
    type Outcome = ();

    fn tick(&mut self, dt: Time, (): ()) {
        self.last_position = self.position();
        self.step.tick(dt);
        self.turn.tick(dt);
        self.has_stepped = false;

        if let Some(intent) = self.intent.take() {
            self.turn_towards(intent.face);
            let has_turned_enough = self.facing.turn_to(intent.face).abs() <= 1;
            if has_turned_enough && let Some(direction) = intent.step {
                self.has_stepped = self.begin_step(direction, intent.cut);
            }
        }
        self.glide();
    }
}
