//! What stands on a floor before the hero does anything.

use super::floor::{Purpose, Room};
use super::state::{Fight, Run};
use super::waves;
use crate::engine::{Percent, Rng, Time};
use crate::game::components::Health;
use crate::game::content::{Bargain, Content, Loot, Prices, Stage, StageMonster};
use crate::game::objects::{Commands, MonsterSpawn, Pickup, Spawn};
use crate::game::parse::Named;
use crate::game::space::Tile;
use crate::game::start::Start;

/// From the centre of the shop.
const STALLS: [(i32, i32); Prices::MAX_WARES + 1] =
    [(-2, 2), (0, 2), (2, 0), (2, -2), (-4, 2), (2, -4)];

impl Run {
    pub fn furnish(&mut self, start: &Start, content: &Content, commands: &mut Commands) {
        let pot = |&tile| Spawn::Monster(MonsterSpawn::dormant(content.known.pot, tile));
        let mut spawns = Vec::new();
        if let Some(stage) = &start.stage {
            spawns.extend(
                stage
                    .monsters
                    .iter()
                    .copied()
                    .filter(|monster| monster.wave == 1)
                    .map(sleeper),
            );
            spawns.extend(stage.pots.iter().map(pot));
            self.fight = stage_fight(stage, content);
        } else {
            let mut rng = Rng::new(
                &start.seed,
                ("furniture", content[self.floor.chapter].number),
            );
            spawns.extend(self.floor.pots.iter().map(pot));
            for room in &self.floor.rooms {
                // Its foes wait for its fight.
                spawns.extend(
                    room.monsters(content)
                        .filter(|it| !content[it.kind].role.is_hostile())
                        .map(sleeper),
                );
                spawns.extend(self.contents(room, start, content, &mut rng));
            }
        }
        for spawn in spawns {
            commands.create(spawn);
        }
    }

    fn contents(&self, room: &Room, start: &Start, content: &Content, rng: &mut Rng) -> Vec<Spawn> {
        let at_centre = |loot| Spawn::Pickup(Pickup::free(loot, room.centre));
        let mimics = &content.prices.mimics;
        match room.purpose {
            Purpose::Treasure if rng.chance(content.prices.mimic_chance) => {
                // A copy of the dice, so that the wares do not depend on how many kinds of mimic there are.
                let mimic = mimics[rng.clone().below(mimics.len())];
                vec![Spawn::Monster(MonsterSpawn::dormant(mimic, room.centre))]
            }
            Purpose::Treasure => vec![at_centre(Loot::Chest)],
            Purpose::Shrine => rng
                .pick(Bargain::ALL)
                .map(Loot::Shrine)
                .map(at_centre)
                .into_iter()
                .collect(),
            Purpose::Shop => self.wares(room.centre, start, content, rng),
            Purpose::Event => vec![at_centre(Loot::Page)],
            Purpose::Start | Purpose::Fight { .. } | Purpose::Boss | Purpose::Arena => Vec::new(),
        }
    }

    pub(super) fn wares(
        &self,
        centre: Tile,
        start: &Start,
        content: &Content,
        rng: &mut Rng,
    ) -> Vec<Spawn> {
        let prices = &content.prices;
        let weapon = rng.pick(&Vec::from_iter(
            content.weapons.keys().filter(|&weapon| weapon != start.kit),
        ));
        let wares = prices
            .wares
            .iter()
            .copied()
            .chain(weapon.map(|weapon| (Loot::Weapon(weapon), prices.weapon)));
        let markup = Percent(prices.markup.after(content[self.floor.chapter].number - 1));
        let mut taken = Vec::new();
        let stall = |((loot, price), (x, y))| {
            let tile = self
                .floor
                .map
                .safe_tile_near(centre.shifted(x, y), |tile| !taken.contains(&tile));
            taken.push(tile);
            Spawn::Pickup(Pickup::priced(loot, tile, markup.of(price).max(1)))
        };
        wares.zip(STALLS).map(stall).collect()
    }
}

fn sleeper(
    StageMonster {
        kind,
        at,
        health,
        elite,
        ..
    }: StageMonster,
) -> Spawn {
    Spawn::Monster(MonsterSpawn {
        health: health.map(Health::full),
        elite,
        ..MonsterSpawn::dormant(kind, at)
    })
}

fn stage_fight(stage: &Stage, content: &Content) -> Option<Fight> {
    let later = waves::as_written(
        stage
            .monsters
            .iter()
            .copied()
            .filter(|monster| monster.wave > 1),
    );
    // The first wave is already standing.
    let mut fight = Fight::new(
        0,
        [Vec::new()].into_iter().chain(later).collect(),
        Time::ms(900),
        None,
    );
    fight.next_wave();
    stage
        .monsters
        .iter()
        .any(|monster| content[monster.kind].role.is_hostile())
        .then_some(fight)
}
