//! A game that is being recorded. Its recording shows, as it grows, what the game has made of each key.

use std::fs;

use serde_json::Value;

use crate::desktop::Desktop;
use crate::game::Game;
use crate::process::{wait_for, wait_until};

/// The changes of one tick.
pub struct Line {
    pub tick: u32,
    pub changes: Vec<String>,
}

impl Line {
    pub fn has(&self, change: &str) -> bool {
        self.changes.iter().any(|known| known == change)
    }

    /// Pause opens its menu, and either Pause or the first item closes it.
    fn toggles_pause(&self) -> bool {
        self.has("+pause") || self.has("+confirm")
    }
}

pub struct Recording<'a> {
    pub game: Game<'a>,
}

impl<'a> Recording<'a> {
    pub fn start(desktop: &'a Desktop, flags: &str, variables: &[(&str, &str)]) -> Self {
        Self {
            game: Game::start(
                desktop,
                &format!("--record recording.txt {flags}"),
                variables,
            ),
        }
    }

    pub fn in_the_yard(desktop: &'a Desktop, variables: &[(&str, &str)]) -> Self {
        desktop.copy("tests/stages/yard.toml");
        Self::start(desktop, "--stage yard.toml", variables)
    }

    pub fn lines(&self) -> Vec<Line> {
        let read = |line: &str| {
            let mut words = line.strip_suffix('\n')?.split(' ');
            Some(Line {
                tick: words.next()?.parse().ok()?,
                changes: words.map(str::to_owned).collect(),
            })
        };
        text_on(self.game.desktop)
            .split_inclusive('\n')
            .filter_map(read)
            .collect()
    }

    pub fn is_paused(&self) -> bool {
        ends_paused(&self.lines())
    }

    /// Sends `commands`, and gives the line that records `change`.
    ///
    /// A busy machine may keep the game waiting for so long that it pauses, so this resumes and tries again.
    #[track_caller]
    pub fn perform(&self, commands: &str, change: &str) -> Line {
        wait_for(change, || {
            let before = self.lines();
            let is_paused = ends_paused(&before);
            self.game
                .desktop
                .send(if is_paused { "key Escape" } else { commands });
            let is_answer = |line: &Line| line.toggles_pause() || (!is_paused && line.has(change));
            let answer = wait_for(change, || {
                self.lines().into_iter().skip(before.len()).find(is_answer)
            });
            (!answer.toggles_pause()).then_some(answer)
        })
    }

    /// Keeps the game going, by tapping a key that does nothing in an empty room.
    #[track_caller]
    pub fn play_for(&self, ticks: u32) {
        let now = || self.perform("key e", "+use").tick;
        let last = now() + ticks;
        wait_until("ticks to pass", || now() >= last);
    }

    /// Closes the window, and gives the result of replaying the recording with none.
    #[track_caller]
    pub fn close_and_replay(self) -> Value {
        let desktop = self.game.desktop;
        self.game.close();
        replay_on(desktop)
    }
}

fn ends_paused(lines: &[Line]) -> bool {
    lines.iter().filter(|line| line.toggles_pause()).count() % 2 == 1
}

fn text_on(desktop: &Desktop) -> String {
    fs::read_to_string(desktop.path("recording.txt")).unwrap_or_default()
}

/// Checks that a finished recording comes to the tick and the hash at which the window left it.
#[track_caller]
pub fn replay_on(desktop: &Desktop) -> Value {
    let text = text_on(desktop);
    let result = desktop.sim("--script recording.txt");
    let end = format!(
        "#: end {} {}\n",
        result["ticks"],
        result["hash"].as_str().unwrap()
    );
    assert!(text.ends_with(&end), "{result} is not the end of:\n{text}");
    result
}
