//! Text to and from other programs.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::scene::{Game, RawInput};

const PASTE_TIMEOUT: Duration = Duration::from_millis(800);

/// The system's clipboard. It is opened when first needed and then kept open, as on X11 what was
/// copied lasts only that long.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    /// Copies `text`, and tells the player whether that worked.
    pub fn copy(&mut self, text: &str, game: &mut Game) {
        match self.set_text(text) {
            Ok(()) => game.answer_with("notice-copied", &[]),
            Err(reason) => game.answer_with("notice-not-copied", &[("reason", &reason)]),
        }
    }

    /// Gives the clipboard's text to the game, or tells the player why there is none.
    pub fn paste(game: &mut Game) {
        // The program that holds the text hands it over, and may be hung, so another thread asks.
        let (answer, answered) = mpsc::channel();
        thread::spawn(move || answer.send(read_text()));

        match answered.recv_timeout(PASTE_TIMEOUT) {
            Ok(Ok(text)) => game.on_raw_input(RawInput::Pasted(&text)),
            Ok(Err(arboard::Error::ContentNotAvailable)) => {
                game.answer_with("notice-no-paste", &[])
            }
            Ok(Err(reason)) => game.answer_with("notice-not-pasted", &[("reason", &reason)]),
            Err(_) => game.answer_with("notice-paste-timeout", &[]),
        }
    }

    fn set_text(&mut self, text: &str) -> Result<(), arboard::Error> {
        let clipboard = match self.0.take() {
            Some(opened) => opened,
            None => arboard::Clipboard::new()?,
        };
        self.0.insert(clipboard).set_text(text)
    }
}

fn read_text() -> Result<String, arboard::Error> {
    arboard::Clipboard::new()?.get_text()
}
