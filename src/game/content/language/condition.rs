//! What a rule, a move, a stat, a phase or a feat can wait for.

use super::Holder;
use super::passive::Trait;
use super::values::{MAX_RADIUS, read_ground, read_mark};
use crate::engine::{Percent, Time};
use crate::game::content::monster::{MonsterKind, MonsterSpec, Role};
use crate::game::content::reader::{Form, Node, Table};
use crate::game::content::{Boon, HeroKind, Mode, Surface, Weapon};
use crate::game::lines::{Line, Mark, Shape};
use crate::game::parse::named;
use crate::game::space::TileState;

const MAX_IN_A_LIST: usize = 8;
/// How many conditions a list can have, with all that are nested in it. Lists are looked at for
/// every hit.
const MAX_IN_ALL: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub enum Condition {
    Not(Box<Self>),
    Any(Vec<Self>),
    /// The inner condition holds for the other party.
    Other(Box<Self>),

    // These ask about the holder.
    HealthUnder(Percent),
    Unhurt,
    Burning,
    Slowed,
    Stunned,
    Resting,
    Elite,
    Kind(MonsterKind),
    Role(Role),
    Has(Trait),
    StandingOn(TileState),
    StandingIn(Surface),
    /// At least this many other monsters are this near.
    Near {
        count: usize,
        within: i32,
    },
    /// At least this many of the holder's parts are left.
    Parts(u8),
    /// The holder's ally is within this many tiles.
    Ally(i32),
    /// The other party is within this many tiles.
    Within(i32),

    // These ask about the hit or the death.
    Shape(Shape),
    Mark(Mark),
    /// The attack is of this line, or descends from it.
    Line(Line),
    /// The attack's line, or Blade if there is no attack, is written in this pattern.
    Reads(Pattern),
    Critical,
    FromFront,
    Fell,

    // These ask about the hero and the run.
    Unscathed,
    /// The hero has used this line last.
    LastCast(Line),
    /// The hero has been on one tile for this long.
    Stood(Time),
    /// The hero has less ink than this many whole shots.
    InkUnder(i32),
    Mode(Mode),
    /// The hero has this mark in any line.
    Holds(Mark),
    Boon(Boon),
    Hero(HeroKind),
    Weapon(Weapon),
    /// The run has come to this chapter or a later one. The conditions below are minimums too.
    Chapter(usize),
    Level(i32),
    Kills(u32),
    BestHit(i32),
    Gold(i32),
    Edition(usize),
    Minutes(u32),
    /// The hero's lines have at least this many marks in all.
    Marks(usize),
    Idioms(usize),
}

named! {
    /// Something about the way that a line is written.
    pub enum Pattern as "pattern" {
        /// Three or more marks that read the same both ways.
        Palindrome = "palindrome",
        /// Three or more marks, and none of them twice.
        Unique = "unique",
        /// The same mark twice in a row.
        Doubled = "doubled",
        Full = "full",
        /// The line has no spawner.
        Plain = "plain",
        /// The line's last mark is `.`, `!` or `?`.
        Finished = "finished",
    }
}

