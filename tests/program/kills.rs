//! The real process, killed or refused at every system call with which it saves. They need `strace`.

use std::process::{Output, Stdio};

use crate::sandbox::{PROGRAM, Sandbox, assert_says, parse};

/// Every call that makes, fills, flushes, moves or removes a file. strace passes over one that a machine lacks.
const CALLS: [&str; 8] = [
    "openat",
    "write",
    "fsync",
    "?rename",
    "?renameat",
    "?renameat2",
    "?unlink",
    "unlinkat",
];
const RECORDS: &str = include_str!("../fixtures/v1/records-full.json");
const AT_THE_END: &str = include_str!("../fixtures/v1/runs/last-stairs.json");
const IN_A_FIGHT: &str = include_str!("../fixtures/v1/runs/fight.json");

fn with_run(run: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    for (name, text) in [
        ("run", run),
        ("run.previous", run),
        ("records", RECORDS),
        ("records.previous", RECORDS),
    ] {
        sandbox.write(&format!("data/{name}.json"), text);
    }
    sandbox.write("data/settings.toml", "volume = 10\n");
    sandbox
}

fn traced(sandbox: &Sandbox, strace_flags: &str, ticks: u32) -> Output {
    let mut command = sandbox.tool("strace");
    command
        .args(["-f", "-o", "strace.log"])
        .args(strace_flags.split(' '))
        .arg(PROGRAM);
    command.args(format!("sim --continue --ticks {ticks} --data-dir data").split(' '));
    // With it, the loader would make a hundred calls before the program's first.
    command
        .env_remove("LD_LIBRARY_PATH")
        .stdin(Stdio::null())
        .output()
        .expect("tests/run.sh installs strace")
}

/// Plays the saved run once for each such call that it makes, with `fault` at that one. Returns how many there were.
fn at_every_call(
    prepare: impl Fn() -> Sandbox,
    ticks: u32,
    fault: &str,
    check: impl Fn(&Sandbox, &str),
) -> usize {
    let mut count = 0;
    for call in CALLS {
        for number in 1.. {
            let sandbox = prepare();
            let flags = format!("-e trace={call} -e inject={call}:{fault}:when={number}");
            traced(&sandbox, &flags, ticks);
            let log = sandbox.read("strace.log");
            if !log.contains("(INJECTED)") && !log.contains("killed by SIGKILL") {
                break;
            }
            check(&sandbox, &flags);
            count += 1;
        }
    }
    count
}

#[test]
fn a_won_run_is_counted_exactly_once_whichever_call_is_the_last_or_fails() {
    let wins = parse(RECORDS)["data"]["story"]["wins"].as_u64().unwrap();
    for fault in ["signal=KILL", "error=ENOSPC"] {
        let count = at_every_call(
            || with_run(AT_THE_END),
            10,
            fault,
            |sandbox, when| {
                let has_won = || sandbox.saved("data/records.json")["story"]["wins"] == wins + 1;
                assert!(
                    has_won() || sandbox.path("data/run.json").exists(),
                    "{when}: neither is on disk"
                );
                // It either finishes the run, or finds that there is none left.
                let again = sandbox
                    .command("sim --continue --ticks 10 --data-dir data")
                    .output()
                    .unwrap();
                assert!(has_won(), "{when}: {again:?}");
                let names = [
                    "lock",
                    "records.json",
                    "records.previous.json",
                    "replays",
                    "settings.toml",
                ];
                assert_eq!(sandbox.names("data"), names, "{when}");
                assert!(
                    sandbox
                        .names("data/replays")
                        .iter()
                        .all(|name| name.ends_with(".replay")),
                    "{when}"
                );
                assert_eq!(
                    sandbox.sim("--replay 17 --data-dir data")["outcome"],
                    "won",
                    "{when}"
                );
            },
        );
        assert!(count > 30, "only {count} calls were met");
    }
}

#[test]
fn ending_one_of_several_runs_leaves_the_others_whichever_call_is_the_last_or_fails() {
    let wins = parse(RECORDS)["data"]["story"]["wins"].as_u64().unwrap();
    let prepare = || {
        let sandbox = with_run(IN_A_FIGHT);
        sandbox.write("data/run-2.json", as_the_latest(AT_THE_END));
        sandbox
    };
    for fault in ["signal=KILL", "error=ENOSPC"] {
        let count = at_every_call(prepare, 10, fault, |sandbox, when| {
            sandbox.run("shot --out title.txt --data-dir data", 0);
            let is_counted = sandbox.saved("data/records.json")["story"]["wins"] == wins + 1;
            assert_ne!(
                is_counted,
                sandbox.path("data/run-2.json").exists(),
                "{when}"
            );
            assert_eq!(sandbox.read("data/run.json"), IN_A_FIGHT, "{when}");
        });
        assert!(count > 30, "only {count} calls were met");
    }
}

