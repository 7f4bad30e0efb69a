//! What gives light, and what casts shadows.

use super::lightmap::{Lamp, Lightmap};
use crate::cell::Rgb;
use crate::game::{Direction, Loot, MissileLook, PatchLook, Role, SeenMap, Tile, TileLook};
use crate::view::context::DrawContext;
use crate::view::light_level::Light;
use crate::view::noise::smooth;
use crate::view::palette::{DANGER, FLAME, INK, attack_colour, loot_colour};
use crate::view::projection::WorldPos;
use crate::view::state::{Enclosure, TileBlock};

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

// The strength of each kind of lamp that belongs to a tile, and its radius in tiles.
const TORCH_STRENGTH: f32 = 2.7;
const TORCH_RADIUS: f32 = 6.0;
const BRAZIER_STRENGTH: f32 = 2.6;
const BRAZIER_RADIUS: f32 = 6.0;
const WINDOW_STRENGTH: f32 = 1.1;
const WINDOW_RADIUS: f32 = 5.0;
const DESK_STRENGTH: f32 = 0.7;
const DESK_RADIUS: f32 = 3.0;
const BRIDGE_STRENGTH: f32 = 0.5;
const BRIDGE_RADIUS: f32 = 3.0;
const LAVA_STRENGTH: f32 = 0.9;
const LAVA_RADIUS: f32 = 4.0;

// How far before its wall a lamp shines from, in tiles.
const TORCH_WALL_GAP: f32 = 0.6;
const WINDOW_WALL_GAP: f32 = 1.2;

/// The share of light that passes a block only one level high.
const LOW_BLOCK_CLEARNESS: f32 = 0.7;
/// The share of light that is taken from all outside a fight's room, once the room has shut.
const ENCLOSURE_SHADE: f32 = 0.62;

/// Fills the lightmap for one frame.
pub fn light_up(lightmap: &mut Lightmap, context: &DrawContext<'_>, blocks: &[TileBlock]) {
    lightmap.reset(&context.viewport);
    for block in blocks {
        if block.height > 1 {
            lightmap.block(block.tile, 0.0);
        } else if block.height == 1 {
            lightmap.block(block.tile, LOW_BLOCK_CLEARNESS);
        }
    }

    for block in blocks {
        if let Some(lamp) = fixed_lamp(block.tile, block.ground, context)
            && is_in_reach(&lamp, context)
        {
            lightmap.shine(Lamp {
                light: lamp.light * block.presence,
                ..lamp
            });
        }
    }

    // Pale floors need less light to look lit.
    let exposure = if context.theme.is_pale() { 0.15 } else { 1.0 };
    for lamp in moving_lamps(context) {
        lightmap.shine(Lamp {
            light: lamp.light * exposure,
            ..lamp
        });
    }
    lightmap.settle(context.theme.ambient);

    let Enclosure { room, shut } = context.effects.enclosure;
    if let Some(room) = context.state.floor.rooms.get(room) {
        lightmap.shade_around(room.bounds, ENCLOSURE_SHADE * shut);
    }
}

/// How bright the fire on a tile is just now: about 1.
pub fn flicker(tile: Tile, context: &DrawContext<'_>) -> f32 {
    let own_place = (7 * tile.x + 13 * tile.y) as f32;
    0.82 + 0.3 * smooth(context.seconds() * 5.0, own_place, 20)
}

/// The point `gap` tiles before the middle of a wall tile's side that faces into its room.
pub fn wall_face(tile: Tile, map: &SeenMap, gap: f32) -> WorldPos {
    let side = if map.get(tile + Direction::South).is_walkable() {
        Direction::South
    } else {
        Direction::East
    };
    WorldPos::from(tile) + WorldPos::from(side.vector()) * (0.5 + gap)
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

/// The lamp that a tile's ground has, if any. Desks, bridges and lava lie in rows and pools, so only some of their
/// tiles have one.
fn fixed_lamp(tile: Tile, ground: TileLook, context: &DrawContext<'_>) -> Option<Lamp> {
    use TileLook::*;
    let theme = context.theme;
    let plan = &context.state.floor.plan;
    let middle = WorldPos::from(tile);
    match ground {
        Torch => {
            let at = wall_face(tile, plan, TORCH_WALL_GAP);
            let strength = TORCH_STRENGTH * flicker(tile, context);
            Some(lamp(at, theme.lamp, strength, TORCH_RADIUS))
        }
        Brazier => {
            let strength = BRAZIER_STRENGTH * flicker(tile, context);
            Some(lamp(middle, theme.lamp, strength, BRAZIER_RADIUS))
        }
        Window => {
            let at = wall_face(tile, plan, WINDOW_WALL_GAP);
            Some(lamp(at, theme.sky, WINDOW_STRENGTH, WINDOW_RADIUS))
        }
        Desk if (tile.x + tile.y) % 2 == 0 => {
            let strength = DESK_STRENGTH * flicker(tile, context);
            Some(lamp(middle, theme.lamp, strength, DESK_RADIUS))
        }
        Bridge if (tile.x + tile.y) % 4 == 0 => {
            Some(lamp(middle, theme.lamp, BRIDGE_STRENGTH, BRIDGE_RADIUS))
        }
        Lava if (tile.x + 2 * tile.y) % 3 == 0 => {
            let strength = LAVA_STRENGTH * flicker(tile, context);
            Some(lamp(middle, FLAME, strength, LAVA_RADIUS))
        }
        Void | Floor | Rug | Litter | Inlay | Bridge | Water | Oil | Spikes | Press | Fading
        | Lava | Wall | Shelves | Banner | Pillar | Desk | Statue => None,
    }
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
