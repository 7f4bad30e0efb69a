//! A replay being played: forwards by the rules, and to any other moment from the stop before it.

use std::ops::Range;
use std::sync::Arc;

use super::assets::Assets;
use super::session::Session;
use crate::game::{Choice, Content, CueKind, Input, Mode, Order, SceneRequest, TICKS_PER_SECOND, World};
use crate::replay::{Cursor, Replay, ReplayRecorder, Step, Stop};
use crate::view::Effects;

/// Each holds a whole world.
const MAX_STOPS: usize = 200;
/// The Flood has no rooms, so it has a stop this often.
const FLOOD_STOP_TICKS: u32 = 30 * TICKS_PER_SECOND;

pub struct Playback {
    pub assets: Assets,
    pub session: Session,
    /// The part that is on show, in ticks of play.
    pub span: Range<u32>,
    /// The card that was last taken, and when.
    pub taken: Option<(Choice, u32)>,
    replay: Replay,
    /// In order. There is at least one.
    stops: Arc<[Stop]>,
    cursor: Cursor,
}

impl Playback {
    /// Plays it through unseen, so that it is never shown wrongly. There is none if these rules make another run of it,
    /// or if `goes_on`, which is called for each tick, says no.
    pub fn checked(replay: Replay, assets: Assets, mut goes_on: impl FnMut() -> bool) -> Option<Self> {
        let mut cursor = Cursor::default();
        let world = opened(cursor.peek(&replay)?, &assets.content)?;
        cursor.advance(&replay);
        let mut playback = Self::at(Arc::new([Stop { world, cursor }]), 0..0, replay, assets);
        playback.settle()?;

        let mut stops = vec![playback.stop()];
        while playback.cursor.peek(&playback.replay).is_some() {
            playback.step(false).filter(|()| goes_on())?;
            let (world, since) = (playback.world(), playback.played() - stops[stops.len() - 1].cursor.played);
            let is_a_stop = world.cues().iter().any(|cue| cue.kind == CueKind::FightBegan)
                || (world.start.mode == Mode::Flood && since >= FLOOD_STOP_TICKS);
            if is_a_stop && stops.len() < MAX_STOPS {
                stops.push(playback.stop());
            }
        }
        Some(Self::at(stops.into(), 0..playback.played(), playback.replay, playback.assets))
    }

    pub fn of_last_seconds(recorder: &ReplayRecorder, assets: Assets) -> Self {
        let (stop, end) = recorder.ending();
        let span = end.saturating_sub(ReplayRecorder::LAST_SECONDS)..end;
        let mut playback = Self::at(Arc::new([stop]), span, recorder.replay.clone(), assets);
        playback.seek(0);
        playback
    }

    /// Another of the same replay, which shows only `span` once it has sought its beginning.
    pub fn excerpt(&self, span: Range<u32>) -> Self {
        Self::at(self.stops.clone(), span, self.replay.clone(), self.assets.clone())
    }

    fn at(stops: Arc<[Stop]>, span: Range<u32>, replay: Replay, assets: Assets) -> Self {
        let Stop { world, cursor } = stops[0].clone();
        Self { assets, session: Session::new(world), span, taken: None, replay, stops, cursor }
    }

    pub fn world(&self) -> &World {
        &self.session.world
    }

    pub fn played(&self) -> u32 {
        self.cursor.played
    }

    pub fn stops(&self) -> &[Stop] {
        &self.stops
    }

    pub fn is_at_end(&self) -> bool {
        self.cursor.peek(&self.replay).is_none()
    }

    /// To the moment within its span that is nearest to `played`.
    pub fn seek(&mut self, played: u32) {
        let played = played.clamp(self.span.start, self.span.end);
        let stop =
            &self.stops[self.stops.partition_point(|stop| stop.cursor.played <= played).saturating_sub(1)];
        if !(stop.cursor.played..played).contains(&self.played()) {
            (self.session.world, self.cursor) = (stop.world.clone(), stop.cursor);
        }
        while self.played() < played && !self.is_at_end() {
            self.step(false);
        }
        (self.session.effects, self.session.is_moving, self.taken) =
            (Effects::new(self.world()), false, None);
    }

    /// One tick. For someone who is watching, the time that was spent in menus is left out.
    pub fn tick(&mut self, is_watched: bool) {
        while is_watched && self.world().scene() != SceneRequest::Play && !self.is_at_end() {
            self.step(false);
        }
        if !self.is_at_end() {
            self.step(is_watched);
        } else if self.world().scene() != SceneRequest::Play {
            // The world stands still, and the last blow fades.
            self.session.tick(&Input::default(), is_watched.then_some(&self.assets.art));
        }
    }

    fn stop(&self) -> Stop {
        Stop { world: self.world().clone(), cursor: self.cursor }
    }

    /// Here and below, nothing comes back if the run has gone another way than it did, which `checked` rules out.
    fn step(&mut self, is_watched: bool) -> Option<()> {
        if let Some(Step::Ticks(_, input)) = self.cursor.peek(&self.replay) {
            let (input, scene) = (input.unpack(), self.world().scene());
            if let (SceneRequest::Offer(cards), Some(Order::Choose(index))) = (scene, input.order) {
                self.taken = cards.get(index).map(|&card| (card, self.played()));
            }
            self.cursor.played += u32::from(scene == SceneRequest::Play);
            self.cursor.advance(&self.replay);
            self.session.tick(&input, is_watched.then_some(&self.assets.art));
        }
        self.settle()
    }

    /// Carries out all that comes before the next tick.
    fn settle(&mut self) -> Option<()> {
        while let Some(step) = self.cursor.peek(&self.replay).filter(|step| !matches!(step, Step::Ticks(..)))
        {
            self.cursor.advance(&self.replay);
            match step {
                Step::Begin(_) | Step::Continue(_) => {
                    self.session = Session::new(opened(step, &self.assets.content)?)
                }
                Step::GiveUp => self.session.world.give_up(),
                Step::Hash(hash) if *hash != self.world().state_hash() => return None,
                Step::Hash(_) | Step::Ticks(..) => {}
            }
        }
        Some(())
    }
}

fn opened(step: &Step, content: &Arc<Content>) -> Option<World> {
    match step {
        Step::Begin(first) => first
            .check()
            .and_then(|_| first.start(content))
            .ok()
            .map(|start| World::new(content.clone(), start)),
        Step::Continue(saved) => saved.restore(content.clone()).ok(),
        Step::GiveUp | Step::Hash(_) | Step::Ticks(..) => None,
    }
}
