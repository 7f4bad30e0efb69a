//! A monster's attack: when it is chosen, the tiles that it marks, and what it then does.

use std::ops::RangeInclusive;

use super::Weapon;
use super::language::{
    Condition, MAX_DAMAGE, MonsterAction, RuleAction, Site, read_area, read_mark,
};
use super::reader::{Form, Node, Table};
use crate::engine::Time;
use crate::game::lines::{Line, Mark, MarkSet};
use crate::game::parse::Named;
use crate::game::space::{Area, Bulk, Map, Tile};

/// Monsters attack from no further than this, which every zoom shows.
pub const ATTACK_RANGE: i32 = 8;
/// How many of the hero's last tiles a move can strike.
pub const FOOTSTEPS: usize = 32;

/// Where a move's area is put down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// On the monster, aimed at the hero, this many times, this many degrees apart.
    Monster {
        count: i32,
        degrees: i32,
    },
    /// On the hero, and on this many other tiles nearby.
    Hero {
        others: i32,
    },
    /// This many tiles along the way that the hero is walking.
    Ahead(i32),
    /// On each tile that the hero stood on, from this many steps ago to that many.
    Footsteps([usize; 2]),
    /// On the centre of the room.
    Centre,
    Ally,
    /// On each tile from the monster to its ally.
    Link,
}

impl Placement {
    const SINGLE: Self = Self::Monster {
        count: 1,
        degrees: 0,
    };

    fn read(node: Node<'_>) -> Option<Self> {
        const PLACEMENTS: &[(&str, Form<Placement>)] = &[
            ("monster", Form::Word(Placement::SINGLE)),
            ("hero", Form::Word(Placement::Hero { others: 0 })),
            ("ally", Form::Word(Placement::Ally)),
            ("link", Form::Word(Placement::Link)),
            ("centre", Form::Word(Placement::Centre)),
            (
                "ahead",
                Form::With(|tiles, _| Some(Placement::Ahead(tiles.int(1..=6)))),
            ),
            (
                "footsteps",
                Form::With(|span, _| {
                    let [newest, oldest] = span.tuple();
                    let last = FOOTSTEPS as i32 - 1;
                    let newest = newest.int(0..=last);
                    Some(Placement::Footsteps(
                        [newest, oldest.int(newest..=last)].map(|steps| steps as usize),
                    ))
                }),
            ),
            (
                "scatter",
                Form::With(|others, _| {
                    Some(Placement::Hero {
                        others: others.int(1..=12),
                    })
                }),
            ),
            (
                "fan",
                Form::With(|fan, _| {
                    let [count, degrees] = fan.tuple();
                    Some(Placement::Monster {
                        count: count.int(1..=16),
                        degrees: degrees.int(1..=180),
                    })
                }),
            ),
        ];
        node.form("place", PLACEMENTS)
    }
}

#[derive(Debug)]
pub struct Move {
    pub when: Vec<Condition>,
    /// The nearest and farthest that the hero may be.
    pub range: [i32; 2],
    pub weight: usize,
    /// The least time from one use of this move to the next.
    pub cooldown: Time,
    /// Whether the move is never chosen, and only ever comes after the move before it.
    pub follows: bool,
    /// The line of the last winner's that the move begins to read out.
    pub recites: Option<Line>,
    /// The marks that the move stands for. It comes only when one of them is read out.
    pub marks: MarkSet,
    /// The move takes the place of one that recites Blade, if the last winner had this weapon.
    pub weapon: Option<Weapon>,
    /// The monster's phases in which it has this move, counted from 0.
    pub phases: RangeInclusive<u8>,
    pub area: Area,
    pub at: Placement,
    /// How far the move is turned from where it would be aimed, in degrees clockwise.
    pub turn: i32,
    /// Whether, within a sequence, the move is aimed as the move before it was, and not at the hero.
    pub holds_aim: bool,
    pub damage: i32,
    pub then: Vec<RuleAction>,
    pub on_hit: Vec<RuleAction>,
    /// How many more times the move is made, aimed anew each time.
    pub again: u8,
    /// How long the monster stands open afterwards.
    pub rest: Time,
}

impl Move {
    /// The most moves that one monster can have, as it keeps a bit for each.
    pub const MAX: usize = u32::BITS as usize;

    pub(super) fn read_list(table: &mut Table<'_>, phases: RangeInclusive<u8>) -> Vec<Self> {
        let moves = table.list("moves", Self::MAX, |node| {
            Some((node, node.table(|table| Self::read(table, &phases))))
        });
        if let Some((node, first)) = moves.first()
            && first.follows
        {
            node.fail("the first move has none before it to follow; remove `follows`");
        }
        moves.into_iter().map(|(_, read)| read).collect()
    }

