//! The Bindery's menu, which has every page that a thing in the room opens.

use crate::game::{Doorway, Mode, Named, named};
use crate::scene::context::Context;
use crate::scene::screens::common::{Screen, ScreenCommand, item, titled};
use crate::scene::screens::options::Options;
use crate::scene::screens::records::History;
use crate::scene::screens::reference::{Book, Codex, Quests};
use crate::scene::screens::setup::Setup;
use crate::settings::Nudge;
use crate::view::ui::{self, Canvas, Menu};

named! {
    pub enum Item as "item" {
        Resume = "resume",
        NewStory = "new-story",
        NewFlood = "new-flood",
        Quests = "feats",
        Book = "book",
        History = "history",
        Codex = "codex",
        Practice = "practice",
        Options = "options",
        Title = "to-title",
        Quit = "quit",
    }
}

pub struct Contents;

/// Opens the page that lies behind a doorway.
pub fn through(doorway: Doorway, context: &Context) -> ScreenCommand {
    match doorway {
        Doorway::Story => Setup::open(Mode::Story, context.next_run.clone()),
        Doorway::Flood => Setup::open(Mode::Flood, context.next_run.clone()),
        Doorway::History => ScreenCommand::Open(History::open(None, context)),
        Doorway::Codex => ScreenCommand::open(Codex::default()),
        Doorway::Practice => ScreenCommand::Practise(context.last_build()),
        Doorway::Quests => ScreenCommand::open(Quests),
        Doorway::Book => ScreenCommand::open(Book),
        Doorway::Home => ScreenCommand::Home,
    }
}

impl Screen for Contents {
    fn name(&self) -> &'static str {
        "contents"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let rows = Item::ALL.iter().map(|&listed| item(listed.name(), context));
        let note = context.words.name("about", Item::ALL[focus].name());
        titled(self, rows.collect(), focus, vec![note.into()], context)
    }

    fn choose(&mut self, focus: &mut usize, _: Nudge, context: &Context) -> ScreenCommand {
        match Item::ALL[*focus] {
            Item::Resume => ScreenCommand::Close,
            Item::NewStory => through(Doorway::Story, context),
            Item::NewFlood => through(Doorway::Flood, context),
            Item::Quests => through(Doorway::Quests, context),
            Item::Book => through(Doorway::Book, context),
            Item::History => through(Doorway::History, context),
            Item::Codex => through(Doorway::Codex, context),
            Item::Practice => through(Doorway::Practice, context),
            Item::Options => ScreenCommand::open(Options),
            Item::Title => ScreenCommand::Title,
            Item::Quit => ScreenCommand::Quit,
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        ui::draw_pause(canvas, &self.menu(focus, context));
    }
}
