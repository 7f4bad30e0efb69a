//! Ctrl-C, and the system's request to stop.

use std::io::{self, BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;

use crate::sandbox::{Running, Sandbox};

const SIGINT: i32 = 2;
const SIGTERM: i32 = 15;

#[track_caller]
fn stop(sandbox: &Sandbox, mut running: Running, signal: i32) {
    assert!(
        sandbox
            .tool("sh")
            .args(["-c", &format!("kill -{signal} {}", running.0.id())])
            .status()
            .unwrap()
            .success()
    );
    io::copy(running.0.stdout.as_mut().unwrap(), &mut io::sink()).unwrap();
    assert_eq!(running.0.wait().unwrap().signal(), Some(signal));
}

#[test]
fn a_sim_that_is_asked_to_stop_saves_first() {
    let sandbox = Sandbox::new();
    // Shooting into an empty room saves nothing by itself, and keeps the trace flowing.
    sandbox.write("shoot.txt", "0 +bolt");
    stop(
        &sandbox,
        sandbox.sim_held_after("--script shoot.txt --data-dir data", 500),
        SIGINT,
    );
    assert!(sandbox.saved("data/run.json")["hero"]["tally"]["ticks"].as_u64() > Some(500));
}

#[test]
fn a_gif_that_is_interrupted_leaves_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "walled.toml",
        "map = '@#...........'\nmonsters = [{ kind = 'blot', at = [12, 0] }]",
    );
    let mut command =
        sandbox.command("shot --stage walled.toml --ticks 1000000 --size 64x64 --out a.gif");
    let mut running = Running::new(command.stderr(Stdio::piped()));
    // The note about the stage comes once the output has been begun.
    let note = BufReader::new(running.0.stderr.as_mut().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    assert!(note.contains("[12, 0] cannot be reached"), "{note}");
    // Nothing catches it yet, and a shell may have started the tests with Ctrl-C ignored.
    stop(&sandbox, running, SIGTERM);
    assert_eq!(sandbox.names("."), ["walled.toml"]);
}
