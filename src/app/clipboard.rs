//! Text to and from other programs.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::scene::{Game, RawInput};

const PASTE_TIMEOUT: Duration = Duration::from_millis(800);

/// It is opened when first needed and then kept, as on X11 what was copied lasts only while it is.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    pub fn copy(&mut self, text: &str, game: &mut Game) {
        match self.opened().and_then(|clipboard| clipboard.set_text(text)) {
            Ok(()) => game.context.answer_with("notice-copied", &[]),
            Err(reason) => game
                .context
                .answer_with("notice-not-copied", &[("reason", &reason)]),
        }
    }

    /// The program that holds the text hands it over, and may be hung, so it is asked on another thread.
    pub fn paste(game: &mut Game) {
        let (answer, answered) = mpsc::channel();
        thread::spawn(move || {
            answer.send(arboard::Clipboard::new().and_then(|mut it| it.get_text()))
        });
        match answered.recv_timeout(PASTE_TIMEOUT) {
            Ok(Ok(text)) => game.on_raw_input(RawInput::Pasted(&text)),
            Ok(Err(arboard::Error::ContentNotAvailable)) => {
                game.context.answer_with("notice-no-paste", &[])
            }
            Ok(Err(reason)) => game
                .context
                .answer_with("notice-not-pasted", &[("reason", &reason)]),
            Err(_) => game.context.answer_with("notice-paste-timeout", &[]),
        }
    }

    fn opened(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let clipboard = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(clipboard))
    }
}
