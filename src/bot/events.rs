//! How the bot answers an event's page. It goes by the terms that are shown, and cannot see how a gamble will fall.
//!
//! All worth here is in gold, at about a shop's prices.

use super::skill::Skill;
use crate::game::{Answer, Deed, EventKind, Loadout, Loot, Order, Place, Rng, Talk, Topic, World};

const MARK_WORTH: i32 = 70;
const POTION_WORTH: i32 = 60;
/// The worth of a point of greatest health, and of a point of health when little would be left.
const DEAR_HEALTH_WORTH: i32 = 4;
/// The worth of a point of a boon's `appeal`.
const APPEAL_WORTH: i32 = 5;

/// The index of the answer that is worth most, if any is worth anything.
pub fn best_answer(event: EventKind, world: &World) -> Option<usize> {
    let answers = world.content[event].answers.iter().enumerate();
    let (worth, index) = answers
        .filter(|(_, answer)| world.may_give(Topic::Event(event), answer))
        .map(|(index, answer)| (expected_worth(answer, world), index))
        .max()?;
    (worth > 0).then_some(index)
}

pub fn answer(event: EventKind, world: &World, skill: Skill, rng: &mut Rng) -> Order {
    let answers = &world.content[event].answers;
    if rng.chance(skill.whims()) {
        let whim = rng.below(answers.len());
        if world.may_give(Topic::Event(event), &answers[whim]) {
            return Order::Choose(whim);
        }
    }
    best_answer(event, world).map_or(Order::Pass, Order::Choose)
}

/// In a run the bot makes no small talk: it gives the first reply that costs it nothing, or failing that the
/// first that it can. At home it gives any reply that keeps the conversation going.
pub fn reply(talk: Talk, world: &World, rng: &mut Rng) -> Order {
    let answers = world.content[talk].answers.iter().enumerate();
    let open = answers.filter(|(_, answer)| world.may_give(Topic::Talk(talk), answer));
    if world.start.mode.rules().is_home {
        let chosen = open.max_by_key(|(_, answer)| (answer.next.is_some(), rng.below(1000)));
        return chosen.map_or(Order::Pass, |(index, _)| Order::Choose(index));
    }
    let cheapest = open.min_by_key(|(_, answer)| expected_worth(answer, world) < 0);
    cheapest.map_or(Order::Pass, |(index, _)| Order::Choose(index))
}

/// The worth of an answer's two outcomes, weighted by their chances, in hundredths of gold.
fn expected_worth(answer: &Answer, world: &World) -> i32 {
    let sum = |deeds: &[Deed]| deeds.iter().map(|&deed| worth(deed, world)).sum::<i32>();
    let chance = answer.chance.0;
    chance * sum(&answer.then) + (100 - chance) * sum(&answer.otherwise)
}

fn worth(deed: Deed, world: &World) -> i32 {
    let hero = world.hero();
    let health = &hero.body.health;
    match deed {
        Deed::Gold(gold) | Deed::Drop(Loot::Gold(gold)) => gold,
        Deed::Health(change) if health.now + change < health.max / 3 => DEAR_HEALTH_WORTH * change,
        Deed::Health(change) | Deed::Drop(Loot::Heart(change)) => {
            3 * change.min(health.missing()) / 2
        }
        Deed::MaxHealth(change) => DEAR_HEALTH_WORTH * change,
        Deed::Potions(count) => POTION_WORTH * count,
        Deed::Drop(Loot::Weapon(_)) => 0,
        Deed::Drop(_) | Deed::Copy(_) => MARK_WORTH,
        Deed::Boon(boon) => MARK_WORTH / 2 + APPEAL_WORTH * world.content[boon].appeal,
        Deed::Slot => MARK_WORTH,
        Deed::Erase(_) => -MARK_WORTH,
        Deed::Recast(_) => -MARK_WORTH / 3,
        Deed::Rewrite(line) => {
            let marks = hero.loadout.line(line).marks().count() as i32;
            -MARK_WORTH / 3 * marks
        }
        Deed::SellSpares(price) => {
            let spares =
                (0..Loadout::SPARES).filter_map(|spare| hero.loadout.get(Place::Spare(spare)));
            (price - MARK_WORTH / 4) * spares.count() as i32
        }
    }
}
