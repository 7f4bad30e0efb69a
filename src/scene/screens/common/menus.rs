//! Helpers for the screens that are lists of rows.

use super::screen::Screen;
use crate::scene::context::Context;
use crate::settings::Nudge;
use crate::view::ui::{self, Canvas, Menu, Row};

/// A menu under the screen's own title.
pub fn titled(
    screen: &dyn Screen,
    rows: Vec<Row>,
    focus: usize,
    notes: Vec<String>,
    context: &Context,
) -> Menu {
    Menu {
        title: context.words.name("screen", screen.name()).into(),
        rows,
        focus,
        notes,
        illustration: None,
    }
}

/// Draws a menu as an open book, with its picture and its notes facing its rows.
pub fn draw_illustrated(canvas: &mut Canvas<'_>, menu: &Menu, context: &Context) {
    ui::draw_codex(canvas, menu, &context.assets.content, context.seconds());
}

/// A row that shows the message `item-NAME`.
pub fn item(name: &str, context: &Context) -> Row {
    Row::new(context.words.name("item", name))
}

/// Notes that show the message `key`, and then the path of the folder `name` in the data folder.
pub fn folder_note(key: &str, name: &str, context: &Context) -> Vec<String> {
    let folder = context
        .library
        .data_folder()
        .map_or(name.into(), |folder| folder.join(name));
    vec![
        context.words.get(key).into(),
        String::new(),
        folder.display().to_string(),
    ]
}

/// The index that is `steps` on from `index` among `count` items, going round at both ends.
pub fn go_round(index: usize, steps: i32, count: usize) -> usize {
    (index as i32 + steps).rem_euclid(count as i32) as usize
}

/// The choice that `step` leads to from `now`, going round at both ends.
pub fn next_choice<T: Copy + PartialEq>(choices: &[T], now: T, step: Nudge) -> T {
    let is_scale = false;
    choices[step.from(index_of(now, choices), choices.len(), is_scale)]
}

/// The value that `step` leads to from `now`, where left and right stop at the ends of the scale.
pub fn next_on_scale<T: Copy + PartialEq>(scale: &[T], now: T, step: Nudge) -> T {
    let is_scale = true;
    scale[step.from(index_of(now, scale), scale.len(), is_scale)]
}

/// A value that is not among the choices counts as the first choice.
fn index_of<T: Copy + PartialEq>(value: T, choices: &[T]) -> usize {
    choices
        .iter()
        .position(|&choice| choice == value)
        .unwrap_or(0)
}
