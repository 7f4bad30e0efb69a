//! How surfaces spread, flow, age and react, and what they do to bodies.

use super::harness::{Game, TOUGH};
use super::{content, content_with};
use crate::game::{Line, Percent, Start, Tile};

const SECOND: u32 = 60;

fn tile(x: i32, y: i32) -> Tile {
    Tile::new(x, y)
}

/// A stage whose hero has `marks` on every line, and has just used one of them eastwards.
fn after(line: Line, marks: &str, rows: &[&str], monsters: &str) -> Game {
    let lines = format!("blade = {marks:?}\nbolt = {marks:?}\ndash = {marks:?}");
    let mut game = Game::drawn(
        rows,
        &format!("monsters = [{monsters}]\n[hero]\nhp = {TOUGH}\n{lines}"),
    );
    game.tap_line(line);
    game
}

fn with_pack(surfaces: &str, rows: &str) -> Game {
    let content = content_with(&[("surfaces/s.toml", surfaces)]).unwrap();
    Game::stage_in(content, &format!("map = '''\n{rows}\n'''"))
}

fn is_at_rest(game: &Game) -> bool {
    game.world.space.coats.active().is_empty() && game.world.objects.strikes.alive() == 0
}

#[test]
fn fire_runs_through_litter_rug_oil_and_shelves_and_stops_at_bare_floor_and_water() {
    let mut game = after(
        Line::Blade,
        "^",
        &["...B.....", "@\",,::.,.", "....~....", "....,...."],
        "",
    );
    game.run(15 * SECOND);
    for x in 1..=5 {
        assert_eq!(game.surfaces_on(tile(x, 1)), ["fire", "ash"], "{x}");
    }
    assert_eq!(game.surfaces_on(tile(3, 0)), ["fire", "none"]);
    let left = ["charred", "rug", "litter", "oil", "water"].map(|id| game.count_ground(id));
    assert_eq!(left, [1, 2, 0, 0, 1]);
    assert!(is_at_rest(&game) && game.hero_hurts().is_empty());
}

#[test]
fn only_an_attack_with_the_mark_lights_anything_and_never_bare_floor() {
    for (marks, row, burnt) in [("+", "@.,,,.", 0), ("^", "@.....", 0), ("^", "@.,,,.", 3)] {
        let mut game = after(Line::Bolt, marks, &[row], "");
        game.run(10 * SECOND);
        assert_eq!(game.count_surface("ash"), burnt, "{marks} {row}");
    }
}

#[test]
fn fire_warns_before_it_reaches_the_hero_and_waits_if_there_is_no_way_out() {
    let mut game = Game::drawn(&[",,,@...", "......."], "");
    game.world
        .space
        .set_ground(tile(3, 0), super::ground("rug"));
    game.spill("fire", tile(0, 0), None);
    game.run_until(|game| {
        game.world
            .warnings()
            .any(|(.., tiles)| tiles == [tile(3, 0)])
    });
    let warned = game.now;
    game.run_until(|game| !game.hero_hurts().is_empty());
    assert!(game.now - warned >= SECOND / 2);

    let mut game = Game::drawn(&["####", "#,@#", "####"], "");
    game.world
        .space
        .set_ground(tile(2, 1), super::ground("rug"));
    game.spill("fire", tile(1, 1), None);
    game.run(10 * SECOND);
    assert!(game.hero_hurts().is_empty() && game.count_surface("ash") == 1);
}

#[test]
fn a_burning_body_lights_paper_and_is_put_out_by_water() {
    for (ground, ash, burns_out) in [(",", 1, true), ("~", 0, false)] {
        let mut game = Game::drawn(
            &[&format!("@..{ground}")],
            "monsters = [{ kind = 'dummy', at = [3, 0] }]",
        );
        game.monster_mut(0).body.ailments.ignite(100);
        game.run(8 * SECOND);
        assert_eq!(
            (game.count_surface("ash"), game.losses()[0] >= 100),
            (ash, burns_out),
            "{ground}"
        );
    }
}

