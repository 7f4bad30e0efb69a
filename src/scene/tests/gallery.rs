//! Every screen, each at its fullest.

use std::fs;

use tempfile::TempDir;

use super::harness::{Player, assets, field};
use super::packs::home_with_packs;
use crate::game::tests::{content, key};
use crate::game::{
    Action, Bargain, Cause, Choice, Line, Loadout, Loot, Mark, Mode, Named, Percent, Pickup, Place, Progress,
    Purpose, Sentence, Snapshot, Start, Time, Unlock, World,
};
use crate::scene::page::Page;
use crate::scene::screens::{Editor, Ending, Event, Offer, Summary, Transition};
use crate::scene::{Game, Heard, Outcome, Typing};
use crate::settings::{Button, Control, Key, Language, PadStyle, Setting, Step};
use crate::store::Store;
use crate::view::ui::{EDITOR_ROWS, EditorItem};

/// The narrowest letters that a seed can be typed in, and the widest.
const SEED_LETTERS: [&str; 2] = ["W", "한"];

/// Calls `visit` with the name of each screen, and a game that shows it.
pub fn each_screen(language: Language, mut visit: impl FnMut(&str, &mut Game)) {
    let mut tour = Tour { language, visit: &mut visit };
    tour.title_menus();
    tour.options();
    tour.history();
    tour.practice();
    tour.viewer();
    tour.packs_and_stages();
    tour.offers();
    tour.editor();
    tour.hud();
    tour.lessons();
    tour.use_prompts();
    tour.tasks();
    tour.events();
    tour.summaries();
    tour.notices();
}

struct Tour<'a> {
    language: Language,
    visit: &'a mut dyn FnMut(&str, &mut Game),
}

