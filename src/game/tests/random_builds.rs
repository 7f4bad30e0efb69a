//! Random lines and boons: every cast ends within the cap, and the editor's figures are what the rules deal.

use proptest::prelude::*;

use super::content;
use super::harness::{Game, TOUGH};
use crate::engine::seeded_cases;
use crate::game::lines::MAX_ATTACKS;
use crate::game::{
    Boon, Event, Foes, Health, Label, Line, Mark, Named, Sentence, Shape, TICKS_PER_SECOND,
};

#[derive(Clone, Debug)]
struct Build {
    lines: [Sentence; 3],
    boons: Vec<Boon>,
    used: Line,
}

/// Half of the marks are ones that multiply attacks, or few lines would come near the cap.
fn builds() -> impl Strategy<Value = Build> {
    use Mark::*;
    const WILD: &[Mark] = &[
        Split, Split, Chain, Burst, Twin, Mirror, Quote, Obelisk, Paragraph, Brace, Ellipsis,
    ];
    let mark = prop_oneof![prop::sample::select(Mark::ALL), prop::sample::select(WILD)];
    let line = prop::collection::vec(mark, 4..=Sentence::LONGEST).prop_map(Sentence::from_iter);
    let boons = prop::collection::vec(
        prop::sample::select(content().boons.keys().collect::<Vec<_>>()),
        0..12,
    );
    (
        prop::array::uniform3(line),
        boons,
        prop::sample::select(Line::ALL),
    )
        .prop_map(|(lines, boons, used)| Build { lines, boons, used })
}

fn equipped(build: &Build, monsters: &[(&str, i32, i32)]) -> Game {
    let mut game = Game::field("", monsters);
    for (&line, marks) in Line::ALL.iter().zip(build.lines) {
        game.hero_mut().loadout.write(line, marks);
    }
    for &boon in build.boons.iter() {
        game.hero_mut().take_boon(boon, &content());
    }
    game
}

proptest! {
    #![proptest_config(seeded_cases())]

    #[test]
    fn every_cast_ends_within_the_cap(build in builds()) {
        let crowd: Vec<_> = (0..48).map(|index| ("dummy", 1 + index % 8, index / 8 - 3)).collect();
        let mut game = equipped(&build, &crowd);
        for index in (0..crowd.len()).step_by(2) {
game.monster_mut(index).body.health.now = 1;
}
        game.tap_line(build.used);
        game.run(40 * TICKS_PER_SECOND);
        let objects = &game.world.objects;
        prop_assert_eq!(objects.missiles.alive() + objects.strikes.alive() + objects.patches.alive(), 0);
        let is_an_attack = |label| Shape::ALL.iter().any(|shape| label == Label::Other(shape.name()));
        let made = game.trace.iter().filter(|(_, seen)| seen.event == Event::Spawn && is_an_attack(seen.label)).count();
        // A rule that casts a line begins a cast of its own.
        let begun = game.world.casts.begun();
        prop_assert!(made <= begun * usize::from(MAX_ATTACKS), "{made} attacks in {begun} casts");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, ..seeded_cases() })]

    /// A whole minute of holding the key, with real dice, against what a trial of a few seconds says.
    #[test]
    fn the_editors_figure_is_what_holding_the_key_deals(mut build in builds()) {
        // A trial keeps its foe in front of the hero and the inkwell full; this field has no walls, and uses one line.
        let needs_more = |mark: &Mark| [Mark::Shove, Mark::Footnote, Mark::Bar].contains(mark);
        build.lines = build.lines.map(|line| line.marks().filter(|mark| !needs_more(mark)).collect());
        // A few seconds do not average out what comes once in a fight, with each of the foe's blows,
        // or in step with the chain.
        build.boons.retain(|&boon| !["preface", "cliffhanger", "last_minute", "retort", "lodger", "red_letter", "long_weight"].contains(&content().id(boon)));
        let mut game = equipped(&build, &[("blot", 1, 0)]);
        game.toughen_hero();
        game.monster_mut(0).body.health = Health::full(1000 * TOUGH);
        let figure = game.world.try_line(game.hero(), game.hero().loadout, Line::Blade, Foes::One, 12).damage;
        game.input.press(Line::Blade.action());
        game.run(60 * TICKS_PER_SECOND);
        let dealt = (game.hero().tally.damage_dealt / 60) as i32;
        prop_assert!((dealt - figure).abs() * 4 <= dealt, "the editor says {figure}, and the rules deal {dealt}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, ..seeded_cases() })]

    #[test]
    fn a_boon_that_only_quickens_a_line_never_lowers_its_figures(build in builds()) {
        let quickeners = [("shorthand", Line::Blade), ("second_wind", Line::Dash), ("free_verse", build.used)];
        let game = equipped(&build, &[]);
        for (boon, line) in quickeners {
            let mut quicker = game.hero().clone();
            quicker.take_boon(super::key(boon), &content());
            for foes in [Foes::One, Foes::Many] {
                let [before, after] =
                    [game.hero(), &quicker].map(|hero| game.world.try_line(hero, hero.loadout, line, foes, 8).damage);
                prop_assert!(after >= before, "{boon} against {foes:?}: {before} became {after}");
            }
        }
    }
}
