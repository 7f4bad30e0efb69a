//! What is left to do: the quests that have been taken, and the feats.

use std::collections::BTreeSet;

use super::entry_text::notes_on_prize;
use crate::game::{Feat, Quest, QuestState};
use crate::scene::context::Context;
use crate::scene::screens::common::{Screen, ScreenCommand, draw_illustrated, item, titled};
use crate::settings::Nudge;
use crate::view::ui::{Canvas, Illustration, Menu, Row};

/// The list of quests and feats, with those that are done last. After them comes Back.
pub struct Quests;

#[derive(Clone, Copy)]
enum Goal {
    Quest(Quest),
    Feat(Feat),
}

/// Every quest, and every feat that is not just a quest's prize, with the most pressing first.
fn all_goals(context: &Context) -> Vec<(Goal, QuestState)> {
    context.with_past(|past| {
        let content = past.content;
        let quests = content
            .quests
            .keys()
            .map(|quest| (Goal::Quest(quest), past.state_of(quest)));
        let feats = content
            .feats
            .iter()
            .filter(|(_, feat)| feat.quest().is_none());
        let to_do = past.feats_to_do.iter();
        let locked: BTreeSet<_> = to_do.map(|&feat| content[feat].opens).collect();
        let feats = feats.map(|(feat, spec)| {
            let state = if locked.contains(&spec.opens) {
                QuestState::Taken
            } else {
                QuestState::Done
            };
            (Goal::Feat(feat), state)
        });
        let mut goals: Vec<_> = quests.chain(feats).collect();
        goals.sort_by_key(|&(_, state)| state);
        goals
    })
}

fn known(mut goals: Vec<(Goal, QuestState)>) -> Vec<(Goal, QuestState)> {
    goals.retain(|&(_, state)| state != QuestState::Unknown);
    goals
}

fn tally_of(goals: &[(Goal, QuestState)]) -> [usize; 2] {
    let done = goals.iter().filter(|(_, state)| *state == QuestState::Done);
    [done.count(), goals.len()]
}

fn row(&(goal, state): &(Goal, QuestState), context: &Context) -> Row {
    let content = &*context.assets.content;
    let sign = match state {
        QuestState::Met => '!',
        QuestState::Taken | QuestState::Unknown => '◇',
        QuestState::Done => '◆',
    };
    let name = match goal {
        Goal::Quest(quest) => context.words.name_of(quest, content).into_owned(),
        Goal::Feat(feat) => context.words.with(
            "row-feat",
            &[("prize", &context.name_of(content[feat].opens))],
        ),
    };
    Row {
        is_dim: state == QuestState::Done,
        ..Row::new(format!("{sign} {name}"))
    }
}

/// The picture and the paragraphs of a quest or a feat.
fn page_of((goal, state): (Goal, QuestState), context: &Context) -> (Illustration, Vec<String>) {
    let words = &context.words;
    let content = &*context.assets.content;
    let (picture, mut notes, prize) = match goal {
        Goal::Quest(quest) => {
            let giver = content.giver_of(quest);
            let key = if state == QuestState::Met {
                "note-quest-met"
            } else {
                "note-quest-from"
            };
            let from = words.with(key, &[("giver", &words.name_of(giver, content))]);
            let notes = vec![words.detail(quest, "about", content).into(), from];
            (Illustration::Person(giver), notes, content.prize_of(quest))
        }
        Goal::Feat(feat) => {
            let prize = content[feat].opens;
            (
                prize.into(),
                vec![words.name_of(feat, content).into()],
                Some(prize),
            )
        }
    };
    if let Some(prize) = prize {
        notes.extend([
            String::new(),
            words.with("note-opens", &[("prize", &context.prize(prize))]),
        ]);
        notes.extend(notes_on_prize(prize, context));
    }
    (picture, notes)
}

impl Quests {
    /// How many quests and feats are done, and how many there are.
    pub fn tally(context: &Context) -> [usize; 2] {
        tally_of(&all_goals(context))
    }
}

impl Screen for Quests {
    fn name(&self) -> &'static str {
        "feats"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let goals = all_goals(context);
        let [done, all] = tally_of(&goals);
        let goals = known(goals);
        let mut rows: Vec<_> = goals.iter().map(|goal| row(goal, context)).collect();
        rows.push(item("back", context));
        let (illustration, notes) = goals.get(focus).map(|&goal| page_of(goal, context)).unzip();
        let mut notes = notes.unwrap_or_default();
        notes.extend([
            String::new(),
            context
                .words
                .with("note-feats", &[("done", &done), ("all", &all)]),
        ]);
        Menu {
            illustration,
            ..titled(self, rows, focus, notes, context)
        }
    }

    fn choose(&mut self, focus: &mut usize, _: Nudge, context: &Context) -> ScreenCommand {
        if *focus == known(all_goals(context)).len() {
            ScreenCommand::Close
        } else {
            ScreenCommand::Stay
        }
    }

    fn is_animated(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        draw_illustrated(canvas, &self.menu(focus, context), context);
    }
}
