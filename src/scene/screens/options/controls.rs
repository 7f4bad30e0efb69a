//! Which keys and buttons do what.

use crate::scene::context::{Context, key_label, pad_label};
use crate::scene::screens::common::{Capture, RawInput, Screen, ScreenCommand, item, titled};
use crate::settings::{Bindings, Button, Control, Nudge};
use crate::view::ui::{Menu, Row};

/// The screen on which controls are bound. Its rows are the controls, and then Reset and Back.
#[derive(Default)]
pub struct ControlsScreen {
    /// The control that the next key or button is for.
    binding: Option<Control>,
    /// A note that says what the last rebinding took from another control.
    conflict: Option<String>,
}

impl ControlsScreen {
    fn row(&self, control: Control, context: &Context) -> Row {
        let Context { words, host, .. } = context;
        let settings = &context.store.settings;
        let keys: Vec<_> = settings
            .keys
            .buttons(control)
            .iter()
            .map(|&key| key_label(key, host, words))
            .collect();
        let pad: Vec<_> = settings
            .pad
            .buttons(control)
            .iter()
            .map(|&button| pad_label(button, host.pad_style))
            .collect();

        let bound = if self.binding == Some(control) {
            "…".to_owned()
        } else {
            format!("{}  │  {:<12}", keys.join("  "), pad.join("  "))
        };
        Row::new(words.name("control", control.name())).showing(bound)
    }

    fn help(&self, context: &Context) -> String {
        let key = if self.binding.is_some() {
            "note-listening"
        } else {
            "note-bind"
        };
        let full_screen = if cfg!(target_os = "macos") {
            "Ctrl+Cmd+F"
        } else {
            "F11"
        };
        context.words.with(key, &[("full_screen", &full_screen)])
    }
}

fn reset_bindings(context: &Context) -> ScreenCommand {
    let mut settings = context.store.settings.clone();
    settings.keys = Bindings::default();
    settings.pad = Bindings::default();
    ScreenCommand::SetSettings(Box::new(settings))
}

/// Binds the button to the control, or unbinds it if the control has it already. Returns the
/// control that has lost the button, if any has.
fn toggle<B: Button>(bindings: &mut Bindings<B>, control: Control, button: B) -> Option<Control> {
    let was_bound = bindings.unbind(control, button);
    if was_bound {
        Some(control)
    } else {
        bindings.bind(control, button)
    }
}

impl Screen for ControlsScreen {
    fn name(&self) -> &'static str {
        "controls"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let mut rows: Vec<Row> = Control::all()
            .map(|control| self.row(control, context))
            .into();
        rows.extend([item("reset", context), item("back", context)]);

        let note = self.conflict.clone().unwrap_or_else(|| self.help(context));
        titled(self, rows, focus, vec![note], context)
    }

    fn choose(&mut self, focus: &mut usize, _: Nudge, context: &Context) -> ScreenCommand {
        self.binding = Control::all().get(*focus).copied();
        match self.binding {
            Some(_) => ScreenCommand::Stay,
            None if *focus == Control::COUNT => reset_bindings(context),
            None => ScreenCommand::Close,
        }
    }

    fn capture(&self) -> Option<Capture> {
        self.binding.map(Capture::Button)
    }

    fn on_raw_input(&mut self, input: RawInput<'_>, context: &Context) -> ScreenCommand {
        self.conflict = None;
        let Some(control) = self.binding.take() else {
            return ScreenCommand::Stay;
        };

        let words = &context.words;
        let mut settings = context.store.settings.clone();
        let (loser, button) = match input {
            RawInput::Key(key) => {
                let loser = toggle(&mut settings.keys, control, key);
                (loser, key_label(key, &context.host, words))
            }
            RawInput::PadButton(button) => {
                let loser = toggle(&mut settings.pad, control, button);
                (loser, pad_label(button, context.host.pad_style))
            }
            RawInput::Typing(_) | RawInput::Pasted(_) | RawInput::Cancel => {
                return ScreenCommand::Stay;
            }
        };

        if let Some(loser) = loser {
            let name = words.name("control", loser.name());
            let note = words.with("note-conflict", &[("button", &button), ("control", &name)]);
            self.conflict = Some(note);
        }
        ScreenCommand::SetSettings(Box::new(settings))
    }
}
