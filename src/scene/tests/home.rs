//! From a run to the Bindery and back: what is kept, what is presented, and what quitting does not gain.

use std::collections::BTreeSet;

use tempfile::TempDir;

use super::harness::{Player, field};
use crate::bot::{Bot, Skill};
use crate::game::tests::{content, key};
use crate::game::{
    Action, Chronicle, Loot, Mode, Order, Person, Pickup, Quest, QuestState, SceneRequest, Start,
    TICKS_PER_SECOND, Topic,
};
use crate::scene::screens::ScreenCommand;
use crate::scene::{Driver, Runner};
use crate::store::Store;

impl Player {
    pub fn at_home(store: Store) -> Self {
        let mut player = Self::at_title(store);
        player.wake();
        player
    }

    /// Goes to the Bindery, and turns every page that presents something.
    pub fn wake(&mut self) {
        self.game.apply(ScreenCommand::Home);
        self.turn_presentations();
    }

    fn turn_presentations(&mut self) {
        self.run(1);
        while matches!(self.screen(), Some("presentation" | "finale")) {
            self.tap(Action::Pause);
            self.run(1);
        }
    }

    /// Stands on the tile of something in the room, and uses it.
    pub fn go_and_use(&mut self, loot: Loot) {
        let pickups = &self.world().objects.pickups;
        let tile = pickups
            .values()
            .find(|pickup| pickup.loot == loot)
            .expect("it is not in the room")
            .tile();
        self.hero_mut().body.mover.place(tile);
        self.tap(Action::Use);
    }

    fn reply(&mut self, index: usize) {
        self.input.order = Some(Order::Choose(index));
        self.run(1);
    }

    /// Hears all that a person has that is new, and returns the talks.
    fn hear_out(&mut self, person: Person) -> Vec<String> {
        let mut heard = Vec::new();
        while self
            .world()
            .run
            .visit
            .as_ref()
            .unwrap()
            .news_of(person)
            .is_some()
        {
            self.go_and_use(Loot::Person(person));
            while let SceneRequest::Talk(talk) = self.world().scene() {
                heard.push(content().id(talk).to_owned());
                let is_open = |answer| self.world().may_give(Topic::Talk(talk), answer);
                let first_open = self.world().content[talk].answers.iter().position(is_open);
                self.reply(first_open.unwrap());
            }
            self.turn_presentations();
        }
        heard
    }

    fn chronicle(&self) -> &Chronicle {
        &self.game.context.store.records.chronicle
    }

    fn set_out(&mut self) {
        self.tap(Action::Editor);
        self.choose("item-begin");
    }

    fn residents(&self) -> Vec<Person> {
        self.world().past().unwrap().residents().collect()
    }
}

fn open(folder: &TempDir) -> Store {
    Store::open(folder.path(), &content())
}

#[test]
fn the_first_death_leads_home_earns_a_prize_and_points_at_a_goal() {
    let mut player = Player::at_title(Store::in_memory());
    assert_eq!(player.game.row_of("item-home"), None);
    player.choose("item-new-story");
    player.choose("item-begin");
    player.enter_fight();
    player.die();
    player.read_screen();
    player.tap(Action::Confirm);
    player.run(1);
    assert_eq!(player.screen(), Some("presentation"));
    let prizes = &player.game.context.store.records.opened_boons;
    assert!(prizes.contains("binders_knot"));

    player.turn_presentations();
    player.hear_out(key("binder"));
    assert!(player.says("card-quest-taken", &[]));
    assert_eq!(
        player.world().past().unwrap().state_of(key("boards")),
        QuestState::Taken
    );
}

#[test]
fn the_rack_chooses_the_weapon_and_the_stairs_begin_the_run() {
    let mut store = Store::in_memory();
    store.records.kits.insert("spear".into());
    let mut player = Player::at_home(store);
    player.go_and_use(Loot::Weapon(key("spear")));
    player.go_and_use(Loot::Person(key("way_down")));
    player.choose("item-begin");
    assert_eq!(
        (player.world().start.mode, player.world().hero().weapon),
        (Mode::Story, key("spear"))
    );
}

