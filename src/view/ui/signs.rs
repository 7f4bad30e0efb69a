//! What is written over the floor between fights: where each bridge leads, and what lies about.

use std::fmt::Display;

use super::canvas::Canvas;
use super::minimap::emblem;
use crate::cell::{Face, Label, Layer, Pixel, Rgb};
use crate::game::{Named, Purpose, RenderState};
use crate::view::palette::{GOLD, QUIET, TEXT};
use crate::view::projection::{Viewport, WorldPos};

const FAINTEST: f32 = 0.25;

pub fn draw_signposts(
    canvas: &mut Canvas<'_>,
    state: &RenderState,
    viewport: &Viewport,
    bottom: i32,
) {
    let floor = &state.floor;
    let words = canvas.words;
    let legend = &*canvas.art.legend;
    let here = floor.room_at(state.hero.body.tile());
    let hero =
        viewport.pixel(WorldPos::from(state.hero.body.position()) + WorldPos::upright(0.0, 1.8));
    let signs = Signs {
        viewport,
        hero,
        bottom,
    };
    for (bridge, beyond) in floor
        .ways_on()
        .filter(|(bridge, _)| Some(bridge.rooms[0]) == here)
    {
        let name = match beyond.purpose {
            Purpose::Fight { reward, .. } => reward.name(),
            Purpose::Boss => "boss",
            Purpose::Shop => "shop",
            Purpose::Shrine => "shrine",
            Purpose::Treasure => "treasure",
            Purpose::Event => "event",
            Purpose::Start | Purpose::Arena => continue,
        };
        let way = WorldPos::from(beyond.bounds.middle()) - bridge.foot.into();
        let (glyph, ink) = emblem(beyond.purpose);
        let arrow =
            [['↖', '↗'], ['↙', '↘']][usize::from(way.row() > 0.0)][usize::from(way.column() > 0.0)];
        let at = WorldPos::from(bridge.foot) + WorldPos::towards(way.angle(), 2.0);
        let [x, y] = signs.draw_in_view(
            canvas,
            at,
            ink,
            format_args!("{glyph} {} {arrow}", words.name("sign", name)),
        );
        if let Some(objective) = beyond.objective {
            let under = [x, y + 5 * canvas.frame.ui_cell.height() / 4];
            signs.draw(canvas, under, 1.05, TEXT, words.name_of(objective, legend));
        }
    }
    for pickup in state
        .pickups
        .iter()
        .filter(|pickup| here.is_some() && floor.room_at(pickup.tile()) == here)
    {
        let at = WorldPos::from(pickup.position);
        let name = words.loot_name(pickup.loot, legend);
        if pickup.price > 0 {
            let ink = if state.hero.gold >= pickup.price {
                GOLD
            } else {
                QUIET
            };
            let under = |rows: f32| viewport.pixel(at + WorldPos::upright(0.0, -rows));
            let price = signs.faded(canvas.label(under(2.0), 0.95, ink));
            canvas
                .frame
                .add_label(price, format_args!("${}", pickup.price));
            signs.draw(canvas, under(1.0), 0.95, TEXT, name);
        } else if !pickup.is_taken_by_touch {
            signs.draw_in_view(canvas, at.raised(-0.7), TEXT, name);
        }
    }
}

struct Signs<'a> {
    viewport: &'a Viewport,
    /// The middle of its figure.
    hero: Pixel,
    /// How many rows at the bottom of the screen are taken.
    bottom: i32,
}

impl Signs<'_> {
    /// A label fades as the hero walks under it.
    fn faded(&self, label: Label) -> Label {
        let row = self.viewport.cell.height() as f32;
        let [across, down] = [0, 1].map(|axis| (label.centre[axis] - self.hero[axis]) as f32 / row);
        let clearance = (across / 5.0).hypot(down / 2.5);
        let opacity = (255.0 * (2.5 * clearance - 1.5).clamp(FAINTEST, 1.0)) as u8;
        Label {
            layer: Layer::UnderUi,
            opacity,
            ..label
        }
    }

    fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        centre: Pixel,
        rows: f32,
        ink: Rgb,
        text: impl Display,
    ) {
        let label = self.faded(canvas.label(centre, rows, ink));
        canvas.frame.add_label(
            Label {
                face: Face::Serif,
                ..label
            },
            text,
        );
    }

    /// It stays on screen, at the edge, so that it points the way. Returns its middle.
    fn draw_in_view(
        &self,
        canvas: &mut Canvas<'_>,
        at: WorldPos,
        ink: Rgb,
        text: impl Display,
    ) -> Pixel {
        let [x, y] = self.viewport.pixel(at);
        let size = self.viewport.size;
        let row = canvas.frame.ui_cell.height();
        let centre = [
            x.max(6 * row).min(size[0] - 6 * row),
            y.max(4 * row).min(size[1] - (self.bottom + 5) * row),
        ];
        self.draw(canvas, centre, 1.25, ink, text);
        centre
    }
}
