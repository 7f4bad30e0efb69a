//! The short messages that are shown, one at a time, over whatever is up.

use std::fmt::Display;

use super::Context;
use crate::store::{Notice, SaveBlocker};

/// How long a notice is shown.
const NOTICE_TICKS: u32 = 360;

#[derive(Debug)]
pub struct QueuedNotice {
    text: String,
    shown_ticks: u32,
}

impl Context {
    /// Queues the message with this key, behind any notices that are waiting.
    pub fn notify(&mut self, key: &str, values: &[(&str, &dyn Display)]) {
        self.queue_notice(self.words.with(key, values));
    }

    /// Shows `text` at once, in place of any notices that are waiting, as the player has just asked
    /// for something.
    pub fn answer(&mut self, text: String) {
        self.notices.clear();
        self.queue_notice(text);
    }

    /// Shows the message with this key at once, as [`Self::answer`] does.
    pub fn answer_with(&mut self, key: &str, values: &[(&str, &dyn Display)]) {
        self.answer(self.words.with(key, values));
    }

    /// The notices that have yet to be shown in full.
    pub fn notices(&self) -> impl Iterator<Item = &str> {
        self.notices.iter().map(|notice| notice.text.as_str())
    }

    /// Why nothing is being saved, if that is so.
    pub fn blocker(&self) -> Option<String> {
        let key = match self.store.blocker()? {
            SaveBlocker::NewerVersion => "unsaved-newer",
            SaveBlocker::OtherCopy => "unsaved-other-copy",
            SaveBlocker::CannotRead => "unsaved-cannot-read",
            SaveBlocker::CannotWrite => "unsaved-cannot-write",
        };
        Some(self.words.get(key).into())
    }

    pub(in crate::scene) fn age_notices(&mut self) {
        let Some(notice) = self.notices.front_mut() else {
            return;
        };
        notice.shown_ticks += 1;
        if notice.shown_ticks > NOTICE_TICKS {
            self.notices.pop_front();
        }
    }

    pub(super) fn report_store_notices(&mut self) {
        for notice in self.store.take_notices() {
            match notice {
                Notice::Recovered { file } => self.notify("notice-recovered", &[("file", &file)]),
                Notice::Lost { file } => self.notify("notice-lost", &[("file", &file)]),
                Notice::OlderRunReplay => self.notify("notice-older-run-replay", &[]),
                Notice::BadSetting { line, reason } => self.notify(
                    "notice-bad-setting",
                    &[("line", &line), ("reason", &reason)],
                ),
            }
        }
    }

    /// Names the packs that are switched on but have errors. Returns whether there are any.
    pub(in crate::scene) fn report_packs_left_out(&mut self) -> bool {
        let wanted = self.library.with_given(&self.store.settings.packs);
        let names: Vec<_> = self
            .library
            .entries
            .iter()
            .filter(|entry| !entry.errors.is_empty() && wanted.contains(&entry.pack.id))
            .map(|entry| entry.pack.name.clone())
            .collect();
        if names.is_empty() {
            return false;
        }

        self.notify("notice-pack-left-out", &[("packs", &names.join(", "))]);
        true
    }

    fn queue_notice(&mut self, text: String) {
        self.notices.push_back(QueuedNotice {
            text,
            shown_ticks: 0,
        });
    }
}
