//! `glyphfall info` and `glyphfall licences`.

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

/// An installed game is one file, so the fonts' licences have to be in it.
pub fn print_licences() -> Result<(), Failure> {
    let licences = [
        ("Glyphfall (or Apache-2.0, as you choose)", include_str!("../../LICENSE-MIT")),
        ("JetBrains Mono", include_str!("../../fonts/JetBrainsMono-OFL.txt")),
        ("Vollkorn", include_str!("../../fonts/Vollkorn-OFL.txt")),
        ("Nanum Gothic Coding", include_str!("../../fonts/NanumGothicCoding-OFL.txt")),
    ];
    Ok(licences.iter().try_for_each(|(name, text)| writeln!(io::stdout(), "== {name}\n\n{text}"))?)
}
