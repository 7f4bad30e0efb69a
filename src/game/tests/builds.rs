//! A build as text.

use proptest::prelude::*;

use super::{content, key};
use crate::game::{Build, BuildFault, Line, Mark, Named, Sentence};

const TEXT: &str = "scribe axe BLADE ' … \" - BOLT * - ! - DASH - - - _ BOONS luck luck";

fn read(text: &str) -> Result<Build, BuildFault> {
    Build::read(text, &content())
}

#[test]
fn every_hero_weapon_mark_and_boon_comes_back_from_its_text_which_fits_a_chat_message() {
    let content = content();
    let mut heroes = content.heroes.keys().cycle();
    let mut weapons = content.weapons.keys().cycle();
    let boons: Vec<_> = content.boons.keys().collect();
    for (marks, boons) in Mark::ALL
        .windows(Sentence::LONGEST)
        .zip(boons.chunks(20).cycle())
    {
        let mut build = Build {
            weapon: weapons.next().unwrap(),
            boons: boons.into(),
            ..Build::default()
        };
        build.loadout.grow_to(Sentence::LONGEST);
        for &line in Line::ALL {
            build.loadout.write(line, marks.iter().copied().collect());
        }
        build.reshape(heroes.next().unwrap(), Sentence::LONGEST, &content);
        let text = build.text(&content);
        assert!(text.len() < 500, "{text}");
        assert_eq!(read(&text), Ok(build), "{text}");
    }
}

#[test]
fn what_a_chat_program_does_to_a_build_changes_nothing() {
    assert_eq!(read(TEXT).unwrap().text(&content()), TEXT);
    for pasted in [
        format!("`{TEXT}`"),
        format!("```\r\n{TEXT}\r\n```\r\n"),
        format!("“{TEXT}”"),
        format!("\u{feff}  {}\n", TEXT.replace(' ', " \u{a0}\u{200b}")),
        TEXT.replace(' ', "\n"),
        TEXT.replace('\'', "’")
            .replace('"', "”")
            .replace('…', "..."),
        TEXT.replace('\'', "‘").replace('"', "“").replace('-', "–"),
        TEXT.to_lowercase(),
        TEXT.to_uppercase(),
        "axe Blade '...\"- Bolt *-! Dash ---_ Boons luck luck".into(),
    ] {
        assert_eq!(read(&pasted), read(TEXT), "{pasted}");
    }
}

#[test]
fn three_full_stops_are_not_taken_for_an_ellipsis() {
    assert_eq!(
        read("BLADE . . .")
            .unwrap()
            .loadout
            .line(Line::Blade)
            .to_string(),
        ". . ."
    );
}

#[test]
fn a_wrong_build_says_what_is_wrong() {
    let content = content();
    let too_lucky = format!("BLADE BOONS {}", "luck ".repeat(100));
    let sharer = content
        .heroes
        .keys()
        .find(|&hero| content[hero].loadout.is_shared())
        .unwrap();
    for (text, fault) in [
        ("", BuildFault::NotABuild),
        ("look at my build", BuildFault::NotABuild),
        (&"BLADE ".repeat(10_000), BuildFault::TooLong),
        (
            "scribe swrod BLADE +",
            BuildFault::UnknownHeroOrWeapon("swrod".into()),
        ),
        (
            "BLADE + BOLT * 7",
            BuildFault::UnknownMark(Line::Bolt, "7".into()),
        ),
        ("DASH + + + + + + + +", BuildFault::TooManyMarks(Line::Dash)),
        ("BOLT + BOLT *", BuildFault::Twice(Line::Bolt)),
        (
            &format!("{} BLADE + DASH *", content.id(sharer)),
            BuildFault::SharedLine(Line::Dash),
        ),
        ("BLADE BOONS lcuk", BuildFault::UnknownBoon("lcuk".into())),
        (&too_lucky, BuildFault::TooOften(key("luck"))),
    ] {
        assert_eq!(read(text), Err(fault));
    }
}

#[test]
fn any_jumble_is_refused_or_read_as_a_build_that_can_be_shared_again() {
    let words = "(scribe|copyist|axe|BLADE|BOLT|DASH|BOONS|luck|[-+*.'\"`…한]| | | ){0,24}";
    let mut runner = proptest::test_runner::TestRunner::deterministic();
    let outcome = runner.run(&words, |text| {
        if let Ok(build) = read(&format!("BLADE {text}")) {
            prop_assert_eq!(read(&build.text(&content())), Ok(build));
        }
        Ok(())
    });
    outcome.unwrap();
}
