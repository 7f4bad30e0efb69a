//! Conversations. Each talk is one speech with its replies, and a reply can lead to another talk.

use super::event::{Answer, EventKind};
use super::language::Condition;
use super::person::Person;
use super::reader::{Node, Table};
use super::registry::{Key, Registry};
use super::{Content, Errors, Fact};
use crate::game::parse::named;

pub type Talk = Key<TalkSpec>;

named! {
    /// Why a talk begins a conversation at home. They are tried in this order.
    pub enum Occasion as "occasion" {
        Story = "story",
        /// The talk is about the last run.
        News = "news",
        Small = "small",
        /// The talk is for when nothing else is left, and repeats.
        Idle = "idle",
    }
}

#[derive(Debug)]
pub struct TalkSpec {
    pub speaker: Person,
    /// What has to hold, and to have been heard, for the talk to begin a conversation.
    pub when: Vec<Condition>,
    pub after: Vec<Talk>,
    /// The occasion on which the talk begins a conversation at home, if it can.
    pub home: Option<Occasion>,
    pub once: Vec<Fact>,
    /// Whether a run has to have ended since all of `after` were heard.
    pub is_for_later: bool,
    /// Whether the talk still fits once it has been heard.
    pub comes_again: bool,
    pub answers: Vec<Answer>,
}

/// What a conversation has come to: a speech, or the question of an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Talk(Talk),
    Event(EventKind),
}

impl TalkSpec {
    const MAX_AFTER: usize = 8;

    pub(super) fn read(table: &mut Table<'_>) -> Self {
        let mut answers = table.list("answers", Answer::MAX, |answer| {
            Some(answer.table(Answer::read))
        });
        // A speech with no replies is answered by going on.
        if answers.is_empty() {
            answers.push(Answer::plain());
        }
        let home = table.named("home");
        for key in ["once", "later", "again"] {
            if let Some(node) = table.get(key)
                && table.get("home").is_none()
            {
                node.fail(format!(
                    "`{key}` is for a talk that begins a conversation at home; add `home`"
                ));
            }
        }
        if let (Some(node), Some(_)) = (table.get("when"), home) {
            node.fail("`when` asks about a run, and there is none at home; use `once`");
        }
        Self {
            home,
            once: Fact::read_list(table, "once"),
            is_for_later: table.flag("later"),
            comes_again: table.flag("again") || home == Some(Occasion::Idle),
            speaker: table.need("speaker").key().unwrap_or_default(),
            when: Condition::read_list(table, "when"),
            after: table.list("after", Self::MAX_AFTER, Node::key),
            answers,
        }
    }

    /// Whether any reply gives or takes something. Such a talk does not begin a second conversation.
    pub fn has_deeds(&self) -> bool {
        self.answers.iter().any(Answer::has_deeds)
    }
}

impl Registry<TalkSpec> {
    /// Reports each talk whose replies can lead back to it. A conversation has to end.
    pub(super) fn check(&self, errors: &Errors) {
        let mut leading_here = vec![0_usize; self.keys().len()];
        let onward = |talk: Talk| self[talk].answers.iter().filter_map(|answer| answer.next);
        for next in self.keys().flat_map(onward) {
            leading_here[next.index()] += 1;
        }
        // Talks that nothing leads to are taken away one by one. What stays is in a circle, or after one.
        let mut free: Vec<Talk> = self
            .keys()
            .filter(|talk| leading_here[talk.index()] == 0)
            .collect();
        while let Some(talk) = free.pop() {
            for next in onward(talk) {
                leading_here[next.index()] -= 1;
                if leading_here[next.index()] == 0 {
                    free.push(next);
                }
            }
        }
        if let Some(talk) = self.keys().find(|talk| leading_here[talk.index()] > 0) {
            let reason = format!(
                "the replies that lead to `{}` go round in a circle; take away a `next`",
                self.id(talk)
            );
            errors.add(self.origin(talk).clone(), reason);
        }
    }
}

impl Content {
    pub fn answers(&self, topic: Topic) -> &[Answer] {
        match topic {
            Topic::Talk(talk) => &self[talk].answers,
            Topic::Event(event) => &self[event].answers,
        }
    }
}
