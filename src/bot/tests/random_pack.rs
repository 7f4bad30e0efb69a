//! Valid packs, put together at random from the whole language.

use crate::game::Rng;

/// Each `<name>` stands for any one of its choices.
#[rustfmt::skip]
const GRAMMAR: &[(&str, &[&str])] = &[
    ("n", &["1", "2", "3"]),
    ("time", &["100", "700", "2500"]),
    ("damage", &["1", "6", "15"]),
    ("foe", &["'m0'", "'m1'", "'m2'"]),
    ("trait", &["'t0'", "'t1'"]),
    ("bulk", &["'normal'", "'normal'", "'swarmer'", "'huge'"]),
    ("gait", &["'chase'", "'still'", "{ keep = 3 }", "{ orbit = <n> }", "{ blink = <n> }", "'escort'", "'file'"]),
    ("area", &[
        "{ disc = <n> }", "{ disc = 12 }", "{ cross = <n> }", "{ saltire = 6 }", "{ checker = 9 }", "{ stripes = 7 }",
        "{ ring = [<n>, 6] }", "{ cone = [<n>, 60] }", "{ line = [8, <n>] }",
    ]),
    ("at", &[
        "'monster'", "'hero'", "'ally'", "{ scatter = <n> }", "{ fan = [<n>, 40] }",
        "'link'", "'centre'", "{ ahead = <n> }", "{ footsteps = [0, 9] }", "'monster', turn = 70, holds_aim = true",
    ]),
    ("when", &["", "", "<condition>", "{ not = <condition> }", "{ other = <condition> }", "{ any = [<condition>, <condition>] }"]),
    ("condition", &[
        "{ health_under = 60 }", "'unhurt'", "'burning'", "'slowed'", "'resting'", "{ has = <trait> }", "{ near = <n> }",
        "{ parts = 1 }", "{ within = <n> }", "'from_front'", "'unscathed'", "{ standing_on = '.' }",
        "{ ally = <n> }", "{ stood = <time> }", "{ last_cast = 'blade' }",
    ]),
    ("limit", &["", "every = <n>,", "cooldown = <time>,", "once = 'fight',", "chance = 30,"]),
    ("to", &["'self'", "'parent'", "'allies'", "'parts'", "'monsters'"]),
    ("effect", &[
        "heal = '20% health'", "hurt = <damage>", "burn = <damage>", "stun = <time>", "slow = 30, for = <time>",
        "grant = <trait>", "grant = <trait>, for = <time>", "revoke = <trait>",
    ]),
    ("act", &[
        "{ <effect>, to = <to> }", "{ <effect>, to = <to> }", "{ blast = <damage>, area = <area> }",
        "{ blast = <damage>, area = <area>, on_hero = true }", "{ summon = <foe>, count = <n> }", "{ summon = 'part' }",
        "{ split = <n> }", "{ blink = <n> }", "'explode'", "{ drop = { gold = 1 } }", "{ ground = <ground>, area = <area> }", "{ spill = <surface>, area = <area> }",
    ]),
    ("surface", &["'fire'", "'water'", "'oil'", "'lead'", "'ice'", "'seam'", "'tear'", "'shock'", "'leaves'"]),
    ("ground", &["'~'", "'^'", "':'", "'.'", "'?'", "'&'"]),
    ("on_tiles", &[
        "'throw'", "{ leave = 'wall' }", "{ <effect>, to = 'marked' }",
        "'leap'", "{ leave = 'fire' }", "{ leave = 'hole' }", "'light_oil'", "{ ground = <ground> }",
        "{ leave = <surface>, reach = <n> }", "{ touch = <surface> }", "{ leave = 'rise' }", "<act>", "<act>",
    ]),
    ("on_hit", &["", "'pull'", "{ burn = <damage> }", "{ slow = 25, for = <time> }", "<act>"]),
    ("move", &[
        "area = <area>, at = <at>, then = ['strike', <on_tiles>]",
        "area = <area>, at = <at>, then = [<act>, 'strike']",
        "area = { line = [9, <n>] }, at = { fan = [<n>, 30] }, then = [{ shoot = 9 }, <act>]",
        "area = { line = [6, <n>] }, then = ['strike', 'charge']",
        "then = [<act>]",
    ]),
    ("moves", &["[{ <move>, damage = <damage>, on_hit = [<on_hit>] }, { <move>, damage = <damage>, when = [<when>], again = 1, rest = <time> }]"]),
    ("on", &["'hit'", "'hurt'", "'time'", "'wake'", "'strike'", "'death'", "'ally_death'", "'part_death'"]),
    ("stat", &["damage = 80", "armour = 50", "walk_speed = 300", "attack_speed = 400", "walk_speed = -90", "redact = 1"]),
    ("passive", &["stats = [{ <stat>, when = [<when>] }]\nrules = [{ on = <on>, when = [<when>], <limit> then = [<act>] }]"]),
    ("extra", &["", "", "aura = { radius = <n>, grants = <trait> }", "parts = [{ kind = 'part', at = [<n>, 2] }]", "phases = [{}, { enter = [<act>], parts = [{ kind = 'part', at = [3, 0], from_centre = true }] }]"]),
    ("monster", &["health = 40\ncost = 1\nbulk = <bulk>\ngait = <gait>\ncooldown = <time>\nmoves = <moves>\n<passive>\n<extra>"]),
    ("pet_move", &[
        "area = <area>, at = <at>, then = ['strike', { <effect>, to = <to> }]",
        "area = <area>, then = ['strike', { blast = <damage>, area = <area> }]", "area = <area>, then = ['strike', 'leap']",
        "area = { line = [9, <n>] }, then = [{ shoot = 9 }]", "area = { line = [6, <n>] }, then = ['strike', 'charge']",
    ]),
    ("speed", &["25", "50", "90"]),
    ("hero_on", &["'hit'", "'land'", "'hurt'", "'time'", "'swing'", "'shot'", "'dash'", "'dodge'", "'kill'"]),
    ("hero_act", &[
        "{ cast = 'blade' }", "{ cast = 'bolt' }", "{ burst = <damage> }", "{ ink = 100 }", "'recharge_dash'",
        "{ attack = 'shard', damage = '50% damage', count = <n>, marks = '* ¶' }", "{ trail = <damage> }",
        "{ companion = 'pet', count = <n> }", "{ knock = -<n>, to = 'monsters' }", "{ knock = <n> }", "{ burn = <damage> }", "{ stun = <time>, to = 'monsters' }",
    ]),
];

