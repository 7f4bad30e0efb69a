//! Setting up the practice page, which starts afresh behind this menu with each change.

use crate::game::{Named, Practice, Role, Sentence, named};
use crate::scene::context::{Context, Request};
use crate::scene::screens::common::{RawInput, Screen, ScreenCommand, item, next_on_scale, titled};
use crate::scene::screens::reference::{Codex, Section};
use crate::settings::Nudge;
use crate::view::ui::{self, Canvas, Menu, Row};

/// How many foes can be fought at once.
const COUNTS: [usize; 5] = [1, 3, 6, 12, 24];

named! {
    pub enum Item as "item" {
        Fight = "fight",
        AddMark = "add-mark",
        Arrange = "arrange",
        Clear = "clear",
        Slots = "slots",
        Boons = "boons",
        Weapon = "weapon",
        Hero = "hero",
        Foe = "foe",
        Count = "count",
        Copy = "copy-build",
        Paste = "paste-build",
        Home = "to-home",
        Title = "to-title",
    }
}

pub struct PracticeScreen;

fn row(listed: Item, practice: &Practice, context: &Context) -> Row {
    let Practice { build, sparring } = practice;
    let row = item(listed.name(), context);
    let words = &context.words;
    let content = &*context.assets.content;
    match listed {
        Item::Slots => row.stepping(build.loadout.slots().to_string()),
        Item::Boons => row.showing(build.boons.len().to_string()),
        Item::Weapon => row.showing(words.name_of(build.weapon, content)),
        Item::Hero => row.showing(words.name_of(build.hero, content)),
        Item::Foe => row.showing(words.name_of(sparring.foe, content)),
        Item::Count if content[sparring.foe].role == Role::Boss => Row {
            is_dim: true,
            ..row.showing("1")
        },
        Item::Count => row.stepping(sparring.count.to_string()),
        Item::Fight
        | Item::AddMark
        | Item::Arrange
        | Item::Clear
        | Item::Copy
        | Item::Paste
        | Item::Home
        | Item::Title => row,
    }
}

impl Screen for PracticeScreen {
    fn name(&self) -> &'static str {
        "practice"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let Some(world) = context.world() else {
            return Menu::default();
        };
        let Some(practice) = Practice::of(world) else {
            return Menu::default();
        };

        let note = match Item::ALL[focus] {
            Item::Copy | Item::Paste => "note-copy-build",
            Item::Boons => "note-pick-boons",
            Item::AddMark | Item::Weapon | Item::Hero | Item::Foe => "note-only-met",
            Item::Fight
            | Item::Arrange
            | Item::Clear
            | Item::Slots
            | Item::Count
            | Item::Home
            | Item::Title => "note-practice",
        };
        let notes = vec![
            context.words.get(note).into(),
            String::new(),
            context.words.boon_names(world.hero(), &world.content),
        ];
        let rows = Item::ALL
            .iter()
            .map(|&listed| row(listed, &practice, context))
            .collect();
        titled(self, rows, focus, notes, context)
    }

    fn choose(&mut self, focus: &mut usize, step: Nudge, context: &Context) -> ScreenCommand {
        let Some(mut practice) = context.world().and_then(Practice::of) else {
            return ScreenCommand::Stay;
        };
        let content = &*context.assets.content;
        let Practice { build, sparring } = &mut practice;

        match Item::ALL[*focus] {
            Item::Fight => ScreenCommand::Close,
            Item::AddMark => Codex::to_pick_from(Section::Marks),
            Item::Arrange => ScreenCommand::Edit(None),
            Item::Clear => {
                build.loadout = build.loadout.emptied();
                build.boons.clear();
                ScreenCommand::RestartPractice(practice)
            }
            Item::Slots => {
                let fewest = content[build.hero].loadout.slots();
                let choices: Vec<_> = (fewest..=Sentence::LONGEST).collect();
                let slots = next_on_scale(&choices, build.loadout.slots(), step);
                build.reshape(build.hero, slots, content);
                ScreenCommand::RestartPractice(practice)
            }
            Item::Boons => Codex::to_pick_from(Section::Boons),
            Item::Weapon => Codex::to_pick_from(Section::Weapons),
            Item::Hero => Codex::to_pick_from(Section::Heroes),
            Item::Foe => Codex::to_pick_from(Section::Monsters),
            Item::Count => {
                sparring.count = next_on_scale(&COUNTS, sparring.count, step);
                ScreenCommand::RestartPractice(practice)
            }
            Item::Copy => ScreenCommand::copy_current_build(context),
            Item::Paste => ScreenCommand::AskWindow(Request::Paste),
            Item::Home => ScreenCommand::Home,
            Item::Title => ScreenCommand::Title,
        }
    }

    fn takes_a_paste(&self) -> bool {
        true
    }

    fn on_raw_input(&mut self, input: RawInput<'_>, context: &Context) -> ScreenCommand {
        let RawInput::Pasted(text) = input else {
            return ScreenCommand::Stay;
        };
        let Some(practice) = context.world().and_then(Practice::of) else {
            return ScreenCommand::Stay;
        };

        match context.read_build(text) {
            Ok(build) => ScreenCommand::Sequence(vec![
                ScreenCommand::RestartPractice(Practice { build, ..practice }),
                ScreenCommand::Tell(context.words.with("notice-build-pasted", &[])),
            ]),
            Err(reason) => ScreenCommand::Tell(reason),
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        ui::draw_build(
            canvas,
            &self.menu(focus, context),
            context.world().map(|world| world.hero().loadout),
            None,
        );
    }
}
