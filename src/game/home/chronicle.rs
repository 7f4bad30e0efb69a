//! What the Bindery remembers. It holds ids, and is saved with the records as it is.
//!
//! Nothing is counted before a run has ended, and all else is a set, so playing a part of a run twice adds nothing.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::LastLine;
use crate::game::build::Likeness;
use crate::game::content::{Content, Mode, Quest, RunEnd, Talk};
use crate::game::lines::{Mark, MarkSet, Sentence};
use crate::game::run::Itinerary;
use crate::game::snapshot::Snapshot;
use crate::game::world::World;

/// The records have to stay small enough to open.
const MAX_LINES: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Chronicle {
    /// The runs that have ended in a death or a victory. Giving up moves nobody's story on.
    pub runs: u32,
    /// How often the story has been won.
    pub wins: u32,
    pub last_run: Option<LastRun>,
    /// Each talk that has been heard at home, with what `runs` was when it first was.
    pub heard: BTreeMap<String, u32>,
    /// The talks that a reply has led to, and that have yet to be answered.
    pub broken_off: BTreeSet<String>,
    /// The people and the pages that have been brought home.
    pub found: BTreeSet<String>,
    /// The quests whose milestones have been reached.
    pub reached: BTreeSet<String>,
    /// Whether the last chapter has been beaten, with no ending chosen since.
    pub has_pen: bool,
    /// The last lines of the runs that were won, with the oldest first.
    pub lines: Vec<LastLine>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct LastRun {
    pub end: RunEnd,
    pub killer: Option<String>,
    pub mode: Mode,
    pub chapter: usize,
    pub hero: String,
    pub weapon: String,
    pub marks: Vec<Mark>,
    pub bosses: Vec<String>,
}

impl Chronicle {
    /// What `runs` was when a talk was first heard, if it has been.
    pub fn heard_at(&self, talk: Talk, content: &Content) -> Option<u32> {
        content
            .talks
            .ids_of(talk)
            .find_map(|id| self.heard.get(id).copied())
    }

    pub fn has_heard(&self, talk: Talk, content: &Content) -> bool {
        self.heard_at(talk, content).is_some()
    }

    /// Notes that a talk has been answered. `next` is kept for when its speaker is next talked to.
    pub fn hear(&mut self, talk: Talk, next: Option<Talk>, content: &Content) {
        let is_new = !self.has_heard(talk, content);
        if is_new {
            self.heard.insert(content.id(talk).to_owned(), self.runs);
        }
        if is_new
            && content
                .endings
                .iter()
                .any(|(_, ending)| ending.talk == talk)
        {
            self.has_pen = false;
        }
        for id in content.talks.ids_of(talk) {
            self.broken_off.remove(id);
        }
        if let Some(next) = next {
            self.broken_off.insert(content.id(next).to_owned());
        }
    }

    /// Notes a quest whose milestone the last tick has reached. A second waits for the next call.
    pub fn reach_a_quest(&mut self, world: &World) -> Option<Quest> {
        if !world.start.mode.rules().is_recorded {
            return None;
        }
        let content = &*world.content;
        let (quest, _) = content.quests.iter().find(|&(quest, spec)| {
            spec.task
                .milestone()
                .is_some_and(|milestone| world.is_at(milestone))
                && self.has_heard(spec.asked, content)
                && !content.quests.is_among(quest, &self.reached)
        })?;
        self.reached.insert(content.id(quest).to_owned());
        Some(quest)
    }

    /// Notes a run that has ended, and takes in what it has brought home.
    pub fn close_run(&mut self, world: &World) {
        let content = &*world.content;
        let last_run = LastRun::of(world);
        if last_run.end != RunEnd::GivenUp {
            self.runs = self.runs.saturating_add(1);
        }
        self.last_run = Some(last_run);
        self.bring_home(&world.run.itinerary, content);
        self.has_pen |= world.has_beaten_the_last_chapter();

        if world.has_won_the_story() {
            let fitting = if world.hero().tally.won_at.is_some() {
                world.run.itinerary.clauses.clone()
            } else {
                LastLine::clauses_that_fit(world)
            };
            self.add_win(&fitting, Likeness::of(world.hero()), content);
        }
    }

    /// Notes a saved run that is given up while its packs cannot be had, as far as `content` knows its ids.
    pub fn close_unopened_run(&mut self, run: &Snapshot, content: &Content) {
        self.bring_home(&run.itinerary, content);
        let tally = &run.hero.tally.counts;
        self.runs = self.runs.saturating_add(tally.has_won.into());
        if tally.won_at.is_some() {
            let winner = Likeness::read(&run.hero.build_text(), content);
            self.add_win(&run.itinerary.clauses, winner, content);
        }
    }

    fn bring_home(&mut self, itinerary: &Itinerary, content: &Content) {
        let found = itinerary.finds(content);
        self.found
            .extend(found.map(|person| content.id(person).to_owned()));
    }

    fn add_win(&mut self, fitting: &[String], winner: Likeness, content: &Content) {
        self.wins = self.wins.saturating_add(1);
        let line = LastLine {
            win: self.wins,
            clauses: LastLine::choose_clauses(fitting, &self.lines, content),
            build: winner.text(content),
        };
        if self.lines.len() >= MAX_LINES {
            self.lines.remove(0);
        }
        self.lines.push(line);
    }
}

impl LastRun {
    fn of(world: &World) -> Self {
        let content = &*world.content;
        let hero = world.hero();
        let marks: MarkSet = hero.loadout.sentences().flat_map(Sentence::marks).collect();
        let end = if world.has_won() {
            RunEnd::Victory
        } else if hero.body.is_alive() {
            RunEnd::GivenUp
        } else {
            RunEnd::Death
        };
        Self {
            end,
            killer: world.killer().map(|cause| cause.id(content).to_owned()),
            mode: world.start.mode,
            chapter: world.chapter_reached(),
            hero: content.id(hero.kind).to_owned(),
            weapon: content.id(hero.weapon).to_owned(),
            marks: marks.iter().collect(),
            bosses: world.run.itinerary.bosses.clone(),
        }
    }
}
