//! Terrain and furniture that a pack adds.

use std::sync::Arc;

use super::content_with;
use super::harness::Game;
use crate::engine::{Percent, Time};
use crate::game::{
    Action, Content, Named, RenderState, Snapshot, Stage, Start, Tile, TileLook, World,
};

const TERRAIN: &str = "
[tar]
glyph = '&'
speed = 40
colour = '#201810'
pattern = '~ '

[reeds]
glyph = 'r'
on = 'water'
look = 'litter'

[post]
glyph = '┃'
on = 'tar'
look = 'pillar'
passage = 'solid'
";

fn content() -> Arc<Content> {
    content_with(&[("terrain/t.toml", TERRAIN)]).unwrap()
}

fn drawn(map: &str, rest: &str) -> Game {
    let content = content();
    let stage = Stage::parse(&format!("map = '''\n{map}\n'''\n{rest}"), &content).unwrap();
    Game::of(World::new(content, Start::on_stage(stage)))
}

/// The mean number of ticks in a step, leaving out the first.
fn pace(steps: &[(u32, Tile)]) -> u32 {
    (steps[5].0 - steps[1].0).div_ceil(4)
}

#[test]
fn a_slow_floor_slows_whoever_walks_on_it_and_no_flier() {
    let paces = |glyph: &str, kind: &str| {
        let row = glyph.repeat(10);
        let map = format!("{row}{row}\n@{row}{row}\n{row}{row}");
        let mut hero = drawn(&map, "");
        hero.input.press(Action::East);
        hero.run(200);

        let mut chase = drawn(
            &map,
            &format!("[hero]\nhp = 100000\n[[monsters]]\nkind = '{kind}'\nat = [19, 1]"),
        );
        chase.monster_mut(0).body.health.now -= 1;
        chase.run(900);
        (
            pace(&hero.hero_steps()),
            pace(&chase.steps(chase.placed[0])),
        )
    };

    let (hero, walker) = paces(".", "blot");
    let (slowed_hero, slowed_walker) = paces("&", "blot");
    for (plain, slowed) in [(hero, slowed_hero), (walker, slowed_walker)] {
        assert!(
            (2 * slowed).abs_diff(5 * plain) <= 5,
            "{plain} ticks became {slowed}"
        );
    }
    assert_eq!(paces("&", "moth").1, paces(".", "moth").1);
}

#[test]
fn a_floors_drag_ends_with_the_floor_although_a_longer_slow_goes_on() {
    let mut game = drawn("@&..........", "");
    game.hero_mut()
        .body
        .status
        .slow_to(Percent(90), Time::ms(10_000));
    game.input.press(Action::East);
    game.run(10);
    assert_eq!(game.hero().body.status.speed(), Percent(40));
    game.run(60);
    assert_eq!(game.hero().body.status.speed(), Percent(90));
}

#[test]
fn a_warning_on_slow_ground_lasts_long_enough_to_wade_out() {
    let warning = |glyph: &str| {
        let row = glyph.repeat(5);
        let mut game = drawn(
            &format!("{row}\n{row}\n{glyph}{glyph}@{glyph}{glyph}\n{row}\n{row}"),
            "",
        );
        let tiles: Vec<_> = game.hero().tile().around(1).tiles().collect();
        game.world
            .space
            .claim(&tiles, game.world.bodies.escapes())
            .unwrap()
    };
    assert_eq!(warning("&") - warning("."), Time::ms(170) * 2);
}

#[test]
fn furniture_has_the_properties_of_its_terrain_and_its_own() {
    let game = drawn("@rR┃", "");
    let map = game.world.space.map();
    let terrain = &game.world.content.terrain;
    let [reeds, capital, post] = [1, 2, 3].map(|x| map.get(Tile::new(x, 0)));

    assert_eq!(reeds, capital);
    assert_eq!(reeds.terrain, terrain.with_id("water").unwrap().terrain);
    assert!(
        reeds.is_walkable()
            && game.surface_at(Tile::new(1, 0)) == "water"
            && reeds.speed() == Percent(70)
    );
    assert!(post.is_solid() && !post.gives_way_to_bridge());
}

#[test]
fn a_row_is_seen_in_its_look_and_its_paint() {
    let floor = RenderState::of(&drawn("@&r", "").world).floor;
    let [tar, reeds] = [1, 2].map(|x| Tile::new(x, 0));
    assert_eq!(
        [floor.map.get(tar), floor.map.get(reeds)],
        [TileLook::Floor, TileLook::Litter]
    );
    assert_eq!(floor.paint_at(tar).unwrap().colour, [0x20, 0x18, 0x10]);
    assert_eq!(floor.paint_at(reeds), None);
}

