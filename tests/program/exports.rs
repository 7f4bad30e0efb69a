//! A program written against the first release, with every export that it had. Add to it, and
//! change none of its calls.

use std::collections::{BTreeSet, HashSet};
use std::error::Error;
use std::fmt::Debug;
use std::process::ExitCode;

use glyphfall::{
    Action, Difficulty, Frame, Game, Headless, Input, Outcome, Picture, RenderError, Start,
    TextError,
};

const ACTIONS: [Action; 16] = {
    use Action::*;
    [
        North, South, East, West, Blade, Bolt, Dash, Use, Potion, Editor, Pause, Up, Down, Left,
        Right, Confirm,
    ]
};

fn is_shared<T: Clone + Debug + Send + Sync + Unpin + 'static>() {}
fn is_sent<T: Send + 'static>() {}
fn is_error<T: Error + Send + Sync + 'static>() {}

#[test]
fn the_types_keep_their_traits_and_the_functions_their_signatures() {
    let _ = (
        is_shared::<Start>,
        is_shared::<Input>,
        is_shared::<Frame>,
        is_shared::<Picture>,
        is_shared::<Outcome>,
    );
    let _ = (
        is_sent::<Game>,
        is_sent::<Headless>,
        is_error::<TextError>,
        is_error::<RenderError>,
        is_shared::<TextError>,
    );
    let _: fn() -> ExitCode = glyphfall::main;
    let _: fn(&str) -> Result<Start, TextError> = Start::stage;
    let _: fn(&mut Game, u32, u32) -> &Frame = Game::frame;
    let _: fn(&mut Headless, &Frame) -> Result<Picture, RenderError> = Headless::render;
    assert_eq!(ACTIONS.into_iter().collect::<HashSet<_>>().len(), 16);
    let difficulties = [Difficulty::Easy, Difficulty::default(), Difficulty::Hard];
    assert!(
        BTreeSet::from(difficulties).into_iter().eq(difficulties)
            && difficulties[1] == Difficulty::Normal
    );
    assert_eq!(
        serde_json::to_string(&(Action::Blade, Difficulty::Hard)).unwrap(),
        r#"["blade","hard"]"#
    );
    assert_eq!(
        serde_json::from_str::<(Action, Difficulty)>(r#"["use","easy"]"#).unwrap(),
        (Action::Use, Difficulty::Easy)
    );
}

#[test]
fn inputs_are_equal_when_the_same_is_pressed_and_a_clone_keeps_its_presses() {
    let pressing = |action| {
        let mut input = Input::default();
        input.press(action);
        input
    };
    let mut input = pressing(Action::Blade);
    let copy = input.clone();
    input.release(Action::Blade);

    assert_eq!(copy, pressing(Action::Blade));
    assert_ne!(copy, pressing(Action::Bolt));
    assert_ne!(copy, Input::default());
    assert_ne!(copy, input);
}

#[test]
fn every_start_takes_every_action_and_repeats_exactly() {
    let play = |start: Start| {
        let mut game = Game::new(start);
        let mut input = Input::default();
        for action in ACTIONS {
            input.press(action);
            (0..5).for_each(|_| game.tick(&mut input));
            input.release(action);
        }
        game.state_hash()
    };
    for start in [
        Start::story(),
        Start::flood(),
        Start::stage("map = '@..'").unwrap(),
    ] {
        let hash: u64 = play(
            start
                .clone()
                .with_seed("café")
                .with_difficulty(Difficulty::Hard),
        );
        assert_eq!(
            hash,
            play(
                start
                    .clone()
                    .with_difficulty(Difficulty::Hard)
                    .with_seed(" cafe\u{301} ")
            )
        );
        assert_ne!(hash, play(start));
    }
}

#[test]
fn a_stage_is_won_or_lost_or_refused_with_its_line() {
    for (hp, action, outcome) in [
        (1, Action::Use, Outcome::Dead),
        (1000, Action::Blade, Outcome::Won),
    ] {
        let stage = format!(
            "map = '..@.'\nmonsters = [{{ kind = 'blot', at = [3, 0] }}]\nhero = {{ hp = {hp} }}"
        );
        let mut game = Game::new(Start::stage(&stage).unwrap());
        let mut input = Input::default();
        assert_eq!(game.outcome(), Outcome::Playing);
        input.press(action);
        (0..600).for_each(|_| game.tick(&mut input));
        assert_eq!(game.outcome(), outcome);
    }

    let refuse = |text: &str| -> TextError { Start::stage(text).unwrap_err() };
    let error = refuse("map = '@'\nnonsense = 1");
    let message = error.to_string();
    assert_eq!(error.line(), 2_usize);
    assert!(
        message.starts_with("line 2") && message.contains("nonsense"),
        "{message}"
    );

    // Errors are equal when they have the same fault on the same line, whatever text they are in.
    assert_eq!(error, refuse("map = '@..'\nnonsense = 1"));
    assert_ne!(error, refuse("map = '@'\n\nnonsense = 1"));
    assert_ne!(error, refuse("map = '@'\nrubbish = 1"));
}

#[test]
fn a_frame_prints_as_text_and_renders_to_a_png() -> Result<(), Box<dyn Error>> {
    let mut game = Game::new(Start::story());
    let frame: &Frame = game.frame(320, 180);
    assert!(frame.to_string().contains('@'));
    let picture: Picture = Headless::new()?.render(frame)?;
    let width: u32 = picture.width;
    let height: u32 = picture.height;
    let rgba: &Vec<u8> = &picture.rgba;
    assert_eq!((width, height, rgba.len()), (320, 180, 320 * 180 * 4));
    let mut png = Vec::new();
    let written: std::io::Result<()> = picture.write_png(&mut png);
    assert!(written.is_ok() && png.starts_with(b"\x89PNG"));
    Ok(())
}
