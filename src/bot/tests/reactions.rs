//! The bot has a person's limits.

use super::{Seat, first_monster, room_with};
use crate::bot::Skill;
use crate::game::{Start, Time};

const WARNING_TICKS: i32 = 120;

/// How long after a warning appears under it the bot begins to walk off, if it does so before the blow.
fn reaction(start: Start, skill: Skill) -> Option<Time> {
    let mut seat = Seat::new(start, skill);
    let tile = seat.world.hero().tile();
    first_monster(&mut seat.world)
        .combat
        .attack([tile], Time::TICK * WARNING_TICKS, Time::ZERO);
    let ticks = (1..WARNING_TICKS).find(|_| {
        seat.tick();
        seat.world.hero().position() != tile.centre()
    });
    ticks.map(|ticks| Time::TICK * ticks)
}

#[test]
fn the_bot_steps_off_a_warning_but_never_before_its_reaction_time() {
    // A pot gives it no other reason to move.
    let room = room_with("pot");
    for skill in [Skill::Skilled, Skill::Novice] {
        let of_seed = |seed: u32| {
            reaction(room.clone().with_seed(&seed.to_string()), skill).expect("it stayed")
        };
        let times: Vec<_> = (0..100).map(of_seed).collect();
        let quickest = *times.iter().min().unwrap();
        let slowest = *times.iter().max().unwrap();
        assert!(
            (skill.reaction()..skill.reaction() + Time::ms(50)).contains(&quickest),
            "{skill:?}: {quickest:?}"
        );
        assert!(
            slowest > quickest + Time::ms(150),
            "{skill:?} never has a lapse"
        );
    }
}

#[test]
fn a_novice_is_slower_than_a_skilled_player_who_takes_a_quarter_of_a_second() {
    assert!(
        Time::ms(250) <= Skill::Skilled.reaction()
            && Skill::Skilled.reaction() < Skill::Novice.reaction()
    );
}

#[test]
fn the_masher_never_dodges() {
    assert_eq!(reaction(room_with("pot"), Skill::Masher), None);
}
