//! What the bot does between fights: loot, shop, look into side rooms, and go on.

use super::hazards::Hazards;
use super::manoeuvre::Manoeuvre;
use super::quests::Purpose;
use super::route::{Route, Routes};
use super::secrets::Prospector;
use super::skill::Skill;
use super::{doors, events};
use crate::game::{
    Bargain, Bulk, Doorway, Loot, Percent, Pickup, Progress, Reward, Room, Tile, World,
};

/// The bot watches a boss fall for this long before it takes the stairs.
const ADMIRING_TICKS: u32 = 150;
/// Where the bot looks for a foe that is out of sight, in turn: offsets to the room's middle and its corners.
const SEARCH_OFFSETS: [(i32, i32); 6] = [(0, 0), (5, -5), (0, 0), (-5, 5), (5, 5), (-5, -5)];
/// How long the bot heads for each of [`SEARCH_OFFSETS`].
const SEARCHING_TICKS: u32 = 120;
/// How far the bot strays from a fight for loot.
const DETOUR_STEPS: i32 = 5;

/// The bot pays for an offer only with more than this share of its health.
const HEALTH_TO_BUY_AN_OFFER: Percent = Percent(60);
/// The bot gives up some of its greatest health only if that is at least this much.
const MAX_HEALTH_TO_GIVE_FLESH: i32 = 100;
/// The bot gives health for a boon only with more than this share of it.
const HEALTH_TO_GIVE_BLOOD: Percent = Percent(80);
/// The bot gives all its gold for health only with less than this share of it.
const HEALTH_TO_PAY_A_TITHE: Percent = Percent(45);

/// What the bot goes by between fights.
#[derive(Clone, Copy)]
pub struct Wishes<'a> {
    pub skill: Skill,
    pub craving: Option<Reward>,
    pub purpose: &'a Purpose,
    pub prospector: &'a Prospector,
}

/// Where an errand takes the bot.
struct Destination {
    tile: Tile,
    /// The bot has arrived when it is within this many steps of the tile.
    within_steps: i32,
}

impl Destination {
    fn on(tile: Tile) -> Self {
        Self {
            tile,
            within_steps: 0,
        }
    }

    fn beside(tile: Tile) -> Self {
        Self {
            tile,
            within_steps: 1,
        }
    }
}

/// `room` is the index of the room that the hero is in, or was in last.
pub fn decide(
    world: &World,
    room: usize,
    wishes: Wishes<'_>,
    hazards: &Hazards,
    routes: &mut Routes,
) -> Manoeuvre {
    let Some(destination) = destination(world, room, wishes) else {
        return Manoeuvre::default();
    };

    if let Some(pickup) = world.usable()
        && pickup.tile() == destination.tile
        && is_an_errand(pickup, world, wishes)
    {
        return Manoeuvre {
            uses: pickup.loot != Loot::Stairs || pickup.age_in_ticks > ADMIRING_TICKS,
            ..Manoeuvre::default()
        };
    }

    // The bot goes round what stands in its way if it can, and through it if not.
    let here = world.hero().tile();
    let map = world.space.map();
    let is_free = |tile| world.space.can_stand(tile, Bulk::Normal);
    let arrives = |route: &Route| route.end.steps_to(destination.tile) <= destination.within_steps;
    let mut route = routes.from(here, map, is_free).find(arrives);
    if route.is_none() {
        route = routes.from(here, map, |_| true).find(arrives);
    }
    Manoeuvre::push_on(route.and_then(|route| route.first_step), world, hazards)
}

fn destination(world: &World, index: usize, wishes: Wishes<'_>) -> Option<Destination> {
    let rooms = &world.run.floor.rooms;
    let room = rooms.get(index)?;
    if world.run.is_fighting {
        return Some(Destination::beside(place_to_search(room, world)));
    }
    if let Some(loot) = best_loot(room, world, wishes) {
        return Some(Destination::on(loot));
    }
    // The bot takes a mimic for a chest, as anyone would.
    if let Some(mimic) = nearest_hostile(room, world) {
        return Some(Destination::beside(mimic));
    }

    // A run that is continued may begin on the threshold of a fight.
    let entered = rooms.iter().find(|room| room.progress == Progress::Entered);
    if let Some(porch) = wishes
        .prospector
        .porch_beside(index, world)
        .filter(|_| entered.is_none() && wishes.purpose.seeks_secrets)
    {
        return Some(Destination::on(porch.centre));
    }
    let next = entered.or_else(|| doors::choose(world, wishes))?;
    Some(Destination::beside(next.centre))
}

/// Where to look now, in a fight with no foe in sight.
fn place_to_search(room: &Room, world: &World) -> Tile {
    let turn = (world.clock.now() / SEARCHING_TICKS) as usize;
    let (x, y) = SEARCH_OFFSETS[turn % SEARCH_OFFSETS.len()];
    world
        .space
        .reachable_tile_near(room.centre.shifted(x, y), |_| true)
}

