//! Players' packs and stages on disk.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::text::{decode, read_bytes};
use crate::game::Pack;

/// Folders of the data folder.
pub const PACKS: &str = "packs";
pub const STAGES: &str = "stages";

/// Of installed packs, and of stages. Any more are not listed.
const MAX_LISTED: usize = 200;
const MAX_FILE_BYTES: usize = 1 << 20;
const MAX_PACK_BYTES: usize = 8 << 20;
/// Of all that is in a pack's folder, read or not.
const MAX_ENTRIES: usize = 4000;
const MAX_DEPTH: usize = 4;

/// What cannot be read becomes an error of the pack's. Its `pack.toml` stands for its folder.
pub fn read_pack(path: &Path) -> Pack {
    let is_manifest = path.file_name().is_some_and(|name| name == Pack::MANIFEST);
    let folder = path
        .parent()
        .filter(|_| is_manifest)
        .map_or(path, |folder| {
            if folder.as_os_str().is_empty() {
                Path::new(".")
            } else {
                folder
            }
        });
    let mut walk = Walk {
        root: folder.canonicalize().unwrap_or_default(),
        ..Walk::default()
    };
    // A folder with no manifest may be anything, such as a whole disk.
    if sorted_entries(folder)
        .iter()
        .any(|path| name_of(path).eq_ignore_ascii_case(Pack::MANIFEST))
        && let Err(reason) = walk.visit(folder, "", 1)
    {
        walk.files = vec![(Pack::MANIFEST.into(), Err(reason))];
    }
    Pack::new(&folder.display().to_string(), walk.files)
}

/// In the order of their folders' names.
pub fn installed_packs(data_folder: &Path) -> Vec<Pack> {
    let is_pack = |path: &PathBuf| path.is_dir() && Pack::may_hold(&format!("{}/", name_of(path)));
    sorted_entries(&data_folder.join(PACKS))
        .into_iter()
        .filter(is_pack)
        .take(MAX_LISTED)
        .map(|it| read_pack(&it))
        .collect()
}

pub fn own_stages(data_folder: &Path) -> Vec<PathBuf> {
    let is_stage = |path: &PathBuf| {
        path.is_file()
            && Pack::may_hold(&name_of(path))
            && name_of(path).to_lowercase().contains(".toml")
    };
    sorted_entries(&data_folder.join(STAGES))
        .into_iter()
        .filter(is_stage)
        .take(MAX_LISTED)
        .collect()
}

/// Writes over nothing. Returns the new pack's id.
pub fn write_starter(folder: &Path) -> io::Result<String> {
    if sorted_entries(folder)
        .iter()
        .any(|path| !name_of(path).starts_with('.'))
    {
        return Err(io::Error::new(
            io::ErrorKind::DirectoryNotEmpty,
            "it is not empty",
        ));
    }
    fs::create_dir_all(folder)?;
    let id = Pack::id_from(&name_of(&folder.canonicalize()?));
    for (path, text) in Pack::starter_files(&id) {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, text)?;
    }
    Ok(id)
}

#[derive(Default)]
struct Walk {
    /// With every link followed.
    root: PathBuf,
    files: Vec<(String, Result<String, String>)>,
    entries: usize,
    bytes: usize,
}

impl Walk {
    /// Fails as soon as the pack is past a limit.
    fn visit(&mut self, folder: &Path, prefix: &str, depth: usize) -> Result<(), String> {
        for path in sorted_entries(folder) {
            self.entries += 1;
            if self.entries > MAX_ENTRIES || self.bytes > MAX_PACK_BYTES {
                return Err(format!(
                    "a pack holds at most {MAX_ENTRIES} files and {} MiB of text",
                    MAX_PACK_BYTES >> 20
                ));
            }
            let name = format!(
                "{prefix}{}{}",
                name_of(&path),
                if path.is_dir() { "/" } else { "" }
            );
            if !Pack::may_hold(&name) {
                continue;
            }
            let text = if !path
                .canonicalize()
                .is_ok_and(|target| target.starts_with(&self.root))
            {
                Err("this is a link to something that is not in the pack; copy that in".into())
            } else if path.is_dir() && depth < MAX_DEPTH {
                self.visit(&path, &name, depth + 1)?;
                continue;
            } else if path.is_file() {
                read_bytes(&path, MAX_FILE_BYTES)
                    .and_then(|bytes| decode(&bytes))
                    .map_err(|fault| fault.to_string())
            } else {
                Err(format!(
                    "a pack holds only plain files, in folders up to {} deep",
                    MAX_DEPTH - 1
                ))
            };
            self.bytes += text.as_ref().map_or(MAX_FILE_BYTES / 16, String::len);
            self.files.push((name, text));
        }
        Ok(())
    }
}

/// None if it cannot be read.
fn sorted_entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .take(MAX_ENTRIES + 1);
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn name_of(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}
