//! Which way the bot takes at a fork.

use crate::game::{Purpose, Reward, Rng, Room, World};

/// Under this share of its health, in percent, it looks for more.
const HURT: i32 = 60;
const GOLD_FOR_A_SHOP: i32 = 85;

/// It knows what the signs say, and no more.
pub fn choose(world: &World, craving: Option<Reward>) -> Option<&Room> {
    let floor = &world.run.floor;
    let hero = world.hero();
    let is_wanted = |purpose| match (purpose, craving) {
        (Purpose::Fight { reward, .. }, Some(craved)) => reward == craved,
        (Purpose::Fight { reward, .. }, None) => {
            reward == Reward::Mark
                || reward
                    == if hero.body.health.share().0 < HURT {
                        Reward::Health
                    } else {
                        Reward::Gold
                    }
        }
        (Purpose::Shop, _) => hero.gold >= GOLD_FOR_A_SHOP,
        (Purpose::Start | Purpose::Boss | Purpose::Arena, _) => false,
        (Purpose::Shrine | Purpose::Treasure | Purpose::Event, _) => false,
    };
    let ways = floor.ways_on().map(|bridge| &floor.rooms[bridge.rooms[1]]);
    ways.max_by_key(|room| {
        (
            is_wanted(room.purpose),
            Rng::new(&world.start.seed, ("door", room.centre)).below(1000),
        )
    })
}
