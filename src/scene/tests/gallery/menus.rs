//! The menus that are reached from the title.

use std::fs;

use super::{SEED_LETTERS, Tour, bind_long_keys, enrich, open, type_longest_seed};
use crate::game::tests::content;
use crate::game::{Action, Mark, Mode, Named, SceneRequest, Snapshot, Start, World};
use crate::scene::RawInput;
use crate::scene::screens::ScreenCommand;
use crate::scene::tests::harness::{Player, field};
use crate::scene::tests::packs::home_with_packs;
use crate::settings::{Key, Nudge, PadStyle, Setting};
use crate::store::Slot;
use crate::store::Store;

impl Tour<'_> {
    pub(super) fn title_menus(&mut self) {
        let player = &mut self.idle(Store::in_memory());
        let content = content();
        open(player, &["item-codex"]);
        self.show("codex, unmet", player);
        for history in ["new player", "old player"] {
            player.game.show_title();
            self.each_focus(&format!("title, {history}"), player);
            for (index, kit) in content.weapons.keys().enumerate() {
                open(
                    player,
                    &[if index < 2 {
                        "item-new-story"
                    } else {
                        "item-new-flood"
                    }],
                );
                player.game.context.next_run.kit = kit;
                player.choose("item-difficulty");
                player.choose("item-seed");
                self.each_focus(&format!("setup, {history}, {}", content.id(kit)), player);
            }
            let store = &mut player.game.context.store;
            for &mark in Mark::ALL {
                store.records.meet(mark);
            }
            store.records.met.extend(
                content
                    .monsters
                    .keys()
                    .map(|kind| content.id(kind).to_owned()),
            );
            store
                .records
                .boons
                .extend(content.boons.keys().map(|boon| content.id(boon).to_owned()));
            store.records.idioms.extend(
                content
                    .idioms
                    .keys()
                    .map(|idiom| content.id(idiom).to_owned()),
            );
            store.records.heroes.extend(
                content
                    .heroes
                    .keys()
                    .map(|hero| content.id(hero).to_owned()),
            );
            store
                .records
                .weapons
                .extend(content.weapons.keys().map(|kit| content.id(kit).to_owned()));
            store
                .records
                .kits
                .extend(content.weapons.keys().map(|kit| content.id(kit).to_owned()));
            store.save_run(
                Slot::FIRST,
                Snapshot::of(&World::new(content.clone(), Start::story())),
            );
        }
        for start in [
            Start::flood(),
            Start::daily("2026-12-25", &content).with_seed(&"W".repeat(24)),
        ] {
            let mut veteran = Player::of(start);
            enrich(&mut veteran);
            let store = &mut player.game.context.store;
            store.save_run(store.free_slot(), Snapshot::of(veteran.world()));
        }
        open(player, &["item-continue"]);
        self.each_focus("saved runs", player);
        player.choose("item-give-one-up");
        self.each_focus("saved runs, to give up", player);
        open(player, &["item-codex"]);
        for section in 0..6 {
            self.each_focus(&format!("codex, section {section}"), player);
            player.choose("item-showing");
        }
        open(player, &["item-feats"]);
        self.each_focus("feats", player);
        player.game.context.store.records.next_edition = 12;
        open(player, &["item-new-story"]);
        for (edition, hero) in (0..=12).zip(content.heroes.keys().cycle()) {
            player.game.context.next_run.edition = edition;
            player.game.context.next_run.hero = hero;
            for focus in [2, 3] {
                player.game.pages[0].focus = focus;
                self.show(&format!("setup, edition {edition}, row {focus}"), player);
            }
        }
        player.game.context.next_run.hero = Default::default();
        for letter in SEED_LETTERS {
            type_longest_seed(player, letter);
            self.each_focus(&format!("setup, typing {letter}"), player);
        }
    }

    pub(super) fn options(&mut self) {
        let player = &mut self.idle(Store::in_memory());
        open(player, &["item-options"]);
        self.each_focus("options", player);
        for turn in 1..3 {
            for setting in Setting::all() {
                player
                    .game
                    .context
                    .store
                    .settings
                    .step(setting, Nudge::Round);
            }
            self.show(&format!("options, turned {turn}"), player);
        }
        player.game.context.store.settings = Default::default();
        open(player, &["item-options", "item-controls"]);
        for style in [PadStyle::PlayStation, PadStyle::Nintendo, PadStyle::Xbox] {
            player.game.context.host.pad_style = style;
            self.each_focus(&format!("controls, {style:?}"), player);
        }
        player.choose("control-up");
        self.show("controls, listening", player);
        bind_long_keys(&mut player.game);
        player.choose("control-use");
        player.game.on_raw_input(RawInput::Key(Key::MOUSE_RIGHT));
        self.each_focus("controls, with a conflict", player);
    }

    pub(super) fn history(&mut self) {
        for letter in SEED_LETTERS {
            let player = &mut self.idle(Store::in_memory());
            open(player, &["item-history"]);
            self.each_focus("history, empty", player);
            let mut veteran = Player::of(Start::story()).played_by_bot(4000);
            enrich(&mut veteran);
            let world = veteran.world_mut();
            world.start.seed = type_longest_seed(player, letter);
            for (run, mode) in (0..120).zip([Mode::Story, Mode::Flood].into_iter().cycle()) {
                world.start.mode = mode;
                world.start.edition = run % 13;
                world.start.is_daily = run % 5 == 0;
                player
                    .game
                    .context
                    .store
                    .records
                    .finish(world, "2026-12-25".into(), run % 3 == 2);
            }
            player.game.context.store.records.recent[1].details = None;
            open(player, &["item-history"]);
            for focus in 0..4 {
                player.game.pages[0].focus = focus;
                self.show(&format!("history, row {focus}, {letter}"), player);
            }
            for board in 1..=3 {
                player.choose("item-showing");
                self.show(&format!("history, board {board}"), player);
            }
            player.tap(Action::Down);
            player.tap(Action::Confirm);
            self.each_focus(&format!("a past run, {letter}"), player);
            for day in 1..=28 {
                player.game.context.host.today = Some(jiff::civil::date(2026, 12, day));
                open(player, &["item-daily"]);
                self.show(&format!("daily, on day {day}"), player);
            }
        }
    }

    pub(super) fn practice(&mut self) {
        let player = &mut self.idle(Store::in_memory());
        player.game.show_title();
        player.choose("item-practice");
        enrich(player);
        self.each_focus("practice", player);
        for item in [
            "item-add-mark",
            "item-boons",
            "item-weapon",
            "item-hero",
            "item-foe",
        ] {
            player.choose(item);
            self.show(&format!("practice, {item}"), player);
            player.tap(Action::Pause);
        }
        player.choose("item-fight");
        player.run(100);
        self.show("practice, fighting", player);
    }

    pub(super) fn viewer(&mut self) {
        let player = &mut self.playing(Start::story()).played_by_bot(4000);
        player.game.apply(ScreenCommand::GiveUp);
        open(player, &["item-history"]);
        player.tap(Action::Confirm);
        player.choose("item-watch");
        self.each_focus("viewer", player);
        let scene = |player: &Player| player.game.viewer().unwrap().playback.state().run.scene;
        player.run_until(|player| matches!(scene(player), SceneRequest::Offer(_)));
        self.show("viewer, on an offer", player);
        player.run_until(|player| scene(player) == SceneRequest::Editor);
        self.show("viewer, in the editor", player);
        player.choose("viewer-pause");
        player.game.context.host.clip_progress = Some(50);
        self.show("viewer, saving a clip", player);
    }

    pub(super) fn packs_and_stages(&mut self) {
        let home = home_with_packs();
        fs::create_dir(home.path().join("stages")).unwrap();
        fs::write(
            home.path().join("stages/typo.toml"),
            field("", &[("blto", 1, 1)]),
        )
        .unwrap();
        let player = &mut self.idle(Store::open(home.path(), &content()));
        open(player, &["item-packs", "The Appendix"]);
        self.each_focus("packs", player);
        for item in ["item-stages", "item-new-story"] {
            open(player, &[item]);
            self.each_focus(&format!("{item}, with a pack"), player);
        }
    }
}
