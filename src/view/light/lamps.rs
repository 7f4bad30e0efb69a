//! What gives light, and what casts shadows.

use super::lightmap::{Lamp, Light, Lightmap};
use crate::cell::Rgb;
use crate::game::{Direction, Loot, MissileLook, PatchLook, Role, SeenMap, Tile, TileLook};
use crate::view::context::DrawContext;
use crate::view::noise::smooth;
use crate::view::palette::{DANGER, FLAME, INK, attack_colour, loot_colour};
use crate::view::projection::WorldPos;
use crate::view::state::Enclosure;
use crate::view::terrain::Block;

/// The most lamps of each kind that moves. More would add cost and no light, as light saturates.
const MAX_OF_A_KIND: usize = 20;
/// Lamps this many rows outside the frame still light it.
const SPILL_ROWS: i32 = 7;
const HERO_LIGHT: Rgb = Rgb::hex(0xffdca8);

// The strength of each kind of lamp that moves, and its radius in tiles.
const HERO_STRENGTH: f32 = 0.8;
const HERO_RADIUS: f32 = 7.0;
const MISSILE_STRENGTH: f32 = 0.6;
const MISSILE_RADIUS: f32 = 2.5;
const FIRE_STRENGTH: f32 = 0.8;
const FIRE_RADIUS: f32 = 3.0;
const LOOT_STRENGTH: f32 = 1.3;
const LOOT_RADIUS: f32 = 3.5;
const FOE_STRENGTH: f32 = 1.2;

/// Fills the lightmap for one frame.
pub fn light_up(lightmap: &mut Lightmap, context: &DrawContext<'_>, blocks: &[Block]) {
    lightmap.reset(&context.viewport);
    for block in blocks.iter().filter(|block| block.height > 0) {
        lightmap.block(block.tile, if block.height > 1 { 0.0 } else { 0.7 });
    }
    // Pale floors need less light to look lit.
    let exposure = if context.theme.is_pale() { 0.15 } else { 1.0 };
    for block in blocks {
        if let Some(lamp) =
            fixed_lamp(block.tile, block.ground, context).filter(|lamp| is_in_reach(lamp, context))
        {
            lightmap.shine(Lamp {
                light: lamp.light * block.presence,
                ..lamp
            });
        }
    }
    for lamp in moving_lamps(context) {
        lightmap.shine(Lamp {
            light: lamp.light * exposure,
            ..lamp
        });
    }
    lightmap.settle(context.theme.ambient);
    let Enclosure { room, shut } = context.effects.enclosure;
    if let Some(room) = context.state.floor.rooms.get(room) {
        lightmap.shade_around(room.bounds, 0.62 * shut);
    }
}

/// How bright the fire on a tile is just now: about 1.
pub fn flicker(tile: Tile, context: &DrawContext<'_>) -> f32 {
    let own_place = (7 * tile.x + 13 * tile.y) as f32;
    0.82 + 0.3 * smooth(context.seconds() * 5.0, own_place, 20)
}

/// The middle of the side of a wall tile that faces into its room.
pub fn wall_face(tile: Tile, map: &SeenMap, out: f32) -> WorldPos {
    let side = if map.get(tile + Direction::South).is_walkable() {
        Direction::South
    } else {
        Direction::East
    };
    WorldPos::from(tile) + WorldPos::from(side.vector()) * (0.5 + out)
}

fn is_in_reach(lamp: &Lamp, context: &DrawContext<'_>) -> bool {
    context.shows(lamp.at, SPILL_ROWS)
}

fn lamp(at: WorldPos, colour: Rgb, strength: f32, radius: f32) -> Lamp {
    Lamp {
        at,
        light: Light::of(colour, strength),
        radius,
    }
}

