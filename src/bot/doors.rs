//! Which way the bot takes at a fork.

use super::errands::Wishes;
use crate::game::{Hero, Percent, Purpose, Reward, Rng, Room, World};

/// Under this share of its health, the bot looks for more.
const HURT: Percent = Percent(60);
const GOLD_FOR_A_SHOP: i32 = 85;

/// The room to go on to. The bot knows what the signs say, and no more.
pub fn choose<'a>(world: &'a World, wishes: Wishes<'_>) -> Option<&'a Room> {
    let floor = &world.run.floor;
    let rooms = floor.ways_on().map(|bridge| &floor.rooms[bridge.rooms[1]]);
    rooms.max_by_key(|room| {
        // The lot depends only on the seed and the room, so the bot does not change its mind on the way.
        let lot = Rng::new(&world.start.seed, ("door", room.centre)).below(1000);
        let is_for_a_quest = room
            .objective(&world.content)
            .is_some_and(|it| wishes.purpose.objectives.contains(&it));
        (
            is_for_a_quest,
            is_wanted(room.purpose, world.hero(), wishes.craving),
            lot,
        )
    })
}

fn is_wanted(purpose: Purpose, hero: &Hero, craving: Option<Reward>) -> bool {
    match purpose {
        Purpose::Fight { reward, .. } => match craving {
            Some(craved) => reward == craved,
            None => reward == Reward::Mark || reward == most_needed(hero),
        },
        Purpose::Shop => hero.gold >= GOLD_FOR_A_SHOP,
        Purpose::Start | Purpose::Boss | Purpose::Arena | Purpose::Porch | Purpose::Secret => false,
        Purpose::Shrine | Purpose::Treasure | Purpose::Event => false,
    }
}

fn most_needed(hero: &Hero) -> Reward {
    if hero.body.health.share() < HURT {
        Reward::Health
    } else {
        Reward::Gold
    }
}
