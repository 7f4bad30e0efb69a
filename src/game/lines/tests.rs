//! How lines read, apart from any world.

use proptest::prelude::*;

use super::attack::SPAWNED_ATTACKS;
use super::*;
use crate::game::{Named, Percent};

fn bolt(marks: &str) -> Attack {
    Attack::cast(
        Line::Bolt,
        100,
        marks.parse().unwrap(),
        0,
        Emphasis::default(),
    )
}

fn outline(sentence: Sentence) -> Outline {
    let cast = |turn| Attack::cast(Line::Bolt, 100, sentence, turn, Emphasis::default());
    Outline::of(sentence, cast, bolt(""))
}

/// Each attack with its depth in dots, its shape, and its modifiers with their weights.
fn tree(marks: &str) -> String {
    let sentence: Sentence = marks.parse().unwrap();
    let describe = |node: &OutlineNode| {
        let modifiers = node.attack.modifiers();
        let weighed = |slot: usize| {
            format!(
                " {}{}",
                sentence.0[slot].map_or('-', Mark::glyph),
                modifiers.weight(slot).0
            )
        };
        format!(
            "{}{}{}",
            ".".repeat(node.depth),
            node.attack.shape.name(),
            modifiers.slots().iter().map(weighed).collect::<String>()
        )
    };
    outline(sentence)
        .nodes
        .iter()
        .map(describe)
        .collect::<Vec<_>>()
        .join(", ")
}

/// The number of attacks and their total plain damage, if every one of them hits.
fn family(attack: Attack) -> (i32, i32) {
    let of_one = |(attack, _): (Attack, _)| {
        let broods = attack.branches().map(|branch| attack.children(branch));
        broods.fold((1, attack.base()), |sum, (child, count)| {
            let (attacks, damage) = family(child);
            (sum.0 + attacks * count, sum.1 + damage * count)
        })
    };
    attack
        .volley()
        .map(of_one)
        .fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1))
}

#[test]
fn lines_read_as_the_manual_says() {
    for (marks, expected) in [
        ("~ * >", "bolt ~100, .shard >150"),
        ("; ; '", "bolt, .echo, ..echo '200"),
        ("( * ^ !", "bolt, .shard ^200, .burst"),
        ("( * ^ + ! '", "bolt +100, .shard ^200, .burst '150"),
        ("+ , ^ *", "bolt +100, bolt ^100, .shard"),
        (
            "+ { ^ * ! '",
            "bolt +100 ^100, .shard +112, ..burst +150 '200",
        ),
        ("+ \\ * ^ !", "bolt +100 ^250, .burst"),
        ("^ | + * '", "bolt ^100 +250, .shard '300"),
        ("~ * > <", "bolt ~100, .shard >150, bolt >100, .shard ~150"),
        ("\" + *", "bolt +100, .bolt, .shard"),
        ("+ [ ^ !", "bolt +100, .arc ^150, ..burst"),
        ("- + - * - ^", "bolt +100, .shard ^150"),
    ] {
        assert_eq!(tree(marks), expected, "{marks}");
    }
}

#[test]
fn a_mark_with_nothing_to_act_on_is_idle_and_no_other() {
    for (marks, idle) in [
        ("+ (", "("),
        ("* † …", "† …"),
        ("\\ +", "\\"),
        ("† † !", "†"),
        ("\\ † !", "†"),
        ("{ + *", "{"),
        ("+ {", "{"),
        ("+ #", "#"),
        ("# * +", ""),
        ("( * # +", "#"),
        ("+ |", "|"),
        ("| > +", ">"),
        ("+ [", "["),
        ("< < ¶ ¶", "< ¶"),
        ("\" \"", "\""),
        ("† , !", "†"),
        ("! † <", ""),
        ("^ { ( † … ! +", ""),
    ] {
        let sentence: Sentence = marks.parse().unwrap();
        let found: Sentence = outline(sentence)
            .idle
            .iter()
            .filter_map(|slot| sentence.0[slot])
            .collect();
        assert_eq!(found.to_string(), idle, "{marks}");
    }
}

#[test]
fn only_the_spawners_that_fire_on_the_main_line_are_paid_for() {
    let prices = ["+ ^", "*", "* ! &", "\\ * +", "( * + !", "[ *"]
        .map(|marks| bolt(marks).price().0 / bolt("*").price().0);
    assert_eq!(prices, [0, 1, 3, 0, 1, 1]);
}

#[test]
fn attacks_beyond_the_cap_become_damage() {
    let each_generation = Percent((family(bolt("*")).1 - 10_000) / 100);
    let uncapped: i32 =
        std::iter::successors(Some(10_000), |&damage| Some(each_generation.of(damage)))
            .take(6)
            .sum();
    assert!((family(bolt("* * * * *")).1 - uncapped).abs() < uncapped / 100);
}

#[test]
fn a_mark_can_be_typed_by_its_name_or_as_a_word_processor_leaves_it() {
    for typed in [
        "\" … + -  †",
        "quote Ellipsis MIGHT - obelisk",
        "“…+-†",
        "”ellipsis+ -obelisk ",
    ] {
        assert_eq!(
            typed.parse::<Sentence>().unwrap().to_string(),
            "\" … + - †",
            "{typed}"
        );
    }
    // Three full stops are three stuns, and not an ellipsis.
    assert_eq!("...".parse::<Sentence>().unwrap().to_string(), ". . .");
    assert!(
        "elipsis"
            .parse::<Sentence>()
            .unwrap_err()
            .contains("did you mean `ellipsis`")
    );
    assert!(
        "+ + + + + + + +"
            .parse::<Sentence>()
            .unwrap_err()
            .contains("at most 7")
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, ..crate::engine::seeded_cases() })]

    #[test]
    fn any_line_is_written_and_read_back_and_its_spawners_keep_to_their_share(
        slots in prop::array::uniform7(prop::option::weighted(0.9, prop::sample::select(Mark::ALL))),
    ) {
        let sentence = Sentence(slots);
        prop_assert_eq!(sentence.to_string().parse(), Ok(sentence));
        let outline = outline(sentence);
        for slot in outline.idle.iter() {
            prop_assert_ne!(sentence.0[slot].map(Mark::class), Some(Class::Spawner));
        }
        for turn in 0..sentence.clauses() {
            let attack = Attack::cast(Line::Bolt, 100, sentence, turn, Emphasis::default());
            prop_assert!(sentence.has(Mark::Quote) || family(attack).0 <= SPAWNED_ATTACKS, "{}", sentence);
        }
    }
}