fn fixed_lamp(tile: Tile, ground: TileLook, context: &DrawContext<'_>) -> Option<Lamp> {
    use TileLook::*;
    let theme = context.theme;
    let map = &context.state.floor.plan;
    let flicker = || flicker(tile, context);
    Some(match ground {
        Torch => lamp(wall_face(tile, map, 0.6), theme.lamp, 2.7 * flicker(), 6.0),
        Brazier => lamp(tile.into(), theme.lamp, 2.6 * flicker(), 6.0),
        Window => lamp(wall_face(tile, map, 1.2), theme.sky, 1.1, 5.0),
        Desk if (tile.x + tile.y) % 2 == 0 => lamp(tile.into(), theme.lamp, 0.7 * flicker(), 3.0),
        Bridge if (tile.x + tile.y) % 4 == 0 => lamp(tile.into(), theme.lamp, 0.5, 3.0),
        Lava if (tile.x + 2 * tile.y) % 3 == 0 => lamp(tile.into(), FLAME, 0.9 * flicker(), 4.0),
        Void | Floor | Rug | Litter | Inlay | Bridge | Water | Oil | Spikes | Press | Fading
        | Lava | Wall | Shelves | Banner | Pillar | Desk | Statue => return None,
    })
}

fn moving_lamps<'a>(context: &'a DrawContext<'a>) -> impl Iterator<Item = Lamp> + 'a {
    let state = context.state;
    let shown = |lamp: &Lamp| is_in_reach(lamp, context);
    let hero_at = context.place_of(&state.hero.body);
    let hero = lamp(hero_at, HERO_LIGHT, HERO_STRENGTH, HERO_RADIUS);

    let flying = state.missiles.iter().filter(|missile| missile.is_flying);
    let missiles = flying.map(|missile| {
        let at = WorldPos::between(missile.last_position, missile.position, context.blend);
        let colour = match missile.look {
            MissileLook::Own { marks, .. } => attack_colour(marks, 0, INK),
            MissileLook::Hostile { .. } => DANGER,
        };
        lamp(at, colour, MISSILE_STRENGTH, MISSILE_RADIUS)
    });

    let fires = state
        .patches
        .iter()
        .filter(|patch| patch.look == PatchLook::Fire);
    let fires = fires.map(|fire| lamp(fire.tile.into(), FLAME, FIRE_STRENGTH, FIRE_RADIUS));

    // A mimic shines as a chest does, so that nothing gives it away.
    let loot = state
        .pickups
        .iter()
        .filter(|pickup| !pickup.is_taken_by_touch);
    let loot = loot.map(|pickup| (pickup.position, pickup.loot));
    let mimics = state.monsters.iter().filter(|monster| monster.is_disguised);
    let mimics = mimics.map(|mimic| (mimic.body.position(), Loot::Chest));
    let loot = loot
        .chain(mimics)
        .map(|(at, loot)| lamp(at.into(), loot_colour(loot), LOOT_STRENGTH, LOOT_RADIUS));

    let foes = state
        .monsters
        .iter()
        .filter(|it| matches!(it.role, Role::Boss | Role::Part) || it.accent.is_some());
    let foes = foes.map(|monster| {
        let colour = context.art.worn_by(monster).ink;
        let radius = 3.5 + 4.0 * monster.bulk.radius() as f32;
        lamp(
            context.place_of(&monster.body),
            colour,
            FOE_STRENGTH,
            radius,
        )
    });

    let flashes = context.effects.lights.flashes().iter().map(|flash| {
        let full = lamp(
            flash.at,
            flash.colour,
            flash.size.strength,
            flash.size.radius,
        );
        let left = flash.share_left(context.effects.clock);
        Lamp {
            light: full.light * left * context.flash_strength(),
            ..full
        }
    });

    std::iter::once(hero)
        .chain(missiles.filter(shown).take(MAX_OF_A_KIND))
        .chain(fires.filter(shown).take(MAX_OF_A_KIND))
        .chain(loot.filter(shown).take(MAX_OF_A_KIND))
        .chain(foes.filter(shown).take(MAX_OF_A_KIND))
        .chain(flashes)
}
