//! How the bot answers a page. It goes by the terms that are shown, and cannot see how a gamble will fall.

use super::skill::Skill;
use crate::game::{Answer, Deed, EventKind, Loadout, Loot, Order, Place, Rng, World};

/// All worth is in gold, at about a shop's prices.
const MARK: i32 = 70;

/// The answer that is worth most, if any is worth anything.
pub fn best(event: EventKind, world: &World) -> Option<usize> {
    let open = world.content[event]
        .answers
        .iter()
        .enumerate()
        .filter(|(_, answer)| world.may_give(answer));
    let worths = open.map(|(index, answer)| (expected_worth(answer, world), index));
    worths
        .max()
        .filter(|&(worth, _)| worth > 0)
        .map(|(_, index)| index)
}

pub fn answer(event: EventKind, world: &World, skill: Skill, rng: &mut Rng) -> Order {
    let answers = &world.content[event].answers;
    let whim = rng.chance(skill.whims()).then(|| rng.below(answers.len()));
    whim.filter(|&index| world.may_give(&answers[index]))
        .or(best(event, world))
        .map_or(Order::Pass, Order::Choose)
}

fn expected_worth(answer: &Answer, world: &World) -> i32 {
    let sum = |deeds: &[Deed]| deeds.iter().map(|&deed| worth(deed, world)).sum::<i32>();
    answer.chance.0 * sum(&answer.then) + (100 - answer.chance.0) * sum(&answer.otherwise)
}

fn worth(deed: Deed, world: &World) -> i32 {
    let hero = world.hero();
    match deed {
        Deed::Gold(gold) | Deed::Drop(Loot::Gold(gold)) => gold,
        Deed::Health(health) if hero.body.health.now + health < hero.body.health.max / 3 => {
            4 * health
        }
        Deed::Health(health) | Deed::Drop(Loot::Heart(health)) => {
            3 * health.min(hero.body.health.missing()) / 2
        }
        Deed::MaxHealth(health) => 4 * health,
        Deed::Potions(count) => 60 * count,
        Deed::Drop(Loot::Weapon(_)) => 0,
        Deed::Drop(_) | Deed::Copy(_) => MARK,
        Deed::Boon(boon) => MARK / 2 + 5 * world.content[boon].appeal,
        Deed::Slot => MARK,
        Deed::Erase(_) => -MARK,
        Deed::Recast(_) => -MARK / 3,
        Deed::Rewrite(line) => -MARK / 3 * hero.loadout.line(line).marks().count() as i32,
        Deed::SellSpares(gold) => {
            let spares =
                (0..Loadout::SPARES).filter_map(|spare| hero.loadout.get(Place::Spare(spare)));
            (gold - MARK / 4) * spares.count() as i32
        }
    }
}
