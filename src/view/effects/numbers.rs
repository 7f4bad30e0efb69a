//! Damage texts, as labels.

use crate::cell::{Frame, Label, Layer, Rgb};
use crate::game::{SeenMonster, SeenNumber, Tile};
use crate::view::context::DrawContext;
use crate::view::noise::NoiseHash;
use crate::view::palette::CRITICAL;
use crate::view::projection::WorldPos;

/// More would bury the fight. The newest are kept.
const MAX_NUMBERS: usize = 6;

struct Number<'a> {
    text: &'a SeenNumber,
    label: Label,
}

impl Number<'_> {
    /// Lower comes first: the hero's own, and then the newest.
    fn rank(&self) -> (bool, crate::game::Time) {
        (!self.text.is_on_hero, self.text.life.elapsed())
    }

    fn half_width(&self) -> i32 {
        let glyphs = self.text.damage.amount.max(1).ilog10() as i32
            + 1
            + i32::from(self.text.damage.critical);
        glyphs * self.label.size * 3 / 10
    }

    fn covers(&self, other: &Self) -> bool {
        let [across, down] =
            [0, 1].map(|axis| (self.label.centre[axis] - other.label.centre[axis]).abs());
        across < self.half_width() + other.half_width() + self.label.size / 2
            && down < (self.label.size + other.label.size) * 3 / 5
    }
}

pub fn draw_numbers(frame: &mut Frame, context: &DrawContext<'_>) {
    let mut kept: [Option<Number<'_>>; MAX_NUMBERS] = Default::default();
    for text in context.state.numbers.iter() {
        let number = Number {
            text,
            label: label(text, context),
        };
        let place = kept.iter().position(|other| {
            other
                .as_ref()
                .is_none_or(|other| number.rank() < other.rank())
        });
        if let Some(place) = place.filter(|_| context.viewport.shows(number.label.centre, 2)) {
            kept[place..].rotate_right(1);
            kept[place] = Some(number);
        }
    }
    // Two that are close would read as one wrong number, so the older gives way.
    for index in 1..MAX_NUMBERS {
        let (newer, older) = kept.split_at_mut(index);
        older[0].take_if(|number| newer.iter().flatten().any(|newer| newer.covers(number)));
    }
    // The middle of each, and how many columns and rows around it are kept clear.
    let hero = (
        context.place_of(&context.state.hero.body) + WorldPos::upright(0.0, 1.6),
        [3, 2],
    );
    let face = context.state.boss().map(|boss| {
        (
            context.place_of(&boss.body) + WorldPos::upright(0.0, 4.5),
            [10, 3],
        )
    });
    for number in kept.into_iter().flatten() {
        let covers = |(middle, [columns, rows]): (WorldPos, [i32; 2])| {
            let middle = context.viewport.pixel(middle);
            let cell = context.viewport.cell;
            let reach = [
                columns * cell.width() + number.half_width(),
                rows * cell.height(),
            ];
            [0, 1]
                .into_iter()
                .all(|axis| (number.label.centre[axis] - middle[axis]).abs() < reach[axis])
        };
        let is_in_the_way = covers(hero) || face.is_some_and(covers);
        let Number { text, mut label } = number;
        // It gives way to a monster's face too, though less.
        let under = context.viewport.spot(label.centre, 0.8).tile();
        label.opacity /= if is_occupied(under, context) && !text.is_on_hero {
            2
        } else {
            1
        };
        label.opacity /= if is_in_the_way && !text.is_on_hero {
            5
        } else {
            1
        };
        let sign = if text.is_on_hero { "-" } else { "" };
        let flourish = if text.damage.critical { "!" } else { "" };
        frame.add_label(
            label,
            format_args!("{sign}{}{flourish}", text.damage.amount),
        );
    }
}

fn is_occupied(tile: Tile, context: &DrawContext<'_>) -> bool {
    let stands_on =
        |monster: &SeenMonster| monster.bulk.footprint(monster.body.tile()).contains(tile);
    context.state.hero.body.tile() == tile || context.state.monsters.iter().any(stands_on)
}

fn label(text: &SeenNumber, context: &DrawContext<'_>) -> Label {
    let age = text.life.progress();
    let risen = 1.0 - (1.0 - age).powi(3);
    // Successive numbers on one target fan out, and those on a boss rise above its word.
    let lean = NoiseHash::at(text.seed, 0, 40).signed();
    let (aside, head) = if text.is_on_boss {
        (14.0 * lean, 9.5)
    } else {
        (6.0 * lean * (0.35 + 0.65 * risen), 3.9)
    };
    let scale = if text.damage.critical || text.is_on_hero {
        1.2
    } else {
        0.85
    } * if age < 0.06 { 1.25 } else { 1.0 };
    let centre = context
        .viewport
        .pixel(WorldPos::from(text.position) + WorldPos::upright(aside, head + 2.0 * risen));
    let ink = if text.damage.critical {
        CRITICAL
    } else {
        Rgb::WHITE
    };
    Label {
        opacity: (255.0 * (2.2 * (1.0 - age)).min(1.0)) as u8,
        layer: Layer::UnderUi,
        ..Label::new(
            centre,
            (scale * context.viewport.cell.height() as f32) as i32,
            ink,
        )
    }
}
