//! What outlasts a run: what has been met, and what feats have opened.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::history::{Board, Record, Totals};
use crate::game::{
    Boon, Choice, Chronicle, Content, Feat, Idiom, Likeness, Line, Mark, MonsterKind, Named, Past,
    SceneRequest, Unlock, Weapon, World,
};

/// The data of `records.json`. The sets hold ids as text, so that an id which this version lacks is kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    pub met: BTreeSet<String>,
    pub marks: BTreeSet<String>,
    pub idioms: BTreeSet<String>,
    /// The boons that have been offered or held.
    pub boons: BTreeSet<String>,
    pub weapons: BTreeSet<String>,
    pub kits: BTreeSet<String>,
    pub heroes: BTreeSet<String>,
    /// The marks that feats have opened.
    pub opened_marks: BTreeSet<String>,
    pub opened_boons: BTreeSet<String>,
    pub remarks: BTreeSet<String>,
    /// The highest edition that wins have opened.
    pub next_edition: usize,
    /// Deaths since the last win.
    pub setbacks: u8,
    pub chronicle: Chronicle,
    /// What has been opened, and has yet to be presented in the Bindery.
    pub unpresented: Vec<Novelty>,
    pub story: Totals,
    pub flood: Totals,
    pub story_with_packs: Totals,
    pub flood_with_packs: Totals,
    pub daily: Totals,
    /// The best runs of each board in turn, with the best first.
    pub best: Vec<Record>,
    /// The last runs, with the newest first.
    pub recent: Vec<Record>,
}

/// Something new, by its id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Novelty {
    /// The prize of this feat.
    Feat(String),
    Ending(String),
}

impl Records {
    /// Notes what the last tick showed.
    pub fn observe(&mut self, world: &World) {
        if !world.start.mode.rules().is_recorded {
            return;
        }
        let content = &*world.content;
        for &kind in world.met() {
            note(&mut self.met, content.id(kind));
        }
        let loadout = &world.hero().loadout;
        for mark in loadout.places().filter_map(|place| loadout.get(place)) {
            self.meet(mark);
        }
        note(&mut self.weapons, content.id(world.hero().weapon));
        for boon in world.hero().boons.iter() {
            note(&mut self.boons, content.id(boon));
        }

        if let SceneRequest::Offer(choices) = world.scene() {
            for choice in choices {
                match choice {
                    Choice::Mark(mark) => self.meet(mark),
                    Choice::Boon(boon) => note(&mut self.boons, content.id(boon)),
                }
            }
        }
    }

    /// Opens `unlock`, and returns whether it was locked until now.
    pub fn unlock(&mut self, unlock: Unlock, content: &Content) -> bool {
        let was_locked = !self.is_unlocked(unlock, content);
        if let Some(feat) = self.feat_needed_for(unlock, content) {
            self.unpresented
                .push(Novelty::Feat(content.id(feat).to_owned()));
        }
        match unlock {
            Unlock::Kit(kit) => note(&mut self.kits, content.id(kit)),
            Unlock::Hero(hero) => note(&mut self.heroes, content.id(hero)),
            Unlock::Mark(mark) => note(&mut self.opened_marks, mark.name()),
            Unlock::Boon(boon) => note(&mut self.opened_boons, content.id(boon)),
        }
        was_locked
    }

    pub fn feats_to_do(&self, content: &Content) -> Vec<Feat> {
        content
            .feats
            .keys()
            .filter(|&feat| !self.is_unlocked(content[feat].opens, content))
            .collect()
    }

    pub fn last_open_edition(&self, content: &Content) -> usize {
        self.next_edition.min(content.editions.keys().len())
    }

