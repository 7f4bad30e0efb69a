//! Rule 10, in pixels.

use super::{distance, pixels, render};
use crate::cell::{Cell, Rgb};
use crate::game::Action;
use crate::gpu::Picture;
use crate::scene::tests::harness::{HOME, Player, field};
use crate::scene::tests::looking::is_yellow;
use crate::settings::Setting;

/// The left, top, right and bottom of all the pixels that are about this colour.
fn bounds_of(picture: &Picture, wanted: Rgb) -> Option<[i32; 4]> {
    let found = pixels(picture).filter(|&(_, colour)| distance(colour, wanted) < 24);
    found.map(|([x, y], _)| [x, y, x, y]).reduce(|all, one| {
        [
            all[0].min(one[0]),
            all[1].min(one[1]),
            all[2].max(one[2]),
            all[3].max(one[3]),
        ]
    })
}

#[test]
fn rule_10_a_hit_flashes_its_target_white_and_the_flash_passes() {
    let white_on_dummy = |player: &mut Player| {
        let picture = render(&player.frame());
        let white = pixels(&picture).filter(|&(_, colour)| distance(colour, Rgb::WHITE) < 16);
        white
            .filter(|&(pixel, _)| player.is_on_figure(pixel, HOME.shifted(5, 0)))
            .count()
    };
    let mut player = Player::on_stage(&field("", &[("dummy", 5, 0)]));
    // The number is white too.
    player.game.context.store.settings.set(Setting::Numbers, 0);
    let before = white_on_dummy(&mut player);
    player.tap(Action::Bolt);
    player.run_until(|player| player.world().hero().tally.damage_dealt > 0);
    let during = white_on_dummy(&mut player);
    player.run(15);
    let after = white_on_dummy(&mut player);
    assert!(
        during > 50 && during > 5 * before.max(after),
        "{before}, {during} and {after} white pixels"
    );
}

#[test]
fn rule_10_damage_is_drawn_white_or_yellow_inside_a_black_outline() {
    const BACKDROP: Rgb = Rgb::hex(0x3060c0);
    for is_critical in [false, true] {
        let mut player = Player::on_stage(&field("", &[]));
        player.add_number(HOME.shifted(3, -3), 80, is_critical);
        let mut frame = player.game.frame(1920, 1080).clone();

        let (&label, text) = frame.labels().next().unwrap();
        let text = text.to_owned();
        frame.clear(frame.size, frame.world_cell, frame.ui_cell);
        frame
            .world
            .cells_mut()
            .fill(Cell::new(' ', BACKDROP, BACKDROP));
        frame.add_label(label, text);
        let picture = render(&frame);
        let ink = frame.labels().next().unwrap().0.ink;
        assert!(
            if is_critical {
                is_yellow(ink)
            } else {
                ink == Rgb::WHITE
            },
            "{ink:?}"
        );
        let text = bounds_of(&picture, ink).expect("no text is drawn");
        let outline = bounds_of(&picture, Rgb::BLACK).expect("no outline is drawn");
        let is_inside = outline[0] < text[0]
            && outline[1] < text[1]
            && outline[2] > text[2]
            && outline[3] > text[3];
        assert!(
            is_inside,
            "the text is at {text:?} and its outline at {outline:?}"
        );
    }
}
