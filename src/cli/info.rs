//! `glyphfall info` and `glyphfall licences`.

use super::arguments::Common;
use super::failure::Failure;
use super::terminal::print;
use crate::gpu::Headless;

pub fn run(common: &Common) -> Result<(), Failure> {
    let (adapter, back_end) = match Headless::new().map(|headless| headless.gpu.adapter.get_info())
    {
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
        (
            "pads",
            if pads.is_empty() {
                "none".into()
            } else {
                pads.join(", ")
            },
        ),
        (
            "data folder",
            common
                .folder()
                .map_or_else(|| "none".into(), |folder| folder.display().to_string()),
        ),
    ];
    Ok(print(
        lines.map(|(name, value)| format!("{name}: {value}")),
    )?)
}

/// An installed game is one file, so the fonts' licences have to be in it.
pub fn print_licences() -> Result<(), Failure> {
    let licences = [
        (
            "Glyphfall (or Apache-2.0, as you choose)",
            include_str!("../../LICENSE-MIT"),
        ),
        (
            "JetBrains Mono",
            include_str!("../../fonts/JetBrainsMono-OFL.txt"),
        ),
        ("Vollkorn", include_str!("../../fonts/Vollkorn-OFL.txt")),
        (
            "Nanum Gothic Coding",
            include_str!("../../fonts/NanumGothicCoding-OFL.txt"),
        ),
    ];
    // A licence's own line ends may be CRLF.
    let section =
        |(name, text): (&str, &str)| format!("== {name}\n\n{}", text.replace("\r\n", "\n"));
    Ok(print(licences.map(section))?)
}
