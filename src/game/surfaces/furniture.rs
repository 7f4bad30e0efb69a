//! Furniture that breaks, bursts and topples, and ground that a surface uses up.

use crate::engine::{Time, Timer, Vec2};
use crate::game::battle::Battle;
use crate::game::content::{Breaking, Surface, TerrainSpec};
use crate::game::lines::MarkSet;
use crate::game::objects::{Arrival, Blow, CueKind, Event, Label, Spawn, Strike};
use crate::game::space::{Area, Direction, Map, Tile, Zone};

/// How long one piece of furniture takes to fall on the next.
const FALLING: Time = Time::ms(450);

/// Breaks the furniture on a tile, if a blow with these marks can. With `None`, other furniture
/// falls on it, which nothing that breaks withstands.
pub fn strike(battle: &mut Battle<'_>, tile: Tile, marks: Option<MarkSet>, way: Vec2) {
    let row = row_at(battle, tile);
    let Some(breaking) = row.breaks else { return };
    if marks.is_some_and(|marks| !breaking.gives_way_to(marks)) {
        return;
    }
    let way = Direction::nearest(way).unwrap_or(Direction::East);
    let fall = breaking.topples.then_some(way);
    battle.reports.cue(
        tile.centre(),
        CueKind::Broke {
            look: row.look,
            fall,
        },
    );
    replace(battle, tile, row);
    spill(battle, tile, &breaking, way);
}

/// Replaces ground that `surface` has eaten. A vessel lets out what it held, and the surface meets that.
pub fn use_up(battle: &mut Battle<'_>, tile: Tile, surface: Surface) {
    let row = row_at(battle, tile);
    if row.into.is_none() {
        return;
    }
    if row.look.is_solid() {
        battle.reports.cue(
            tile.centre(),
            CueKind::Broke {
                look: row.look,
                fall: None,
            },
        );
    }
    replace(battle, tile, row);
    if let Some(breaking) = row.breaks.filter(|breaking| !breaking.topples) {
        spill(battle, tile, &breaking, Direction::East);
        battle.commands.spill(tile, Arrival::touching(surface));
    }
}

/// The tiles that furniture would spill over or fall on, if it were struck going `way`. Nothing goes up a ledge.
pub fn tiles_under(
    tile: Tile,
    breaking: &Breaking,
    way: Direction,
    map: &Map,
) -> impl Iterator<Item = Tile> {
    let zone = Zone {
        area: breaking.area,
        origin: tile,
        aim: way.vector(),
    };
    zone.tiles()
        .filter(move |&under| map.can_see_onto(tile, under) && !map.has_climb_between(tile, under))
}

fn spill(battle: &mut Battle<'_>, tile: Tile, breaking: &Breaking, way: Direction) {
    let map = battle.space.map();
    let arrival = Arrival {
        reach: breaking.reach,
        ..Arrival::spilt(breaking.spills)
    };
    for under in tiles_under(tile, breaking, way, map) {
        if breaking.topples && map.get(under).properties.is_breakable {
            let zone = Zone {
                area: Area::SPOT,
                origin: under,
                aim: way.vector(),
            };
            let fuse = Timer::running(FALLING);
            battle.commands.create(Spawn::Strike(Strike {
                blow: Blow::Crush,
                zone,
                fuse,
            }));
        } else if !breaking.spills.is_none() {
            battle.commands.spill(under, arrival);
        }
    }
}

fn row_at<'a>(battle: &Battle<'a>, tile: Tile) -> &'a TerrainSpec {
    battle.content.terrain_of(battle.space.map().get(tile))
}

fn replace(battle: &mut Battle<'_>, tile: Tile, row: &TerrainSpec) {
    let Some(into) = row.into else { return };
    let ground = battle.content[into].tile;
    battle.space.remake(tile, ground);
    battle.reports.note(
        battle.bodies.leader_id,
        Label::TILE,
        Event::Ground(tile, ground),
    );
}
