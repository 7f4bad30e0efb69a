//! Every screen works with the keyboard alone, the mouse alone, and a pad alone.

use super::desk::{Desk, key, pixel_in};
use crate::app::input::{PadEvent, Signal};
use crate::cell::Pixel;
use crate::game::{Action, Choice, Line, Mode, Place, SceneRequest, Start};
use crate::scene::{Assets, Capture, ClickTarget, Device, Outcome, RawInput, Request, Typing};
use crate::settings::{Control, Language, PadButton, Setting};
use crate::view::Words;
use crate::view::ui::{EDITOR_ROWS, EditorItem};

const DEVICES: [Device; 3] = [Device::Keyboard, Device::Mouse, Device::Pad];

/// Somebody with one device, who goes by what the screen says.
struct Visitor {
    desk: Desk,
    device: Device,
    words: Words,
}

impl Visitor {
    fn new(desk: Desk, device: Device) -> Self {
        Self {
            desk,
            device,
            words: Words::new(Language::English, &Assets::base().strings),
        }
    }

    /// Presses the key or the pad's button, or clicks on whatever does `target`.
    #[track_caller]
    fn work(&mut self, name: &str, button: PadButton, target: ClickTarget) {
        match self.device {
            Device::Keyboard if name == "Enter" => {
                self.desk.send(Signal::Enter);
                self.desk.run(1);
            }
            Device::Keyboard => self.desk.tap(name),
            Device::Pad => self.desk.tap_pad(button),
            Device::Mouse => {
                self.desk.point_at(target);
                self.desk.tap("MouseLeft");
            }
        }
        if !matches!(target, ClickTarget::Action(Action::Down)) {
            self.desk.wait();
        }
    }

    /// With a mouse, the item with this index. With the others, the one that has the focus.
    #[track_caller]
    fn confirm(&mut self, index: usize) {
        self.work("Enter", PadButton::South, ClickTarget::Item(index));
    }

    fn pause(&mut self) {
        self.work(
            "Escape",
            PadButton::Start,
            ClickTarget::Action(Action::Pause),
        );
    }

    fn back(&mut self) {
        self.work(
            "Escape",
            PadButton::East,
            ClickTarget::Action(Action::Pause),
        );
    }

    /// Moves on by one item, which a mouse has no need to.
    fn step(&mut self) {
        if self.device != Device::Mouse {
            self.work("Down", PadButton::Down, ClickTarget::Action(Action::Down));
        }
    }

    /// Chooses the row that is labelled with this message.
    #[track_caller]
    fn choose(&mut self, message: &str) {
        let label = self.words.get(message).into_owned();
        let (pixel, index) = self.find_row(&label);
        if self.device == Device::Mouse {
            self.desk.send(Signal::Pointer(pixel));
            self.desk.run(1);
        }
        for _ in 0..30 {
            if self.desk.runner.game.focus() == Some(index) {
                return self.confirm(index);
            }
            self.step();
        }
        panic!("{:?} cannot reach {label}", self.device);
    }

    #[track_caller]
    fn find_row(&mut self, label: &str) -> (Pixel, usize) {
        let screen = self.desk.look();
        let found = (0..).zip(screen.lines()).find_map(|(row, line)| {
            let pixel = pixel_in([line[..line.find(label)?].chars().count() as i32, row]);
            let ClickTarget::Item(index) = self.desk.runner.game.target_at(pixel)? else {
                return None;
            };
            Some((pixel, index))
        });
        found.unwrap_or_else(|| panic!("there is no {label} in\n{screen}"))
    }

    #[track_caller]
    fn assert_shows(&mut self, text: &str) {
        let screen = self.desk.look();
        assert!(
            screen.contains(text),
            "with {:?}, there is no {text} in\n{screen}",
            self.device
        );
    }

    #[track_caller]
    fn assert_in_panel(&mut self, title: &str) {
        // A heading follows the room that is left for its initial.
        self.assert_shows(&format!("       {}  ", self.words.get(title)));
    }

    #[track_caller]
    fn assert_at_title(&mut self) {
        self.assert_shows("GLYPHFALL");
    }
}

#[test]
fn each_device_alone_reaches_and_leaves_every_screen_of_the_title() {
    for device in DEVICES {
        let mut visitor = Visitor::new(Desk::at_title(), device);
        for (item, title) in [
            ("item-new-story", "mode-story"),
            ("item-new-flood", "mode-flood"),
            ("item-codex", "screen-codex"),
            ("item-daily", "screen-daily"),
            ("item-history", "screen-history"),
            ("item-feats", "screen-feats"),
            ("item-options", "screen-options"),
        ] {
            visitor.choose(item);
            visitor.assert_in_panel(title);
            visitor.back();
            visitor.assert_at_title();
        }
        visitor.choose("item-options");
        visitor.choose("setting-flashes");
        assert!(
            !visitor.desk.runner.game.settings().is_on(Setting::Flashes),
            "{device:?}"
        );
        visitor.choose("item-controls");
        visitor.assert_in_panel("screen-controls");
        visitor.choose("item-back");
        visitor.choose("item-back");
        visitor.choose("item-quit");
        assert!(visitor.desk.runner.game.wants_to_quit, "{device:?}");
        assert_eq!(visitor.desk.runner.game.device(), device);
    }
}

