//! A whole chapter can be played with the keys alone, and with the mouse alone. A bot says what it
//! would do, and that is done through the devices. Only its answers in menus go straight to the game.

use std::collections::BTreeSet;

use super::desk::{Desk, key};
use crate::app::input::Signal;
use crate::bot::{Bot, Skill};
use crate::game::{Action, Direction, Input, SceneRequest, Start, Vec2};
use crate::scene::ClickTarget;
use crate::settings::{Nudge, Setting};

const TEN_MINUTES: u32 = 36_000;

/// Plays until the first chapter is over. `work` gives the keys or buttons to hold for what the bot wants.
fn play_a_chapter(mut desk: Desk, work: impl Fn(&mut Desk, &Input) -> BTreeSet<&'static str>) {
    let mut bot = Bot::new(Skill::Average, "hands");
    let mut wanted = Input::default();
    let mut held = BTreeSet::new();
    for _ in 0..TEN_MINUTES {
        if desk.world().chapter_reached() > 1 {
            return;
        }
        assert_ne!(desk.world().scene(), SceneRequest::Death);
        wanted.end_tick();
        bot.drive(desk.world(), &mut wanted);
        desk.runner.input.order = wanted.order;
        let down = if desk.is_in_menu() {
            BTreeSet::new()
        } else {
            work(&mut desk, &wanted)
        };
        for &name in held.difference(&down) {
            desk.send(Signal::Up(key(name)));
        }
        for &name in down.difference(&held) {
            desk.send(Signal::Down(key(name)));
        }
        held = down;
        desk.run(1);
    }
    panic!("it is stuck:\n{}", desk.look());
}

#[test]
fn the_keys_alone_win_the_first_chapter() {
    play_a_chapter(
        Desk::playing(Start::story().with_seed("keys")),
        |_, wanted| {
            let (x, y) = wanted
                .walk
                .and_then(Direction::nearest)
                .map_or((0, 0), Direction::offset);
            let keys = [
                ("Right", x > y),
                ("Left", x < y),
                ("Down", x + y > 0),
                ("Up", x + y < 0),
                ("Z", wanted.is_active(Action::Blade)),
                ("X", wanted.is_active(Action::Bolt)),
                ("C", wanted.is_active(Action::Dash)),
                ("E", wanted.is_active(Action::Use)),
                ("Q", wanted.is_active(Action::Potion)),
            ];
            keys.into_iter()
                .filter(|key| key.1)
                .map(|key| key.0)
                .collect()
        },
    );
}

#[test]
fn the_mouse_alone_wins_the_first_chapter() {
    let mut desk = Desk::playing(Start::story().with_seed("mouse"));
    let mut settings = desk.runner.game.settings().clone();
    settings.step(Setting::Mouse, Nudge::Forward);
    desk.runner.game.set_settings(settings);

    play_a_chapter(desk, |desk, wanted| {
        for action in [Action::Use, Action::Potion] {
            if wanted.is_active(action) {
                desk.point_at(ClickTarget::Action(action));
                desk.send(Signal::Down(key("MouseLeft")));
                desk.send(Signal::Up(key("MouseLeft")));
            }
        }

        let here = desk.hero().position();
        let awake = desk
            .world()
            .bodies
            .monsters
            .values()
            .filter(|it| it.is_awake() || !desk.world().run.is_fighting);
        let nearest = awake
            .map(|it| it.position() - here)
            .min_by_key(|way| way.length());
        let is_attacking = wanted.is_active(Action::Blade) || wanted.is_active(Action::Bolt);
        let to_strike = wanted.aim.or(nearest).filter(|_| is_attacking);
        let to_walk = wanted.walk.map(|way| way.with_length(3 * Vec2::UNIT));
        let Some(way) = to_walk.or(to_strike) else {
            return BTreeSet::new();
        };

        desk.point_along(way);
        if wanted.is_active(Action::Dash) {
            desk.send(Signal::Wheel(1));
        }
        let buttons = [
            (
                "MouseLeft",
                to_walk.is_some() || wanted.is_active(Action::Blade),
            ),
            (
                "MouseRight",
                to_walk.is_none() && wanted.is_active(Action::Bolt),
            ),
        ];
        buttons
            .into_iter()
            .filter(|button| button.1)
            .map(|button| button.0)
            .collect()
    });
}
