//! `glyphfall info`.

use std::io::{self, Write};

use super::arguments::Common;
use super::failure::Failure;
use crate::gpu::Headless;

pub fn run(common: &Common) -> Result<(), Failure> {
    let (adapter, back_end) = match Headless::new().map(|headless| headless.gpu.adapter.get_info()) {
        Ok(info) => (
            format!(
                "{} ({:?}; {})",
                info.name,
                info.device_type,
                format!("{} {}", info.driver, info.driver_info).trim()
            ),
            info.backend.to_string(),
        ),
        Err(error) => (format!("none: {error}"), "none".into()),
    };
    let pads = crate::app::pad_names();
    let lines = [
        ("version", env!("CARGO_PKG_VERSION").into()),
        ("adapter", adapter),
        ("back end", back_end),
        ("audio", crate::audio::describe_device()),
        ("pads", if pads.is_empty() { "none".into() } else { pads.join(", ") }),
        ("data folder", common.folder().map_or_else(|| "none".into(), |folder| folder.display().to_string())),
    ];
    Ok(lines.iter().try_for_each(|(name, value)| writeln!(io::stdout(), "{name}: {value}"))?)
}
