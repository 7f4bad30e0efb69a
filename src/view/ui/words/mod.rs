//! Every word on screen, from the message files.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{Cursor, Write};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::settings::Language;

pub struct Words {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    pub fn files(language: Language) -> [&'static str; 2] {
        match language {
            Language::English => [include_str!("en/ui.ftl"), include_str!("en/lore.ftl")],
            Language::Korean => [include_str!("ko/ui.ftl"), include_str!("ko/lore.ftl")],
        }
    }

    pub fn new(language: Language) -> Self {
        // No message has plural forms, so none needs the locale.
        let mut bundle = FluentBundle::new_concurrent(vec![Default::default()]);
        // Isolation marks would each take a cell.
        bundle.set_use_isolating(false);
        for file in Self::files(language) {
            bundle.add_resource_overriding(
                FluentResource::try_new(file.to_owned()).unwrap_or_else(|(readable, _)| readable),
            );
        }
        Self { language, bundle }
    }

    /// Allocates nothing, so the HUD can ask in every frame.
    pub fn get(&self, key: impl Display) -> Cow<'_, str> {
        self.format(key, None)
    }

    /// The message for one of a family of things, such as `mark` and `burn`.
    pub fn name(&self, family: &str, id: &str) -> Cow<'_, str> {
        self.get(format_args!("{family}-{id}"))
    }

    /// Values are put in as plain text, and never read as message syntax.
    pub fn with(&self, key: impl Display, values: &[(&str, &dyn Display)]) -> String {
        let arguments: FluentArgs<'_> =
            values.iter().map(|(name, value)| (*name, value.to_string())).collect();
        self.format(key, Some(&arguments)).into_owned()
    }

    /// A message that is missing shows as its key, in braces.
    fn format(&self, key: impl Display, arguments: Option<&FluentArgs<'_>>) -> Cow<'_, str> {
        let mut buffer = Cursor::new([0; 64]);
        let length = write!(buffer, "{key}").map_or(0, |()| buffer.position() as usize);
        let message =
            str::from_utf8(&buffer.get_ref()[..length]).ok().and_then(|key| self.bundle.get_message(key));
        match message.and_then(|message| message.value()) {
            Some(pattern) => self.bundle.format_pattern(pattern, arguments, &mut Vec::new()),
            None => format!("{{{key}}}").into(),
        }
    }
}
