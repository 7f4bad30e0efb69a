//! What a rule, a move, a phase or a trap can do.

use super::free_attack::{FreeAttack, FreeCast};
use super::passive::Trait;
use super::values::{MAX_DAMAGE, MAX_RADIUS, read_area, read_ground};
use super::{Holder, Trigger};
use crate::engine::{Percent, Time};
use crate::game::content::loot::Loot;
use crate::game::content::monster::{MonsterKind, MonsterSpec, Role};
use crate::game::content::reader::{Form, Node, Table};
use crate::game::content::trap::Trap;
use crate::game::lines::Shape;
use crate::game::parse::{Named, named};
use crate::game::space::{Area, TileState};

const MAX_IN_A_LIST: usize = 8;
const MAX_SUMMONED: i32 = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum RuleAction {
    /// Leaves something on the marked tiles.
    Leave(Spill),
    /// Leaves fire on those of the marked tiles that can burn.
    LightOil,
    /// Changes the floor of an area, or else of the marked tiles.
    Ground {
        ground: TileState,
        area: Option<Area>,
        is_central: bool,
    },
    Drop(Loot),
    Affect(Affect),
    Hero(HeroAction),
    Monster(MonsterAction),
}

/// An action that only a hero can do.
#[derive(Clone, Debug, PartialEq)]
pub enum HeroAction {
    /// Makes a line's attack for nothing, without moving.
    Cast(FreeCast),
    Attack(FreeAttack),
    /// Lays a trail over an area, or else back along the way that the attack came.
    Trail(Amount, Option<Area>),
    /// Nothing hurts the hero for this long.
    Guard(Time),
    Ink(Percent),
    RechargeDash,
    Gold(i32),
    /// Leaves the hero this much health.
    Revive(i32),
    /// Brings companions of this kind to the hero, until there are this many.
    Companion(MonsterKind, u8),
}

/// An action that only a monster can do.
#[derive(Clone, Debug, PartialEq)]
pub enum MonsterAction {
    /// Hurts the monster's enemies on the marked tiles.
    Strike,
    /// Sends a missile down each marked line, at this many tiles a second.
    Shoot(i32),
    /// Runs to the end of the marked line.
    Charge,
    /// Lands where the move was aimed.
    Leap,
    /// The monster's ally lands where the move was aimed.
    Throw,
    /// Drags in the body that the monster has hit.
    Pull,
    /// Marks an area, and strikes everyone in it when the warning runs out.
    Blast {
        damage: i32,
        area: Area,
        is_on_hero: bool,
        trap: Option<Trap>,
    },
    Summon(MonsterKind, u8),
    /// Like `Summon`, however crowded the room is. With no kind, the monster splits into its own.
    Split(Option<MonsterKind>, u8),
    /// Brings back the ally that has died, with this share of its health.
    Raise(Percent),
    /// Gathers anew about this far from the hero.
    Blink(i32),
    Explode,
}

