//! Listing, replacing, removing and moving files. Each change follows links, as people keep their saves in synced folders.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// Linux gives up on a chain of links at this length too.
const MAX_LINKS: usize = 40;

/// The entries of a folder that can be read. There are none if the folder itself cannot be.
pub(super) fn entries_in(folder: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

/// Where `path` leads. Unlike `fs::canonicalize`, it also follows a link to a file that is not there yet.
pub(super) fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            break;
        };
        path.pop();
        path.push(target);
    }
    path
}

/// A file that takes the place of any at `path` once it is committed, and not before.
pub fn open_replacement(path: &Path) -> io::Result<AtomicWriteFile> {
    AtomicWriteFile::open(follow_links(path))
}

/// Removes the file that `path` leads to. A link stays, for the next file of its name.
pub(super) fn remove(path: &Path) -> io::Result<()> {
    allow_missing(fs::remove_file(follow_links(path)))
}

/// Moves a file to a name that nothing has, which may be on another disk.
pub(super) fn move_file(from: &Path, to: &Path) -> io::Result<()> {
    let from = follow_links(from);
    match fs::rename(&from, to) {
        Err(error) if error.kind() == io::ErrorKind::CrossesDevices => {
            let mut copy = open_replacement(to)?;
            io::copy(&mut fs::File::open(&from)?, &mut copy)?;
            copy.commit()?;
            fs::remove_file(from)
        }
        moved => moved,
    }
}

/// With the tag `older`, `run.txt` becomes `run.older-1.txt`, or the first such name that is free. Returns that name.
pub fn move_aside(path: &Path, tag: &str) -> io::Result<PathBuf> {
    let free = first_free(|number| tagged(path, &format!("{tag}-{number}")))?;
    move_file(path, &free)?;
    Ok(free)
}

/// Keeps a file as `NAME.damaged-N.EXT`, as the game never deletes a file that it could not read.
pub(super) fn set_aside_damaged(path: &Path) -> io::Result<()> {
    allow_missing(move_aside(path, "damaged").map(drop))
}

/// The first of the numbered names that nothing has, not even a link.
pub(super) fn first_free(name: impl Fn(u32) -> PathBuf) -> io::Result<PathBuf> {
    let free = (1..=u32::MAX)
        .map(name)
        .find(|name| fs::symlink_metadata(name).is_err());
    free.ok_or(io::ErrorKind::AlreadyExists.into())
}

/// `run.json` with the tag `previous` is `run.previous.json`.
pub(super) fn tagged(path: &Path, tag: &str) -> PathBuf {
    match path.extension() {
        Some(extension) => path.with_extension(format!("{tag}.{}", extension.display())),
        None => path.with_extension(tag),
    }
}

/// Counts a move or a removal as done if its file is not there.
fn allow_missing(result: io::Result<()>) -> io::Result<()> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        other => other,
    }
}
