//! Works out which talks a player could ever hear, in time that grows only with their number.
//!
//! The working is hopeful: whatever some run could make true counts as true.

use std::collections::BTreeMap;

use super::{Content, Fact, Talk, Unlock};

/// Something that may come to be: a talk that is heard, or a fact that holds.
#[derive(Clone, Copy)]
struct Aim(usize);

/// One way to an aim.
struct Way {
    leads_to: Aim,
    /// How many of the aims that it needs have yet to be attained.
    lacks: usize,
}

pub(super) struct Attainable {
    /// For each aim, the ways that need it. The talks come first, in the order of their keys.
    needed_by: Vec<Vec<usize>>,
    ways: Vec<Way>,
    is_attained: Vec<bool>,
    whole: Aim,
    /// All that starts locked.
    unlocks: BTreeMap<Unlock, Aim>,
}

impl Attainable {
    pub fn in_content(content: &Content) -> Self {
        let mut web = Self {
            needed_by: vec![Vec::new(); content.talks.keys().len()],
            ways: Vec::new(),
            is_attained: Vec::new(),
            whole: Aim(0),
            unlocks: BTreeMap::new(),
        };
        web.whole = web.new_aim();
        let prizes = content.feats.iter().map(|(_, feat)| feat.opens);
        web.unlocks = prizes.map(|prize| (prize, web.new_aim())).collect();

        web.add_way(web.whole, &[], &content.home.whole, content);
        for (_, spec) in content.feats.iter() {
            let facts = spec.task.facts().unwrap_or_default();
            web.add_way(web.unlocks[&spec.opens], &[], facts, content);
        }
        web.add_talks(content);
        web.settle();
        web
    }

    pub fn can_be_heard(&self, talk: Talk) -> bool {
        self.is_attained[talk.index()]
    }

    fn add_talks(&mut self, content: &Content) {
        let heard = |talk: Talk| Aim(talk.index());
        let mut arrivals = Vec::new();
        for (_, person) in content.people.iter() {
            let arrival = self.new_aim();
            self.add_way(arrival, &[], &person.arrives, content);
            arrivals.push(arrival);
            for &talk in &person.talks {
                let after: Vec<_> = content[talk].after.iter().copied().map(heard).collect();
                self.add_way(heard(talk), &after, &[], content);
            }
        }
        let arrival_of = |talk: Talk| arrivals[content[talk].speaker.index()];

        for talk in content.events.iter().flat_map(|(_, event)| event.talks()) {
            self.add_way(heard(talk), &[], &[], content);
        }
        for (talk, spec) in content.talks.iter() {
            if spec.home.is_some() {
                let mut needs: Vec<_> = spec.after.iter().copied().map(heard).collect();
                needs.push(arrival_of(talk));
                self.add_way(heard(talk), &needs, &spec.once, content);
            }
            for answer in &spec.answers {
                if let Some(next) = answer.next {
                    self.add_way(heard(next), &[heard(talk)], &answer.once, content);
                }
            }
        }
        for (_, quest) in content.quests.iter() {
            let needs = [heard(quest.asked), arrival_of(quest.thanks)];
            let facts = quest.task.facts().unwrap_or_default();
            self.add_way(heard(quest.thanks), &needs, facts, content);
        }
    }

    fn new_aim(&mut self) -> Aim {
        self.needed_by.push(Vec::new());
        Aim(self.needed_by.len() - 1)
    }

    fn add_way(&mut self, leads_to: Aim, needs: &[Aim], facts: &[Fact], content: &Content) {
        let mut needs = needs.to_vec();
        needs.extend(facts.iter().filter_map(|fact| self.aim_of(fact, content)));
        for need in &needs {
            self.needed_by[need.0].push(self.ways.len());
        }
        self.ways.push(Way {
            leads_to,
            lacks: needs.len(),
        });
    }

    /// What has to be attained for a fact to hold, or `None` if playing can always make it hold.
    fn aim_of(&mut self, fact: &Fact, content: &Content) -> Option<Aim> {
        match *fact {
            Fact::Heard(talk) => Some(Aim(talk.index())),
            Fact::Asked(quest) => Some(Aim(content[quest].asked.index())),
            Fact::Done(quest) => Some(Aim(content[quest].thanks.index())),
            Fact::Ended(ending) => Some(Aim(content[ending].talk.index())),
            Fact::Whole | Fact::HasPen => Some(self.whole),
            Fact::Open(unlock) => self.unlocks.get(&unlock).copied(),
            Fact::Any(ref inner) => {
                let any = self.new_aim();
                for fact in inner {
                    self.add_way(any, &[], std::slice::from_ref(fact), content);
                }
                Some(any)
            }
            Fact::Not(_)
            | Fact::Runs(_)
            | Fact::Wins(_)
            | Fact::Pages(_)
            | Fact::Found(_)
            | Fact::Last(_)
            | Fact::LastMode(_)
            | Fact::LastKiller(_)
            | Fact::LastMet(_)
            | Fact::LastChapter(_)
            | Fact::LastHero(_)
            | Fact::LastWeapon(_)
            | Fact::LastMark(_) => None,
        }
    }

    /// Follows every way that lacks nothing, until there is none left to follow.
    fn settle(&mut self) {
        self.is_attained = vec![false; self.needed_by.len()];
        let open = self.ways.iter().filter(|way| way.lacks == 0);
        let mut reached: Vec<Aim> = open.map(|way| way.leads_to).collect();
        while let Some(Aim(aim)) = reached.pop() {
            if std::mem::replace(&mut self.is_attained[aim], true) {
                continue;
            }
            for &index in &self.needed_by[aim] {
                let way = &mut self.ways[index];
                way.lacks -= 1;
                if way.lacks == 0 {
                    reached.push(way.leads_to);
                }
            }
        }
    }
}