#[test]
fn giving_up_and_coming_in_again_move_no_story_on() {
    let mut store = Store::in_memory();
    let kits = ["spear", "axe", "sword"];
    store.records.kits.extend(kits.map(String::from));
    let mut player = Player::at_home(store);
    let give_up = |player: &mut Player, kit| {
        player.game.context.next_run.kit = key(kit);
        player.set_out();

        player.game.apply(ScreenCommand::GiveUp);
        player.wake();
        let people = player.residents().into_iter();
        people
            .flat_map(|person| player.hear_out(person))
            .collect::<Vec<_>>()
    };
    give_up(&mut player, "sword");
    for kit in kits {
        assert_eq!(give_up(&mut player, kit), [""; 0]);
    }
    assert_eq!(player.chronicle().runs, 0);
}

#[test]
fn each_reply_is_on_disk_before_the_next_tick() {
    let folder = TempDir::new().unwrap();
    let boards: Quest = key("boards");
    let mut heard = Vec::new();
    while !heard.contains(&content()[boards].asked) {
        // The game is dropped with no save, as by a kill.
        let mut player = Player::at_home(open(&folder));
        player.go_and_use(Loot::Person(key("binder")));
        let SceneRequest::Talk(talk) = player.world().scene() else {
            panic!("nobody speaks")
        };
        assert!(!heard.contains(&talk) && heard.len() < 5, "{heard:?}");
        heard.push(talk);
        player.reply(0);
    }
}

#[test]
fn a_copy_that_idles_at_home_follows_another_that_saves() {
    let folder = TempDir::new().unwrap();
    let mut idle = Player::at_home(open(&folder));
    let mut other = Player::at_home(open(&folder));
    let heard = other.hear_out(key("binder"));
    drop(other);

    idle.run(TICKS_PER_SECOND);
    let heard_since = idle.hear_out(key("reader"));
    drop(idle);
    let kept = open(&folder).records.chronicle.heard;
    assert!(kept.contains_key(&heard[0]) && kept.contains_key(&heard_since[0]));
}

#[test]
fn a_prize_is_presented_until_its_page_has_been_turned() {
    let folder = TempDir::new().unwrap();
    let mut store = open(&folder);
    store.records.chronicle.runs = 1;
    store.save_records();
    drop(store);
    for is_turned in [false, true] {
        let mut player = Player::at_title(open(&folder));
        player.game.apply(ScreenCommand::Home);
        player.run(1);
        assert_eq!(player.screen(), Some("presentation"));
        if is_turned {
            player.tap(Action::Pause);
        }
    }
    assert_eq!(open(&folder).records.unpresented, []);
}

#[test]
fn a_person_is_named_while_they_have_a_story_or_the_hero_is_near() {
    let is_named = |player: &mut Player| {
        let frame = player.frame();
        frame.labels().any(|(_, text)| text == "The Reader")
    };
    let mut player = Player::at_home(Store::in_memory());
    let doorstep = player.world().hero().tile();
    assert!(is_named(&mut player));

    player.hear_out(key("reader"));
    assert!(is_named(&mut player));

    player.hero_mut().body.mover.place(doorstep);
    player.run(TICKS_PER_SECOND);
    assert!(!is_named(&mut player));
}

#[test]
fn a_released_players_heroes_weapons_and_wins_show_on_the_first_visit() {
    let folder = TempDir::new().unwrap();
    let fixture = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/fixtures/v2/records-full.json"
    );
    std::fs::copy(fixture, folder.path().join("records.json")).unwrap();
    let mut veteran = Player::at_home(open(&folder));
    let newcomer = Player::at_home(Store::in_memory());

    assert!(
        veteran.residents().contains(&key("hero_notary"))
            && !newcomer.residents().contains(&key("hero_notary"))
    );
    let is_a_weapon = |pickup: &&Pickup| matches!(pickup.loot, Loot::Weapon(_));
    assert_eq!(
        veteran
            .world()
            .objects
            .pickups
            .values()
            .filter(is_a_weapon)
            .count(),
        4
    );
    let [grown, bare] = [&veteran, &newcomer].map(|player| player.seen().floor.map.clone());
    assert!(grown != bare);
    assert!(
        veteran
            .hear_out(key("rubricator"))
            .contains(&"the_author".to_owned())
    );
}

