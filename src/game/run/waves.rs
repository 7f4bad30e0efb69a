//! Which monsters a fight holds.

use std::collections::BTreeMap;

use super::cast;
use super::deck::deck;
use super::floor::{Purpose, Room};
use crate::engine::Rng;
use crate::game::content::{ChapterSpec, Content, Elite, MonsterKind, StageMonster};

use crate::game::space::Tile;

/// How many kinds a chapter's first fight draws from. Each fight after it adds one.
const FIRST_KINDS: usize = 2;
/// A wave takes no more troupes once it has this many kinds, so that it can be read.
const KINDS_IN_A_WAVE: usize = 3;

/// However cheap its monsters and however large its budget, a drawn wave has no more packs than this.
const MAX_PACKS: usize = 40;

#[derive(Clone, Copy, Debug, Hash)]
pub struct Recruit {
    pub kind: MonsterKind,
    pub elite: Option<Elite>,
    pub at: Option<Tile>,
    pub health: Option<i32>,
    pub pays: bool,
}

impl Recruit {
    fn of(kind: MonsterKind) -> Self {
        Self { kind, elite: None, at: None, health: None, pays: true }
    }
}

pub fn of_room(
    room: &Room,
    chapter: &ChapterSpec,
    seed: &str,
    content: &Content,
    rng: &mut Rng,
) -> Vec<Vec<Recruit>> {
    match room.purpose {
        Purpose::Fight { number, .. } => {
            let written = as_written(room.monsters(content).filter(|it| content[it.kind].role.is_hostile()));
            if written.is_empty() { of_fight(number.into(), chapter, seed, content, rng) } else { written }
        }
        Purpose::Boss => {
            vec![vec![Recruit {
                at: Some(room.centre),
                ..Recruit::of(cast::boss_in(room, chapter, seed, content))
            }]]
        }
        Purpose::Start | Purpose::Shop | Purpose::Shrine | Purpose::Treasure | Purpose::Arena => Vec::new(),
    }
}

/// `number` counts the chapter's fights from 0.
fn of_fight(
    number: usize,
    chapter: &ChapterSpec,
    seed: &str,
    content: &Content,
    rng: &mut Rng,
) -> Vec<Vec<Recruit>> {
    let introduced = enough_for(FIRST_KINDS + number, cast::troupes(chapter, seed));
    let roster: Vec<_> = chapter.guests.chunks(1).chain(introduced).collect();
    let waves = chapter.opening.get(number).cloned().unwrap_or_else(|| {
        (0..chapter.waves)
            .map(|wave| draw(&roster, wave == 0, chapter.budget.after(number), content, rng))
            .collect()
    });
    let with_company =
        |kind: MonsterKind| std::iter::repeat_n(Recruit::of(kind), 1 + content[kind].company as usize);
    let mut waves: Vec<Vec<_>> =
        waves.into_iter().map(|wave| wave.into_iter().flat_map(with_company).collect()).collect();
    let fitting = |kind| {
        let elites = content.elites.iter().filter(move |(_, spec)| !spec.never_on.contains(&kind));
        elites.filter_map(|(kind, spec)| Some(Elite { kind, mark: spec.mark? }))
    };
    let is_fit = |recruit: &&mut Recruit| {
        content[recruit.kind].may_be_elite() && fitting(recruit.kind).next().is_some()
    };
    if let Some(recruit) =
        waves.iter_mut().rev().flatten().find(is_fit).filter(|_| chapter.elites.contains(&(number + 1)))
    {
        let elites: Vec<_> = fitting(recruit.kind).collect();
        // It wears a mark of the run's deck, if any elite does.
        let dealt: Vec<_> = elites.iter().copied().filter(|elite| deck(seed).has(elite.mark)).collect();
        recruit.elite = rng.pick(if dealt.is_empty() { &elites } else { &dealt });
    }
    waves
}

/// The first troupes that come to this many kinds.
fn enough_for(kinds: usize, troupes: Vec<&[MonsterKind]>) -> impl Iterator<Item = &[MonsterKind]> {
    let mut taken = 0;
    troupes.into_iter().take_while(move |troupe| {
        taken += troupe.len();
        taken - troupe.len() < kinds
    })
}

/// Takes turns between a few kinds until the budget is spent. A first wave shows the newest troupe by itself.
fn draw(
    roster: &[&[MonsterKind]],
    is_first: bool,
    mut budget: i32,
    content: &Content,
    rng: &mut Rng,
) -> Vec<MonsterKind> {
    let mut troupes: Vec<_> = roster.iter().rev().copied().collect();
    rng.shuffle(&mut troupes[usize::from(is_first)..]);
    let kinds: Vec<_> = enough_for(if is_first { FIRST_KINDS } else { KINDS_IN_A_WAVE }, troupes)
        .flatten()
        .copied()
        .collect();
    let rounds = (0..MAX_PACKS)
        .flat_map(|round| kinds.iter().copied().filter(move |&kind| round < content[kind].at_most));
    let affordable = |&kind: &MonsterKind| {
        let was_left = budget > 0;
        budget -= content[kind].cost * (1 + content[kind].company);
        was_left
    };
    rounds.take_while(affordable).take(MAX_PACKS).collect()
}

/// The waves of a stage or a room.
pub fn as_written(monsters: impl Iterator<Item = StageMonster>) -> Vec<Vec<Recruit>> {
    let mut waves = BTreeMap::<_, Vec<_>>::new();
    for StageMonster { kind, at, health, elite, wave } in monsters {
        waves.entry(wave).or_default().push(Recruit { kind, elite, at: Some(at), health, pays: true });
    }
    waves.into_values().collect()
}
