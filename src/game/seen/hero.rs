//! What is seen of the hero, on the floor and in the HUD.

use super::body::SeenBody;
use crate::engine::{Id, Percent, Timer, Vec2};
use crate::game::content::{HeroKind, Weapon};
use crate::game::lines::{Force, Line, Mark, Place, Sentence, Slots, Stroke};
use crate::game::objects::Hero;
use crate::game::space::{Area, Bulk, Tile};
use crate::game::world::World;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeenHero {
    pub body: SeenBody,
    pub kind: HeroKind,
    pub weapon: Weapon,
    /// The area of the swing that is being made, or was made last.
    pub reach: Area,
    pub force: Force,
    pub stroke: Option<Stroke>,
    /// Whether that swing has hit anything.
    pub has_landed: bool,
    /// The direction of the last swing.
    pub swing: Vec2,
    /// A timer that runs while a dash or a parry keeps the hero safe.
    pub dash: Timer,
    pub parries: bool,
    pub is_burning: bool,
    /// The slot of the monster that Bolt would fly at.
    pub target: Option<usize>,
    /// While the hero is on a warning, the free tiles that are a straight walk away.
    pub ways_out: NearTiles,
    pub lines: [SeenLine; 3],
    /// How many slots each line has.
    pub slots: usize,
    /// The mark that has been taken and not yet placed.
    pub hand: Option<Mark>,
    /// The ink that is left, in hundredths of a shot.
    pub ink: Percent,
    /// How many shots the inkwell holds.
    pub ink_capacity: i32,
    pub level: i32,
    pub experience: i32,
    pub experience_needed: i32,
    pub potions: i32,
    pub gold: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeenLine {
    pub sentence: Sentence,
    /// The slots that are blotted, blacked out or forbidden.
    pub hidden: Slots,
    /// The slots of the clause whose turn it is.
    pub due: Slots,
    pub cooldown: Timer,
    pub is_allowed: bool,
}

/// Some of the tiles round a centre: a bit for each, in the order of [`Tile::spiral`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct NearTiles(pub u64);

impl NearTiles {
    const RADIUS: i32 = 3;

    fn of(centre: Tile, is_among: impl Fn(Tile) -> bool) -> Self {
        let mut bits: u64 = 0;
        for (bit, tile) in centre.spiral(Self::RADIUS).enumerate() {
            if is_among(tile) {
                bits |= 1 << bit;
            }
        }
        Self(bits)
    }

    /// The tiles of the set, with the nearest to `centre` first.
    pub fn tiles(self, centre: Tile) -> impl Iterator<Item = Tile> {
        let all = centre.spiral(Self::RADIUS).enumerate();
        all.filter(move |(bit, _)| (self.0 >> bit) & 1 == 1)
            .map(|(_, tile)| tile)
    }
}

impl SeenHero {
    pub(super) fn of(world: &World, is_on_a_warning: bool) -> Self {
        let hero = world.hero();
        let swing = hero.chain.current(&world.content[hero.weapon]);
        Self {
            body: SeenBody::of(&hero.body, &hero.blade, world),
            kind: hero.kind,
            weapon: hero.weapon,
            reach: swing.area,
            force: swing.manner.force,
            stroke: swing.manner.stroke,
            has_landed: hero.chain.has_landed,
            swing: hero.swing.aim,
            dash: hero.dash_safety.or_idle(),
            parries: hero.parries(),
            is_burning: hero.body.ailments.is_burning(),
            target: hero
                .target
                .filter(|&id| world.bodies.monsters.get(id).is_some())
                .map(Id::slot),
            ways_out: if is_on_a_warning {
                ways_out(world)
            } else {
                NearTiles::default()
            },
            lines: [Line::Blade, Line::Bolt, Line::Dash].map(|line| SeenLine::of(line, hero)),
            slots: hero.loadout.slots(),
            hand: hero.loadout.get(Place::Hand),
            ink: hero.ink.level(),
            ink_capacity: hero.ink.capacity(),
            level: hero.level.number,
            experience: hero.level.experience,
            experience_needed: hero.level.needed(),
            potions: hero.potions,
            gold: hero.gold,
        }
    }

    pub fn line(&self, line: Line) -> &SeenLine {
        &self.lines[line as usize]
    }
}

impl SeenLine {
    fn of(line: Line, hero: &Hero) -> Self {
        let sentence = hero.loadout.line(line);
        let legible = hero.legible(line);
        let is_allowed = hero.may_use(line);
        let is_hidden = |&slot: &usize| {
            !is_allowed || slot >= hero.clean_slots() || sentence.0[slot] != legible.0[slot]
        };

        Self {
            sentence,
            hidden: (0..hero.loadout.slots()).filter(is_hidden).collect(),
            due: legible.clause(hero.casts[line as usize] as usize).slots,
            cooldown: hero.cooldown(line).or_idle(),
            is_allowed,
        }
    }
}

fn ways_out(world: &World) -> NearTiles {
    let here = world.hero().tile();
    NearTiles::of(here, |tile| {
        let straight_walk = (tile.x - here.x).abs() + (tile.y - here.y).abs();
        world.space.flow().distance(tile) == Some(straight_walk)
            && world.space.can_stand(tile, Bulk::Normal)
    })
}