#[test]
fn each_of_the_ten_has_something_new_after_each_of_thirty_deaths() {
    let content = content();
    let mut store = Store::in_memory();
    let heroes = content
        .heroes
        .keys()
        .map(|hero| content.id(hero).to_owned());
    store.records.heroes.extend(heroes);
    let guests = ["cartographer", "indexer", "apprentice", "glossator"];
    store
        .records
        .chronicle
        .found
        .extend(guests.map(String::from));
    let voices = ["binder", "rubricator", "reader"];
    let heroes = ["hero_copyist", "hero_notary", "hero_numerator"];
    let mut player = Player::at_home(store);

    let mut heard = BTreeSet::new();
    for run in 1..=30 {
        player.set_out();
        player.enter_fight();
        player.die();
        player.wake();
        for &person in voices.iter().chain(&guests).chain(&heroes) {
            let talks = player.hear_out(key(person));
            assert!(!talks.is_empty(), "{person}, after run {run}");
            for talk in talks {
                assert!(
                    heard.insert(talk.clone()),
                    "{talk} is repeated after run {run}"
                );
            }
        }
    }
}

/// The runs are made up: each wins, and does all that it was asked to.
#[test]
fn every_quest_and_every_ending_can_be_come_to() {
    let content = content();
    let mut player = Player::at_home(Store::in_memory());
    for _ in 0..20 {
        let records = &mut player.game.context.store.records;
        let is_whole = records.last_winner(&content).is_some();
        records.heroes.extend(
            content
                .heroes
                .keys()
                .map(|hero| content.id(hero).to_owned()),
        );
        let chronicle = &mut records.chronicle;
        chronicle.runs += 1;
        chronicle.wins += 1;
        chronicle.has_pen = is_whole;
        chronicle
            .found
            .extend(content.finds().map(|person| content.id(person).to_owned()));
        chronicle.reached.extend(
            content
                .quests
                .keys()
                .map(|quest| content.id(quest).to_owned()),
        );
        player.wake();
        for person in player.residents().repeat(3) {
            player.hear_out(person);
        }
    }
    let past = player.world().past().unwrap();
    assert_eq!(
        content
            .quests
            .keys()
            .find(|&quest| past.state_of(quest) != QuestState::Done),
        None
    );
    assert_eq!(
        content
            .endings
            .keys()
            .find(|&ending| !past.has_ended(ending)),
        None
    );
    assert!(content.quests.keys().len() >= 20 && content.endings.keys().len() >= 3);
}

#[test]
fn a_bot_hears_everyone_out_sets_out_and_brings_a_find_home() {
    let mut player = Player::with(Store::in_memory(), Default::default());
    player.game.begin(
        Start {
            mode: Mode::Bindery,
            ..Start::story()
        },
        None,
    );
    let mut runner = Runner::new(
        player.game,
        Driver::Bot(Box::new(Bot::new(Skill::Skilled, "1"))),
    );
    runner.game.set_watched(false);
    while runner.game.world().unwrap().finds().next().is_none() {
        runner.tick();
        assert!(runner.ticks < 60_000);
    }
    let mut player = Player {
        game: runner.game,
        input: Default::default(),
    };
    let found = player.world().finds().next().unwrap();
    assert!(player.chronicle().heard.contains_key("boards_ask"));
    player.game.apply(ScreenCommand::GiveUp);
    player.wake();
    assert!(player.world().past().unwrap().has_found(found));

    player.set_out();
    assert_eq!(player.world().start.brought_home, [found]);
}

#[test]
fn a_stage_moves_no_quest_on() {
    let mut player = Player::at_home(Store::in_memory());
    player.hear_out(key("binder"));
    let before = player.chronicle().clone();
    player.game.begin(
        Start::stage(&field("", &[("illuminator", 1, 0)])).unwrap(),
        None,
    );
    player.first_monster_mut().body.health.now = 1;
    player.input.press(Action::Blade);
    player.run_until(|player| player.screen() == Some("summary"));
    assert_eq!(*player.chronicle(), before);
}
