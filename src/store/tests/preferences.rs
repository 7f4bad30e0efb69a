//! The settings file, as people edit it.

use super::{Home, SETTINGS, utf16};
use crate::settings::{Button, Control, Key, Nudge, PadButton, Setting, Settings};
use crate::store::{Notice, Store};

fn opened(bytes: impl AsRef<[u8]>) -> (Home, Store) {
    let home = Home::new();
    home.write(SETTINGS, bytes);
    let store = home.open();
    (home, store)
}

fn key(name: &str) -> Key {
    Key::named(name).unwrap()
}

#[test]
fn every_setting_comes_back_from_a_file_that_is_true_toml() {
    let home = Home::new();
    let mut store = home.open();
    for (control, (key, button)) in Control::all()
        .into_iter()
        .zip(Key::all().zip(PadButton::all()))
    {
        store.settings.keys.bind(control, key);
        store.settings.pad.bind(control, button);
    }
    store.settings.window = [1920, 1080];
    for _ in 0..3 {
        for setting in Setting::all() {
            store.settings.step(setting, Nudge::Round);
        }
        store.save_settings();
        let mut again = home.open();
        assert_eq!(again.take_notices(), []);
        assert_eq!(again.settings, store.settings);
    }
    let table: toml::Table = home.text(SETTINGS).parse().unwrap();
    assert_eq!(table["version"].as_integer(), Some(1));
}

#[test]
fn a_typo_costs_one_setting_and_names_the_nearest() {
    let typos = [
        ("volme = 10", "did you mean `volume`?"),
        ("zoom = \"neer\"", "did you mean `near`?"),
        ("flashes = flase", "did you mean `false`?"),
        ("keys.dsh = [\"V\"]", "did you mean `keys.dash`?"),
        ("keys.dash = [\"V\", \"Spacee\"]", "did you mean `Space`?"),
        ("keys.dash = [\"V\",", "on one line"),
        ("keys.dash = [A, B, V, N]", "at most 3"),
        ("keys.dash =", "no value"),
        ("speed = 10", "from 50 to 100"),
        ("volume = 99999999999999999999", "from 0 to 100"),
        ("window = [0, 720]", "two numbers"),
        ("version = one", "should be 1"),
        ("[keys]", "name = value"),
    ];
    let mut expected = Settings::default();
    expected.set(Setting::Music, 10);
    expected.set(Setting::Glow, 20);
    for (typo, advice) in typos {
        let (_home, mut store) = opened(format!("music = 10\n{typo}\nglow = 20\n"));
        let notices = store.take_notices();
        let is_right = matches!(&notices[..], [Notice::BadSetting { line: 2, reason }] if reason.contains(advice));
        assert!(is_right, "{typo}: {notices:?}");
        assert_eq!(store.settings, expected, "{typo}");
    }
}

#[test]
fn encoding_line_endings_and_letter_case_change_nothing() {
    let plain = opened("zoom = \"near\"\nflashes = false\nkeys.dash = [\"ShiftLeft\"]\n")
        .1
        .settings;
    assert_ne!(plain, Settings::default());
    let typed = "\u{feff}version = \"1\"\r\nZOOM = “Near”  \r\n\r\n\tFlashes=OFF # 번쩍임\r\nKeys.Dash\u{a0}= shiftleft";
    for bytes in [
        typed.as_bytes().to_vec(),
        utf16(typed, u16::to_le_bytes),
        utf16(typed, u16::to_be_bytes),
    ] {
        let (_home, mut store) = opened(bytes);
        assert_eq!(store.take_notices(), []);
        assert_eq!(store.settings, plain);
    }
}

#[test]
fn saving_changes_only_the_values_that_changed() {
    let text = "# Mine\r\nversion = 1\r\n  Volume = 30   # at night\r\nmystery = 1\r\nglow = lots\r\nzoom = NEAR\r\n";
    let (home, mut store) = opened(text);
    store.settings.set(Setting::Volume, 100);
    store.settings.set(Setting::Shake, 0);
    store.save_settings();
    assert_eq!(
        home.text(SETTINGS),
        format!("{}shake = 0  # 0 to 100\r\n", text.replace("30", "100"))
    );
}

