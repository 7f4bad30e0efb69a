//! What the view makes of a world, read from the frame's data.

use std::collections::BTreeSet;

use super::harness::{HOME, Player, assets, field};
use crate::cell::{Cell, Frame, LooseCell, Rgb, Script, Slope};
use crate::game::{Action, Difficulty, Loot, Pickup, Progress, Role, Start, Tile, Time};
use crate::scene::Assets;
use crate::settings::Setting;

fn warned_cells(frame: &Frame) -> impl Iterator<Item = &Cell> {
    frame
        .world
        .cells()
        .iter()
        .filter(|cell| cell.surface.script == Script::Warning)
}

#[test]
fn a_boss_burns_hotter_and_has_fewer_letters_in_each_phase() {
    let looks: Vec<_> = (0..3)
        .map(|phase| {
            let mut player = Player::on_stage(&field("", &[("illuminator", 5, 0)]));
            let health = &mut player.first_monster_mut().body.health;
            health.now = health.max - phase * health.max / 3 - 1;
            player.run(3);
            player.forget_effects();
            let frame = player.frame();
            let widest = frame
                .lighting
                .lamps
                .iter()
                .find(|lamp| !lamp.is_major && lamp.radius > 7.0);
            let is_whole =
                |cell: &&LooseCell| cell.glyph.is_ascii_uppercase() && cell.paint.opacity == 1.0;
            (
                widest.unwrap().strength,
                frame.loose.iter().filter(is_whole).count(),
            )
        })
        .collect();
    assert!(
        looks
            .windows(2)
            .all(|pair| pair[0].0 < pair[1].0 && pair[0].1 > pair[1].1),
        "{looks:?}"
    );
}

#[test]
fn a_warning_fills_from_its_attacker_towards_its_far_end() {
    let mut player = Player::on_stage(&field("", &[("dummy", -4, 3)]));
    let line: Vec<_> = (-3..=3).map(|x| HOME.shifted(x, 3)).collect();
    player
        .first_monster_mut()
        .combat
        .attack(line.clone(), Time::ms(1000), Time::ZERO);
    let filled = [0, 30, 25].map(|ticks| {
        player.run(ticks);
        let frame = player.frame();
        let is_filled = |&tile: &Tile| player.cell_of(&frame, tile).paper.0[0] > 128;
        let filled = line.iter().take_while(|tile| is_filled(tile)).count();
        assert!(!line[filled..].iter().any(is_filled));
        filled
    });
    assert!(filled[0] < filled[1] && filled[1] < filled[2], "{filled:?}");
}

#[test]
fn a_lane_stays_marked_ahead_of_its_missile_and_clears_behind_it() {
    let mut player = Player::on_stage(&field("", &[("quill", 0, 5)]));
    let is_over = |player: &Player, y| {
        player
            .world()
            .objects
            .missiles
            .values()
            .any(|it| Tile::containing(it.position) == HOME.shifted(0, y))
    };
    player.run_until(|player| is_over(player, 2));
    let frame = player.frame();
    let is_red = |y| {
        let [red, green, _] = player.cell_of(&frame, HOME.shifted(0, y)).paper.0;
        red / 2 > green
    };
    assert_eq!([4, 1, -2].map(is_red), [false, true, true]);
}

#[test]
fn as_text_a_figure_is_its_letter_on_its_tile_with_its_limbs_round_it() {
    let mut player = Player::on_stage(&field("", &[("clasp", 4, -4)]));
    let frame = player.frame();
    let text: Vec<Vec<_>> = frame
        .to_string()
        .lines()
        .map(|line| line.chars().collect())
        .collect();
    let round = |tile, down: i32| {
        let [x, y] = player.pixel_of(tile);
        let column = (x + frame.scroll[0]) / frame.world_cell.width();
        let row = (y + frame.scroll[1]) / frame.world_cell.height();
        String::from_iter(&text[(row + down) as usize][column as usize - 1..][..3])
    };
    assert_eq!(round(HOME, 0), "≈@†");
    assert!(
        round(HOME.shifted(4, -4), 0).starts_with("◆C")
            && round(HOME.shifted(4, -4), 1).starts_with('∧')
    );
}

