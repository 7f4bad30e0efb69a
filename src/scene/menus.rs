//! What each menu says.

use super::items::Item;
use super::page::{Listening, Page, Screen, Seed};
use super::prompts::{key_label, pad_label};
use super::state::Game;
use crate::game::{Line, Mode, Named, Role, TICKS_PER_SECOND};
use crate::settings::{Choices, Control, Setting};
use crate::store::Record;
use crate::view::ui::{Illustration, Menu, Row, clock};

const UNMET: &str = "· · ·";

impl Game {
    pub(super) fn menu(&self, page: Page) -> Menu {
        let items = self.items(page.screen);
        let focused = items.get(page.focus).copied().unwrap_or(Item::Back);
        let title = match page.screen {
            Screen::Setup => self.words.name("mode", self.setup.mode.name()).into(),
            screen => {
                screen_name(screen).map(|name| self.words.name("screen", name).into()).unwrap_or_default()
            }
        };
        let illustration = match focused {
            _ if self.is_locked(focused) => None,
            Item::Mark(mark) => Some(Illustration::Mark(mark)),
            Item::Monster(kind) => Some(Illustration::Monster(kind)),
            _ => None,
        };
        let row = |&item: &Item| Row {
            label: self.label(item),
            value: self.value(item),
            steps: item.steps(),
            is_dim: self.is_locked(item),
        };
        Menu {
            title,
            rows: items.iter().map(row).collect(),
            focus: page.focus,
            notes: self.notes(page.screen, focused),
            illustration,
        }
    }

    fn is_locked(&self, item: Item) -> bool {
        let records = &self.store.records;
        match item {
            Item::Mark(mark) => !records.has_mark(mark),
            Item::Monster(kind) => !records.has_met(&self.assets.content.bestiary[kind].id),
            Item::Begin => !records.has_kit(self.setup.kit),
            _ => false,
        }
    }

    fn label(&self, item: Item) -> String {
        let (family, id) = match item {
            Item::Mark(_) | Item::Monster(_) if self.is_locked(item) => return UNMET.into(),
            Item::Mark(mark) => {
                return format!("[{}] {}", mark.glyph(), self.words.name("mark", mark.name()));
            }
            Item::Monster(kind) => ("monster", self.assets.content.bestiary[kind].id.as_str()),
            Item::Setting(setting) => ("setting", setting.name()),
            Item::Bind(control) => ("control", control.name()),
            Item::Open(screen) => ("item", screen_name(screen).unwrap_or_default()),
            Item::Continue => ("item", "continue"),
            Item::NewStory => ("item", "new-story"),
            Item::NewFlood => ("item", "new-flood"),
            Item::Quit => ("item", "quit"),
            Item::Begin => ("item", "begin"),
            Item::Difficulty => ("item", "difficulty"),
            Item::Kit => ("item", "kit"),
            Item::Seed => ("item", "seed"),
            Item::TypeSeed => ("item", "type-seed"),
            Item::Resume => ("item", "resume"),
            Item::ToTitle => ("item", "to-title"),
            Item::GiveUp => ("item", "give-up"),
            Item::Again => ("item", "again"),
            Item::WindowSize => ("item", "window"),
            Item::ResetControls => ("item", "reset"),
            Item::RecordMode => ("item", "record-mode"),
            Item::Back => ("item", "back"),
        };
        self.words.name(family, id).into()
    }

    fn value(&self, item: Item) -> String {
        let (words, setup, settings) = (&self.words, &self.setup, &self.store.settings);
        match (item, setup.seed) {
            (Item::Difficulty, _) => words.name("difficulty", setup.difficulty.name()).into(),
            (Item::Kit, _) => format!(
                "{} {}",
                words.name("weapon", setup.kit.name()),
                self.assets.content.weapon(setup.kit).kit
            )
            .trim_end()
            .into(),
            (Item::Seed, Seed::Random) => words.get("seed-random").into(),
            (Item::Seed, Seed::Daily) => format!("{} {}", words.get("seed-daily"), self.host.date()),
            (Item::TypeSeed, _) if self.listening == Some(Listening::Seed) => {
                format!("{}_", setup.typed_seed)
            }
            (Item::Seed, Seed::Typed) => setup.typed_seed.clone(),
            (Item::Setting(setting), _) => self.setting_value(setting),
            (Item::WindowSize, _) => format!("{}×{}", settings.window[0], settings.window[1]),
            (Item::Bind(control), _) => self.bound_buttons(control),
            (Item::RecordMode, _) => words.name("mode", setup.mode.name()).into(),
            _ => String::new(),
        }
    }

    fn setting_value(&self, setting: Setting) -> String {
        let value = self.store.settings.get(setting);
        match setting.choices() {
            Choices::Switch => self.words.get(if value > 0 { "value-on" } else { "value-off" }).into(),
            Choices::Words(choices) => self.words.name("value", choices[usize::from(value)]).into(),
            Choices::Percent(_) => format!("{value}%"),
        }
    }

