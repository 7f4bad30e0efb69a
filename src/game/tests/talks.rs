//! People, and conversations with them.

use super::harness::Game;
use super::{content, content_with};
use crate::game::{Action, Loot, Order, Purpose, SceneRequest, Start};

const PEOPLE: &str =
    "[ann]\nfigure = 'merchant'\ntalks = ['ann_hello', 'ann_rich', 'ann_again', 'ann_idle']";
const TALKS: &str = "
[ann_hello]
speaker = 'ann'
answers = [{}, { next = 'ann_gift' }]
[ann_gift]
speaker = 'ann'
answers = [{ then = [{ gold = 50 }] }]
[ann_rich]
speaker = 'ann'
when = [{ gold = 50 }]
[ann_again]
speaker = 'ann'
after = ['ann_rich']
answers = [{ next = 'ann_gift' }]
[ann_idle]
speaker = 'ann'";

fn with_ann() -> Game {
    let content = content_with(&[("people/p.toml", PEOPLE), ("talks/t.toml", TALKS)]).unwrap();
    Game::stage_in(
        content,
        "map = '@..'\npeople = [{ who = 'ann', at = [1, 0] }]",
    )
}

impl Game {
    pub fn talk(&mut self) -> String {
        self.input.tap(Action::Use);
        self.run(1);
        self.topic()
    }

    pub fn reply(&mut self, order: Order) -> String {
        self.input.order = Some(order);
        self.run(1);
        self.topic()
    }

    fn topic(&self) -> String {
        let content = &self.world.content;
        if let SceneRequest::Talk(talk) = self.world.scene() {
            content.id(talk).into()
        } else if let SceneRequest::Event(event) = self.world.scene() {
            format!("event {}", content.id(event))
        } else {
            String::new()
        }
    }
}

#[test]
fn a_conversation_branches_remembers_and_gives_once() {
    let mut game = with_ann();
    assert_eq!(game.talk(), "ann_hello");
    assert_eq!(game.reply(Order::Pass), "");
    assert_eq!(game.talk(), "ann_hello");
    assert_eq!(game.reply(Order::Choose(1)), "ann_gift");
    assert_eq!(game.reply(Order::Choose(0)), "");
    assert_eq!(game.talk(), "ann_rich");
    game.reply(Order::Choose(0));
    assert_eq!(game.talk(), "ann_again");
    assert_eq!(game.reply(Order::Choose(0)), "ann_gift");
    assert_eq!(game.reply(Order::Choose(0)), "ann_gift");
    game.reply(Order::Pass);
    assert_eq!((game.talk().as_str(), game.hero().gold), ("ann_idle", 50));
    game.reply(Order::Choose(0));
    assert_eq!(game.talk(), "ann_idle");
}

#[test]
fn replies_that_go_round_in_a_circle_are_refused() {
    let talks = format!("{TALKS}\nanswers = [{{ next = 'ann_idle' }}]");
    let errors = content_with(&[("people/p.toml", PEOPLE), ("talks/t.toml", &talks)]).unwrap_err();
    assert!(
        errors.len() == 1 && errors[0].contains("circle"),
        "{errors:?}"
    );
}

#[test]
fn every_event_has_a_room_of_its_own_with_a_host_and_something_else_in_it() {
    let content = content();
    for (event, spec) in content.events.iter() {
        let room = content.room_of(event).map(|room| &content[room]);
        assert!(
            spec.person.is_some()
                && spec.greeting.is_some()
                && room.is_some_and(|room| !room.people.is_empty()),
            "{}",
            content.id(event)
        );
    }
}

#[test]
fn a_host_greets_puts_the_question_once_and_stays_also_after_a_save() {
    let mut game = Game::new(Start::story());
    let rooms = &game.world.run.floor.rooms;
    let room = rooms
        .iter()
        .position(|room| room.purpose == Purpose::Event)
        .unwrap();
    let event = rooms[room].event(&content()).unwrap();
    let question = format!("event {}", content().id(event));
    game.hero_mut().gold = 500;
    game.enter_room(room);
    assert!(game.talk().ends_with("_hello"));
    assert_eq!(game.reply(Order::Choose(0)), question);
    game.reply(Order::Pass);

    let mut game = game.resumed();
    assert_eq!(game.talk(), question);
    let is_open = |&answer: &usize| {
        game.world.may_give(
            crate::game::Topic::Event(event),
            &content()[event].answers[answer],
        )
    };
    let answer = (0..3).find(is_open).unwrap();
    assert_eq!(game.reply(Order::Choose(answer)), "");

    let game = game.resumed();
    assert!(game.has_loot(Loot::Person(content()[event].person.unwrap())));
    assert_eq!(
        game.world
            .run
            .floor
            .open_event_at(game.hero().tile(), &content()),
        None
    );
}

#[test]
fn the_keeper_stands_in_every_shop_and_talks() {
    let mut game = Game::new(Start::story());
    let keeper = Loot::Person(content().prices.keeper.unwrap());
    let keepers: Vec<_> = game
        .world
        .objects
        .pickups
        .values()
        .filter(|it| it.loot == keeper)
        .map(|it| it.tile())
        .collect();
    let shops = game
        .world
        .run
        .floor
        .rooms
        .iter()
        .filter(|room| room.purpose == Purpose::Shop);
    assert_eq!(keepers.len(), shops.count());
    game.hero_mut().body.mover.place(keepers[0]);
    game.run(1);
    assert!(game.talk().starts_with("keeper"));
}