#[test]
fn water_runs_down_stairs_and_ledges_fills_the_hollow_and_never_climbs() {
    let mut game = Game::drawn(
        &["@.........", ".........."],
        "heights = '''\n9976522229\n9999922229\n'''",
    );
    game.spill("water", tile(2, 0), Some(4));
    game.run(3 * SECOND);
    let wet: Vec<_> = (0..10)
        .filter(|&x| game.surface_at(tile(x, 0)) == "water")
        .collect();
    assert_eq!(wet, [2, 3, 4, 5, 6, 7, 8]);
    assert_eq!(game.count_surface("water"), 11);
    assert!(is_at_rest(&game));
}

#[test]
fn water_quenches_fire_keeps_a_rug_from_burning_and_slows() {
    let mut game = Game::drawn(&["@..,,,"], "");
    game.spill("fire", tile(3, 0), None);
    game.spill("water", tile(4, 0), Some(0));
    game.run(2 * SECOND);
    game.spill("water", tile(1, 0), Some(2));
    game.run(6 * SECOND);
    assert_eq!(game.surfaces_on(tile(3, 0)), ["fire", "water"]);
    assert_eq!(game.count_ground("rug"), 2);
    assert_eq!(game.hero().body.status.drag, Percent(20));
}

#[test]
fn slow_freezes_a_pool_round_a_foe_and_the_ice_thaws() {
    let mut game = after(
        Line::Bolt,
        "~",
        &["@.~~~", "..~~~"],
        "{ kind = 'dummy', at = [3, 1] }",
    );
    game.input.aim = Some(crate::game::Direction::East.vector());
    game.run_until(|game| game.surface_at(tile(3, 1)) == "ice");
    assert!(game.monster(0).body.ailments.is_stunned());
    assert_eq!(game.world.space.drag(tile(3, 1)), Percent::ZERO);
    game.run(12 * SECOND);
    assert_eq!(game.surfaces_on(tile(3, 1)), ["ice", "water"]);
    assert!(is_at_rest(&game));
}

#[test]
fn a_foe_on_ice_is_shoved_further() {
    let [dry, icy] = [false, true].map(|is_icy| {
        let mut game = Game::drawn(
            &["@........"],
            "monsters = [{ kind = 'dummy', at = [1, 0] }]\n[hero]\nblade = '='",
        );
        if is_icy {
            game.spill("ice", tile(1, 0), None);
        }
        game.run(2);
        game.tap_line(Line::Blade);
        game.run(SECOND);
        game.monster(0).tile().x
    });
    assert_eq!(icy, dry + 2);
}

#[test]
fn chain_runs_through_joined_water_and_spares_the_hero_in_it() {
    let dummies = "{ kind = 'dummy', at = [3, 2] }, { kind = 'dummy', at = [5, 2] }";
    let mut game = after(Line::Blade, "&", &["@~~~..", "...~..", "...~.~"], dummies);
    game.spill("water", tile(0, 0), Some(0));
    game.run(3 * SECOND);
    assert_eq!(game.hit_counts(), [1, 0]);
    assert!(game.surfaces_on(tile(0, 0)).contains(&"spark") && game.hero_hurts().is_empty());
}

#[test]
fn the_dead_spill_ink_and_a_dash_soaks_it_up_once() {
    let monsters = "monsters = [{ kind = 'blot', at = [2, 0] }, { kind = 'blot', at = [29, 0] }]";
    let mut game = Game::drawn(&[&format!("@{}", ".".repeat(29))], monsters);
    let (blot, spot) = (game.placed[0], game.monster(0).tile());
    game.slay(blot);
    assert_eq!(game.surfaces_on(spot), ["ink"]);
    game.hero_mut().ink.spend(Percent(300));
    game.tap_line(Line::Dash);
    game.run(10);
    assert_eq!(game.hero().ink.level(), Percent(200));
    assert_eq!(game.surfaces_on(spot), ["ink", "none"]);
}

#[test]
fn a_trail_writes_in_ink_and_a_rug_burns_under_it() {
    let mut game = after(Line::Bolt, "_", &["@..,,"], "");
    game.run(SECOND);
    assert_eq!(game.count_surface("ink"), 4);
    game.spill("fire", tile(3, 0), None);
    game.run(8 * SECOND);
    assert_eq!(game.surfaces_on(tile(4, 0)), ["ink", "fire", "ash"]);
}

