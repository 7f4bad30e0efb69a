//! Reading files that people type.

use std::fs;

use tempfile::TempDir;

use super::utf16;
use crate::store::read_typed;
use crate::store::text::MAX_BYTES;

const TEXT: &str = "map = '@'\r\n# 글리프 🗡\n";

fn read(bytes: impl AsRef<[u8]>) -> Result<String, String> {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("무대.toml");
    fs::write(&path, bytes).unwrap();
    read_typed(&path).map_err(|error| error.to_string())
}

fn assert_says(result: Result<String, String>, phrases: &[&str]) {
    let Err(message) = result else {
        panic!("it was read")
    };
    assert!(
        phrases.iter().all(|&phrase| message.contains(phrase)),
        "{message}"
    );
}

#[test]
fn every_encoding_that_editors_offer_gives_the_same_text() {
    let marked = format!("\u{feff}{TEXT}");
    let little = utf16(&marked, u16::to_le_bytes);
    let big = utf16(&marked, u16::to_be_bytes);
    for bytes in [
        TEXT.as_bytes(),
        marked.as_bytes(),
        little.as_slice(),
        big.as_slice(),
    ] {
        assert_eq!(read(bytes).unwrap(), TEXT);
    }
    assert_eq!(read("").unwrap(), "");
}

#[test]
fn an_older_encoding_is_refused_with_its_line() {
    assert_says(
        read(b"map = '@'\n# caf\xe9\n"),
        &["무대.toml", "line 2", "UTF-8"],
    );
}

#[test]
fn other_encodings_and_broken_utf16_are_refused_with_advice() {
    let utf32: Vec<u8> = "\u{feff}map"
        .chars()
        .flat_map(|letter| u32::from(letter).to_le_bytes())
        .collect();
    let odd = vec![0xff, 0xfe, b'm'];
    let lone_surrogate = vec![0xff, 0xfe, 0x01, 0xd8];
    for bytes in [utf32, utf16("map", u16::to_le_bytes), odd, lone_surrogate] {
        assert_says(read(bytes), &["무대.toml", "encoding", "UTF-8"]);
    }
}

#[test]
fn a_folder_and_a_missing_file_are_named_as_such() {
    let folder = TempDir::new().unwrap();
    let read =
        |name: &str| read_typed(&folder.path().join(name)).map_err(|error| error.to_string());
    fs::create_dir(folder.path().join("arenas")).unwrap();
    assert_says(read("arenas"), &["arenas", "is a folder"]);
    assert_says(read("gone.toml"), &["gone.toml", "no such file"]);
}

#[test]
fn the_limit_is_exact() {
    assert!(read(vec![b' '; MAX_BYTES]).is_ok());
    assert_says(read(vec![b' '; MAX_BYTES + 1]), &["16 MiB"]);
}

#[cfg(unix)]
#[test]
fn an_endless_file_is_refused() {
    let result = read_typed(std::path::Path::new("/dev/zero"));
    assert_says(result.map_err(|error| error.to_string()), &["16 MiB"]);
}
