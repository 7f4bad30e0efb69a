//! What stands on a floor before the hero does anything.

use super::floor::{Purpose, Room};
use super::state::{Fight, Run};
use super::waves;
use crate::engine::{Percent, Rng, Time};
use crate::game::content::{Chapter, Content, Stage, Weapon};
use crate::game::objects::{Bargain, Loot, MonsterSpawn, Outbox, Pickup, Spawn};
use crate::game::parse::Named;
use crate::game::start::Start;

const MIMIC_CHANCE: Percent = Percent(30);
/// From the centre of the shop.
const STALLS: [(i32, i32); 4] = [(-2, 2), (0, 2), (2, 0), (2, -2)];

impl Run {
    pub fn furnish(&mut self, start: &Start, content: &Content, outbox: &mut Outbox) {
        if let Some(stage) = &start.stage {
            return self.set_stage(stage, content, outbox);
        }
        let mut rng = Rng::new(&start.seed, ("furniture", self.floor.chapter.number()));
        for &tile in &self.floor.pots {
            outbox.events.create(Spawn::Monster(MonsterSpawn::dormant(content.bestiary.kind("pot"), tile)));
        }
        for room in &self.floor.rooms {
            self.contents(room, content, &mut rng).into_iter().for_each(|spawn| outbox.events.create(spawn));
        }
    }

    fn set_stage(&mut self, stage: &Stage, content: &Content, outbox: &mut Outbox) {
        for monster in stage.monsters.iter().filter(|monster| monster.wave == 1) {
            let spawn = MonsterSpawn::dormant(monster.kind, monster.at);
            outbox.events.create(Spawn::Monster(MonsterSpawn {
                health: monster.health,
                elite: monster.elite,
                ..spawn
            }));
        }
        if stage.monsters.iter().any(|monster| content.bestiary[monster.kind].role.is_hostile()) {
            let later = Fight::new(0, waves::of_stage(stage), Time::ms(900));
            // The first wave is already standing.
            self.fight = Some(Fight { wave_count: later.wave_count + 1, ..later });
        }
    }

    fn contents(&self, room: &Room, content: &Content, rng: &mut Rng) -> Vec<Spawn> {
        let near = |(x, y)| self.floor.map.safe_tile_near(room.centre.shifted(x, y), |_| true);
        let sleeper = |id, tile| Spawn::Monster(MonsterSpawn::dormant(content.bestiary.kind(id), tile));
        let at_centre = |loot| Spawn::Pickup(Pickup::free(loot, room.centre));
        match room.purpose {
            Purpose::Start if self.floor.chapter == Chapter::Scriptorium => {
                vec![sleeper("dummy", near((2, -3)))]
            }
            Purpose::Treasure if rng.chance(MIMIC_CHANCE) => vec![sleeper("mimic", room.centre)],
            Purpose::Treasure => vec![at_centre(Loot::Chest)],
            Purpose::Shrine => rng.pick(Bargain::ALL).map(Loot::Shrine).map(at_centre).into_iter().collect(),
            Purpose::Shop => {
                let weapon = rng.pick(&Weapon::ALL[1..]).unwrap_or_default();
                let wares = [
                    (Loot::Offer, 85),
                    (Loot::Potion, 70),
                    (Loot::Heart(30), 30),
                    (Loot::Weapon(weapon), 50),
                ];
                let markup = Percent(85 + 15 * self.floor.chapter.number() as i32);
                let stall = |((loot, price), offset)| {
                    Spawn::Pickup(Pickup::priced(loot, near(offset), markup.of(price)))
                };
                wares.into_iter().zip(STALLS).map(stall).collect()
            }
            _ => Vec::new(),
        }
    }
}
