//! Remarks: what the voices in the margin say. The rules never look at them.

use super::milestone::{Milestone, Moment};
use super::monster::MonsterKind;
use super::reader::{Node, Table};
use super::registry::Key;
use crate::game::parse::named;

pub type Remark = Key<RemarkSpec>;

named! {
    #[derive(Default)]
    pub enum Speaker as "speaker" {
        #[default]
        Rubricator = "rubricator",
        Binder = "binder",
        Reader = "reader",
    }
}

#[derive(Debug)]
pub struct RemarkSpec {
    pub speaker: Speaker,
    pub milestone: Milestone,
    /// Whether the run before has to have been won, or lost.
    pub after_a_win: Option<bool>,
    pub last_killer: Option<MonsterKind>,
    /// The wins that the remark waits for. With any number it is a beat of the story, which is told once.
    pub wins: Option<u32>,
}

impl RemarkSpec {
    pub(super) fn read(table: &mut Table<'_>) -> Self {
        table.need("on");
        let after = table.named("after");
        if after.is_some_and(|after| ![Moment::Death, Moment::Victory].contains(&after)) {
            table
                .need("after")
                .fail_expected("`\"death\"` or `\"victory\"`");
        }
        Self {
            speaker: table.need("speaker").named().unwrap_or_default(),
            milestone: Milestone::read(table),
            after_a_win: after.map(|after| after == Moment::Victory),
            last_killer: table.get("last_killer").and_then(Node::key),
            wins: table.get("wins").map(|wins| wins.int(0..=1000) as u32),
        }
    }
}
