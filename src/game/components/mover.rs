//! The component that moves a body: a monster from tile to tile, and a hero freely. It knows neither
//! the map nor combat.

use crate::engine::{Collider, Component, Id, Percent, Time, Timer, Vec2};
use crate::game::space::{Direction, LEEWAY, Tile};

/// How long a diagonal step takes, compared with a straight one.
const DIAGONAL: Percent = Percent(141);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Intent {
    pub face: Direction,
    pub step: Option<Direction>,
}

impl Intent {
    pub fn face(face: Direction) -> Self {
        Self { face, step: None }
    }

    pub fn walk(direction: Direction) -> Self {
        Self {
            face: direction,
            step: Some(direction),
        }
    }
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
    /// How far aside from its glide, or from the middle of its tile, the body is. A monster has no offset.
    offset: Vec2,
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
            offset: Vec2::ZERO,
        }
    }

    pub fn tile(&self) -> Tile {
        self.tile
    }

    pub fn previous(&self) -> Tile {
        self.previous
    }

    /// Where the body is, for the collider and the view alike.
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

    pub fn offset(&self) -> Vec2 {
        self.offset
    }

    /// Whether a step or a leap is under way.
    pub fn is_gliding(&self) -> bool {
        !self.step.is_ready()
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
        self.offset = self.offset.clamped(LEEWAY);
        self.glide_start = self.position - self.offset;
        self.previous = self.tile;
        self.tile = to;
        self.step = Timer::running(time);
        self.has_stepped = false;
    }

    /// Walks the body freely, for the map phase to check.
    pub fn shift(&mut self, by: Vec2) {
        self.stand(self.tile, self.position + by);
    }

    /// Puts the body at `position`, which counts as being on `tile`.
    pub fn stand(&mut self, tile: Tile, position: Vec2) {
        if tile != self.tile {
            self.previous = std::mem::replace(&mut self.tile, tile);
        }
        self.position = position;
        self.offset = position - tile.centre();
    }

    /// Puts the body on a tile, with no glide.
    pub fn place(&mut self, tile: Tile) {
        *self = Self::new(tile, self.facing, self.step_interval, self.turn_interval);
    }

    fn glide(&mut self) {
        self.position = glide_position(self.glide_start, self.tile, self.step) + self.offset;
    }

    fn turn_towards(&mut self, face: Direction) {
        if self.turn_interval == Time::ZERO {
            self.facing = face;
        } else if self.facing != face && self.turn.is_ready() {
            self.facing = self.facing.turned(self.facing.turn_to(face).signum());
            self.turn.start(self.turn_interval);
        }
    }

    fn begin_step(&mut self, direction: Direction) {
        let interval = if direction.is_diagonal() {
            self.step_interval * DIAGONAL
        } else {
            self.step_interval
        };
        self.step.start(interval);
        self.previous = self.tile;
        self.glide_start = self.tile.centre();
        self.tile = self.tile + direction;
        self.has_stepped = true;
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
            if has_turned_enough
                && !self.is_gliding()
                && let Some(direction) = intent.step
            {
                self.begin_step(direction);
            }
        }
        self.glide();
    }
}
