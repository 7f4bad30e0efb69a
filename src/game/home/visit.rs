//! One stay in the Bindery: what each person there has to say.

use super::{Chronicle, Past, QuestState};
use crate::game::content::{Content, Feat, Occasion, Person, Talk};
use crate::game::start::Start;

#[derive(Clone, Debug, Hash)]
pub struct HomeVisit {
    /// The chronicle that the visit began with, and all that has been heard since.
    pub chronicle: Chronicle,
    feats_to_do: Vec<Feat>,
    /// The most pressing thing that each person has to say, for those who have anything but idle talk.
    news: Vec<(Person, Occasion)>,
    /// How many conversations have been begun. Talks that repeat take turns by it.
    turn: usize,
    /// Whether the conversation began with a talk that comes again. Such a one is begun afresh if it
    /// is broken off, as what it waited for may no longer hold.
    is_repeatable: bool,
}

impl HomeVisit {
    /// The visit that a start is for, if it is for one.
    pub fn of(start: &Start, content: &Content) -> Option<Self> {
        let chronicle = start.chronicle.as_deref().cloned().unwrap_or_default();
        start.mode.rules().is_home.then(|| {
            let mut visit = Self {
                turn: chronicle.runs as usize,
                chronicle,
                feats_to_do: start.feats_to_do.clone(),
                news: Vec::new(),
                is_repeatable: false,
            };
            visit.gather_news(content);
            visit
        })
    }

    pub fn past<'a>(&'a self, content: &'a Content) -> Past<'a> {
        Past {
            chronicle: &self.chronicle,
            feats_to_do: &self.feats_to_do,
            content,
        }
    }

    pub fn news_of(&self, person: Person) -> Option<Occasion> {
        let (_, occasion) = self.news.iter().find(|(who, _)| *who == person)?;
        Some(*occasion)
    }

    /// Begins a conversation, and returns its first talk.
    pub fn begin(&mut self, person: Person, content: &Content) -> Option<Talk> {
        let (talk, _) = self.opening_of(person, content)?;
        self.turn += 1;
        self.is_repeatable = content[talk].comes_again;
        Some(talk)
    }

    /// Notes that a talk has been answered, with a reply that leads to `next`.
    pub fn hear(&mut self, talk: Talk, next: Option<Talk>, content: &Content) {
        self.chronicle
            .hear(talk, next.filter(|_| !self.is_repeatable), content);
        self.gather_news(content);
    }

    fn gather_news(&mut self, content: &Content) {
        let news_of = |person| {
            let (_, occasion) = self.opening_of(person, content)?;
            (occasion != Occasion::Idle).then_some((person, occasion))
        };
        self.news = self.past(content).residents().filter_map(news_of).collect();
    }

    /// What a person would say now. Nothing is repeated while anything that is unheard fits.
    fn opening_of(&self, person: Person, content: &Content) -> Option<(Talk, Occasion)> {
        let past = self.past(content);
        let is_theirs = |talk: &Talk| content[*talk].speaker == person;

        let broken_off = self
            .chronicle
            .broken_off
            .iter()
            .filter_map(|id| content.talks.get(id));
        let met = content
            .quests
            .keys()
            .filter(|&quest| past.state_of(quest) == QuestState::Met);
        let mut owed = broken_off.chain(met.map(|quest| content[quest].thanks));
        if let Some(talk) = owed.find(is_theirs) {
            return Some((talk, Occasion::Story));
        }

        let openings = content
            .talks
            .keys()
            .filter(is_theirs)
            .filter(|&talk| fits(talk, past));
        let (heard, unheard): (Vec<_>, Vec<_>) = openings
            .filter_map(|talk| Some((talk, content[talk].home?)))
            .partition(|&(talk, _)| past.has_heard(talk));
        let most_pressing =
            |talks: &[(Talk, Occasion)]| talks.iter().map(|&(_, occasion)| occasion).min();
        let repeated: Vec<_> = heard
            .into_iter()
            .filter(|&(talk, _)| content[talk].comes_again)
            .collect();

        // An offer that stands comes before idle talk, though that be new.
        let occasion = most_pressing(&unheard).filter(|&it| it != Occasion::Idle);
        let occasion = occasion.or(most_pressing(&[&unheard[..], &repeated].concat()))?;
        let is_for_it = |opening: &(Talk, Occasion)| opening.1 == occasion;
        let turns: Vec<_> = repeated.into_iter().filter(is_for_it).collect();
        let new = unheard.into_iter().find(is_for_it);
        new.or_else(|| Some(turns[self.turn.checked_rem(turns.len())?]))
    }
}

fn fits(talk: Talk, past: Past<'_>) -> bool {
    let Past {
        chronicle, content, ..
    } = past;
    let spec = &content[talk];
    let is_behind = |&earlier: &Talk| {
        let heard_at = chronicle.heard_at(earlier, content);
        heard_at.is_some_and(|runs| !spec.is_for_later || runs < chronicle.runs)
    };
    spec.home.is_some() && spec.after.iter().all(is_behind) && past.all_hold(&spec.once)
}
