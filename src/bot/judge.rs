//! What a build is worth to the bot. It finds out by trying each line, and has no formula for any mark.

use std::collections::HashMap;

use crate::game::{Foes, Hero, Line, Loadout, Named, Percent, Weapon, World};

const CASTS: usize = 4;
/// Losing this much in a second, in hundredths of a point, halves what a line is worth.
const HALVING_HARM: i64 = 2000;

#[derive(Default)]
pub struct Judge {
    tried: HashMap<(Line, Loadout), i64>,
    /// What else those trials depended on. Boons are only ever added, so their number will do.
    setting: (Weapon, usize, Percent),
}

impl Judge {
    pub fn worth(&mut self, loadout: Loadout, world: &World) -> i64 {
        let hero = world.hero();
        let toughness = world
            .run
            .scaling(&world.start, &world.content, world.clock)
            .health;
        let setting = (hero.weapon, hero.boons.iter().count(), toughness);
        if std::mem::replace(&mut self.setting, setting) != setting {
            self.tried.clear();
        }
        let tried = |line| {
            let known = self
                .tried
                .entry((line, hero.relevant_marks(line, loadout, &world.content)));
            *known.or_insert_with(|| try_line(hero, loadout, line, world))
        };
        weigh(hero, tried)
    }
}

/// Of the lines that this hero has, who need not be the world's.
pub fn worth_of(hero: &Hero, world: &World) -> i64 {
    weigh(hero, |line| try_line(hero, hero.loadout, line, world))
}

/// Each line counts by how much it is used in a fight: a bot that never swings gives Blade nothing.
fn weigh(hero: &Hero, mut worth: impl FnMut(Line) -> i64) -> i64 {
    let usage = |line: Line| {
        if hero.tally.lines_used[line as usize] {
            [10, 4, 5][line as usize]
        } else {
            1
        }
    };
    Line::ALL
        .iter()
        .map(|&line| usage(line) * worth(line))
        .sum()
}

fn try_line(hero: &Hero, loadout: Loadout, line: Line, world: &World) -> i64 {
    let [one, many] =
        [Foes::One, Foes::Many].map(|foes| world.try_line(hero, loadout, line, foes, CASTS));
    let damage = 100 * i64::from(one.damage) + 70 * i64::from(many.damage);
    damage * HALVING_HARM / (HALVING_HARM + i64::from(many.harm.max(0)))
}