#[test]
fn each_foe_has_a_letter_of_its_own_and_each_boss_spells_its_name() {
    let Assets { content, art, .. } = assets();
    let mut taken = BTreeSet::new();
    for (kind, spec) in content.monsters.iter() {
        let word: String = art
            .of_monster(kind)
            .letters()
            .map(|(_, body)| body.glyph)
            .collect();
        let is_right = match spec.role {
            Role::Foe => {
                word.len() == 1
                    && word.starts_with(|it: char| it.is_ascii_alphabetic())
                    && taken.insert(word.clone())
            }
            Role::Boss if spec.recites() => word == "@",
            Role::Boss => word == content.id(kind).to_uppercase(),
            Role::Part | Role::Companion => word.len() == 1,
            Role::Dummy | Role::Prop => !word.contains(char::is_alphabetic),
        };
        assert!(is_right, "{} is {word}", content.id(kind));
    }
    assert!(
        ('a'..='z')
            .chain('A'..='Z')
            .all(|letter| taken.contains(&letter.to_string()))
    );
}

#[test]
fn a_hit_flashes_one_letter_of_a_boss() {
    let mut player = Player::on_stage(&field("", &[("furnace", 5, 0)]));
    player.run(70);
    player.tap(Action::Bolt);
    player.run_until(|player| player.world().hero().tally.damage_dealt > 0);
    let is_white =
        |cell: &&LooseCell| cell.glyph.is_ascii_uppercase() && cell.paint.ink == Rgb::WHITE;
    assert_eq!(player.frame().loose.iter().filter(is_white).count(), 1);
}

#[test]
fn the_hud_counts_the_waves_of_a_fight() {
    let stage = "map = '@........'\nmonsters = [{ kind = 'blot', at = [7, 0] }, { kind = 'blot', at = [8, 0], wave = 2 }]";
    let mut player = Player::on_stage(stage);
    assert!(player.frame().to_string().contains("Wave 1/2"));
    player.first_monster_mut().body.health.now = 1;
    player.input.press(Action::Bolt);
    player.run_until(|player| player.world().hero().tally.kills == 1);
    player.run(60);
    assert!(player.frame().to_string().contains("Wave 2/2"));
}

#[test]
fn gates_bar_the_ways_out_for_as_long_as_a_fight_lasts() {
    let bars = |player: &mut Player| {
        player.run(60);
        player
            .game
            .frame(3840, 1080)
            .world
            .cells()
            .iter()
            .filter(|cell| cell.glyph == '╫')
            .count()
    };
    let mut player = Player::of(Start::story());
    assert_eq!(bars(&mut player), 0);
    player.enter_fight();
    assert!(bars(&mut player) > 0);
    let run = &mut player.world_mut().run;
    run.floor.rooms[run.fight.take().unwrap().room].progress = Progress::Cleared;
    player.run(60);
    assert_eq!(bars(&mut player), 0);
}

#[test]
fn the_camera_leans_into_a_room_from_its_edge_unless_a_flier_is_beyond_it() {
    let hero_column = |kind| {
        let map = format!(
            "{}@{}",
            format!("{}\n", ".".repeat(15)).repeat(14),
            ".".repeat(14)
        );
        let mut player = Player::on_stage(&format!(
            "map = '''\n{map}\n'''\nmonsters = [{{ kind = '{kind}', at = [14, 0] }}]"
        ));
        player
            .first_monster_mut()
            .body
            .mover
            .place(Tile::new(-7, 21));
        player.forget_effects();
        let frame = player.frame();
        (frame.size[0] as i32 / 2 - player.pixel_of(Tile::new(0, 14))[0]) / frame.world_cell.width()
    };
    assert_eq!([hero_column("blot"), hero_column("moth")], [36, 13]);
}

#[test]
fn a_sleeping_mimic_glows_as_a_chest_does() {
    let mut mimic = Player::on_stage(&field("", &[("mimic", 4, 0)]));
    let mut chest = Player::on_stage(&field("", &[]));
    let tile = mimic.first_monster_mut().tile();
    chest
        .world_mut()
        .objects
        .pickups
        .take(Pickup::free(Loot::Chest, tile));
    let [mimic, chest] = [mimic, chest].map(|mut player| {
        player.run(30);
        player.frame()
    });
    assert!(mimic.lighting == chest.lighting && mimic.world.cells() == chest.world.cells());
}