#[test]
fn every_look_is_that_of_the_base_row_with_its_name() {
    let content = content();
    for &look in TileLook::ALL {
        assert_eq!(
            content[content.terrain.get(look.name()).unwrap()].look,
            look
        );
    }
}

#[test]
fn a_rule_names_new_ground_by_its_glyph_or_its_id() {
    let monster = "[paver]\nfigure = 'blot'\nhealth = 9\ncost = 1\n\
        rules = [{ on = 'wake', then = [{ ground = 'tar', area = { disc = 0 } }] }]\n\
        stats = [{ armour = 50, when = [{ standing_on = '&' }] }]\ngait = 'still'";
    let content =
        content_with(&[("terrain/t.toml", TERRAIN), ("monsters/m.toml", monster)]).unwrap();
    let mut game = Game::field_in(content, "", &[("paver", 3, 0)]);
    game.run(10);
    assert_eq!(game.count_ground("tar"), 1);
    game.prick(game.monster(0).tile());
    game.run(1);
    assert!(game.losses()[0] < 3);
}

#[test]
fn a_save_keeps_its_terrain_when_the_pack_changes_the_glyph() {
    let content = content();
    let mut world = World::new(content.clone(), Start::story());
    let tile = world.hero().tile().shifted(1, 0);
    world
        .run
        .floor
        .map
        .set(tile, content.terrain.with_id("tar").unwrap());
    world.space.set_ground(tile, world.run.floor.map.get(tile));
    let saved = serde_json::to_string(&Snapshot::of(&world)).unwrap();

    let changed = format!("[mud]\nglyph = '&'\n{}", TERRAIN.replace('&', "$"));
    let changed = content_with(&[("terrain/t.toml", &changed)]).unwrap();
    let snapshot: Snapshot = serde_json::from_str(&saved).unwrap();
    let restored = snapshot.restore(changed.clone()).unwrap();
    assert_eq!(
        Some(restored.space.map().get(tile)),
        changed.terrain.with_id("tar")
    );
}

#[test]
fn a_room_with_more_rows_than_a_map_holds_gets_the_error_too() {
    // None of these has a case, so each is a glyph of its own.
    let glyphs: Vec<char> = ('\u{2800}'..'\u{2920}').collect();
    let mut rows = String::new();
    for &glyph in &glyphs {
        rows += &format!("[t{}]\nglyph = '{glyph}'\n", u32::from(glyph));
    }
    let lines: Vec<String> = glyphs.chunks(18).map(String::from_iter).collect();
    let room = format!("name = 'All'\nmap = '''\n@\n{}\n'''", lines.join("\n"));

    let files = [
        ("terrain/t.toml", &*rows),
        ("rooms/scriptorium/all.toml", &*room),
    ];
    let errors = content_with(&files).unwrap_err();
    assert!(format!("{errors:?}").contains("at most 255"), "{errors:?}");
}

#[test]
fn a_bad_row_is_refused_with_its_reason() {
    let too_many: String = ('\u{100}'..'\u{200}')
        .map(|glyph| format!("[t{}]\nglyph = '{glyph}'\n", u32::from(glyph)))
        .collect();
    let cases = [
        ("[tar]\nglyph = '~'", "`~` is already the glyph of `water`"),
        ("[tar]\nglyph = 'p'", "`P` is already the glyph of `press`"),
        ("[tar]\nglyph = 'o'", "stands for the hero or a pot"),
        ("[tar]\nglyph = 'tar'", "a glyph is one character"),
        ("[tar]\nglyph = '늪'", "not one cell wide"),
        ("[tar]\nglyph = '&'\nspeed = 0", "25"),
        (
            "[tar]\nglyph = '&'\non = 'rug'",
            "`rug` is furniture itself",
        ),
        (
            "[tar]\nglyph = '&'\non = 'tar'",
            "`tar` is furniture itself",
        ),
        (
            "[tar]\nglyph = '&'\npassage = 'gap'\nlook = 'floor'",
            "would hide from a player",
        ),
        ("[tar]\nglyph = '&'\npattern = '~'", "colour"),
        ("[tar]\nglyph = '&'\ncolour = 'black'", "is not a colour"),
        (
            "[floor]\nreplace = true\nglyph = '.'\npassage = 'gap'",
            "every floor is laid out with `floor`",
        ),
        (&too_many, "at most 255 kinds of terrain"),
    ];
    for (text, reason) in cases {
        let errors = content_with(&[("terrain/t.toml", text)]).unwrap_err();
        assert!(
            format!("{errors:?}").contains(reason),
            "{reason}: {errors:?}"
        );
    }
}
