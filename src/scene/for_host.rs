//! What the window and the command line may ask of a game, and tell it. They use these methods, and
//! never the game's context.

use std::fmt::Display;
use std::path::Path;
use std::time::SystemTime;

use super::{Device, Game, Request};
use crate::settings::{Key, PadStyle, Settings};
use crate::store::{SaveBlocker, Store};

// Settings and files.
impl Game {
    pub(crate) fn settings(&self) -> &Settings {
        &self.context.store.settings
    }

    /// Applies `settings` and saves them, unless they are the same as before.
    pub(crate) fn set_settings(&mut self, settings: Settings) {
        if settings != self.context.store.settings {
            self.context.store.settings = settings;
            self.context.keep_settings();
        }
    }

    pub(crate) fn save_settings(&mut self) {
        self.context.store.save_settings();
    }

    /// The folder that the game saves in, or `None` if the game keeps no files.
    pub(crate) fn data_folder(&self) -> Option<&Path> {
        self.context.store.folder()
    }

    /// Why nothing is being saved, or `None` while saving works.
    pub(crate) fn save_blocker(&self) -> Option<SaveBlocker> {
        self.context.store.blocker()
    }

    /// [`Self::save_blocker`] as a sentence in the player's language.
    pub(crate) fn save_blocker_note(&self) -> Option<String> {
        self.context.blocker()
    }

    /// Drops the game and gives back its store, for the next game to use.
    pub(crate) fn into_store(self) -> Store {
        self.context.store
    }
}

// Notices and requests.
impl Game {
    /// Queues the notice whose string is `key`, behind any that are waiting.
    pub(crate) fn notify(&mut self, key: &str, values: &[(&str, &dyn Display)]) {
        self.context.notify(key, values);
    }

    /// Shows the notice whose string is `key` in place of any that are waiting, as the player has
    /// just asked for something.
    pub(crate) fn answer_with(&mut self, key: &str, values: &[(&str, &dyn Display)]) {
        self.context.answer_with(key, values);
    }

    /// The notices that have yet to be shown in full.
    pub(crate) fn notices(&self) -> impl Iterator<Item = &str> {
        self.context.notices()
    }

    /// Takes what a screen has asked the window to do.
    pub(crate) fn take_request(&mut self) -> Option<Request> {
        self.context.request.take()
    }

    /// Sets the percentage that is shown while a clip is being saved. `None` hides it.
    pub(crate) fn set_clip_progress(&mut self, percent: Option<u32>) {
        self.context.host.clip_progress = percent;
    }

    pub(crate) fn toggle_perf_overlay(&mut self) {
        let overlay = &mut self.context.host.perf_overlay;
        *overlay = match overlay {
            Some(_) => None,
            None => Some(String::new()),
        };
    }

    pub(crate) fn shows_perf_overlay(&self) -> bool {
        self.context.host.perf_overlay.is_some()
    }

    /// Shows `text` in the F3 overlay.
    pub(crate) fn set_perf_overlay(&mut self, text: String) {
        self.context.host.perf_overlay = Some(text);
    }
}

// The computer, and the person at it.
impl Game {
    /// Tells the game the wall-clock time, of which it keeps the date.
    pub(crate) fn set_time(&mut self, now: SystemTime) {
        self.context.host.set_time(now);
    }

    /// Today's date in UTC, as `2026-12-25`. It is empty if the game has not been told the time.
    pub(crate) fn date(&self) -> String {
        self.context.host.date()
    }

    /// Tells the game whether anybody sees its frames. The effects rest while nobody does.
    pub(crate) fn set_watched(&mut self, is_watched: bool) {
        self.context.is_watched = is_watched;
    }

    /// Tells the game whether the person has gone to another window.
    pub(crate) fn set_away(&mut self, is_away: bool) {
        self.context.host.is_away = is_away;
    }

    /// The device whose buttons the prompts name.
    pub(crate) fn device(&self) -> Device {
        self.context.host.device
    }

    pub(crate) fn set_device(&mut self, device: Device) {
        if self.context.host.device != device {
            self.context.host.device = device;
            self.context.refresh();
        }
    }

    /// Sets whose symbols the prompts show for a pad's buttons.
    pub(crate) fn set_pad_style(&mut self, style: PadStyle) {
        if self.context.host.pad_style != style {
            self.context.host.pad_style = style;
            self.context.refresh();
        }
    }

    /// Tells the game what the keyboard's layout prints on `key`, for the prompts.
    pub(crate) fn set_key_label(&mut self, key: Key, label: String) {
        let labels = &mut self.context.host.key_labels;
        let entry = (key, label);
        if labels.contains(&entry) {
            return;
        }

        labels.retain(|(known, _)| *known != key);
        labels.push(entry);
        self.context.refresh();
    }

    /// Tells the game the largest window that fits on the screen, in logical pixels, if it is
    /// known.
    pub(crate) fn set_screen_room(&mut self, room: Option<[u32; 2]>) {
        self.context.host.screen_room = room;
    }

    /// Whether a window of this size, in logical pixels, fits on the screen.
    pub(crate) fn has_room_for(&self, window: [u32; 2]) -> bool {
        self.context.host.has_room_for(window)
    }
}
