//! Every room for fights, as it is drawn and mirrored: it is fair, it can be won, and it has no safe perch.

use super::Seat;
use super::audit::Audit;
use crate::bot::Skill;
use crate::game::tests::content;
use crate::game::{
    Chapter, Content, Input, Map, MonsterKind, Rng, SceneRequest, Stage, StageMonster, Start, Tile,
    World,
};

const TWO_MINUTES: u32 = 7200;
const HALF_A_MINUTE: u32 = 1800;
const FOES: usize = 6;

/// Each room with its name and its chapter, and then its mirror image.
fn rooms(content: &Content) -> Vec<(String, Chapter, Stage)> {
    let mut rooms = Vec::new();
    for chapter in content.played_chapters() {
        let spec = &content[chapter];
        for &room in &spec.rooms.fights {
            let mut stage = content[room].clone();
            stage.theme = chapter;
            stage.health = Some(1_000_000);
            rooms.push((
                format!("{}, mirrored", content.id(room)),
                chapter,
                mirrored(&stage),
            ));
            rooms.push((content.id(room).to_owned(), chapter, stage));
        }
    }
    rooms
}

fn mirrored(stage: &Stage) -> Stage {
    let flip = |tile: Tile| Tile::new(tile.y, tile.x);
    let [width, height] = stage.map.size();
    let mut mirrored = stage.clone();
    mirrored.map = Map::new(height, width);
    for tile in stage.map.bounds().tiles() {
        mirrored.map.set(flip(tile), stage.map.get(tile));
        mirrored.map.set_height(flip(tile), stage.map.height(tile));
    }
    mirrored.start = flip(stage.start);
    mirrored.pots = stage.pots.iter().copied().map(flip).collect();
    mirrored
}

fn free_tiles(stage: &Stage) -> Vec<Tile> {
    let tiles = stage.map.bounds().tiles();
    tiles
        .filter(|tile| {
            stage.map.get(*tile).is_safe() && *tile != stage.start && !stage.pots.contains(tile)
        })
        .collect()
}

/// A monster that comes at once, and awake.
fn arrival(kind: MonsterKind, at: Tile) -> StageMonster {
    StageMonster {
        kind,
        at,
        health: None,
        elite: None,
        wave: 2,
    }
}

#[test]
fn the_bot_wins_every_room_against_its_chapters_foes_and_is_never_hit_unfairly() {
    let content = content();
    let mut faults = Vec::new();
    for (name, chapter, mut stage) in rooms(&content) {
        let mut rng = Rng::new(&name, "foes");
        let mut tiles = free_tiles(&stage);
        let mut kinds: Vec<_> = content[chapter].roster.iter().flatten().copied().collect();
        rng.shuffle(&mut tiles);
        rng.shuffle(&mut kinds);
        stage.monsters = kinds
            .into_iter()
            .zip(tiles)
            .take(FOES)
            .map(|(kind, at)| arrival(kind, at))
            .collect();

        let mut seat = Seat::new(Start::on_stage(stage), Skill::Skilled);
        let mut audit = Audit::default();
        for tick in 0..TWO_MINUTES {
            seat.tick();
            audit.watch(&seat.world, tick);
            if seat.is_over() {
                break;
            }
        }
        if seat.world.scene() != SceneRequest::Victory {
            faults.push(format!("{name} is not won"));
        }
        faults.extend(
            audit
                .unwarned
                .iter()
                .chain(&audit.inescapable)
                .map(|fault| format!("{name}: {fault}")),
        );
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_foe_of_each_gait_reaches_a_hero_who_stands_on_any_brink() {
    const FOES: [&str; 6] = ["blot", "roller", "quill", "moth", "pendant", "ligature"];
    let content = content();
    let mut faults = Vec::new();
    for (name, _, stage) in rooms(&content) {
        let mut tiles = free_tiles(&stage);
        Rng::new(&name, "perches").shuffle(&mut tiles);
        let map = &stage.map;
        let is_a_brink = |tile: &&Tile| {
            tile.around(1)
                .tiles()
                .any(|near| map.is_walkable(near) && map.rise(**tile, near).is_a_drop())
        };

        for (&perch, kind) in tiles.iter().filter(is_a_brink).zip(FOES) {
            let lowest = tiles
                .iter()
                .filter(|&&tile| tile != perch)
                .min_by_key(|&&tile| map.height(tile));
            let mut stage = stage.clone();
            stage.start = perch;
            stage.monsters = vec![arrival(content.find(kind).unwrap(), *lowest.unwrap())];

            let mut world = World::new(content.clone(), Start::on_stage(stage));
            let is_reached = (0..HALF_A_MINUTE).any(|_| {
                world.tick(&Input::default());
                world.hero().tally.damage_taken > 0
            });
            if !is_reached {
                let at: Vec<_> = world
                    .bodies
                    .monsters
                    .values()
                    .filter(|it| it.role.is_hostile())
                    .map(|it| it.tile())
                    .collect();
                faults.push(format!("{name}: no {kind} reaches {perch:?} from {at:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
