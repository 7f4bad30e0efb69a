//! Players' packs and stages on disk.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::files::entries_in;
use super::text::{decode, read_bytes};
use crate::game::Pack;

/// The folder of packs, within the data folder.
pub const PACKS: &str = "packs";
/// The folder of the player's own stages, within the data folder.
pub const STAGES: &str = "stages";

/// The most installed packs, and the most stages, that are listed.
const MAX_LISTED: usize = 200;
const MAX_FILE_BYTES: usize = 1 << 20;
const MAX_PACK_BYTES: usize = 8 << 20;
/// The most files and folders in a pack, whether or not they are read.
const MAX_ENTRIES: usize = 4000;
const MAX_DEPTH: usize = 4;
/// What a file that cannot be read counts towards a pack's size.
const UNREAD_FILE_BYTES: usize = MAX_FILE_BYTES / 16;

/// Reads the pack whose folder, or whose `pack.toml`, is at `path`. What cannot be read becomes an error of the pack's.
pub fn read_pack(path: &Path) -> Pack {
    let folder = pack_folder(path);
    let mut walk = Walk {
        root: folder.canonicalize().unwrap_or_default(),
        ..Walk::default()
    };

    // A folder with no manifest may be anything, such as a whole disk.
    let has_manifest = sorted_entries(folder)
        .iter()
        .any(|path| name_of(path).eq_ignore_ascii_case(Pack::MANIFEST));
    if has_manifest {
        let visited = walk.visit(folder, "", 1);
        if let Err(reason) = visited {
            walk.files = vec![(Pack::MANIFEST.into(), Err(reason))];
        }
    }
    Pack::new(&folder.display().to_string(), walk.files)
}

/// A pack's `pack.toml` stands for its folder.
fn pack_folder(path: &Path) -> &Path {
    let is_manifest = path.file_name().is_some_and(|name| name == Pack::MANIFEST);
    if !is_manifest {
        return path;
    }
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

/// The packs in the data folder, in the order of their folders' names.
pub fn installed_packs(data_folder: &Path) -> Vec<Pack> {
    let is_pack = |path: &PathBuf| path.is_dir() && Pack::may_hold(&format!("{}/", name_of(path)));
    sorted_entries(&data_folder.join(PACKS))
        .into_iter()
        .filter(is_pack)
        .take(MAX_LISTED)
        .map(|folder| read_pack(&folder))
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

/// Writes a starter pack into an empty folder, and returns the new pack's id.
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

/// A walk through a pack's folder, and what it has read so far.
#[derive(Default)]
struct Walk {
    /// The pack's folder, with every link followed.
    root: PathBuf,
    /// Each file's path within the pack, with its text or the reason why it has none.
    files: Vec<(String, Result<String, String>)>,
    entries: usize,
    bytes: usize,
}

impl Walk {
    /// Reads a folder and those in it. Fails as soon as the pack is past a limit.
    fn visit(&mut self, folder: &Path, prefix: &str, depth: usize) -> Result<(), String> {
        for path in sorted_entries(folder) {
            self.entries += 1;
            if self.entries > MAX_ENTRIES || self.bytes > MAX_PACK_BYTES {
                return Err(format!(
                    "a pack holds at most {MAX_ENTRIES} files and {} MiB of text",
                    MAX_PACK_BYTES >> 20
                ));
            }

            let slash = if path.is_dir() { "/" } else { "" };
            let name = format!("{prefix}{}{slash}", name_of(&path));
            if !Pack::may_hold(&name) {
                continue;
            }

            let target = path.canonicalize();
            let is_inside = target.is_ok_and(|target| target.starts_with(&self.root));
            if !is_inside {
                let reason = "this is a link to something that is not in the pack; copy that in";
                self.add(name, Err(reason.into()));
            } else if path.is_dir() && depth < MAX_DEPTH {
                self.visit(&path, &name, depth + 1)?;
            } else {
                self.add(name, read_pack_file(&path));
            }
        }
        Ok(())
    }

    fn add(&mut self, name: String, text: Result<String, String>) {
        self.bytes += text.as_ref().map_or(UNREAD_FILE_BYTES, String::len);
        self.files.push((name, text));
    }
}

fn read_pack_file(path: &Path) -> Result<String, String> {
    if !path.is_file() {
        return Err(format!(
            "a pack holds only plain files, in folders up to {} deep",
            MAX_DEPTH - 1
        ));
    }
    let text = read_bytes(path, MAX_FILE_BYTES).and_then(|bytes| decode(&bytes));
    text.map_err(|fault| fault.to_string())
}

/// The paths in a folder, up to one more than a pack may hold. There are none if the folder cannot be read.
fn sorted_entries(folder: &Path) -> Vec<PathBuf> {
    let entries = entries_in(folder).take(MAX_ENTRIES + 1);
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
