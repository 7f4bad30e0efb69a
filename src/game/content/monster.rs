//! What a monster is made of.

use super::Weapon;
use super::idiom::{Tune, read_tune};
use super::language::{Condition, Holder, MAX_RADIUS, Passive, RuleAction, Site, read_sign};
use super::moves::Move;
use super::reader::{Form, Node, Table};
use super::registry::{Key, Link};
use super::surface::Surface;
use crate::engine::Time;
use crate::game::lines::{Force, Line, Mark};
use crate::game::parse::{Named, named};
use crate::game::space::Bulk;

const MAX_PHASES: usize = 6;
/// A monster with no more health than this flinches at a plain hit, unless it gives its own poise.
const SMALL_HEALTH: i32 = 65;
const BOSS_POISE: i32 = 60;

pub type MonsterKind = Key<MonsterSpec>;

named! {
    #[derive(Default)]
    pub enum Role as "role" {
        #[default]
        Foe = "foe",
        Boss = "boss",
        /// A monster that belongs to another, and dies with it.
        Part = "part",
        /// A monster that counts as a kill, but gives nothing and decides nothing.
        Dummy = "dummy",
        /// Furniture that breaks.
        Prop = "prop",
        /// A monster that fights for the heroes, and that foes attack.
        Companion = "companion",
    }
}

impl Role {
    /// Whether a fight goes on while the monster lives.
    pub fn is_hostile(self) -> bool {
        self == Self::Boss || self.is_minion()
    }

    /// Whether the monster is there for a hero to fight. A dummy is, though it is not hostile.
    pub fn is_opponent(self) -> bool {
        !matches!(self, Self::Prop | Self::Companion)
    }

    /// Whether the monster waits for its turn to attack, so that a hero can read the fight.
    pub fn takes_turns(self) -> bool {
        !matches!(self, Self::Boss | Self::Companion)
    }

    /// Whether the monster is hostile, and less than a boss.
    pub fn is_minion(self) -> bool {
        matches!(self, Self::Foe | Self::Part)
    }
}

/// How a monster moves between attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    Chase,
    Still,
    /// Stays about this many tiles away from its quarry.
    Keep(i32),
    /// Flies over gaps, circling at this distance.
    Orbit(i32),
    /// Jumps to a tile about this far from the hero, after each attack.
    Blink(i32),
    /// Keeps its place beside its parent.
    Follow,
    /// Follows the part before it, and the first part its parent.
    File,
    /// Keeps near to its ally, and chases if it has none.
    Escort,
}

impl Gait {
    fn read(node: Node<'_>) -> Option<Self> {
        const GAITS: &[(&str, Form<Gait>)] = &[
            ("chase", Form::Word(Gait::Chase)),
            ("still", Form::Word(Gait::Still)),
            ("follow", Form::Word(Gait::Follow)),
            ("file", Form::Word(Gait::File)),
            ("escort", Form::Word(Gait::Escort)),
            (
                "keep",
                Form::With(|tiles, _| Some(Gait::Keep(tiles.int(2..=8)))),
            ),
            (
                "orbit",
                Form::With(|tiles, _| Some(Gait::Orbit(tiles.int(1..=8)))),
            ),
            (
                "blink",
                Form::With(|tiles, _| Some(Gait::Blink(tiles.int(1..=8)))),
            ),
        ];
        node.form("gait", GAITS)
    }

    fn flies(self) -> bool {
        matches!(self, Self::Orbit(_))
    }
}

#[derive(Debug)]
pub struct Phase {
    /// The conditions that end the phase. If no phase has any, the phases share the monster's
    /// health evenly.
    pub until: Vec<Condition>,
    pub gait: Gait,
    pub passive: Passive,
    pub enter: Vec<RuleAction>,
    /// The figure that the monster takes on. Without one, it looks as it did.
    pub figure: Option<Link>,
    /// The parts that the phase brings. If there are any, they take the place of those that the
    /// monster had.
    pub parts: Vec<PartSpec>,
}

named! {
    pub enum Timbre as "timbre" {
        Bell = "bell",
        Metal = "metal",
        Breath = "breath",
        Pluck = "pluck",
        Reed = "reed",
        Whistle = "whistle",
    }
}

/// What a monster cries as it winds up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Voice {
    pub timbre: Timbre,
    pub tune: Tune,
}

/// A part that a monster wakes with.
#[derive(Clone, Copy, Debug)]
pub struct PartSpec {
    pub kind: MonsterKind,
    /// Where the part stands, in tiles from its parent, or from the centre of the room if
    /// `is_central`.
    pub offset: [i8; 2],
    pub is_central: bool,
    /// A letter that is drawn in place of the figure's own.
    pub letter: Option<char>,
}

named! {
    pub enum Veil as "veil" {
        Bars = "bars",
        Drafts = "drafts",
    }
}

