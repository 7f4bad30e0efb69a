//! The JSON around a save's data, which says what it is and shows whether it is whole.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::migration::migrate;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Run,
    Records,
    /// The records, with the runs whose files have yet to go.
    Ending,
}

impl Format {
    fn name(self) -> &'static str {
        match self {
            Self::Run => "glyphfall-run",
            Self::Records | Self::Ending => "glyphfall-records",
        }
    }
}

/// The version that is written. It goes up when a release that is already out would misread the data, and so do harm.
const VERSION: u64 = 3;

#[derive(Serialize)]
struct Envelope<'a> {
    format: &'a str,
    version: u64,
    checksum: String,
    data: Value,
}

/// Why a save was not read.
#[derive(Debug, PartialEq)]
pub enum Refusal {
    /// The file is from a newer version of the game.
    Newer,
    /// The system will not open the file just now, which says nothing of what it holds.
    Unreadable,
    /// The file is damaged. The reason is for the log.
    Damaged(String),
}

/// The text of a file that holds `data`.
pub fn seal(format: Format, data: &impl Serialize) -> serde_json::Result<String> {
    let mut data = serde_json::to_value(data)?;
    let checksum = checksum(&mut data);
    let envelope = Envelope {
        format: format.name(),
        version: VERSION,
        checksum,
        data,
    };
    Ok(serde_json::to_string_pretty(&envelope)? + "\n")
}

/// The data in the text of a file, checked and brought up to the current version.
pub fn unseal<T: DeserializeOwned>(format: Format, text: &str) -> Result<T, Refusal> {
    let malformed = |error: serde_json::Error| Refusal::Damaged(error.to_string());
    let mut envelope: Value = serde_json::from_str(text).map_err(malformed)?;
    if envelope["format"].as_str() != Some(format.name()) {
        return Err(Refusal::Damaged(format!(
            "its format is not `{}`",
            format.name()
        )));
    }

    // A newer version is free to change everything else, so nothing else is looked at first.
    let version = match envelope["version"].as_u64() {
        Some(version) if version > VERSION => return Err(Refusal::Newer),
        Some(version @ 1..) => version,
        _ => return Err(Refusal::Damaged("it has no version".into())),
    };

    let mut data = envelope
        .get_mut("data")
        .map(Value::take)
        .unwrap_or_default();
    let expected = checksum(&mut data);
    if envelope["checksum"].as_str() != Some(expected.as_str()) {
        return Err(Refusal::Damaged("its checksum does not match".into()));
    }

    migrate(format, version, &mut data);
    serde_json::from_value(data).map_err(malformed)
}

/// FNV-1a over compact JSON with sorted keys, so that a change of layout or line endings is not damage.
fn checksum(data: &mut Value) -> String {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;

    data.sort_all_objects();
    let mut hash = OFFSET_BASIS;
    for byte in data.to_string().bytes() {
        hash = (hash ^ u64::from(byte)).wrapping_mul(PRIME);
    }
    format!("{hash:016x}")
}
