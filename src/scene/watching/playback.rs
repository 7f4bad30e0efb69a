//! A replay that is being played back: a place in it, the effects that play over it, and the art
//! and the music for its keys.

use std::ops::Range;

use crate::audio::Scores;
use crate::game::{Pick, RenderState, SceneRequest};
use crate::replay::{Advance, Cursor, Stop};
use crate::scene::packs::Assets;
use crate::view::{Art, Effects, WorldView};

pub struct Playback {
    /// As many of the replay's packs as can still be loaded. Their keys need not be the replay's.
    pub packs: Assets,
    pub art: Art,
    pub scores: Scores,
    pub effects: Effects,
    /// How the offer or the event that is up was answered.
    pub pick: Option<Pick>,
    cursor: Cursor,
    /// The first and the last moment that may be shown, in ticks of play.
    limits: Range<u32>,
    /// Whether the last tick moved anything. If not, there is nothing to interpolate.
    is_moving: bool,
}

impl Playback {
    pub fn new(cursor: Cursor, packs: Assets) -> Self {
        let legend = &cursor.preface().legend;
        let mut playback = Self {
            art: packs.art.for_legend(legend.clone()),
            scores: packs.scores.for_legend(legend),
            effects: Effects::new(cursor.state()),
            pick: None,
            limits: 0..u32::MAX,
            is_moving: false,
            packs,
            cursor,
        };
        playback.look_ahead();
        playback
    }

    /// Limits the playback to `span`. After `seek(0)` it is at the beginning of that span.
    pub fn within(self, span: Range<u32>) -> Self {
        Self {
            limits: span,
            ..self
        }
    }

    /// A second playback of the same replay, at the same place.
    pub fn twin(&self) -> Self {
        Self::new(self.cursor.clone(), self.packs.clone())
    }

    pub fn state(&self) -> &RenderState {
        self.cursor.state()
    }

    pub fn view(&self, blend: f32, camera_centre: [f32; 2]) -> WorldView<'_> {
        let blend = if self.is_moving { blend } else { 1.0 };
        WorldView {
            state: self.state(),
            effects: &self.effects,
            blend,
            camera_centre,
        }
    }

    /// The part of the replay that is on show, in ticks of play.
    pub fn span(&self) -> Range<u32> {
        let end = self.cursor.end().played.min(self.limits.end);
        self.limits.start.min(end)..end
    }

    pub fn played(&self) -> u32 {
        self.cursor.now().played
    }

    /// Where the fights within the span begin.
    pub fn stops(&self) -> impl Iterator<Item = Stop> {
        let span = self.span();
        self.cursor
            .stops()
            .filter(move |stop| span.start < stop.played && stop.played <= span.end)
    }

    pub fn is_at_end(&self) -> bool {
        self.cursor.is_at_end()
    }

    pub fn is_cut_short(&self) -> bool {
        self.cursor.is_cut_short()
    }

    /// Whether the world stands still for an offer, an event or the editor.
    pub fn is_on_a_page(&self) -> bool {
        matches!(
            self.state().run.scene,
            SceneRequest::Offer(_)
                | SceneRequest::Event(_)
                | SceneRequest::Talk(_)
                | SceneRequest::Editor
        )
    }

    /// Jumps to the moment within the span that is nearest to `played`.
    pub fn seek(&mut self, played: u32) {
        let span = self.span();
        self.cursor.seek_played(played.clamp(span.start, span.end));
        self.start_afresh();
    }

    /// Plays one tick, as it was recorded. After the last tick, the effects play themselves out.
    pub fn tick(&mut self) {
        self.advance(Cursor::step);
    }

    /// Skips all of the wait at an offer, an event or the editor, and plays the tick that ends it.
    pub fn skip_wait(&mut self) {
        self.advance(Cursor::skip_wait);
    }

    /// Plays one tick of the effects alone.
    pub fn linger(&mut self) {
        self.is_moving = false;
        self.cursor.forget_cues();
        self.effects.tick(self.cursor.state(), &self.art);
    }

    fn advance(&mut self, move_cursor: fn(&mut Cursor) -> Advance) {
        let scene = self.state().run.scene;
        let step = move_cursor(&mut self.cursor);
        if step == Advance::Jumped {
            self.start_afresh();
            return;
        }

        self.is_moving = step == Advance::Ticked && scene == SceneRequest::Play;
        self.effects.tick(self.cursor.state(), &self.art);
        if self.state().run.scene != scene || !self.state().cues.is_empty() {
            self.look_ahead();
        }
    }

    /// Rebuilds the art and the effects after a jump.
    fn start_afresh(&mut self) {
        let legend = &self.cursor.preface().legend;
        if *legend != self.art.legend {
            self.art = self.packs.art.for_legend(legend.clone());
            self.scores = self.packs.scores.for_legend(legend);
        }
        self.effects = Effects::joining(self.cursor.state(), &self.art);
        self.is_moving = false;
        self.look_ahead();
    }

    /// Finds out how the offer or the event that is up will be answered.
    fn look_ahead(&mut self) {
        let has_choice = matches!(
            self.state().run.scene,
            SceneRequest::Offer(_) | SceneRequest::Event(_) | SceneRequest::Talk(_)
        );
        self.pick = if has_choice {
            self.cursor.coming_pick()
        } else {
            None
        };
    }
}
