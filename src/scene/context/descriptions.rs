//! Prizes and faulty builds, put into the player's language.

use super::Context;
use crate::game::{Build, BuildFault, LastLine, Line, Named, Quest, QuestState, Sentence, Unlock};

impl Context {
    pub(in crate::scene) fn name_of(&self, unlock: Unlock) -> String {
        match unlock {
            Unlock::Kit(kit) => self.words.name_of(kit, &self.assets.content).into(),
            Unlock::Hero(hero) => self.words.name_of(hero, &self.assets.content).into(),
            Unlock::Mark(mark) => self.words.name("mark", mark.name()).into(),
            Unlock::Boon(boon) => self.words.name_of(boon, &self.assets.content).into(),
        }
    }

    /// The name of a prize, and what kind of thing the prize is.
    pub(in crate::scene) fn prize(&self, unlock: Unlock) -> String {
        let key = match unlock {
            Unlock::Kit(_) => "prize-kit",
            Unlock::Hero(_) => "prize-hero",
            Unlock::Mark(_) => "prize-mark",
            Unlock::Boon(_) => "prize-boon",
        };
        self.words.with(key, &[("name", &self.name_of(unlock))])
    }

    /// The clauses of a last line, without any whose pack has gone.
    pub(in crate::scene) fn clauses_of(&self, line: &LastLine) -> Vec<String> {
        let content = &*self.assets.content;
        let clauses = line.clauses.iter().filter_map(|id| content.clauses.get(id));
        clauses
            .map(|clause| self.words.name_of(clause, content).into())
            .collect()
    }

    /// What is to be done about a quest in this state.
    pub(in crate::scene) fn next_step_of(&self, quest: Quest, state: QuestState) -> String {
        let content = &*self.assets.content;
        if state == QuestState::Met {
            let giver = self.words.name_of(content.giver_of(quest), content);
            self.words.with("note-quest-met", &[("giver", &giver)])
        } else {
            self.words.detail(quest, "about", content).into()
        }
    }

    /// Reads the text of a build. An error tells the player what is wrong with the text.
    pub(in crate::scene) fn read_build(&self, text: &str) -> Result<Build, String> {
        let words = &self.words;
        let content = &*self.assets.content;
        let name = |line: Line| words.name("line", line.name());
        Build::read(text, content).map_err(|fault| match fault {
            BuildFault::NotABuild => words.get("build-not-one").into(),
            BuildFault::TooLong => words.get("build-too-long").into(),
            BuildFault::UnknownHeroOrWeapon(word) => {
                words.with("build-unknown-hero", &[("word", &word)])
            }
            BuildFault::UnknownMark(line, word) => words.with(
                "build-unknown-mark",
                &[("line", &name(line)), ("word", &word)],
            ),
            BuildFault::TooManyMarks(line) => words.with(
                "build-too-many-marks",
                &[("line", &name(line)), ("most", &Sentence::LONGEST)],
            ),
            BuildFault::Twice(line) => words.with("build-twice", &[("line", &name(line))]),
            BuildFault::SharedLine(line) => words.with("build-shared", &[("line", &name(line))]),
            BuildFault::UnknownBoon(word) => words.with("build-unknown-boon", &[("word", &word)]),
            BuildFault::TooOften(boon) => words.with(
                "build-too-often",
                &[
                    ("boon", &words.name_of(boon, content)),
                    ("most", &content[boon].max),
                ],
            ),
        })
    }
}
