//! Finds the talks that cannot be reached, and the quests that cannot be finished.

use std::collections::BTreeSet;

use super::attainable::Attainable;
use super::{
    Condition, Content, Errors, Fact, Milestone, Mode, Moment, Origin, Pack, Person, QuestSpec,
    Talk, Task,
};

/// How far back from a talk its forks are looked for.
const LONGEST_CONVERSATION: usize = 64;

/// The ways in which a talk is come to.
#[derive(Clone, Copy, PartialEq)]
enum WaysIn {
    None,
    /// Only by the replies to this talk.
    RepliesTo(Talk),
    Other,
}

struct StoryCheck<'a> {
    content: &'a Content,
    ways_in: Vec<WaysIn>,
    /// The talks that can come up at home. The chronicle holds no others.
    at_home: BTreeSet<Talk>,
    finds: BTreeSet<Person>,

    pages: usize,
}

impl Content {
    pub(super) fn check_story(&self, errors: &Errors) {
        // After any other error, keys may be stand-ins.
        if errors.count() > 0 {
            return;
        }
        // A pack is free to replace a chapter that one of the base game's quests depends on.
        let is_checked = |origin: &Origin| self.packs.is_empty() || origin.pack != Pack::BASE_ID;
        let report = |origin: &Origin, what: &str, id: &str, reason: Option<String>| {
            if let Some(reason) = reason.filter(|_| is_checked(origin)) {
                errors.add(origin.clone(), format!("`{id}` {what}: {reason}"));
            }
        };
        let check = StoryCheck::of(self);
        for (talk, origin) in self.talks.keys().map(|it| (it, self.talks.origin(it))) {
            report(
                origin,
                "cannot be reached",
                self.id(talk),
                check.talk_fault(talk),
            );
        }
        for (quest, spec) in self.quests.iter() {
            let origin = self.quests.origin(quest);
            report(
                origin,
                "cannot be finished",
                self.id(quest),
                check.quest_fault(spec),
            );
        }
        if errors.count() > 0 {
            return;
        }

        // What is left waits for itself. One of such a circle is enough to report.
        let attainable = Attainable::in_content(self);
        let is_lost = |talk: Talk| !attainable.can_be_heard(talk);
        let circle = || {
            Some(
                "what it waits for can come only after it; follow its `after` and `once` back"
                    .into(),
            )
        };
        let mut quests = self
            .quests
            .iter()
            .filter(|(_, spec)| !is_lost(spec.asked) && is_lost(spec.thanks));
        let mut talks = self.talks.keys().filter(|&talk| is_lost(talk));
        if let Some((quest, _)) = quests.find(|(quest, _)| is_checked(self.quests.origin(*quest))) {
            report(
                self.quests.origin(quest),
                "cannot be finished",
                self.id(quest),
                circle(),
            );
        } else if let Some(talk) = talks.find(|&talk| is_checked(self.talks.origin(talk))) {
            report(
                self.talks.origin(talk),
                "cannot be reached",
                self.id(talk),
                circle(),
            );
        }
    }
}

fn talks_at_home(content: &Content) -> BTreeSet<Talk> {
    let openings = content
        .talks
        .keys()
        .filter(|&talk| content[talk].home.is_some());
    let thanks = content.quests.iter().map(|(_, quest)| quest.thanks);
    let mut to_follow: Vec<_> = openings.chain(thanks).collect();
    let mut talks = BTreeSet::new();
    while let Some(talk) = to_follow.pop() {
        if talks.insert(talk) {
            to_follow.extend(
                content[talk]
                    .answers
                    .iter()
                    .filter_map(|answer| answer.next),
            );
        }
    }
    talks
}

