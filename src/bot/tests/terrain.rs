//! Random terrain with random lines and foes is fair, can be won, and comes to rest. The bot uses and avoids it.

use super::Seat;
use super::audit::Audit;
use crate::bot::Skill;
use crate::game::tests::content;
use crate::game::{CueKind, FlowField, Input, Mark, Named, Rng, SceneRequest, Start, Tile};

const USUAL_ROOMS: u32 = 120;
const SIDE: i32 = 15;
const THREE_MINUTES: u32 = 10_800;
/// The longest that a room may go on burning, flowing and thawing by itself.
const SETTLING_TICKS: u32 = 3600;

/// Patches of ground and scattered furniture, on a terrace that has a ledge and a stair.
fn random_stage(rng: &mut Rng) -> String {
    let grounds: Vec<char> = ",,\"::~~ζζτλ".chars().collect();
    let furniture: Vec<char> = "ιιΞΞΘΦΠΛΣΓδξπDFISμω".chars().collect();
    let mut rows = vec![vec!['.'; SIDE as usize]; SIDE as usize];
    let mut put = |tile: Tile, glyph| {
        if let Some(place) = rows
            .get_mut(tile.y as usize)
            .and_then(|row| row.get_mut(tile.x as usize))
        {
            *place = glyph;
        }
    };
    let anywhere = |rng: &mut Rng| Tile::new(rng.range(0..=SIDE - 1), rng.range(0..=SIDE - 1));
    for _ in 0..rng.range(3..=12) {
        let ground = rng.pick(&grounds).unwrap();
        for tile in anywhere(rng).around(rng.range(1..=3)).tiles() {
            put(tile, ground);
        }
    }
    // Furniture stands on odd tiles and the rest on even ones, so the floor begins joined.
    for _ in 0..rng.range(4..=18) {
        let tile = anywhere(rng);
        put(
            Tile::new(tile.x | 1, tile.y | 1),
            rng.pick(&furniture).unwrap(),
        );
    }
    put(Tile::new(8, 8), '@');
    let map: Vec<String> = rows.iter().map(|row| row.iter().collect()).collect();
    let heights: Vec<_> = (0..SIDE)
        .map(|y| {
            if (4..9).contains(&y) {
                "3333210"
            } else {
                "3333"
            }
        })
        .collect();

    let content = content();
    let chapter = rng.pick(&content.story).unwrap();
    let kinds: Vec<_> = content
        .story
        .iter()
        .flat_map(|&it| content[it].roster.concat())
        .collect();
    let mut monsters = String::new();
    for x in (0..SIDE).step_by(2) {
        let kind = content.id(rng.pick(&kinds).unwrap());
        let y = rng.pick(&[0, 2, 12, 14]).unwrap();
        monsters += &format!(
            "{{ kind = '{kind}', at = [{x}, {y}], wave = {} }},",
            2 + x % 4
        );
    }
    let [blade, bolt, dash] = [(); 3].map(|()| {
        let own = [
            Mark::Burn,
            Mark::Slow,
            Mark::Chain,
            Mark::Shove,
            Mark::Burst,
            Mark::Trail,
        ];
        let marks = [rng.pick(&own), rng.pick(Mark::ALL), rng.pick(Mark::ALL)];
        String::from_iter(marks.into_iter().flatten().map(Mark::glyph))
    });
    format!(
        "theme = '{}'\nmap = '''\n{}\n'''\nheights = '''\n{}\n'''\nmonsters = [{monsters}]\n[hero]\nhp = 1000000\nblade = {blade:?}\nbolt = {bolt:?}\ndash = {dash:?}",
        content.id(chapter),
        map.join("\n"),
        heights.join("\n"),
    )
}

fn stages() -> impl Iterator<Item = String> {
    let rooms =
        std::env::var("GLYPHFALL_RANDOM_ROOMS").map_or(USUAL_ROOMS, |count| count.parse().unwrap());
    (0..rooms).map(|seed| random_stage(&mut Rng::new("terrain", seed)))
}

