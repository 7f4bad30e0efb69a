//! Text to and from other programs.

use crate::scene::{Game, Heard};

/// It is opened when first needed and then kept, as on X11 what was copied lasts only while it is.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    pub fn copy(&mut self, text: &str, game: &mut Game) {
        match self.opened().and_then(|clipboard| clipboard.set_text(text)) {
            Ok(()) => game.context.answer_with("notice-copied", &[]),
            Err(reason) => game.context.answer_with("notice-not-copied", &[("reason", &reason)]),
        }
    }

    pub fn paste(&mut self, game: &mut Game) {
        match self.opened().and_then(arboard::Clipboard::get_text) {
            Ok(text) => game.hear(Heard::Pasted(&text)),
            Err(_) => game.context.answer_with("notice-no-paste", &[]),
        }
    }

    fn opened(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let clipboard = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(clipboard))
    }
}
