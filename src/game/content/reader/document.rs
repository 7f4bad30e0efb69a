//! One TOML file of a pack, parsed.

use toml::Spanned;
use toml::de::DeValue;

use crate::game::content::error::{Errors, Origin};
use crate::game::content::pack::{Pack, PackFile};
use crate::game::parse::parse_table;

pub struct Document<'a> {
    pub file: &'a PackFile,
    pub(super) root: Spanned<DeValue<'a>>,
    line_ends: Vec<usize>,
}

impl<'a> Document<'a> {
    pub fn parse(file: &'a PackFile, errors: &Errors) -> Option<Self> {
        let table = parse_table(&file.text)
            .map_err(|error| errors.add_syntax(file.origin(error.line), error.message));
        Some(Self {
            file,
            root: Spanned::new(0..0, DeValue::Table(table.ok()?.into_inner())),
            line_ends: file.text.match_indices('\n').map(|end| end.0).collect(),
        })
    }

    /// The files under a top folder of each pack in turn, or the top file of this name.
    pub fn parse_all(packs: &'a [&Pack], top: &'a str, errors: &Errors) -> Vec<Self> {
        packs
            .iter()
            .flat_map(|pack| pack.files(top))
            .filter_map(|file| Self::parse(file, errors))
            .collect()
    }

    pub(super) fn origin(&self, offset: usize) -> Origin {
        self.file
            .origin(1 + self.line_ends.partition_point(|&end| end < offset))
    }
}
