//! Stable names for things, and help when one is mistyped.

/// An enum whose names appear in files. A name is never changed or reused.
pub trait Named: Copy + 'static {
    /// What one of these is called in an error.
    const NOUN: &'static str;
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    fn from_name(typed: &str) -> Result<Self, String> {
        find_name(Self::NOUN, typed, Self::ALL.iter().map(|item| item.name()))
            .map(|index| Self::ALL[index])
    }
}

/// The position of `typed` among `known`, in any letter case.
pub fn find_name<'a>(
    noun: &str,
    typed: &str,
    known: impl Iterator<Item = &'a str> + Clone,
) -> Result<usize, String> {
    let found = known
        .clone()
        .position(|name| name.eq_ignore_ascii_case(typed.trim()));
    found.ok_or_else(|| unknown_name(noun, typed, known))
}

/// The error for a name that is not among `known`. It suggests the nearest name, and lists the first few.
pub fn unknown_name<'a>(noun: &str, typed: &str, known: impl Iterator<Item = &'a str>) -> String {
    const MAX_LISTED: usize = 36;
    let typed = super::quote(typed);
    let known: Vec<_> = known.collect();
    let lowered = typed.to_lowercase();
    let distance = |name: &str| strsim::damerau_levenshtein(name, &lowered);
    let nearest = known.iter().min_by_key(|name| distance(name));
    // A name that shares nothing with what was typed is no help.
    let nearest = nearest.filter(|name| distance(name) < name.len());
    let hint = nearest
        .map(|name| format!("; did you mean `{name}`?"))
        .unwrap_or_default();
    let more = if known.len() > MAX_LISTED {
        ", …"
    } else {
        ""
    };
    format!(
        "unknown {noun} `{typed}`{hint} (known: {}{more})",
        known[..known.len().min(MAX_LISTED)].join(", ")
    )
}

/// An error of [`unknown_name`]'s without its list, for where there is no room for one.
pub fn without_known_names(error: &str) -> &str {
    error
        .rsplit_once(" (known: ")
        .map_or(error, |(start, _)| start)
}

/// Declares an enum with its names, and reads and writes it by them.
macro_rules! named {
    ($(#[$meta:meta])* pub enum $type:ident as $noun:literal {
        $($(#[$variant_meta:meta])* $variant:ident = $name:literal,)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $type { $($(#[$variant_meta])* $variant,)+ }

        impl $crate::game::Named for $type {
            const NOUN: &'static str = $noun;
            const ALL: &'static [Self] = &[$(Self::$variant,)+];

            fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)+ }
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str($crate::game::Named::name(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let typed = String::deserialize(deserializer)?;
                $crate::game::Named::from_name(&typed).map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use named;
