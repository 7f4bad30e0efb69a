//! A chapter of the story: who is met in it, and what its fights pay.

use super::difficulty::Scaling;
use super::language::read_sentence;
use super::monster::{MonsterKind, Role};
use super::objective::Objective;
use super::person::Person;
use super::reader::{Node, Table};
use super::registry::{Key, Link};
use super::rising::Rising;
use super::rooms::ChapterRooms;
use super::trap::Trap;
use crate::engine::Percent;
use crate::game::lines::Sentence;
use crate::game::parse::named;

/// With the largest rooms, a floor of this many fights just fits in a save.
const MAX_FIGHTS: usize = 12;
const MAX_WAVES: usize = 12;

pub type Chapter = Key<ChapterSpec>;

named! {
    /// What a fight pays.
    pub enum Reward as "reward" {
        Mark = "mark",
        Gold = "gold",
        Health = "health",
        Boon = "boon",
    }
}

impl Reward {
    /// What the other way of a fork pays, which is worth about as much.
    pub fn alternative(self) -> Self {
        match self {
            Self::Mark => Self::Boon,
            Self::Boon => Self::Mark,
            Self::Gold => Self::Health,
            Self::Health => Self::Gold,
        }
    }
}

named! {
    /// What a row of `chapters/` is to the book.
    #[derive(Default)]
    pub enum ChapterPart as "part" {
        #[default]
        Story = "story",
        /// The chapter that follows a win, once the book is whole.
        Last = "last",
        /// The Bindery, which has only a theme and music.
        Home = "home",
    }
}

#[derive(Debug, Default)]
pub struct ChapterSpec {
    pub part: ChapterPart,
    pub theme: Link,
    pub music: Link,
    /// The chapter that this one goes in front of. With `None`, it comes after every chapter that was read before it.
    pub(super) before: Option<Chapter>,
    /// A chapter whose rooms stand in for any that this one lacks, and add to its fights.
    pub(super) borrows_rooms: Option<Chapter>,
    pub scaling: Scaling,
    /// With more than this share of its health, a foe that is knocked to an edge teeters and does not fall.
    pub footing: Percent,
    /// Troupes of monsters that come together.
    pub roster: Vec<Vec<MonsterKind>>,
    /// How many troupes a run draws. With `None`, a run has them all, in their order.
    pub draws: Option<usize>,
    /// Monsters that any drawn fight can have.
    pub guests: Vec<MonsterKind>,
    /// The bosses, of which one is drawn for each run.
    pub bosses: Vec<MonsterKind>,
    /// A reward for each fight on the way to the boss. The first stays first; the rest are shuffled.
    pub rewards: Vec<Reward>,
    /// The objectives that are dealt out to the fights.
    pub objectives: Vec<Objective>,
    /// The waves of the first fights, where they are set and not drawn.
    pub opening: Vec<Vec<Vec<MonsterKind>>>,
    /// How many fights come before the first objective. They also bring on new foes more slowly.
    pub plain_fights: usize,
    pub waves: usize,
    /// The cost of the monsters in each wave, from fight to fight.
    pub budget: Rising,
    /// Which fights, counted from 1, end with an elite.
    pub elites: Vec<usize>,
    /// The kinds of hidden room that a floor draws from.
    pub(super) secrets: Vec<Link>,
    /// The people and lost pages that its hidden rooms can hold.
    pub finds: Vec<Person>,
    /// The marks of Blade, Bolt and Dash in the fight behind the title.
    pub showcase: [Sentence; 3],

    // The loader works these out.
    /// The chapter's place in the story, from 1.
    pub number: usize,
    pub next: Option<Chapter>,
    pub rooms: ChapterRooms,
    /// The chapter's traps: at most one for each ground.
    pub traps: Vec<Trap>,
}

impl ChapterSpec {
    pub(super) fn read(table: &mut Table<'_>) -> Self {
        let part = table.named("part").unwrap_or_default();
        let plain = Self {
            part,
            theme: table.link("theme"),
            music: table.link("music"),
            ..Self::default()
        };
        if part == ChapterPart::Home {
            return plain;
        }

        let foe = |id: Node<'_>| id.monster(&[Role::Foe]);
        let refuse_empty = |node: Node<'_>, max| {
            if node.list(max).is_empty() {
                node.fail_expected("a list of at least one");
            }
        };
        let read_wave = |wave: Node<'_>| {
            refuse_empty(wave, 32);
            wave.list(32).into_iter().filter_map(foe).collect()
        };
        let read_fight = |fight: Node<'_>| {
            refuse_empty(fight, MAX_WAVES);
            Some(fight.list(MAX_WAVES).into_iter().map(read_wave).collect())
        };
        let rewards = table.need_list("rewards", MAX_FIGHTS, Node::named);
        let opening = table.list("opening", MAX_FIGHTS, read_fight);
        let plain_fights = table.int("plain_fights", 0..=MAX_FIGHTS as i32, 0) as usize;
        let fights = 1..=rewards.len().max(1) as i32;
        Self {
            before: table.get("before").and_then(Node::key),
            borrows_rooms: table.get("borrows_rooms").and_then(Node::key),
            scaling: Scaling::read(table.need("scaling"), 100_000),
            footing: Percent(table.int("footing", 0..=100, 100)),
            roster: table.need_list("roster", 64, |troupe| Some(read_wave(troupe))),
            draws: table.get("draws").map(|count| count.int(1..=64) as usize),
            guests: table.list("guests", 256, foe),
            bosses: table.need_list("bosses", 64, |id| id.monster(&[Role::Boss])),
            rewards,
            objectives: table.list("objectives", 64, Node::key),
            plain_fights: plain_fights.max(opening.len()),
            opening,
            waves: table.need("waves").int(1..=MAX_WAVES as i32) as usize,
            budget: Rising::read(table.need("budget"), 100),
            elites: table.list("elites", MAX_FIGHTS, |fight| {
                Some(fight.int(fights.clone()) as usize)
            }),
            secrets: table.list("secrets", 64, Node::link),
            finds: table.list("finds", 64, Node::key),
            showcase: table
                .get("showcase")
                .map(|lines| lines.tuple().map(read_sentence))
                .unwrap_or_default(),
            ..plain
        }
    }
}
