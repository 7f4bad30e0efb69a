//! Quests and endings. Both turn on talks, so what has been heard says how they stand.

use super::language::read_sign;
use super::reader::Table;
use super::{Content, Fact, Key, Milestone, Person, Talk, Unlock};

pub type Quest = Key<QuestSpec>;
pub type Ending = Key<EndingSpec>;

/// What a quest or a feat asks for.
#[derive(Debug)]
pub enum Task {
    /// Something to be done in a run.
    Reach(Milestone),
    /// Something that has to be true of the player's past.
    Have(Vec<Fact>),
}

#[derive(Debug)]
pub struct QuestSpec {
    /// The quest is taken when this talk is heard.
    pub asked: Talk,
    pub task: Task,
    /// The talk that begins once the task is met. The quest is done when it is heard.
    pub thanks: Talk,
}

#[derive(Debug)]
pub struct EndingSpec {
    /// The ending comes when this talk is heard.
    pub talk: Talk,
    /// The glyph that the book then ends on.
    pub sign: char,
}

impl Task {
    pub(super) fn read(table: &mut Table<'_>) -> Self {
        if table.get("once").is_none() {
            return Self::Reach(Milestone::read(table));
        }
        for key in ["on", "when"] {
            if let Some(node) = table.get(key) {
                node.fail(format!(
                    "`{key}` asks about a run, and `once` about all runs; keep one"
                ));
            }
        }
        Self::Have(Fact::read_list(table, "once"))
    }

    pub fn milestone(&self) -> Option<&Milestone> {
        match self {
            Self::Reach(milestone) => Some(milestone),
            Self::Have(_) => None,
        }
    }

    pub fn facts(&self) -> Option<&[Fact]> {
        match self {
            Self::Reach(_) => None,
            Self::Have(facts) => Some(facts),
        }
    }
}

impl QuestSpec {
    pub(super) fn read(table: &mut Table<'_>) -> Self {
        Self {
            asked: table.need("asked").key().unwrap_or_default(),
            task: Task::read(table),
            thanks: table.need("thanks").key().unwrap_or_default(),
        }
    }
}

impl Content {
    pub fn giver_of(&self, quest: Quest) -> Person {
        self[self[quest].thanks].speaker
    }

    /// What doing a quest opens, if a feat waits for just that.
    pub fn prize_of(&self, quest: Quest) -> Option<Unlock> {
        let mut feats = self.feats.iter().map(|(_, feat)| feat);
        Some(feats.find(|feat| feat.quest() == Some(quest))?.opens)
    }
}

impl EndingSpec {
    pub(super) fn read(table: &mut Table<'_>) -> Self {
        Self {
            talk: table.need("talk").key().unwrap_or_default(),
            sign: read_sign(table.need("sign")).unwrap_or('.'),
        }
    }
}
