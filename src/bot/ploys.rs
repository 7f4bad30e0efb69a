//! How the bot uses the furniture: it brings it down on foes, and waits behind it for them to come.

use super::hazards::is_on_screen;
use crate::game::{
    Breaking, Bulk, Direction, Line, Monster, Named, Role, Surface, Tile, World, tiles_under,
};

/// The bot thinks of furniture within this many steps, and walks at most this many for it.
const SIGHT_STEPS: i32 = 7;
const WALKING_STEPS: i32 = 4;
/// Furniture is worth using up on this many foes, and worth waiting behind for this many.
const WORTH_A_BLOW: usize = 2;
const WORTH_A_WAIT: usize = 3;
/// A foe is on its way past furniture if it is within this many tiles and degrees of where that would fall.
const COMING_TILES: i32 = 9;
const COMING_DEGREES: i32 = 60;
/// How far from where it lands the bot reckons on a fire or a tear to run.
const RUNNING_TILES: i32 = 3;
/// The bot waits for at most this many ticks, and then fights for as many before it waits again.
const WAITING_TICKS: u32 = 150;

/// A piece of furniture, and what to do about it.
#[derive(Clone, Copy)]
pub enum Ploy {
    /// Strike or shoot the furniture on this tile, from where the hero stands.
    Strike(Tile),
    Shoot(Tile),
    /// Go to this tile, beside furniture, and stay there.
    Stand(Tile),
}

#[derive(Default)]
pub struct Schemer {
    /// The tick of play in which the bot last began to wait.
    waited_from: u32,
}

impl Schemer {
    pub fn ploy(&mut self, world: &World) -> Option<Ploy> {
        let here = world.hero().tile();
        if let Some(ploy) = pieces(world).find_map(|piece| piece.blow_from(here, world)) {
            return Some(ploy);
        }
        let stands = || pieces(world).flat_map(|piece| piece.stands(world));
        let nearest = |&(stand, ..): &(Tile, Piece, Direction)| stand.steps_to(here);
        let ripe = stands().filter(|(_, piece, way)| piece.catch(*way, world) >= WORTH_A_WAIT);
        if let Some((stand, ..)) = ripe.min_by_key(nearest) {
            return Some(Ploy::Stand(stand));
        }

        let now = world.clock.now();
        let waited = now - self.waited_from.min(now);
        let is_pressed = foes(world).any(|foe| foe.tile().steps_to(here) <= 1);
        if is_pressed || (WAITING_TICKS..2 * WAITING_TICKS).contains(&waited) {
            return None;
        }
        let promising =
            stands().filter(|(_, piece, way)| piece.coming(*way, world) >= WORTH_A_WAIT);
        let (stand, ..) = promising.min_by_key(nearest)?;
        if waited >= WAITING_TICKS {
            self.waited_from = now;
        }
        Some(Ploy::Stand(stand))
    }
}

/// Furniture that would hurt foes as it broke.
#[derive(Clone, Copy)]
struct Piece {
    tile: Tile,
    breaking: Breaking,
}

fn pieces(world: &World) -> impl Iterator<Item = Piece> {
    let content = &world.content;
    let map = world.space.map();
    let near = world.hero().tile().spiral(SIGHT_STEPS);
    near.filter(|&tile| map.get(tile).properties.is_breakable)
        .filter_map(move |tile| {
            let breaking = content[content.terrain.row_of(map.get(tile))].breaks?;
            (content[breaking.spills].damage > 0).then_some(Piece { tile, breaking })
        })
}

/// The foes in view that a surface could hurt.
fn foes(world: &World) -> impl Iterator<Item = &Monster> {
    let here = world.hero().tile();
    world.bodies.monsters.values().filter(move |monster| {
        monster.role == Role::Foe
            && monster.is_active()
            && monster.feels_the_ground()
            && is_on_screen(here, monster.tile())
    })
}

impl Piece {
    fn gives_way_to(self, line: Line, world: &World) -> bool {
        let hero = world.hero();
        hero.may_use(line)
            && self
                .breaking
                .gives_way_to(hero.loadout.line(line).marks().collect())
    }

    /// The blow that would bring the piece down on enough foes, if one can be made from `here`.
    fn blow_from(self, here: Tile, world: &World) -> Option<Ploy> {
        let map = world.space.map();
        let way = Direction::nearest(self.tile.centre() - here.centre())?;
        let is_beside = here.steps_to(self.tile) == 1 && !map.has_ledge_between(here, self.tile);
        let is_in_the_clear = map.can_see_onto(here, self.tile)
            && !map.has_climb_between(here, self.tile)
            && here
                .crossed_to(self.tile)
                .all(|tile| !world.space.crowd.is_occupied(tile));
        let blow = if is_beside && self.gives_way_to(Line::Blade, world) {
            Ploy::Strike(self.tile)
        } else if is_in_the_clear
            && world.hero().ink.has_shot()
            && self.gives_way_to(Line::Bolt, world)
        {
            Ploy::Shoot(self.tile)
        } else {
            return None;
        };
        // A bot that has waited lets a few more foes come, until the first is on top of it.
        let is_pressed = foes(world).any(|foe| foe.tile().steps_to(here) <= 2);
        let enough = if is_beside && !is_pressed {
            WORTH_A_WAIT
        } else {
            WORTH_A_BLOW
        };
        (self.catch(way, world) >= enough).then_some(blow)
    }

    /// Each free tile nearby from which Blade could strike the piece, with the way that it would fall.
    fn stands(self, world: &World) -> impl Iterator<Item = (Tile, Self, Direction)> {
        let here = world.hero().tile();
        let map = world.space.map();
        let ways = Direction::ALL
            .iter()
            .filter(move |_| self.gives_way_to(Line::Blade, world));
        ways.map(move |&way| (self.tile + way.turned(4), self, way))
            .filter(move |&(stand, ..)| {
                let is_free = stand == here || world.space.can_stand(stand, Bulk::Normal);
                let is_near = world
                    .space
                    .flow()
                    .distance(stand)
                    .is_some_and(|steps| steps <= WALKING_STEPS);
                is_free
                    && is_near
                    && map.get(stand).is_safe()
                    && !map.has_ledge_between(stand, self.tile)
            })
    }

    /// How many foes the piece would catch, where it falls or on the fuel that it falls by.
    fn catch(self, way: Direction, world: &World) -> usize {
        let content = &world.content;
        let spilt = &content[self.breaking.spills];
        let is_fuel = |tile| {
            spilt
                .reaction_with(Surface::in_place(world.space.surface_at(tile)))
                .is_some_and(|reaction| reaction.spreads.is_some())
        };
        let is_caught = |foe: &&Monster| {
            let at = foe.tile();
            tiles_under(self.tile, &self.breaking, way, world.space.map()).any(|tile| {
                tile == at || (tile.is_within(RUNNING_TILES, at) && is_fuel(tile) && is_fuel(at))
            })
        };
        let near = foes(world).filter(|foe| foe.tile().is_within(COMING_TILES, self.tile));
        near.filter(is_caught).count()
    }

    /// How many foes are on the side to which the piece would fall.
    fn coming(self, way: Direction, world: &World) -> usize {
        let is_coming = |foe: &&Monster| {
            let offset = foe.tile().centre() - self.tile.centre();
            foe.tile().is_within(COMING_TILES, self.tile)
                && way.vector().within_angle(offset, COMING_DEGREES)
        };
        foes(world).filter(is_coming).count()
    }
}
