//! A part of a replay that is to be saved as a GIF.

use super::playback::Playback;
use crate::game::TICKS_PER_SECOND;
use crate::settings::{Language, Settings};

const CLIP_TICKS: u32 = 10 * TICKS_PER_SECOND;

/// A part of a replay, with all that is needed to draw it on another thread.
pub struct Clip {
    pub(in crate::scene) playback: Playback,
    pub(in crate::scene) settings: Settings,
    pub(in crate::scene) language: Language,
}

impl Clip {
    /// The seconds that `watched` has just shown, or its first seconds if it has only just begun.
    pub(in crate::scene) fn of(watched: &Playback, settings: Settings, language: Language) -> Self {
        let span = watched.span();
        let start = watched.played().saturating_sub(CLIP_TICKS).max(span.start);
        let end = span.end.min(start.saturating_add(CLIP_TICKS));
        Self {
            playback: watched.twin().within(start..end),
            settings,
            language,
        }
    }
}
