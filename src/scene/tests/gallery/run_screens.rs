//! The screens that come up over a run.

use super::{SEED_LETTERS, Tour, enrich, type_longest_seed};
use crate::game::tests::{content, key};
use crate::game::{
    Action, Cause, Choice, Line, Loadout, Mark, Mode, Named, Place, Sentence, Start, Topic, Unlock,
};
use crate::scene::Outcome;
use crate::scene::screens::{Conversation, Editor, EndingScreen, Offer, Page, Summary};
use crate::scene::tests::harness::{Player, field};
use crate::store::Store;
use crate::view::ui::{EDITOR_ROWS, EditorItem};

impl Tour<'_> {
    pub(super) fn offers(&mut self) {
        let player = &mut self.playing(Start::story());
        let marks: Vec<_> = Mark::ALL.iter().copied().map(Choice::Mark).collect();
        let boons: Vec<_> = content().boons.keys().map(Choice::Boon).collect();
        for three in marks.chunks(3).chain(boons.chunks(3)) {
            let choices = [0, 1, 2].map(|index| three[index % three.len()]);
            let mut page = Page::new(Offer::new(choices)).focused_on(1);
            for _ in 0..20 {
                page.screen.animate(1, &player.game.context);
            }
            self.page(&format!("offer of {three:?}"), player, page);
        }
        for focus in [3, 4] {
            let page = Page::new(Offer::new(
                [Mark::Burst, Mark::Slow, Mark::Aside].map(Choice::Mark),
            ));
            player
                .hero_mut()
                .loadout
                .put(Place::Spare(0), Some(Mark::Seek));
            self.page(
                &format!("offer, on answer {focus}"),
                player,
                page.focused_on(focus),
            );
        }
        let offer = player.game.pages.pop().unwrap();
        self.page("offer, locked", player, offer.locked_for(1));
        player.tap(Action::Pause);
        self.each_focus("pause", player);
        player.choose("item-abandon");
        self.each_focus("abandon", player);
        player.tap(Action::Pause);
        enrich(player);
        player.choose("item-build");
        self.each_focus("the build", player);
    }

    pub(super) fn editor(&mut self) {
        let player = &mut self.playing(Start::story());
        self.editor_at("empty", player, 0);
        for &mark in Mark::ALL {
            let loadout = &mut player.hero_mut().loadout;
            loadout.grow_to(Sentence::LONGEST);
            for place in loadout.places().filter(|&place| place != Place::Hand) {
                loadout.put(place, Some(mark));
            }
            for focus in EDITOR_ROWS.map(|row| row[0]) {
                self.editor_at(&format!("all {mark:?}"), player, focus);
            }
        }
        for (_, idiom) in content().idioms.iter() {
            player.hero_mut().loadout.write(
                Line::Bolt,
                idiom.marks.into_iter().cycle().take(7).collect(),
            );
            self.editor_at(&format!("{:?}", idiom.marks), player, EDITOR_ROWS[1][0]);
        }
        enrich(player);
        player
            .hero_mut()
            .loadout
            .put(Place::Hand, Some(Mark::Ricochet));
        for focus in EDITOR_ROWS.concat() {
            self.editor_at(&format!("carrying, focus {focus}"), player, focus);
        }
        // The run opens the editor on a mark in hand, and would otherwise do so over the question.
        player.run(1);
        self.editor_at("on Done, with no room", player, EditorItem::Done.index());
        player.tap(Action::Confirm);
        assert_eq!(player.screen(), Some("discard"));
        self.each_focus("discard", player);
        player
            .hero_mut()
            .loadout
            .put(Place::Spare(Loadout::SPARES - 1), None);
        self.editor_at("with a spare place", player, EditorItem::Done.index());
    }

    fn editor_at(&mut self, name: &str, player: &mut Player, focus: usize) {
        let mut page = Editor::open(player.world().hero().loadout).focused_on(focus);
        page.screen.animate(focus, &player.game.context);
        self.page(&format!("editor, {name}"), player, page);
    }

    pub(super) fn events(&mut self) {
        let player = &mut self.playing(Start::story());
        player
            .hero_mut()
            .loadout
            .write(Line::Blade, "+ ^".parse().unwrap());
        for event in content().events.keys() {
            player.game.pages = vec![Page::new(Conversation(Topic::Event(event))).shown_at_once()];
            self.each_focus(&format!("event {}", content().id(event)), player);
        }
        for talk in content().talks.keys() {
            player.game.pages = vec![Page::new(Conversation(Topic::Talk(talk))).shown_at_once()];
            let name = format!("talk {}", content().id(talk));
            if content()[talk].has_deeds() {
                self.each_focus(&name, player);
            } else {
                self.page(
                    &name,
                    player,
                    Page::new(Conversation(Topic::Talk(talk))).shown_at_once(),
                );
            }
        }
        player.game.pages.clear();
        player.tap(Action::Pause);
        player.choose("item-map");
        self.each_focus("the map", player);
    }

    pub(super) fn summaries(&mut self) {
        let duel = Start::stage(&field("", &[("blot", 1, 0)])).unwrap();
        let player = &mut self.playing(duel.clone());
        let blot = Cause::Monster(key("blot"));
        for cause in content().traps.keys().map(Cause::Trap).chain([blot]) {
            player.hero_mut().last_hurt_by = Some(cause);
            self.page(
                &format!("summary, killed by {cause:?}"),
                player,
                Page::new(Summary).focused_on(1),
            );
        }

        player.hero_mut().last_hurt_by = None;
        self.page(
            "summary, given up",
            player,
            Page::new(Summary).focused_on(0),
        );

        let player = &mut self.playing(duel);
        player.first_monster_mut().body.health.now = 1;
        player.input.press(Action::Blade);
        player.run_until(|player| player.game.outcome() == Outcome::Won);
        enrich(player);
        player
            .run_mut()
            .unlocked
            .extend(content().weapons.keys().skip(1).map(Unlock::Kit));
        player.game.pages = vec![Page::new(EndingScreen::default())];
        player.run(1000);
        for boss in ["redactor", "palimpsest", "press"] {
            player.world_mut().run.itinerary.bosses.push(boss.into());
            self.show(&format!("ending, after the {boss}"), player);
        }
        for mode in [Mode::Story, Mode::Flood, Mode::Stage] {
            player.world_mut().start.mode = mode;
            self.page(
                &format!("summary, {mode:?} won"),
                player,
                Page::new(Summary).focused_on(0),
            );
        }
        for letter in SEED_LETTERS {
            player.world_mut().start.seed =
                type_longest_seed(&mut self.idle(Store::in_memory()), letter);
            self.page(
                &format!("summary, a long seed of {letter}"),
                player,
                Page::new(Summary).focused_on(0),
            );
        }
    }
}
