//! The camera, which follows the hero, leans towards the room, and shakes.

use crate::game::{Rect, RenderState, Tile};
use crate::view::noise::NoiseHash;
use crate::view::projection::WorldPos;

/// The most that the camera leans away from the hero in the open, in columns and rows. Any more would hide an
/// attacker at the nearest zoom.
const LEAN: [f32; 2] = [9.0, 3.0];
/// The most that the camera leans when the hero's back is to the edge of a fight's room, beyond which only a flier
/// can be.
const CORNERED_LEAN: [f32; 2] = [24.0, 6.0];
/// How far from the hero an attacker can be: a boss, at the longest range.
const REACH: [f32; 2] = [52.0, 13.0];
/// The share of the way to its goal that the camera covers in a tick.
const EAGERNESS: f32 = 0.14;

/// The share of a kick that is left after each tick.
const KICK_KEPT: f32 = 0.7;
/// The share of the way to a boss that the camera goes for its entrance.
const ENTRANCE_LEAN: f32 = 0.85;

pub struct Camera {
    /// The focus as it was a tick ago.
    last: WorldPos,
    focus: WorldPos,
    /// How far the camera shakes, in rows.
    shake: f32,
    /// How far a blow has knocked the camera aside.
    kick: WorldPos,
    is_fixed: bool,
}

impl Camera {
    pub fn new(state: &RenderState) -> Self {
        Self {
            last: goal(state),
            focus: goal(state),
            shake: 0.0,
            kick: WorldPos::ZERO,
            is_fixed: false,
        }
    }

    /// A camera that stays on the middle of the map.
    pub fn fixed(state: &RenderState) -> Self {
        let middle = WorldPos::from(state.floor.plan.bounds().max) * 0.5;
        let middle = middle.on(&state.floor);
        Self {
            last: middle,
            focus: middle,
            shake: 0.0,
            kick: WorldPos::ZERO,
            is_fixed: true,
        }
    }

    pub fn tick(&mut self, state: &RenderState) {
        let eagerness = if self.is_fixed { 0.0 } else { EAGERNESS };
        self.last = self.focus;
        self.focus = self.focus.mixed(goal(state), eagerness);
        self.shake = (self.shake * 0.82 - 0.005).max(0.0);
        self.kick = self.kick * KICK_KEPT;
    }

    /// Knocks the camera along with a blow, unless a harder one already has.
    pub fn kick(&mut self, by: WorldPos) {
        if by.length() > self.kick.length() {
            self.kick = by;
        }
    }

    pub fn shake(&mut self, rows: f32) {
        self.shake = self.shake.max(rows);
    }

    /// The point that the camera looks at, shaken by `shake_share` of its full shake.
    pub fn focus(&self, tick: i32, blend: f32, shake_share: f32) -> WorldPos {
        let jolt = |salt| NoiseHash::at(tick, 0, salt).signed() * self.shake * shake_share;
        self.last.mixed(self.focus, blend)
            + self.kick * shake_share
            + WorldPos::upright(2.0 * jolt(50), jolt(51))
    }
}

/// The point that the camera moves towards: the hero, with a lean towards the boss or the middle of the room.
fn goal(state: &RenderState) -> WorldPos {
    let hero = &state.hero.body;
    let floor = &state.floor;
    let feet = WorldPos::from(hero.position()).on(floor);
    let room = floor
        .room_at(hero.tile())
        .map(|room| WorldPos::from(floor.rooms[room].bounds.middle()).on(floor));
    let boss = state
        .boss()
        .map(|boss| WorldPos::from(boss.body.position()).on(floor).raised(2.0));
    let is_entering = state.boss().is_some_and(|boss| boss.is_entering);
    // In the Flood the swarm does not stop for a boss, so the camera stays with the hero.
    if let Some(boss) = boss.filter(|_| is_entering && state.run.mode.rules().has_chapters) {
        return feet.mixed(boss, ENTRANCE_LEAN);
    }
    let lean = boss
        .or(room)
        .map_or(WorldPos::ZERO, |interest| (interest - feet) * 0.5);

    let across = limited_lean(state, lean, 0);
    let down = limited_lean(state, lean, 1);
    feet + WorldPos::upright(across, 0.5 - down)
}

/// The part of `lean` along one axis of the screen, cut down so that no attacker is out of sight.
/// Axis 0 is in columns, and axis 1 in rows.
fn limited_lean(state: &RenderState, lean: WorldPos, axis: usize) -> f32 {
    let feet = WorldPos::from(state.hero.body.position()).on(&state.floor);
    let along = [WorldPos::column, WorldPos::row][axis];
    // How far the room and the fliers reach on the side that the camera leans away from.
    let behind = |bounds: Rect| {
        let Rect { min, max } = bounds.grown(1);
        let corners = [min, max, Tile::new(min.x, max.y), Tile::new(max.x, min.y)];
        let fliers = state.monsters.iter().filter(|monster| monster.flies);
        let tiles = corners
            .into_iter()
            .chain(fliers.map(|flier| flier.body.tile()));
        tiles
            .map(|tile| along(feet - WorldPos::from(tile).on(&state.floor)) * along(lean).signum())
            .fold(0.0, f32::max)
    };

    let spare = state
        .arena()
        .map_or(0.0, |room| REACH[axis] - behind(room.bounds));
    let max = (LEAN[axis] + spare).clamp(LEAN[axis], CORNERED_LEAN[axis]);
    along(lean).clamp(-max, max)
}