#[derive(Debug)]
pub struct MonsterSpec {
    pub role: Role,
    pub figure: Link,
    pub voice: Option<Voice>,
    /// A boss's own music, in place of its chapter's.
    pub music: Option<Link>,
    /// What lifts from the last line of the book, if the monster is the last boss.
    pub veil: Option<Veil>,
    /// What the monster leaves where it dies. With `None`, a foe that is no swarmer leaves ink.
    pub spills: Option<Surface>,
    pub health: i32,
    /// How much strain staggers the monster. What is not hostile has no poise to lose.
    pub poise: Option<i32>,
    /// What the monster takes from a wave's budget, and what it gives as experience.
    pub cost: i32,
    /// How many more of its kind come with the monster in a wave.
    pub company: i32,
    /// How many times a drawn wave can take the monster.
    pub at_most: usize,
    /// The kinds that can be the monster's ally. If none are listed, any other monster can.
    pub allies: Vec<MonsterKind>,
    pub bulk: Bulk,
    gait: Gait,
    pub step: Time,
    pub turn: Time,
    /// The least time from one attack to the next.
    pub cooldown: Time,
    pub passive: Passive,
    /// The monster's own moves, and then those of each phase.
    pub moves: Vec<Move>,
    /// The phases that the monster goes through. Most monsters have none.
    pub phases: Vec<Phase>,
    pub parts: Vec<PartSpec>,
}

impl MonsterSpec {
    pub const MAX_PARTS: usize = 12;
    /// How many monsters one action can make.
    pub const MAX_BROOD: usize = 8;
    /// How many companions there can be at once. Every foe looks at each of them, and one action
    /// can call them all.
    pub const MAX_COMPANIONS: usize = Self::MAX_BROOD;

    pub(super) fn read(table: &mut Table<'_>) -> Self {
        let role = table.named("role").unwrap_or_default();
        let usual_gait = match role {
            Role::Foe | Role::Boss | Role::Companion => Gait::Chase,
            Role::Part => Gait::Follow,
            Role::Dummy | Role::Prop => Gait::Still,
        };
        let health = table.need("health").int(1..=1_000_000);
        let usual_poise = if role == Role::Boss {
            BOSS_POISE
        } else if health <= SMALL_HEALTH {
            Force::Plain.strain()
        } else {
            Force::Heavy.strain()
        };
        let poise = table.int("poise", 1..=1000, usual_poise);
        let mut spec = Self {
            role,
            figure: table.link("figure"),
            voice: table.get("voice").and_then(Voice::read),
            music: table.get("music").and_then(Node::link),
            veil: table.named("veil"),
            spills: table.get("spills").and_then(Node::key),
            health,
            poise: role.is_hostile().then_some(poise),
            // A foe that cost nothing would never use up a wave's budget.
            cost: if role == Role::Foe {
                table.need("cost").int(1..=1000)
            } else {
                table.int("cost", 0..=1000, 0)
            },
            company: table.int("company", 0..=8, 0),
            at_most: table.int("at_most", 1..=40, 40) as usize,
            allies: table.list("allies", 16, Node::key),
            bulk: table.named("bulk").unwrap_or_default(),
            gait: table.get("gait").and_then(Gait::read).unwrap_or(usual_gait),
            step: table
                .get("step")
                .map_or(Time::ms(300), |step| step.time(100)),
            turn: table.time("turn"),
            cooldown: table.time("cooldown"),
            passive: Passive::read(table, Holder::Monster),
            moves: Move::read_list(table, 0..=u8::MAX),
            phases: Vec::new(),
            parts: PartSpec::read_list(table, role),
        };

        for phase in table.list("phases", MAX_PHASES, Some) {
            phase.table(|phase| spec.read_phase(phase));
        }
        if spec.moves.len() > Move::MAX {
            table.node().fail(format!(
                "a monster has at most {} moves in all; remove some",
                Move::MAX
            ));
        }

        if role == Role::Companion {
            spec.check_companion(table);
        }
        spec
    }

    /// A companion's moves give the hero no warning, so they must not be able to do harm by
    /// changing the floor.
    fn check_companion(&self, table: &mut Table<'_>) {
        let actions = || self.moves.iter().flat_map(|attack| &attack.then);
        if actions().any(RuleAction::changes_marked_tiles) {
            table.node().fail("a companion's move cannot `leave` anything or change the ground, as the hero gets no warning of it");
        }
        if actions().any(RuleAction::makes_monsters) {
            table
                .node()
                .fail("a companion cannot `summon` or `split`, as what it made would be hostile");
        }
        if self.bulk == Bulk::Huge {
            table
                .need("bulk")
                .fail("a companion cannot be huge, as it has to follow the hero anywhere");
        }
        if !self.parts.is_empty() || self.phases.iter().any(|phase| !phase.parts.is_empty()) {
            table
                .node()
                .fail("a companion cannot have parts, as parts are hostile");
        }
    }

    fn read_phase(&mut self, table: &mut Table<'_>) {
        let number = self.phases.len() as u8;
        if table.flag("keeps_moves") {
            for attack in &mut self.moves {
                let is_of_last_phase = attack.phases.end().checked_add(1) == Some(number);
                if is_of_last_phase {
                    attack.phases = *attack.phases.start()..=number;
                }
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
            enter: RuleAction::read_list(table, "enter", Site::Phase),
            figure: table.get("figure").and_then(Node::link),
            parts: PartSpec::read_list(table, self.role),
        });
    }

