//! A replay being played: forwards by the rules, and to any other moment from the keyframe before it.

use std::ops::Range;
use std::sync::Arc;

use super::assets::Assets;
use super::live_world::LiveWorld;
use crate::game::{Choice, Content, CueKind, Input, Mode, Order, SceneRequest, TICKS_PER_SECOND, World};
use crate::replay::{Cursor, Keyframe, Replay, ReplayRecorder, Step};
use crate::view::Effects;

/// Each holds a whole world.
const MAX_KEYFRAMES: usize = 200;
/// The Flood has no rooms, so it has a keyframe this often.
const FLOOD_KEYFRAME_TICKS: u32 = 30 * TICKS_PER_SECOND;

pub struct Playback {
    pub assets: Assets,
    pub live: LiveWorld,
    /// The part that is on show, in ticks of play.
    pub span: Range<u32>,
    /// The card that was last taken, and when.
    pub taken: Option<(Choice, u32)>,
    replay: Replay,
    /// In order. There is at least one.
    keyframes: Arc<[Keyframe]>,
    cursor: Cursor,
}

impl Playback {
    /// Plays it through unseen, so that it is never shown wrongly. There is none if these rules make another run of it,
    /// or if `goes_on`, which is called for each tick, says no.
    pub fn checked(replay: Replay, assets: Assets, mut goes_on: impl FnMut() -> bool) -> Option<Self> {
        let mut cursor = Cursor::default();
        let world = opened(cursor.peek(&replay)?, &assets.content)?;
        cursor.advance(&replay);
        let mut playback = Self::at(Arc::new([Keyframe { world, cursor }]), 0..0, replay, assets);
        playback.settle()?;

        let mut keyframes = vec![playback.keyframe()];
        while playback.cursor.peek(&playback.replay).is_some() {
            playback.step(false).filter(|()| goes_on())?;
            let (world, since) =
                (playback.world(), playback.played() - keyframes[keyframes.len() - 1].cursor.played);
            let is_a_keyframe = world.cues().iter().any(|cue| cue.kind == CueKind::FightBegan)
                || (world.start.mode == Mode::Flood && since >= FLOOD_KEYFRAME_TICKS);
            if is_a_keyframe && keyframes.len() < MAX_KEYFRAMES {
                keyframes.push(playback.keyframe());
            }
        }
        Some(Self::at(keyframes.into(), 0..playback.played(), playback.replay, playback.assets))
    }

    pub fn of_last_seconds(recorder: &ReplayRecorder, assets: Assets) -> Self {
        let (keyframe, end) = recorder.ending();
        let span = end.saturating_sub(ReplayRecorder::LAST_SECONDS)..end;
        let mut playback = Self::at(Arc::new([keyframe]), span, recorder.replay.clone(), assets);
        playback.seek(0);
        playback
    }

    /// Another of the same replay, which shows only `span` once it has sought its beginning.
    pub fn excerpt(&self, span: Range<u32>) -> Self {
        Self::at(self.keyframes.clone(), span, self.replay.clone(), self.assets.clone())
    }

    fn at(keyframes: Arc<[Keyframe]>, span: Range<u32>, replay: Replay, assets: Assets) -> Self {
        let Keyframe { world, cursor } = keyframes[0].clone();
        Self { assets, live: LiveWorld::new(world), span, taken: None, replay, keyframes, cursor }
    }

    pub fn world(&self) -> &World {
        &self.live.world
    }

    pub fn played(&self) -> u32 {
        self.cursor.played
    }

    pub fn keyframes(&self) -> &[Keyframe] {
        &self.keyframes
    }

    pub fn is_at_end(&self) -> bool {
        self.cursor.peek(&self.replay).is_none()
    }

    /// To the moment within its span that is nearest to `played`.
    pub fn seek(&mut self, played: u32) {
        let played = played.clamp(self.span.start, self.span.end);
        let keyframe = &self.keyframes
            [self.keyframes.partition_point(|keyframe| keyframe.cursor.played <= played).saturating_sub(1)];
        if !(keyframe.cursor.played..played).contains(&self.played()) {
            (self.live.world, self.cursor) = (keyframe.world.clone(), keyframe.cursor);
        }
        while self.played() < played && !self.is_at_end() {
            self.step(false);
        }
        (self.live.effects, self.live.is_moving, self.taken) = (Effects::new(self.world()), false, None);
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
            self.live.tick(&Input::default(), is_watched.then_some(&self.assets.art));
        }
    }

    fn keyframe(&self) -> Keyframe {
        Keyframe { world: self.world().clone(), cursor: self.cursor }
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
            self.live.tick(&input, is_watched.then_some(&self.assets.art));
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
                    self.live = LiveWorld::new(opened(step, &self.assets.content)?)
                }
                Step::GiveUp => self.live.world.give_up(),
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
