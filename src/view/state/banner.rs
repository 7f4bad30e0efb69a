//! Which banner is up, and for how long.

use crate::game::{Chapter, EliteKind, EventKind, MonsterKind, Surge};

/// The ticks that a banner takes to fade in, and to fade out.
const FADE_TICKS: f32 = 16.0;

/// Words that cross the screen for a moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Banner {
    Chapter(Chapter),
    Flood,
    Boss(MonsterKind, ScreenEdge),
    /// A boss's new phase, which is counted from 0.
    BossPhase(MonsterKind, u8, ScreenEdge),
    Elite(EliteKind),

    Surge(Surge),
    /// What came of an answer to an event.
    Answer {
        event: EventKind,
        index: usize,
        /// Whether the answer's chance came off.
        is_lucky: bool,
    },
    Bonus,
    Secret,
    Cleared,
    BossFallen,
    LevelUp,
}

/// The edge of the screen that a banner runs along.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenEdge {
    Top,
    Bottom,
}

impl Banner {
    pub fn edge(self) -> ScreenEdge {
        if let Self::Boss(_, edge) | Self::BossPhase(.., edge) = self {
            edge
        } else if matches!(self, Self::Elite(_)) {
            ScreenEdge::Bottom
        } else {
            ScreenEdge::Top
        }
    }

    /// How long the banner stays up. Larger news stays longer.
    fn ticks(self) -> f32 {
        match self {
            Self::Chapter(_) | Self::Flood | Self::Answer { .. } => 300.0,
            Self::Boss(..) | Self::Surge(_) | Self::BossFallen => 170.0,
            Self::BossPhase(..) | Self::Elite(_) | Self::Bonus | Self::Secret => 130.0,
            Self::Cleared | Self::LevelUp => 70.0,
        }
    }
}

/// A banner as one frame shows it.
#[derive(Clone, Copy)]
pub struct ShownBanner {
    pub banner: Banner,
    /// How visible the banner is, from 0 to 1.
    pub opacity: f32,
}

/// Shows one banner at a time.
#[derive(Default)]
pub struct Banners {
    current: Option<Banner>,
    /// The tick in which the current banner went up.
    since: f32,
}

impl Banners {
    /// Puts a banner up. Small news does not interrupt large, unless it is of a boss.
    pub fn announce(&mut self, banner: Banner, clock: f32) {
        let is_urgent = matches!(banner, Banner::Boss(..));
        if is_urgent || self.current.is_none_or(|old| old.ticks() <= banner.ticks()) {
            self.current = Some(banner);
            self.since = clock;
        }
    }

    /// Makes the current banner begin to fade now.
    pub fn dismiss(&mut self, clock: f32) {
        if let Some(banner) = self.current {
            self.since = self.since.min(clock + FADE_TICKS - banner.ticks());
        }
    }

    pub fn turn_title_page(&mut self, clock: f32) {
        if matches!(self.current, Some(Banner::Chapter(_))) {
            self.dismiss(clock);
        }
    }

    pub fn drop_faded(&mut self, clock: f32) {
        if self
            .current
            .is_some_and(|banner| clock - self.since > banner.ticks())
        {
            self.current = None;
        }
    }

    pub fn shown(&self, clock: f32) -> Option<ShownBanner> {
        let banner = self.current?;
        let age = clock - self.since;
        let opacity = (age.min(banner.ticks() - age) / FADE_TICKS).clamp(0.0, 1.0);
        Some(ShownBanner { banner, opacity })
    }
}