/// A save of the first release, as one that was played after the others.
fn as_the_latest(run: &str) -> String {
    let mut save = parse(run);
    save["data"]["recency"] = 1.into();
    save["data"].sort_all_objects();
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    let checksum = save["data"]
        .to_string()
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325, step);
    save["checksum"] = format!("{checksum:016x}").into();
    save.to_string()
}

#[test]
fn a_run_that_ends_with_no_room_for_a_second_copy_of_its_replay_keeps_the_whole_of_it() {
    let sandbox = Sandbox::new();
    sandbox.sim("--bot masher --ticks 600 --data-dir data");
    // Nothing new can be made among the replays, as on a full disk.
    sandbox.write("data/replays", "");
    let ended = sandbox
        .run("sim --continue --bot masher --data-dir data", 0)
        .result();
    std::fs::remove_file(sandbox.path("data/replays")).unwrap();
    sandbox.run("shot --out title.txt --data-dir data", 0);
    assert_eq!(
        sandbox.sim("--replay 1 --data-dir data")["hash"],
        ended["hash"]
    );
}

#[test]
fn a_save_never_goes_backwards_whichever_call_is_the_last() {
    let before = parse(IN_A_FIGHT)["data"]["hero"].take();
    let count = at_every_call(
        || with_run(IN_A_FIGHT),
        200,
        "signal=KILL",
        |sandbox, when| {
            let hero = sandbox.saved("data/run.json")["hero"].take();
            assert!(
                hero["tally"]["ticks"].as_u64() >= before["tally"]["ticks"].as_u64(),
                "{when}"
            );
            assert!(
                hero["health"]["now"].as_u64() <= before["health"]["now"].as_u64(),
                "{when}"
            );
            assert_eq!(
                sandbox.sim("--continue --ticks 0 --data-dir data")["hp"],
                hero["health"]["now"],
                "{when}"
            );
            let names = sandbox.names("data");
            if names.iter().any(|name| name == "run.replay") {
                sandbox.sim("--replay data/run.replay");
            }
            assert!(
                !names
                    .iter()
                    .any(|name| name.contains("damaged") || name.starts_with('.')),
                "{when}: {names:?}"
            );
        },
    );
    assert!(count > 30, "only {count} calls were met");
}

#[test]
fn a_saved_runs_replay_of_version_1_is_kept_whichever_call_is_the_last_or_fails() {
    let prepare = || {
        let sandbox = Sandbox::new();
        sandbox.copy_fixture("v2/runs/scribe", "data");
        sandbox
    };
    let older = prepare().bytes("data/run.replay");
    for fault in ["signal=KILL", "error=ENOSPC"] {
        let count = at_every_call(prepare, 1, fault, |sandbox, when| {
            sandbox.run("sim --continue --ticks 1 --data-dir data", 0);
            assert_eq!(
                sandbox.names("data/replays"),
                ["unfinished-1.replay"],
                "{when}"
            );
            assert!(
                sandbox.bytes("data/replays/unfinished-1.replay") == older,
                "{when}"
            );
        });
        assert!(count > 30, "only {count} calls were met");
    }
}

#[test]
fn a_file_that_is_locked_for_a_moment_is_waited_for_and_one_that_stays_so_is_left_alone() {
    for file in ["run.json", "records.json", "settings.toml"] {
        let locked = |times: &str| {
            format!("-P data/{file} -e trace=openat -e inject=openat:error=EACCES:when={times}")
        };
        let output = traced(&with_run(IN_A_FIGHT), &locked("1..2"), 0);
        assert!(
            output.status.success() && !String::from_utf8_lossy(&output.stderr).contains("note:"),
            "{file}: {output:?}"
        );

        let sandbox = with_run(IN_A_FIGHT);
        let before = sandbox.contents("data");
        assert_says(
            &String::from_utf8_lossy(&traced(&sandbox, &locked("1+"), 300).stderr),
            &["cannot be read"],
        );
        assert_eq!(sandbox.contents("data"), before, "{file}");
    }
}

#[test]
fn a_run_is_not_continued_while_its_replay_cannot_be_opened() {
    let sandbox = with_run(IN_A_FIGHT);
    sandbox.sim("--continue --ticks 30 --data-dir data");
    let before = sandbox.bytes("data/run.replay");
    // The lock outlasts the wait for it, and has gone by the time of the next save.
    let output = traced(
        &sandbox,
        "-P data/run.replay -e trace=openat -e inject=openat:error=EACCES:when=1..7",
        300,
    );
    assert_says(
        &String::from_utf8_lossy(&output.stderr),
        &["run.replay", "cannot go on yet"],
    );
    assert!(sandbox.bytes("data/run.replay") == before);
}
