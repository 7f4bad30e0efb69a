//! A private X server with a window manager, and a home folder to go with them.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::process::{Process, wait_for, wait_until};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_glyphfall");
pub const SCREEN: [u32; 2] = [1280, 800];
/// Small, as the drawing is done in software.
pub const WINDOW: [u32; 2] = [640, 360];

/// Fields drop in order, so the servers stop before their folder goes.
pub struct Desktop {
    _servers: Vec<Process>,
    display: String,
    home: TempDir,
}

impl Desktop {
    pub fn new() -> Self {
        let mut desktop = Self {
            _servers: Vec::new(),
            display: String::new(),
            home: TempDir::new().unwrap(),
        };
        let [width, height] = SCREEN;
        let arguments =
            format!("-displayfd 1 -screen 0 {width}x{height}x24 -nolisten tcp -noreset -fbdir .");
        let server = Process::start(&mut desktop.command("Xvfb", &arguments));
        let number = wait_for("Xvfb", || {
            String::from_utf8(server.output())
                .ok()
                .filter(|text| text.ends_with('\n'))
        });
        desktop.display = format!(":{}", number.trim());

        desktop.copy("tests/window/openbox.xml");
        let mut openbox = desktop.command(
            "openbox",
            "--sm-disable --config-file openbox.xml --startup",
        );
        desktop._servers = vec![Process::start(openbox.arg("touch managed")), server];
        wait_until("openbox", || desktop.path("managed").exists());
        // Left in the middle, the pointer would lie on a menu's items.
        desktop.send(&format!("mousemove {} {}", width - 1, height - 1));

        fs::create_dir(desktop.path("data")).unwrap();
        desktop.set("");
        desktop
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// Copies one of the repository's files here, under its own name.
    pub fn copy(&self, file: &str) {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(file);
        fs::copy(&source, self.home.path().join(source.file_name().unwrap())).unwrap();
    }

    /// Writes the game's settings: a small window, and these lines.
    pub fn set(&self, lines: &str) {
        fs::write(
            self.path("data/settings.toml"),
            format!("window = {WINDOW:?}\n{lines}\n"),
        )
        .unwrap();
    }

    /// A program that sees this desktop and no other. `arguments` is split at its spaces.
    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments.split_whitespace())
            .current_dir(self.home.path());
        for name in [
            "HOME",
            "XDG_CONFIG_HOME",
            "XDG_DATA_HOME",
            "XDG_RUNTIME_DIR",
        ] {
            command.env(name, self.home.path());
        }
        for name in [
            "WAYLAND_DISPLAY",
            "WAYLAND_SOCKET",
            "XMODIFIERS",
            "WGPU_BACKEND",
            "PULSE_RUNTIME_PATH",
        ] {
            command.env_remove(name);
        }
        // A client that is given a server looks for no other, and starts none.
        command.env(
            "PULSE_SERVER",
            format!("unix:{}", self.path("pulse/native").display()),
        );
        command.envs([
            ("DISPLAY", self.display.as_str()),
            ("DBUS_SESSION_BUS_ADDRESS", "disabled:"),
            ("WINIT_X11_SCALE_FACTOR", "1"),
            // Shaders are then compiled once, and not once for each test.
            ("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR")),
        ]);
        command
    }

    /// What a program prints, unless it fails.
    pub fn ask(&self, program: &str, arguments: &str) -> Option<String> {
        let output = self
            .command(program, arguments)
            .output()
            .unwrap_or_else(|error| panic!("{program}: {error}"));
        output
            .status
            .success()
            .then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    /// Works the keyboard, the mouse or a window, in the words of xdotool.
    #[track_caller]
    pub fn send(&self, commands: &str) {
        assert!(
            self.ask("xdotool", commands).is_some(),
            "xdotool {commands}"
        );
    }

    #[track_caller]
    pub fn sim(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.ask(PROGRAM, &format!("sim {arguments}")).unwrap()).unwrap()
    }

    pub fn saved_run(&self) -> Value {
        let text = wait_for("a save", || {
            fs::read_to_string(self.path("data/run.json")).ok()
        });
        serde_json::from_str::<Value>(&text).unwrap()["data"].take()
    }

    /// The pixels that the X server shows, unless they are too plain to be the game's.
    pub fn picture(&self) -> Option<Vec<u8>> {
        let mut dump = fs::read(self.path("Xvfb_screen0")).unwrap();
        let pixels = dump.split_off(dump.len() - 4 * (SCREEN[0] * SCREEN[1]) as usize);
        let colours = pixels.chunks(4).step_by(7).collect::<HashSet<_>>().len();
        (colours > 200).then_some(pixels)
    }
}
