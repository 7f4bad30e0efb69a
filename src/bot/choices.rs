//! How the bot answers offers and arranges its marks. It goes by what the editor's reading says.

use super::skill::Skill;
use crate::game::{Attack, Choice, Line, Loadout, Named, Order, Percent, Place, Rng, Shape, World};

pub fn choose(offer: [Choice; 3], world: &World, skill: Skill, rng: &mut Rng) -> Order {
    let appeal = |&index: &usize| match offer[index] {
        Choice::Boon(boon) => world.content[boon].appeal.into(),
        Choice::Mark(mark) => {
            let mut loadout = world.hero().loadout;
            loadout.put(Place::Hand, Some(mark));
            best_swap(loadout, world).map_or(0, |(worth, _)| worth)
        }
    };
    Order::Choose(if skill == Skill::Novice { rng.below(3) } else { (0..3).max_by_key(appeal).unwrap_or(0) })
}

/// One move that improves the lines, or the end of editing.
pub fn edit(world: &World, skill: Skill) -> Order {
    let loadout = world.hero().loadout;
    let swap = match skill {
        Skill::Unmarked => None,
        // A novice fills the first gap, and never rearranges.
        Skill::Novice => {
            let gap = loadout
                .places()
                .find(|&place| matches!(place, Place::Slot(..)) && loadout.get(place).is_none());
            gap.filter(|_| loadout.get(Place::Hand).is_some()).map(|gap| Order::Swap(Place::Hand, gap))
        }
        _ => best_swap(loadout, world).map(|(_, swap)| swap),
    };
    swap.unwrap_or(Order::Close)
}

fn best_swap(loadout: Loadout, world: &World) -> Option<(i64, Order)> {
    let pairs = loadout.places().flat_map(|one| loadout.places().map(move |other| (one, other)));
    let swaps = pairs.map(|(one, other)| {
        let mut swapped = loadout;
        swapped.swap(one, other);
        (worth(swapped, world), Order::Swap(one, other))
    });
    swaps.max_by_key(|swap| swap.0).filter(|swap| swap.0 > worth(loadout, world))
}

/// Each line counts by how much it has been used: a bot that never swings gives Blade nothing.
fn worth(loadout: Loadout, world: &World) -> i64 {
    let hero = world.hero();
    let usage = |line: Line| if hero.tally.lines_used[line as usize] { [10, 6, 2][line as usize] } else { 1 };
    Line::ALL
        .iter()
        .map(|&line| {
            usage(line) * expected_damage(hero.attack_with(line, loadout.line(line), &world.content))
        })
        .sum()
}

/// A rough guess, in hundredths, against a few monsters.
fn expected_damage(attack: Attack) -> i64 {
    let (attack, times) = attack.twins();
    let hinders = [
        attack.slow().is_some(),
        attack.stun().is_some(),
        attack.shove() > 0,
        attack.drain() > Percent::ZERO,
    ];
    let worth = Percent::WHOLE
        + attack.critical_chance()
        + Percent(35 * hinders.into_iter().filter(|&does| does).count() as i32);
    let one_hit = worth.of(attack.damage()) + attack.burn().unwrap_or(0) + 2 * attack.trail().unwrap_or(0);
    let plain_victims = match attack.shape {
        Shape::Burst => 170,
        Shape::Blade | Shape::Dash => 120,
        Shape::Bolt | Shape::Echo => 95,
        Shape::Shard | Shape::Arc => 70,
    };
    let victims = plain_victims + 30 * (attack.reach() + attack.sought() + attack.rebounds());
    let children = attack.children().map_or(0, |(child, count)| i64::from(count) * expected_damage(child));
    i64::from(times) * (i64::from(one_hit) * i64::from(victims) + children)
}
