//! What is written over the floor between fights: where each bridge leads, and what lies about.

use std::fmt::Display;

use super::minimap::emblem;
use crate::cell::{Face, Label, Layer, Pixel, Rgb};
use crate::game::{
    Loot, Named, Person, PersonRole, Purpose, RenderState, SeenBridge, SeenFloor, SeenPickup,
    SeenRoom,
};
use crate::view::palette::{GOLD, QUIET, TEXT};
use crate::view::projection::{Viewport, WorldPos};
use crate::view::ui::toolkit::Canvas;

/// The opacity of a sign that the hero stands under.
const FAINTEST: f32 = 0.25;

// The heights of the signs' letters, in rows.
const SIGN_ROWS: f32 = 1.25;
const OBJECTIVE_ROWS: f32 = 1.05;
const WARE_ROWS: f32 = 0.95;

/// Draws the signs of the hero's room. `bottom_rows` is how many rows at the bottom of the screen are taken.
pub fn draw_signposts(
    canvas: &mut Canvas<'_>,
    state: &RenderState,
    viewport: &Viewport,
    bottom_rows: i32,
) {
    let floor = &state.floor;
    let Some(here) = floor.room_at(state.hero.body.tile()) else {
        return;
    };
    let signs = Signs::new(state, viewport, bottom_rows);

    for (bridge, beyond) in floor.ways_on() {
        if bridge.rooms[0] == here {
            signs.draw_way_on(canvas, bridge, beyond);
        }
    }
    for pickup in state.pickups.iter() {
        if floor.room_at(pickup.tile()) == Some(here) {
            signs.draw_pickup_name(canvas, pickup, state.hero.gold);
        }
    }
}

/// The id of the words that a room is signed with, if it has a sign.
pub fn sign_of(purpose: Purpose) -> Option<&'static str> {
    match purpose {
        Purpose::Fight { reward, .. } => Some(reward.name()),
        Purpose::Boss => Some("boss"),
        Purpose::Shop => Some("shop"),
        Purpose::Shrine => Some("shrine"),
        Purpose::Treasure => Some("treasure"),
        Purpose::Event => Some("event"),
        Purpose::Secret => Some("secret"),
        Purpose::Start | Purpose::Arena | Purpose::Porch => None,
    }
}

pub(super) struct Signs<'a> {
    viewport: &'a Viewport,
    floor: &'a SeenFloor,
    /// The middle of the hero's figure.
    hero: Pixel,
    /// How many rows at the bottom of the screen are taken.
    bottom_rows: i32,
}

impl<'a> Signs<'a> {
    pub fn new(state: &'a RenderState, viewport: &'a Viewport, bottom_rows: i32) -> Self {
        let floor = &state.floor;
        let hero =
            WorldPos::from(state.hero.body.position()).on(floor) + WorldPos::upright(0.0, 1.8);
        Self {
            viewport,
            floor,
            hero: viewport.pixel(hero),
            bottom_rows,
        }
    }

    /// Writes the name of a person or a thing under its feet, unless a panel would cut it.
    pub fn draw_name(&self, canvas: &mut Canvas<'_>, person: Person, feet: WorldPos, ink: Rgb) {
        let name = canvas.words.name_of(person, &*canvas.art.legend);
        let [x, y] = self.viewport.pixel(feet.raised(-0.7));
        let foot = [x, y + canvas.frame.ui_cell.height() / 2];
        if !canvas.is_covered(foot) {
            self.draw(canvas, [x, y], WARE_ROWS, ink, name);
        }
    }

    /// The nearest pixel to this one at which a sign can be read.
    fn kept_in_view(&self, canvas: &Canvas<'_>, [x, y]: Pixel) -> Pixel {
        let size = self.viewport.size;
        let row = canvas.frame.ui_cell.height();
        [
            x.max(6 * row).min(size[0] - 6 * row),
            y.max(4 * row).min(size[1] - (self.bottom_rows + 5) * row),
        ]
    }

    /// Names the room beyond a bridge, and its objective.
    fn draw_way_on(&self, canvas: &mut Canvas<'_>, bridge: &SeenBridge, beyond: &SeenRoom) {
        let words = canvas.words;
        let legend = &*canvas.art.legend;
        let Some(id) = sign_of(beyond.purpose) else {
            return;
        };
        let name = words.name("sign", id);
        let (glyph, ink) = emblem(beyond.purpose);

        let foot = WorldPos::from(bridge.foot);
        let way = WorldPos::from(beyond.bounds.middle()) - foot;
        let is_down = way.row() > 0.0;
        let is_right = way.column() > 0.0;
        let arrow = match (is_down, is_right) {
            (false, false) => '↖',
            (false, true) => '↗',
            (true, false) => '↙',
            (true, true) => '↘',
        };
        let at = (foot + WorldPos::towards(way.angle(), 2.0)).on(self.floor);
        let [x, y] = self.draw_in_view(canvas, at, ink, format_args!("{glyph} {name} {arrow}"));

        if let Some(objective) = beyond.objective {
            let under = [x, y + 5 * canvas.frame.ui_cell.height() / 4];
            let name = words.name_of(objective, legend);
            self.draw(canvas, under, OBJECTIVE_ROWS, TEXT, name);
        }
    }

    /// Names a pickup that is for sale, with its price, or one that has to be taken with a key.
    fn draw_pickup_name(&self, canvas: &mut Canvas<'_>, pickup: &SeenPickup, gold: i32) {
        let words = canvas.words;
        let name = words.loot_name(pickup.loot, &*canvas.art.legend);
        let at = WorldPos::from(pickup.position).on(self.floor);
        if pickup.price > 0 {
            let ink = if gold >= pickup.price { GOLD } else { QUIET };
            let under = |rows: f32| self.viewport.pixel(at + WorldPos::upright(0.0, -rows));
            let price = self.faded(canvas.label(under(2.0), WARE_ROWS, ink));
            canvas
                .frame
                .add_label(price, format_args!("${}", pickup.price));
            self.draw(canvas, under(1.0), WARE_ROWS, TEXT, name);
        } else if let Loot::Person(person) = pickup.loot {
            if canvas.art.legend.people[person].role != PersonRole::Thing {
                self.draw_name(canvas, person, at, TEXT);
            }
        } else if !pickup.is_taken_by_touch {
            self.draw_in_view(canvas, at.raised(-0.7), TEXT, name);
        }
    }

    /// The same label, which fades as the hero walks under it.
    fn faded(&self, label: Label) -> Label {
        let row = self.viewport.row_height();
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

    /// Draws a sign that stays on screen, at the edge if it must, so that it points the way. Returns its middle.
    fn draw_in_view(
        &self,
        canvas: &mut Canvas<'_>,
        at: WorldPos,
        ink: Rgb,
        text: impl Display,
    ) -> Pixel {
        let centre = self.kept_in_view(canvas, self.viewport.pixel(at));
        self.draw(canvas, centre, SIGN_ROWS, ink, text);
        centre
    }
}
