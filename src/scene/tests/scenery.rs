//! What the view makes of a world, read from the frame's data.

use super::harness::{Player, field};
use crate::cell::{AuraKind, Chord, TypeSize};
use crate::game::{Action, Loot, Pickup, Progress, Start, Tile, Time};

#[test]
fn a_bridge_through_a_back_wall_gets_an_arch_and_a_bare_gap_gets_none() {
    let curved_cells = |map: &str| {
        let frame = Player::on_stage(&format!("map = '''\n{map}\n'''")).frame();
        frame.world.cells().iter().filter(|cell| Chord::from_glyph(cell.glyph).is_some()).count()
    };
    assert!(curved_cells("##===##\n#..@...") > 20);
    assert!(curved_cells("##\n#.\n=.\n=@\n=.\n#.") > 20);
    assert_eq!(curved_cells("##   ##\n#..@..."), 0);
    assert_eq!(curved_cells("#..@...\n##===##"), 0, "a front wall is cut down, and would hide the room");
}

#[test]
fn a_boss_looks_fiercer_in_each_phase() {
    let looks: Vec<_> = (0..3)
        .map(|phase| {
            let mut player = Player::on_stage(&field("", &[("illuminator", 5, 0)]));
            let health = &mut player.first_monster_mut().health;
            health.now = health.max - phase * health.max / 3 - 1;
            player.run(3);
            player.forget_effects();
            let frame = player.frame();
            let widest = frame
                .auras
                .iter()
                .filter(|aura| matches!(aura.kind, AuraKind::Glow(_)))
                .max_by_key(|aura| aura.radii);
            (widest.unwrap().strength, frame.loose.len())
        })
        .collect();
    assert!(looks.windows(2).all(|pair| pair[0].0 < pair[1].0 && pair[0].1 < pair[1].1), "{looks:?}");
}

#[test]
fn a_hero_on_a_warning_is_marked_overhead() {
    let mut player = Player::on_stage(&field("", &[("dummy", 3, 0)]));
    let here = player.world().hero().tile();
    let mut is_marked_with_a_warning_on = |tile| {
        player.first_monster_mut().combat = Default::default();
        player.first_monster_mut().combat.attack([tile], Time::ms(900), Time::ZERO);
        let text = player.frame().to_string();
        assert!(text.contains("(@)"));
        text.contains("▐×▌")
    };
    assert!(is_marked_with_a_warning_on(here) && !is_marked_with_a_warning_on(here.shifted(1, 0)));
}

#[test]
fn figures_in_small_type_are_whole_in_the_text_of_a_picture() {
    let frame = Player::on_stage(&field("", &[])).game.frame(1280, 720).clone();
    assert!(frame.small_cell.width() < frame.world_cell.width());
    assert!(frame.to_string().contains("(@)") && frame.to_string().contains("/▓V▓\\"));
}

#[test]
fn the_hud_counts_the_waves_of_a_fight() {
    let stage = "map = '@........'\nmonsters = [{ kind = 'blot', at = [7, 0] }, { kind = 'blot', at = [8, 0], wave = 2 }]";
    let mut player = Player::on_stage(stage);
    assert!(player.frame().to_string().contains("Wave 1/2"));
    player.first_monster_mut().health.now = 1;
    player.input.press(Action::Bolt);
    player.run_until(|player| player.world().hero().tally.kills == 1);
    player.run(60);
    assert!(player.frame().to_string().contains("Wave 2/2"));
}

#[test]
fn gates_bar_the_ways_out_for_as_long_as_a_fight_lasts() {
    let bars = |player: &mut Player| {
        player.run(60);
        player.game.frame(3840, 1080).loose.iter().filter(|cell| cell.glyph == '╫').count()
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
        let map = format!("{}@{}", format!("{}\n", ".".repeat(15)).repeat(14), ".".repeat(14));
        let mut player = Player::on_stage(&format!(
            "map = '''\n{map}\n'''\nmonsters = [{{ kind = '{kind}', at = [14, 0] }}]"
        ));
        player.first_monster_mut().mover.place(Tile::new(-7, 21));
        player.forget_effects();
        let frame = player.frame();
        (frame.size[0] as i32 / 2 - player.pixel_of(Tile::new(0, 14))[0]) / frame.world_cell.width()
    };
    assert_eq!([hero_column("blot"), hero_column("moth")], [24, 9]);
}

#[test]
fn a_sleeping_mimic_glows_as_a_chest_does() {
    let mut mimic = Player::on_stage(&field("", &[("mimic", 4, 0)]));
    let mut chest = Player::on_stage(&field("", &[]));
    let tile = mimic.first_monster_mut().tile();
    chest.world_mut().objects.pickups.take(Pickup::free(Loot::Chest, tile));
    let [mimic, chest] = [mimic, chest].map(|mut player| {
        player.run(30);
        player.frame()
    });
    assert!(mimic.auras == chest.auras && mimic.world.cells() == chest.world.cells());
}

#[test]
fn a_hero_on_a_warning_is_shown_the_nearest_tile_that_is_not() {
    let mut player = Player::on_stage(&field("", &[("dummy", 6, 0)]));
    let rings = |player: &mut Player| -> Vec<_> {
        let frame = player.frame();
        let middle = |[x, y]: [i32; 2]| [x + frame.world_cell.width() / 2, y + frame.world_cell.height() / 2];
        frame
            .loose
            .iter()
            .filter(|cell| cell.glyph == '◎' && cell.size == TypeSize::Full)
            .map(|cell| middle(cell.corner))
            .collect()
    };
    assert!(rings(&mut player).is_empty());
    let (here, combat) = (player.world().hero().tile(), &mut player.first_monster_mut().combat);
    let gap = here.shifted(-2, 1);
    combat.attack(here.around(2).tiles().filter(|&tile| tile != gap), Time::ms(900), Time::ZERO);
    assert_eq!(rings(&mut player), [player.pixel_of(gap)]);
}

#[test]
fn no_refuge_is_shown_across_a_pit() {
    let refuges = |between: &str| {
        let stage =
            format!("map = '''\n@{between}.\n...\n'''\nmonsters = [{{ kind = 'dummy', at = [0, 1] }}]");
        let mut player = Player::on_stage(&stage);
        let warned = [(0, 0), (1, 0), (1, 1), (2, 1)].map(|(x, y)| Tile::new(x, y));
        player.first_monster_mut().combat.attack(warned, Time::ms(900), Time::ZERO);
        player.frame().loose.iter().filter(|cell| cell.glyph == '◎' && cell.size == TypeSize::Full).count()
    };
    assert_eq!([refuges("."), refuges(" ")], [1, 0]);
}

#[test]
fn a_warning_over_a_gap_is_drawn_at_the_brink_and_no_further_out() {
    let crosses = |x| {
        let mut player = Player::on_stage("map = '.@.   #'\nmonsters = [{ kind = 'dummy', at = [0, 0] }]");
        player.first_monster_mut().combat.attack([Tile::new(x, 0)], Time::ms(900), Time::ZERO);
        player.frame().loose.iter().filter(|cell| cell.glyph == '×' && cell.size == TypeSize::Full).count()
    };
    assert_eq!([2, 3, 4].map(crosses), [1, 1, 0]);
}
