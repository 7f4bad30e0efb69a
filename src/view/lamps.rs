//! All that gives light. The GPU works out where the light falls.

use super::context::DrawContext;

use super::palette::{DANGER, FLAME, INK, attack_colour, loot_colour};
use super::projection::WorldPos;
use super::state::TileBlock;
use super::terrain::{Flame, flicker, guttering};
use crate::cell::{Lamp, Lighting, Quality, Rgb};
use crate::game::{Loot, MissileLook, PatchLook, Role, SurfaceLook, Tile, TileLook};
use crate::settings::Setting;

/// The most lamps of each kind. More would add cost and no light, as light saturates.
const MAX_OF_A_KIND: usize = 12;
const MAX_FLAMES: usize = 24;
const HERO_LIGHT: Rgb = Rgb::hex(0xffd8a0);

/// How bright one kind of lamp is, how many tiles it reaches, and how many levels above its floor it hangs.
#[derive(Clone, Copy)]
struct Wick {
    strength: f32,
    radius: f32,
    height: f32,
}

const HERO: Wick = Wick {
    strength: 1.35,
    radius: 7.5,
    height: 2.0,
};
const MISSILE: Wick = Wick {
    strength: 1.3,
    radius: 2.4,
    height: 0.6,
};
const FIRE: Wick = Wick {
    strength: 1.2,
    radius: 3.0,
    height: 0.6,
};
const BLAZE: Wick = Wick {
    strength: 1.7,
    radius: 4.5,
    height: 1.0,
};
const LAVA: Wick = Wick {
    strength: 1.5,
    radius: 4.0,
    height: 0.7,
};
const LOOT: Wick = Wick {
    strength: 1.8,
    radius: 3.4,
    height: 0.9,
};
const ELITE: Wick = Wick {
    strength: 0.6,
    radius: 3.5,
    height: 1.0,
};

impl Wick {
    fn lamp(self, floor: WorldPos, colour: Rgb) -> Lamp {
        Lamp {
            at: [floor.x, floor.y, floor.z + self.height],
            colour,
            strength: self.strength,
            radius: self.radius,
            is_major: false,
        }
    }
}

pub fn light_up(
    lighting: &mut Lighting,
    flames: &[Flame],
    blocks: &[TileBlock],
    context: &DrawContext<'_>,
) {
    let DrawContext {
        theme, settings, ..
    } = context;
    lighting.ambient = theme.ambient;
    lighting.sky = theme.sky;
    lighting.glow = settings.share(Setting::Glow);
    lighting.quality = [
        Quality::Automatic,
        Quality::Low,
        Quality::Medium,
        Quality::High,
    ][usize::from(settings.get(Setting::Lighting))];

    let lamps = &mut lighting.lamps;
    add(
        lamps,
        flames.iter().map(|flame| lamp_of(flame, context)),
        MAX_FLAMES,
        context,
    );
    // Lava lies in pools, so only some of its tiles have a lamp.
    let lava = blocks.iter().filter(|block| {
        block.ground == TileLook::Lava && (block.tile.x + 2 * block.tile.y) % 3 == 0
    });
    let lava = lava.map(|block| {
        let strength = LAVA.strength * block.presence * flicker(block.middle(), context);
        Wick { strength, ..LAVA }.lamp(block.middle(), FLAME)
    });
    add(lamps, lava, MAX_FLAMES, context);

    add(
        lamps,
        blocks
            .iter()
            .filter_map(|block| lamp_of_surface(block, context)),
        MAX_FLAMES,
        context,
    );
    let fixed = lamps.len();
    add_moving_lamps(lamps, context);
    // Pale floors need less light to look lit.
    if theme.is_pale() {
        for lamp in &mut lamps[fixed..] {
            lamp.strength *= 0.15;
        }
    }
}

/// Adds the first `most` of `more` that can light the frame.
fn add(
    lamps: &mut Vec<Lamp>,
    more: impl Iterator<Item = Lamp>,
    most: usize,
    context: &DrawContext<'_>,
) {
    let is_in_reach = |lamp: &Lamp| {
        let [x, y, z] = lamp.at;
        context.shows(WorldPos::new(x, y, z), (2.0 * lamp.radius) as i32)
    };
    lamps.extend(more.filter(is_in_reach).take(most));
}

