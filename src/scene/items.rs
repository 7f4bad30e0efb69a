//! What each menu lists.

use super::page::Screen;
use super::state::Game;
use crate::game::{Mark, MonsterKind, Named, Role};
use crate::settings::{Control, Setting};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    Continue,
    NewStory,
    NewFlood,
    Open(Screen),
    Quit,
    Begin,
    Difficulty,
    Kit,
    Seed,
    TypeSeed,
    Resume,
    ToTitle,
    GiveUp,
    Again,
    Setting(Setting),
    WindowSize,
    Bind(Control),
    ResetControls,
    RecordMode,
    Mark(Mark),
    Monster(MonsterKind),
    Back,
}

impl Item {
    /// Whether left and right change it.
    pub fn steps(self) -> bool {
        matches!(
            self,
            Self::Difficulty
                | Self::Kit
                | Self::Seed
                | Self::Setting(_)
                | Self::WindowSize
                | Self::RecordMode
        )
    }
}

impl Game {
    /// The offer and the editor are not lists.
    pub(super) fn items(&self, screen: Screen) -> Vec<Item> {
        use Item::*;
        match screen {
            Screen::Title => {
                let rest = [
                    NewStory,
                    NewFlood,
                    Open(Screen::Codex),
                    Open(Screen::Records),
                    Open(Screen::Options),
                    Quit,
                ];
                self.store.run().map(|_| Continue).into_iter().chain(rest).collect()
            }
            Screen::Setup => vec![Begin, Difficulty, Kit, Seed, TypeSeed, Back],
            Screen::Pause => {
                vec![Resume, Open(Screen::Options), Open(Screen::Codex), Open(Screen::Abandon), ToTitle, Quit]
            }
            Screen::Abandon => vec![Back, GiveUp],
            Screen::Options => {
                let mut items: Vec<_> = crate::settings::Setting::all().map(Setting).into();
                items.insert(2, WindowSize);
                items.extend([Open(Screen::Controls), Back]);
                items
            }
            Screen::Controls => Control::all().map(Bind).into_iter().chain([ResetControls, Back]).collect(),
            Screen::Codex => {
                let monsters = self
                    .assets
                    .content
                    .bestiary
                    .iter()
                    .filter(|(_, spec)| matches!(spec.role, Role::Foe | Role::Boss));
                let marks = crate::game::Mark::ALL.iter().copied().map(Mark);
                marks.chain(monsters.map(|(kind, _)| Monster(kind))).chain([Back]).collect()
            }
            Screen::Records => vec![RecordMode, Back],
            Screen::Summary => vec![Again, ToTitle],
            Screen::Offer(_) | Screen::Editor => Vec::new(),
        }
    }
}