impl<'a> StoryCheck<'a> {
    fn of(content: &'a Content) -> Self {
        let mut ways_in = vec![WaysIn::None; content.talks.keys().len()];
        let mut add = |talk: Talk, way| {
            let known = &mut ways_in[talk.index()];
            let is_the_only_way = *known == WaysIn::None || *known == way;
            *known = if is_the_only_way { way } else { WaysIn::Other };
        };
        for (talk, spec) in content.talks.iter() {
            if spec.home.is_some() {
                add(talk, WaysIn::Other);
            }
            for next in spec.answers.iter().filter_map(|answer| answer.next) {
                add(next, WaysIn::RepliesTo(talk));
            }
        }
        let of_people = content
            .people
            .iter()
            .flat_map(|(_, person)| person.talks.iter().copied());
        let of_quests = content.quests.iter().map(|(_, quest)| quest.thanks);
        let of_events = content.events.iter().flat_map(|(_, event)| event.talks());
        for talk in of_people.chain(of_quests).chain(of_events) {
            add(talk, WaysIn::Other);
        }
        Self {
            content,
            ways_in,
            at_home: talks_at_home(content),
            finds: content.finds().collect(),
            pages: content.lost_pages().count(),
        }
    }

    fn talk_fault(&self, talk: Talk) -> Option<String> {
        let spec = &self.content[talk];
        if self.ways_in[talk.index()] == WaysIn::None {
            return Some(
                "nothing leads to it; name it in a `next` or a person's `talks`, or give it `home`"
                    .into(),
            );
        }
        if spec.home.is_some()
            && let Some(fault) = self.absence(spec.speaker)
        {
            return Some(fault);
        }
        // In a run, `after` asks about that run alone.
        let after = spec.after.iter().filter(|_| spec.home.is_some());
        let mut needed: Vec<_> = after.copied().map(Fact::Heard).collect();

        needed.extend(spec.once.iter().cloned());
        let of_replies = || {
            spec.answers
                .iter()
                .find_map(|answer| self.facts_fault(&answer.once))
        };
        self.facts_fault(&needed)
            .or_else(|| of_replies().map(|fault| format!("in a reply, {fault}")))
    }

    fn quest_fault(&self, quest: &QuestSpec) -> Option<String> {
        let of_task = match &quest.task {
            Task::Reach(milestone) => self.milestone_fault(milestone),
            Task::Have(facts) => self.facts_fault(facts),
        };
        of_task
            .or_else(|| self.absence(self.content[quest.thanks].speaker))
            .or_else(|| self.never_at_home(quest.asked))
    }

    fn never_at_home(&self, talk: Talk) -> Option<String> {
        let id = self.content.id(talk);
        let reason = || format!("`{id}` is never heard at home, and only that is remembered");
        // A talk that nothing leads to is reported for that.
        let is_only_in_runs =
            !self.at_home.contains(&talk) && self.ways_in[talk.index()] != WaysIn::None;
        is_only_in_runs.then(reason)
    }

    /// Why a person is never at home.
    fn absence(&self, person: Person) -> Option<String> {
        let spec = &self.content[person];
        let id = self.content.id(person);
        if spec.stands.is_empty() {
            Some(format!("`{id}` is not at home; give them `stands`"))
        } else if spec.opens.is_some() {
            Some(format!("`{id}` opens a page, and so never speaks"))
        } else {
            let fault = self.facts_fault(&spec.arrives)?;
            Some(format!("`{id}` never arrives, as {fault}"))
        }
    }