/// A blaze has a lamp where it begins, and then one for every few tiles.
fn lamp_of_surface(block: &TileBlock, context: &DrawContext<'_>) -> Option<Lamp> {
    const APART: i32 = 4;
    let paint = &context.art.legend.surfaces[block.surface];
    if !matches!(
        paint.look,
        SurfaceLook::Flame | SurfaceLook::Melt | SurfaceLook::Spark
    ) {
        return None;
    }
    let Tile { x, y } = block.tile;
    let is_alike = |tile| context.state.floor.surface_at(tile) == block.surface;
    let leads_its_row = x % APART == 0 || !is_alike(Tile::new(x - 1, y));
    let leads_its_column = y % APART == 0 || !is_alike(Tile::new(x, y - 1));
    let at = context.on_floor(block.tile) + WorldPos::new(0.6, 0.6, 0.0);
    let strength = BLAZE.strength * block.presence * flicker(at, context);
    (leads_its_row && leads_its_column)
        .then(|| Wick { strength, ..BLAZE }.lamp(at, Rgb(paint.colour)))
}

/// A flame's lamp wanders as the flame gutters, and its shadows with it.
fn lamp_of(flame: &Flame, context: &DrawContext<'_>) -> Lamp {
    let size = flame.size as f32;
    let wander = |salt| 0.3 * (guttering(flame.at, context.seconds() * 2.6, salt) - 0.5);
    let wick = Wick {
        strength: (2.7 + 0.6 * size) * flame.strength * flicker(flame.at, context),
        radius: 4.2 + 1.5 * size,
        height: 0.3 + 0.15 * size,
    };
    let at = flame.at + WorldPos::new(0.2 + wander(21), 0.2 + wander(27), 0.0);
    Lamp {
        is_major: true,
        ..wick.lamp(at, context.theme.lamp)
    }
}

fn add_moving_lamps(lamps: &mut Vec<Lamp>, context: &DrawContext<'_>) {
    let state = context.state;
    lamps.push(Lamp {
        is_major: true,
        ..HERO.lamp(context.hero_feet(), HERO_LIGHT)
    });

    let flying = state.missiles.iter().filter(|missile| missile.is_flying);
    let missiles = flying.map(|missile| {
        let at = WorldPos::between(missile.last_position, missile.position, context.blend);
        let colour = match missile.look {
            MissileLook::Own { marks, .. } => attack_colour(marks, 0, INK),
            MissileLook::Hostile { .. } => DANGER,
        };
        MISSILE.lamp(context.over_floor(at), colour)
    });
    add(lamps, missiles, MAX_OF_A_KIND, context);

    let fires = state
        .patches
        .iter()
        .filter(|patch| patch.look == PatchLook::Fire);
    add(
        lamps,
        fires.map(|fire| FIRE.lamp(context.on_floor(fire.tile), FLAME)),
        MAX_OF_A_KIND,
        context,
    );

    // A mimic shines as a chest does, so that nothing gives it away.
    let loot = state
        .pickups
        .iter()
        .filter(|pickup| !pickup.is_taken_by_touch && context.presence(pickup.tile()) > 0.0);
    let loot = loot.map(|pickup| (pickup.position, pickup.loot));
    let mimics = state.monsters.iter().filter(|monster| monster.is_disguised);
    let loot = loot.chain(mimics.map(|mimic| (mimic.body.position(), Loot::Chest)));
    add(
        lamps,
        loot.map(|(at, loot)| LOOT.lamp(context.on_floor(at), loot_colour(loot))),
        MAX_OF_A_KIND,
        context,
    );

    let foes = state
        .monsters
        .iter()
        .filter(|it| matches!(it.role, Role::Boss | Role::Part) || it.accent.is_some());
    let foes = foes.map(|monster| {
        // A boss burns hotter in each phase.
        let wick = Wick {
            strength: ELITE.strength + 0.35 * f32::from(monster.phase.min(2)),
            radius: ELITE.radius + 4.0 * monster.bulk.radius() as f32,
            ..ELITE
        };
        wick.lamp(
            context.place_of(&monster.body),
            context.art.worn_by(monster).ink,
        )
    });
    add(lamps, foes, MAX_OF_A_KIND, context);

    let flashes = context.effects.lights.flashes().iter().map(|flash| {
        let left = flash.share_left(context.effects.clock) * context.flash_strength();
        let wick = Wick {
            strength: 1.5 * flash.size.strength * left,
            radius: flash.size.radius,
            height: 0.7,
        };
        wick.lamp(flash.at, flash.colour)
    });
    add(lamps, flashes, MAX_OF_A_KIND, context);
}
