//! What the bot does between fights: loot, shop, look into side rooms, and go on.

use super::Plan;
use super::hazards::Hazards;
use super::route::Routes;
use super::skill::Skill;
use crate::game::{Bargain, Bulk, Loot, Pickup, Progress, Tile, World};

/// It watches a boss fall before it turns the page.
const ADMIRING_TICKS: u32 = 150;
const SEARCHING_TICKS: u32 = 120;

/// `room` is the one that it is in, or was in last.
pub fn plan(world: &World, room: usize, skill: Skill, hazards: &Hazards, routes: &mut Routes) -> Plan {
    let (here, map) = (world.hero().tile(), world.space.map());
    let Some((goal, nearness)) = errand(world, room, skill) else { return Plan::default() };
    if world.usable().is_some_and(|pickup| pickup.tile() == goal && wants(pickup, world, skill)) {
        let has_seen_it = world
            .usable()
            .is_some_and(|pickup| pickup.loot != Loot::Stairs || pickup.age_in_ticks > ADMIRING_TICKS);
        return Plan { uses: has_seen_it, ..Plan::default() };
    }
    let is_free = |tile| world.space.can_stand(tile, Bulk::Normal);
    let careful = routes.from(here, map, is_free).find(|route| route.end.steps_to(goal) <= nearness);
    let route = careful
        .or_else(|| routes.from(here, map, |_| true).find(|route| route.end.steps_to(goal) <= nearness));
    let step = route.and_then(|route| route.first_step).filter(|&step| hazards.is_safe(here + step));
    Plan { step, blade: step.is_some_and(|step| !is_free(here + step)), ..Plan::default() }
}

/// Where to go, and within how many steps of it to stop.
fn errand(world: &World, room: usize, skill: Skill) -> Option<(Tile, i32)> {
    let floor = &world.run.floor;
    let room = floor.rooms.get(room)?;
    if world.run.is_fighting {
        // With nothing in sight it goes to the middle of the room, and then looks into each corner.
        let (x, y) = [(0, 0), (5, -5), (0, 0), (-5, 5), (5, 5), (-5, -5)]
            [(world.hero().tally.ticks / SEARCHING_TICKS) as usize % 6];
        let can_be_reached = |tile| world.space.flow().distance(tile).is_some();
        return Some((world.space.map().safe_tile_near(room.centre.shifted(x, y), can_be_reached), 1));
    }
    let is_close = |tile| room.bounds.contains(tile);
    let loot = world.objects.pickups.values().filter(|pickup| {
        (is_close(pickup.tile()) || pickup.loot == Loot::Stairs) && wants(pickup, world, skill)
    });
    let best = loot.min_by_key(|pickup| (pickup.loot == Loot::Stairs, -pickup.price, pickup.tile()));
    // It takes a mimic for a chest, as anyone would.
    let sleepers = world
        .objects
        .monsters
        .values()
        .filter(|monster| monster.role.is_hostile() && is_close(monster.tile()));
    let chest =
        sleepers.min_by_key(|monster| world.space.flow().distance(monster.tile()).unwrap_or(i32::MAX));
    let open =
        floor.bridges.iter().filter(|bridge| floor.rooms[bridge.rooms[0]].progress == Progress::Cleared);
    let unvisited =
        open.map(|bridge| &floor.rooms[bridge.rooms[1]]).filter(|room| room.progress != Progress::Cleared);
    (best.map(|pickup| (pickup.tile(), 0)))
        .or(chest.map(|mimic| (mimic.tile(), 1)))
        .or(unvisited.min_by_key(|room| room.purpose.drops_bridges()).map(|room| (room.centre, 1)))
}

fn wants(pickup: &Pickup, world: &World, skill: Skill) -> bool {
    let (hero, takes_marks) = (world.hero(), skill != Skill::Unmarked);
    hero.has_use_for(pickup, &world.content)
        && match pickup.loot {
            // Gold comes by itself, and it keeps the weapon that it set out with.
            Loot::Gold(_) | Loot::Weapon(_) => false,
            Loot::Heart(health) => pickup.price == 0 || hero.health.missing() >= health,
            Loot::Offer => takes_marks && (pickup.price == 0 || hero.health.share().0 > 60),
            Loot::Mark(_) => takes_marks,
            Loot::Shrine(Bargain::Flesh) => takes_marks && hero.health.max >= 100,
            Loot::Shrine(Bargain::Blood) => hero.health.share().0 > 80,
            Loot::Shrine(Bargain::Tithe) => hero.health.share().0 < 45,
            Loot::Potion | Loot::Chest | Loot::Stairs => true,
        }
}
