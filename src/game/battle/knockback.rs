//! Pushing a monster across the floor, off a ledge, and over the edge.

use super::hit::{Hit, HitKind, apply_hit};
use super::leaps::carry;
use super::stagger::stagger;
use super::state::Battle;
use crate::engine::{Id, Percent, Time, Vec2};
use crate::game::components::Body;
use crate::game::content::{Role, Stat};
use crate::game::objects::{Label, Monster, RuleContext};
use crate::game::space::{Direction, Rise, Space, Tile};

const TEETER: Time = Time::ms(1200);
const STAGGER: Time = Time::ms(900);
/// The share of its greatest health that a monster loses for each step that it is shoved down.
const FALL_DAMAGE: Percent = Percent(8);
/// A boss or a part has health for a whole fight, and loses only this share of that.
const FALL_DAMAGE_TO_BOSSES: Percent = Percent(10);
const SHOVE_GLIDE: Time = Time::ms(160);

/// Where a push would take a body.
struct Slide {
    end: Tile,
    tiles: i32,
    /// The gap that the body has been pushed to the brink of.
    edge: Option<Tile>,
    /// The tile from which the body goes over a ledge.
    brink: Option<Tile>,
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
    /// The monster reached a ledge or the edge, where it teeters or has fallen.
    AtTheEdge,
}

/// Pushes the holder of `hurt` along its push, by `wanted` tiles.
pub fn knock(battle: &mut Battle<'_>, wanted: i32, hurt: &RuleContext) -> Knock {
    let id = hurt.holder.id();
    let is_steady = battle.scope().stat(Stat::Steady, hurt) > 0;
    let mut chapters = battle.content.played_chapters();
    let chapter = chapters
        .nth(battle.run_info.chapter - 1)
        .unwrap_or_default();
    let Some(monster) = battle.bodies.living_monster_mut(id) else {
        return Knock::Missed;
    };
    let Some(direction) = Direction::nearest(hurt.push) else {
        return Knock::Missed;
    };

    let slick = battle
        .content
        .surface_at(monster.tile(), battle.space)
        .slide;
    let tiles = if is_steady { 0 } else { wanted + slick };
    let slide = slide(&monster.body, direction, tiles, battle.space);
    if slide.tiles > 0 {
        carry(&mut monster.body, slide.end, SHOVE_GLIDE, battle.space);
        monster.interrupt(id, battle.commands);
    }
    if slide.tiles < tiles {
        battle
            .commands
            .run_into(slide.end + direction, hurt.push, battle.space);
    }
    if let Some(brink) = slide.brink {
        fall(battle, id, [brink, slide.end]);
        return Knock::AtTheEdge;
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

/// Drives a monster along `push` by `tiles`, or against it if they are below zero. Unlike a shove,
/// this stops short of any ledge or edge.
pub fn drive(battle: &mut Battle<'_>, id: Id, push: Vec2, tiles: i32) {
    let Some(monster) = battle.bodies.living_monster_mut(id) else {
        return;
    };
    let Some(direction) = Direction::nearest(push.scaled(tiles.signum(), 1)) else {
        return;
    };
    let slick = battle
        .content
        .surface_at(monster.tile(), battle.space)
        .slide;
    let slide = slide(&monster.body, direction, tiles.abs() + slick, battle.space);
    let end = slide.brink.unwrap_or(slide.end);
    if end != monster.tile() {
        carry(&mut monster.body, end, SHOVE_GLIDE, battle.space);
    }
}

/// Hurts and staggers a monster that has been pushed off a ledge.
fn fall(battle: &mut Battle<'_>, id: Id, way: [Tile; 2]) {
    let Some(monster) = battle.bodies.living_monster_mut(id) else {
        return;
    };
    let map = battle.space.map();
    let steps = -map.rise(way[0], way[1]).0;
    let mut damage = Percent(FALL_DAMAGE.0 * steps).of(monster.body.health.max);
    if matches!(monster.role, Role::Boss | Role::Part) {
        damage = FALL_DAMAGE_TO_BOSSES.of(damage);
    }
    monster.body.ailments.stun(STAGGER);
    battle
        .reports
        .note_any_fall(id, Label::Monster(monster.kind), way, map);
    if monster.role != Role::Boss {
        stagger(battle, id, STAGGER);
    }
    apply_hit(battle, &Hit::new(HitKind::Indirect, id, damage.max(1)));
}

fn slide(body: &Body, direction: Direction, tiles: i32, space: &Space) -> Slide {
    let map = space.map();
    let mut slide = Slide {
        end: body.tile(),
        tiles: 0,
        edge: None,
        brink: None,
    };
    for tile in map.flight(body.tile(), direction.vector(), tiles) {
        let rise = if body.flies || map.get(tile).is_gap() {
            Rise(0)
        } else {
            map.rise(slide.end, tile)
        };
        if !space.crowd.has_room(tile, body.bulk) || !rise.can_be_walked() {
            break;
        }
        if map.get(tile).is_gap() && !body.flies {
            slide.edge = Some(tile);
            return slide;
        }
        slide.brink = rise.is_a_drop().then_some(slide.end);
        slide.end = tile;
        slide.tiles += 1;
        if slide.brink.is_some() {
            return slide;
        }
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
