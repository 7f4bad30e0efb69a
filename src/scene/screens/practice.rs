//! Setting up the practice page, which starts afresh behind this menu with each change.

use super::codex::{Codex, Section};
use super::{RawInput, Screen, Transition, item, next, titled};
use crate::game::{Named, Practice, Role, Sentence, named};
use crate::scene::context::Context;
use crate::scene::sharing::Request;
use crate::settings::Step;
use crate::view::ui::{self, Canvas, Illustration, Menu, Row};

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
        Title = "to-title",
    }
}

pub struct PracticePage;

fn change(context: &mut Context, edit: impl FnOnce(&mut Practice, &Context)) {
    if let Some(mut practice) = context.world().and_then(Practice::of) {
        edit(&mut practice, context);
        context.practise(&practice);
    }
}

/// What has been chosen from the Codex. A boon is taken once more, or if it cannot be, put down.
pub(super) fn pick(entry: Illustration, context: &mut Context) -> Transition {
    change(context, |Practice { build, sparring }, context| {
        let content = &*context.assets.content;
        match entry {
            Illustration::Mark(_) | Illustration::Idiom(_) => {}
            Illustration::Monster(kind) => sparring.foe = kind,
            Illustration::Boon(boon) if build.count(boon) < content[boon].max => {
                build.boons.push(boon)
            }
            Illustration::Boon(boon) => build.boons.retain(|&held| held != boon),
            Illustration::Weapon(weapon) => build.weapon = weapon,
            Illustration::Hero(hero) => build.reshape(hero, build.loadout.slots(), content),
        }
    });
    match entry {
        Illustration::Mark(mark) => Transition::Edit(Some(mark)),
        Illustration::Boon(_) | Illustration::Idiom(_) => Transition::Stay,
        Illustration::Monster(_) | Illustration::Weapon(_) | Illustration::Hero(_) => {
            Transition::Close
        }
    }
}

fn row(listed: Item, Practice { build, sparring }: &Practice, context: &Context) -> Row {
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
        | Item::Title => row,
    }
}

impl Screen for PracticePage {
    fn name(&self) -> &'static str {
        "practice"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let Some((world, practice)) = context
            .world()
            .and_then(|world| Some((world, Practice::of(world)?)))
        else {
            return Menu::default();
        };
        let note = match Item::ALL[focus] {
            Item::Copy | Item::Paste => "note-copy-build",
            Item::Boons => "note-pick-boons",
            Item::AddMark | Item::Weapon | Item::Hero | Item::Foe => "note-only-met",
            Item::Fight | Item::Arrange | Item::Clear | Item::Slots | Item::Count | Item::Title => {
                "note-practice"
            }
        };
        let notes = vec![
            context.words.get(note).into(),
            String::new(),
            context.words.boon_names(world.hero(), &world.content),
        ];
        titled(
            self,
            Item::ALL
                .iter()
                .map(|&listed| row(listed, &practice, context))
                .collect(),
            focus,
            notes,
            context,
        )
    }

    fn choose(&mut self, focus: &mut usize, step: Step, context: &mut Context) -> Transition {
        match Item::ALL[*focus] {
            Item::Fight => return Transition::Close,
            Item::AddMark => return Codex::to_pick_from(Section::Marks),
            Item::Arrange => return Transition::Edit(None),
            Item::Clear => change(context, |Practice { build, .. }, _| {
                (build.loadout, build.boons) = (build.loadout.emptied(), Vec::new())
            }),
            Item::Slots => change(context, |Practice { build, .. }, context| {
                let content = &*context.assets.content;
                let choices =
                    Vec::from_iter(content[build.hero].loadout.slots()..=Sentence::LONGEST);
                build.reshape(
                    build.hero,
                    next(&choices, build.loadout.slots(), step, true),
                    content,
                );
            }),
            Item::Boons => return Codex::to_pick_from(Section::Boons),
            Item::Weapon => return Codex::to_pick_from(Section::Weapons),
            Item::Hero => return Codex::to_pick_from(Section::Heroes),
            Item::Foe => return Codex::to_pick_from(Section::Monsters),
            Item::Count => change(context, |Practice { sparring, .. }, _| {
                sparring.count = next(&COUNTS, sparring.count, step, true)
            }),
            Item::Copy => return context.copy_build_in_hand(),
            Item::Paste => return context.ask(Request::Paste),
            Item::Title => return Transition::Title,
        }
        Transition::Stay
    }

    fn takes_a_paste(&self) -> bool {
        true
    }

    fn on_raw_input(&mut self, input: RawInput<'_>, context: &mut Context) {
        if let RawInput::Pasted(text) = input {
            match context.read_build(text) {
                Ok(build) => {
                    change(context, |practice, _| practice.build = build);
                    context.answer_with("notice-build-pasted", &[]);
                }
                Err(reason) => context.answer(reason),
            }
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
