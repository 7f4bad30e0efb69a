//! A point in a run, which a feat or a remark waits for.

use super::language::Condition;
use super::monster::MonsterKind;
use super::objective::Objective;
use super::reader::{Node, Table};
use crate::game::parse::named;

named! {
    pub enum Moment as "moment" {
        /// One begins.
        Chapter = "chapter",
        /// One is won.
        Fight = "fight",
        /// An objective's is earned.
        Bonus = "bonus",
        /// One falls.
        Boss = "boss",
        Death = "death",
        Victory = "victory",
    }
}

#[derive(Debug)]
pub struct Milestone {
    /// With none, any tick will do.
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
            if let Some(node) = node.filter(|_| !on.is_some_and(|on| moments.contains(&on))) {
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
