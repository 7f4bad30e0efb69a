//! Every figure in every pose, and each motion as a strip, for the golden pictures.

use super::blank_frame;
use crate::cell::{Cell, Frame, Rgb, Transform};
use crate::game::{Content, Errors, Role};
use crate::scene::tests::catalogue::in_repository;
use crate::store::read_pack;
use crate::view::{Art, Look, Stance, Wielded, draw_weapon};

const FLOOR: Rgb = Rgb::hex(0x38333c);
/// In pixels, as at 1280×720.
const ROW: i32 = 18;

pub fn sheets() -> Vec<(&'static str, Frame)> {
    // From the files, so that a figure can be redrawn with no rebuild.
    let base = read_pack(&in_repository("src/packs/base"));
    let errors = Errors::default();
    let content = Content::base();
    let art = Art::read(&[&base], &content, &errors);
    errors.or(()).unwrap();
    vec![
        ("poses", poses(&art, &content)),
        ("words", words(&art, &content)),
        ("things", things(&art, &content)),
        ("motions", motions(&art)),
    ]
}

fn blank([across, down]: [i32; 2]) -> Frame {
    let mut frame = blank_frame([2 * across, down], ROW / 2);
    frame.world.cells_mut().fill(Cell::new(' ', FLOOR, FLOOR));
    frame
}

/// Both are in rows.
fn feet(across: i32, down: i32) -> Transform {
    Transform::upright([across * ROW, down * ROW], ROW as f32)
}

/// Standing, walking away to the left, winding up, striking, and open.
fn stances() -> [Stance; 5] {
    let idle = Stance::idle(0.5);
    [
        idle,
        Stance {
            step: Some(0.4),
            facing: [-0.9, -0.45],
            ..idle
        },
        Stance {
            wind_up: Some(0.8),
            ..idle
        },
        Stance {
            since_strike: Some(0.08),
            ..idle
        },
        Stance {
            is_open: true,
            ..idle
        },
    ]
}

fn look_of(stance: &Stance) -> Look {
    Look {
        is_threatening: stance.wind_up.is_some(),
        ..Look::default()
    }
}

fn poses(art: &Art, content: &Content) -> Frame {
    let mut frame = blank([78, 106]);
    let foes = content
        .monsters
        .iter()
        .filter(|(_, spec)| spec.role == Role::Foe);
    let monsters = foes.map(|(kind, _)| (art.of_monster(kind), None));
    let heroes = content.weapons.iter().map(|(weapon, spec)| {
        (
            art.named("hero"),
            Some(Wielded {
                figure: art.of_weapon(weapon),
                area: spec.area(),
                stroke: spec.chain[0].manner.stroke,
            }),
        )
    });
    for (index, (figure, weapon)) in (0..).zip(heroes.chain(monsters)) {
        for (column, stance) in (0..).zip(stances()) {
            let feet = feet(3 + index % 3 * 26 + 5 * column, 5 + index / 3 * 11 / 2);
            let pose = figure.motion.pose(&stance);

            figure.draw(
                &mut frame.loose,
                feet,
                &pose,
                &if weapon.is_some() {
                    Look::default()
                } else {
                    look_of(&stance)
                },
            );
            if let Some(weapon) = weapon {
                draw_weapon(
                    &mut frame.loose,
                    weapon,
                    feet,
                    &pose,
                    stance.since_strike,
                    &Look::default(),
                );
            }
        }
    }
    frame
}

/// Each boss's three words.
fn words(art: &Art, content: &Content) -> Frame {
    let mut frame = blank([72, 106]);
    for (row, (kind, _)) in (0..).zip(
        content
            .monsters
            .iter()
            .filter(|(_, spec)| spec.role == Role::Boss),
    ) {
        for (column, figure) in (0..).zip((0..).map_while(|phase| art.of_phase(kind, phase))) {
            let pose = figure.motion.pose(&Stance::idle(0.5)).steadied(0.3);
            figure.draw(
                &mut frame.loose,
                feet(11 + 24 * column, 13 + 13 * row),
                &pose,
                &Look::default(),
            );
        }
    }
    frame
}

/// Every figure that is on neither of those sheets.
fn things(art: &Art, content: &Content) -> Frame {
    let is_shown = |figure| {
        content.monsters.iter().any(|(kind, spec)| {
            let mut worn = (0..).map_while(|phase| art.of_phase(kind, phase));
            matches!(spec.role, Role::Foe | Role::Boss)
                && worn.any(|worn| std::ptr::eq(worn, figure))
        })
    };
    let others = art.figures.iter().filter(|&(_, figure)| !is_shown(figure));
    let rows = others.clone().count().div_ceil(11) as i32;
    let mut frame = blank([66, 2 + 6 * rows]);
    for (index, (_, figure)) in (0..).zip(others) {
        let feet = feet(3 + index % 11 * 6, 5 + index / 11 * 6);
        figure.draw(
            &mut frame.loose,
            feet,
            &figure.motion.pose(&Stance::idle(0.5)),
            &Look::default(),
        );
    }
    frame
}

/// One figure for each motion gathers, walks, winds up, strikes and rests.
fn motions(art: &Art) -> Frame {
    let mut frame = blank([74, 37]);
    for (row, id) in (0..).zip(["bracket", "platen", "mite", "blot", "eel", "quill", "moth"]) {
        let times = [
            0.0, 0.0, 0.0, 0.5, 1.2, 1.28, 1.36, 1.44, 1.52, 2.85, 3.0, 3.3, 3.65, 3.72, 3.85,
            3.95, 4.3, 4.9,
        ];
        for (column, time) in (0..).zip(times) {
            let figure = art.named(id);
            let stance = Stance::demo(time);
            let look = Look {
                formed: (0.3 + 0.25 * column as f32).min(1.0),
                ..look_of(&stance)
            };
            figure.draw(
                &mut frame.loose,
                feet(3 + 4 * column, 5 + 5 * row),
                &figure.motion.pose(&stance),
                &look,
            );
        }
    }
    frame
}
