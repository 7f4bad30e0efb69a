//! Every screen, each at its fullest.

use std::fs;

use tempfile::TempDir;

use super::harness::{Player, assets, field};
use crate::game::{
    Action, Bargain, Boon, Cause, Chapter, Choice, Difficulty, Line, Loadout, Loot, Mark, Mode, Named,
    Pickup, Place, Progress, Purpose, Sentence, Snapshot, Start, Time, Trap, Weapon, World,
};
use crate::scene::editor::Editor;
use crate::scene::page::{Page, Screen, Seed};
use crate::scene::{Game, Listening, Outcome, Typing};
use crate::settings::{Button, Control, Key, Language, PadStyle, Setting, Step};
use crate::store::Store;
use crate::view::ui::{EDITOR_COLUMNS, EDITOR_DONE};

/// The narrowest letters that a seed can be typed in, and the widest.
const SEED_LETTERS: [&str; 2] = ["W", "한"];

/// Calls `visit` with the name of each screen, and a game that shows it.
pub fn each_screen(language: Language, mut visit: impl FnMut(&str, &mut Game)) {
    let mut tour = Tour { language, visit: &mut visit };
    tour.title_menus();
    tour.options();
    tour.records();
    tour.offers();
    tour.editor();
    tour.hud();
    tour.lessons();
    tour.use_prompts();
    tour.summaries();
    tour.notices();
}

struct Tour<'a> {
    language: Language,
    visit: &'a mut dyn FnMut(&str, &mut Game),
}

