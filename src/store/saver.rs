//! Who does the writing: the caller, or a thread of its own, as a disk can take longer than a frame.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::disk::{Disk, SaveRequest};
use super::problems::SaveBlocker;

const RETRY_INTERVAL: Duration = Duration::from_secs(2);

type SharedBlocker = Arc<Mutex<Option<SaveBlocker>>>;

#[derive(Debug)]
pub enum Saver {
    Inline(Box<Disk>),
    Background {
        requests: Sender<SaveRequest>,
        blocker: SharedBlocker,
        thread: JoinHandle<Box<Disk>>,
    },
}

impl Saver {
    pub fn into_background(self) -> Self {
        let disk = self.into_disk();
        let (requests, inbox) = mpsc::channel();
        let blocker = Arc::new(Mutex::new(disk.blocker()));
        let shared = Arc::clone(&blocker);
        let thread = thread::Builder::new()
            .name("saver".into())
            .spawn(move || serve(disk, &inbox, &shared));
        Self::Background {
            requests,
            blocker,
            thread: thread.expect("a thread can be started"),
        }
    }

    /// Waits until everything has been written, or has failed for good.
    pub fn flushed(self) -> Self {
        let mut disk = self.into_disk();
        disk.retry_writes();
        Self::Inline(disk)
    }

    pub fn save(&mut self, request: SaveRequest) {
        match self {
            Self::Inline(disk) => {
                disk.queue(request);
                disk.flush();
            }
            // Sending fails only if the thread has panicked, which `flushed` passes on.
            Self::Background { requests, .. } => _ = requests.send(request),
        }
    }

    pub fn blocker(&self) -> Option<SaveBlocker> {
        match self {
            Self::Inline(disk) => disk.blocker(),
            Self::Background { blocker, .. } => {
                *blocker.lock().unwrap_or_else(PoisonError::into_inner)
            }
        }
    }

    pub fn into_disk(self) -> Box<Disk> {
        match self {
            Self::Inline(disk) => disk,
            Self::Background {
                requests, thread, ..
            } => {
                drop(requests);
                thread
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            }
        }
    }
}

/// The saver's thread. Whatever piles up during one write goes into the next, so a slow disk never falls further behind.
fn serve(mut disk: Box<Disk>, inbox: &Receiver<SaveRequest>, blocker: &SharedBlocker) -> Box<Disk> {
    loop {
        match inbox.recv_timeout(RETRY_INTERVAL) {
            Ok(request) => disk.queue(request),
            Err(RecvTimeoutError::Timeout) => {
                let is_worth_retrying = disk.blocker().is_some_and(SaveBlocker::may_pass);
                if !is_worth_retrying {
                    continue;
                }
            }
            Err(RecvTimeoutError::Disconnected) => return disk,
        }
        for request in inbox.try_iter() {
            disk.queue(request);
        }
        disk.flush();
        *blocker.lock().unwrap_or_else(PoisonError::into_inner) = disk.blocker();
    }
}
