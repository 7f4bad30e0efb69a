//! Seeded runs from the first room to the end. `GLYPHFALL_BOT_RUNS` says how many.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::Seat;
use super::audit::Audit;
use crate::bot::Skill;
use crate::game::tests::{content, key};
use crate::game::{
    Difficulty, Input, Likeness, Line, Mark, MonsterKind, Named, Role, Snapshot, Start,
};

const AN_HOUR: u32 = 216_000;

struct Played {
    /// The flags with which `glyphfall sim` plays it again.
    name: String,
    has_ended: bool,
    first_tick_off_the_floor: Option<u32>,
    audit: Audit,
}

/// Played once, for all that is asked of them.
static RUNS: LazyLock<Vec<Played>> = LazyLock::new(|| {
    let count = std::env::var("GLYPHFALL_BOT_RUNS").map_or(Ok(4), |count| count.parse::<u32>());
    let count = count
        .ok()
        .filter(|&count| count > 0)
        .expect("GLYPHFALL_BOT_RUNS is a number from 1");
    (1..=count)
        .zip([Skill::Skilled, Skill::Novice].into_iter().cycle())
        .map(play)
        .collect()
});

fn play((seed, skill): (u32, Skill)) -> Played {
    let mut seat = Seat::new(Start::story().with_seed(&seed.to_string()), skill);
    let mut audit = Audit::default();
    let mut first_tick_off_the_floor = None;
    for tick in 0..AN_HOUR {
        seat.tick();
        audit.watch(&seat.world, tick);
        if !seat.world.space.map().is_walkable(seat.world.hero().tile()) {
            first_tick_off_the_floor.get_or_insert(tick);
        }
        if seat.is_over() {
            break;
        }
    }
    let name = format!("--seed {seed} --bot {skill:?}").to_lowercase();
    Played {
        name,
        has_ended: seat.is_over(),
        first_tick_off_the_floor,
        audit,
    }
}

