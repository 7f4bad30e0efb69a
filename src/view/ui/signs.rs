//! What is written over the floor between fights: where each bridge leads, and what lies about.

use super::canvas::Canvas;
use super::hud::HUD_ROWS;
use super::minimap::emblem;
use crate::cell::{Face, Label, Layer, Pixel, Rgb};
use crate::game::{Named, Purpose, World};
use crate::view::palette::{GOLD, QUIET, TEXT};
use crate::view::projection::{Lens, Spot};

pub fn draw_signposts(canvas: &mut Canvas<'_>, world: &World, lens: &Lens) {
    let (floor, words) = (&world.run.floor, canvas.words);
    let here = floor.room_at(world.hero().tile());
    for bridge in floor.ways_on().filter(|bridge| Some(bridge.rooms[0]) == here) {
        let beyond = &floor.rooms[bridge.rooms[1]];
        let name = match beyond.purpose {
            Purpose::Fight { reward, .. } => reward.name(),
            Purpose::Boss => "boss",
            Purpose::Shop => "shop",
            Purpose::Shrine => "shrine",
            Purpose::Treasure => "treasure",
            Purpose::Event => "event",
            Purpose::Start | Purpose::Arena => continue,
        };
        let way = Spot::from(beyond.bounds.middle()) - bridge.foot.into();
        let (glyph, ink) = emblem(beyond.purpose);
        let arrow = [['↖', '↗'], ['↙', '↘']][usize::from(way.row() > 0.0)][usize::from(way.column() > 0.0)];
        let at = Spot::from(bridge.foot) + Spot::towards(way.angle(), 2.0);
        let [x, y] =
            draw_sign(canvas, lens, at, ink, format_args!("{glyph} {} {arrow}", words.name("sign", name)));
        if let Some(objective) = beyond.objective(&world.content) {
            let under = [x, y + 5 * canvas.frame.ui_cell.height() / 4];
            canvas.frame.add_label(sign(canvas, under, 1.05, TEXT), words.name_of(objective, &world.content));
        }
    }
    for pickup in
        world.objects.pickups.values().filter(|pickup| here.is_some() && floor.room_at(pickup.tile()) == here)
    {
        let (at, name) = (Spot::from(pickup.position), words.loot_name(pickup.loot, &world.content));
        if pickup.price > 0 {
            let ink = if world.hero().gold >= pickup.price { GOLD } else { QUIET };
            let under = |rows: f32| lens.pixel(at + Spot::upright(0.0, -rows));
            canvas.frame.add_label(
                Label { layer: Layer::UnderUi, ..canvas.label(under(2.0), 0.95, ink) },
                format_args!("${}", pickup.price),
            );
            canvas.frame.add_label(sign(canvas, under(1.0), 0.95, TEXT), name);
        } else if !pickup.is_taken_by_touch() {
            draw_sign(canvas, lens, at.raised(-0.7), TEXT, name);
        }
    }
}

fn sign(canvas: &Canvas<'_>, centre: Pixel, rows: f32, ink: Rgb) -> Label {
    Label { layer: Layer::UnderUi, face: Face::Serif, ..canvas.label(centre, rows, ink) }
}

/// It stays on screen, at the edge, so that it points the way. Returns its middle.
fn draw_sign(
    canvas: &mut Canvas<'_>,
    lens: &Lens,
    at: Spot,
    ink: Rgb,
    text: impl std::fmt::Display,
) -> Pixel {
    let ([x, y], row) = (lens.pixel(at), canvas.frame.ui_cell.height());
    let centre =
        [x.max(6 * row).min(lens.size[0] - 6 * row), y.max(4 * row).min(lens.size[1] - (HUD_ROWS + 5) * row)];
    canvas.frame.add_label(sign(canvas, centre, 1.25, ink), text);
    centre
}
