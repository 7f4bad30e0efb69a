//! Pads on Linux, read straight from `/dev/input`, so that building needs no libudev.

mod layout;
mod mapping;
#[cfg(test)]
mod tests;
mod translator;

use std::collections::HashSet;
use std::os::unix::fs::DirEntryExt;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{fs, io, thread};

use evdev::Device;

use super::event::{PadEvent, deliver};
use super::model::{Model, environment};
use layout::{Hardware, PadLayout};
use translator::Translator;

const SCAN_INTERVAL: Duration = Duration::from_secs(1);

/// A file in `/dev/input`. A pad that is plugged in again gets its old path, but a new inode.
#[derive(PartialEq, Eq, Hash)]
struct DeviceFile {
    path: PathBuf,
    inode: u64,
}

pub fn names() -> Vec<String> {
    let pads = evdev::enumerate().filter(|(_, device)| layout_of(device).is_some());
    pads.map(|(_, device)| name_of(&device).to_owned())
        .collect()
}

/// Gives each pad that appears a thread that sends its events, until `alive` is closed.
pub fn watch(events: &Sender<PadEvent>, alive: &Receiver<()>) {
    // Opening a device can wake it, so each is opened once.
    let mut opened: HashSet<DeviceFile> = HashSet::new();
    loop {
        let present = device_files();
        opened.retain(|file| present.contains(file));
        for file in present {
            // A file that won't open is tried again, since udev grants access just after it
            // appears.
            if !opened.contains(&file)
                && let Ok(device) = Device::open(&file.path)
            {
                opened.insert(file);
                attach(device, events.clone());
            }
        }
        if alive.recv_timeout(SCAN_INTERVAL) != Err(RecvTimeoutError::Timeout) {
            return;
        }
    }
}

fn device_files() -> Vec<DeviceFile> {
    let Ok(entries) = fs::read_dir("/dev/input") else {
        return Vec::new();
    };
    entries
        .flatten()
        .filter(|entry| entry.file_name().as_encoded_bytes().starts_with(b"event"))
        .map(|entry| DeviceFile {
            path: entry.path(),
            inode: entry.ino(),
        })
        .collect()
}

fn name_of(device: &Device) -> &str {
    device.name().unwrap_or("unnamed pad")
}

fn layout_of(device: &Device) -> Option<PadLayout> {
    let hardware = Hardware {
        model: model_of(device),
        version: device.input_id().version(),
        keys: device.supported_keys()?.iter().collect(),
        // A pad with only buttons has no axes to ask about.
        axes: device.get_absinfo().into_iter().flatten().collect(),
    };
    PadLayout::new(&hardware, &environment)
}

fn model_of(device: &Device) -> Model {
    Model {
        vendor: device.input_id().vendor(),
        product: device.input_id().product(),
    }
}

fn attach(device: Device, events: Sender<PadEvent>) {
    let Some(layout) = layout_of(&device) else {
        return;
    };
    log::info!("pad attached: {}", name_of(&device));
    let reader = move || read(device, Translator::new(layout), &events);
    if let Err(error) = thread::Builder::new().name("pad".into()).spawn(reader) {
        log::warn!("a pad can't be read: {error}");
    }
}

/// Sends one pad's events until it is unplugged. The reads block, since after an overrun evdev
/// loses its catch-up events if the next read finds nothing.
fn read(mut device: Device, mut translator: Translator, events: &Sender<PadEvent>) {
    let mut out = Vec::new();
    let style = model_of(&device).style(name_of(&device));
    loop {
        match device.fetch_events() {
            Ok(fetched) => {
                for event in fetched {
                    translator.feed(event, &mut out);
                }
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => {
                log::info!("pad lost: {error}");
                break;
            }
        }
        if deliver(style, &mut out, events).is_err() {
            return;
        }
    }

    translator.unplug(&mut out);
    _ = deliver(style, &mut out, events);
}
