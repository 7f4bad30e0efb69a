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

/// How many kinds a chapter's first fight with an objective draws from. Each fight after it adds one.
const FIRST_KINDS: usize = 2;
/// A wave takes no more troupes once it has this many kinds, so that it can be read.
const KINDS_IN_A_WAVE: usize = 3;

/// However cheap its monsters and however large its budget, a drawn wave has no more packs than
/// this.
const MAX_GROUPS: usize = 40;
/// How many copies a misprint hides among, itself included.
const COPIES: usize = 6;

/// A monster of a wave that has yet to be called.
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

/// The waves of a room's fight.
pub fn of_room(
    room: &Room,
    chapter: &ChapterSpec,
    start: &Start,
    content: &Content,
    rng: &mut Rng,
) -> Vec<Vec<Recruit>> {
    let Purpose::Fight { number, .. } = room.purpose else {
        let boss = roster::boss_in(room, chapter, &start.seed, content);
        return vec![vec![Recruit {
            at: Some(room.centre),
            ..Recruit::of(boss)
        }]];
    };
    let number = usize::from(number);
    let objective = &content[room.objective(content).unwrap_or_default()];

    let is_hostile = |monster: &StageMonster| content[monster.kind].role.is_hostile();
    let mut waves = as_written(room.monsters(content).filter(is_hostile));
    let is_drawn = waves.is_empty();
    if is_drawn {
        waves = of_fight(number, objective, chapter, &start.seed, content, rng);
    }

    match objective.goal {
        Goal::Misprint => {
            for wave in &mut waves {
                hide_a_misprint(wave, content, rng);
            }
        }
        Goal::Champion(_) => add_champion(&mut waves, start, content, rng),
        Goal::Clear
        | Goal::Survive(_)
        | Goal::Kill(_)
        | Goal::Hold { .. }
        | Goal::Spell(_)
        | Goal::Rival(..) => {
            if is_drawn && chapter.elites.contains(&(number + 1)) {
                promote_one(&mut waves, start, content, rng);
            }
        }
    }
    waves
}

/// Adds an elite of the fight's toughest kind to the first wave.
fn add_champion(waves: &mut [Vec<Recruit>], start: &Start, content: &Content, rng: &mut Rng) {
    let kinds = waves.iter().flatten().map(|recruit| recruit.kind);
    let toughest = kinds.max_by_key(|&kind| (content[kind].may_be_elite(), content[kind].health));
    if let Some(kind) = toughest {
        waves[0].push(Recruit {
            elite: elite_for(kind, start, content, rng),
            duty: Duty::Champion,
            ..Recruit::of(kind)
        });
    }
}

/// Makes an elite of one monster that can be one, in as late a wave as possible.
fn promote_one(waves: &mut [Vec<Recruit>], start: &Start, content: &Content, rng: &mut Rng) {
    for recruit in waves.iter_mut().rev().flatten() {
        recruit.elite = elite_for(recruit.kind, start, content, rng);
        if recruit.elite.is_some() {
            return;
        }
    }
}

/// Draws the waves of a fight that has none written into its room. `number` counts the chapter's
/// fights from 0.
fn of_fight(
    number: usize,
    objective: &ObjectiveSpec,
    chapter: &ChapterSpec,
    seed: &str,
    content: &Content,
    rng: &mut Rng,
) -> Vec<Vec<Recruit>> {
    let kinds = (FIRST_KINDS + number)
        .saturating_sub(chapter.plain_fights)
        .max(1);
    let introduced = enough_for(kinds, roster::troupes(chapter, seed));
    let roster: Vec<_> = chapter.guests.chunks(1).chain(introduced).collect();
    let budget = objective.budget.of(chapter.budget.after(number)).max(1);

    let mut waves: Vec<Vec<MonsterKind>> = Vec::new();
    if let Some(scripted) = chapter.opening.get(number) {
        waves.clone_from(scripted);
    } else {
        for wave in 0..objective.waves.unwrap_or(chapter.waves) {
            waves.push(draw(&roster, wave == 0, budget, content, rng));
        }
    }

    let with_company = |kind: MonsterKind| {
        std::iter::repeat_n(Recruit::of(kind), 1 + content[kind].company as usize)
    };
    waves
        .into_iter()
        .map(|wave| wave.into_iter().flat_map(with_company).collect())
        .collect()
}

/// Picks an elite for a kind of monster. The elite wears a mark of the run's deck, if any that fits
/// does.
pub fn elite_for(
    kind: MonsterKind,
    start: &Start,
    content: &Content,
    rng: &mut Rng,
) -> Option<Elite> {
    let mut elites = Vec::new();
    for (elite, spec) in content.elites.iter() {
        let fits = content[kind].may_be_elite() && !spec.never_on.contains(&kind);
        if fits && let Some(mark) = spec.mark {
            elites.push(Elite { kind: elite, mark });
        }
    }

    let deck = deck(start, content);
    let dealt: Vec<_> = elites
        .iter()
        .copied()
        .filter(|elite| deck.has(elite.mark))
        .collect();
    rng.pick(if dealt.is_empty() { &elites } else { &dealt })
}

/// Turns a wave into copies of one of its kinds: one that is large enough to read, and can come in
/// numbers.
fn hide_a_misprint(wave: &mut Vec<Recruit>, content: &Content, rng: &mut Rng) {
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
fn enough_for(kinds: usize, troupes: Vec<&[MonsterKind]>) -> Vec<&[MonsterKind]> {
    let mut taken = Vec::new();
    let mut kinds_taken = 0;
    for troupe in troupes {
        if kinds_taken >= kinds {
            break;
        }
        kinds_taken += troupe.len();
        taken.push(troupe);
    }
    taken
}

/// Draws one wave, taking turns between a few kinds until the budget is spent. A first wave shows
/// the newest troupe by itself.
fn draw(
    roster: &[&[MonsterKind]],
    is_first: bool,
    mut budget: i32,
    content: &Content,
    rng: &mut Rng,
) -> Vec<MonsterKind> {
    let mut troupes: Vec<_> = roster.iter().rev().copied().collect();
    rng.shuffle(&mut troupes[usize::from(is_first)..]);
    let kind_count = if is_first {
        FIRST_KINDS
    } else {
        KINDS_IN_A_WAVE
    };
    let kinds: Vec<MonsterKind> = enough_for(kind_count, troupes).concat();

    let mut wave = Vec::new();
    for round in 0..MAX_GROUPS {
        for &kind in &kinds {
            if budget <= 0 || wave.len() == MAX_GROUPS {
                return wave;
            }
            let spec = &content[kind];
            if round < spec.at_most {
                budget -= spec.cost * (1 + spec.company);
                wave.push(kind);
            }
        }
    }
    wave
}

/// Groups the monsters that are written into a stage or a room by their waves.
pub fn as_written(monsters: impl Iterator<Item = StageMonster>) -> Vec<Vec<Recruit>> {
    let mut waves = BTreeMap::<_, Vec<_>>::new();
    for monster in monsters {
        waves.entry(monster.wave).or_default().push(Recruit {
            elite: monster.elite,
            at: Some(monster.at),
            health: monster.health,
            ..Recruit::of(monster.kind)
        });
    }
    waves.into_values().collect()
}
