//! What each boon changes: the same fights with it and without it.

use std::ops::Range;
use std::sync::Arc;

use glyphfall::bench::*;

use crate::rooms::{Fought, Kind, Room, SEARCH_SEEDS, rooms};
use crate::{first_seed, map_parallel, mean};

struct Setting {
    name: &'static str,
    lines: [&'static str; 3],
    chapter: usize,
    kind: Kind,
    skill: Skill,
    /// The hero's health as the fight begins, out of 100.
    health: i32,
}

const PLAIN: Setting = Setting {
    name: "",
    lines: [""; 3],
    chapter: 2,
    kind: Kind::Open,
    skill: Skill::Skilled,
    health: 80,
};
const SETTINGS: [Setting; 12] = [
    Setting {
        name: "Blade",
        lines: ["+ ' ^ ¶ .", "", ""],
        ..PLAIN
    },
    Setting {
        name: "spawners",
        lines: ["+ * * * +", "", ""],
        ..PLAIN
    },
    Setting {
        name: "Bolt",
        lines: ["", "+ ! + ^", ""],
        ..PLAIN
    },
    Setting {
        name: "Dash",
        lines: ["+", "", "! + ' ^"],
        ..PLAIN
    },
    Setting {
        name: "Bolt and Dash",
        lines: ["", "+ ! + ^", "+"],
        ..PLAIN
    },
    Setting {
        name: "grammar",
        lines: ["< # + , ¶", "", ""],
        ..PLAIN
    },
    Setting {
        name: "novice, boss",
        lines: ["+", "+ + ^ '", ""],
        kind: Kind::Boss,
        skill: Skill::Novice,
        ..PLAIN
    },
    Setting {
        name: "slow fire",
        lines: ["^ ~ % |", "", ""],
        kind: Kind::Narrow,
        ..PLAIN
    },
    Setting {
        name: "boss",
        lines: ["+ ' ^ ¶", "+ +", "+"],
        kind: Kind::Boss,
        ..PLAIN
    },
    Setting {
        name: "first chapter",
        lines: ["+", "*", ""],
        chapter: 1,
        ..PLAIN
    },
    Setting {
        name: "novice",
        lines: ["+ ^ !", "", ""],
        skill: Skill::Novice,
        ..PLAIN
    },
    Setting {
        name: "novice, hurt",
        lines: ["+ ^", "", ""],
        skill: Skill::Novice,
        health: 40,
        ..PLAIN
    },
];

/// Some of a setting's rooms, each with how it goes with no boon.
struct Sample<'a> {
    setting: &'a Setting,
    rooms: Vec<(Room, Fought)>,
}

#[derive(Clone, Copy)]
enum Measure {
    /// The change in a fight's length, in percent, over the fights in which the hero lives both
    /// times.
    Time,
    HealthLeft,
}

/// What a boon does to one measure.
#[derive(Clone, Copy)]
struct Change {
    measure: Measure,
    mean: f32,
    /// The standard error of the mean.
    error: f32,
}

impl Change {
    /// How surely the boon helps, as a number to sort by.
    fn sureness(&self) -> i32 {
        let scale = match self.measure {
            Measure::Time => -100.0,
            Measure::HealthLeft => 100.0,
        };
        // The doubt that is added keeps a few fights that happen to agree from seeming sure.
        (scale * self.mean / (self.error + 0.5)) as i32
    }
}

impl<'a> Sample<'a> {
    fn new(content: &Arc<Content>, setting: &'a Setting, seeds: Range<usize>) -> Self {
        let rooms = rooms(content, setting.chapter, setting.kind, seeds);
        Self {
            setting,
            rooms: map_parallel(&rooms, |room| (room.clone(), setting.fight(room, None))),
        }
    }

    /// What a boon does to each measure in these rooms.
    fn changes(&self, boon: Boon) -> [Change; 2] {
        let pairs: Vec<_> = self
            .rooms
            .iter()
            .map(|(room, plain)| (*plain, self.setting.fight(room, Some(boon))))
            .collect();
        [Measure::Time, Measure::HealthLeft].map(|measure| {
            let change = |(plain, with): &(Fought, Fought)| match measure {
                Measure::Time => (!plain.has_died && !with.has_died)
                    .then_some(100.0 * (with.seconds / plain.seconds).ln()),
                Measure::HealthLeft => Some(with.health_left - plain.health_left),
            };
            let changes: Vec<_> = pairs.iter().filter_map(change).collect();
            let middle = mean(changes.iter().copied());
            let variance = mean(changes.iter().map(|change| (change - middle).powi(2)));
            Change {
                measure,
                mean: middle,
                error: (variance / (changes.len() as f32 - 1.0)).sqrt(),
            }
        })
    }
}

impl Setting {
    fn fight(&self, room: &Room, boon: Option<Boon>) -> Fought {
        room.fight(self.skill, |hero| {
            hero.loadout.grow_to(5);
            for (&line, marks) in Line::ALL.iter().zip(self.lines) {
                hero.loadout
                    .write(line, marks.parse().expect("valid marks"));
            }
            hero.body.health.now = self.health;
            hero.gold = 100;
            if let Some(boon) = boon {
                hero.take_boon(boon, &room.0.content);
            }
        })
    }
}

/// Prints what each boon does. The search's seeds choose, in two rounds, the setting and the
/// measure in which the boon helps most surely. Other seeds then measure it.
pub fn effects(content: &Arc<Content>, seeds: usize) {
    let second_round = SEARCH_SEEDS + seeds.div_ceil(6);
    let [searched, searched_again, reported] = [
        SEARCH_SEEDS..second_round,
        second_round..second_round + seeds / 2,
        first_seed()..first_seed() + 2 * seeds,
    ]
    .map(|seeds| {
        SETTINGS
            .each_ref()
            .map(|setting| Sample::new(content, setting, seeds.clone()))
    });
    let boons: Vec<_> = content
        .boons
        .keys()
        .filter(|&boon| content[boon].rarity != Rarity::Daily)
        .collect();
    let mut rows = map_parallel(&boons, |&boon| {
        let surest = |sample: &Sample<'_>| {
            sample
                .changes(boon)
                .into_iter()
                .max_by_key(Change::sureness)
                .expect("two measures")
        };
        let mut order = Vec::from_iter(0..SETTINGS.len());
        order.sort_by_cached_key(|&index| -surest(&searched[index]).sureness());
        let finalists = order
            .into_iter()
            .take(4)
            .map(|index| (index, surest(&searched_again[index])));
        let (index, Change { measure, .. }) = finalists
            .max_by_key(|(_, change)| change.sureness())
            .expect("there are settings");
        let Change {
            mean: change,
            error,
            ..
        } = reported[index].changes(boon)[measure as usize];
        let shown = match measure {
            Measure::Time => format!(
                "{:+.0}% time ± {error:.1}",
                100.0 * (change / 100.0).exp_m1()
            ),
            Measure::HealthLeft => format!("{change:+.1} health ± {error:.1}"),
        };
        let doubt = if change.abs() > 2.0 * error {
            ""
        } else {
            ", not measurable"
        };
        format!(
            "{} | {shown}{doubt} | {}",
            content.id(boon),
            SETTINGS[index].name
        )
    });
    rows.sort();
    println!("\n| boon | changes | for | boon | changes | for |\n|---|---|---|---|---|---|");
    let (left, right) = rows.split_at(rows.len().div_ceil(2));
    for (index, row) in left.iter().enumerate() {
        println!(
            "| {row} | {} |",
            right.get(index).map_or("| |", String::as_str)
        );
    }
}
