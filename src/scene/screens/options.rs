//! The settings.

use super::controls::Controls;
use super::{Screen, Transition, item, next, titled};
use crate::scene::context::Context;
use crate::settings::{Choices, Setting, Step};
use crate::view::ui::{self, Canvas, Menu, Row};

const WINDOW_SIZES: [[u32; 2]; 5] = [
    [960, 540],
    [1280, 720],
    [1600, 900],
    [1920, 1080],
    [2560, 1440],
];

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
    items.insert(2, Item::WindowSize);
    items.extend([Item::Controls, Item::Back]);
    items
}

fn row(listed: Item, context: &Context) -> Row {
    let words = &context.words;
    let settings = &context.store.settings;
    match listed {
        Item::Setting(setting) => {
            let value = settings.get(setting);
            Row::new(words.name("setting", setting.name())).stepping(match setting.choices() {
                Choices::Switch => words.get(if value > 0 { "value-on" } else { "value-off" }),
                Choices::Words(choices) => words.name("value", choices[usize::from(value)]),
                Choices::Percent(_) => format!("{value}%").into(),
            })
        }
        Item::WindowSize => item("window", context)
            .stepping(format!("{}×{}", settings.window[0], settings.window[1])),
        Item::Controls => item("controls", context),
        Item::Back => item("back", context),
    }
}

impl Screen for Options {
    fn name(&self) -> &'static str {
        "options"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let is_on_assist = matches!(items()[focus], Item::Setting(Setting::Assist));
        let notes = Vec::from_iter(is_on_assist.then(|| context.words.get("note-assist").into()));
        titled(
            self,
            items()
                .into_iter()
                .map(|listed| row(listed, context))
                .collect(),
            focus,
            notes,
            context,
        )
    }

    fn choose(&mut self, focus: &mut usize, step: Step, context: &mut Context) -> Transition {
        let settings = &mut context.store.settings;
        let host = &mut context.host;
        match items()[*focus] {
            Item::Setting(setting) => {
                settings.step(setting, step);
                host.language.take_if(|_| setting == Setting::Language);
            }
            Item::WindowSize => {
                // A dragged window lies between two sizes.
                let mut sizes = WINDOW_SIZES.to_vec();
                sizes.retain(|&size| size != settings.window && host.has_room_for(size));
                sizes.push(settings.window);
                sizes.sort_unstable();
                settings.window = next(&sizes, settings.window, step, true);
            }
            Item::Controls => return Transition::open(Controls::default()),
            Item::Back => return Transition::Close,
        }
        context.keep_settings();
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        ui::draw_menu(canvas, &self.menu(focus, context), 1);
    }
}