impl Tour<'_> {
    fn title_menus(&mut self) {
        let player = &mut self.idle(Store::in_memory());
        self.page("codex, unmet", player, Screen::Codex, 0);
        for history in ["new player", "old player"] {
            self.each_focus(&format!("title, {history}"), player, Screen::Title);
            for (index, &kit) in Weapon::ALL.iter().enumerate() {
                let setup = &mut player.game.setup;
                (setup.kit, setup.difficulty) = (kit, Difficulty::ALL[index % Difficulty::ALL.len()]);
                (setup.mode, setup.seed) =
                    if index < 2 { (Mode::Story, Seed::Random) } else { (Mode::Flood, Seed::Daily) };
                self.each_focus(&format!("setup, {history}, {kit:?}"), player, Screen::Setup);
            }
            let (store, content) = (&mut player.game.store, assets().content);
            Mark::ALL.iter().for_each(|&mark| store.records.meet(mark));
            store.records.met.extend(content.bestiary.iter().map(|(_, spec)| spec.id.clone()));
            store.records.kits.extend(Weapon::ALL.iter().map(|kit| kit.name().to_owned()));
            store.save_run(Snapshot::of(&World::new(content, Start::story())));
        }
        self.each_focus("codex", player, Screen::Codex);
        for letter in SEED_LETTERS {
            type_longest_seed(&mut player.game, letter);
            self.each_focus(&format!("setup, typing {letter}"), player, Screen::Setup);
        }
    }

    fn options(&mut self) {
        let player = &mut self.idle(Store::in_memory());
        self.each_focus("options", player, Screen::Options);
        for turn in 1..3 {
            Setting::all()
                .into_iter()
                .for_each(|setting| player.game.store.settings.step(setting, Step::Round));
            self.page(&format!("options, turned {turn}"), player, Screen::Options, 0);
        }
        player.game.store.settings = Default::default();
        for style in [PadStyle::PlayStation, PadStyle::Nintendo, PadStyle::Xbox] {
            player.game.host.pad_style = style;
            self.each_focus(&format!("controls, {style:?}"), player, Screen::Controls);
        }
        player.game.listening = Some(Listening::Button(Control::Up));
        self.page("controls, listening", player, Screen::Controls, 0);
        bind_long_keys(&mut player.game);
        player.game.bind_key(Control::Use, Key::MOUSE_RIGHT);
        self.each_focus("controls, with a conflict", player, Screen::Controls);
    }

    fn records(&mut self) {
        for letter in SEED_LETTERS {
            let player = &mut self.idle(Store::in_memory());
            let mut veteran = Player::of(Start::story());
            enrich(&mut veteran);
            let world = veteran.world_mut();
            world.start.seed = type_longest_seed(&mut player.game, letter);
            for mode in [Mode::Story, Mode::Flood] {
                (world.start.mode, player.game.setup.mode) = (mode, mode);
                (0..30).for_each(|run| player.game.store.records.finish(world, run == 0));
                self.page(&format!("records, {mode:?}, {letter}"), player, Screen::Records, 0);
            }
        }
    }

    fn offers(&mut self) {
        let player = &mut self.playing(Start::story());
        let marks: Vec<_> = Mark::ALL.iter().copied().map(Choice::Mark).collect();
        let boons: Vec<_> = Boon::ALL.iter().copied().map(Choice::Boon).collect();
        for three in marks.chunks(3).chain(boons.chunks(3)) {
            let choices = [0, 1, 2].map(|index| three[index % three.len()]);
            self.page(&format!("offer of {three:?}"), player, Screen::Offer(choices), 1);
        }
        player.game.pages.iter_mut().for_each(|page| *page = page.locked_for(1));
        self.show("offer, locked", player);
        self.each_focus("pause", player, Screen::Pause);
        self.each_focus("abandon", player, Screen::Abandon);
    }

    fn editor(&mut self) {
        let player = &mut self.playing(Start::story());
        self.page("editor, empty", player, Screen::Editor, 0);
        for &mark in Mark::ALL {
            let loadout = &mut player.hero_mut().loadout;
            loadout.grow_to(Sentence::LONGEST);
            loadout
                .places()
                .filter(|&place| place != Place::Hand)
                .for_each(|place| loadout.put(place, Some(mark)));
            for focus in (0..EDITOR_DONE).step_by(EDITOR_COLUMNS) {
                player.game.editor.follow(focus);
                self.page(&format!("editor, all {mark:?}"), player, Screen::Editor, focus);
            }
        }
        enrich(player);
        player.hero_mut().loadout.put(Place::Hand, Some(Mark::Ricochet));
        player.game.editor = Editor::open(player.game.loadout()).0;
        for focus in 0..=EDITOR_DONE {
            player.game.editor.follow(focus);
            self.page(&format!("editor, carrying, focus {focus}"), player, Screen::Editor, focus);
        }
        player.hero_mut().loadout.put(Place::Spare(Loadout::SPARES - 1), None);
        self.page("editor, with a spare place", player, Screen::Editor, EDITOR_DONE);
    }

    fn hud(&mut self) {
        let player = &mut self.playing(Start::story());
        for &chapter in Chapter::ALL {
            player.run(20);
            self.show(&format!("hud, arriving in {chapter:?}"), player);
            player.skip_chapter();
        }
        enrich(player);
        bind_long_keys(&mut player.game);
        for purpose in [Purpose::Boss, Purpose::Shop, Purpose::Shrine, Purpose::Treasure] {
            let floor = &mut player.world_mut().run.floor;
            let way_on = floor.bridges.iter().find(|bridge| bridge.rooms[0] == 0).unwrap();
            floor.rooms[way_on.rooms[1]].purpose = purpose;
            self.show(&format!("hud, late, before {purpose:?}"), player);
        }

        let player = &mut self.playing(Start::flood());
        enrich(player);
        self.show("hud, the Flood", player);

        for &chapter in Chapter::ALL {
            let boss = assets().content.chapter(chapter).boss.clone();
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
            player.hero_mut().ink.spend_shot();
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
        let free = [Loot::Offer, Loot::Chest, Loot::Stairs]
            .into_iter()
            .chain(Mark::ALL.iter().copied().map(Loot::Mark))
            .chain(Bargain::ALL.iter().copied().map(Loot::Shrine));
        let wares =
            [Loot::Potion, Loot::Heart(30)].into_iter().chain(Weapon::ALL.iter().copied().map(Loot::Weapon));
        let priced =
            free.map(|loot| (loot, 0)).chain(wares.map(|loot| (loot, 50))).chain([(Loot::Offer, 999)]);
        for (loot, price) in priced {
            *player.world_mut() = bare.clone();
            player.world_mut().objects.pickups.take(Pickup::priced(loot, tile, price));
            assert!(player.world().usable().is_some(), "{loot:?} cannot be used");
            self.show(&format!("prompt for {loot:?} at {price}"), player);
        }
    }

    fn summaries(&mut self) {
        let duel = Start::stage(&field("", &[("blot", 1, 0)])).unwrap();
        let player = &mut self.playing(duel.clone());
        let blot = Cause::Monster(player.first_monster_mut().kind);
        for cause in Trap::ALL.iter().copied().map(Cause::Trap).chain([blot]) {
            player.hero_mut().last_hurt_by = Some(cause);
            self.page(&format!("summary, killed by {cause:?}"), player, Screen::Summary, 1);
        }

        player.hero_mut().last_hurt_by = None;
        self.page("summary, given up", player, Screen::Summary, 0);

        let player = &mut self.playing(duel);
        player.first_monster_mut().health.now = 1;
        player.input.press(Action::Blade);
        player.run_until(|player| player.game.outcome() == Outcome::Won);
        enrich(player);
        player.game.run.as_mut().unwrap().new_kits.extend(&Weapon::ALL[1..]);
        for &mode in Mode::ALL {
            player.world_mut().start.mode = mode;
            self.page(&format!("summary, {mode:?} won"), player, Screen::Summary, 0);
        }
        for letter in SEED_LETTERS {
            player.world_mut().start.seed = type_longest_seed(&mut player.game, letter);
            self.page(&format!("summary, a long seed of {letter}"), player, Screen::Summary, 0);
        }
    }

    fn notices(&mut self) {
        let (home, content) = (TempDir::new().unwrap(), assets().content);
        fs::write(home.path().join("settings.toml"), "zoon = \"far\"\nkeys.dash = [\"Spcae\"]\n").unwrap();
        fs::write(home.path().join("run.json"), "{").unwrap();
        let player = &mut self.idle(Store::open(home.path(), &content));
        assert_eq!(player.game.notices().count(), 3);
        let others = [
            "notice-recovered",
            "notice-kit",
            "notice-run-kept",
            "notice-picture",
            "notice-no-picture",
            "notice-seed-full",
            "notice-unreachable",
            "unsaved-newer",
            "unsaved-cannot-read",
            "unsaved-cannot-write",
        ];
        let file = "/home/somebody/.local/share/glyphfall/pictures/glyphfall-1798189200.png";
        for key in others {
            player.game.notify(
                key,
                &[
                    ("file", &file),
                    ("kit", &"Daggers"),
                    ("x", &255),
                    ("y", &255),
                    ("reason", &"Permission denied"),
                ],
            );
        }
        while !player.game.notices.is_empty() {
            self.page(&format!("notice {}", player.game.notices.len()), player, Screen::Options, 0);
            player.game.notices.pop_front();
        }

        let second_copy = &mut self.idle(Store::open(home.path(), &content));
        second_copy.game.begin(Start::story());
        assert!(second_copy.says("unsaved-other-copy", &[]));
        self.show("hud, not saving", second_copy);
    }

    /// With no world behind its menus, which makes them much quicker to compose.
    fn idle(&self, store: Store) -> Player {
        let mut player = Player::with(store, self.language);
        player.game.host.language = Some(self.language);
        player
    }

    fn playing(&self, start: Start) -> Player {
        let mut player = self.idle(Store::in_memory());
        player.game.begin(start);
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

    fn page(&mut self, name: &str, player: &mut Player, screen: Screen, focus: usize) {
        player.game.pages = vec![Page { focus, age: screen.input_lock_ticks(), ..Page::new(screen) }];
        self.show(name, player);
    }

    fn each_focus(&mut self, name: &str, player: &mut Player, screen: Screen) {
        for (focus, item) in player.game.items(screen).into_iter().enumerate() {
            self.page(&format!("{name}, on {item:?}"), player, screen, focus);
        }
    }
}

/// Gives the hero wordy lines, every boon, and larger figures than a run comes to.
fn enrich(player: &mut Player) {
    let (content, hero) = (assets().content, player.hero_mut());
    for (&line, marks) in Line::ALL.iter().zip(["' ; = & _", "+ ' = _ :", "* ' & : ;"]) {
        hero.loadout.write(line, marks.parse().unwrap());
    }
    Boon::ALL.iter().for_each(|&boon| hero.take_boon(boon, &content));
    (hero.health.now, hero.health.max, hero.level.number) = (888, 888, 88);
    (hero.gold, hero.potions) = (88_888, 88);
    let tally = &mut hero.tally;
    (tally.ticks, tally.kills, tally.damage_dealt, tally.best_hit) = (210_000, 88_888, 888_888_888, 88_888);
}

fn bind_long_keys(game: &mut Game) {
    for (control, name) in [(Control::Blade, "ShiftRight"), (Control::Potion, "NumpadMultiply")] {
        game.bind_key(control, Key::named(name).unwrap());
    }
}

fn type_longest_seed(game: &mut Game, letter: &str) -> String {
    (game.setup.seed, game.listening) = (Seed::Typed, Some(Listening::Seed));
    game.type_seed(Typing::Clear);
    game.type_seed(Typing::Text(&letter.repeat(200)));
    assert_eq!(game.notices.drain(..).count(), 1);
    game.setup.typed_seed.clone()
}
