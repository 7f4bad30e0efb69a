//! How the bot plans a run from the Bindery: it reads its quests, and goes out to do one.

use crate::game::{
    Condition, HeroKind, Milestone, Mode, Objective, Past, QuestState, Unlock, Weapon,
};

/// What the bot chooses at the stairs.
#[derive(Clone, Copy, Default)]
pub struct Outfit {
    pub mode: Mode,
    pub hero: HeroKind,
    pub kit: Weapon,
    pub edition: usize,
}

/// What the bot looks out for in a run. A bot that has not come from the Bindery has no purpose.
#[derive(Default)]
pub struct Purpose {
    pub objectives: Vec<Objective>,
    /// Whether anyone or anything has yet to be brought home.
    pub seeks_secrets: bool,
    /// The gold that the bot is saving up to hold.
    pub savings: i32,
}

pub fn plan(past: Past<'_>) -> (Outfit, Purpose) {
    let content = past.content;
    let taken = content
        .quests
        .iter()
        .filter(|&(quest, _)| past.state_of(quest) == QuestState::Taken);
    let mut tasks: Vec<_> = taken
        .filter_map(|(_, quest)| quest.task.milestone())
        .collect();
    // The quests take turns to have the last word, so that a hard one holds up no other.
    let turn = (past.chronicle.runs as usize).checked_rem(tasks.len());
    tasks.rotate_left(turn.unwrap_or(0));

    let mut outfit = Outfit::default();
    let mut purpose = Purpose {
        seeks_secrets: content.finds().any(|person| !past.has_found(person)),
        ..Purpose::default()
    };
    for condition in tasks.iter().flat_map(|task| &task.when) {
        outfit.suit(condition, past);
        if let Condition::Gold(gold) = *condition {
            purpose.savings = gold;
        }
    }
    // A hero who is still locked has a story too.
    let for_heroes = past
        .feats_to_do
        .iter()
        .map(|&feat| &content[feat])
        .filter(|feat| matches!(feat.opens, Unlock::Hero(_)));
    let all = tasks
        .into_iter()
        .chain(for_heroes.filter_map(|feat| feat.task.milestone()));
    purpose.objectives = all.filter_map(|task: &Milestone| task.objective).collect();
    (outfit, purpose)
}

impl Outfit {
    /// Changes the outfit so that a condition can hold, if the outfit bears on it.
    fn suit(&mut self, condition: &Condition, past: Past<'_>) {
        if let Condition::Hero(hero) = *condition
            && past.is_open(Unlock::Hero(hero))
        {
            self.hero = hero;
        } else if let Condition::Weapon(kit) = *condition
            && past.is_open(Unlock::Kit(kit))
        {
            self.kit = kit;
        } else if let Condition::Mode(mode) = *condition {
            self.mode = mode;
        } else if let Condition::Edition(number) = *condition {
            self.edition = number;
        }
    }
}