impl Tour<'_> {
    fn title_menus(&mut self) {
        let (player, content) = (&mut self.idle(Store::in_memory()), content());
        open(player, &["item-codex"]);
        self.show("codex, unmet", player);
        for history in ["new player", "old player"] {
            player.game.show_title();
            self.each_focus(&format!("title, {history}"), player);
            for (index, kit) in content.weapons.keys().enumerate() {
                open(player, &[if index < 2 { "item-new-story" } else { "item-new-flood" }]);
                player.game.context.choices.kit = kit;
                player.choose("item-difficulty");
                player.choose("item-seed");
                self.each_focus(&format!("setup, {history}, {}", content.id(kit)), player);
            }
            let store = &mut player.game.context.store;
            Mark::ALL.iter().for_each(|&mark| store.records.meet(mark));
            store.records.met.extend(content.monsters.keys().map(|kind| content.id(kind).to_owned()));
            store.records.boons.extend(content.boons.keys().map(|boon| content.id(boon).to_owned()));
            store.records.idioms.extend(content.idioms.keys().map(|idiom| content.id(idiom).to_owned()));
            store.records.heroes.extend(content.heroes.keys().map(|hero| content.id(hero).to_owned()));
            store.records.weapons.extend(content.weapons.keys().map(|kit| content.id(kit).to_owned()));
            store.records.kits.extend(content.weapons.keys().map(|kit| content.id(kit).to_owned()));
            store.save_run(Snapshot::of(&World::new(content.clone(), Start::story())));
        }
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
            (player.game.context.choices.edition, player.game.context.choices.hero) = (edition, hero);
            for focus in [2, 3] {
                player.game.pages[0].focus = focus;
                self.show(&format!("setup, edition {edition}, row {focus}"), player);
            }
        }
        player.game.context.choices.hero = Default::default();
        for letter in SEED_LETTERS {
            type_longest_seed(player, letter);
            self.each_focus(&format!("setup, typing {letter}"), player);
        }
    }

    fn options(&mut self) {
        let player = &mut self.idle(Store::in_memory());
        open(player, &["item-options"]);
        self.each_focus("options", player);
        for turn in 1..3 {
            for setting in Setting::all() {
                player.game.context.store.settings.step(setting, Step::Round);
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
        player.game.hear(Heard::Key(Key::MOUSE_RIGHT));
        self.each_focus("controls, with a conflict", player);
    }

    fn history(&mut self) {
        for letter in SEED_LETTERS {
            let player = &mut self.idle(Store::in_memory());
            open(player, &["item-history"]);
            self.each_focus("history, empty", player);
            let mut veteran = Player::of(Start::story()).played_by_bot(4000);
            enrich(&mut veteran);
            let world = veteran.world_mut();
            world.start.seed = type_longest_seed(player, letter);
            for (run, mode) in (0..120).zip([Mode::Story, Mode::Flood].into_iter().cycle()) {
                (world.start.mode, world.start.edition, world.start.is_daily) =
                    (mode, run % 13, run % 5 == 0);
                player.game.context.store.records.finish(world, "2026-12-25".into(), run % 3 == 2);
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

    fn practice(&mut self) {
        let player = &mut self.idle(Store::in_memory());
        player.game.show_title();
        player.choose("item-practice");
        enrich(player);
        self.each_focus("practice", player);
        for item in ["item-add-mark", "item-boons", "item-weapon", "item-hero", "item-foe"] {
            player.choose(item);
            self.show(&format!("practice, {item}"), player);
            player.tap(Action::Pause);
        }
        player.choose("item-fight");
        player.run(100);
        self.show("practice, fighting", player);
    }

    fn viewer(&mut self) {
        let player = &mut self.playing(Start::story()).played_by_bot(4000);
        player.game.apply(Transition::GiveUp);
        open(player, &["item-history"]);
        player.tap(Action::Confirm);
        player.choose("item-watch");
        self.show("a replay being checked", player);
        player.sit_out_loading();
        player.run_until(|player| !player.game.menu().notes.is_empty());
        self.each_focus("viewer", player);
        player.choose("viewer-pause");
        player.game.context.host.clip_progress = Some(50);
        self.show("viewer, saving a clip", player);
    }

    fn packs_and_stages(&mut self) {
        let home = home_with_packs();
        fs::create_dir(home.path().join("stages")).unwrap();
        fs::write(home.path().join("stages/typo.toml"), field("", &[("blto", 1, 1)])).unwrap();
        let player = &mut self.idle(Store::open(home.path(), &content()));
        open(player, &["item-packs", "The Appendix"]);
        self.each_focus("packs", player);
        for item in ["item-stages", "item-new-story"] {
            open(player, &[item]);
            self.each_focus(&format!("{item}, with a pack"), player);
        }
    }

    fn offers(&mut self) {
        let player = &mut self.playing(Start::story());
        let marks: Vec<_> = Mark::ALL.iter().copied().map(Choice::Mark).collect();
        let boons: Vec<_> = content().boons.keys().map(Choice::Boon).collect();
        for three in marks.chunks(3).chain(boons.chunks(3)) {
            let choices = [0, 1, 2].map(|index| three[index % three.len()]);
            let mut page = Page::new(Offer::new(choices)).focused_on(1);
            (0..20).for_each(|_| page.screen.animate(1, &player.game.context));
            self.page(&format!("offer of {three:?}"), player, page);
        }
        for focus in [3, 4] {
            let page = Page::new(Offer::new([Mark::Burst, Mark::Slow, Mark::Aside].map(Choice::Mark)));
            player.hero_mut().loadout.put(Place::Spare(0), Some(Mark::Seek));
            self.page(&format!("offer, on answer {focus}"), player, page.focused_on(focus));
        }
        let offer = player.game.pages.pop().unwrap();
        self.page("offer, locked", player, offer.locked_for(1));
        player.tap(Action::Pause);
        self.each_focus("pause", player);
        player.choose("item-abandon");
        self.each_focus("abandon", player);
        player.tap(Action::Pause);
        enrich(player);
        player.choose("item-build");
        self.each_focus("the build", player);
    }

    fn editor(&mut self) {
        let player = &mut self.playing(Start::story());
        self.editor_at("empty", player, 0);
        for &mark in Mark::ALL {
            let loadout = &mut player.hero_mut().loadout;
            loadout.grow_to(Sentence::LONGEST);
            loadout
                .places()
                .filter(|&place| place != Place::Hand)
                .for_each(|place| loadout.put(place, Some(mark)));
            for focus in EDITOR_ROWS.map(|row| row[0]) {
                self.editor_at(&format!("all {mark:?}"), player, focus);
            }
        }
        for (_, idiom) in content().idioms.iter() {
            player.hero_mut().loadout.write(Line::Bolt, idiom.marks.into_iter().cycle().take(7).collect());
            self.editor_at(&format!("{:?}", idiom.marks), player, EDITOR_ROWS[1][0]);
        }
        enrich(player);
        player.hero_mut().loadout.put(Place::Hand, Some(Mark::Ricochet));
        for focus in EDITOR_ROWS.concat() {
            self.editor_at(&format!("carrying, focus {focus}"), player, focus);
        }
        player.hero_mut().loadout.put(Place::Spare(Loadout::SPARES - 1), None);
        self.editor_at("with a spare place", player, EditorItem::Done.index());
    }

    fn editor_at(&mut self, name: &str, player: &mut Player, focus: usize) {
        let mut page = Editor::open(player.world().hero().loadout).focused_on(focus);
        page.screen.animate(focus, &player.game.context);
        self.page(&format!("editor, {name}"), player, page);
    }

    fn hud(&mut self) {
        let player = &mut self.playing(Start::story());
        for &chapter in &content().story {
            player.run(20);
            self.show(&format!("hud, arriving in {chapter:?}"), player);
            player.skip_chapter();
        }
        enrich(player);
        bind_long_keys(&mut player.game);
        for purpose in [Purpose::Boss, Purpose::Shop, Purpose::Shrine, Purpose::Treasure, Purpose::Event] {
            let floor = &mut player.world_mut().run.floor;
            let way_on = floor.bridges.iter().find(|bridge| bridge.rooms[0] == 0).unwrap();
            floor.rooms[way_on.rooms[1]].purpose = purpose;
            self.show(&format!("hud, late, before {purpose:?}"), player);
        }

        let player = &mut self.playing(Start::flood());
        enrich(player);
        self.show("hud, the Flood", player);

        for &chapter in &content().story {
            let boss = content().id(content()[chapter].bosses[0]).to_owned();
            // The sleeper keeps the stage from being won.
            let stage = field("hp = 1000000", &[(boss.as_str(), 4, 0), ("blot", -12, -12)]);
            let player = &mut self.playing(Start::stage(&stage).unwrap());
            player.run_until(|player| player.world().boss().is_some());
            self.show(&format!("hud, {boss}"), player);
            player.first_monster_mut().health.now = 1;
            player.input.press(Action::Bolt);
            player.run_until(|player| player.world().boss().is_none());
            self.show(&format!("hud, {boss} fallen"), player);
        }
    }

    fn lessons(&mut self) {
        let player = &mut self.playing(Start::story());
        self.lesson("lesson-walk", player);
        let tile = player.world().hero().tile().shifted(1, 0);
        player.hero_mut().mover.place(tile);
        for &line in Line::ALL {
            self.lesson(&format!("lesson-{}", line.name()), player);
            player.hero_mut().tally.lines_used[line as usize] = true;
        }
        player.hero_mut().health.now = 1;
        self.lesson("lesson-potion", player);
        (player.hero_mut().potions, player.world_mut().run.is_fighting) = (0, true);
        while player.world().hero().ink.has_shot() {
            player.hero_mut().ink.spend(Percent::WHOLE);
        }
        self.lesson("lesson-ink", player);
        player.first_monster_mut().combat.attack([tile], Time::ms(900), Time::ZERO);
        self.lesson("lesson-warning", player);
        player.hero_mut().tally.mark_offers = 1;
        let run = &mut player.world_mut().run;
        (run.is_fighting, run.floor.rooms[1].progress) = (false, Progress::Cleared);
        self.lesson("lesson-editor", player);
    }

    fn use_prompts(&mut self) {
        let player = &mut self.playing(Start::story());
        player.hero_mut().gold = 100;
        let (bare, tile) = (player.world().clone(), player.world().hero().tile());
        let free = [Loot::Offer, Loot::Boon, Loot::Page, Loot::Chest, Loot::Stairs]
            .into_iter()
            .chain(Mark::ALL.iter().copied().map(Loot::Mark))
            .chain(Bargain::ALL.iter().copied().map(Loot::Shrine));
        let wares =
            [Loot::Potion, Loot::Heart(30)].into_iter().chain(content().weapons.keys().map(Loot::Weapon));
        let priced =
            free.map(|loot| (loot, 0)).chain(wares.map(|loot| (loot, 50))).chain([(Loot::Offer, 999)]);
        for (loot, price) in priced {
            *player.world_mut() = bare.clone();
            player.world_mut().objects.pickups.take(Pickup::priced(loot, tile, price));
            assert!(player.world().usable().is_some(), "{loot:?} cannot be used");
            self.show(&format!("prompt for {loot:?} at {price}"), player);
        }
    }

    fn tasks(&mut self) {
        for objective in content().objectives.keys() {
            let player = &mut self.playing(Start::story());
            let (id, floor) = (content().id(objective).to_owned(), &mut player.world_mut().run.floor);
            floor.rooms[1].task = Some(id.clone());
            let (foot, centre) = (floor.bridges[0].foot, floor.rooms[1].centre);
            for (tile, name) in [(foot, "before"), (centre, "in")] {
                player.hero_mut().mover.place(tile);
                player.run(40);
                self.show(&format!("hud, {name} {id}"), player);
            }
        }
        let player = &mut self.playing(Start::story());
        for remark in content().remarks.keys() {
            player.game.context.run.as_mut().unwrap().remark = Some((remark, 0));
            if remark.index() == 0 {
                self.show("a remark in the margin", player);
            }
            self.page(&format!("summary, {}", content().id(remark)), player, Page::new(Summary));
        }
    }

    fn events(&mut self) {
        let player = &mut self.playing(Start::story());
        player.hero_mut().loadout.write(Line::Blade, "+ ^".parse().unwrap());
        for event in content().events.keys() {
            player.game.pages = vec![Page::new(Event(event)).shown_at_once()];
            self.each_focus(&format!("event {}", content().id(event)), player);
        }
    }

    fn summaries(&mut self) {
        let duel = Start::stage(&field("", &[("blot", 1, 0)])).unwrap();
        let player = &mut self.playing(duel.clone());
        let blot = Cause::Monster(key("blot"));
        for cause in content().traps.keys().map(Cause::Trap).chain([blot]) {
            player.hero_mut().last_hurt_by = Some(cause);
            self.page(&format!("summary, killed by {cause:?}"), player, Page::new(Summary).focused_on(1));
        }

        player.hero_mut().last_hurt_by = None;
        self.page("summary, given up", player, Page::new(Summary).focused_on(0));

        let player = &mut self.playing(duel);
        player.first_monster_mut().health.now = 1;
        player.input.press(Action::Blade);
        player.run_until(|player| player.game.outcome() == Outcome::Won);
        enrich(player);
        player
            .game
            .context
            .run
            .as_mut()
            .unwrap()
            .unlocked
            .extend(content().weapons.keys().skip(1).map(Unlock::Kit));
        player.game.pages = vec![Page::new(Ending::default())];
        player.run(1000);
        self.show("ending", player);
        for &mode in Mode::ALL {
            player.world_mut().start.mode = mode;
            self.page(&format!("summary, {mode:?} won"), player, Page::new(Summary).focused_on(0));
        }
        for letter in SEED_LETTERS {
            player.world_mut().start.seed = type_longest_seed(&mut self.idle(Store::in_memory()), letter);
            self.page(&format!("summary, a long seed of {letter}"), player, Page::new(Summary).focused_on(0));
        }
    }

    fn notices(&mut self) {
        let (home, content) = (TempDir::new().unwrap(), assets().content);
        fs::write(home.path().join("settings.toml"), "zoon = \"far\"\nkeys.dash = [\"Spcae\"]\n").unwrap();
        fs::write(home.path().join("run.json"), "{").unwrap();
        let player = &mut self.idle(Store::open(home.path(), &content));
        assert_eq!(player.game.context.notices().count(), 3);
        let others = [
            "notice-recovered",
            "notice-opened",
            "notice-pack-left-out",
            "notice-cannot-continue",
            "notice-reloaded",
            "notice-not-reloaded",
            "notice-nothing-to-reload",
            "notice-run-kept",
            "notice-picture",
            "notice-no-picture",
            "notice-seed-full",
            "notice-unreachable",
            "notice-no-clip",
            "replay-missing",
            "replay-too-long",
            "replay-other-packs",
            "build-not-one",
            "build-unknown-hero",
            "unsaved-newer",
            "unsaved-cannot-read",
            "unsaved-cannot-write",
        ];
        let file = "/home/somebody/.local/share/glyphfall/pictures/glyphfall-1798189200.png";
        for key in others {
            player.game.context.notify(
                key,
                &[
                    ("file", &file),
                    ("prize", &"the kit Daggers"),
                    ("packs", &"The Appendix"),
                    ("x", &255),
                    ("version", &"0.1.0"),
                    ("word", &"W".repeat(40)),
                    ("y", &255),
                    ("reason", &"Permission denied"),
                ],
            );
        }
        open(player, &["item-options"]);
        while !player.game.context.notices.is_empty() {
            self.show(&format!("notice {}", player.game.context.notices.len()), player);
            player.game.context.notices.pop_front();
        }

        let second_copy = &mut self.idle(Store::open(home.path(), &content));
        second_copy.game.begin(Start::story(), None);
        assert!(second_copy.says("unsaved-other-copy", &[]));
        self.show("hud, not saving", second_copy);
    }

    fn idle(&self, store: Store) -> Player {
        let mut player = Player::with(store, self.language);
        player.game.context.host.language = Some(self.language);
        player
    }

    fn playing(&self, start: Start) -> Player {
        let mut player = self.idle(Store::in_memory());
        player.game.begin(start, None);
        player.run(1);
        player
    }

    fn show(&mut self, name: &str, player: &mut Player) {
        (self.visit)(name, &mut player.game);
    }

    fn lesson(&mut self, key: &str, player: &mut Player) {
        assert!(player.says(key, &[]), "{key} is not up");
        self.show(key, player);
    }

    fn page(&mut self, name: &str, player: &mut Player, page: Page) {
        player.game.pages = vec![page.shown_at_once()];
        self.show(name, player);
    }

    fn each_focus(&mut self, name: &str, player: &mut Player) {
        for (focus, row) in player.game.menu().rows.into_iter().enumerate() {
            player.game.pages.last_mut().unwrap().focus = focus;
            self.show(&format!("{name}, on row {focus}, {}", row.label), player);
        }
    }
}

/// Goes from the title through these items. With no title behind it, the screen is much quicker to compose.
fn open(player: &mut Player, items: &[&str]) {
    player.game.show_title();
    for item in items {
        player.choose(item);
        player.read_screen();
    }
    player.game.pages.remove(0);
}

/// Gives the hero wordy lines, every boon, and larger figures than a run comes to.
fn enrich(player: &mut Player) {
    let (content, hero) = (assets().content, player.hero_mut());
    for (&line, marks) in Line::ALL.iter().zip(["' ; = & _ ¶ ,", "+ ' = _ : < #", "* ' & : ; † …"]) {
        hero.loadout.write(line, marks.parse().unwrap());
    }
    content.boons.keys().for_each(|boon| hero.take_boon(boon, &content));
    (hero.health.now, hero.health.max, hero.level.number) = (888, 888, 88);
    (hero.gold, hero.potions) = (88_888, 88);
    let tally = &mut hero.tally;
    (tally.ticks, tally.kills, tally.damage_dealt, tally.best_hit) = (210_000, 88_888, 888_888_888, 88_888);
}

fn bind_long_keys(game: &mut Game) {
    for (control, name) in [(Control::Blade, "ShiftRight"), (Control::Potion, "NumpadMultiply")] {
        game.context.store.settings.keys.bind(control, Key::named(name).unwrap());
    }
    game.context.refresh();
}

fn type_longest_seed(player: &mut Player, letter: &str) -> String {
    open(player, &["item-new-story", "item-type-seed"]);
    let game = &mut player.game;
    game.hear(Heard::Typing(Typing::Clear));
    game.hear(Heard::Typing(Typing::Text(&letter.repeat(200))));
    assert_eq!(game.context.notices.drain(..).count(), 1);
    game.context.choices.typed_seed.clone()
}