named! {
    pub enum Spill as "spill" {
        Fire = "fire",
        Hole = "hole",
        Wall = "wall",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Affect {
    pub effect: Effect,
    pub target: Recipient,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Heal(Amount),
    Hurt(Amount),
    Burn(Amount),
    /// To this speed.
    Slow(Percent, Time),
    Stun(Time),
    /// By this many tiles, away from where it happened. Below zero it pulls.
    Knock(i32),
    /// With no time, for the rest of the fight.
    Grant(Trait, Option<Time>),
    Revoke(Trait),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Amount {
    Flat(i32),
    Share(Percent, Basis),
}

named! {
    pub enum Basis as "amount" {
        /// The target's greatest.
        Health = "health",
        /// Of the hit.
        Damage = "damage",
        /// What is left of the other party's.
        Burn = "burn",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Recipient {
    Holder,
    Other,
    /// The monster that summoned it, or that it is a part of.
    Parent,
    /// The nearest to where it happened, other than the holder.
    Near {
        group: RecipientGroup,
        radius: i32,
        max: usize,
        kind: Option<MonsterKind>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RecipientGroup {
    /// Whatever the hero could aim at from there.
    Monsters,
    /// Foes and parts, in sight or not.
    Allies,
    /// The holder's own.
    Parts,
    /// The foes and parts on the marked tiles.
    Marked,
}

/// Where an action is written, which decides what it may be.
#[derive(Clone, Copy, PartialEq)]
pub enum Site {
    Rule(Holder, Trigger),
    Move,
    /// When a move has hurt the hero.
    OnHit,
    Phase,
    Trap,
}

const ACTIONS: &[(&str, Form<RuleAction>)] = &[
    (
        "strike",
        Form::Word(RuleAction::Monster(MonsterAction::Strike)),
    ),
    (
        "shoot",
        Form::With(|speed, _| by_monster(MonsterAction::Shoot(speed.int(4..=30)))),
    ),
    (
        "charge",
        Form::Word(RuleAction::Monster(MonsterAction::Charge)),
    ),
    ("leap", Form::Word(RuleAction::Monster(MonsterAction::Leap))),
    (
        "throw",
        Form::Word(RuleAction::Monster(MonsterAction::Throw)),
    ),
    ("pull", Form::Word(RuleAction::Monster(MonsterAction::Pull))),
    (
        "raise",
        Form::With(|health, _| by_monster(MonsterAction::Raise(health.percent(1..=100)))),
    ),
    (
        "leave",
        Form::With(|spill, _| spill.named().map(RuleAction::Leave)),
    ),
    ("light_oil", Form::Word(RuleAction::LightOil)),
    (
        "ground",
        Form::With(|glyph, table| {
            let area = table.get("area").and_then(read_area);
            let is_central = table.flag("from_centre");
            Some(RuleAction::Ground {
                ground: read_ground(glyph)?,
                area,
                is_central,
            })
        }),
    ),
    (
        "blast",
        Form::With(|damage, table| {
            let damage = damage.int(1..=MAX_DAMAGE);
            let is_on_hero = table.flag("on_hero");
            let trap = table.get("trap").and_then(Node::key);
            let area = read_area(table.need("area"))?;
            by_monster(MonsterAction::Blast {
                damage,
                area,
                is_on_hero,
                trap,
            })
        }),
    ),
    (
        "summon",
        Form::With(|id, table| {
            let count = table.int("count", 1..=MAX_SUMMONED, 1) as u8;
            let kind = id.monster(&[Role::Foe, Role::Part])?;
            by_monster(MonsterAction::Summon(kind, count))
        }),
    ),
    (
        "split",
        Form::With(|count, table| {
            let kind = table.get("into").and_then(|id| id.monster(&[Role::Foe]));
            let count = count.int(1..=MAX_SUMMONED) as u8;
            by_monster(MonsterAction::Split(kind, count))
        }),
    ),
    (
        "blink",
        Form::With(|tiles, _| by_monster(MonsterAction::Blink(tiles.int(1..=MAX_RADIUS)))),
    ),
    (
        "explode",
        Form::Word(RuleAction::Monster(MonsterAction::Explode)),
    ),
    (
        "drop",
        Form::With(|loot, _| Loot::read(loot).map(RuleAction::Drop)),
    ),
    (
        "cast",
        Form::With(|line, table| by_hero(HeroAction::Cast(FreeCast::read(line, table)?))),
    ),
    (
        "attack",
        Form::With(|shape, table| {
            let attack = FreeAttack::read(shape.named(), table.need("damage"), table)?;
            by_hero(HeroAction::Attack(attack))
        }),
    ),
    (
        "burst",
        Form::With(|damage, table| {
            let attack = FreeAttack::read(Some(Shape::Burst), damage, table)?;
            by_hero(HeroAction::Attack(attack))
        }),
    ),
    (
        "trail",
        Form::With(|damage, table| {
            let area = table.get("area").and_then(read_area);
            by_hero(HeroAction::Trail(Amount::read(damage)?, area))
        }),
    ),
    (
        "guard",
        Form::With(|length, _| by_hero(HeroAction::Guard(length.time(1)))),
    ),
    (
        "ink",
        Form::With(|share, _| by_hero(HeroAction::Ink(share.percent(-2000..=2000)))),
    ),
    (
        "recharge_dash",
        Form::Word(RuleAction::Hero(HeroAction::RechargeDash)),
    ),
    (
        "gold",
        Form::With(|gold, _| by_hero(HeroAction::Gold(gold.int(-1000..=1000)))),
    ),
    (
        "revive",
        Form::With(|health, _| by_hero(HeroAction::Revive(health.int(1..=MAX_DAMAGE)))),
    ),
    (
        "companion",
        Form::With(|id, table| {
            let count = table.int("count", 1..=MonsterSpec::MAX_COMPANIONS as i32, 1) as u8;
            let kind = id.monster(&[Role::Companion])?;
            by_hero(HeroAction::Companion(kind, count))
        }),
    ),
    (
        "heal",
        Form::With(|amount, table| affect(Amount::read(amount).map(Effect::Heal), table)),
    ),
    (
        "hurt",
        Form::With(|amount, table| affect(Amount::read(amount).map(Effect::Hurt), table)),
    ),
    (
        "burn",
        Form::With(|amount, table| affect(Amount::read(amount).map(Effect::Burn), table)),
    ),
    (
        "stun",
        Form::With(|length, table| affect(Some(Effect::Stun(length.time(1))), table)),
    ),
    (
        "knock",
        Form::With(|tiles, table| affect(Some(Effect::Knock(tiles.int(-6..=6))), table)),
    ),
    (
        "revoke",
        Form::With(|id, table| affect(id.key().map(Effect::Revoke), table)),
    ),
    (
        "slow",
        Form::With(|speed, table| {
            let speed = speed.percent(25..=99);
            let length = table.need("for").time(1);
            affect(Some(Effect::Slow(speed, length)), table)
        }),
    ),
    (
        "grant",
        Form::With(|id, table| {
            let length = table.get("for").map(|length| length.time(1));
            affect(
                id.key().map(|granted| Effect::Grant(granted, length)),
                table,
            )
        }),
    ),
];

fn by_hero(action: HeroAction) -> Option<RuleAction> {
    Some(RuleAction::Hero(action))
}

fn by_monster(action: MonsterAction) -> Option<RuleAction> {
    Some(RuleAction::Monster(action))
}

fn affect(effect: Option<Effect>, table: &mut Table<'_>) -> Option<RuleAction> {
    const fn near(group: RecipientGroup) -> Form<Recipient> {
        Form::Word(Recipient::Near {
            group,
            radius: 0,
            max: 0,
            kind: None,
        })
    }
    const TARGETS: &[(&str, Form<Recipient>)] = &[
        ("self", Form::Word(Recipient::Holder)),
        ("other", Form::Word(Recipient::Other)),
        ("parent", Form::Word(Recipient::Parent)),
        ("monsters", near(RecipientGroup::Monsters)),
        ("allies", near(RecipientGroup::Allies)),
        ("parts", near(RecipientGroup::Parts)),
        ("marked", near(RecipientGroup::Marked)),
    ];
    // What harms goes to the other party unless it says otherwise, and what helps to the holder.
    let is_harmful = matches!(
        effect,
        Some(
            Effect::Hurt(_)
                | Effect::Burn(_)
                | Effect::Slow(..)
                | Effect::Stun(_)
                | Effect::Knock(_)
        )
    );
    let usual = if is_harmful {
        Recipient::Other
    } else {
        Recipient::Holder
    };
    let mut target = table
        .get("to")
        .and_then(|to| to.form("target", TARGETS))
        .unwrap_or(usual);
    if let Recipient::Near {
        group,
        radius,
        max,
        kind,
    } = &mut target
    {
        *radius = table.int(
            "radius",
            0..=MAX_RADIUS,
            if *group == RecipientGroup::Parts {
                MAX_RADIUS
            } else {
                3
            },
        );
        *max = table.int("max", 1..=64, 64) as usize;
        *kind = table.get("kind").and_then(Node::key);
    }
    Some(RuleAction::Affect(Affect {
        effect: effect?,
        target,
    }))
}

impl Amount {
    pub(super) fn read(node: Node<'_>) -> Option<Self> {
        let Some((share, basis)) = node.as_text().and_then(|text| text.split_once('%')) else {
            return Some(Self::Flat(node.int(1..=MAX_DAMAGE)));
        };
        let share = share
            .trim()
            .parse()
            .ok()
            .filter(|share| (1..=1000).contains(share));
        if share.is_none() {
            node.fail_expected("a share from 1% to 1000%, as in `\"25% health\"`");
        }
        Some(Self::Share(
            Percent(share?),
            node.check(Basis::from_name(basis))?,
        ))
    }
}

impl RuleAction {
    /// They are carried out in order.
    pub fn read_list(table: &mut Table<'_>, key: &'static str, site: Site) -> Vec<Self> {
        table.list(key, MAX_IN_A_LIST, |node| {
            let action = node.form("action", ACTIONS)?;
            node.check(action.check_site(site));
            Some(action)
        })
    }

    /// Whether a move that holds it has to mark its tiles first.
    pub fn needs_marked_tiles(&self) -> bool {
        let reaches_the_marked = matches!(
            self,
            Self::Affect(Affect {
                target: Recipient::Near {
                    group: RecipientGroup::Marked,
                    ..
                },
                ..
            })
        );
        self.is_only_for_a_move() || self.changes_marked_tiles() || reaches_the_marked
    }

    fn is_only_for_a_move(&self) -> bool {
        use MonsterAction::{Charge, Leap, Shoot, Strike, Throw};
        matches!(
            self,
            Self::Monster(Strike | Shoot(_) | Charge | Leap | Throw)
        )
    }

    pub fn changes_marked_tiles(&self) -> bool {
        matches!(
            self,
            Self::Leave(_) | Self::LightOil | Self::Ground { area: None, .. }
        )
    }

    pub fn slows(&self) -> bool {
        matches!(
            self,
            Self::Affect(Affect {
                effect: Effect::Slow(..),
                ..
            })
        )
    }

    /// This is what keeps a pack's monsters fair: nothing reaches the hero but through a warning.
    fn check_site(&self, site: Site) -> Result<(), String> {
        use RuleAction::*;
        let (holder, trigger) = match site {
            Site::Rule(Holder::Either, trigger) => (trigger.holder(), Some(trigger)),
            Site::Rule(holder, trigger) => (holder, Some(trigger)),
            Site::Move | Site::OnHit | Site::Phase | Site::Trap => (Holder::Monster, None),
        };
        let has_hit = site == Site::OnHit || trigger == Some(Trigger::Hit);
        let has_tiles = matches!(site, Site::Move | Site::Trap) || trigger == Some(Trigger::Strike);
        let is_about_an_ally = matches!(trigger, Some(Trigger::AllyDeath | Trigger::PartDeath));
        let (is_allowed, reason) = match self {
            Leave(_) | LightOil | Ground { area: None, .. } => (
                has_tiles,
                "this needs marked tiles, so it belongs in a move, a trap, or a rule on `strike`",
            ),
            Ground { .. } => (true, ""),
            _ if site == Site::Trap => (
                false,
                "a trap can only `leave`, `light_oil` or change the `ground`",
            ),
            Monster(MonsterAction::Raise(_)) => (
                trigger == Some(Trigger::AllyDeath),
                "this belongs in a rule on `ally_death`",
            ),
            Affect(_) if self.needs_marked_tiles() => (
                has_tiles,
                "`marked` belongs in a move, or a rule on `strike`",
            ),
            Monster(_) if self.is_only_for_a_move() => (
                site == Site::Move,
                "this belongs in a move's `then`; elsewhere, a `blast` warns and strikes",
            ),
            Monster(MonsterAction::Pull) => (
                has_hit && holder != Holder::Hero,
                "this belongs in a monster's `on_hit`, or its rule on `hit`",
            ),
            Monster(_) => (holder != Holder::Hero, "only a monster can do this"),
            Hero(HeroAction::Revive(_)) => (
                trigger == Some(Trigger::Fatal),
                "this belongs in a rule on `fatal`",
            ),
            Hero(_) => (holder != Holder::Monster, "only the hero can do this"),

            Affect(self::Affect {
                effect: Effect::Knock(_),
                ..
            }) => (holder == Holder::Hero, "only the hero can do this"),
            Affect(affect) => (
                affect.target != Recipient::Other
                    || holder != Holder::Monster
                    || has_hit
                    || is_about_an_ally,
                "a monster reaches the hero only by a hit; put this in `on_hit` or a rule on `hit`, or give it a `to`",
            ),
            Drop(_) => (true, ""),
        };
        if is_allowed {
            Ok(())
        } else {
            Err(reason.into())
        }
    }
}
