//! What the bot does between fights: loot, shop, look into side rooms, and go on.

use super::hazards::Hazards;
use super::route::Routes;
use super::skill::Skill;
use super::{Plan, doors, events};
use crate::game::{Bargain, Bulk, Loot, Pickup, Progress, Reward, Tile, World};

/// It watches a boss fall before it turns the page.
const ADMIRING_TICKS: u32 = 150;
const SEARCHING_TICKS: u32 = 120;
const DETOUR_STEPS: i32 = 5;

/// `room` is the one that it is in, or was in last.
pub fn plan(
    world: &World,
    room: usize,
    (skill, craving): (Skill, Option<Reward>),
    hazards: &Hazards,
    routes: &mut Routes,
) -> Plan {
    let here = world.hero().tile();
    let map = world.space.map();
    let Some((goal, nearness)) = errand(world, room, skill, craving) else {
        return Plan::default();
    };
    if world
        .usable()
        .is_some_and(|pickup| pickup.tile() == goal && wants(pickup, world, skill))
    {
        let has_seen_it = world.usable().is_some_and(|pickup| {
            pickup.loot != Loot::Stairs || pickup.age_in_ticks > ADMIRING_TICKS
        });
        return Plan {
            uses: has_seen_it,
            ..Plan::default()
        };
    }
    let is_free = |tile| world.space.can_stand(tile, Bulk::Normal);
    let careful = routes
        .from(here, map, is_free)
        .find(|route| route.end.steps_to(goal) <= nearness);
    let route = careful.or_else(|| {
        routes
            .from(here, map, |_| true)
            .find(|route| route.end.steps_to(goal) <= nearness)
    });
    let step = route
        .and_then(|route| route.first_step)
        .filter(|&step| hazards.is_safe(here + step));
    Plan {
        step,
        blade: step.is_some_and(|step| !is_free(here + step)),
        ..Plan::default()
    }
}

/// Where to go, and within how many steps of it to stop.
fn errand(
    world: &World,
    room: usize,
    skill: Skill,
    craving: Option<Reward>,
) -> Option<(Tile, i32)> {
    let floor = &world.run.floor;
    let room = floor.rooms.get(room)?;
    if world.run.is_fighting {
        // With nothing in sight it goes to the middle of the room, and then looks into each corner.
        let (x, y) = [(0, 0), (5, -5), (0, 0), (-5, 5), (5, 5), (-5, -5)]
            [(world.clock.now() / SEARCHING_TICKS) as usize % 6];
        return Some((
            world
                .space
                .reachable_tile_near(room.centre.shifted(x, y), |_| true),
            1,
        ));
    }
    let is_close = |tile| room.bounds.contains(tile);
    let loot = world.objects.pickups.values().filter(|pickup| {
        (is_close(pickup.tile()) || pickup.loot == Loot::Stairs) && wants(pickup, world, skill)
    });
    let best =
        loot.min_by_key(|pickup| (pickup.loot == Loot::Stairs, -pickup.price, pickup.tile()));
    // It takes a mimic for a chest, as anyone would.
    let sleepers = world
        .bodies
        .monsters
        .values()
        .filter(|monster| monster.role.is_hostile() && is_close(monster.tile()));
    let chest = sleepers.min_by_key(|monster| {
        world
            .space
            .flow()
            .distance(monster.tile())
            .unwrap_or(i32::MAX)
    });
    // A run that is continued may begin on the threshold of a fight.
    let entered = floor
        .rooms
        .iter()
        .find(|room| room.progress == Progress::Entered);
    (best.map(|pickup| (pickup.tile(), 0)))
        .or(chest.map(|mimic| (mimic.tile(), 1)))
        .or_else(|| {
            entered
                .or_else(|| doors::choose(world, craving))
                .map(|room| (room.centre, 1))
        })
}

/// In the Flood there is no lull, so it breaks off for what lies near, and for the way out.
pub fn detour(world: &World, skill: Skill) -> Option<Tile> {
    let here = world.hero().tile();
    let is_near = |pickup: &&Pickup| {
        pickup.loot == Loot::Stairs || pickup.tile().steps_to(here) <= DETOUR_STEPS
    };
    let loot = world
        .objects
        .pickups
        .values()
        .filter(|_| world.start.mode.rules().is_one_long_fight)
        .filter(is_near);
    loot.filter(|pickup| wants(pickup, world, skill))
        .map(Pickup::tile)
        .min_by_key(|tile| tile.steps_to(here))
}

fn wants(pickup: &Pickup, world: &World, skill: Skill) -> bool {
    let hero = world.hero();
    let takes_marks = skill != Skill::Unmarked;
    hero.has_use_for(pickup, &world.content)
        && match pickup.loot {
            // Gold comes by itself, and it keeps the weapon that it set out with.
            Loot::Gold(_) | Loot::Weapon(_) => false,
            Loot::Heart(health) => pickup.price == 0 || hero.body.health.missing() >= health,
            Loot::Offer => takes_marks && (pickup.price == 0 || hero.body.health.share().0 > 60),
            Loot::Mark(_) => takes_marks,
            Loot::Shrine(Bargain::Flesh) => takes_marks && hero.body.health.max >= 100,
            Loot::Shrine(Bargain::Blood) => hero.body.health.share().0 > 80,
            Loot::Shrine(Bargain::Tithe) => hero.body.health.share().0 < 45,
            Loot::Page => {
                let floor = &world.run.floor;
                let event = floor
                    .room_at(pickup.tile())
                    .and_then(|room| floor.rooms[room].event(&world.content));
                takes_marks && event.is_some_and(|event| events::best(event, world).is_some())
            }
            Loot::Potion | Loot::Boon | Loot::Chest | Loot::Stairs => true,
        }
}