#[test]
fn lead_flows_lights_oil_and_sets_into_floor_in_a_mould_and_a_pool() {
    let mut game = Game::drawn(&["@....:::", "....μμ..", "...~~..."], "");
    game.spill("lead", tile(4, 0), Some(3));
    game.run(12 * SECOND);
    assert_eq!(game.surfaces_on(tile(4, 0)), ["lead", "slag"]);
    assert_eq!(game.surfaces_on(tile(7, 0)), ["fire", "ash"]);
    assert_eq!(["mould", "water"].map(|id| game.count_ground(id)), [0, 0]);
    assert!(game.world.space.flow().distance(tile(5, 1)).is_some() && is_at_rest(&game));
}

#[test]
fn a_surface_hurts_foes_in_step_with_their_health_and_spares_fliers() {
    let monsters = "monsters = [{ kind = 'dummy', at = [20, 0] }, { kind = 'moth', at = [21, 0] }]";
    let mut game = Game::drawn(&[&format!("@{}", ".".repeat(21))], monsters);
    for x in [20, 21] {
        game.spill("books", tile(x, 0), None);
    }
    game.run(2 * SECOND);
    let damage = content()[super::key::<crate::game::content::SurfaceSpec>("books")].damage;
    assert_eq!(game.losses(), [damage, 0]);
}

#[test]
fn a_lift_rises_and_sinks_and_the_tide_comes_and_goes_with_no_warning_or_harm() {
    let mut game = Game::drawn(&["@.λ.τ."], "");
    game.run_until(|game| game.world.space.map().height(tile(2, 0)) == 3);
    game.run_until(|game| game.world.space.map().height(tile(2, 0)) == 0);
    game.run_until(|game| {
        assert_eq!(game.world.warnings().count(), 0);
        game.surfaces_on(tile(4, 0)).starts_with(&["tide", "none"])
    });
}

#[test]
fn a_pack_adds_a_surface_and_a_reaction_to_one_of_ours() {
    let mut game = with_pack(
        "[moss]\nlook = 'scatter'\ncolour = '#40a040'\nreach = 3\nreactions = [{ with = 'none', spreads = 100 }]\n\
         [fire]\nextend = true\nreactions = [{ with = 'moss', spreads = 100 }]",
        "@..........",
    );
    game.spill("moss", tile(6, 0), None);
    game.run(SECOND);
    assert_eq!(game.count_surface("moss"), 7);
    game.spill("fire", tile(6, 0), None);
    game.run(8 * SECOND);
    assert_eq!(game.count_surface("ash"), 7);
}

#[test]
fn surfaces_that_turn_into_each_other_and_spread_come_to_rest() {
    let row = |id, other| {
        format!(
            "[{id}]\nlasts = 200\nbecomes = '{other}'\nreach = 1000\nreactions = [{{ with = ['none', '{other}'], spreads = 100 }}]\n"
        )
    };
    let mut game = with_pack(&(row("day", "night") + &row("night", "day")), "@...\n....");
    game.world.set_tracing(false);
    game.spill("day", tile(2, 0), None);
    game.run(SECOND);
    assert!(!is_at_rest(&game));
    game.run(8 * 60 * SECOND);
    assert!(is_at_rest(&game));
}

#[test]
fn a_surface_that_would_be_unfair_is_refused() {
    for (row, complaint) in [
        (
            "trap = 'fire'\nlook = 'flame'\ncolour = '#ffffff'",
            "`lasts` is missing",
        ),
        ("trap = 'fire'\nlasts = 1000", "has to be seen"),
        (
            "trap = 'fire'\nlasts = 60000\nlook = 'flame'\ncolour = '#ffffff'",
            "from 100 to 30000",
        ),
        (
            "trap = 'fire'\nlasts = 1000\nbecomes = 'acid'\nlook = 'flame'\ncolour = '#ffffff'",
            "never stop hurting",
        ),
        ("becomes = 'ahs'", "did you mean `ash`"),
    ] {
        let errors = content_with(&[("surfaces/s.toml", &format!("[acid]\n{row}"))]).unwrap_err();
        assert!(
            errors.len() == 1 && errors[0].contains(complaint),
            "{errors:?}"
        );
    }
}

#[test]
fn a_packs_own_trap_for_oil_goes_off_in_place_of_the_fire() {
    let trap = "[flash]\nground = ':'\non = 'flame'\ndamage = 9\nthen = [{ ground = '*' }, { leave = 'fire' }]";
    let mut game = Game::stage_in(
        content_with(&[("traps/t.toml", trap)]).unwrap(),
        "map = '@.,:::'",
    );
    game.spill("fire", tile(2, 0), None);
    game.run(10 * SECOND);
    assert_eq!(game.count_ground("inlay"), 3);
}