#[test]
fn each_device_alone_begins_a_run_and_reaches_and_leaves_every_screen_of_it() {
    for device in DEVICES {
        let mut visitor = Visitor::new(Desk::at_title(), device);
        visitor.choose("item-new-story");
        visitor.choose("item-begin");
        visitor.work(
            "Tab",
            PadButton::Select,
            ClickTarget::Action(Action::Editor),
        );
        visitor.assert_in_panel("editor-title");
        visitor.work(
            "Escape",
            PadButton::East,
            ClickTarget::Item(EditorItem::Done.index()),
        );
        assert!(!visitor.desk.is_in_menu(), "{device:?}");
        visitor.pause();
        for screen in ["options", "codex", "build", "abandon"] {
            visitor.choose(&format!("item-{screen}"));
            visitor.assert_in_panel(&format!("screen-{screen}"));
            visitor.back();
            visitor.assert_in_panel("screen-pause");
        }
        visitor.choose("item-to-title");
        visitor.choose("item-continue");
        visitor.pause();
        visitor.choose("item-resume");
        visitor.desk.run(1);
        assert!(!visitor.desk.is_in_menu(), "{device:?}");
        assert_eq!(
            visitor.desk.hero().tally.lines_used,
            [false; 3],
            "{device:?} attacked from a menu"
        );
        visitor.pause();
        visitor.choose("item-abandon");
        visitor.choose("item-give-up");
        visitor.assert_shows("You put down the pen.");
        visitor.choose("item-to-title");
        visitor.assert_at_title();
    }
}

#[test]
fn each_device_alone_wakes_in_the_bindery_and_reaches_every_page_of_it() {
    for device in DEVICES {
        let mut visitor = Visitor::new(Desk::at_title(), device);
        visitor.choose("item-new-story");
        visitor.choose("item-begin");
        visitor.pause();
        for item in ["item-abandon", "item-give-up", "item-wake"] {
            visitor.choose(item);
        }
        visitor.assert_shows("The Binder has something to tell you");
        visitor.pause();
        for screen in ["feats", "book", "history", "codex"] {
            visitor.choose(&format!("item-{screen}"));
            visitor.assert_in_panel(&format!("screen-{screen}"));
            visitor.back();
        }
        visitor.choose("item-practice");
        visitor.choose("item-to-home");
        visitor.work(
            "Tab",
            PadButton::Select,
            ClickTarget::Action(Action::Editor),
        );
        visitor.choose("item-begin");
        assert_eq!(visitor.desk.world().start.mode, Mode::Story, "{device:?}");
    }
}

#[test]
fn each_device_alone_watches_a_daily_run_and_practises_its_build() {
    for device in DEVICES {
        let mut visitor = Visitor::new(Desk::at_title(), device);
        for item in ["item-daily", "item-begin"] {
            visitor.choose(item);
        }
        visitor.desk.run(600);
        visitor.pause();
        for item in [
            "item-abandon",
            "item-give-up",
            "item-last-seconds",
            "viewer-pause",
            "viewer-leave",
            "item-to-title",
            "item-history",
        ] {
            visitor.choose(item);
        }
        visitor.confirm(1);
        visitor.choose("item-watch");
        while !visitor.desk.look().contains("Save a GIF") {
            visitor.desk.run(1);
        }
        visitor.choose("viewer-clip");
        assert!(
            matches!(
                visitor.desk.runner.game.context.request,
                Some(Request::SaveClip(_))
            ),
            "{device:?}"
        );
        for item in [
            "viewer-leave",
            "item-practise",
            "item-foe",
            "monster-dummy",
            "item-paste-build",
            "item-fight",
        ] {
            visitor.choose(item);
        }
        assert!(
            matches!(
                visitor.desk.runner.game.context.request,
                Some(Request::Paste)
            ),
            "{device:?}"
        );
        visitor.assert_shows("Burns, trails");
        visitor.pause();
        visitor.choose("item-to-title");
        visitor.assert_at_title();
    }
}

#[test]
fn each_device_alone_passes_up_an_offer_for_gold() {
    for device in DEVICES {
        let mut desk = Desk::owed_a_mark(Start::story());
        desk.run(60);
        let mut visitor = Visitor::new(desk, device);
        visitor.step();
        visitor.confirm(3);
        assert_eq!(
            (visitor.desk.hero().gold, visitor.desk.is_in_menu()),
            (20, false),
            "{device:?}"
        );
    }
}

#[test]
fn each_device_alone_takes_a_mark_and_sets_it() {
    for device in DEVICES {
        let mut desk = Desk::owed_a_mark(Start::story());
        desk.run(60);
        let SceneRequest::Offer(choices) = desk.world().scene() else {
            panic!("no offer came up")
        };

        let mut visitor = Visitor::new(desk, device);
        if device != Device::Mouse {
            visitor.work(
                "Right",
                PadButton::Right,
                ClickTarget::Action(Action::Right),
            );
        }
        for index in [1, EDITOR_ROWS[1][0], EditorItem::Done.index()] {
            visitor.confirm(index);
        }
        let set = visitor.desk.hero().loadout.get(Place::Slot(Line::Bolt, 0));
        assert_eq!(
            (set.map(Choice::Mark), visitor.desk.is_in_menu()),
            (Some(choices[1]), false),
            "{device:?}"
        );
    }
}

