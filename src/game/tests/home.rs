//! The Bindery: what its people say and when, how they move, and how its room grows.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::harness::Game;
use super::{content, content_with, key};
use crate::game::content::{Content, Fact};
use crate::game::{
    Chronicle, FlowField, Line, Loot, Mode, Order, Past, Person, PersonRole, QuestState, Rng,
    Start, World,
};

const ANN: &str = "[ann]\nfigure = 'merchant'\nstands = [[11, 11]]";
const TALKS: &str = "
[ann_idle]
speaker = 'ann'
home = 'idle'
[ann_weather]
speaker = 'ann'
home = 'small'
[ann_more_weather]
speaker = 'ann'
home = 'small'
after = ['ann_weather']
later = true
[ann_hello]
speaker = 'ann'
home = 'story'
answers = [{ next = 'ann_asks' }, { once = [{ wins = 1 }] }]
[ann_asks]
speaker = 'ann'
[ann_thanks]
speaker = 'ann'";
const QUEST: &str = "[errand]\nasked = 'ann_asks'\nonce = [{ runs = 1 }]\nthanks = 'ann_thanks'";

fn with_ann() -> Arc<Content> {
    content_with(&[
        ("people/p.toml", ANN),
        ("talks/t.toml", TALKS),
        ("quests/q.toml", QUEST),
    ])
    .unwrap()
}

fn visit(content: &Arc<Content>, chronicle: Chronicle) -> Game {
    let start = Start {
        mode: Mode::Bindery,
        chronicle: Some(Arc::new(chronicle)),
        ..Start::story()
    };
    Game::of(World::new(content.clone(), start))
}

fn chronicle_of(game: &Game) -> Chronicle {
    game.world.past().unwrap().chronicle.clone()
}

/// Talks, and gives the first reply.
fn hear(game: &mut Game) -> String {
    let talk = game.talk();
    game.reply(Order::Choose(0));
    talk
}

#[test]
fn the_story_comes_first_and_nothing_repeats_while_anything_unheard_fits() {
    let content = with_ann();
    let mut game = visit(&content, Chronicle::default());
    assert_eq!(game.talk(), "ann_hello");
    assert_eq!(
        game.reply(Order::Choose(1)),
        "ann_hello",
        "a closed reply is refused"
    );
    assert_eq!(game.reply(Order::Choose(0)), "ann_asks");
    game.reply(Order::Choose(0));
    let heard = [(); 3].map(|()| hear(&mut game));
    assert_eq!(heard, ["ann_weather", "ann_idle", "ann_idle"]);

    let mut game = visit(&content, chronicle_of(&game));
    assert_eq!(hear(&mut game), "ann_idle", "coming in again is no new day");

    let mut game = visit(
        &content,
        Chronicle {
            runs: 1,
            ..chronicle_of(&game)
        },
    );
    let quest = content.find("errand").unwrap();
    assert_eq!(game.world.past().unwrap().state_of(quest), QuestState::Met);
    let heard = [(); 3].map(|()| hear(&mut game));
    assert_eq!(heard, ["ann_thanks", "ann_more_weather", "ann_idle"]);
    assert_eq!(game.world.past().unwrap().state_of(quest), QuestState::Done);
}

#[test]
fn a_conversation_that_is_broken_off_goes_on_from_there_in_any_later_visit() {
    let content = with_ann();
    let mut game = visit(&content, Chronicle::default());
    game.talk();
    assert_eq!(game.reply(Order::Choose(0)), "ann_asks");
    let mut game = visit(&content, chronicle_of(&game));
    assert_eq!(game.talk(), "ann_asks");
    game.reply(Order::Pass);
    assert_eq!(
        [(); 2].map(|()| hear(&mut game)),
        ["ann_asks", "ann_weather"]
    );
}

/// A chronicle in which each talk has been heard, and each find made, with this chance.
fn any_chronicle(percent: usize, rng: &mut Rng) -> Chronicle {
    let content = content();
    let talks = content.talks.keys().map(|talk| content.id(talk).to_owned());
    let finds = content.finds().map(|person| content.id(person).to_owned());
    Chronicle {
        runs: percent as u32,
        wins: percent as u32 / 9,
        heard: talks
            .filter(|_| rng.below(100) < percent)
            .map(|id| (id, 0))
            .collect(),
        found: finds.filter(|_| rng.below(100) < percent).collect(),
        ..Chronicle::default()
    }
}

#[test]
fn however_the_room_has_grown_its_floor_is_joined_and_everyone_strolls_on_it() {
    let content = content();
    let mut rng = Rng::new("growth", 0);
    for percent in 0..=100 {
        let chronicle = any_chronicle(percent, &mut rng);
        let past = Past {
            chronicle: &chronicle,
            feats_to_do: &[],
            content: &content,
        };
        let map = past.room();
        let start = content[content.home.room].start;
        let flow = FlowField::towards(start, &map);
        let reached = map.reachable_from(start);
        for person in past.residents() {
            let stands = &content[person].stands;
            let crossed = stands.windows(2).flat_map(|leg| leg[0].crossed_to(leg[1]));
            for tile in stands.iter().copied().chain(crossed) {
                assert!(
                    reached.get(tile),
                    "{} at {tile:?}, {percent}%",
                    content.id(person)
                );
            }
        }
        let mut floor = map.bounds().tiles().filter(|&tile| reached.get(tile));
        assert_eq!(
            floor.find(|&tile| flow.distance(tile).is_none()),
            None,
            "{percent}%"
        );
    }
}

#[test]
fn in_the_end_ten_people_move_about_and_each_part_of_the_room_has_changed() {
    let content = content();
    let mut game = visit(&content, any_chronicle(100, &mut Rng::new("growth", 0)));
    let mut moved: BTreeSet<Person> = BTreeSet::new();
    for _ in 0..20 * 60 {
        game.run(1);
        for pickup in game.world.objects.pickups.values() {
            if let Loot::Person(person) = pickup.loot
                && pickup.position != pickup.last_position
            {
                moved.insert(person);
            }
        }
    }
    assert!(
        moved
            .iter()
            .all(|&person| content[person].role == PersonRole::Person)
    );
    assert!(moved.len() >= 10, "{moved:?}");

    let grown = game.world.space.map();
    for growth in &content.home.growth {
        let once: &[Fact] = &growth.once;
        assert!(
            growth
                .area
                .tiles()
                .any(|tile| grown.get(tile) != growth.before),
            "{once:?}"
        );
    }
}

#[test]
fn nothing_at_home_breaks_or_burns() {
    let mut game = visit(&content(), any_chronicle(100, &mut Rng::new("growth", 0)));
    game.hero_mut().weapon = key("axe");
    game.hero_mut()
        .loadout
        .write(Line::Blade, "^ ! =".parse().unwrap());
    let mut rng = Rng::new("fumbling", 0);
    for _ in 0..300 {
        let tile = game.world.space.map().safe_tile_near(
            game.hero()
                .tile()
                .shifted(rng.range(-3..=3), rng.range(-3..=3)),
            |_| true,
        );
        game.hero_mut().body.mover.place(tile);
        game.tap_line(Line::Blade);
        game.run(20);
    }
    assert!(game.hero().tally.lines_used[Line::Blade as usize]);
    assert_eq!(
        (game.world.space.map_changes(), game.count_surface("fire")),
        (0, 0)
    );
}