/// The tile of the dearest wanted pickup in the room. The way on comes last, wherever it is.
fn best_loot(room: &Room, world: &World, wishes: Wishes<'_>) -> Option<Tile> {
    let wanted = world.objects.pickups.values().filter(|pickup| {
        let is_at_hand = room.bounds.contains(pickup.tile()) || pickup.loot == Loot::Stairs;
        is_at_hand && is_an_errand(pickup, world, wishes)
    });
    wanted
        .min_by_key(|pickup| (is_the_way_on(pickup, world), -pickup.price, pickup.tile()))
        .map(Pickup::tile)
}

fn is_the_way_on(pickup: &Pickup, world: &World) -> bool {
    let is_the_door = matches!(pickup.loot, Loot::Person(thing) if world.content[thing].opens == Some(Doorway::Story));
    is_the_door || pickup.loot == Loot::Stairs
}

/// At home the bot hears everyone out, and then leaves. In a run it goes by its wants and its purpose.
fn is_an_errand(pickup: &Pickup, world: &World, wishes: Wishes<'_>) -> bool {
    let person = if let Loot::Person(person) = pickup.loot {
        Some(person)
    } else {
        None
    };
    if let Some(visit) = &world.run.visit {
        return is_the_way_on(pickup, world)
            || person.is_some_and(|it| visit.news_of(it).is_some());
    }
    let is_to_be_found = |person| {
        world.content.finds().any(|it| it == person) && world.finds().all(|it| it != person)
    };
    let is_a_find = wishes.purpose.seeks_secrets && person.is_some_and(is_to_be_found);
    let is_too_dear = pickup.price > 0 && world.hero().gold - pickup.price < wishes.purpose.savings;
    is_a_find || (!is_too_dear && wants(pickup, world, wishes.skill))
}

/// The tile of the nearest hostile monster in the room.
fn nearest_hostile(room: &Room, world: &World) -> Option<Tile> {
    let monsters = world.bodies.monsters.values();
    monsters
        .filter(|monster| monster.role.is_hostile() && room.bounds.contains(monster.tile()))
        .map(|monster| monster.tile())
        .min_by_key(|&tile| world.space.flow().distance(tile).unwrap_or(i32::MAX))
}

/// The tile of a pickup that is worth breaking off a fight for. The Flood has no lull, so there the bot goes for what
/// lies near, and for the way out.
pub fn detour(world: &World, skill: Skill) -> Option<Tile> {
    if !world.start.mode.rules().is_one_long_fight {
        return None;
    }
    let here = world.hero().tile();
    let wanted = world.objects.pickups.values().filter(|pickup| {
        let is_near = pickup.tile().steps_to(here) <= DETOUR_STEPS;
        (is_near || pickup.loot == Loot::Stairs) && wants(pickup, world, skill)
    });
    wanted
        .map(Pickup::tile)
        .min_by_key(|tile| tile.steps_to(here))
}

fn wants(pickup: &Pickup, world: &World, skill: Skill) -> bool {
    let hero = world.hero();
    if !hero.has_use_for(pickup, &world.content) {
        return false;
    }

    let health = &hero.body.health;
    let takes_marks = skill != Skill::Unmarked;
    let is_free = pickup.price == 0;
    match pickup.loot {
        // Gold comes by itself, and the bot keeps the weapon that it set out with.
        Loot::Gold(_) | Loot::Weapon(_) => false,
        Loot::Heart(healing) => is_free || health.missing() >= healing,
        Loot::Offer => takes_marks && (is_free || health.share() > HEALTH_TO_BUY_AN_OFFER),
        Loot::Mark(_) => takes_marks,
        Loot::Shrine(Bargain::Flesh) => takes_marks && health.max >= MAX_HEALTH_TO_GIVE_FLESH,
        Loot::Shrine(Bargain::Blood) => health.share() > HEALTH_TO_GIVE_BLOOD,
        Loot::Shrine(Bargain::Tithe) => health.share() < HEALTH_TO_PAY_A_TITHE,
        Loot::Page | Loot::Person(_) => takes_marks && has_a_good_answer(pickup, world),
        Loot::Potion | Loot::Boon | Loot::Chest | Loot::Stairs => true,
    }
}

/// Whether a page or a person puts an event with an answer that is worth giving.
fn has_a_good_answer(resident: &Pickup, world: &World) -> bool {
    let Some(event) = world
        .run
        .floor
        .open_event_at(resident.tile(), &world.content)
    else {
        return false;
    };
    let spec = &world.content[event];
    let is_its_host = resident.loot == spec.person.map_or(Loot::Page, Loot::Person);
    is_its_host && events::best_answer(event, world).is_some()
}
