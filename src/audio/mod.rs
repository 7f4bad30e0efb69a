//! Turns cues into sound. Everything is synthesised, and all but the sorting of cues is done off the
//! game's thread.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "cpal.rs")]
mod device;
mod instruments;
mod limiter;
mod mixer;
mod music;
mod recipes;
mod request;
mod scores;
mod sound;
mod synth;
#[cfg(test)]
mod tests;
mod voices;
mod worker;

use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::Duration;

use self::request::SoundRequest;
pub use self::scores::{Music, Scores};
pub use self::sound::MenuSound;
use self::worker::{Message, Worker};
use crate::game::RenderState;
use crate::settings::Volumes;

/// The game's end of the sound thread. No method blocks or fails, and dropping it ends the sound.
pub struct Audio {
    worker: SyncSender<Message>,
    sent_volumes: Option<Volumes>,
    sent_music: Option<Music>,
}

impl Audio {
    /// Starts the sound thread, which stays silent until it has both a device and volumes.
    pub fn start() -> Self {
        const MAX_QUEUED: usize = 64;
        let (worker, inbox) = mpsc::sync_channel(MAX_QUEUED);
        if let Err(error) = thread::Builder::new()
            .name("audio".into())
            .spawn(|| Worker::new(inbox).run())
        {
            log::warn!("no sound: {error}");
        }
        Self {
            worker,
            sent_volumes: None,
            sent_music: None,
        }
    }

    /// Passes the volumes on if they have changed. Call this every frame: a change that finds the
    /// queue full is sent by a later call.
    pub fn set_volumes(&mut self, volumes: Volumes) {
        if self.sent_volumes == Some(volumes) {
            return;
        }
        let is_sent = self.send(Message::Volumes(volumes));
        if is_sent {
            self.sent_volumes = Some(volumes);
        }
    }

    /// Passes the music on if it has changed. Call this every frame, like [`Self::set_volumes`].
    pub fn set_music(&mut self, music: Music) {
        if self.sent_music.as_ref() == Some(&music) {
            return;
        }
        let is_sent = self.send(Message::Music(music.clone()));
        if is_sent {
            self.sent_music = Some(music);
        }
    }

    /// Plays one tick's cues, as the hero hears them.
    pub fn play(&mut self, state: &RenderState) {
        let requests = request::gather(&state.cues, state.hero.body.position());
        if !requests.is_empty() {
            self.send(Message::Play(requests));
        }
    }

    pub fn play_menu(&mut self, sound: MenuSound) {
        let request = SoundRequest::centred(sound.into());
        self.send(Message::Play(vec![request]));
    }

    /// Returns whether the message was queued. It is dropped if the queue is full or the thread is
    /// gone.
    fn send(&self, message: Message) -> bool {
        self.worker.try_send(message).is_ok()
    }
}

/// The name of the device that sound would go to, or `none` and the reason.
pub fn describe_device() -> String {
    const PATIENCE: Duration = Duration::from_secs(3);
    let (sender, answer) = mpsc::channel();

    // A stuck driver can block any call, so the asking is done by a thread that can be left behind.
    let ask = move || {
        let description = device::describe().unwrap_or_else(|reason| format!("none ({reason})"));
        sender.send(description)
    };
    match thread::Builder::new().spawn(ask) {
        Ok(_) => answer
            .recv_timeout(PATIENCE)
            .unwrap_or_else(|_| "none (no answer)".into()),
        Err(reason) => format!("none ({reason})"),
    }
}
