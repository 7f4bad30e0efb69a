//! Which monsters a fight holds.

use std::collections::BTreeMap;

use super::deck::deck;
use super::floor::{Purpose, Room};
use super::roster;
use crate::engine::Rng;
use crate::game::content::{
    ChapterSpec, Content, Elite, Goal, MonsterKind, ObjectiveSpec, StageMonster,
};

use crate::game::objects::Duty;
use crate::game::space::Tile;
use crate::game::start::Start;

/// How many kinds a chapter's first fight draws from. Each fight after it adds one.
const FIRST_KINDS: usize = 2;
/// A wave takes no more troupes once it has this many kinds, so that it can be read.
const KINDS_IN_A_WAVE: usize = 3;

/// However cheap its monsters and however large its budget, a drawn wave has no more packs than this.
const MAX_GROUPS: usize = 40;
/// A misprint hides among this many in all.
const COPIES: usize = 6;

#[derive(Clone, Copy, Debug, Hash)]
pub struct Recruit {
    pub kind: MonsterKind,
    pub elite: Option<Elite>,
    pub at: Option<Tile>,
    pub health: Option<i32>,
    pub pays: bool,
    pub duty: Duty,
}

impl Recruit {
    fn of(kind: MonsterKind) -> Self {
        Self {
            kind,
            elite: None,
            at: None,
            health: None,
            pays: true,
            duty: Duty::None,
        }
    }
}

pub fn of_room(
    room: &Room,
    chapter: &ChapterSpec,
    start: &Start,
    content: &Content,
    rng: &mut Rng,
) -> Vec<Vec<Recruit>> {
    let (Purpose::Fight { number, .. }, Some(objective)) = (room.purpose, room.objective(content))
    else {
        let boss = roster::boss_in(room, chapter, &start.seed, content);
        return vec![vec![Recruit {
            at: Some(room.centre),
            ..Recruit::of(boss)
        }]];
    };
    let number = usize::from(number);
    let objective = &content[objective];
    let mut waves = as_written(
        room.monsters(content)
            .filter(|it| content[it.kind].role.is_hostile()),
    );
    let is_drawn = waves.is_empty();
    if is_drawn {
        waves = of_fight(number, objective, chapter, &start.seed, content, rng);
    }
    match objective.goal {
        Goal::Misprint => waves.iter_mut().for_each(|wave| copy(wave, content, rng)),
        Goal::Champion(_) => {
            let kinds = waves.iter().flatten().map(|recruit| recruit.kind);
            let kind =
                kinds.max_by_key(|&kind| (content[kind].may_be_elite(), content[kind].health));
            let champion = kind.map(|kind| Recruit {
                elite: elite_for(kind, start, content, rng),
                duty: Duty::Champion,
                ..Recruit::of(kind)
            });
            waves[0].extend(champion);
        }
        Goal::Clear
        | Goal::Survive(_)
        | Goal::Kill(_)
        | Goal::Hold { .. }
        | Goal::Spell(_)
        | Goal::Rival(..) => {
            let has_an_elite = is_drawn && chapter.elites.contains(&(number + 1));
            for recruit in waves.iter_mut().rev().flatten().filter(|_| has_an_elite) {
                recruit.elite = elite_for(recruit.kind, start, content, rng);
                if recruit.elite.is_some() {
                    break;
                }
            }
        }
    }
    waves
}

/// `number` counts the chapter's fights from 0.
fn of_fight(
    number: usize,
    objective: &ObjectiveSpec,
    chapter: &ChapterSpec,
    seed: &str,
    content: &Content,
    rng: &mut Rng,
) -> Vec<Vec<Recruit>> {
    let introduced = enough_for(FIRST_KINDS + number, roster::troupes(chapter, seed));
    let roster: Vec<_> = chapter.guests.chunks(1).chain(introduced).collect();
    let budget = objective.budget.of(chapter.budget.after(number)).max(1);
    let waves = chapter.opening.get(number).cloned().unwrap_or_else(|| {
        (0..objective.waves.unwrap_or(chapter.waves))
            .map(|wave| draw(&roster, wave == 0, budget, content, rng))
            .collect()
    });
    let with_company = |kind: MonsterKind| {
        std::iter::repeat_n(Recruit::of(kind), 1 + content[kind].company as usize)
    };
    waves
        .into_iter()
        .map(|wave| wave.into_iter().flat_map(with_company).collect())
        .collect()
}

/// It wears a mark of the run's deck, if any elite does.
pub fn elite_for(
    kind: MonsterKind,
    start: &Start,
    content: &Content,
    rng: &mut Rng,
) -> Option<Elite> {
    let fitting = content
        .elites
        .iter()
        .filter(|(_, spec)| content[kind].may_be_elite() && !spec.never_on.contains(&kind));
    let elites: Vec<_> = fitting
        .filter_map(|(kind, spec)| {
            Some(Elite {
                kind,
                mark: spec.mark?,
            })
        })
        .collect();
    let deck = deck(start, content);
    let dealt: Vec<_> = elites
        .iter()
        .copied()
        .filter(|elite| deck.has(elite.mark))
        .collect();
    rng.pick(if dealt.is_empty() { &elites } else { &dealt })
}

/// Turns a wave into copies of one of its kinds: one that is large enough to read, and can come in numbers.
fn copy(wave: &mut Vec<Recruit>, content: &Content, rng: &mut Rng) {
    rng.shuffle(wave);
    let merit = |kind: &MonsterKind| {
        (
            content[*kind].may_be_elite(),
            content[*kind].at_most.min(COPIES),
        )
    };
    if let Some(kind) = wave.iter().map(|recruit| recruit.kind).max_by_key(merit) {
        *wave = vec![Recruit::of(kind); COPIES];
        wave[rng.below(COPIES)].duty = Duty::Misprint;
    }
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
    let kinds: Vec<_> = enough_for(
        if is_first {
            FIRST_KINDS
        } else {
            KINDS_IN_A_WAVE
        },
        troupes,
    )
    .flatten()
    .copied()
    .collect();
    let rounds = (0..MAX_GROUPS).flat_map(|round| {
        kinds
            .iter()
            .copied()
            .filter(move |&kind| round < content[kind].at_most)
    });
    let affordable = |&kind: &MonsterKind| {
        let was_left = budget > 0;
        budget -= content[kind].cost * (1 + content[kind].company);
        was_left
    };
    rounds.take_while(affordable).take(MAX_GROUPS).collect()
}

/// The waves of a stage or a room.
pub fn as_written(monsters: impl Iterator<Item = StageMonster>) -> Vec<Vec<Recruit>> {
    let mut waves = BTreeMap::<_, Vec<_>>::new();
    for StageMonster {
        kind,
        at,
        health,
        elite,
        wave,
    } in monsters
    {
        waves.entry(wave).or_default().push(Recruit {
            elite,
            at: Some(at),
            health,
            ..Recruit::of(kind)
        });
    }
    waves.into_values().collect()
}
