//! How the bot answers offers and arranges its marks.

use super::judge::{Judge, worth_of};
use super::skill::Skill;
use crate::game::{Choice, Line, Loadout, Named, Order, Place, Rng, World};

/// An offer whose best card adds less than this, in percent, is dealt again once.
const POOR_GAIN: i64 = 8;
/// A point of a boon's `appeal` counts as this much gain, in percent.
const GAIN_FOR_APPEAL: i64 = 3;

#[derive(Default)]
pub struct Chooser {
    judge: Judge,
    /// The arrangement that it is working towards, in the editor.
    goal: Option<Loadout>,
}

impl Chooser {
    pub fn choose(
        &mut self,
        offer: [Choice; 3],
        world: &World,
        skill: Skill,
        rng: &mut Rng,
    ) -> Order {
        if rng.chance(skill.whims()) {
            return Order::Choose(rng.below(3));
        }
        let hero = world.hero();
        let now = self.judge.worth(hero.loadout, world).max(1);
        let gains = offer.map(|choice| match choice {
            Choice::Boon(boon) => {
                let mut blessed = hero.clone();
                blessed.take_boon(boon, &world.content);
                100 * (worth_of(&blessed, world) - now) / now
                    + GAIN_FOR_APPEAL * i64::from(world.content[boon].appeal)
            }
            Choice::Mark(mark) => {
                let mut loadout = hero.loadout;
                loadout.put(Place::Hand, Some(mark));
                let placed = self.best_of(anywhere(loadout, Place::Hand), loadout, world);
                100 * (self.judge.worth(placed, world) - now) / now
            }
        });
        let best = (0..3).max_by_key(|&index| gains[index]).unwrap_or(0);
        if gains[best] < POOR_GAIN && hero.tally.redeals == 0 && hero.gold >= world.terms().redeal {
            Order::Redeal
        } else if gains[best] < 0 {
            Order::Pass
        } else {
            Order::Choose(best)
        }
    }

    /// One swap towards the best arrangement that it has found, or the end of editing.
    pub fn edit(&mut self, world: &World, skill: Skill) -> Order {
        let now = world.hero().loadout;
        let goal = self
            .goal
            .take()
            .unwrap_or_else(|| self.arrange(world, skill));
        let mut wrong = now
            .places()
            .filter(|&place| now.get(place) != goal.get(place));
        let swap = wrong
            .next()
            .and_then(|one| Some((one, wrong.find(|&it| now.get(it) == goal.get(one))?)));
        self.goal = swap.map(|_| goal);
        swap.map_or(Order::Close, |(one, other)| Order::Swap(one, other))
    }

    fn arrange(&mut self, world: &World, skill: Skill) -> Loadout {
        let before = world.hero().loadout;
        let mut loadout = before;
        match skill {
            Skill::Unmarked => {}
            // A novice fills the first gap, and never rearranges.
            Skill::Novice => {
                let is_gap = |&place: &Place| {
                    matches!(place, Place::Slot(..)) && before.get(place).is_none()
                };
                before
                    .places()
                    .find(is_gap)
                    .into_iter()
                    .for_each(|gap| loadout.swap(Place::Hand, gap));
            }
            // It finds the best place for a new mark, and leaves the rest as they are.
            Skill::Average => {
                loadout = self.best_of(anywhere(loadout, Place::Hand), loadout, world)
            }
            Skill::Skilled | Skill::Masher | Skill::Kiter => {
                let loose =
                    std::iter::once(Place::Hand).chain((0..Loadout::SPARES).map(Place::Spare));
                for from in loose.chain([Place::Hand]) {
                    loadout = self.best_of(anywhere(loadout, from), loadout, world);
                }
                for &line in Line::ALL {
                    // A line that has changed may read better in another order.
                    let slots = if loadout.line(line) == before.line(line) {
                        0
                    } else {
                        loadout.slots()
                    };
                    for slot in 0..slots {
                        loadout = self.best_of(
                            loadout.moves(Place::Slot(line, slot), line),
                            loadout,
                            world,
                        );
                    }
                }
            }
        }
        loadout
    }

    /// Of equals, it keeps what it has.
    fn best_of(
        &mut self,
        others: impl Iterator<Item = Loadout>,
        now: Loadout,
        world: &World,
    ) -> Loadout {
        others
            .chain([now])
            .max_by_key(|&loadout| self.judge.worth(loadout, world))
            .unwrap_or(now)
    }
}

fn anywhere(loadout: Loadout, from: Place) -> impl Iterator<Item = Loadout> {
    Line::ALL
        .iter()
        .flat_map(move |&line| loadout.moves(from, line))
}
