//! What is seen of a monster.

use super::body::SeenBody;
use crate::engine::{Id, Percent, Timer};
use crate::game::build::Likeness;
use crate::game::components::{AiState, Health};
use crate::game::content::{
    Content, EliteKind, HeroKind, MonsterKind, Placement, Role, Trait, Weapon,
};
use crate::game::lines::{Force, Mark};
use crate::game::objects::{Duty, Monster};
use crate::game::parse::named;
use crate::game::space::{Area, Bulk, Tile};
use crate::game::world::World;

named! {
    /// How a fight's objective picks a monster out.
    pub enum Highlight as "highlight" {
        Misprint = "misprint",
        NextLetter = "next_letter",
        Champion = "champion",
    }
}

/// What an elite wears.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Accent {
    pub elite: EliteKind,
    /// The mark that gives the accent its colour.
    pub mark: Mark,
    pub glyph: char,
}

/// How a boss looks that takes after the last winner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeenLikeness {
    pub hero: HeroKind,
    pub weapon: Weapon,
    pub reach: Area,
    /// The mark of a line that the boss is casting now.
    pub mark: Option<Mark>,
}

impl SeenLikeness {
    fn of(monster: &Monster, world: &World) -> Self {
        let Likeness { hero, weapon, .. } = world.likeness();
        Self {
            hero,
            weapon,
            reach: world.content[weapon].area(),
            mark: monster
                .brain
                .recital
                .mark
                .filter(|_| monster.warning().is_some()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeenMonster {
    pub body: SeenBody,
    /// A number that no other monster has, even one that takes the same slot later.
    pub id: u64,
    pub kind: MonsterKind,
    /// The monster's phase, from 0.
    pub phase: u8,
    /// A trait whose figure the monster wears in place of its own.
    pub guise: Option<Trait>,
    /// A letter that is drawn in place of the figure's own.
    pub letter: Option<char>,
    pub role: Role,
    pub bulk: Bulk,
    pub flies: bool,
    pub accent: Option<Accent>,
    pub highlight: Option<Highlight>,
    /// A timer that runs while the monster forms from letters.
    pub gathering: Timer,
    pub is_asleep: bool,
    /// Whether the monster passes for a chest.
    pub is_disguised: bool,
    /// Whether the monster is getting its breath back after a move.
    pub is_resting: bool,
    pub is_burning: bool,
    pub is_stunned: bool,
    pub is_staggered: bool,
    /// Whether the monster is winding up, and a plain hit would not stop it.
    pub is_unflinching: bool,
    /// Whether the monster is a boss that is making its entrance.
    pub is_entering: bool,
    /// The share of its poise that a boss has lost.
    pub strain: Percent,
    pub has_footnote: bool,
    /// Where the monster's ally stands, if the monster can strike along the line between them.
    pub tie: Option<Tile>,
    pub likeness: Option<SeenLikeness>,
}

impl SeenMonster {
    pub(super) fn of(id: Id, monster: &Monster, world: &World) -> Self {
        let content = &*world.content;
        let state = monster.brain.state();
        let bulk = content[monster.kind].bulk;
        let is_swarmer = bulk == Bulk::Swarmer;
        // A swarmer has no bar, and its every scratch would be most of a Flood's replay.
        let shows_health = !is_swarmer
            || matches!(monster.role, Role::Boss | Role::Companion)
            || monster.details.duty == Duty::Champion;
        let mut body = SeenBody::of(&monster.body, &monster.combat, world);
        if !shows_health {
            body.health = Health::full(1);
            body.jolt = None;
        }
        let is_a_boss = monster.role == Role::Boss;
        let is_entering = is_a_boss && state == AiState::Entering;
        let boss_poise = is_a_boss.then(|| monster.full_poise(content)).flatten();

        let has_tie = || {
            monster.details.has_woken
                && placements(monster, content).any(|at| at == Placement::Link)
        };
        let mut granted = monster.body.memory.granted(world.clock.now());
        let guise = granted.find(|&held| content[held].figure.is_some());

        Self {
            body,
            id: id.number(),
            kind: monster.kind,
            phase: monster.phase,
            guise,
            letter: monster.details.lineage.letter,
            role: monster.role,
            bulk,
            flies: monster.body.flies,
            accent: monster.elite.map(|elite| Accent {
                elite: elite.kind,
                mark: elite.mark,
                glyph: content[elite.kind].accent.unwrap_or(elite.mark.glyph()),
            }),
            highlight: highlight(monster, world),
            gathering: if monster.brain.is_arriving() && !is_entering {
                monster.brain.timer().or_idle()
            } else {
                Timer::default()
            },
            is_asleep: !monster.is_awake(),
            is_disguised: monster.is_disguised(),
            is_resting: matches!(state, AiState::Recovering(_)) && !monster.brain.has_follow_up(),
            is_burning: monster.body.ailments.is_burning(),
            is_stunned: monster.body.ailments.is_stunned(),
            is_staggered: !is_swarmer && monster.body.ailments.is_staggered(),
            is_unflinching: monster.warning().is_some()
                && !monster.would_flinch_at(Force::Plain, content, world.clock),
            is_entering,
            strain: Percent(boss_poise.map_or(0, |poise| 100 * monster.poise.spent() / poise)),
            has_footnote: !is_swarmer
                && world.hero().footnotes.victims().any(|victim| victim == id),
            tie: monster.details.blackboard.ally.filter(|_| has_tie()),
            likeness: (is_a_boss && content[monster.kind].recites())
                .then(|| SeenLikeness::of(monster, world)),
        }
    }
}

fn highlight(monster: &Monster, world: &World) -> Option<Highlight> {
    let next_letter = || {
        world
            .run
            .objective()
            .and_then(|state| state.next_letter(&world.content))
    };
    match monster.details.duty {
        Duty::Misprint => Some(Highlight::Misprint),
        Duty::Champion => Some(Highlight::Champion),
        Duty::Letter if next_letter() == monster.details.lineage.letter => {
            Some(Highlight::NextLetter)
        }
        Duty::None | Duty::Letter | Duty::Rival => None,
    }
}

/// How many steps back the hero's footsteps matter to this monster, if it aims at them.
pub(super) fn oldest_footstep(monster: &Monster, content: &Content) -> Option<usize> {
    let oldest = |at| {
        if let Placement::Footsteps([_, oldest]) = at {
            Some(oldest)
        } else {
            None
        }
    };
    placements(monster, content).filter_map(oldest).max()
}

/// Where the moves of the monster's phase fall.
fn placements<'a>(
    monster: &'a Monster,
    content: &'a Content,
) -> impl Iterator<Item = Placement> + 'a {
    let moves = content[monster.kind].moves.iter();
    moves
        .filter(|attack| attack.phases.contains(&monster.phase))
        .map(|attack| attack.at)
}
