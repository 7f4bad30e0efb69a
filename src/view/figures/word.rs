//! A boss: a word whose letters flash one at a time, and break off as it is hurt.

use super::figure::Group;
use super::material::Look;
use super::motion::Motion;
use super::standing::Standing;
use crate::cell::{AuraKind, LooseCell, Paint, Rgb};
use crate::game::SeenMonster;
use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::effects::lost_letters;
use crate::view::noise::NoiseHash;
use crate::view::palette::GOLD;
use crate::view::projection::WorldPos;

/// Of the small letters that rise from it, for each phase after the first.
const EMBERS: i32 = 7;
/// The phase, counted from 0, after which it burns no hotter.
const HOTTEST: u8 = 2;
/// In rows: the height from which a new word's letters are set.
const FALL: f32 = 9.0;

/// The middle of a letter, at rest.
pub fn spot_of_letter(group: &Group, feet: WorldPos) -> WorldPos {
    feet + WorldPos::upright(2.0 * group.at[0], -group.at[1])
}

pub fn draw_word(
    brush: &mut Brush<'_>,
    mut boss: Standing<'_>,
    monster: &SeenMonster,
    context: &DrawContext<'_>,
) {
    let figure = boss.figure;
    let own_tint = boss.look.tint;
    let flash = boss.show_status(&monster.body, context);
    draw_surroundings(brush, &boss, monster, context);
    boss.pose = boss.pose.steadied(0.3);
    boss.casts_shadow = false;
    brush.floor_aura(boss.feet, AuraKind::Shadow, 2.0, 0.45 * boss.look.formed);
    let Some((feet, look)) = brush.place_and_light(&boss) else {
        return;
    };

    let lost = lost_letters(monster, figure, context.art);
    let count = figure.groups.len() as f32;
    let whole = || (0..figure.letters().count()).filter(|&letter| !lost.has(letter));
    let struck =
        whole().nth(NoiseHash::at(monster.body.health.now, 0, 77).below(whole().count().max(1)));
    let shown = context
        .effects
        .boss
        .filter(|shown| shown.kind == monster.kind);
    let lag = shown.map_or(WorldPos::default(), |shown| shown.wake - boss.feet);
    let mut letters = 0..;
    for (index, group) in figure.groups.iter().enumerate() {
        let along = index as f32;
        let time = boss.pose.time;
        let own_feet = if figure.motion == Motion::Swim {
            let trailing =
                [lag.column() / 2.0, lag.row()].map(|rows| rows.clamp(-6.0, 6.0) * along / count);
            let swell = time * 3.0 - 0.85 * along;
            feet.shifted([trailing[0], trailing[1] + 0.55 * swell.sin()])
                .turned_about(group.at, -0.16 * swell.cos())
        } else {
            feet.shifted([0.0, 0.07 * (time * 2.4 - along).sin()])
        };
        let letter = group.body.and_then(|_| letters.next());
        let height = shown.zip(letter).map_or(0.0, |(shown, letter)| {
            shown.still_to_fall(letter, context.time)
        });
        let own_feet = own_feet.shifted([0.0, -FALL * height * height]);
        let look = Look {
            opacity: look.opacity * (1.0 - height),
            ..look
        };
        if let Some(body) = group
            .body
            .filter(|_| letter.is_some_and(|letter| lost.has(letter)))
        {
            // The word can still be read, from where its letters were.
            let paint = Paint {
                weight: -1.0,
                ..Paint::plain(Paint::OUTLINE).edged(body.ink, 1.2)
            };
            let place = group.place(boss.pose.place(own_feet));
            brush.frame.loose.push(LooseCell::new(
                body.glyph,
                body.face,
                place,
                paint.faded(0.3 * look.opacity),
            ));
        } else {
            let tint = if flash > 0.0 && letter != struck {
                own_tint
            } else {
                look.tint
            };
            figure.draw_group(
                &mut brush.frame.loose,
                group,
                own_feet,
                &boss.pose,
                &Look { tint, ..look },
            );
        }
    }
}

/// The tiles that it fills, and the glow and the embers that grow with each phase.
fn draw_surroundings(
    brush: &mut Brush<'_>,
    boss: &Standing<'_>,
    monster: &SeenMonster,
    context: &DrawContext<'_>,
) {
    let phase = monster.phase.min(HOTTEST);
    let footprint = monster.bulk.footprint(monster.body.tile());
    let ink = boss.figure.ink;
    let formed = boss.look.formed;
    let [reach, height] = boss.figure.extent;
    let middle = boss.feet + WorldPos::upright(0.0, height / 2.0);
    brush.glow(middle, ink, 17.0, (0.15 + 0.15 * f32::from(phase)) * formed);
    for tile in footprint.tiles() {
        brush.edges(tile, Paint::plain(ink).faded(0.7 * formed), |beyond| {
            !footprint.contains(beyond)
        });
    }
    for ember in 0..EMBERS * i32::from(phase) {
        let climb = context.time * 0.011 + NoiseHash::at(ember, 0, 72).share();
        let noise = NoiseHash::at(ember, climb as i32, 73);
        let age = climb.fract();
        let at = middle + WorldPos::upright(noise.signed() * 2.0 * reach, height * (age - 0.2));
        let paint = Paint::plain(GOLD.mixed(ink, age).mixed(Rgb::WHITE, 0.1))
            .faded(formed * (2.0 - 2.0 * age).min(0.7));
        brush.spark(at, noise.ascii(".,'`"), paint);
    }
}
