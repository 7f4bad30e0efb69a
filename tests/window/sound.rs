//! What the game plays, recorded from a private PulseAudio server.

use crate::desktop::{Desktop, PROGRAM};
use crate::game::Game;
use crate::process::{Process, wait_until};

/// For two channels.
const SAMPLES_PER_SECOND: usize = 2 * 48_000;
const AUDIBLE: f32 = 0.01;

fn samples(recorder: &Process) -> Vec<f32> {
    recorder
        .output()
        .as_chunks::<4>()
        .0
        .iter()
        .copied()
        .map(f32::from_le_bytes)
        .collect()
}

#[test]
fn a_fight_at_full_volume_is_heard_does_not_clip_and_falls_silent_in_the_background() {
    let desktop = Desktop::new();
    let mut server = desktop.command(
        "pulseaudio",
        "-n --daemonize=no --exit-idle-time=-1 --use-pid-file=no",
    );
    server.args(["--realtime=no", "--high-priority=no", "--disable-shm"]);
    // In floating point, a sample that is too loud arrives as it was sent.
    server.arg("--load=module-null-sink sink_name=speakers format=float32le rate=48000");
    let _server = Process::start(server.arg("--load=module-native-protocol-unix"));
    wait_until("PulseAudio", || desktop.ask("pactl", "info").is_some());
    let recorder = Process::start(&mut desktop.command(
        "parec",
        "--device=speakers.monitor --format=float32le --rate=48000 --channels=2 --latency-msec=50",
    ));
    wait_until("parec", || !samples(&recorder).is_empty());
    let info = desktop.ask(PROGRAM, "info").unwrap();
    assert!(info.contains("speakers"), "{info}");

    desktop.set("volume = 100\nmusic = 100\neffects = 100");
    desktop.copy("docs/arena.toml");
    let game = Game::start(&desktop, "--stage arena.toml --bot", &[]);
    wait_until("three seconds of sound", || {
        samples(&recorder)
            .iter()
            .filter(|sample| sample.abs() > AUDIBLE)
            .count()
            > 3 * SAMPLES_PER_SECOND
    });
    desktop.send("set_desktop 1");
    wait_until("a second of silence", || {
        samples(&recorder)
            .iter()
            .rev()
            .take(SAMPLES_PER_SECOND)
            .all(|&sample| sample == 0.0)
    });
    drop(game);
    assert_eq!(
        samples(&recorder)
            .into_iter()
            .find(|sample| sample.is_nan() || sample.abs() >= 1.0),
        None
    );
}
