//! The Bindery, and the pages that come up over it.

use super::{Tour, enrich};
use crate::game::tests::content;
use crate::game::{Action, LastLine, Loot, QuestState, Start};
use crate::scene::run::Tiding;
use crate::scene::screens::{EndingScreen, Page, ScreenCommand};
use crate::store::{Novelty, Store};

impl Tour<'_> {
    pub(super) fn bindery(&mut self) {
        let content = content();
        let player = &mut self.idle(Store::in_memory());
        player.wake();
        self.show("bindery, at first", player);
        for thing in content
            .people
            .keys()
            .filter(|&it| content[it].opens.is_some() && !content[it].stands.is_empty())
        {
            player.go_and_use(Loot::Person(thing));
            player.game.pages.clear();
            self.show(&format!("bindery, at {}", content.id(thing)), player);
            player.wake();
        }

        // Every quest is taken, and the longest clauses are written.
        let words = &player.game.context.words;
        let longest_in = |place| {
            let clauses = content
                .clauses
                .keys()
                .filter(|&it| content[it].place == place);
            let longest = clauses.max_by_key(|&it| words.name_of(it, &*content).len());
            content.id(longest.unwrap()).to_owned()
        };
        let line = LastLine {
            win: 1,
            clauses: (1..=5).map(longest_in).collect(),
            build: "scribe sword BLADE ! ^ *".into(),
        };
        let chronicle = &mut player.game.context.store.records.chronicle;
        chronicle.lines.push(line.clone());
        chronicle
            .found
            .extend(content.finds().map(|it| content.id(it).to_owned()));
        let asked = content.quests.iter().map(|(_, quest)| quest.asked);
        let talks = asked.chain(content.endings.iter().map(|(_, ending)| ending.talk));
        chronicle
            .heard
            .extend(talks.map(|talk| (content.id(talk).to_owned(), 0)));
        player.wake();
        player.tap(Action::Pause);
        self.each_focus("contents", player);
        for item in ["item-feats", "item-book"] {
            player.choose(item);
            self.each_focus(item, player);
            player.tap(Action::Pause);
        }

        let feats = content
            .feats
            .keys()
            .map(|feat| Novelty::Feat(content.id(feat).into()));
        let endings = content
            .endings
            .keys()
            .map(|it| Novelty::Ending(content.id(it).into()));
        for novelty in feats.chain(endings) {
            player.game.apply(ScreenCommand::Home);
            player.game.context.store.records.unpresented = vec![novelty.clone()];
            player.run(1);
            player.read_screen();
            if player.screen() == Some("finale") {
                player.tap(Action::Confirm);
            }
            self.show(&format!("presenting {novelty:?}"), player);
        }
        player.game.context.store.records.unpresented.clear();
        for quest in content.quests.keys() {
            player.wake();
            player
                .run_mut()
                .tidings
                .add(Tiding::Quest(quest, QuestState::Taken));
            self.show(&format!("the card of {}", content.id(quest)), player);
        }

        let player = &mut self.playing(Start::story());
        enrich(player);
        player.game.context.store.records.chronicle.lines.push(line);
        player.game.pages = vec![Page::new(EndingScreen::default())];
        player.run(1000);
        self.show("ending, with the longest line", player);
    }
}
