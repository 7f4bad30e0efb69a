//! How the bot uses the furniture: it brings it down on foes, and steps behind it to do so.

use super::hazards::is_on_screen;
use crate::game::{
    Breaking, Bulk, Direction, Line, Monster, Named, Role, Surface, Tile, World, tiles_under,
};

/// The bot thinks of furniture within this many steps, and walks at most this many for it.
const SIGHT_STEPS: i32 = 7;
const WALKING_STEPS: i32 = 2;
/// Furniture is worth a blow for this many foes, and worth a walk for this many.
const WORTH_A_BLOW: usize = 1;
const WORTH_A_WALK: usize = 2;
/// How far from where it lands the bot reckons on a fire or a tear to run.
const RUNNING_TILES: i32 = 3;
/// No furniture reaches a foe that is further away than this.
const FURTHEST_TILES: i32 = 12;

/// A piece of furniture, and what to do about it.
#[derive(Clone, Copy)]
pub enum Ploy {
    /// Strike or shoot the furniture on this tile, from where the hero stands.
    Strike(Tile),
    Shoot(Tile),
    /// Go to this tile, beside furniture.
    Stand(Tile),
}

pub fn best(world: &World) -> Option<Ploy> {
    let here = world.hero().tile();
    let blows = pieces(world).filter_map(|piece| piece.blow_from(here, world));
    if let Some((blow, caught)) = blows.max_by_key(|&(_, caught)| caught)
        && caught >= WORTH_A_BLOW
    {
        return Some(blow);
    }
    pieces(world)
        .flat_map(|piece| piece.stands(world))
        .min_by_key(|stand| stand.steps_to(here))
        .map(Ploy::Stand)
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
            let breaking = content.terrain_of(map.get(tile)).breaks?;
            (content[breaking.spills].damage > 0).then_some(Piece { tile, breaking })
        })
}

/// Whether a monster cowers under something that is about to fall, and needs no more attention.
pub fn is_doomed(monster: &Monster, world: &World) -> bool {
    monster.body.ailments.is_stunned() && world.space.danger.awaits_surface(monster.tile())
}

/// The foes in view that a surface could hurt.
fn foes(world: &World) -> impl Iterator<Item = &Monster> {
    let here = world.hero().tile();
    world.bodies.monsters.values().filter(move |monster| {
        monster.role == Role::Foe
            && monster.is_active()
            && monster.feels_the_ground()
            && !is_doomed(monster, world)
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

    /// The blow that would bring the piece down from `here`, and on how many foes.
    fn blow_from(self, here: Tile, world: &World) -> Option<(Ploy, usize)> {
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
        Some((blow, self.catch(way, world)))
    }

    /// Each free tile nearby from which Blade could bring the piece down on enough foes.
    fn stands(self, world: &World) -> impl Iterator<Item = Tile> {
        let here = world.hero().tile();
        let map = world.space.map();
        let ways = Direction::ALL
            .iter()
            .filter(move |_| self.gives_way_to(Line::Blade, world));
        ways.map(move |&way| (self.tile + way.turned(4), way))
            .filter(move |&(stand, way)| {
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
                    && self.catch(way, world) >= WORTH_A_WALK
            })
            .map(|(stand, _)| stand)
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
        let near = foes(world).filter(|foe| foe.tile().is_within(FURTHEST_TILES, self.tile));
        near.filter(is_caught).count()
    }
}
