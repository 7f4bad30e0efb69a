//! What the chronicle comes to: which facts hold, how the quests stand, and how far the room has grown.

use super::Chronicle;
use super::chronicle::LastRun;
use crate::game::content::{
    Content, Ending, Fact, Feat, Person, PersonRole, Quest, RunEnd, Talk, Task, Unlock,
};
use crate::game::parse::named;
use crate::game::space::Map;

#[derive(Clone, Copy)]
pub struct Past<'a> {
    pub chronicle: &'a Chronicle,
    pub feats_to_do: &'a [Feat],
    pub content: &'a Content,
}

named! {
    /// How a quest stands. The most pressing comes first.
    pub enum QuestState as "state" {
        /// The task is met, and its giver has yet to be told.
        Met = "met",
        Taken = "taken",
        Done = "done",
        Unknown = "unknown",
    }
}

impl Past<'_> {
    pub fn all_hold(self, facts: &[Fact]) -> bool {
        facts.iter().all(|fact| self.holds(fact))
    }

    pub fn has_heard(self, talk: Talk) -> bool {
        self.chronicle.has_heard(talk, self.content)
    }

    pub fn has_found(self, person: Person) -> bool {
        self.content.people.is_among(person, &self.chronicle.found)
    }

    pub fn has_ended(self, ending: Ending) -> bool {
        self.has_heard(self.content[ending].talk)
    }

    pub fn is_whole(self) -> bool {
        self.all_hold(&self.content.home.whole)
    }

    pub fn is_open(self, unlock: Unlock) -> bool {
        self.feats_to_do
            .iter()
            .all(|&feat| self.content[feat].opens != unlock)
    }

    /// How many lost pages have been brought home.
    pub fn pages(self) -> usize {
        let people = &self.content.people;
        let found = self.chronicle.found.iter().filter_map(|id| people.get(id));
        found
            .filter(|&person| people[person].role == PersonRole::Page)
            .count()
    }

    pub fn state_of(self, quest: Quest) -> QuestState {
        let spec = &self.content[quest];
        let is_met = || match &spec.task {
            Task::Reach(_) => self.content.quests.is_among(quest, &self.chronicle.reached),
            Task::Have(facts) => self.all_hold(facts),
        };
        if self.has_heard(spec.thanks) {
            QuestState::Done
        } else if !self.has_heard(spec.asked) {
            QuestState::Unknown
        } else if is_met() {
            QuestState::Met
        } else {
            QuestState::Taken
        }
    }

    /// What is opened by the feats that wait for facts, and whose facts hold.
    pub fn prizes(self) -> Vec<Unlock> {
        let feats = self.feats_to_do.iter().map(|&feat| &self.content[feat]);
        feats
            .filter(|feat| feat.task.facts().is_some_and(|facts| self.all_hold(facts)))
            .map(|feat| feat.opens)
            .collect()
    }

    /// The Bindery's room, as far as it has grown.
    pub fn room(self) -> Map {
        let home = &self.content.home;
        let drawn = &self.content[home.room];
        let mut map = drawn.map.clone();
        for growth in home
            .growth
            .iter()
            .filter(|growth| !self.all_hold(&growth.once))
        {
            for tile in growth.area.within(map.bounds()).tiles() {
                map.set(tile, growth.before);
            }
        }
        map.set(drawn.start, drawn.map.get(drawn.start));
        map.level_the_void();
        map
    }

    /// Everyone and everything that is in the Bindery by now.
    pub fn residents(self) -> impl Iterator<Item = Person> {
        let is_there = move |&person: &Person| {
            let spec = &self.content[person];
            !spec.stands.is_empty() && self.all_hold(&spec.arrives)
        };
        self.content.people.keys().filter(is_there)
    }

    fn holds(self, fact: &Fact) -> bool {
        let Self {
            chronicle, content, ..
        } = self;
        let last_end = chronicle.last_run.as_ref().map(|run| run.end);
        // A run that is given up costs nothing, so nothing in it is news.
        let last_run = |holds: &dyn Fn(&LastRun) -> bool| {
            last_end != Some(RunEnd::GivenUp) && chronicle.last_run.as_ref().is_some_and(holds)
        };

        match *fact {
            Fact::Not(ref inner) => !self.holds(inner),
            Fact::Any(ref inner) => inner.iter().any(|inner| self.holds(inner)),
            Fact::Runs(count) => chronicle.runs >= count,
            Fact::Wins(count) => chronicle.wins >= count,
            Fact::Pages(count) => self.pages() >= count,
            Fact::Found(person) => self.has_found(person),
            Fact::Heard(talk) => self.has_heard(talk),
            Fact::Asked(quest) => {
                self.has_heard(content[quest].asked) && !self.has_heard(content[quest].thanks)
            }
            Fact::Done(quest) => self.has_heard(content[quest].thanks),
            Fact::Ended(ending) => self.has_ended(ending),
            Fact::Open(unlock) => self.is_open(unlock),
            Fact::Whole => self.is_whole(),
            Fact::HasPen => chronicle.has_pen,
            Fact::Last(end) => last_end == Some(end),
            Fact::LastMode(mode) => last_run(&|run| run.mode == mode),
            Fact::LastKiller(kind) => {
                last_run(&|run| run.killer.as_deref() == Some(content.id(kind)))
            }
            Fact::LastMet(kind) => {
                last_run(&|run| run.bosses.iter().any(|id| id == content.id(kind)))
            }
            Fact::LastChapter(number) => {
                last_run(&|run| run.mode.rules().has_chapters && run.chapter == number)
            }
            Fact::LastHero(hero) => last_run(&|run| run.hero == content.id(hero)),
            Fact::LastWeapon(weapon) => last_run(&|run| run.weapon == content.id(weapon)),
            Fact::LastMark(mark) => last_run(&|run| run.marks.contains(&mark)),
        }
    }
}
