use proptest::prelude::*;

use super::{Recorder, Script};
use crate::game::tests::content;
use crate::game::{Action, Difficulty, Input, Named, Order, Place, Start, StartIds, Vec2};

const PLAIN: &str = "# tick changes\n0 +east\n30 -east +blade\n31 -blade aim=90\n";

fn parse(text: &str) -> Result<Script, crate::game::TextError> {
    Script::parse(text, &content())
}

fn inputs(script: &Script, ticks: u32) -> Vec<Input> {
    let mut input = Input::default();
    let each = |tick| {
        input.end_tick();
        script.apply(tick, &mut input);
        input.clone()
    };
    (0..ticks).map(each).collect()
}

fn error_of(text: &str) -> String {
    parse(text).err().expect("an error").to_string()
}

#[test]
fn a_line_applies_before_its_tick_from_left_to_right() {
    let played = inputs(&parse("2 +blade -blade +east\n").unwrap(), 4);
    assert!(!played[1].is_active(Action::Blade));
    assert!(played[2].was_pressed(Action::Blade) && !played[2].is_held(Action::Blade));
    assert!(played[3].is_held(Action::East) && !played[3].is_active(Action::Blade));
}

#[test]
fn what_editors_do_to_a_script_changes_nothing() {
    let clean = inputs(&parse(PLAIN).unwrap(), 40);
    let forms = [
        format!("\u{feff}{}", PLAIN.replace('\n', "\r\n")),
        PLAIN.replace('\n', "  \n\n"),
        PLAIN.replace('\n', "\r"),
        PLAIN.replace(' ', "\t"),
        PLAIN.replace('-', "–"),
        PLAIN.to_uppercase(),
        PLAIN.replace("+blade", "+blade # swing").trim_end().into(),
    ];
    for form in forms {
        assert_eq!(inputs(&parse(&form).unwrap(), 40), clean, "{form:?}");
    }
}

#[test]
fn an_error_names_its_line_and_the_nearest_word() {
    assert!(
        error_of("0 +east\n\n5 +blaed")
            .starts_with("line 3: unknown action `blaed`; did you mean `blade`?")
    );
    assert_eq!(
        error_of("9 +east\n3 -east"),
        "line 2: tick 3 comes after tick 9; put the lines in order"
    );
    assert_eq!(
        error_of("1 east"),
        "line 1: write `+east` to press, or `-east` to release"
    );
    assert!(error_of("+east").contains("begins with its tick"));
    assert!(error_of("1 choose=0").contains("from 1"));
    assert!(error_of("#: seed \"1\"\n#: kit swrod").starts_with("line 2: unknown weapon"));
    assert!(error_of("\n\n#: locked nothing").starts_with("line 3: unknown feat"));
    assert!(error_of("#: format 3").contains("update Glyphfall"));
    assert!(
        error_of("# a\n#: stage |map = '''\n#: stage |@.\n#: stage |.Z\n#: stage |'''")
            .starts_with("line 4: unknown map glyph")
    );
}

#[test]
fn a_recording_carries_its_stage_and_any_seed() {
    let start = Start::stage("map = '''\n  @.\n'''")
        .unwrap()
        .with_seed("a \"b\"\n#: 한")
        .with_difficulty(Difficulty::Hard);
    let mut text = Vec::new();
    Recorder::new(&mut text, &start, &content())
        .unwrap()
        .finish(7, 0xabc)
        .unwrap();
    let script = parse(str::from_utf8(&text).unwrap()).unwrap();
    let read = script.start.unwrap();
    assert_eq!((read.seed, read.difficulty), (start.seed, Difficulty::Hard));
    assert_eq!(read.stage.unwrap().source, start.stage.unwrap().source);
    assert_eq!(
        script.ending.map(|ending| (ending.ticks, ending.hash)),
        Some((7, 0xabc))
    );
}

#[test]
fn a_recording_is_of_the_newest_format_and_keeps_every_choice_of_its_start() {
    let content = content();
    let chosen = Start {
        hero: content.heroes.keys().last().unwrap(),
        kit: content.weapons.keys().last().unwrap(),
        has_early_grammar: true,
        edition: 2,
        setbacks: Some(3),
        feats_to_do: content.feats.keys().collect(),
        ..Start::flood()
    };
    for start in [Start::story(), chosen] {
        let mut bytes = Vec::new();
        Recorder::new(&mut bytes, &start, &content).unwrap();
        let text = String::from_utf8(bytes).unwrap();
        assert!(text.contains("#: format 2\n"));

        let read = parse(&text).unwrap().start.unwrap();
        assert_eq!(
            StartIds::of(&read, &content),
            StartIds::of(&start, &content)
        );
    }
}

proptest! {
    #![proptest_config(crate::engine::seeded_cases())]

    #[test]
    fn any_input_is_played_back_as_it_was_recorded(ticks: Vec<Vec<(u8, bool)>>) {
        let mut text = Vec::new();
        let mut input = Input::default();
        let mut given = Vec::new();
        let mut recorder = Recorder::new(&mut text, &Start::story(), &content()).unwrap();
        for (tick, changes) in (0..).zip(&ticks) {
            for &(what, down) in changes.iter().take(5) {
                match (what % 20, down) {
                    (16, _) => input.aim = down.then(|| Vec2::at_angle(what.into())),
                    (17, _) => input.focus = Some(what.into()),
                    (18, _) => input.order = Some(Order::Choose(what.into())),
                    (19, _) => input.order = Some(if down { Order::Close } else { Order::Swap(Place::Hand, Place::Spare(2)) }),
                    (action, true) => input.press(Action::ALL[usize::from(action)]),
                    (action, false) => input.release(Action::ALL[usize::from(action)]),
                }
            }
            recorder.note(tick, &input);
            given.push(input.clone());
            input.end_tick();
        }
        recorder.finish(0, 0).unwrap();
        prop_assert_eq!(inputs(&parse(str::from_utf8(&text).unwrap()).unwrap(), ticks.len() as u32), given);
    }

    #[test]
    fn a_damaged_script_is_read_or_refused_with_a_line_that_it_has(edits: Vec<(u16, char)>) {
        let mut glyphs: Vec<_> = format!("#: seed \"1\"\n#: stage |map = '@'\n{PLAIN}40 swap=hand,bolt1\n#: end 5 ff").chars().collect();
        for &(place, glyph) in edits.iter().take(4) {
            let place = usize::from(place) % glyphs.len();
            glyphs[place] = glyph;
        }
        let text: String = glyphs.into_iter().collect();
        if let Err(error) = parse(&text) {
            prop_assert!((1..=1 + text.matches(['\n', '\r']).count()).contains(&error.line()));
        }
    }
}

#[test]
fn a_walk_lasts_until_it_is_turned_off_and_takes_any_whole_degrees() {
    let played = inputs(&parse("1 walk=30\n3 WALK=-90\n4 walk=off").unwrap(), 5);
    let walks: Vec<_> = played.iter().map(|input| input.walk).collect();
    let degrees = [None, Some(30), Some(30), Some(270), None];
    assert_eq!(walks, degrees.map(|degrees| degrees.map(Vec2::at_angle)));
    assert!(error_of("0 walk=east").contains("`walk` needs degrees or `off`, as in `walk=90`"));
}
