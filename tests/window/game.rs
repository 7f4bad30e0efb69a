//! The game's window, and what can be seen in it.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::PathBuf;

use crate::desktop::{Desktop, PROGRAM};
use crate::process::{Process, wait_for, wait_until};

pub struct Game<'a> {
    pub desktop: &'a Desktop,
    pub process: Process,
    /// Its id on the X server.
    pub window: String,
}

/// What F12 has written.
pub struct Screenshot {
    pub text: String,
    pub png: PathBuf,
}

impl Screenshot {
    pub fn reader(&self) -> png::Reader<BufReader<File>> {
        png::Decoder::new(BufReader::new(File::open(&self.png).unwrap()))
            .read_info()
            .unwrap()
    }

    pub fn size(&self) -> [u32; 2] {
        self.reader().info().size().into()
    }
}

impl<'a> Game<'a> {
    /// Returns once the window has the keyboard. From then on the server holds keys until the game reads them.
    pub fn start(desktop: &'a Desktop, flags: &str, variables: &[(&str, &str)]) -> Self {
        let mut command =
            desktop.command(PROGRAM, &format!("play --data-dir data --lang en {flags}"));
        let process = Process::start(command.envs(variables.iter().copied()));
        let window = wait_for("the window", || {
            let window = desktop.ask("xdotool", "getwindowfocus")?;
            (desktop.ask("xdotool", &format!("getwindowname {window}"))? == "Glyphfall")
                .then_some(window)
        });
        Self {
            desktop,
            process,
            window,
        }
    }

    pub fn at_title(desktop: &'a Desktop) -> Self {
        Self::start(desktop, "", &[])
    }

    /// The xdotool command that moves the pointer to a pixel of the window.
    pub fn pointing_at(&self, [x, y]: [u32; 2]) -> String {
        format!("mousemove --window {} {x} {y}", self.window)
    }

    #[track_caller]
    pub fn screenshot(&self) -> Screenshot {
        let texts = || -> Vec<PathBuf> {
            let entries = fs::read_dir(self.desktop.path("data/screenshots"))
                .into_iter()
                .flatten()
                .flatten();
            entries
                .map(|entry| entry.path())
                .filter(|path| path.extension().is_some_and(|end| end == "txt"))
                .collect()
        };
        let older = texts();
        self.desktop.send("key F12");
        // The text is written after the picture.
        wait_for("a screenshot", || {
            let path = texts().into_iter().find(|path| !older.contains(path))?;
            let text = fs::read_to_string(&path)
                .ok()
                .filter(|text| text.ends_with('\n'))?;
            Some(Screenshot {
                text,
                png: path.with_extension("png"),
            })
        })
    }

    /// Gives the text of the screen once it shows `phrase`.
    #[track_caller]
    pub fn wait_to_show(&self, phrase: &str) -> String {
        wait_for(phrase, || {
            Some(self.screenshot().text).filter(|text| text.contains(phrase))
        })
    }

    #[track_caller]
    pub fn wait_to_draw_at(&self, size: [u32; 2]) {
        wait_until(&format!("a frame of {size:?}"), || {
            self.screenshot().size() == size
        });
    }

    #[track_caller]
    pub fn resize(&self, [width, height]: [u32; 2]) {
        self.desktop
            .send(&format!("windowsize {} {width} {height}", self.window));
        self.wait_to_draw_at([width, height]);
    }

    /// Has the window manager close the window, as its close button does.
    #[track_caller]
    pub fn close(mut self) {
        self.desktop.send("key alt+F4");
        let status = self.process.wait();
        assert!(
            status.success() && !self.process.errors().contains("panicked"),
            "{status}"
        );
    }
}
