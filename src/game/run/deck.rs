//! Which marks a run is dealt, and which cards each offer shows.

use crate::engine::Rng;
use crate::game::content::{Content, Unlock};
use crate::game::lines::{Class, Loadout, Mark, MarkSet};
use crate::game::objects::{Choice, Hero};
use crate::game::parse::Named;
use crate::game::start::Start;

/// How many marks of each class a run can be offered.
const DEALT: [(Class, usize); 3] = [
    (Class::Modifier, 7),
    (Class::Spawner, 2),
    (Class::Grammar, 7),
];

/// The marks that a run can be offered.
pub fn deck(start: &Start, content: &Content) -> MarkSet {
    let mut marks = Mark::ALL.to_vec();
    Rng::new(&start.seed, "deck").shuffle(&mut marks);
    marks.retain(|&mark| start.is_unlocked(Unlock::Mark(mark), content));
    let of_class = |(class, count)| {
        marks
            .iter()
            .copied()
            .filter(move |mark| mark.class() == class)
            .take(count)
    };
    DEALT.into_iter().flat_map(of_class).collect()
}

/// The part of the deck that the run has come to.
pub(super) fn marks_in_play(start: &Start, hero: &Hero, content: &Content) -> Vec<Mark> {
    let has_grammar = hero.tally.mark_offers > 0
        && (start.has_early_grammar || hero.loadout.slots() > Loadout::FIRST_SLOTS);
    deck(start, content)
        .iter()
        .filter(|mark| has_grammar || mark.class() != Class::Grammar)
        .collect()
}

/// The three marks of the hero's next offer. One is always a modifier, which is never idle on an
/// empty line. The first offer leads with a spawner, and has no grammar.
pub(super) fn mark_offer(start: &Start, hero: &Hero, content: &Content) -> [Choice; 3] {
    let number = hero.tally.mark_offers;
    let mut marks = marks_in_play(start, hero, content);
    Rng::new(&start.seed, ("marks", number)).shuffle(&mut marks);
    if number == 0 {
        bring_to_front(&mut marks, Class::Spawner);
    }

    // Each deal takes the next three, so that dealing again shows other cards.
    let mut cards = [Mark::Might; 3];
    for _ in 0..=usize::from(hero.tally.redeals) % marks.len() {
        let has_a_modifier = marks[..2]
            .iter()
            .any(|mark| mark.class() == Class::Modifier);
        if !has_a_modifier {
            bring_to_front(&mut marks[2..], Class::Modifier);
        }
        cards.copy_from_slice(&marks[..3]);
        marks.rotate_left(3);
    }
    cards.map(Choice::Mark)
}

/// Swaps the first mark of `class` with the first of all, if there is such a mark.
fn bring_to_front(marks: &mut [Mark], class: Class) {
    let found = marks.iter().position(|mark| mark.class() == class);
    marks.swap(0, found.unwrap_or(0));
}

/// The three boons of the hero's next offer, or `None` if fewer than three can be taken.
pub(super) fn boon_offer(start: &Start, hero: &Hero, content: &Content) -> Option<[Choice; 3]> {
    let open = content.boons.iter().filter(|&(boon, spec)| {
        hero.boons.count(boon) < spec.max && start.is_unlocked(Unlock::Boon(boon), content)
    });
    let mut lots: Vec<_> = open
        .flat_map(|(boon, spec)| std::iter::repeat_n(boon, spec.rarity.weight()))
        .collect();
    Rng::new(&start.seed, ("boons", hero.tally.boon_offers)).shuffle(&mut lots);

    // A common boon has more lots, and so tends to be drawn earlier.
    let mut drawn = Vec::new();
    for boon in lots {
        if !drawn.contains(&boon) {
            drawn.push(boon);
        }
    }
    if drawn.len() < 3 {
        return None;
    }

    let first = 3 * usize::from(hero.tally.redeals);
    Some([0, 1, 2].map(|index| Choice::Boon(drawn[(first + index) % drawn.len()])))
}
