//! The sound thread: keeps a mixer connected to a device, and passes the game's wishes on to it.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::device::Output;
use super::mixer::Mixer;
use super::music::RenderedScore;
use super::request::SoundRequest;
use super::scores::Music;
use crate::settings::Volumes;

const RETRY_INTERVAL: Duration = Duration::from_secs(2);
/// A device that takes no samples for this long is gone. Wireless headsets need a while to wake.
const LONGEST_STALL: Duration = Duration::from_secs(3);
/// How often the device and the composer are looked at when the game says nothing.
const IDLE_INTERVAL: Duration = Duration::from_millis(100);

pub enum Message {
    Volumes(Volumes),
    Music(Music),
    Play(Vec<SoundRequest>),
}

/// The game has dropped its end of the queue.
pub struct Closed;

pub struct Worker {
    inbox: Receiver<Message>,
    volumes: Volumes,
    /// What the game wants to be playing.
    music: Option<Music>,
    /// The score that the composer finished last.
    rendered: Option<RenderedScore>,
    /// The thread that is rendering a score, if any is.
    composer: Option<JoinHandle<RenderedScore>>,
}

impl Worker {
    pub fn new(inbox: Receiver<Message>) -> Self {
        let volumes = Volumes {
            master: 0,
            music: 0,
            effects: 0,
        };
        Self {
            inbox,
            volumes,
            music: None,
            rendered: None,
            composer: None,
        }
    }

    pub fn run(mut self) -> Result<Infallible, Closed> {
        loop {
            match Mixer::new(self.volumes) {
                Ok(mixer) => self.serve(mixer)?,
                Err(reason) => {
                    log::debug!("no sound device: {reason}");
                    self.wait_in_silence()?;
                }
            }
        }
    }

    /// Plays until the device stops taking samples. The sounds that it left unplayed go with the mixer.
    fn serve(&mut self, mut mixer: Mixer<Output>) -> Result<(), Closed> {
        self.skip_backlog();
        let mut played = mixer.milliseconds();
        let mut last_progress = Instant::now();
        while last_progress.elapsed() < LONGEST_STALL {
            mixer.set_volumes(self.volumes);
            self.follow_music(&mut mixer);
            let requests = self.receive()?;
            mixer.play(&requests);
            if mixer.milliseconds() != played {
                played = mixer.milliseconds();
                last_progress = Instant::now();
            }
        }
        log::info!("the sound device has stopped; looking for it again");
        Ok(())
    }

    fn wait_in_silence(&mut self) -> Result<(), Closed> {
        let began = Instant::now();
        while began.elapsed() < RETRY_INTERVAL {
            self.receive()?;
        }
        Ok(())
    }

    /// Drops the sounds that queued up while connecting.
    fn skip_backlog(&mut self) {
        while let Ok(message) = self.inbox.try_recv() {
            self.note(message);
        }
    }

    fn receive(&mut self) -> Result<Vec<SoundRequest>, Closed> {
        match self.inbox.recv_timeout(IDLE_INTERVAL) {
            Ok(message) => Ok(self.note(message)),
            Err(RecvTimeoutError::Timeout) => Ok(Vec::new()),
            Err(RecvTimeoutError::Disconnected) => Err(Closed),
        }
    }

    /// Keeps what must outlive a device, and returns the sounds to play now.
    fn note(&mut self, message: Message) -> Vec<SoundRequest> {
        match message {
            Message::Volumes(volumes) => self.volumes = volumes,
            Message::Music(music) => self.music = Some(music),
            Message::Play(requests) => return requests,
        }
        Vec::new()
    }

    /// Plays the wanted music once it has been rendered. A new score is rendered on a thread of its
    /// own, so that effects never wait for it.
    fn follow_music(&mut self, mixer: &mut Mixer<Output>) {
        let Some(Music { score, tension }) = self.music.clone() else {
            return;
        };
        if let Some(composer) = self.composer.take_if(|composer| composer.is_finished()) {
            self.rendered = composer.join().ok();
        }
        if let Some(rendered) = &self.rendered
            && Arc::ptr_eq(&rendered.score, &score)
        {
            mixer.play_music(rendered, tension);
        } else if self.composer.is_none() {
            let builder = thread::Builder::new().name("composer".into());
            let started = builder.spawn(move || RenderedScore::compose(score));
            self.composer = started.ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::audio::request::gather;
    use crate::game::{Cue, CueKind, Tension, Vec2};

    #[test]
    fn a_backlog_loses_its_sounds_but_not_its_settings() {
        let (game, inbox) = mpsc::channel();
        let music = crate::audio::tests::music("foundry", Tension::Boss);
        let sounds = gather(
            &[Cue {
                at: Vec2::ZERO,
                kind: CueKind::HeroHurt,
            }],
            Vec2::ZERO,
        );
        game.send(Message::Music(music.clone())).unwrap();
        game.send(Message::Play(sounds)).unwrap();
        drop(game);

        let mut worker = Worker::new(inbox);
        worker.skip_backlog();
        assert_eq!(worker.music, Some(music));
        assert!(matches!(worker.receive(), Err(Closed)));
    }
}
