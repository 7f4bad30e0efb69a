//! The map phase: accepts or refuses each step, and stops missiles at walls.

use super::roster::Body;
use crate::engine::{Id, Percent, Status, Time, Vec2};
use crate::game::components::Mover;
use crate::game::content::Trigger;
use crate::game::objects::{CueKind, Event, Label, Missile, Objects, Outbox, Payload};
use crate::game::space::{Bulk, Ground, Map, Space, Tile};

const WADING_SPEED: Percent = Percent(70);

pub fn run(objects: &mut Objects, bodies: &mut [Body], space: &mut Space, outbox: &mut Outbox) {
    space.crowd.clear();
    for body in bodies.iter() {
        space.crowd.occupy(body.tile, body.bulk);
        if let Some(fixture) = body.fixture {
            space.crowd.fix(body.tile, body.bulk, fixture);
        }
    }
    for (id, hero) in objects.heroes.iter_mut() {
        space.crowd.occupy(hero.mover.held_tile(), Bulk::Normal);
        let walker = Walker {
            id,
            label: Label::HERO,
            bulk: Bulk::Normal,
            flies: false,
        };
        walker.settle(&mut hero.mover, &mut hero.status, space, outbox);
        space.follow_hero(hero.tile());
    }
    for body in bodies {
        let id = body.collider.id;
        if (body.has_stepped || space.map().get(body.tile) == Ground::Water)
            && let Some(monster) = objects.monsters.get_mut(id)
        {
            let walker = Walker {
                id,
                label: Label::Monster(monster.kind),
                bulk: monster.bulk,
                flies: monster.flies,
            };
            walker.settle(&mut monster.mover, &mut monster.status, space, outbox);
            body.tile = monster.tile();
            body.collider.to = monster.mover.position();
        }
        space.crowd.list(id, body.tile, body.bulk);
    }
    for (id, missile) in objects
        .missiles
        .iter_mut()
        .filter(|(_, missile)| missile.is_flying())
    {
        leave_trail(missile, space.map(), outbox);
        if hits_wall(missile, space.map()) || missile.is_spent() {
            missile.has_ended = true;
            outbox.events.delete(id);
            outbox.cue(
                missile.position,
                CueKind::MissileEnded {
                    is_hostile: missile.is_hostile(),
                },
            );
            let tile = Tile::containing(missile.position);
            match &missile.payload {
                Payload::Hostile(shot) => outbox
                    .triggers
                    .push_back((Trigger::Strike, shot.landing(tile))),
                Payload::Attack(attack) => outbox.end_attack(attack, tile, missile.velocity),
            }
        }
    }
}

struct Walker {
    id: Id,
    label: Label,
    bulk: Bulk,
    flies: bool,
}

impl Walker {
    fn settle(
        &self,
        mover: &mut Mover,
        status: &mut Status,
        space: &mut Space,
        outbox: &mut Outbox,
    ) {
        if let Some(step) = mover.new_step() {
            let from = mover.previous();
            let is_open = if self.flies {
                space.map().can_fly(from, step)
            } else {
                space.map().can_walk(from, step)
            };
            space.crowd.vacate(from, self.bulk);
            if is_open && space.crowd.has_room(mover.tile(), self.bulk) {
                outbox.note(self.id, self.label, Event::Step(mover.tile()));
            } else {
                mover.send_back();
            }
            space.crowd.occupy(mover.tile(), self.bulk);
        }
        let wades = !self.flies
            && self.bulk != Bulk::Huge
            && space.map().get(mover.tile()) == Ground::Water;
        if wades && status.speed() >= WADING_SPEED {
            status.slow_to(WADING_SPEED, Time::TICK * 2);
        }
    }
}

fn leave_trail(missile: &Missile, map: &Map, outbox: &mut Outbox) {
    let tile = Tile::containing(missile.position);
    if let Payload::Attack(attack) = &missile.payload
        && tile != Tile::containing(missile.last_position)
        && let Some(damage) = attack.trail()
    {
        outbox.lay_trail([tile], damage, map);
    }
}

/// A missile with a rebound left bounces off instead. None flies a whole tile in a tick, so none skips a wall.
fn hits_wall(missile: &mut Missile, map: &Map) -> bool {
    let is_solid = |point| map.get(Tile::containing(point)).is_solid();
    if !is_solid(missile.position) {
        return false;
    }
    let Vec2 { x, y } = missile.velocity;
    let from = missile.last_position;
    missile.position = from;
    let heading = match (
        is_solid(from + Vec2::new(x, 0)),
        is_solid(from + Vec2::new(0, y)),
    ) {
        (true, false) => Vec2::new(-x, y),
        (false, true) => Vec2::new(x, -y),
        _ => Vec2::new(-x, -y),
    };
    if missile.glances_off_walls() {
        missile.velocity = heading;
    } else if missile.rebounds > 0 {
        missile.rebound(heading);
    } else {
        return true;
    }
    false
}
