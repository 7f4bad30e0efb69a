//! What stands on a floor before the heroes do anything.

use super::floor::{Purpose, Room};
use super::residents::{seat_everyone, seat_the_household, seat_the_people_of};
use super::secrets::rare_mark;
use super::state::{Fight, Run};
use super::waves;
use crate::engine::{Percent, Rng, Time};
use crate::game::components::Health;
use crate::game::content::{Bargain, Content, Loot, Prices, Stage, StageMonster};
use crate::game::home::HomeVisit;
use crate::game::objects::{Commands, MonsterSpawn, Pickup, Spawn};
use crate::game::parse::Named;
use crate::game::space::Tile;
use crate::game::start::Start;

/// Where each ware stands, in tiles from the centre of the shop.
const STALLS: [(i32, i32); Prices::MAX_WARES + 1] =
    [(-2, 2), (0, 2), (2, 0), (2, -2), (-4, 2), (2, -4)];
/// The lull that a stage's fight begins with.
const STAGE_LULL: Time = Time::ms(900);

impl Run {
    pub fn furnish(&mut self, start: &Start, content: &Content, commands: &mut Commands) {
        if let Some(stage) = &start.stage {
            furnish_stage(stage, content, commands);
            self.fight = stage_fight(stage, content);
        } else if let Some(visit) = HomeVisit::of(start, content) {
            seat_the_household(visit.past(content), commands);
            self.visit = Some(Box::new(visit));
        } else {
            self.furnish_rooms(start, content, commands);
        }
    }

    fn furnish_rooms(&self, start: &Start, content: &Content, commands: &mut Commands) {
        place_pots(&self.floor.pots, content, commands);
        seat_everyone(&self.floor, content, commands);

        let chapter_number = content[self.floor.chapter].number;
        let mut rng = Rng::new(&start.seed, ("furniture", chapter_number));
        for room in &self.floor.rooms {
            for monster in room.monsters(content) {
                // A room's foes wait for its fight.
                if !content[monster.kind].role.is_hostile() {
                    commands.create(sleeper(monster));
                }
            }
            for spawn in self.contents(room, start, content, &mut rng) {
                commands.create(spawn);
            }
        }
    }

    /// The chest, shrine, wares or mark that a room is there for.
    fn contents(&self, room: &Room, start: &Start, content: &Content, rng: &mut Rng) -> Vec<Spawn> {
        let at_centre = |loot| Spawn::Pickup(Pickup::free(loot, room.centre));
        let mimics = &content.prices.mimics;
        match room.purpose {
            Purpose::Treasure => {
                let is_a_mimic = rng.chance(content.prices.mimic_chance);
                if !is_a_mimic {
                    return vec![at_centre(Loot::Chest)];
                }
                // A copy of the dice picks the mimic, so that the wares do not depend on how many
                // kinds of mimic there are.
                let mimic = mimics[rng.clone().below(mimics.len())];
                vec![Spawn::Monster(MonsterSpawn::dormant(mimic, room.centre))]
            }
            Purpose::Shrine => match rng.pick(Bargain::ALL) {
                Some(bargain) => vec![at_centre(Loot::Shrine(bargain))],
                None => Vec::new(),
            },
            Purpose::Shop => self.wares(room.centre, start, content, rng),
            Purpose::Secret if room.encounter.is_none() => {
                vec![at_centre(rare_mark(start, content, rng))]
            }
            Purpose::Event
            | Purpose::Porch
            | Purpose::Secret
            | Purpose::Start
            | Purpose::Fight { .. }
            | Purpose::Boss
            | Purpose::Arena => Vec::new(),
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
        let mut wares = prices.wares.to_vec();
        let weapons = content.weapons.keys();
        let other_weapons: Vec<_> = weapons.filter(|&weapon| weapon != start.kit).collect();
        if let Some(weapon) = rng.pick(&other_weapons) {
            wares.push((Loot::Weapon(weapon), prices.weapon));
        }

        let markup = Percent(prices.markup.after(content[self.floor.chapter].number - 1));
        let map = &self.floor.map;
        let mut taken = Vec::new();
        let mut spawns = Vec::new();
        for ((loot, price), (x, y)) in wares.into_iter().zip(STALLS) {
            let tile = map.safe_tile_near(centre.shifted(x, y), |tile| !taken.contains(&tile));
            taken.push(tile);
            let price = markup.of(price).max(1);
            spawns.push(Spawn::Pickup(Pickup::priced(loot, tile, price)));
        }
        spawns
    }
}

fn furnish_stage(stage: &Stage, content: &Content, commands: &mut Commands) {
    for &monster in &stage.monsters {
        if monster.wave == 1 {
            commands.create(sleeper(monster));
        }
    }
    place_pots(&stage.pots, content, commands);
    seat_the_people_of(stage, commands);
}

fn place_pots(tiles: &[Tile], content: &Content, commands: &mut Commands) {
    for &tile in tiles {
        let pot = MonsterSpawn::dormant(content.known.pot, tile);
        commands.create(Spawn::Monster(pot));
    }
}

fn sleeper(monster: StageMonster) -> Spawn {
    Spawn::Monster(MonsterSpawn {
        health: monster.health.map(Health::full),
        elite: monster.elite,
        ..MonsterSpawn::dormant(monster.kind, monster.at)
    })
}

/// The fight of a stage, if the stage has anything hostile.
fn stage_fight(stage: &Stage, content: &Content) -> Option<Fight> {
    let is_hostile = |monster: &StageMonster| content[monster.kind].role.is_hostile();
    if !stage.monsters.iter().any(is_hostile) {
        return None;
    }

    // The first wave is already standing, so the fight has an empty one that counts as called.
    let mut all_waves = vec![Vec::new()];
    let later = stage.monsters.iter().filter(|monster| monster.wave > 1);
    all_waves.extend(waves::as_written(later.copied()));
    let mut fight = Fight::new(0, all_waves, STAGE_LULL, None);
    fight.next_wave();
    Some(fight)
}
