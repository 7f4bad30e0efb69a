//! A game with whatever plays it. The window, `shot` and `sim` all tick through this.

use std::fs::File;
use std::io;

use super::game::Game;
use crate::bot::Bot;
use crate::game::Input;
use crate::script::{Recorder, Script};

pub enum Driver {
    /// Whoever holds the runner works its input.
    Person,
    Script(Box<Script>),
    Bot(Box<Bot>),
}

pub struct Runner {
    pub game: Game,
    pub input: Input,
    /// How many ticks have been run.
    pub ticks: u32,
    pub driver: Driver,
    /// Whether a recording that was played back ended with another hash than the recording says.
    pub has_diverged: bool,
    pub recorder: Option<Recorder<File>>,
    /// How closing the recording went, until [`Self::finish`] reports that.
    recorded: io::Result<()>,
}

impl Runner {
    pub fn new(mut game: Game, driver: Driver) -> Self {
        game.context.host.is_a_bot = matches!(driver, Driver::Bot(_));
        Self {
            game,
            input: Input::default(),
            ticks: 0,
            driver,
            has_diverged: false,
            recorder: None,
            recorded: Ok(()),
        }
    }

    pub fn tick(&mut self) {
        self.drive();

        // Only a tick in a menu can leave the run.
        let may_end_recording = self.recorder.is_some() && self.game.is_in_menu();
        let hash_before = may_end_recording.then(|| self.game.state_hash());
        let input = self.input.clone();
        self.game.tick(&mut self.input);

        if let Some(hash) = hash_before
            && (self.game.world().is_none() || self.game.is_at_home())
        {
            // What follows the title or the Bindery depends on saves and on the clock, so a recording ends there.
            self.end_recording(hash);
        } else if let Some(recorder) = &mut self.recorder {
            recorder.note(self.ticks, &input);
        }

        self.ticks = self.ticks.saturating_add(1);
        if let Driver::Script(script) = &self.driver {
            self.has_diverged |= script.ending.is_some_and(|ending| {
                ending.ticks == self.ticks && ending.hash != self.game.state_hash()
            });
        }
    }

    /// Lets a script or a bot work the input.
    fn drive(&mut self) {
        match &mut self.driver {
            Driver::Person => {}
            Driver::Script(script) => script.apply(self.ticks, &mut self.input),
            Driver::Bot(bot) => {
                let Some(world) = self.game.world() else {
                    return;
                };
                if let Some(past) = world.past().filter(|_| world.doorway().is_some()) {
                    let seed = world.start.seed.clone();
                    let outfit = bot.plan_a_run(past, &seed);
                    self.game.set_out(outfit, &seed);
                } else if !self.game.is_paused() {
                    bot.drive(world, &mut self.input);
                }
            }
        }
    }

    /// Reloads the packs, unless a recording is being made or played. A recording holds only
    /// presses, so it could not be played back across a change of content.
    pub fn reload(&mut self) {
        if self.recorder.is_some() || matches!(self.driver, Driver::Script(_)) {
            self.game.context.notify("notice-no-reload", &[]);
        } else {
            self.game.reload();
        }
    }

    /// Saves the game and closes the recording. Calling this again does no harm.
    pub fn finish(&mut self) -> io::Result<()> {
        self.game.save();
        self.game.context.store.flush();
        self.end_recording(self.game.state_hash());
        std::mem::replace(&mut self.recorded, Ok(()))
    }

    fn end_recording(&mut self, hash: u64) {
        if let Some(recorder) = self.recorder.take() {
            self.recorded = recorder.finish(self.ticks, hash);
        }
    }
}