const FILES: [(&str, &str); 5] = [
    (
        "monsters/m.toml",
        "[m0]\n<monster>\n[m1]\n<monster>\n[m2]\n<monster>\n[part]\nrole = 'part'\nhealth = 20\nmoves = <moves>",
    ),
    ("traits/t.toml", "[t0]\n<passive>\n[t1]\n<passive>"),
    (
        "boons/b.toml",
        "[b]\nrules = [{ on = <hero_on>, <limit> then = [<hero_act>, <hero_act>] }]",
    ),
    (
        "monsters/pet.toml",
        "[pet]\nrole = 'companion'\nhealth = 80\ngait = <gait>\nmoves = [{ <pet_move>, damage = <damage>, on_hit = [<on_hit>] }]\n<passive>",
    ),
    ("terrain/t.toml", "[tar]\nglyph = '&'\nspeed = <speed>"),
];

/// The pack has the foes `m0`, `m1` and `m2`, the companion `pet`, the boon `b`, and the floor `&`.
pub fn random_pack(seed: u32) -> [(&'static str, String); 5] {
    let mut rng = Rng::new("random pack", seed);
    FILES.map(|(path, text)| (path, expand(text, &mut rng)))
}

fn expand(text: &str, rng: &mut Rng) -> String {
    let Some((before, rest)) = text.split_once('<') else {
        return text.into();
    };
    let (name, after) = rest.split_once('>').unwrap();
    let choice = rng
        .pick(GRAMMAR.iter().find(|rule| rule.0 == name).unwrap().1)
        .unwrap();
    format!("{before}{}{}", expand(choice, rng), expand(after, rng))
}