#[track_caller]
fn assert_no_faults(faults_of: impl Fn(&Played) -> Vec<String>) {
    let named = |run: &Played| -> Vec<String> {
        faults_of(run)
            .iter()
            .map(|fault| format!("{}: {fault}", run.name))
            .collect()
    };
    let faults: Vec<_> = RUNS.iter().flat_map(named).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_run_ends_in_a_win_or_a_death_within_an_hour() {
    assert_no_faults(|run| {
        if run.has_ended {
            Vec::new()
        } else {
            vec!["it stalls".to_owned()]
        }
    });
}

#[test]
fn the_hero_is_never_over_the_void() {
    assert_no_faults(|run| {
        run.first_tick_off_the_floor
            .iter()
            .map(|tick| format!("tick {tick}"))
            .collect()
    });
}

#[test]
fn every_hit_on_the_hero_had_half_a_second_of_warning() {
    assert_no_faults(|run| run.audit.unwarned.clone());
    assert!(
        RUNS.iter().any(|run| run.audit.hits > 0),
        "the hero was never hit"
    );
}

#[test]
fn every_warning_under_the_hero_leaves_a_way_out_in_time() {
    assert_no_faults(|run| run.audit.inescapable.clone());
    assert!(
        RUNS.iter().all(|run| run.audit.warnings_underfoot > 0),
        "the hero was never attacked"
    );
}

#[test]
fn a_run_that_is_saved_and_resumed_at_every_checkpoint_still_finishes() {
    let mut seat = Seat::new(
        Start::story().with_difficulty(Difficulty::Easy),
        Skill::Skilled,
    );
    let mut fights_entered = BTreeSet::new();
    let mut is_fresh = true;
    for _ in 0..AN_HOUR {
        seat.tick();
        if seat.is_over() {
            break;
        }
        let run = &seat.world.run;
        // Resuming is a checkpoint itself, and so is entering the same fight again.
        let is_checkpoint = !std::mem::take(&mut is_fresh) && seat.world.is_at_checkpoint();
        let is_due = is_checkpoint
            && match &run.fight {
                Some(fight) => fights_entered.insert((run.floor.chapter, fight.room)),
                None => !run.is_fighting,
            };
        if is_due {
            let json = serde_json::to_string(&Snapshot::of(&seat.world)).unwrap();
            seat.world = serde_json::from_str::<Snapshot>(&json)
                .unwrap()
                .restore(content())
                .unwrap();
            seat.input = Input::default();
            is_fresh = true;
        }
    }
    let floor = &seat.world.run.floor;
    assert!(
        seat.is_over(),
        "it stalls in {:?} at {:?}",
        floor.chapter,
        seat.world.hero().tile()
    );
    assert!(
        seat.world.chapter_reached() > 1 && fights_entered.len() > 6,
        "it ended too soon to show much"
    );
}

#[test]
fn every_move_of_every_troupe_and_boss_is_fair() {
    let content = content();
    let mut unmade = BTreeSet::new();
    let chapters = content.story.iter().map(|&chapter| &content[chapter]);
    let groups = chapters.flat_map(|it| {
        it.roster
            .iter()
            .map(|troupe| troupe.repeat(2))
            .chain(it.bosses.iter().map(|&boss| vec![boss]))
    });
    let rows = format!("{}\n", ".".repeat(19)).repeat(9);
    let mut made = BTreeSet::new();
    for (group, round) in groups.flat_map(|group| (0..24).map(move |round| (group.clone(), round)))
    {
        // Some moves need luck, or a late phase, so it goes on until all have been seen.
        if round >= 3 && unmade.is_subset(&made) {
            continue;
        }
        let skill = [Skill::Novice, Skill::Kiter, Skill::Skilled][round % 3];
        let entry = |(index, &kind): (usize, &MonsterKind)| {
            let health = content[kind].health.clamp(200, [2500, 900][round % 2]);
            format!(
                "{{ kind = '{}', at = [{}, 5], hp = {health} }}",
                content.id(kind),
                6 + 2 * index
            )
        };
        let monsters: Vec<_> = group.iter().enumerate().map(entry).collect();
        let stage = format!(
            "map = '''\n{rows}.........@.........\n{rows}'''\nmonsters = [{}]\nhero = {{ hp = 9999, dash = '+' }}",
            monsters.join(", ")
        );
        let mut seat = Seat::new(
            Start::stage(&stage).unwrap().with_seed(&round.to_string()),
            skill,
        );
        let mut audit = Audit::default();
        for tick in 0..9000 {
            seat.tick();
            audit.watch(&seat.world, tick);
            for monster in seat.world.bodies.monsters.values() {
                unmade.extend(
                    (0..content[monster.kind].moves.len() as u8)
                        .map(|index| (content.id(monster.kind), index)),
                );
                made.extend(
                    monster
                        .brain
                        .current_move()
                        .map(|index| (content.id(monster.kind), index)),
                );
            }
            if seat.is_over() {
                break;
            }
        }
        assert_eq!(
            [audit.unwarned, audit.inescapable].concat(),
            [""; 0],
            "{skill:?} against {monsters:?}"
        );
    }
    assert_eq!(unmade.difference(&made).collect::<Vec<_>>(), [&("", 0); 0]);
}

#[test]
fn every_move_of_the_last_boss_is_fair_whoever_it_takes_after() {
    let content = content();
    let boss = key("former_self");
    let rows = format!("{}\n", ".".repeat(19)).repeat(9);
    let stage = format!(
        "map = '''\n{rows}.........@.........\n{rows}'''\nmonsters = [{{ kind = 'former_self', at = [6, 5], hp = 99999 }}]\nhero = {{ hp = 99999 }}"
    );
    let mut made = BTreeSet::new();
    let weapons = content.weapons.keys().cycle();
    for (round, (marks, weapon)) in Mark::ALL.chunks(2).zip(weapons).enumerate() {
        let mut winner = Likeness {
            weapon,
            ..Likeness::default()
        };
        for &line in Line::ALL {
            winner.loadout.write(line, marks.iter().copied().collect());
        }
        let start = Start {
            last_winner: Some(winner),
            ..Start::stage(&stage).unwrap()
        };
        let mut seat = Seat::new(
            start,
            [Skill::Novice, Skill::Skilled, Skill::Kiter][round % 3],
        );
        let mut audit = Audit::default();
        for tick in 0..6000 {
            seat.tick();
            audit.watch(&seat.world, tick);
            made.extend(seat.world.boss().and_then(|boss| boss.brain.current_move()));
        }
        assert_eq!(
            [audit.unwarned, audit.inescapable].concat(),
            [""; 0],
            "{marks:?}"
        );
    }
    assert_eq!(made.len(), content.monsters[boss].moves.len(), "{made:?}");
}

#[test]
fn a_kiter_whose_shots_get_nowhere_walks_up_in_the_end() {
    let mut seat = Seat::new(super::room_with("caster"), Skill::Kiter);
    for (_, hero) in seat.world.bodies.heroes.iter_mut() {
        hero.body.health.change_max(1_000_000);
    }
    for _ in 0..10_000 {
        seat.tick();
        for (_, missile) in seat.world.objects.missiles.iter_mut() {
            missile.range = 0;
        }
    }
    assert!(seat.world.hero().tally.damage_by_line[0] > 0);
}

#[test]
fn a_stage_of_any_one_foe_comes_to_an_end_with_any_weapon() {
    let content = content();
    for (kind, _) in content
        .monsters
        .iter()
        .filter(|(_, spec)| spec.role == Role::Foe)
    {
        for (weapon, at) in content
            .weapons
            .keys()
            .flat_map(|weapon| ["[2, 1]", "[6, 2]"].map(|at| (content.id(weapon), at)))
        {
            let monsters = format!(
                "monsters = [{{ kind = '{}', at = {at} }}]",
                content.id(kind)
            );
            let stage = format!(
                "map = '''@......\n.......\n.......'''\n{monsters}\nhero.weapon = '{weapon}'"
            );
            let mut seat = Seat::new(Start::stage(&stage).unwrap(), Skill::Skilled);
            for _ in 0..3600 {
                seat.tick();
            }
            assert!(seat.is_over(), "{stage}");
        }
    }
}
