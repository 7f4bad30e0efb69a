//! Child processes, and waiting for what they do.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
const INTERVAL: Duration = Duration::from_millis(20);

#[track_caller]
pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        thread::sleep(INTERVAL);
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    wait_for(what, || is_so().then_some(()));
}

/// It is stopped when this is dropped, and shows its standard error if the test has failed.
pub struct Process {
    child: Child,
    output: PathBuf,
    errors: PathBuf,
}

impl Process {
    /// What it prints goes to files in its working folder.
    pub fn start(command: &mut Command) -> Self {
        let name = Path::new(command.get_program()).file_name().unwrap();
        let log = command.get_current_dir().unwrap().join(name);
        let output = log.with_extension("out");
        let errors = log.with_extension("err");
        command
            .stdin(Stdio::null())
            .stdout(File::create(&output).unwrap())
            .stderr(File::create(&errors).unwrap());
        let child = command.spawn().unwrap_or_else(|error| {
            panic!("{command:?}: {error}; tests/run.sh installs what is needed")
        });
        Self {
            child,
            output,
            errors,
        }
    }

    pub fn output(&self) -> Vec<u8> {
        fs::read(&self.output).unwrap()
    }

    pub fn errors(&self) -> String {
        fs::read_to_string(&self.errors).unwrap_or_default()
    }

    /// Returns whether it was sent.
    pub fn signal(&self, name: &str) -> bool {
        let kill = format!("kill -s {name} {}", self.child.id());
        Command::new("sh")
            .arg("-c")
            .arg(kill)
            .status()
            .is_ok_and(|status| status.success())
    }

    #[track_caller]
    pub fn wait(&mut self) -> ExitStatus {
        wait_for("the process to end", || self.child.try_wait().unwrap())
    }

    fn is_running(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(None))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!("{}:\n{}", self.errors.display(), self.errors());
        }
        // Asked first, a server removes its sockets.
        let deadline = Instant::now() + Duration::from_secs(2);
        if self.is_running() && self.signal("TERM") {
            while self.is_running() && Instant::now() < deadline {
                thread::sleep(INTERVAL);
            }
        }
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