    /// Why these facts cannot all hold.
    fn facts_fault(&self, facts: &[Fact]) -> Option<String> {
        let content = self.content;
        let mut heard = Vec::new();
        for fact in facts {
            if facts.contains(&Fact::Not(Box::new(fact.clone()))) {
                return Some("it waits both for a thing and for its opposite".into());
            }
            if let Fact::Heard(talk) = *fact {
                heard.push(talk);
            } else if let Fact::Found(person) = *fact
                && !self.finds.contains(&person)
            {
                return Some(format!(
                    "no chapter has `{}` in its `finds`",
                    content.id(person)
                ));
            } else if let Fact::Pages(count) = *fact
                && count > self.pages
            {
                return Some(format!(
                    "the chapters' `finds` hold only {} pages",
                    self.pages
                ));
            }
        }
        if let Some(fault) = heard.iter().find_map(|&talk| self.never_at_home(talk)) {
            return Some(fault);
        }
        let mut pairs = heard
            .iter()
            .flat_map(|&one| heard.iter().map(move |&other| (one, other)));
        let (one, other) = pairs.find(|&(one, other)| self.exclude_each_other(one, other))?;
        Some(format!(
            "`{}` and `{}` follow different replies to one question, so only one is ever heard",
            content.id(one),
            content.id(other)
        ))
    }

    /// Whether two talks lie on different branches of a conversation that is had only once.
    fn exclude_each_other(&self, one: Talk, other: Talk) -> bool {
        let [ones, others] = [one, other].map(|talk| self.way_to(talk));
        let opening = &self.content[ones[0]];
        let is_had_once = opening.home.is_some() && !opening.comes_again;
        is_had_once && ones[0] == others[0] && !ones.contains(&other) && !others.contains(&one)
    }

    /// The talks that have to be heard on the way to `talk`, from the first.
    fn way_to(&self, talk: Talk) -> Vec<Talk> {
        let before = |talk: &Talk| match self.ways_in[talk.index()] {
            WaysIn::RepliesTo(earlier) => Some(earlier),
            WaysIn::None | WaysIn::Other => None,
        };
        let back = std::iter::successors(Some(talk), before);
        let mut way: Vec<_> = back.take(LONGEST_CONVERSATION).collect();
        way.reverse();
        way
    }

    /// Why no run can reach a milestone.
    fn milestone_fault(&self, milestone: &Milestone) -> Option<String> {
        let content = self.content;
        let chapters = || content.played_chapters().map(|chapter| &content[chapter]);
        if let Some(boss) = milestone.monster
            && milestone.on == Some(Moment::Boss)
            && !content.flood.bosses.contains(&boss)
            && !chapters().any(|chapter| chapter.bosses.contains(&boss))
        {
            return Some(format!(
                "no chapter has `{}` in its `bosses`",
                content.id(boss)
            ));
        }
        if let Some(objective) = milestone.objective {
            let id = content.id(objective);
            let is_dealt = chapters().any(|chapter| chapter.objectives.contains(&objective));
            if !is_dealt && objective != Default::default() {
                return Some(format!("no chapter has `{id}` in its `objectives`"));
            }
            if milestone.on == Some(Moment::Bonus) && content[objective].bonus.is_none() {
                return Some(format!("`{id}` has no bonus"));
            }
        }
        let when = &milestone.when;
        when.iter()
            .find_map(|condition| self.condition_fault(condition, when))
    }

    /// Why a condition can never hold in a recorded run, beside all of `others`.
    fn condition_fault(&self, condition: &Condition, others: &[Condition]) -> Option<String> {
        let content = self.content;
        let clashes_with = |other: &Condition| {
            let is_one_of_a_kind = matches!(
                (condition, other),
                (Condition::Hero(_), Condition::Hero(_))
                    | (Condition::Weapon(_), Condition::Weapon(_))
                    | (Condition::Mode(_), Condition::Mode(_))
            );
            (is_one_of_a_kind && other != condition)
                || matches!(other, Condition::Not(inner) if **inner == *condition)
        };
        if others.iter().any(clashes_with) {
            Some("two of its conditions cannot hold at once".into())
        } else if let Condition::Chapter(number) = *condition
            && number > content.played_chapters().count()
        {
            Some(format!("there is no chapter {number}"))
        } else if let Condition::Edition(number) = *condition {
            content.check_edition(number).err()
        } else if matches!(condition, Condition::Mode(Mode::Stage | Mode::Bindery)) {
            Some("only the story and the Flood count for quests".into())
        } else {
            None
        }
    }
}
