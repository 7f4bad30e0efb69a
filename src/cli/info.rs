//! `glyphfall info` and `glyphfall licences`.

use super::arguments::Common;
use super::failure::Failure;
use super::terminal::print;
use crate::gpu::Headless;

pub fn run(common: &Common) -> Result<(), Failure> {
    let graphics = describe_graphics();
    let pads = describe_pads();
    let data_folder = match common.folder() {
        Some(folder) => folder.display().to_string(),
        None => "none".into(),
    };

    print([
        format!("version: {}", env!("CARGO_PKG_VERSION")),
        format!("adapter: {}", graphics.adapter),
        format!("back end: {}", graphics.back_end),
        format!("audio: {}", crate::audio::describe_device()),
        format!("pads: {pads}"),
        format!("data folder: {data_folder}"),
    ])?;
    Ok(())
}

struct GraphicsInfo {
    adapter: String,
    back_end: String,
}

fn describe_graphics() -> GraphicsInfo {
    match Headless::new() {
        Ok(headless) => {
            let info = headless.gpu.adapter.get_info();
            let driver = format!("{} {}", info.driver, info.driver_info);
            GraphicsInfo {
                adapter: format!("{} ({:?}; {})", info.name, info.device_type, driver.trim()),
                back_end: info.backend.to_string(),
            }
        }
        Err(error) => GraphicsInfo {
            adapter: format!("none: {error}"),
            back_end: "none".into(),
        },
    }
}

fn describe_pads() -> String {
    let names = crate::app::pad_names();
    if names.is_empty() {
        "none".into()
    } else {
        names.join(", ")
    }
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

    let sections = licences.map(|(name, text)| {
        // A licence's own line ends may be CRLF.
        format!("== {name}\n\n{}", text.replace("\r\n", "\n"))
    });
    print(sections)?;
    Ok(())
}
