//! What a rule is told when its trigger comes.

use crate::engine::{Damage, Id, Vec2};
use crate::game::content::{Content, EliteKind, MonsterKind, Passive};
use crate::game::lines::Attack;
use crate::game::space::Tile;

/// All that decides which passives a monster was made with. Its missiles keep this, as they can
/// outlive it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Variant {
    pub kind: MonsterKind,
    pub phase: u8,
    pub elite: Option<EliteKind>,
    /// The elite whose traits were passed on to the monster, which may be itself.
    pub heritage: Option<EliteKind>,
}

impl Variant {
    /// The monster's passives, without those that have been granted.
    pub fn passives(self, content: &Content) -> impl Iterator<Item = &Passive> + Clone {
        let spec = &content[self.kind];
        let of_phase = spec
            .phases
            .get(usize::from(self.phase))
            .map(|phase| &phase.passive);
        let of_elite = self.elite.map(|elite| &content[elite].passive);
        let own = [Some(&spec.passive), of_phase, of_elite]
            .into_iter()
            .flatten();

        let inherited = self
            .heritage
            .map_or(&[][..], |elite| &content[elite].passes_on);
        let inherited = inherited.iter().map(|&held| &content[held].passive);
        own.flat_map(|passive| content.with_traits(passive))
            .chain(inherited)
    }
}

/// A body, as a rule names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Actor {
    Hero(Id),
    Monster(Id, Variant),
}

impl Actor {
    pub fn id(self) -> Id {
        let (Self::Hero(id) | Self::Monster(id, _)) = self;
        id
    }

    pub fn is_hero(self) -> bool {
        matches!(self, Self::Hero(_))
    }
}

/// The tiles that a warning has covered, which is where an action may leave something.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Marked {
    None,
    /// The tiles of the holder's move.
    ByMove,
    One(Tile),
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct RuleContext {
    /// Whose rule it is.
    pub holder: Actor,
    pub other: Option<Actor>,
    /// Where the trigger came about.
    pub at: Tile,
    pub marked: Marked,
    pub damage: Damage,
    /// The hero's attack that was made or has hit, if any.
    pub attack: Option<Attack>,
    /// The way that the attack was going.
    pub push: Vec2,
    /// Whether the monster that died went over an edge.
    pub fell: bool,
    /// Whether the holder is a monster whose blow has just landed on the other party.
    pub has_landed: bool,
}

impl RuleContext {
    pub fn of(holder: Actor, at: Tile) -> Self {
        Self {
            holder,
            other: None,
            at,
            marked: Marked::None,
            damage: Damage::default(),
            attack: None,
            push: Vec2::ZERO,
            fell: false,
            has_landed: false,
        }
    }

    pub fn between(holder: Actor, other: Actor, at: Tile) -> Self {
        Self {
            other: Some(other),
            ..Self::of(holder, at)
        }
    }

    /// The moment at which the hero with this id makes `attack`, from `at` along `push`.
    pub fn attacking(hero: Id, attack: Attack, at: Tile, push: Vec2) -> Self {
        Self {
            attack: Some(attack),
            push,
            ..Self::of(Actor::Hero(hero), at)
        }
    }

    /// The same moment, as the other party sees it.
    pub fn reversed(&self) -> Option<Self> {
        Some(Self {
            holder: self.other?,
            other: Some(self.holder),
            has_landed: false,
            ..*self
        })
    }
}
