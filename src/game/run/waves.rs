//! Which monsters a fight holds.

use std::collections::BTreeMap;

use super::floor::{Purpose, Room};
use crate::engine::Rng;
use crate::game::content::{ChapterSpec, Content, Elite, MonsterKind, StageMonster};
use crate::game::lines::MarkSet;
use crate::game::space::{Bulk, Tile};

/// How many kinds a chapter's first fight draws from. Each fight after it adds one.
const FIRST_KINDS: usize = 2;
/// A wave mixes no more kinds than this, so that it can be read.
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

/// An elite wears a mark of the run's `deck`, if any does.
pub fn of_room(
    room: &Room,
    chapter: &ChapterSpec,
    deck: MarkSet,
    content: &Content,
    rng: &mut Rng,
) -> Vec<Vec<Recruit>> {
    match room.purpose {
        Purpose::Fight { number, .. } => {
            let written = as_written(room.monsters(content).filter(|it| content[it.kind].role.is_hostile()));
            if written.is_empty() { of_fight(number.into(), chapter, deck, content, rng) } else { written }
        }
        Purpose::Boss => {
            let boss = |kind| vec![Recruit { at: Some(room.centre), ..Recruit::of(kind) }];
            rng.pick(&chapter.bosses).map(boss).into_iter().collect()
        }
        Purpose::Start | Purpose::Shop | Purpose::Shrine | Purpose::Treasure | Purpose::Arena => Vec::new(),
    }
}

/// `number` counts the chapter's fights from 0.
fn of_fight(
    number: usize,
    chapter: &ChapterSpec,
    deck: MarkSet,
    content: &Content,
    rng: &mut Rng,
) -> Vec<Vec<Recruit>> {
    let roster: Vec<_> =
        chapter.guests.iter().chain(chapter.roster.iter().take(FIRST_KINDS + number)).copied().collect();
    let waves = chapter.opening.get(number).cloned().unwrap_or_else(|| {
        (0..chapter.waves)
            .map(|wave| draw(&roster, wave == 0, chapter.budget.after(number), content, rng))
            .collect()
    });
    let with_company =
        |kind: MonsterKind| std::iter::repeat_n(Recruit::of(kind), 1 + content[kind].company as usize);
    let mut waves: Vec<Vec<_>> =
        waves.into_iter().map(|wave| wave.into_iter().flat_map(with_company).collect()).collect();
    // One that blew itself up would hand over its mark for nothing.
    let is_fit =
        |recruit: &&mut Recruit| content[recruit.kind].bulk == Bulk::Normal && content[recruit.kind].cost > 2;
    if let Some(recruit) =
        waves.iter_mut().rev().flatten().find(is_fit).filter(|_| chapter.elites.contains(&(number + 1)))
    {
        let fitting = content.elites.iter().filter(|(_, spec)| !spec.never_on.contains(&recruit.kind));
        let elites: Vec<_> =
            fitting.filter_map(|(kind, spec)| Some(Elite { kind, mark: spec.mark? })).collect();
        let dealt: Vec<_> = elites.iter().copied().filter(|elite| deck.has(elite.mark)).collect();
        recruit.elite = rng.pick(if dealt.is_empty() { &elites } else { &dealt });
    }
    waves
}

/// Takes turns between a few kinds until the budget is spent. A first wave leads with the newest kind.
fn draw(
    roster: &[MonsterKind],
    is_first: bool,
    mut budget: i32,
    content: &Content,
    rng: &mut Rng,
) -> Vec<MonsterKind> {
    let mut kinds: Vec<_> = roster.iter().rev().copied().collect();
    rng.shuffle(&mut kinds[usize::from(is_first)..]);
    kinds.truncate(KINDS_IN_A_WAVE);
    let affordable = |&kind: &MonsterKind| {
        let was_left = budget > 0;
        budget -= content[kind].cost * (1 + content[kind].company);
        was_left
    };
    kinds.into_iter().cycle().take_while(affordable).take(MAX_PACKS).collect()
}

/// The waves of a stage or a room.
pub fn as_written(monsters: impl Iterator<Item = StageMonster>) -> Vec<Vec<Recruit>> {
    let mut waves = BTreeMap::<_, Vec<_>>::new();
    for StageMonster { kind, at, health, elite, wave } in monsters {
        waves.entry(wave).or_default().push(Recruit { kind, elite, at: Some(at), health, pays: true });
    }
    waves.into_values().collect()
}
