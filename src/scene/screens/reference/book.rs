//! The book as far as it has been mended: its lost pages, the endings, and every last line.

use crate::game::{Ending, LastLine, Person};
use crate::scene::context::Context;
use crate::scene::screens::common::{Screen, ScreenCommand, draw_illustrated, item, titled};
use crate::settings::Nudge;
use crate::view::ui::{Canvas, Illustration, Menu, Row};

/// The list of the book's leaves. After them comes Back.
pub struct Book;

#[derive(Clone, Copy)]
enum Leaf<'a> {
    Page(Person),
    /// A page that is still lost, in the chapter with this number.
    Lost(usize),
    Ending(Ending),
    Line(&'a LastLine),
}

fn leaves(context: &Context) -> Vec<Leaf<'_>> {
    let mut leaves = context.with_past(|past| {
        let content = past.content;
        let pages = content.lost_pages().map(|page| {
            let mut chapters = content.chapters.iter().map(|(_, chapter)| chapter);
            let hidden_in = chapters.find(|chapter| chapter.finds.contains(&page));
            match hidden_in.filter(|_| !past.has_found(page)) {
                Some(chapter) => Leaf::Lost(chapter.number),
                None => Leaf::Page(page),
            }
        });
        let endings = content
            .endings
            .keys()
            .filter(|&ending| past.has_ended(ending));
        pages.chain(endings.map(Leaf::Ending)).collect::<Vec<_>>()
    });
    leaves.extend(
        context
            .store
            .records
            .chronicle
            .lines
            .iter()
            .rev()
            .map(Leaf::Line),
    );
    leaves
}

impl Leaf<'_> {
    fn row(self, context: &Context) -> Row {
        let words = &context.words;
        let content = &*context.assets.content;
        match self {
            Self::Page(page) => Row::new(words.name_of(page, content)),
            Self::Lost(_) => Row {
                is_dim: true,
                ..Row::new("· · ·")
            },
            Self::Ending(ending) => Row::new(format!(
                "[{}] {}",
                content[ending].sign,
                words.name_of(ending, content)
            )),
            Self::Line(line) => Row::new(words.with("row-last-line", &[("number", &line.win)])),
        }
    }

    fn picture(self, context: &Context) -> Option<Illustration> {
        match self {
            Self::Page(page) => Some(Illustration::Person(page)),
            Self::Line(line) => Some(Illustration::Hero(
                context.read_build(&line.build).ok()?.hero,
            )),
            Self::Lost(_) | Self::Ending(_) => None,
        }
    }

    fn text(self, context: &Context) -> Vec<String> {
        let words = &context.words;
        let content = &*context.assets.content;
        match self {
            Self::Page(page) => {
                let text = content[page]
                    .talks
                    .first()
                    .map(|&talk| words.name_of(talk, content));
                vec![text.unwrap_or_default().into(), String::new()]
            }
            Self::Lost(number) => vec![words.with("note-lost-page", &[("chapter", &number)])],
            Self::Ending(ending) => {
                let parts = words.parts_of(ending, content);
                parts
                    .flat_map(|part| [part.into(), String::new()])
                    .collect()
            }
            Self::Line(line) => vec![
                context.clauses_of(line).join(" "),
                String::new(),
                line.build.clone(),
            ],
        }
    }
}

impl Screen for Book {
    fn name(&self) -> &'static str {
        "book"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let leaves = leaves(context);
        let mut rows: Vec<_> = leaves.iter().map(|leaf| leaf.row(context)).collect();
        rows.push(item("back", context));
        let focused = leaves.get(focus);
        let about = || vec![context.words.get("about-book").into()];
        let notes = focused.map_or_else(about, |leaf| leaf.text(context));
        Menu {
            illustration: focused.and_then(|leaf| leaf.picture(context)),
            ..titled(self, rows, focus, notes, context)
        }
    }

    fn choose(&mut self, focus: &mut usize, _: Nudge, context: &Context) -> ScreenCommand {
        if *focus == leaves(context).len() {
            ScreenCommand::Close
        } else {
            ScreenCommand::Stay
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        draw_illustrated(canvas, &self.menu(focus, context), context);
    }
}
