//! What is wrong with a pack, and where.

use std::cell::RefCell;
use std::fmt;

use crate::game::parse::without_known_names;

/// Beyond this many, more errors help nobody, and finding the nearest name for each is slow.
const MAX_ERRORS: usize = 200;

/// A place in a pack.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Origin {
    /// The pack's label.
    pub pack: String,
    pub file: String,
    /// From 1. Zero is the file as a whole.
    pub line: usize,
}

/// What could not be parsed is missed by all that names it, so it is reported first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fault {
    Syntax,
    Meaning,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ContentError {
    fault: Fault,
    pub origin: Origin,
    pub message: String,
}

impl ContentError {
    /// Without the pack's folder.
    pub fn within_pack(&self) -> String {
        match &self.origin {
            Origin { file, line: 0, .. } => format!("{file}: {}", self.message),
            Origin { file, line, .. } => format!("{file}, line {line}: {}", self.message),
        }
    }
}

impl fmt::Display for ContentError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "{}/{}",
            self.origin.pack.trim_end_matches(['/', '\\']),
            self.within_pack()
        )
    }
}

/// Readers note an error here and go on with a stand-in value, so that one pass finds them all.
#[derive(Default)]
pub struct Errors(RefCell<Vec<ContentError>>);

impl Errors {
    pub fn add(&self, origin: Origin, message: impl Into<String>) {
        self.note(Fault::Meaning, origin, message);
    }

    pub fn add_syntax(&self, origin: Origin, message: impl Into<String>) {
        self.note(Fault::Syntax, origin, message);
    }

    fn note(&self, fault: Fault, origin: Origin, message: impl Into<String>) {
        let message = match self.count() {
            count if count < MAX_ERRORS => message.into(),
            MAX_ERRORS => {
                format!("there are more than {MAX_ERRORS} errors; mend these to see the rest")
            }
            _ => return,
        };
        self.0.borrow_mut().push(ContentError {
            fault,
            origin,
            message,
        });
    }

    pub fn count(&self) -> usize {
        self.0.borrow().len()
    }

    pub fn is_full(&self) -> bool {
        self.count() > MAX_ERRORS
    }

    /// Those of syntax and then the rest, each in the order of their files and lines.
    pub fn into_vec(self) -> Vec<ContentError> {
        let mut errors = self.0.into_inner();
        errors.sort();
        errors.dedup();
        errors
    }

    /// What was read, unless it may hold stand-ins.
    pub fn or<T>(self, value: T) -> Result<T, Vec<ContentError>> {
        if self.count() == 0 {
            Ok(value)
        } else {
            Err(self.into_vec())
        }
    }
}

/// A long list of known names would bury the next error.
pub fn brief(message: String) -> String {
    const MAX_LISTED_BYTES: usize = 160;
    let bare = without_known_names(&message);
    if message.len() - bare.len() > MAX_LISTED_BYTES {
        bare.to_owned()
    } else {
        message
    }
}
