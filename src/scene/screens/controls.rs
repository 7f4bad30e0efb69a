//! Which keys and buttons do what.

use super::{Capture, RawInput, Screen, Transition, item, titled};
use crate::scene::context::Context;
use crate::scene::prompts::{key_label, pad_label};
use crate::settings::{Bindings, Button, Control, Step};
use crate::view::ui::{Menu, Row};

/// Its rows are the controls, and then Reset and Back.
#[derive(Default)]
pub struct Controls {
    /// The control that the next key or button is for.
    binding: Option<Control>,
    /// What the last rebinding took from another control.
    conflict: Option<String>,
}

impl Controls {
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
        let bound = format!("{}  │  {:<12}", keys.join("  "), pad.join("  "));
        Row::new(words.name("control", control.name())).showing(if self.binding == Some(control) {
            "…"
        } else {
            &bound
        })
    }
}

/// Takes the button from the control if it has it already. Returns the control that has lost it.
fn toggle<B: Button>(bindings: &mut Bindings<B>, control: Control, button: B) -> Option<Control> {
    if bindings.unbind(control, button) {
        Some(control)
    } else {
        bindings.bind(control, button)
    }
}

impl Screen for Controls {
    fn name(&self) -> &'static str {
        "controls"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let bindings = Control::all().map(|control| self.row(control, context));
        let rows = bindings
            .into_iter()
            .chain([item("reset", context), item("back", context)])
            .collect();
        let full_screen = if cfg!(target_os = "macos") {
            "Ctrl+Cmd+F"
        } else {
            "F11"
        };
        let help = if self.binding.is_some() {
            "note-listening"
        } else {
            "note-bind"
        };
        let help = context.words.with(help, &[("full_screen", &full_screen)]);
        titled(
            self,
            rows,
            focus,
            vec![self.conflict.clone().unwrap_or(help)],
            context,
        )
    }

    fn choose(&mut self, focus: &mut usize, _: Step, context: &mut Context) -> Transition {
        self.binding = Control::all().get(*focus).copied();
        if *focus == Control::COUNT {
            (context.store.settings.keys, context.store.settings.pad) = Default::default();
            context.keep_settings();
        }
        if *focus > Control::COUNT {
            Transition::Close
        } else {
            Transition::Stay
        }
    }

    fn capture(&self) -> Option<Capture> {
        self.binding.map(Capture::Button)
    }

    fn on_raw_input(&mut self, input: RawInput<'_>, context: &mut Context) {
        let Self { binding, .. } = std::mem::take(self);
        let settings = &mut context.store.settings;
        let (loser, button) = match (binding, input) {
            (Some(control), RawInput::Key(key)) => (
                toggle(&mut settings.keys, control, key),
                key_label(key, &context.host, &context.words),
            ),
            (Some(control), RawInput::PadButton(button)) => (
                toggle(&mut settings.pad, control, button),
                pad_label(button, context.host.pad_style),
            ),
            (None, _) | (_, RawInput::Typing(_) | RawInput::Pasted(_) | RawInput::Cancel) => return,
        };
        let name = loser.map(|loser| context.words.name("control", loser.name()));
        self.conflict = name.map(|name| {
            context
                .words
                .with("note-conflict", &[("button", &button), ("control", &name)])
        });
        context.keep_settings();
    }
}