    pub fn gait(&self, phase: u8) -> Gait {
        self.phases
            .get(usize::from(phase))
            .map_or(self.gait, |phase| phase.gait)
    }

    pub fn flies(&self) -> bool {
        self.gait.flies()
    }

    /// How the monster takes up room. Anything can walk through a companion, as through a swarmer,
    /// so it never stands in the hero's way out.
    pub fn room_taken(&self) -> Bulk {
        if self.role == Role::Companion {
            Bulk::Swarmer
        } else {
            self.bulk
        }
    }

    /// Whether the monster shoots or leaps, and so likes to arrive above the hero.
    pub fn seeks_high_ground(&self) -> bool {
        self.moves
            .iter()
            .any(|attack| attack.shoots() || attack.leaps())
    }

    /// Whether the monster is the last winner, whose lines it reads out.
    pub fn recites(&self) -> bool {
        self.moves.iter().any(|attack| attack.recites.is_some())
    }

    /// The move that stands for a mark of a line that is read out.
    pub fn move_for_mark(&self, mark: Mark) -> Option<u8> {
        let index = self
            .moves
            .iter()
            .position(|attack| attack.marks.has(mark))?;
        Some(index as u8)
    }

    /// The move that is made when the one at `index` is picked, by a monster that holds this weapon.
    pub fn move_with_weapon(&self, index: u8, weapon: Weapon) -> u8 {
        if self.moves[usize::from(index)].recites != Some(Line::Blade) {
            return index;
        }
        let own = self
            .moves
            .iter()
            .position(|attack| attack.weapon == Some(weapon));
        own.map_or(index, |own| own as u8)
    }

    /// The furthest that any of the monster's moves can be made from.
    pub fn longest_range(&self) -> i32 {
        self.moves
            .iter()
            .map(|attack| attack.range[1])
            .max()
            .unwrap_or(0)
    }

    /// Whether the battle phase has to look at the monster in each tick, whatever its passives.
    pub fn needs_upkeep(&self) -> bool {
        !self.phases.is_empty()
            || !self.parts.is_empty()
            || self.minds_an_ally(0)
            || self.moves.iter().any(Move::is_conditional)
    }

    /// Whether the monster can be an elite. The cheapest cannot, as it would hand over a mark for
    /// next to nothing.
    pub fn may_be_elite(&self) -> bool {
        self.bulk == Bulk::Normal && self.cost > 2
    }

    /// The parts that the monster has in a phase: those of the latest phase that names any.
    pub fn parts_in(&self, phase: u8) -> &[PartSpec] {
        let so_far = self
            .phases
            .iter()
            .take(usize::from(phase) + 1)
            .map(|phase| &phase.parts);
        so_far
            .rev()
            .find(|parts| !parts.is_empty())
            .unwrap_or(&self.parts)
    }

    /// Whether the monster has to know where its ally is.
    pub fn minds_an_ally(&self, phase: u8) -> bool {
        self.role == Role::Part
            || !self.allies.is_empty()
            || matches!(self.gait(phase), Gait::Follow | Gait::File | Gait::Escort)
            || self.moves.iter().any(Move::needs_an_ally)
    }

    /// Whether each phase lasts for the same share of the monster's health.
    pub fn has_even_phases(&self) -> bool {
        self.phases.iter().all(|phase| phase.until.is_empty())
    }
}

impl PartSpec {
    fn read_list(table: &mut Table<'_>, parent: Role) -> Vec<Self> {
        let parts = table.list("parts", MonsterSpec::MAX_PARTS, |part| {
            part.table(Self::read)
        });
        if parent == Role::Part && !parts.is_empty() {
            table
                .need("parts")
                .fail("a part cannot have parts; give them to its parent");
        }
        parts
    }

    fn read(table: &mut Table<'_>) -> Option<Self> {
        let is_central = table.flag("from_centre");
        let letter = table.get("letter").and_then(read_sign);
        let furthest = if is_central {
            MAX_RADIUS
        } else {
            MAX_RADIUS / 2
        };
        let offset = table
            .need("at")
            .tuple()
            .map(|tiles| tiles.int(-furthest..=furthest) as i8);
        Some(Self {
            kind: table.need("kind").monster(&[Role::Part])?,
            offset,
            is_central,
            letter,
        })
    }
}

impl Voice {
    pub(super) fn read(node: Node<'_>) -> Option<Self> {
        let names = Timbre::ALL.iter().map(|timbre| timbre.name());
        node.tagged(Timbre::NOUN, names, |index, notes, _| {
            let fault = "a voice needs three notes, as in `{ reed = [60, 64, 55] }`";
            let notes = node.check(notes.ok_or(fault.into()))?;
            Some(Self {
                timbre: Timbre::ALL[index],
                tune: read_tune(notes),
            })
        })
    }
}
