//! What a run is dealt, and the three ways of answering an offer.

use super::content;
use super::harness::Game;
use crate::game::{
    Choice, Class, Loot, Mark, MarkSet, Named, Order, Rarity, SceneRequest, Snapshot, Start, deck,
};

fn cards(game: &Game) -> [Choice; 3] {
    let SceneRequest::Offer(cards) = game.world.scene() else {
        panic!("no offer is up")
    };
    cards
}

fn answer(game: &mut Game, order: Order) {
    game.input.order = Some(order);
    game.run(1);
}

/// With an offer of a mark up, or else of a boon.
fn offered(start: Start, is_of_a_mark: bool) -> Game {
    let mut game = Game::new(start);
    if is_of_a_mark {
        game.world.run.marks_owed = 1000;
    } else {
        game.hero_mut().level.unspent = 1000;
    }
    game.run(1);
    game
}

fn passed_over(mut game: Game, offers: usize) -> Vec<Choice> {
    let pass = |_| {
        let seen = cards(&game);
        answer(&mut game, Order::Pass);
        game.run(1);
        seen
    };
    (0..offers).flat_map(pass).collect()
}

fn marks_seen(start: Start, slots: usize) -> MarkSet {
    let mut game = offered(start, true);
    game.hero_mut().loadout.grow_to(slots);
    let mark = |card| {
        if let Choice::Mark(mark) = card {
            mark
        } else {
            panic!("{card:?} is no mark")
        }
    };
    passed_over(game, 80).into_iter().map(mark).collect()
}

#[test]
fn a_run_is_offered_its_own_part_of_the_marks_and_every_mark_is_in_some_part() {
    let deck = |seed: &str| deck(&Start::story().with_seed(seed), &super::content());
    for seed in ["1", "2"] {
        assert_eq!(marks_seen(Start::story().with_seed(seed), 5), deck(seed));
        assert!(deck(seed).iter().count() < 20);
    }
    let all: MarkSet = (0..20)
        .flat_map(|seed| deck(&seed.to_string()).iter())
        .collect();
    assert!(all.iter().eq(Mark::ALL.iter().copied()));
}

#[test]
fn a_new_player_is_offered_no_grammar_until_the_lines_grow() {
    for (has_early_grammar, slots, expected) in
        [(false, 3, false), (false, 5, true), (true, 3, true)]
    {
        let seen = marks_seen(
            Start {
                has_early_grammar,
                ..Start::story()
            },
            slots,
        );
        assert_eq!(
            seen.iter().any(|mark| mark.class() == Class::Grammar),
            expected
        );
    }
}

#[test]
fn passing_pays_gold_and_uses_the_offer_up() {
    for is_of_a_mark in [true, false] {
        let mut game = offered(Start::story(), is_of_a_mark);
        let pay = game.world.terms().pass;
        let before = game.hero().loadout;
        answer(&mut game, Order::Pass);
        let owed = game.world.run.marks_owed as i32 + game.hero().level.unspent;
        assert_eq!(
            (
                game.hero().gold,
                owed,
                game.hero().loadout,
                game.hero().boons.iter().count()
            ),
            (pay, 999, before, 0)
        );
    }
}

#[test]
fn dealing_again_shows_other_cards_for_a_rising_price_and_is_refused_to_the_poor() {
    for is_of_a_mark in [true, false] {
        let mut game = offered(Start::story(), is_of_a_mark);
        let first = cards(&game);
        let price = game.world.terms().redeal;
        game.hero_mut().gold = 2 * price;
        answer(&mut game, Order::Redeal);
        let second = cards(&game);
        assert!(
            second.iter().all(|card| !first.contains(card)) && game.world.terms().redeal > price
        );
        answer(&mut game, Order::Redeal);
        assert_eq!((cards(&game), game.hero().gold), (second, price));
        answer(&mut game, Order::Pass);
        assert_eq!(game.world.terms().redeal, price);
    }
}

#[test]
fn quitting_after_dealing_again_gives_back_neither_the_gold_nor_the_old_cards() {
    let mut game = offered(
        Start {
            has_early_grammar: true,
            ..Start::story()
        },
        true,
    );
    game.hero_mut().gold = 100;
    answer(&mut game, Order::Redeal);
    assert!(game.world.is_at_checkpoint());
    let mut resumed = Game::of(Snapshot::of(&game.world).restore(content()).unwrap());
    resumed.run(1);
    assert_eq!(
        (cards(&resumed), resumed.hero().gold),
        (cards(&game), game.hero().gold)
    );
    assert!(resumed.world.start.has_early_grammar);
}

#[test]
fn a_rarer_boon_is_offered_less_often() {
    let content = content();
    let seen = passed_over(offered(Start::story(), false), 600);
    let [common, uncommon, rare] = [Rarity::Common, Rarity::Uncommon, Rarity::Rare].map(|rarity| {
        let boons: Vec<_> = content
            .boons
            .keys()
            .filter(|&boon| content[boon].rarity == rarity)
            .map(Choice::Boon)
            .collect();
        seen.iter().filter(|card| boons.contains(card)).count() / boons.len()
    });
    assert!(
        common > uncommon && uncommon > 2 * rare && rare > 0,
        "{common} {uncommon} {rare}"
    );
}

#[test]
fn a_shop_stocks_every_weapon_but_the_kit() {
    let content = super::content();
    let kit = super::key("axe");
    let mut stocked = std::collections::BTreeSet::new();
    for seed in 0..20 {
        let game = Game::new(Start {
            kit,
            ..Start::story().with_seed(&seed.to_string())
        });
        let loot = game
            .world
            .objects
            .pickups
            .values()
            .map(|pickup| pickup.loot);
        stocked.extend(loot.filter_map(|loot| {
            if let Loot::Weapon(weapon) = loot {
                Some(weapon)
            } else {
                None
            }
        }));
    }
    assert!(
        stocked
            .into_iter()
            .eq(content.weapons.keys().filter(|&weapon| weapon != kit))
    );
}
