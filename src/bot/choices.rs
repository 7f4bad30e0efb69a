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
    /// The arrangement that the bot is working towards in the editor.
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
            return Order::Choose(rng.below(offer.len()));
        }

        let hero = world.hero();
        let worth_now = self.judge.worth(hero.loadout, world).max(1);
        let gains = offer.map(|choice| self.gain(choice, worth_now, world));
        let best = (0..gains.len())
            .max_by_key(|&index| gains[index])
            .unwrap_or(0);

        let may_redeal = hero.tally.redeals == 0 && hero.gold >= world.terms().redeal;
        if gains[best] < POOR_GAIN && may_redeal {
            Order::Redeal
        } else if gains[best] < 0 {
            Order::Pass
        } else {
            Order::Choose(best)
        }
    }

    /// What a card would add to the build, in percent of `worth_now`.
    fn gain(&mut self, choice: Choice, worth_now: i64, world: &World) -> i64 {
        let hero = world.hero();
        let gain_at = |worth: i64| 100 * (worth - worth_now) / worth_now;
        match choice {
            Choice::Boon(boon) => {
                let mut blessed = hero.clone();
                blessed.take_boon(boon, &world.content);
                let appeal = i64::from(world.content[boon].appeal);
                gain_at(worth_of(&blessed, world)) + GAIN_FOR_APPEAL * appeal
            }
            Choice::Mark(mark) => {
                let mut loadout = hero.loadout;
                loadout.put(Place::Hand, Some(mark));
                let placed = self.place_best(loadout, Place::Hand, world);
                gain_at(self.judge.worth(placed, world))
            }
        }
    }

    /// One swap towards the best arrangement that the bot has found, or the end of editing.
    pub fn edit(&mut self, world: &World, skill: Skill) -> Order {
        let now = world.hero().loadout;
        let goal = match self.goal.take() {
            Some(goal) => goal,
            None => self.arrange(world, skill),
        };

        let mut wrong = now
            .places()
            .filter(|&place| now.get(place) != goal.get(place));
        let Some(to) = wrong.next() else {
            return Order::Close;
        };
        let Some(from) = wrong.find(|&place| now.get(place) == goal.get(to)) else {
            return Order::Close;
        };
        self.goal = Some(goal);
        Order::Swap(to, from)
    }

    /// The arrangement that a bot of this skill wants of the marks that it has.
    fn arrange(&mut self, world: &World, skill: Skill) -> Loadout {
        let loadout = world.hero().loadout;
        match skill {
            Skill::Unmarked => loadout,
            // A novice never rearranges.
            Skill::Novice => fill_first_gap(loadout),
            // An average player finds the best place for a new mark, and leaves the rest as they are.
            Skill::Average => self.place_best(loadout, Place::Hand, world),
            Skill::Skilled | Skill::Heedless | Skill::Masher | Skill::Kiter => {
                self.rearrange(loadout, world)
            }
        }
    }

    /// Tries every loose mark in every line, and then reorders the lines that changed.
    fn rearrange(&mut self, before: Loadout, world: &World) -> Loadout {
        let mut loadout = self.place_best(before, Place::Hand, world);
        for spare in 0..Loadout::SPARES {
            loadout = self.place_best(loadout, Place::Spare(spare), world);
        }
        // The hand may now hold a mark that the new one displaced.
        loadout = self.place_best(loadout, Place::Hand, world);

        for &line in Line::ALL {
            // Only a line that has changed may read better in another order.
            if loadout.line(line) == before.line(line) {
                continue;
            }
            for slot in 0..loadout.slots() {
                let reordered = loadout.moves(Place::Slot(line, slot), line);
                loadout = self.best_of(reordered, loadout, world);
            }
        }
        loadout
    }

    /// Moves the mark at `from` to wherever in the lines it is worth most, or leaves it.
    fn place_best(&mut self, loadout: Loadout, from: Place, world: &World) -> Loadout {
        let moves = Line::ALL
            .iter()
            .flat_map(move |&line| loadout.moves(from, line));
        self.best_of(moves, loadout, world)
    }

    /// The loadout that is worth most. `now` wins a tie.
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

/// Puts the mark in hand into the first empty slot.
fn fill_first_gap(mut loadout: Loadout) -> Loadout {
    let gap = loadout
        .places()
        .find(|&place| matches!(place, Place::Slot(..)) && loadout.get(place).is_none());
    if let Some(gap) = gap {
        loadout.swap(Place::Hand, gap);
    }
    loadout
}
