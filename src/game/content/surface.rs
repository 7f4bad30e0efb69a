//! Surfaces: what lies on a tile, and how it spreads, flows, ages and reacts.

use super::language::{MAX_DAMAGE, read_mark, read_reach};
use super::reader::{Node, Table};
use super::registry::{Key, Registry};
use super::trap::{Trap, TrapStyle};
use super::{Content, Errors};
use crate::engine::{Percent, Time};
use crate::game::lines::Mark;
use crate::game::parse::{check_glyph, named, parse_rgb};
use crate::game::space::{Space, Tile};

/// A tile holds the place of its surface in one byte.
const MAX_SURFACES: usize = u8::MAX as usize;
const MAX_REACTIONS: usize = 32;
const MAX_GLYPHS: usize = 16;
/// What hurts a hero stands in the way of every other attack, so it has to end within this many milliseconds.
const LONGEST_HARM: i32 = 30_000;

/// The default is the first row, `none`, which is bare ground.
pub type Surface = Key<SurfaceSpec>;

impl Surface {
    /// The surface that has this place, as a tile holds it.
    pub fn in_place(place: u8) -> Self {
        Self::at(place.into())
    }

    pub fn place(self) -> u8 {
        self.index() as u8
    }

    pub fn is_none(self) -> bool {
        self == Self::default()
    }
}

named! {
    /// The ways in which the view can draw a surface.
    #[derive(Default)]
    pub enum SurfaceLook as "look" {
        /// The ground is drawn as it is.
        #[default]
        Unseen = "unseen",
        Flame = "flame",
        Liquid = "liquid",
        Melt = "melt",
        Glaze = "glaze",
        Spark = "spark",
        Stain = "stain",
        /// What is left where the prose has been eaten.
        Crust = "crust",
        Scatter = "scatter",
    }
}

/// All that the view needs of a surface.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SurfacePaint {
    pub look: SurfaceLook,
    /// Red, green and blue.
    pub colour: [u8; 3],
    pub glyphs: Vec<char>,
    /// Whether the surface hurts a hero, and so has a firm edge.
    pub is_harmful: bool,
}

#[derive(Debug)]
pub struct SurfaceSpec {
    pub paint: SurfacePaint,
    /// How the surface looks and sounds as it arrives.
    pub style: Option<TrapStyle>,
    /// Where no reaction says otherwise, a surface covers those that are no heavier.
    pub weight: i32,
    /// Attacks with this mark bring the surface to the tiles that it reacts with.
    pub mark: Option<Mark>,
    /// How long the surface lies before it `becomes` another. With `None` it stays.
    pub lasts: Option<Time>,
    pub becomes: Surface,
    /// How many tiles the surface spreads or flows from where it began. Going downhill is free.
    pub reach: u16,
    /// How long a liquid takes to flow on to the next tile.
    pub flows: Option<Time>,
    pub reactions: Vec<Reaction>,

    /// What the surface counts as when it hurts the party. With `None` it never does.
    pub trap: Option<Trap>,
    /// What a foe takes as the surface arrives, and at each pulse. It grows as foes' health does.
    pub damage: i32,
    pub burn: i32,
    pub stun: Time,
    /// The share of its speed that a walker keeps, in place of the ground's.
    pub speed: Option<Percent>,
    /// Whether the surface conducts `&`, and puts out a body that burns.
    pub is_wet: bool,
    /// How many tiles further a monster is knocked.
    pub slide: i32,
    /// The share of a shot that a dash soaks up from one tile.
    pub ink: Percent,
}

/// What comes of a surface that arrives on certain others.
#[derive(Debug)]
pub struct Reaction {
    pub with: Vec<Surface>,
    /// The surface that results. With `None` it is the one that arrived.
    pub makes: Option<Surface>,
    /// How long the result lies, in place of its usual time.
    pub lasts: Option<Time>,
    /// How long the surface lies beside such a tile before it goes there by itself.
    pub spreads: Option<Time>,
    /// Whether ground that is made of the other surface is used up.
    pub consumes: bool,
}

