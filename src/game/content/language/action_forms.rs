//! How each action is written in a pack, and how it is read.

use super::action::{
    Affect, Amount, Basis, Earthwork, Effect, HeroAction, MonsterAction, Recipient, RecipientGroup,
    RuleAction,
};
use super::free_attack::{FreeAttack, FreeCast};
use super::site::Site;
use super::values::{MAX_DAMAGE, MAX_RADIUS, read_area, read_ground, read_reach};
use crate::engine::Percent;
use crate::game::content::loot::Loot;
use crate::game::content::monster::{MonsterSpec, Role};
use crate::game::content::reader::{Form, Node, Table};
use crate::game::lines::Shape;
use crate::game::parse::Named;

const MAX_IN_A_LIST: usize = 8;
const MAX_SUMMONED: i32 = MonsterSpec::MAX_BROOD as i32;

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
    ("leave", Form::With(read_leave)),
    (
        "spill",
        Form::With(|id, table| {
            let area = read_area(table.need("area"));
            let is_central = table.flag("from_centre");
            let reach = read_reach(table);
            Some(RuleAction::Spill {
                surface: id.key()?,
                area: Some(area?),
                is_central,
                reach,
            })
        }),
    ),
    ("light_oil", Form::Word(RuleAction::Touch(None))),
    (
        "touch",
        Form::With(|id, _| Some(RuleAction::Touch(Some(id.key()?)))),
    ),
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

fn read_leave(name: Node<'_>, table: &mut Table<'_>) -> Option<RuleAction> {
    if let Ok(earthwork) = Earthwork::from_name(name.text()?) {
        return Some(RuleAction::Leave(earthwork));
    }
    let reach = read_reach(table);
    Some(RuleAction::Spill {
        surface: name.key()?,
        area: None,
        is_central: false,
        reach,
    })
}

fn by_hero(action: HeroAction) -> Option<RuleAction> {
    Some(RuleAction::Hero(action))
}

fn by_monster(action: MonsterAction) -> Option<RuleAction> {
    Some(RuleAction::Monster(action))
}

/// An action that has `effect` on the recipient that `table` names.
fn affect(effect: Option<Effect>, table: &mut Table<'_>) -> Option<RuleAction> {
    // The recipient is read even if the effect is at fault, so that its faults are reported too.
    let target = read_recipient(table, usual_recipient(effect));
    Some(RuleAction::Affect(Affect {
        effect: effect?,
        target,
    }))
}

/// Unless an action says otherwise, what harms goes to the other party, and what helps to the
/// holder.
fn usual_recipient(effect: Option<Effect>) -> Recipient {
    if effect.is_some_and(Effect::harms) {
        Recipient::Other
    } else {
        Recipient::Holder
    }
}

fn read_recipient(table: &mut Table<'_>, usual: Recipient) -> Recipient {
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
        let usual_radius = if *group == RecipientGroup::Parts {
            MAX_RADIUS
        } else {
            3
        };
        *radius = table.int("radius", 0..=MAX_RADIUS, usual_radius);
        *max = table.int("max", 1..=64, 64) as usize;
        *kind = table.get("kind").and_then(Node::key);
    }
    target
}

impl Amount {
    pub(super) fn read(node: Node<'_>) -> Option<Self> {
        let Some((share, basis)) = node.as_text().and_then(|text| text.split_once('%')) else {
            return Some(Self::Flat(node.int(1..=MAX_DAMAGE)));
        };
        let parsed = share.trim().parse::<i32>().ok();
        let Some(share) = parsed.filter(|share| (1..=1000).contains(share)) else {
            node.fail_expected("a share from 1% to 1000%, as in `\"25% health\"`");
            return None;
        };
        let basis = node.check(Basis::from_name(basis))?;
        Some(Self::Share(Percent(share), basis))
    }
}

impl RuleAction {
    /// Reads a list of actions, which are carried out in order.
    pub fn read_list(table: &mut Table<'_>, key: &'static str, site: Site) -> Vec<Self> {
        table.list(key, MAX_IN_A_LIST, |node| {
            let action = node.form("action", ACTIONS)?;
            node.check(site.admit(&action));
            Some(action)
        })
    }
}