fn seat_on(stage: &str, skill: Skill) -> Seat {
    let stage = crate::game::Stage::parse(stage, &content()).unwrap();
    Seat::new(Start::on_stage(stage), skill)
}

#[test]
fn random_terrain_is_won_with_no_unwarned_hit_and_leaves_its_floor_joined() {
    let mut faults = Vec::new();
    let mut upheavals = 0;
    for stage in stages() {
        let mut seat = seat_on(&stage, Skill::Average);
        let mut audit = Audit::default();
        for tick in 0..THREE_MINUTES {
            seat.tick();
            audit.watch(&seat.world, tick);
            upheavals += seat
                .world
                .cues()
                .iter()
                .filter(|cue| matches!(cue.kind, CueKind::Broke { .. }))
                .count();
            if seat.is_over() {
                break;
            }
        }
        let stall =
            (seat.world.scene() != SceneRequest::Victory).then(|| "it is not won".to_owned());
        let map = seat.world.space.map();
        let flow = FlowField::towards(Tile::new(8, 8), map);
        let pit = map
            .bounds()
            .tiles()
            .find(|&tile| map.is_walkable(tile) && flow.distance(tile).is_none());
        let pit = pit.map(|tile| format!("{tile:?} is cut off"));
        if let Some(fault) = audit
            .unwarned
            .pop()
            .or(audit.inescapable.pop())
            .or(stall)
            .or(pit)
        {
            faults.push(format!("{fault}\n{stage}"));
        }
    }
    assert!(
        faults.is_empty(),
        "{} faults:\n{}",
        faults.len(),
        faults.join("\n\n")
    );
    assert!(upheavals > stages().count());
}

#[test]
fn random_terrain_comes_to_rest_once_it_is_left_alone() {
    for stage in stages() {
        // The tide and the lifts are clockwork, and a dummy takes the foes' place.
        let (drawing, hero) = stage.split_once("[hero]").unwrap();
        let drawing = drawing
            .split("monsters")
            .next()
            .unwrap()
            .replace(['τ', 'λ'], ".");
        let dummies = "monsters = [{ kind = 'dummy', at = [0, 0], hp = 60 }, { kind = 'dummy', at = [14, 14] }]";
        let mut seat = seat_on(&format!("{drawing}{dummies}\n[hero]{hero}"), Skill::Masher);
        for _ in 0..400 {
            seat.tick();
        }
        let world = &mut seat.world;
        let is_at_rest = (0..SETTLING_TICKS).any(|_| {
            world.tick(&Input::default());
            world.space.coats.active().is_empty() && world.objects.strikes.alive() == 0
        });
        assert!(is_at_rest, "{stage}");
    }
}

#[test]
fn a_bot_brings_a_bookcase_down_on_a_pack() {
    let stage = "map = '''\n.........\n@.Ξ......\n.........\n'''\nmonsters = [\
        { kind = 'upright', at = [8, 0] }, { kind = 'upright', at = [8, 1] }, { kind = 'upright', at = [8, 2] }]";
    let mut seat = seat_on(stage, Skill::Skilled);
    let mut most_caught = 0;
    for _ in 0..400 {
        seat.tick();
        let is_crushed =
            |cue: &&crate::game::Cue| matches!(cue.kind, CueKind::Hit { shape: None, .. });
        most_caught = most_caught.max(seat.world.cues().iter().filter(is_crushed).count());
    }
    assert_eq!(most_caught, 3);
}

#[test]
fn a_bot_waits_for_a_fire_that_it_has_lit_in_its_way() {
    let stage = "map = '''\n..,,,,....\n@.,,,,....\n..,,,,....\n'''\nmonsters = [{ kind = 'dummy', at = [9, 1], hp = 300 }]\n[hero]\nbolt = '^'";
    let mut seat = seat_on(stage, Skill::Skilled);
    let mut has_burnt = false;
    for _ in 0..1200 {
        seat.tick();
        has_burnt |= seat.world.space.coats.harmful().count() > 4;
    }
    let tally = seat.world.hero().tally;
    assert_eq!((has_burnt, tally.kills, tally.damage_taken), (true, 1, 0));
}
