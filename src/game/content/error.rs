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
    /// The line, counted from 1. Zero stands for the file as a whole.
    pub line: usize,
}

/// The kinds of error. Each can be the cause of those that are listed after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fault {
    /// A file could not be parsed, so everything that names its entries misses them.
    Syntax,
    /// A misspelt key also makes the key that was meant seem to be missing.
    UnknownKey,
    Meaning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ContentError {
    fault: Fault,
    pub origin: Origin,
    pub message: String,
}

impl ContentError {
    /// Syntax errors are listed first. Within both groups, the order is that of files and lines.
    fn sort_key(&self) -> (bool, &Origin, &str) {
        (
            self.fault != Fault::Syntax,
            &self.origin,
            self.message.as_str(),
        )
    }

    /// The error's text, without the pack's folder.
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

    pub(super) fn add_unknown_key(&self, origin: Origin, message: impl Into<String>) {
        self.note(Fault::UnknownKey, origin, message);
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

    /// The error to show where there is room for only one: the first that was found of the most basic kind.
    /// Later ones may only be the work of its stand-in.
    pub(super) fn root_cause(&self) -> Option<ContentError> {
        let errors = self.0.borrow();
        errors.iter().min_by_key(|error| error.fault).cloned()
    }

    /// All the errors, each once, in the order in which they are shown.
    pub fn into_vec(self) -> Vec<ContentError> {
        let mut errors = self.0.into_inner();
        errors.sort_by(|one, other| one.sort_key().cmp(&other.sort_key()));
        errors.dedup();
        errors
    }

    /// Returns `value` if there were no errors. Otherwise it may hold stand-ins, so the errors are returned.
    pub fn or<T>(self, value: T) -> Result<T, Vec<ContentError>> {
        if self.count() == 0 {
            Ok(value)
        } else {
            Err(self.into_vec())
        }
    }
}

/// Takes a long list of known names off a message, as it would bury the next error.
pub fn brief(message: String) -> String {
    const MAX_LISTED_BYTES: usize = 160;
    let bare = without_known_names(&message);
    if message.len() - bare.len() > MAX_LISTED_BYTES {
        bare.to_owned()
    } else {
        message
    }
}
