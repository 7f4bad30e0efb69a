//! One TOML file, parsed.

use toml::Spanned;
use toml::de::DeValue;

use crate::game::content::error::{Errors, Origin};
use crate::game::content::pack::{Pack, PackFile};
use crate::game::parse::{TextError, parse_table};

pub struct Document<'a> {
    pub file: &'a PackFile,
    pub(super) root: Spanned<DeValue<'a>>,
    line_ends: Vec<usize>,
}

impl<'a> Document<'a> {
    /// Reports a syntax error and returns `None`, if the file has one.
    pub fn parse(file: &'a PackFile, errors: &Errors) -> Option<Self> {
        match Self::try_parse(file) {
            Ok(document) => Some(document),
            Err(error) => {
                errors.add_syntax(file.origin(error.line), error.message);
                None
            }
        }
    }

    pub(super) fn try_parse(file: &'a PackFile) -> Result<Self, TextError> {
        let table = parse_table(&file.text)?.into_inner();
        let newlines = file.text.match_indices('\n');
        Ok(Self {
            file,
            root: Spanned::new(0..0, DeValue::Table(table)),
            line_ends: newlines.map(|(offset, _)| offset).collect(),
        })
    }

    /// Parses the files under the folder `top`, or the top file of that name, of each pack in turn.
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
