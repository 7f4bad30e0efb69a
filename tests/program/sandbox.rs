//! A temporary folder that is both the program's working folder and its home.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use assert_cmd::assert::OutputAssertExt;
use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_glyphfall");

pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap())
    }

    /// With a copy of one of the repository's files, under its own name.
    pub fn with(file: &str) -> Self {
        let sandbox = Self::new();
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(file);
        fs::copy(&source, sandbox.0.path().join(source.file_name().unwrap())).unwrap();
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// A file or a folder of `tests/fixtures/`.
    pub fn copy_fixture(&self, fixture: &str, to: &str) {
        let source = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/fixtures")
            .join(fixture);
        if source.is_file() {
            return self.write(to, fs::read(source).unwrap());
        }
        for entry in fs::read_dir(source).unwrap() {
            let name = entry.unwrap().file_name().into_string().unwrap();
            self.copy_fixture(&format!("{fixture}/{name}"), &format!("{to}/{name}"));
        }
    }

    /// What a save file holds, without its envelope.
    pub fn saved(&self, name: &str) -> Value {
        parse(&self.read(name))["data"].take()
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names in a folder, in order. There are none if it is not there.
    pub fn names(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder))
            .into_iter()
            .flatten()
            .flatten();
        let mut names: Vec<_> = entries
            .map(|entry| entry.file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// Each file in a data folder, as text. Windows lets nobody read a lock that is held.
    pub fn contents(&self, folder: &str) -> BTreeMap<String, String> {
        let names = self
            .names(folder)
            .into_iter()
            .filter(|name| !matches!(name.as_str(), "lock" | "replays"));
        let text = |name: &str| {
            String::from_utf8_lossy(&fs::read(self.path(folder).join(name)).unwrap()).into()
        };
        names.map(|name| (name.clone(), text(&name))).collect()
    }

    /// Any program, cut off from the desktop, the sound and the files of whoever runs the tests.
    pub fn tool(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.0.path())
            .env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
        for name in ["HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR", "APPDATA"] {
            command.env(name, self.0.path());
        }
        for name in [
            "DISPLAY",
            "WAYLAND_DISPLAY",
            "WAYLAND_SOCKET",
            "PULSE_SERVER",
            "PULSE_RUNTIME_PATH",
            "GLYPHFALL_LOG",
        ] {
            command.env_remove(name);
        }
        command
    }

    /// Here and below, `arguments` is split at its spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.tool(PROGRAM);
        command.args(arguments.split_whitespace());
        command
    }

    #[track_caller]
    pub fn run(&self, arguments: &str, status: i32) -> Printed {
        finish(&mut self.command(arguments), status)
    }

    /// The result of a `sim` that has nothing to remark on.
    #[track_caller]
    pub fn sim(&self, arguments: &str) -> Value {
        let printed = self.run(&format!("sim {arguments}"), 0);
        assert_eq!(printed.err, "", "sim {arguments}");
        printed.result()
    }

    /// What `shot` shows, as text.
    #[track_caller]
    pub fn screen(&self, arguments: &str) -> String {
        self.run(&format!("shot --out screen.txt {arguments}"), 0);
        self.read("screen.txt")
    }

    /// A `sim` that has passed `tick`. Nothing reads the rest of its trace, so it soon stands still.
    pub fn sim_held_after(&self, arguments: &str, tick: u64) -> Running {
        let mut running = Running::new(&mut self.command(&format!("sim --trace {arguments}")));
        let has_passed = BufReader::new(running.0.stdout.as_mut().unwrap())
            .lines()
            .any(|line| parse(&line.unwrap())["tick"].as_u64() > Some(tick));
        assert!(has_passed, "sim {arguments} ended before tick {tick}");
        running
    }
}

/// A process that is killed when this is dropped.
pub struct Running(pub Child);

impl Running {
    pub fn new(command: &mut Command) -> Self {
        Self(command.stdout(Stdio::piped()).spawn().unwrap())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // It may have ended by itself.
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Printed {
    pub out: String,
    pub err: String,
}

impl Printed {
    pub fn lines(&self) -> Vec<Value> {
        self.out.lines().map(parse).collect()
    }

    pub fn result(&self) -> Value {
        self.lines().pop().unwrap()
    }
}

#[track_caller]
pub fn finish(command: &mut Command, status: i32) -> Printed {
    let checked = command.assert().code(status);
    let text = |bytes: &[u8]| String::from_utf8(bytes.to_vec()).unwrap();
    Printed {
        out: text(&checked.get_output().stdout),
        err: text(&checked.get_output().stderr),
    }
}

pub fn parse(json: &str) -> Value {
    serde_json::from_str(json).unwrap()
}

#[track_caller]
pub fn assert_says(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "{phrase:?} is not in:\n{text}");
    }
}
