//! The screen of settings.

mod controls;

use self::controls::ControlsScreen;
use crate::scene::context::Context;
use crate::scene::screens::common::{Screen, ScreenCommand, item, next_on_scale, titled};
use crate::settings::{Choices, Nudge, Setting};
use crate::view::ui::{self, Canvas, Menu, Row};

const WINDOW_SIZES: [[u32; 2]; 5] = [
    [960, 540],
    [1280, 720],
    [1600, 900],
    [1920, 1080],
    [2560, 1440],
];

/// Where the size of the window goes among the settings.
const WINDOW_SIZE_ROW: usize = 2;
const NOTE_ROWS: i32 = 1;

#[derive(Clone, Copy)]
enum Item {
    Setting(Setting),
    WindowSize,
    Controls,
    Back,
}

pub struct Options;

fn items() -> Vec<Item> {
    let mut items: Vec<_> = Setting::all().map(Item::Setting).into();
    items.insert(WINDOW_SIZE_ROW, Item::WindowSize);
    items.extend([Item::Controls, Item::Back]);
    items
}

fn row(listed: Item, context: &Context) -> Row {
    let words = &context.words;
    let settings = &context.store.settings;
    match listed {
        Item::Setting(setting) => {
            let value = settings.get(setting);
            let shown = match setting.choices() {
                Choices::Switch => words.get(if value > 0 { "value-on" } else { "value-off" }),
                Choices::Words(choices) => words.name("value", choices[usize::from(value)]),
                Choices::Percent(_) => format!("{value}%").into(),
            };
            Row::new(words.name("setting", setting.name())).stepping(shown)
        }
        Item::WindowSize => item("window", context)
            .stepping(format!("{}×{}", settings.window[0], settings.window[1])),
        Item::Controls => item("controls", context),
        Item::Back => item("back", context),
    }
}

fn step_window_size(step: Nudge, context: &Context) -> ScreenCommand {
    let mut settings = context.store.settings.clone();

    // A dragged window lies between two sizes.
    let mut sizes = WINDOW_SIZES.to_vec();
    sizes.retain(|&size| size != settings.window && context.host.has_room_for(size));
    sizes.push(settings.window);
    sizes.sort_unstable();

    settings.window = next_on_scale(&sizes, settings.window, step);
    ScreenCommand::SetSettings(Box::new(settings))
}

impl Screen for Options {
    fn name(&self) -> &'static str {
        "options"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let items = items();
        let rows = items.iter().map(|&listed| row(listed, context)).collect();

        let mut notes = Vec::new();
        if matches!(items[focus], Item::Setting(Setting::Assist)) {
            notes.push(context.words.get("note-assist").into());
        }
        titled(self, rows, focus, notes, context)
    }

    fn choose(&mut self, focus: &mut usize, step: Nudge, context: &Context) -> ScreenCommand {
        match items()[*focus] {
            Item::Setting(setting) => ScreenCommand::StepSetting(setting, step),
            Item::WindowSize => step_window_size(step, context),
            Item::Controls => ScreenCommand::open(ControlsScreen::default()),
            Item::Back => ScreenCommand::Close,
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        ui::draw_menu(canvas, &self.menu(focus, context), NOTE_ROWS);
    }
}
