//! Which monsters a fight holds.

use std::collections::BTreeMap;

use super::floor::{Purpose, Room};
use crate::engine::Rng;
use crate::game::content::{Bestiary, ChapterSpec, MonsterKind, Stage};
use crate::game::lines::Mark;
use crate::game::space::{Bulk, Tile};

/// The marks that change how a monster fights.
const ELITE_MARKS: [Mark; 6] = [Mark::Might, Mark::Slow, Mark::Burn, Mark::Drain, Mark::Twin, Mark::Split];
/// How many kinds a chapter's first fight draws from. Each fight after it adds one.
const FIRST_KINDS: usize = 2;
/// A wave mixes no more kinds than this, so that it can be read.
const KINDS_IN_A_WAVE: usize = 3;

#[derive(Clone, Copy, Debug, Hash)]
pub struct Recruit {
    pub kind: MonsterKind,
    pub elite: Option<Mark>,
    pub at: Option<Tile>,
    pub health: Option<i32>,
}

impl Recruit {
    fn of(kind: MonsterKind) -> Self {
        Self { kind, elite: None, at: None, health: None }
    }
}

/// With the first wave last.
pub fn of_room(room: &Room, chapter: &ChapterSpec, bestiary: &Bestiary, rng: &mut Rng) -> Vec<Vec<Recruit>> {
    let Purpose::Fight { number, .. } = room.purpose else {
        return vec![vec![Recruit { at: Some(room.centre), ..Recruit::of(bestiary.kind(&chapter.boss)) }]];
    };
    let number = usize::from(number);
    let roster: Vec<_> =
        chapter.roster.iter().take(FIRST_KINDS + number).map(|id| bestiary.kind(id)).collect();
    let mut waves: Vec<Vec<_>> = match chapter.opening.get(number) {
        Some(set) => set.iter().map(|wave| wave.iter().map(|id| bestiary.kind(id)).collect()).collect(),
        None => {
            let budget = chapter.budget[0] + chapter.budget[1] * number as i32;
            (0..chapter.waves).map(|wave| draw(&roster, wave == 0, budget, bestiary, rng)).collect()
        }
    };
    waves.reverse();
    let with_company = |kind| std::iter::repeat_n(Recruit::of(kind), 1 + bestiary[kind].company as usize);
    let mut waves: Vec<Vec<_>> =
        waves.into_iter().map(|wave| wave.into_iter().flat_map(with_company).collect()).collect();
    if chapter.elites.contains(&number) {
        // One that blew itself up would hand over its mark for nothing.
        let is_fit = |recruit: &&mut Recruit| {
            bestiary[recruit.kind].bulk == Bulk::Normal && bestiary[recruit.kind].cost > 2
        };
        waves
            .iter_mut()
            .flatten()
            .filter(is_fit)
            .take(1)
            .for_each(|recruit| recruit.elite = rng.pick(&ELITE_MARKS));
    }
    waves
}

/// Takes turns between a few kinds until the budget is spent. A first wave leads with the newest kind.
fn draw(
    roster: &[MonsterKind],
    is_first: bool,
    mut budget: i32,
    bestiary: &Bestiary,
    rng: &mut Rng,
) -> Vec<MonsterKind> {
    let mut kinds: Vec<_> = roster.iter().rev().copied().collect();
    rng.shuffle(&mut kinds[usize::from(is_first)..]);
    kinds.truncate(KINDS_IN_A_WAVE);
    let affordable = |&kind: &MonsterKind| {
        let was_left = budget > 0;
        budget -= bestiary[kind].cost * (1 + bestiary[kind].company);
        was_left
    };
    kinds.into_iter().cycle().take_while(affordable).collect()
}

/// The waves after a stage's first, with the next one last.
pub fn of_stage(stage: &Stage) -> Vec<Vec<Recruit>> {
    let mut waves = BTreeMap::<_, Vec<_>>::new();
    for monster in stage.monsters.iter().filter(|monster| monster.wave > 1) {
        let recruit = Recruit {
            kind: monster.kind,
            elite: monster.elite,
            at: Some(monster.at),
            health: monster.health,
        };
        waves.entry(monster.wave).or_default().push(recruit);
    }
    waves.into_values().rev().collect()
}
