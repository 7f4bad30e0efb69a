//! Pushing a monster across the floor, and over its edge.

use super::hit::{Hit, HitKind, apply_hit};
use super::state::Battle;
use crate::engine::{Percent, Time};
use crate::game::components::Body;
use crate::game::content::Stat;
use crate::game::objects::{Monster, RuleContext};
use crate::game::space::{Direction, Space, Tile};

const TEETER: Time = Time::ms(1200);
const SHOVE_GLIDE: Time = Time::ms(160);

/// Where a push would take a body.
struct Slide {
    end: Tile,
    tiles: i32,
    /// The gap that the body has been pushed to the brink of.
    edge: Option<Tile>,
}

/// What came of a push.
#[derive(PartialEq)]
pub enum Knock {
    /// There was no living monster to push, or no way to push it.
    Missed,
    /// The monster went the whole way.
    Clear,
    /// A wall, another body or its own steadiness stopped the monster short.
    Blocked,
    /// The monster reached the edge, where it teeters or has fallen.
    AtTheEdge,
}

/// Pushes the holder of `hurt` along its push, by `wanted` tiles.
pub fn knock(battle: &mut Battle<'_>, wanted: i32, hurt: &RuleContext) -> Knock {
    let id = hurt.holder.id();
    let is_steady = battle.scope().stat(Stat::Steady, hurt) > 0;
    let chapter = battle.content.story[battle.run_info.chapter - 1];
    let Some(monster) = battle.bodies.living_monster_mut(id) else {
        return Knock::Missed;
    };
    let Some(direction) = Direction::nearest(hurt.push) else {
        return Knock::Missed;
    };

    let tiles = if is_steady { 0 } else { wanted };
    let slide = slide(&monster.body, direction, tiles, battle.space);
    if slide.tiles > 0 {
        battle
            .space
            .crowd
            .shift(monster.tile(), slide.end, monster.body.bulk);
        monster.body.mover.leap(slide.end, SHOVE_GLIDE);
        monster.interrupt(id, battle.commands);
    }
    let Some(gap) = slide.edge else {
        let is_short = slide.tiles < wanted;
        return if is_short {
            Knock::Blocked
        } else {
            Knock::Clear
        };
    };

    if keeps_its_footing(monster, battle.content[chapter].footing) {
        monster.details.has_teetered = true;
        monster.body.ailments.stun(TEETER);
        monster.interrupt(id, battle.commands);
    } else {
        apply_hit(
            battle,
            &Hit {
                push: hurt.push,
                ..Hit::lethal(HitKind::Doom(Some(gap)), id)
            },
        );
    }
    Knock::AtTheEdge
}

fn slide(body: &Body, direction: Direction, tiles: i32, space: &Space) -> Slide {
    let map = space.map();
    let mut slide = Slide {
        end: body.tile(),
        tiles: 0,
        edge: None,
    };
    for tile in map.flight(body.tile(), direction, tiles) {
        if !space.crowd.has_room(tile, body.bulk) {
            break;
        }
        if map.get(tile).is_gap() && !body.flies {
            slide.edge = Some(tile);
            return slide;
        }
        slide.end = tile;
        slide.tiles += 1;
    }

    let beyond = slide.end + direction;
    if slide.tiles < tiles && !body.flies && !map.bounds().contains(beyond) {
        slide.edge = Some(beyond);
    }
    slide
}

/// A monster with more than `footing` of its health only teeters. So does an elite, once.
fn keeps_its_footing(monster: &Monster, footing: Percent) -> bool {
    let has_a_chance_left = monster.elite.is_some() && !monster.details.has_teetered;
    monster.body.health.share() > footing || has_a_chance_left
}