#[test]
fn winning_a_fight_puts_out_its_fires_and_leaves_their_ash() {
    let mut game = Game::tasked("clear");
    let spot = game.hero().tile().shifted(1, 1);
    game.spill("fire", spot, Some(0));
    game.run_until(|game| game.surface_at(spot) == "fire");
    game.world.space.coats.set(
        spot,
        crate::game::space::Coat {
            life: Some(u16::MAX),
            ..game.world.space.coats.get(spot)
        },
    );
    game.win_fight();
    assert_eq!(
        (
            game.surface_at(spot),
            game.world.space.coats.harmful().count()
        ),
        ("ash", 0)
    );
}

#[test]
fn a_save_keeps_what_has_burnt_and_a_fire_goes_on_where_it_was() {
    let mut game = Game::new(Start::story());
    let map = game.world.space.map();
    let room = game.world.run.floor.rooms[0].bounds;
    let rug = room
        .tiles()
        .find(|&tile| map.get(tile) == super::ground("rug"))
        .unwrap();
    game.spill("fire", rug, None);
    game.spill("water", game.hero().tile(), Some(1));
    game.run(2 * SECOND);
    let mut resumed = game.resumed();
    let state = |game: &Game| {
        let space = &game.world.space;
        Vec::from_iter(
            room.tiles()
                .map(|tile| (space.map().get(tile), space.surface_at(tile))),
        )
    };
    assert!(game.count_surface("fire") > 1 && state(&game) == state(&resumed));
    for game in [&mut game, &mut resumed] {
        game.run(20 * SECOND);
    }
    assert!(game.count_surface("ash") > 4 && state(&game) == state(&resumed));
    assert_eq!(game.count_ground("rug"), game.resumed().count_ground("rug"));
}

#[test]
fn half_of_each_chapters_foes_and_both_of_its_bosses_use_its_element() {
    use crate::game::content::{Earthwork, MonsterSpec, RuleAction};

    let content = content();
    let elements: [&[&str]; 4] = [
        &["fire", "oil", "leaves"],
        &["water", "tide", "torrent", "ice", "shock"],
        &["lead", "oil", "fire"],
        &["seam", "tear", "fold"],
    ];
    for (&chapter, element) in content.story.iter().zip(elements) {
        let uses_it = |action: &RuleAction| {
            if let RuleAction::Spill { surface, .. } | RuleAction::Touch(Some(surface)) = *action {
                element.contains(&content.id(surface))
            } else {
                (*action == RuleAction::Touch(None) && element.contains(&"fire"))
                    || (*action == RuleAction::Leave(Earthwork::Hole) && element.contains(&"tear"))
            }
        };
        let is_a_user = |spec: &MonsterSpec| {
            let of_rules = spec
                .passive
                .rules
                .iter()
                .flat_map(|&(_, rule)| &content[rule].then);
            spec.moves
                .iter()
                .flat_map(|attack| &attack.then)
                .chain(of_rules)
                .any(uses_it)
        };
        let foes: Vec<_> = content[chapter].roster.iter().flatten().collect();
        let users = foes
            .iter()
            .filter(|&&&kind| is_a_user(&content[kind]))
            .count();
        assert!(2 * users >= foes.len(), "{}: {users}", content.id(chapter));
        assert!(
            content[chapter]
                .bosses
                .iter()
                .all(|&boss| is_a_user(&content[boss]))
        );
    }
}

#[test]
fn a_surface_is_not_brought_back_by_its_own_trap() {
    let content = content_with(&[
        (
            "surfaces/s.toml",
            "[acid]\ntrap = 'acid'\nlasts = 200\nlook = 'flame'\ncolour = '#ffffff'",
        ),
        (
            "traps/t.toml",
            "[acid]\nstyle = 'hiss'\ndamage = 1\nthen = [{ spill = 'acid', area = { cross = 1 } }]",
        ),
    ]);
    let mut game = Game::stage_in(content.unwrap(), "map = '@.........'");
    game.spill("acid", tile(6, 0), None);
    game.run(3 * SECOND);
    assert_eq!(game.surfaces_on(tile(6, 0)), ["acid", "none"]);
    assert!(is_at_rest(&game));
}
