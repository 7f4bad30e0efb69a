//! What the HUD says that only a live run knows: its cards, and all that is shown in the Bindery.

use crate::game::{Loot, Occasion, Past, Person, QuestState, World};
use crate::scene::context::Context;
use crate::scene::run::Tiding;
use crate::view::ui::{Card, HomeBar, HomeSign, Illustration};

pub fn card_of(tiding: Tiding, context: &Context) -> Card {
    let words = &context.words;
    let content = &*context.assets.content;
    match tiding {
        Tiding::Opened(unlock) => Card {
            picture: unlock.into(),
            heading: words.get("card-opened").into(),
            name: context.name_of(unlock),
            about: words.with("notice-opened", &[("prize", &context.prize(unlock))]),
        },
        Tiding::Quest(quest, state) => {
            let heading = match state {
                QuestState::Taken | QuestState::Unknown => "card-quest-taken",
                QuestState::Met => "card-quest-met",
                QuestState::Done => "card-quest-done",
            };
            Card {
                picture: Illustration::Person(content.giver_of(quest)),
                heading: words.get(heading).into(),
                name: words.name_of(quest, content).into(),
                about: context.next_step_of(quest, state),
            }
        }
    }
}

/// The bar says what to do next: hear someone out, or else go on with a quest.
pub fn home_bar(world: &World, past: Past<'_>, context: &Context) -> HomeBar {
    let content = past.content;
    let words = &context.words;
    let with_a_story = world.objects.pickups.values().filter_map(|pickup| {
        let Loot::Person(person) = pickup.loot else {
            return None;
        };
        let distance = pickup.tile().distance_squared(world.hero().tile());
        (home_sign(person, world) == Some(HomeSign::Story)).then_some((distance, person))
    });
    let of_a_person = with_a_story.min().map(|(_, nearest)| {
        words.with(
            "home-has-news",
            &[("name", &words.name_of(nearest, content))],
        )
    });
    let of_a_quest = || {
        let quest = content
            .quests
            .keys()
            .find(|&quest| past.state_of(quest) == QuestState::Taken)?;
        Some(context.next_step_of(quest, QuestState::Taken))
    };
    HomeBar {
        advice: of_a_person
            .or_else(of_a_quest)
            .unwrap_or_else(|| words.get("home-no-news").into()),
        pages: past.pages(),
        all_pages: content.lost_pages().count(),
    }
}

pub fn home_sign(person: Person, world: &World) -> Option<HomeSign> {
    if world.content[person].opens.is_some() {
        return Some(HomeSign::Doorway);
    }
    let occasion = world.run.visit.as_ref()?.news_of(person)?;
    Some(if occasion == Occasion::Story {
        HomeSign::Story
    } else {
        HomeSign::SmallTalk
    })
}
