//! The sound device on Windows and macOS.

use std::error::Error;

pub use kira::backend::cpal::CpalBackend as Output;
use kira::backend::cpal::cpal::default_host;
use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait};

/// The names of the sound system and of its default output.
pub fn describe() -> Result<String, Box<dyn Error>> {
    let host = default_host();
    let device = host.default_output_device().ok_or("no output device")?;
    Ok(format!(
        "{}, {}",
        host.id().name(),
        device.description()?.name()
    ))
}
