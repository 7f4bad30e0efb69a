//! A game with its controls, and no window.

use std::sync::LazyLock;

use crate::app::input::{Devices, PadEvent, Signal};
use crate::cell::{CellSize, Pixel};
use crate::game::{Hero, Snapshot, Start, Vec2, World};
use crate::scene::{Assets, ClickTarget, Driver, Extent, Game, Host, Library, Runner};
use crate::settings::{Button, Key, PadButton};
use crate::store::Slot;
use crate::store::Store;
use crate::view::WorldPos;

/// The size of the screen, in cells.
pub const CELLS: [i32; 2] = [128, 36];

pub fn key(name: &str) -> Key {
    Key::named(name).unwrap()
}

pub fn pixel_in([column, row]: [i32; 2]) -> Pixel {
    let cell = CellSize::default();
    [
        column * cell.width() + cell.width() / 2,
        row * cell.height() + cell.height() / 2,
    ]
}

pub struct Desk {
    pub runner: Runner,
    pub controls: Devices,
}

impl Desk {
    pub fn at_title() -> Self {
        let mut desk = Self::empty();
        desk.runner.game.show_title();
        desk
    }

    pub fn playing(start: Start) -> Self {
        let mut desk = Self::empty();
        desk.runner.game.begin(start, None);
        desk
    }

    /// In the middle of open floor. `rest` is the rest of the stage's file.
    pub fn on_field(rest: &str) -> Self {
        let side = ".".repeat(12);
        let half = format!("{side}.{side}\n").repeat(12);
        Self::playing(
            Start::stage(&format!(
                "map = '''\n{half}{side}@{side}\n{half}'''\n{rest}"
            ))
            .unwrap(),
        )
    }

    fn empty() -> Self {
        static ASSETS: LazyLock<Assets> = LazyLock::new(Assets::base);
        let game = Game::empty(
            Library::bare(Assets::clone(&ASSETS)),
            Store::in_memory(),
            Host::default(),
        );
        Self {
            runner: Runner::new(game, Driver::Person),
            controls: Devices::default(),
        }
    }

    pub fn send(&mut self, signal: Signal) {
        self.controls.handle(signal, &mut self.runner);
    }

    /// Runs ticks as the shell does.
    pub fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.controls.before_tick(&mut self.runner);
            self.runner.tick();
        }
    }

    /// Down and up again, and then one tick.
    pub fn tap(&mut self, name: &str) {
        self.send(Signal::Down(key(name)));
        self.send(Signal::Up(key(name)));
        self.run(1);
    }

    /// Long enough for the next press not to be half of a double one.
    pub fn wait(&mut self) {
        self.run(50);
    }

    /// Moves the pointer onto whatever does `target`.
    #[track_caller]
    pub fn point_at(&mut self, target: ClickTarget) {
        self.look();
        let mut pixels =
            (0..CELLS[0] * CELLS[1]).map(|index| pixel_in([index % CELLS[0], index / CELLS[0]]));
        let found = pixels.find(|&pixel| self.runner.game.target_at(pixel) == Some(target));
        self.send(Signal::Pointer(
            found.unwrap_or_else(|| panic!("nothing does {target:?}")),
        ));
    }

    /// Moves the pointer to where `way` leads from the hero, in a frame that is at most a few ticks old.
    pub fn point_along(&mut self, way: Vec2) {
        if self.world().clock.now().is_multiple_of(8) {
            self.runner
                .game
                .compose(Extent::Cells(CELLS.map(|side| side as u32)), 1.0);
        }
        let game = &self.runner.game;
        let level = f32::from(self.world().space.map().height(self.hero().tile())) / 2.0;
        let spot = WorldPos::from(self.hero().position() + way).raised(level + 0.6);
        let pixel = game.viewport().pixel(spot);
        self.send(Signal::Pointer(pixel));
    }

    /// A run that is about to offer a mark.
    pub fn owed_a_mark(start: Start) -> Self {
        let mut desk = Self::playing(start);
        let mut owed = desk.world().clone();
        owed.run.marks_owed = 1;
        desk.runner
            .game
            .context
            .store
            .save_run(Slot::FIRST, Snapshot::of(&owed));
        desk.runner.game.resume_latest().unwrap();
        desk
    }

    pub fn tap_pad(&mut self, button: PadButton) {
        self.send(Signal::Pad(PadEvent::Button(button, true)));
        self.send(Signal::Pad(PadEvent::Button(button, false)));
        self.run(1);
    }

    /// Composes a frame, which is then what the pointer is over.
    pub fn look(&mut self) -> String {
        self.runner
            .game
            .compose(Extent::Cells(CELLS.map(|side| side as u32)), 1.0)
            .to_string()
    }

    #[track_caller]
    pub fn world(&self) -> &World {
        self.runner.game.world().expect("there is no run")
    }

    #[track_caller]
    pub fn hero(&self) -> &Hero {
        self.world().hero()
    }

    pub fn is_in_menu(&self) -> bool {
        self.runner.game.is_in_menu()
    }
}