#[test]
fn each_device_alone_leaves_the_summary_either_way() {
    for device in DEVICES {
        let doomed = Desk::on_field("[hero]\nhp = 1\n[[monsters]]\nkind = \"blot\"\nat = [13, 12]");
        let mut visitor = Visitor::new(doomed, device);
        for item in ["item-again", "item-to-title"] {
            visitor.desk.run(300);
            assert_eq!(visitor.desk.runner.game.outcome(), Outcome::Dead);
            visitor.choose(item);
            assert_ne!(
                visitor
                    .desk
                    .runner
                    .game
                    .world()
                    .map(|world| world.start.seed.as_str()),
                Some("1"),
                "{device:?}"
            );
        }
        visitor.assert_at_title();
    }
}

#[test]
fn the_wheel_a_held_key_and_the_stick_each_move_the_focus_by_one() {
    let stick = |down: f32| Signal::Pad(PadEvent::LeftStick([0.0, down]));
    let mut visitor = Visitor::new(Desk::at_title(), Device::Keyboard);
    for (signal, item) in [
        (Signal::Wheel(1), "item-new-flood"),
        (Signal::Down(key("Up")), "item-new-story"),
        (Signal::Down(key("Down")), "item-new-flood"),
        (Signal::Repeat(key("Down")), "item-daily"),
        (Signal::Repeat(key("Z")), "item-daily"),
        (stick(0.2), "item-daily"),
        (stick(0.8), "item-practice"),
        (stick(1.0), "item-practice"),
        (stick(-1.0), "item-daily"),
    ] {
        visitor.desk.send(signal);
        visitor.desk.run(1);
        visitor.assert_shows(&format!("▶ {}", visitor.words.get(item)));
    }
}

#[test]
fn a_seed_is_typed_without_its_letters_working_the_menu() {
    let mut visitor = Visitor::new(Desk::at_title(), Device::Keyboard);
    visitor.choose("item-new-story");
    visitor.choose("item-seed");
    for (name, text) in [
        ("Z", "z"),
        ("S", "s"),
        ("Space", " "),
        ("E", "e"),
        ("Backspace", "\u{8}"),
    ] {
        visitor
            .desk
            .runner
            .game
            .on_raw_input(RawInput::Typing(if name == "Backspace" {
                Typing::Backspace
            } else {
                Typing::Text(text)
            }));
        visitor.desk.tap(name);
        assert_eq!(
            visitor.desk.runner.game.capture(),
            Some(Capture::Seed),
            "after {name}"
        );
    }
    // As an input method commits it, with no key.
    visitor
        .desk
        .runner
        .game
        .on_raw_input(RawInput::Typing(Typing::Text("한\n{$x}")));
    visitor.confirm(0);
    assert_eq!(visitor.desk.runner.game.capture(), None);
    visitor.choose("item-begin");
    assert_eq!(visitor.desk.world().start.seed, "zs 한{$x}");
}

#[test]
fn a_syllable_that_is_being_composed_is_shown_and_counts_when_begin_is_clicked() {
    let mut visitor = Visitor::new(Desk::at_title(), Device::Mouse);
    visitor.choose("item-new-story");
    visitor.choose("item-seed");
    let typed = [
        Typing::Composing("먹"),
        Typing::Composing(""),
        Typing::Text("먹"),
        Typing::Composing("무"),
    ];
    for typing in typed.into_iter().chain([Typing::Composing("물")]) {
        visitor
            .desk
            .runner
            .game
            .on_raw_input(RawInput::Typing(typing));
    }
    visitor.assert_shows("먹물_");
    visitor.desk.point_at(ClickTarget::Item(0));
    visitor.desk.tap("MouseLeft");
    assert_eq!(visitor.desk.world().start.seed, "먹물");
}

#[test]
fn the_next_press_rebinds_a_control_and_escape_calls_that_off() {
    let mut visitor = Visitor::new(Desk::on_field(""), Device::Keyboard);
    visitor.pause();
    visitor.choose("item-options");
    visitor.choose("item-controls");
    for name in ["Escape", "F"] {
        visitor.choose("control-dash");
        visitor.desk.tap(name);
        visitor.assert_in_panel("screen-controls");
    }
    visitor.choose("control-dash");
    visitor.desk.tap_pad(PadButton::LeftShoulder);
    let settings = visitor.desk.runner.game.settings();
    assert_eq!(settings.keys.control(key("Escape")), Some(Control::Pause));
    assert_eq!(
        settings.pad.control(PadButton::LeftShoulder),
        Some(Control::Dash)
    );
    for _ in 0..3 {
        visitor.back();
    }
    visitor.desk.tap("F");
    assert!(visitor.desk.hero().tally.lines_used[Line::Dash as usize]);
}