    fn read(table: &mut Table<'_>, phases: &RangeInclusive<u8>) -> Self {
        let range = table.get("range").map_or([0, ATTACK_RANGE], |range| {
            let [nearest, farthest] = range.tuple();
            let nearest = nearest.int(0..=ATTACK_RANGE);
            [nearest, farthest.int(nearest.max(1)..=ATTACK_RANGE)]
        });
        let then = match table.get("then") {
            Some(_) => RuleAction::read_list(table, "then", Site::Move),
            None => vec![RuleAction::Monster(MonsterAction::Strike)],
        };
        let area = if then.iter().any(RuleAction::needs_marked_tiles) {
            Some(table.need("area"))
        } else {
            table.get("area")
        };
        let deals_damage = then.iter().any(|action| {
            matches!(
                action,
                RuleAction::Monster(MonsterAction::Strike | MonsterAction::Shoot(_))
            )
        });
        let damage = if deals_damage {
            Some(table.need("damage"))
        } else {
            table.get("damage")
        };
        let area = area.and_then(read_area);
        let at = table
            .get("at")
            .and_then(Placement::read)
            .unwrap_or(Placement::SINGLE);
        let weapon = table.get("for_weapon").and_then(Node::key);
        let read = Self {
            when: Condition::read_list(table, "when"),
            range,
            weight: table.int("weight", 1..=100, 1) as usize,
            cooldown: table.time("cooldown"),
            follows: table.flag("follows"),
            recites: weapon.map(|_| Line::Blade).or(table.named("recites")),
            marks: table
                .list("for_marks", Mark::ALL.len(), read_mark)
                .into_iter()
                .collect(),
            weapon,
            phases: phases.clone(),
            area: area.unwrap_or(Area::SPOT),
            at,
            turn: table.int("turn", -180..=180, 0),
            holds_aim: table.flag("holds_aim"),
            damage: damage.map_or(0, |damage| damage.int(1..=MAX_DAMAGE)),
            then,
            on_hit: RuleAction::read_list(table, "on_hit", Site::OnHit),
            again: table.int("again", 0..=8, 0) as u8,
            rest: table.time("rest"),
        };
        read.check_aim(area, table.node());
        read
    }

    /// Reports actions and turns that do not suit the move's area. `written_area` is `None` if the file gives none.
    fn check_aim(&self, written_area: Option<Area>, node: Node<'_>) {
        let starts_at_monster = matches!(self.at, Placement::Monster { .. });
        let is_lane = starts_at_monster && matches!(written_area, Some(Area::Line(..)) | None);
        if self.shoots() && self.charges() {
            node.fail("a move cannot both `shoot` and `charge`; let one follow the other");
        } else if (self.shoots() || self.charges()) && !is_lane {
            node.fail("`shoot` and `charge` need a `line` that starts at the monster");
        } else if self.is_turned() && !starts_at_monster {
            node.fail("`turn` and `holds_aim` need an area that starts at the monster");
        }
    }

    /// Whether a brain can pick the move. Any other comes only after, or in place of, one that it has.
    pub fn can_be_picked(&self) -> bool {
        !self.follows && self.marks == MarkSet::default() && self.weapon.is_none()
    }

    pub fn marks_tiles(&self) -> bool {
        self.then.iter().any(RuleAction::needs_marked_tiles)
    }

    pub fn shoots(&self) -> bool {
        self.then
            .iter()
            .any(|action| matches!(action, RuleAction::Monster(MonsterAction::Shoot(_))))
    }

    pub fn charges(&self) -> bool {
        self.then
            .contains(&RuleAction::Monster(MonsterAction::Charge))
    }

    pub fn leaps(&self) -> bool {
        self.then
            .contains(&RuleAction::Monster(MonsterAction::Leap))
    }

    /// Whether a ledge keeps the move from `tile`, when a monster of this bulk makes it on `origin`.
    /// A blow does not cross one, and a charge does not climb one. A huge monster towers over them.
    pub fn is_stopped_by_ledge(&self, bulk: Bulk, origin: Tile, tile: Tile, map: &Map) -> bool {
        let is_from_the_body = matches!(self.at, Placement::Monster { .. });
        if map.is_flat() || !is_from_the_body || bulk == Bulk::Huge || self.shoots() {
            false
        } else if self.charges() || self.leaps() {
            map.has_climb_between(origin, tile)
        } else {
            map.has_ledge_between(origin, tile)
        }
    }

    pub fn is_turned(&self) -> bool {
        self.turn != 0 || self.holds_aim
    }

    pub fn needs_an_ally(&self) -> bool {
        matches!(self.at, Placement::Ally | Placement::Link)
            || self
                .then
                .contains(&RuleAction::Monster(MonsterAction::Throw))
    }

    /// Whether more than its range decides if the move can be chosen.
    pub fn is_conditional(&self) -> bool {
        !self.when.is_empty() || self.cooldown > Time::ZERO || self.needs_an_ally()
    }
}