impl SurfaceSpec {
    pub(super) fn read(table: &mut Table<'_>) -> Self {
        let trap = table.get("trap").and_then(Node::key);
        if trap.is_some() {
            table.need("lasts");
        }
        let speed = table.get("speed");
        Self {
            paint: read_paint(table, trap.is_some()),
            style: table.named("style"),
            weight: table.int("weight", 0..=100, 10),
            mark: table.get("mark").and_then(read_mark),
            lasts: table
                .get("lasts")
                .map(|time| read_life(time, trap.is_some())),
            becomes: table.get("becomes").and_then(Node::key).unwrap_or_default(),
            reach: read_reach(table).unwrap_or(0),
            flows: table.get("flows").map(|time| time.time(100)),
            reactions: table.list("reactions", MAX_REACTIONS, |reaction| {
                Some(reaction.table(Reaction::read))
            }),
            trap,
            damage: table.int("damage", 0..=MAX_DAMAGE, 0),
            burn: table.int("burn", 0..=MAX_DAMAGE, 0),
            stun: table.time("stun"),
            speed: speed.map(|speed| speed.percent(25..=100)),
            is_wet: table.flag("wet"),
            slide: table.int("slide", 0..=6, 0),
            ink: Percent(table.int("ink", 0..=2000, 0)),
        }
    }

    /// Of two reactions with one surface the later counts, so that a pack can change ours.
    pub fn reaction_with(&self, other: Surface) -> Option<&Reaction> {
        let mut reactions = self.reactions.iter();
        reactions.rfind(|reaction| reaction.with.contains(&other))
    }

    /// Whether the surface does anything to a body that stands in it.
    pub fn pulses(&self) -> bool {
        self.trap.is_some() || self.damage > 0 || self.burn > 0
    }

    pub fn slows(&self) -> bool {
        self.speed.is_some_and(|speed| speed < Percent::WHOLE)
    }
}

impl Reaction {
    fn read(table: &mut Table<'_>) -> Self {
        Self {
            with: table.need_list("with", MAX_REACTIONS, Node::key),
            makes: table.get("makes").and_then(Node::key),
            // What results may hurt, and is not known yet.
            lasts: table.get("lasts").map(|time| read_life(time, true)),
            spreads: table.get("spreads").map(|time| time.time(100)),
            consumes: table.flag("consumes"),
        }
    }
}

fn read_life(node: Node<'_>, may_hurt: bool) -> Time {
    if may_hurt {
        Time::ms(node.int(100..=LONGEST_HARM))
    } else {
        node.time(100)
    }
}

fn read_paint(table: &mut Table<'_>, is_harmful: bool) -> SurfacePaint {
    let look: SurfaceLook = table.named("look").unwrap_or_default();
    if look == SurfaceLook::Unseen && is_harmful {
        table
            .node()
            .fail("a surface that hurts the hero has to be seen; give it a `look`");
    }
    if look != SurfaceLook::Unseen {
        table.need("colour");
    }
    let mut glyphs = Vec::new();
    if let Some(written) = table.get("glyphs") {
        for glyph in written.short_text(MAX_GLYPHS).chars() {
            glyphs.extend(written.check(check_glyph(glyph)));
        }
    }
    let colour = table
        .get("colour")
        .and_then(|colour| colour.parse(parse_rgb));
    SurfacePaint {
        look,
        colour: colour.unwrap_or_default(),
        glyphs,
        is_harmful,
    }
}

impl Registry<SurfaceSpec> {
    pub(super) fn check(&self, errors: &Errors) {
        if let Some(extra) = self.keys().nth(MAX_SURFACES) {
            let reason = format!("there are at most {MAX_SURFACES} surfaces in all; remove some");
            errors.add(self.origin(extra).clone(), reason);
            return;
        }
        let next = |spec: &SurfaceSpec| spec.lasts.map(|_| spec.becomes);
        let harmful = self.keys().filter(|&it| self[it].trap.is_some());
        for surface in harmful.filter(|&it| self.leads_back(it, next)) {
            let id = self.id(surface);
            let reason = format!(
                "`becomes` leads from `{id}` back to `{id}`, so it would never stop hurting; end with a surface that stays"
            );
            errors.add(self.origin(surface).clone(), reason);
        }
    }
}

impl Content {
    /// What lies on a tile, or else what its ground is made of.
    pub fn surface_at(&self, tile: Tile, space: &Space) -> &SurfaceSpec {
        &self[Surface::in_place(space.surface_at(tile))]
    }
}
