//! What a monster is made of.

use super::language::{Action, Condition, Holder, MAX_RADIUS, Passive, Site};
use super::moves::Move;
use super::reader::{Form, Node, Table};
use super::registry::{Key, Link};
use crate::engine::Time;
use crate::game::parse::named;
use crate::game::space::Bulk;

const MAX_PHASES: usize = 6;

pub type MonsterKind = Key<MonsterSpec>;

named! {
    #[derive(Default)]
    pub enum Role as "role" {
        #[default]
        Foe = "foe",
        Boss = "boss",
        /// It belongs to another monster, and dies with it.
        Part = "part",
        /// Counts as a kill, but gives nothing and decides nothing.
        Dummy = "dummy",
        /// Furniture that breaks.
        Prop = "prop",
    }
}

impl Role {
    /// Whether a fight goes on while it lives.
    pub fn is_hostile(self) -> bool {
        self == Self::Boss || self.is_minion()
    }

    /// Whether it is hostile, and less than a boss.
    pub fn is_minion(self) -> bool {
        matches!(self, Self::Foe | Self::Part)
    }
}

/// How a monster moves between attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    Chase,
    Still,
    /// Stays about this many tiles away.
    Keep(i32),
    /// Flies over gaps, circling at this distance.
    Orbit(i32),
    /// Jumps to a tile about this far from the hero, after each attack.
    Blink(i32),
    /// Keeps its place beside its parent.
    Follow,
}

impl Gait {
    fn read(node: Node<'_>) -> Option<Self> {
        const GAITS: &[(&str, Form<Gait>)] = &[
            ("chase", Form::Word(Gait::Chase)),
            ("still", Form::Word(Gait::Still)),
            ("follow", Form::Word(Gait::Follow)),
            ("keep", Form::With(|tiles, _| Some(Gait::Keep(tiles.int(2..=8))))),
            ("orbit", Form::With(|tiles, _| Some(Gait::Orbit(tiles.int(1..=8))))),
            ("blink", Form::With(|tiles, _| Some(Gait::Blink(tiles.int(1..=8))))),
        ];
        node.form("gait", GAITS)
    }

    fn flies(self) -> bool {
        matches!(self, Self::Orbit(_))
    }
}

#[derive(Debug)]
pub struct Phase {
    /// With none, the phases share the monster's health evenly.
    pub until: Vec<Condition>,
    pub gait: Gait,
    pub passive: Passive,
    pub enter: Vec<Action>,
}

/// A part that a monster wakes with.
#[derive(Clone, Copy, Debug)]
pub struct PartSpec {
    pub kind: MonsterKind,
    /// In tiles, from its parent.
    pub offset: [i8; 2],
}

#[derive(Debug)]
pub struct MonsterSpec {
    pub role: Role,
    pub figure: Link,
    pub health: i32,
    /// What it takes from a wave's budget, and what it gives as experience.
    pub cost: i32,
    /// How many more come with it in a wave.
    pub company: i32,
    pub bulk: Bulk,
    gait: Gait,
    pub step: Time,
    pub turn: Time,
    /// The least time from one attack to the next.
    pub cooldown: Time,
    pub passive: Passive,
    /// Its own, and then those of each phase.
    pub moves: Vec<Move>,
    /// Most monsters have none.
    pub phases: Vec<Phase>,
    pub parts: Vec<PartSpec>,
}

impl MonsterSpec {
    pub const MAX_PARTS: usize = 12;

    pub(super) fn read(table: &mut Table<'_>) -> Self {
        let role = table.named("role").unwrap_or_default();
        let usual_gait = match role {
            Role::Foe | Role::Boss => Gait::Chase,
            Role::Part => Gait::Follow,
            Role::Dummy | Role::Prop => Gait::Still,
        };
        let mut spec = Self {
            role,
            figure: table.link("figure"),
            health: table.need("health").int(1..=1_000_000),
            // One that cost nothing would never use up a wave's budget.
            cost: if role == Role::Foe {
                table.need("cost").int(1..=1000)
            } else {
                table.int("cost", 0..=1000, 0)
            },
            company: table.int("company", 0..=8, 0),
            bulk: table.named("bulk").unwrap_or_default(),
            gait: table.get("gait").and_then(Gait::read).unwrap_or(usual_gait),
            step: table.get("step").map_or(Time::ms(300), |step| step.time(100)),
            turn: table.time("turn"),
            cooldown: table.time("cooldown"),
            passive: Passive::read(table, Holder::Monster),
            moves: Move::read_list(table, 0..=u8::MAX),
            phases: Vec::new(),
            parts: table.list("parts", Self::MAX_PARTS, |part| part.table(PartSpec::read)),
        };
        for phase in table.list("phases", MAX_PHASES, Some) {
            phase.table(|phase| spec.read_phase(phase));
        }
        if spec.moves.len() > Move::MAX {
            table.node().fail(format!("a monster has at most {} moves in all; remove some", Move::MAX));
        }
        if role == Role::Part && !spec.parts.is_empty() {
            table.need("parts").fail("a part cannot have parts; give them to its parent");
        }
        spec
    }

    fn read_phase(&mut self, table: &mut Table<'_>) {
        let number = self.phases.len() as u8;
        if table.flag("keeps_moves") {
            for kept in self.moves.iter_mut().filter(|kept| kept.phases.end().checked_add(1) == Some(number))
            {
                kept.phases = *kept.phases.start()..=number;
            }
        }
        self.moves.extend(Move::read_list(table, number..=number));
        let gait = table.get("gait").and_then(Gait::read).unwrap_or(self.gait);
        if gait.flies() != self.flies() {
            table
                .need("gait")
                .fail("a monster either orbits in every phase or in none, as it may be over a gap");
        }
        self.phases.push(Phase {
            until: Condition::read_list(table, "until"),
            gait,
            passive: Passive::read(table, Holder::Monster),
            enter: Action::read_list(table, "enter", Site::Phase),
        });
    }

    pub fn gait(&self, phase: u8) -> Gait {
        self.phases.get(usize::from(phase)).map_or(self.gait, |phase| phase.gait)
    }

    pub fn flies(&self) -> bool {
        self.gait.flies()
    }

    /// Whether each phase lasts for the same share of its health.
    pub fn has_even_phases(&self) -> bool {
        self.phases.iter().all(|phase| phase.until.is_empty())
    }
}

impl PartSpec {
    fn read(table: &mut Table<'_>) -> Option<Self> {
        let offset = table.need("at").tuple().map(|tiles| tiles.int(-MAX_RADIUS / 2..=MAX_RADIUS / 2) as i8);
        Some(Self { kind: table.need("kind").monster(&[Role::Part])?, offset })
    }
}
