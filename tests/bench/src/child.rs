//! Starts this program again, for what has to be measured in a process of its own.

use std::process::{Child, Command};

use crate::Result;

/// The environment variable that names a child's role. The role is not an argument, as the game
/// reads those itself.
const VARIABLE: &str = "GLYPHFALL_BENCH_ROLE";

#[derive(Clone, Copy, Debug)]
pub enum Role {
    /// The `glyphfall` program.
    Game,
    FirstFrame,
    LongPlay,
}

impl Role {
    pub fn of_this_process() -> Option<Self> {
        let name = std::env::var(VARIABLE).ok()?;
        [Self::Game, Self::FirstFrame, Self::LongPlay]
            .into_iter()
            .find(|role| format!("{role:?}") == name)
    }

    pub fn command(self) -> Result<Command> {
        let mut command = Command::new(std::env::current_exe()?);
        command.env(VARIABLE, format!("{self:?}"));
        Ok(command)
    }
}

/// A process that is ended when this is dropped, so that a failed benchmark leaves none behind.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        // These fail if the process has ended already.
        _ = self.0.kill();
        _ = self.0.wait();
    }
}
