//! A point in a run, which a feat or a remark waits for.

use super::language::Condition;
use super::monster::MonsterKind;
use super::objective::Objective;
use super::reader::{Node, Table};
use crate::game::parse::named;

named! {
    pub enum Moment as "moment" {
        /// A chapter begins.
        Chapter = "chapter",
        /// A fight is won.
        Fight = "fight",
        /// An objective's bonus is earned.
        Bonus = "bonus",
        /// A boss falls.
        Boss = "boss",
        Death = "death",
        Victory = "victory",
    }
}

#[derive(Debug)]
pub struct Milestone {
    /// The moment that is waited for. With `None`, any tick will do.
    pub on: Option<Moment>,
    /// The boss that has fallen, or the hero's killer.
    pub monster: Option<MonsterKind>,
    pub objective: Option<Objective>,
    pub when: Vec<Condition>,
}

impl Milestone {
    pub(super) fn read(table: &mut Table<'_>) -> Self {
        let on = table.named("on");
        let mut only_on = |key, moments: [Moment; 2], names: &str| {
            let node = table.get(key);
            let is_allowed = on.is_some_and(|on| moments.contains(&on));
            if !is_allowed && let Some(node) = node {
                node.fail(format!("`{key}` needs `on` to be {names}"));
            }
            node
        };
        let monster = only_on(
            "monster",
            [Moment::Boss, Moment::Death],
            "`boss` or `death`",
        );
        let objective = only_on(
            "objective",
            [Moment::Fight, Moment::Bonus],
            "`fight` or `bonus`",
        );
        if table.get("on").is_none() {
            table.need("when");
        }
        Self {
            on,
            monster: monster.and_then(Node::key),
            objective: objective.and_then(Node::key),
            when: Condition::read_list(table, "when"),
        }
    }
}