    fn bound_buttons(&self, control: Control) -> String {
        if self.listening == Some(Listening::Button(control)) {
            return "…".into();
        }
        let settings = &self.store.settings;
        let keys: Vec<_> = settings
            .keys
            .buttons(control)
            .iter()
            .map(|&key| key_label(key, &self.host, &self.words))
            .collect();
        let pad: Vec<_> = settings
            .pad
            .buttons(control)
            .iter()
            .map(|&button| pad_label(button, self.host.pad_style))
            .collect();
        format!("{}  │  {:<12}", keys.join("  "), pad.join("  "))
    }

    fn notes(&self, screen: Screen, item: Item) -> Vec<String> {
        let (words, setup) = (&self.words, &self.setup);
        let say = |key: &str| words.get(key).into_owned();
        let about = |family: &str, id: &str| say(&format!("{family}-{id}-about"));
        match (screen, item) {
            (_, Item::Begin | Item::Kit) if self.is_locked(Item::Begin) => {
                vec![words.with("note-kit-locked", &[("feat", &words.name("feat", setup.kit.name()))])]
            }
            (_, Item::Begin) => [words.name("note-begin", setup.mode.name()).into()]
                .into_iter()
                .chain(self.store.run().map(|_| say("note-replaces")))
                .collect(),
            (_, Item::Difficulty) => vec![about("difficulty", setup.difficulty.name())],
            (_, Item::Kit) => vec![about("weapon", setup.kit.name())],
            (_, Item::TypeSeed) if self.listening.is_some() => vec![say("note-type-seed")],
            (_, Item::Seed | Item::TypeSeed) => vec![say("note-seed")],
            (Screen::Pause, Item::ToTitle | Item::Quit) if self.is_saving() => vec![say("note-saved")],
            (Screen::Pause, _) => {
                let names: Vec<_> = self
                    .world()
                    .into_iter()
                    .flat_map(|world| world.hero().boons.kinds())
                    .map(|boon| words.name("boon", boon.name()))
                    .collect();
                names
                    .first()
                    .map(|_| words.with("note-boons", &[("boons", &names.join(" · "))]))
                    .into_iter()
                    .collect()
            }
            (Screen::Abandon, _) => vec![say("note-abandon")],
            (Screen::Controls, _) if self.listening.is_some() => vec![say("note-listening")],
            (Screen::Controls, _) => vec![self.conflict.clone().unwrap_or_else(|| say("note-bind"))],
            (Screen::Codex, _) if self.is_locked(item) => vec![say("note-unmet")],
            (_, Item::Mark(mark)) => {
                let on_line = |line: &Line| {
                    format!(
                        "{}: {}",
                        words.name("line", line.name()),
                        say(&format!("mark-{}-{}", mark.name(), line.name()))
                    )
                };
                [about("mark", mark.name()), String::new()]
                    .into_iter()
                    .chain(Line::ALL.iter().map(on_line))
                    .collect()
            }
            (_, Item::Monster(kind)) => {
                let spec = &self.assets.content.bestiary[kind];
                let name = words.name("monster", &spec.id);
                let heading = if spec.role == Role::Boss {
                    format!("{name} · {}", say(&format!("monster-{}-title", spec.id)))
                } else {
                    name.into()
                };
                vec![heading, about("monster", &spec.id)]
            }
            (Screen::Records, _) => self.records(),
            (Screen::Summary, _) => {
                let kits: Vec<_> = self
                    .run
                    .iter()
                    .flat_map(|run| &run.new_kits)
                    .map(|kit| words.name("weapon", kit.name()))
                    .collect();
                kits.first()
                    .map(|_| words.with("summary-kit", &[("kit", &kits.join(", "))]))
                    .into_iter()
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    fn is_saving(&self) -> bool {
        self.store.blocker().is_none() && self.run.as_ref().is_some_and(|run| run.is_saved)
    }

    fn records(&self) -> Vec<String> {
        let (words, records, mode) = (&self.words, &self.store.records, self.setup.mode);
        let totals = if mode == Mode::Flood { &records.flood } else { &records.story };
        let describe = |(rank, record): (u32, &Record)| {
            let result = match (record.won, mode) {
                (true, _) => words.get("record-won").into(),
                (false, Mode::Flood) => words.get("record-drowned").into(),
                _ => words.with("record-fell", &[("chapter", &record.chapter)]),
            };
            let (time, difficulty) = (
                clock(record.seconds.saturating_mul(TICKS_PER_SECOND)),
                words.name("difficulty", record.difficulty.name()),
            );
            let Record { level, kills, seed, .. } = record;
            let values: [(_, &dyn std::fmt::Display); 7] = [
                ("rank", &rank),
                ("result", &result),
                ("time", &time),
                ("level", level),
                ("kills", kills),
                ("difficulty", &difficulty),
                ("seed", seed),
            ];
            words.with("note-record", &values)
        };
        let heading = words
            .with("note-totals", &[("runs", &totals.runs), ("wins", &totals.wins), ("kills", &totals.kills)]);
        [heading, String::new()]
            .into_iter()
            .chain((1..).zip(records.best.iter().filter(|record| record.mode == mode)).map(describe))
            .collect()
    }
}

fn screen_name(screen: Screen) -> Option<&'static str> {
    Some(match screen {
        Screen::Pause => "pause",
        Screen::Abandon => "abandon",
        Screen::Options => "options",
        Screen::Controls => "controls",
        Screen::Codex => "codex",
        Screen::Records => "records",
        _ => return None,
    })
}