const CONDITIONS: &[(&str, Form<Condition>)] = &[
    (
        "not",
        Form::With(|inner, _| Some(Condition::Not(Box::new(Condition::read(inner)?)))),
    ),
    (
        "other",
        Form::With(|inner, _| Some(Condition::Other(Box::new(Condition::read(inner)?)))),
    ),
    (
        "any",
        Form::With(|inner, _| {
            let nodes = inner.list(MAX_IN_A_LIST).into_iter();
            Some(Condition::Any(nodes.filter_map(Condition::read).collect()))
        }),
    ),
    (
        "health_under",
        Form::With(|share, _| Some(Condition::HealthUnder(share.percent(1..=100)))),
    ),
    ("unhurt", Form::Word(Condition::Unhurt)),
    ("burning", Form::Word(Condition::Burning)),
    ("slowed", Form::Word(Condition::Slowed)),
    ("stunned", Form::Word(Condition::Stunned)),
    ("resting", Form::Word(Condition::Resting)),
    ("elite", Form::Word(Condition::Elite)),
    ("kind", Form::With(|id, _| id.key().map(Condition::Kind))),
    (
        "role",
        Form::With(|role, _| role.named().map(Condition::Role)),
    ),
    ("has", Form::With(|id, _| id.key().map(Condition::Has))),
    (
        "standing_on",
        Form::With(|glyph, _| read_ground(glyph).map(Condition::StandingOn)),
    ),
    (
        "standing_in",
        Form::With(|id, _| id.key().map(Condition::StandingIn)),
    ),
    (
        "near",
        Form::With(|count, table| {
            Some(Condition::Near {
                count: count.int(1..=32) as usize,
                within: table.int("radius", 1..=MAX_RADIUS, 4),
            })
        }),
    ),
    (
        "parts",
        Form::With(|count, _| {
            Some(Condition::Parts(
                count.int(1..=MonsterSpec::MAX_PARTS as i32) as u8,
            ))
        }),
    ),
    (
        "within",
        Form::With(|tiles, _| Some(Condition::Within(tiles.int(0..=MAX_RADIUS)))),
    ),
    (
        "ally",
        Form::With(|tiles, _| Some(Condition::Ally(tiles.int(1..=MAX_RADIUS)))),
    ),
    (
        "last_cast",
        Form::With(|line, _| line.named().map(Condition::LastCast)),
    ),
    (
        "stood",
        Form::With(|time, _| Some(Condition::Stood(time.time(100)))),
    ),
    (
        "shape",
        Form::With(|shape, _| shape.named().map(Condition::Shape)),
    ),
    (
        "mark",
        Form::With(|mark, _| read_mark(mark).map(Condition::Mark)),
    ),
    (
        "line",
        Form::With(|line, _| line.named().map(Condition::Line)),
    ),
    (
        "reads",
        Form::With(|pattern, _| pattern.named().map(Condition::Reads)),
    ),
    ("critical", Form::Word(Condition::Critical)),
    ("from_front", Form::Word(Condition::FromFront)),
    ("fell", Form::Word(Condition::Fell)),
    ("unscathed", Form::Word(Condition::Unscathed)),
    (
        "ink_under",
        Form::With(|shots, _| Some(Condition::InkUnder(shots.int(1..=20)))),
    ),
    (
        "mode",
        Form::With(|mode, _| mode.named().map(Condition::Mode)),
    ),
    (
        "holds",
        Form::With(|mark, _| read_mark(mark).map(Condition::Holds)),
    ),
    ("boon", Form::With(|id, _| id.key().map(Condition::Boon))),
    ("hero", Form::With(|id, _| id.key().map(Condition::Hero))),
    (
        "weapon",
        Form::With(|id, _| id.key().map(Condition::Weapon)),
    ),
    (
        "gold",
        Form::With(|gold, _| Some(Condition::Gold(gold.int(1..=i32::MAX)))),
    ),
    (
        "edition",
        Form::With(|number, _| Some(Condition::Edition(number.int(1..=1000) as usize))),
    ),
    (
        "minutes",
        Form::With(|minutes, _| Some(Condition::Minutes(minutes.int(1..=1000) as u32))),
    ),
    (
        "marks",
        Form::With(|count, _| Some(Condition::Marks(count.int(1..=21) as usize))),
    ),
    (
        "idioms",
        Form::With(|count, _| Some(Condition::Idioms(count.int(1..=18) as usize))),
    ),
    (
        "chapter",
        Form::With(|number, _| Some(Condition::Chapter(number.int(1..=1000) as usize))),
    ),
    (
        "level",
        Form::With(|level, _| Some(Condition::Level(level.int(1..=1000)))),
    ),
    (
        "kills",
        Form::With(|kills, _| Some(Condition::Kills(kills.int(1..=i32::MAX) as u32))),
    ),
    (
        "best_hit",
        Form::With(|damage, _| Some(Condition::BestHit(damage.int(1..=i32::MAX)))),
    ),
];

impl Condition {
    /// Reads a list of conditions, all of which have to hold.
    pub fn read_list(table: &mut Table<'_>, key: &'static str) -> Vec<Self> {
        let conditions = table.list(key, MAX_IN_A_LIST, Self::read);
        if conditions.iter().map(Self::size).sum::<usize>() > MAX_IN_ALL {
            table.need(key).fail(format!(
                "`{key}` holds at most {MAX_IN_ALL} conditions in all; remove some"
            ));
        }
        conditions
    }

    /// Like [`Self::read_list`], for the `when` of a rule or a stat.
    pub fn read_when(table: &mut Table<'_>, holder: Holder) -> Vec<Self> {
        let conditions = Self::read_list(table, "when");
        if holder == Holder::Hero && conditions.iter().any(Self::is_only_for_monsters) {
            table.need("when").fail(
                "this asks about the hero what only a monster can be; put it in `{ other = … }`",
            );
        }
        conditions
    }

    fn is_only_for_monsters(&self) -> bool {
        use Condition::*;
        if let Not(inner) = self {
            return inner.is_only_for_monsters();
        }
        if let Any(inner) = self {
            return inner.iter().any(Self::is_only_for_monsters);
        }
        matches!(
            self,
            Stunned | Resting | Elite | Kind(_) | Role(_) | Parts(_) | Ally(_) | FromFront
        )
    }

    fn read(node: Node<'_>) -> Option<Self> {
        node.form("condition", CONDITIONS)
    }

    /// How many conditions this is, with all that are nested in it.
    fn size(&self) -> usize {
        if let Self::Not(inner) | Self::Other(inner) = self {
            1 + inner.size()
        } else if let Self::Any(inner) = self {
            1 + inner.iter().map(Self::size).sum::<usize>()
        } else {
            1
        }
    }
}
