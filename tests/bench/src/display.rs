//! A virtual display, and the real program in a window on it.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::Result;
use crate::child::{Role, Running};

pub struct Display {
    _server: Running,
    name: String,
}

impl Display {
    /// Starts Xvfb, which picks a display that is free, and says which once it is ready.
    pub fn start() -> Result<Self> {
        let mut command = Command::new("Xvfb");
        // Without `-noreset`, Xvfb would reset as the first game leaves, and could turn the second
        // away.
        command.args([
            "-displayfd",
            "1",
            "-noreset",
            "-nolisten",
            "tcp",
            "-screen",
            "0",
            "1440x900x24",
        ]);
        let started = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server =
            Running(started.map_err(|error| format!("Xvfb could not be started: {error}"))?);
        let mut line = String::new();
        BufReader::new(server.0.stdout.as_mut().ok_or("Xvfb has no output")?)
            .read_line(&mut line)?;
        let number: u32 = line.trim().parse().map_err(|_| "Xvfb opened no display")?;
        Ok(Self {
            _server: server,
            name: format!(":{number}"),
        })
    }

    /// A command for `glyphfall play` that works in `folder`, and keeps its data in `data` there.
    pub fn play(&self, folder: &Path) -> Result<Command> {
        let mut command = Role::Game.command()?;
        command
            .args(["play", "--data-dir", "data"])
            .current_dir(folder);
        command
            .env("DISPLAY", &self.name)
            .env_remove("WAYLAND_DISPLAY");
        Ok(command)
    }
}
