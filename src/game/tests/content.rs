//! The built-in data: that there is enough of it, and that none of it can fail in play.

use std::collections::BTreeSet;
use std::path::Path;

use super::content;
use super::harness::{Game, files_under};
use crate::engine::TICKS_PER_SECOND;
use crate::game::content::{Content, Effect, MonsterSpec};
use crate::game::{AiState, Boon, Chapter, Named, Role, Start, Weapon, tidy};

fn with_role(content: &Content, role: Role) -> Vec<&MonsterSpec> {
    content.bestiary.iter().map(|entry| entry.1).filter(|spec| spec.role == role).collect()
}

#[test]
fn the_chapters_bring_at_least_16_kinds_of_monster() {
    let content = content();
    let met: BTreeSet<_> =
        Chapter::ALL.iter().flat_map(|&chapter| &content.chapter(chapter).roster).collect();
    assert!(met.len() >= 16, "only {met:?}");
}

#[test]
fn every_monster_has_its_own_id_and_every_foe_can_start_an_attack() {
    let content = content();
    for (kind, spec) in content.bestiary.iter() {
        assert_eq!(content.bestiary.find(&spec.id), Ok(kind));
        assert!(spec.health > 0, "{}", spec.id);
        if spec.role.is_hostile() {
            // One that cost nothing would never use up a wave's budget.
            assert!(spec.cost > 0, "{}", spec.id);
            assert!(
                spec.moves.first().is_some_and(|first| first.range.is_some() && first.phase == 0),
                "{}",
                spec.id
            );
        }
    }
}

#[test]
fn each_chapter_has_its_own_boss_with_three_phases_and_at_least_four_patterns() {
    let content = content();
    let bosses = with_role(&content, Role::Boss);
    let named: BTreeSet<_> = Chapter::ALL.iter().map(|&chapter| &content.chapter(chapter).boss).collect();
    assert_eq!(named.len(), 4);
    assert_eq!(named, bosses.iter().map(|boss| &boss.id).collect::<BTreeSet<_>>());
    for boss in bosses {
        // A move without a range only continues the pattern before it.
        let patterns: Vec<_> = boss.moves.iter().filter(|attack| attack.range.is_some()).collect();
        assert!(patterns.len() >= 4, "{}", boss.id);
        let phases: BTreeSet<u8> = patterns.iter().map(|attack| attack.phase).collect();
        assert_eq!(phases, BTreeSet::from([0, 1, 2]), "{}", boss.id);
    }
}

#[test]
fn a_boss_goes_through_its_three_phases_as_it_is_hurt() {
    let content = content();
    for boss in with_role(&content, Role::Boss) {
        let mut game = Game::field("", &[(boss.id.as_str(), 5, 0)]);
        let phases = [boss.health, boss.health / 2, 1].map(|health| {
            game.monster_mut(0).health.now = health;
            game.monster(0).phase()
        });
        assert_eq!(phases, [0, 1, 2], "{}", boss.id);
    }
}

#[test]
fn five_weapons_differ_in_both_reach_and_rhythm() {
    let content = content();
    let specs: Vec<_> = Weapon::ALL.iter().map(|&weapon| content.weapon(weapon)).collect();
    assert_eq!(specs.len(), 5);
    for (index, one) in specs.iter().enumerate() {
        for other in &specs[..index] {
            assert_ne!(one.area, other.area);
            assert_ne!((one.wind_up, one.recovery), (other.wind_up, other.recovery));
        }
    }
}

#[test]
fn at_least_20_boons_can_be_taken() {
    let content = content();
    assert!(Boon::ALL.iter().filter(|&&boon| content.boon(boon).most > 0).count() >= 20);
}

#[test]
fn each_chapter_has_at_least_8_rooms_to_fight_in() {
    let content = content();
    for &chapter in Chapter::ALL {
        let rooms = content.fight_rooms(chapter).count();
        assert!(rooms >= content.chapter(chapter).rewards.len().max(8), "{chapter:?} has {rooms}");
    }
}

#[test]
fn every_room_file_is_built_in() {
    let content = content();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/game/data/rooms");
    let files = files_under(&folder);
    assert!(!files.is_empty());
    for file in files {
        let name =
            file.strip_prefix(&folder).unwrap().with_extension("").to_string_lossy().replace('\\', "/");
        let text = std::fs::read_to_string(&file).unwrap();
        assert_eq!(content.room(&name).source, tidy(&text), "{name}");
    }
}

#[test]
fn every_monster_that_the_data_names_is_a_foe_in_the_bestiary() {
    let content = content();
    let mut named: Vec<&String> = Vec::new();
    for &chapter in Chapter::ALL {
        let spec = content.chapter(chapter);
        named.extend(&spec.roster);
        named.extend(spec.opening.iter().flatten().flatten());
    }
    for (_, spec) in content.bestiary.iter() {
        named.extend(spec.splits_into.as_ref().map(|split| &split.0));
        for attack in &spec.moves {
            if let Effect::Summon(id, _) = &attack.effect {
                named.push(id);
            }
        }
    }
    for id in named {
        assert_eq!(content.bestiary.find(id).map(|kind| content.bestiary[kind].role), Ok(Role::Foe), "{id}");
    }
}

/// The Flood names its monsters in code, where only playing it finds a slip.
#[test]
fn the_floods_last_minute_brings_all_of_its_kinds() {
    let mut game = Game::new(Start::flood());
    for _ in 0..100 {
        // Over and over, the tick in which one of the last guests is drawn.
        game.hero_mut().tally.ticks = 546 * TICKS_PER_SECOND - 1;
        game.run(1);
    }
    let kinds: BTreeSet<_> = game.world.objects.monsters.values().map(|monster| monster.kind).collect();
    assert!(kinds.len() >= 11, "only {} kinds came", kinds.len());
}

#[test]
fn every_move_of_every_monster_warns_for_at_least_500_ms() {
    let content = content();
    for (_, spec) in content.bestiary.iter() {
        for (index, attack) in spec.moves.iter().enumerate() {
            let mut game = Game::field("", &[(spec.id.as_str(), 3, 0)]);
            // A move that is owed a repeat comes next, whatever its range and phase.
            let brain = &mut game.monster_mut(0).brain;
            brain.enter(AiState::Pursuing);
            brain.begin_move(spec, index, 1);
            game.run(1);
            let (id, monster) = (game.placed[0], game.monster(0));
            assert_eq!(monster.brain.state(), AiState::WindingUp, "move {index} of {}", spec.id);
            assert!(monster.brain.current_move(spec).is_some_and(|chosen| std::ptr::eq(chosen, attack)));
            assert_eq!(!monster.combat.targets().is_empty(), attack.effect.threatens_tiles());

            game.run_until(|game| {
                game.world.objects.monsters.get(id).is_none_or(|monster| monster.combat.wind_up().is_none())
            });
            let landed = game.now - 1;
            assert!(landed >= TICKS_PER_SECOND / 2, "move {index} of {} landed in tick {landed}", spec.id);
        }
    }
}