    /// Asks a question about all runs so far.
    pub fn with_past<T>(&self, content: &Content, ask: impl FnOnce(Past<'_>) -> T) -> T {
        ask(Past {
            chronicle: &self.chronicle,
            feats_to_do: &self.feats_to_do(content),
            content,
        })
    }

    /// Opens the prizes of the feats whose facts have come to hold, and returns them.
    pub fn award_prizes(&mut self, content: &Content) -> Vec<Unlock> {
        let mut prizes = self.with_past(content, |past| past.prizes());
        prizes.retain(|&prize| self.unlock(prize, content));
        prizes
    }

    /// Takes over what has been heard in a visit to the Bindery.
    pub fn follow_visit(&mut self, past: Past<'_>) {
        let content = past.content;
        for (ending, spec) in content.endings.iter() {
            if past.has_ended(ending) && !self.chronicle.has_heard(spec.talk, content) {
                self.unpresented
                    .push(Novelty::Ending(content.id(ending).to_owned()));
            }
        }
        self.chronicle.clone_from(past.chronicle);
        self.award_prizes(content);
    }

    /// Who waits in the last chapter, once the book is whole.
    pub fn last_winner(&self, content: &Content) -> Option<Likeness> {
        let build = self.chronicle.lines.last().map(|line| line.build.as_str());
        // A win from before there were last lines is known only to the history.
        let in_history = || {
            let mut runs = self.history().into_iter();
            let win = runs.find(|run| run.won && run.mode.rules().has_chapters)?;
            Some(win.details.as_ref()?.build.as_str())
        };
        self.with_past(content, |past| past.is_whole())
            .then(|| Likeness::read(build.or_else(in_history).unwrap_or_default(), content))
    }

    /// Notes an idiom that is new in the hero's lines. A second new idiom waits for the next call.
    pub fn find_idiom(&mut self, world: &World) -> Option<Idiom> {
        if !world.start.mode.rules().is_recorded {
            return None;
        }
        let content = &*world.content;
        let loadout = world.hero().loadout;
        let mut written = Line::ALL
            .iter()
            .flat_map(|&line| content.idioms_in(loadout.line(line)));
        let found = written.find(|&idiom| !self.has_idiom(idiom, content))?;
        note(&mut self.idioms, content.id(found));
        Some(found)
    }

    pub fn has_idiom(&self, idiom: Idiom, content: &Content) -> bool {
        content.idioms.is_among(idiom, &self.idioms)
    }

    pub fn has_finished_a_run(&self) -> bool {
        Board::ALL
            .into_iter()
            .any(|board| self.totals(board).runs > 0)
    }

    pub fn meet(&mut self, mark: Mark) {
        note(&mut self.marks, mark.name());
    }

    pub fn has_mark(&self, mark: Mark) -> bool {
        self.marks.contains(mark.name())
    }

    pub fn has_met(&self, kind: MonsterKind, content: &Content) -> bool {
        content.monsters.is_among(kind, &self.met)
    }

    /// A feat that would open `unlock`, if that is locked.
    pub fn feat_needed_for(&self, unlock: Unlock, content: &Content) -> Option<Feat> {
        content
            .feats
            .keys()
            .find(|&feat| content[feat].opens == unlock && !self.is_unlocked(unlock, content))
    }

    pub fn is_unlocked(&self, unlock: Unlock, content: &Content) -> bool {
        match unlock {
            Unlock::Kit(kit) => content.weapons.is_among(kit, &self.kits),
            Unlock::Hero(hero) => content.heroes.is_among(hero, &self.heroes),
            Unlock::Mark(mark) => self.opened_marks.contains(mark.name()),
            Unlock::Boon(boon) => content.boons.is_among(boon, &self.opened_boons),
        }
    }

    pub fn has_seen_boon(&self, boon: Boon, content: &Content) -> bool {
        content.boons.is_among(boon, &self.boons) || self.is_unlocked(Unlock::Boon(boon), content)
    }

    /// A weapon has been seen if it has been held, or if a run can be begun with it.
    pub fn has_seen_weapon(&self, weapon: Weapon, content: &Content) -> bool {
        content.weapons.is_among(weapon, &self.weapons)
            || self.feat_needed_for(Unlock::Kit(weapon), content).is_none()
    }
}

/// Adds `id` to a set. It looks before it inserts, as inserting would allocate on every tick.
fn note(ids: &mut BTreeSet<String>, id: &str) {
    if !ids.contains(id) {
        ids.insert(id.to_owned());
    }
}