#[test]
fn a_hero_on_a_warning_is_shown_the_nearest_tile_that_is_not() {
    let mut player = Player::on_stage(&field("", &[("dummy", 6, 0)]));
    player.world_mut().start.difficulty = Difficulty::Easy;
    let rings = |player: &mut Player| -> Vec<_> {
        player
            .frame()
            .loose
            .iter()
            .filter(|cell| cell.glyph == '◎')
            .map(|cell| cell.place.pixel())
            .collect()
    };
    assert!(rings(&mut player).is_empty());
    let here = player.world().hero().tile();
    let combat = &mut player.first_monster_mut().combat;
    let gap = here.shifted(-2, 1);
    combat.attack(
        here.around(2).tiles().filter(|&tile| tile != gap),
        Time::ms(900),
        Time::ZERO,
    );
    assert_eq!(rings(&mut player), [player.pixel_of(gap)]);
    player.world_mut().start.difficulty = Difficulty::Normal;
    assert!(rings(&mut player).is_empty(), "by default, only on easy");
}

#[test]
fn no_refuge_is_shown_across_a_pit() {
    let refuges = |between: &str| {
        let stage = format!(
            "map = '''\n@{between}.\n...\n'''\nmonsters = [{{ kind = 'dummy', at = [0, 1] }}]"
        );
        let mut player = Player::on_stage(&stage);
        player
            .game
            .context
            .store
            .settings
            .set(Setting::SafeTiles, 1);
        let warned = [(0, 0), (1, 0), (1, 1), (2, 1)].map(|(x, y)| Tile::new(x, y));
        player
            .first_monster_mut()
            .combat
            .attack(warned, Time::ms(900), Time::ZERO);
        player
            .frame()
            .loose
            .iter()
            .filter(|cell| cell.glyph == '◎')
            .count()
    };
    assert_eq!([refuges("."), refuges(" ")], [1, 0]);
}

#[test]
fn a_warning_is_drawn_only_where_someone_could_stand() {
    let crosses = |x| {
        let mut player =
            Player::on_stage("map = '.@.   #'\nmonsters = [{ kind = 'dummy', at = [0, 0] }]");
        player
            .first_monster_mut()
            .combat
            .attack([Tile::new(x, 0)], Time::ms(900), Time::ZERO);
        warned_cells(&player.frame()).count() > 0
    };
    assert_eq!([2, 3, 6].map(crosses), [true, false, false]);
}

#[test]
fn a_bosss_banner_is_on_the_far_side_of_the_hero() {
    for offset in [-4, 4] {
        let mut player = Player::on_stage(&field("", &[("illuminator", offset, offset)]));
        player.run(30);
        let frame = player.frame();
        let (title, _) = frame
            .labels()
            .find(|(_, text)| *text == "Who Burns at Both Ends")
            .unwrap();
        let hero = player.pixel_of(player.world().hero().tile());
        assert_eq!(title.centre[1] > hero[1], offset < 0);
    }
}

#[test]
fn a_sign_or_a_price_fades_only_while_it_lies_over_the_hero() {
    for (price, sign) in [(0, "Chest"), (25, "Chest"), (25, "$25")] {
        let opacity = |tile| {
            let mut player = Player::on_stage(&field("", &[]));
            player
                .world_mut()
                .objects
                .pickups
                .take(Pickup::priced(Loot::Chest, tile, price));
            player.run(30);
            let frame = player.frame();
            frame
                .labels()
                .find(|(_, text)| *text == sign)
                .unwrap()
                .0
                .opacity
        };
        assert!(opacity(HOME.shifted(-2, -1)) < 80, "{sign} at {price}");
        assert_eq!(
            [opacity(HOME.shifted(2, 2)), opacity(HOME.shifted(2, -3))],
            [u8::MAX; 2]
        );
    }
}

#[test]
fn the_ring_to_hold_lies_over_the_warnings() {
    let mut player = Player::of(Start::story());
    player.world_mut().run.floor.rooms[1].encounter = Some("blotter".into());
    player.enter_fight();
    let is_ring = |cell: &&Cell| {
        Slope::from_line(cell.glyph).is_some() && cell.ink.0[0] < 150 && cell.ink.0[2] > 230
    };
    let ring = |player: &mut Player| player.frame().world.cells().iter().filter(is_ring).count();
    player.run_until(|player| player.world().warnings().count() > 0);
    player.forget_effects();
    let bare = ring(&mut player);

    let centre = player.world().run.floor.rooms[1].centre;
    for (_, monster) in player.world_mut().bodies.monsters.iter_mut() {
        monster
            .combat
            .attack(centre.around(4).tiles(), Time::ms(900), Time::ZERO);
    }
    assert!(warned_cells(&player.frame()).count() > 500);
    assert!(bare > 40 && ring(&mut player) == bare);
}