#[test]
fn a_file_that_is_not_utf8_is_reported_and_kept_and_its_settings_still_count() {
    let bytes = b"version = 1\nvolume = 30 # caf\xe9\n";
    let (home, mut store) = opened(bytes);
    let notices = store.take_notices();
    let names_the_cause = matches!(&notices[..], [Notice::BadSetting { line: 2, reason }] if reason.contains("UTF-8"));
    assert!(names_the_cause, "{notices:?}");
    assert_eq!(store.settings.get(Setting::Volume), 30);
    assert_eq!(home.bytes(SETTINGS), bytes);

    store.settings.set(Setting::Volume, 40);
    store.save_settings();
    assert_eq!(home.bytes("settings.damaged-1.toml"), bytes);
    assert_eq!(
        home.text(SETTINGS),
        "version = 1\nvolume = 40 # caf\u{fffd}\n"
    );
    assert_eq!(home.open().take_notices(), []);
}

#[test]
fn an_edit_made_while_the_game_runs_survives() {
    let (home, mut store) = opened("music = 10\n");
    home.write(SETTINGS, "music = 20\n");
    store.settings.set(Setting::Volume, 40);
    store.save_settings();
    let settings = home.open().settings;
    assert_eq!(
        [Setting::Music, Setting::Volume].map(|setting| settings.get(setting)),
        [20, 40]
    );
}

#[test]
fn a_key_that_one_line_took_from_another_does_not_go_back() {
    let (home, mut store) = opened("keys.dash = [\"Z\"]\n");
    assert_eq!(store.settings.keys.control(key("Z")), Some(Control::Dash));
    store.settings.keys.set(Control::Dash, vec![key("V")]);
    store.save_settings();
    assert_eq!(home.open().settings, store.settings);
}

#[test]
fn a_file_that_is_empty_or_cut_short_keeps_what_it_has() {
    for (text, music) in [("", 70), ("music = 10\nkeys.dash = [\"Spa", 10)] {
        let (home, mut store) = opened(text);
        assert_eq!(store.settings.get(Setting::Music), music);
        store.settings.keys.bind(Control::Dash, key("V"));
        store.save_settings();
        let mut again = home.open();
        assert_eq!(again.take_notices(), []);
        assert_eq!(again.settings, store.settings);
    }
}

#[test]
fn a_file_that_is_not_text_is_set_aside() {
    let (home, mut store) = opened([0_u8; 64]);
    assert_eq!(
        store.take_notices(),
        [Notice::Lost {
            file: SETTINGS.into()
        }]
    );
    assert_eq!(store.settings, Settings::default());
    assert_eq!(home.bytes("settings.damaged-1.toml"), [0_u8; 64]);
}

#[test]
fn a_file_that_is_too_large_is_set_aside_unread() {
    let (home, mut store) = opened("\n".repeat((1 << 20) + 1));
    assert_eq!(
        store.take_notices(),
        [Notice::Lost {
            file: SETTINGS.into()
        }]
    );
    assert!(home.path("settings.damaged-1.toml").exists());
}

#[test]
fn a_file_of_nonsense_gives_only_a_few_notices() {
    let (_home, mut store) = opened(format!("{}music = 10", "what = ever\n".repeat(10_000)));
    assert_eq!(
        (
            store.take_notices().len(),
            store.settings.get(Setting::Music)
        ),
        (5, 10)
    );
}

#[cfg(unix)]
#[test]
fn a_linked_file_stays_linked() {
    let home = Home::new();
    home.write("mine.toml", "version = 1\nmusic = 10\n");
    std::os::unix::fs::symlink("mine.toml", home.path(SETTINGS)).unwrap();
    let mut store = home.open();
    store.settings.set(Setting::Music, 20);
    store.save_settings();
    assert_eq!(home.text("mine.toml"), "version = 1\nmusic = 20\n");
}

#[test]
fn the_docs_name_every_setting_and_button() {
    let docs = include_str!("../../../docs/files.md");
    let options = Setting::all()
        .map(Setting::name)
        .into_iter()
        .chain(Control::all().map(Control::name));
    let named_keys = Key::all()
        .map(Key::name)
        .filter(|name| name.len() > 1 && !name.ends_with(char::is_numeric));
    for name in options.chain(named_keys).chain(
        PadButton::all()
            .map(PadButton::name)
            .filter(|name| !name.ends_with(char::is_numeric)),
    ) {
        assert!(
            docs.contains(&format!("`{name}`")),
            "docs/files.md lacks `{name}`"
        );
    }
}
