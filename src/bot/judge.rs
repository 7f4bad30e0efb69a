//! What a build is worth to the bot. It finds out by trying each line, and has no formula for any mark.

use std::collections::HashMap;

use crate::game::{Foes, Hero, Line, Loadout, Named, Percent, Weapon, World};

/// How many casts of a line make a trial.
const CASTS: usize = 4;
/// What a point of damage to a lone foe is worth.
const LONE_FOE_WEIGHT: i64 = 100;
/// What a point of damage to a crowd is worth.
const CROWD_WEIGHT: i64 = 70;
/// Losing this much health in a second, in hundredths of a point, halves what a line is worth.
const HALVING_HARM: i64 = 2000;

/// Judges loadouts for the world's hero, and remembers its trials.
#[derive(Default)]
pub struct Judge {
    tried: HashMap<(Line, Loadout), i64>,
    /// The circumstances in which everything in `tried` was tried.
    circumstances: Circumstances,
}

/// What a trial depends on, besides the line and its marks.
#[derive(Default, PartialEq)]
struct Circumstances {
    weapon: Weapon,
    /// Boons are only ever added, so their number will do.
    boon_count: usize,
    foe_health: Percent,
}

impl Circumstances {
    fn of(world: &World) -> Self {
        let hero = world.hero();
        let scaling = world.run.scaling(&world.start, &world.content, world.clock);
        Self {
            weapon: hero.weapon,
            boon_count: hero.boons.iter().count(),
            foe_health: scaling.health,
        }
    }
}

impl Judge {
    pub fn worth(&mut self, loadout: Loadout, world: &World) -> i64 {
        let circumstances = Circumstances::of(world);
        if self.circumstances != circumstances {
            self.circumstances = circumstances;
            self.tried.clear();
        }

        let hero = world.hero();
        let mut total = 0;
        for &line in Line::ALL {
            let marks = hero.relevant_marks(line, loadout, &world.content);
            let worth = *self
                .tried
                .entry((line, marks))
                .or_insert_with(|| try_line(hero, loadout, line, world));
            total += weight(line, hero) * worth;
        }
        total
    }
}

/// The worth of a hero's own lines. The hero need not be the world's.
pub fn worth_of(hero: &Hero, world: &World) -> i64 {
    Line::ALL
        .iter()
        .map(|&line| weight(line, hero) * try_line(hero, hero.loadout, line, world))
        .sum()
}

/// Each line counts by how much it is used in a fight: a bot that never swings gives Blade next to nothing.
fn weight(line: Line, hero: &Hero) -> i64 {
    if !hero.tally.lines_used[line as usize] {
        return 1;
    }
    match line {
        Line::Blade => 10,
        Line::Bolt => 4,
        Line::Dash => 5,
    }
}

/// A line's worth: the damage that it deals, discounted by the harm that the hero takes meanwhile.
fn try_line(hero: &Hero, loadout: Loadout, line: Line, world: &World) -> i64 {
    let lone = world.try_line(hero, loadout, line, Foes::One, CASTS);
    let crowd = world.try_line(hero, loadout, line, Foes::Many, CASTS);
    let damage = LONE_FOE_WEIGHT * i64::from(lone.damage) + CROWD_WEIGHT * i64::from(crowd.damage);
    let harm = i64::from(crowd.harm.max(0));
    damage * HALVING_HARM / (HALVING_HARM + harm)
}
