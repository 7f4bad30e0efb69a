//! A pack: the text files of one folder, by their paths within it.

use include_dir::{Dir, include_dir};
use unicode_normalization::UnicodeNormalization;

use super::error::{ContentError, Errors, Origin};
use super::reader::{Document, Reader, check_id};
use crate::game::parse::{tidy, unknown_name};

static BASE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/packs/base");
static STARTER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/packs/starter");

/// The newest version of the format.
const FORMAT: i32 = 1;
/// The files at the top of a pack.
const TOP_FILES: [&str; 4] = [Pack::MANIFEST, "flood.toml", "home.toml", "prices.toml"];
/// Each folder, with the extension of the files in it.
const FOLDERS: [(&str, &str); 29] = [
    ("monsters", "toml"),
    ("traits", "toml"),
    ("elites", "toml"),
    ("boons", "toml"),
    ("idioms", "toml"),
    ("weapons", "toml"),
    ("heroes", "toml"),
    ("terrain", "toml"),
    ("surfaces", "toml"),
    ("people", "toml"),
    ("talks", "toml"),
    ("quests", "toml"),
    ("endings", "toml"),
    ("clauses", "toml"),
    ("traps", "toml"),
    ("objectives", "toml"),
    ("feats", "toml"),
    ("events", "toml"),
    ("remarks", "toml"),
    ("editions", "toml"),
    ("surges", "toml"),
    ("chapters", "toml"),
    ("rooms", "toml"),
    ("stages", "toml"),
    ("themes", "toml"),
    ("props", "toml"),
    ("music", "toml"),
    ("figures", "toml"),
    ("lang", "ftl"),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Pack {
    /// What saves and settings call the pack.
    pub id: String,
    pub name: String,
    pub about: String,
    /// What errors call the pack: its folder, as it was given.
    pub label: String,
    /// The pack's files, in the order of their paths.
    files: Vec<PackFile>,
    /// What was wrong with the manifest, or with a file's name or encoding.
    pub(super) errors: Vec<ContentError>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PackFile {
    pack: String,
    /// The path as it is on disk, with `/` between folders.
    shown_path: String,
    /// The path in lower case.
    pub path: String,
    pub text: String,
}

impl PackFile {
    /// A text that has no pack and no path, such as a stage that a player names.
    pub(super) fn outside_packs(text: String) -> Self {
        Self {
            pack: String::new(),
            shown_path: String::new(),
            path: String::new(),
            text,
        }
    }

    /// The place of a line of this file. Lines count from 1.
    pub fn origin(&self, line: usize) -> Origin {
        Origin {
            pack: self.pack.clone(),
            file: self.shown_path.clone(),
            line,
        }
    }

    /// The path within the top folder, without its extension.
    pub fn stem(&self) -> &str {
        let within = self
            .path
            .split_once('/')
            .map_or(self.path.as_str(), |(_, within)| within);
        within.rsplit_once('.').map_or(within, |(stem, _)| stem)
    }
}

impl Pack {
    pub const MANIFEST: &str = "pack.toml";
    pub const BASE_ID: &str = "base";
    /// Stands for the new pack's id in the starter's paths and texts.
    const STARTER_ID: &str = "starter";

    /// `files` are paths with their texts, or with the reasons why they could not be read.
    pub fn new(
        label: &str,
        files: impl IntoIterator<Item = (String, Result<String, String>)>,
    ) -> Self {
        let errors = Errors::default();
        let mut kept = Vec::new();
        for (shown_path, text) in files {
            let path = shown_path.to_lowercase();
            let file = PackFile {
                pack: label.to_owned(),
                shown_path,
                path,
                text: String::new(),
            };
            // A path that ends in `/` is a folder, and is here only to say why it could not be read.
            let is_read = if file.path.ends_with('/') {
                Ok(true)
            } else {
                check_path(&file.path)
            };
            match (is_read, text) {
                (Ok(false), _) => {}
                (Ok(true), Ok(text)) => kept.push(PackFile {
                    text: tidy(&text).nfc().collect(),
                    ..file
                }),
                (Ok(true), Err(reason)) | (Err(reason), _) => errors.add(file.origin(0), reason),
            }
        }
        kept.sort_by(|one, other| one.path.cmp(&other.path));
        let folder = label
            .trim_end_matches(['/', '\\'])
            .rsplit(['/', '\\'])
            .next()
            .unwrap_or(label);
        let mut pack = Self {
            id: Self::id_from(folder),
            name: folder.to_owned(),
            about: String::new(),
            label: label.to_owned(),
            files: kept,
            errors: Vec::new(),
        };
        pack.read_manifest(&errors);
        Self {
            errors: errors.into_vec(),
            ..pack
        }
    }

    /// The game itself.
    pub fn base() -> Self {
        Self::new(
            Self::BASE_ID,
            texts_of(&BASE)
                .into_iter()
                .map(|(path, text)| (path, Ok(text.to_owned()))),
        )
    }

    /// The paths and texts of a small pack to begin with.
    pub fn starter_files(id: &str) -> Vec<(String, String)> {
        let named = |text: &str| text.replace(Self::STARTER_ID, id);
        texts_of(&STARTER)
            .into_iter()
            .map(|(path, text)| (named(&path), named(text)))
            .collect()
    }

    /// An id that is as near to a folder's name as an id can be.
    pub fn id_from(name: &str) -> String {
        const MAX_LETTERS: usize = 20;
        let words = name
            .split(|letter: char| !letter.is_ascii_alphanumeric())
            .filter(|word| !word.is_empty());
        let mut id = words.collect::<Vec<_>>().join("_").to_lowercase();
        id.truncate(MAX_LETTERS);
        if check_id(&id).is_ok() && id != Self::BASE_ID {
            id
        } else {
            format!("pack_{id}").trim_end_matches('_').into()
        }
    }

    /// Whether a file with this path could be part of a pack. Desktops and editors leave others behind.
    pub fn may_hold(path: &str) -> bool {
        let path = path.to_lowercase();
        let is_hidden = path
            .split('/')
            .any(|name| name.starts_with(['.', '~', '#']) || name == "__macosx");
        !is_hidden
            && [".toml", ".txt", ".ftl", "/"]
                .iter()
                .any(|ending| path.ends_with(ending))
    }

    /// The files under a top folder, or the top file of this name.
    pub fn files<'a>(&'a self, top: &'a str) -> impl Iterator<Item = &'a PackFile> {
        self.files
            .iter()
            .filter(move |file| file.path.split('/').next() == Some(top))
    }

    fn read_manifest(&mut self, errors: &Errors) {
        let Some(file) = self.files(Self::MANIFEST).next().cloned() else {
            if errors.count() > 0 {
                return;
            }
            let origin = Origin {
                pack: self.label.clone(),
                file: Self::MANIFEST.into(),
                line: 0,
            };
            let reason =
                "a pack needs this file; `glyphfall pack new DIR` writes a pack to begin with";
            errors.add(origin, reason);
            return;
        };
        let Some(document) = Document::parse(&file, errors) else {
            return;
        };
        Reader::new(errors).root(&document).table(|table| {
            if let Some(format) = table.get("format")
                && format.int(1..=i32::MAX) > FORMAT
            {
                format.fail(format!(
                    "this version reads packs up to format {FORMAT}; update Glyphfall"
                ));
            }
            if let Some(id) = table.need("id").id() {
                self.id = id;
            }
            self.name = table
                .get("name")
                .map_or(self.id.as_str(), |name| name.short_text(40))
                .to_owned();
            self.about = table
                .get("about")
                .map_or("", |about| about.short_text(200))
                .to_owned();
        });
    }
}

/// The path and text of each file in a built-in folder, at any depth.
fn texts_of(folder: &'static Dir<'_>) -> Vec<(String, &'static str)> {
    let own = folder.files().filter_map(|file| {
        Some((
            file.path().to_str()?.replace('\\', "/"),
            file.contents_utf8()?,
        ))
    });
    own.filter(|(path, _)| Pack::may_hold(path))
        .chain(folder.dirs().flat_map(texts_of))
        .collect()
}

/// Whether anything reads this file. A file that was surely meant to be read, and would not be, is an error.
fn check_path(path: &str) -> Result<bool, String> {
    let (stem, extension) = path.rsplit_once('.').unwrap_or((path, ""));
    if extension == "txt" && (stem.ends_with(".toml") || stem.ends_with(".ftl")) {
        return Err("an editor has added `.txt` to this file's name; take it off".into());
    }
    let top = path.split('/').next().unwrap_or(path);
    match FOLDERS.iter().find(|folder| folder.0 == top) {
        Some(&(_, expected)) if extension == expected => Ok(true),
        None if TOP_FILES.contains(&path) => Ok(true),
        _ if extension == "txt" => Ok(false),
        Some((_, expected)) => Err(format!(
            "the files in `{top}` end in `.{expected}`; move or rename this one"
        )),
        None => Err(unknown_name(
            "file or folder",
            top,
            FOLDERS.iter().map(|folder| folder.0).chain(TOP_FILES),
        )),
    }
}
