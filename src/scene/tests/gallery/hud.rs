//! What is drawn over the world during play.

use super::{Tour, bind_long_keys, enrich};
use crate::game::tests::content;
use crate::game::{
    Action, Bargain, Line, Loot, Mark, Named, Percent, Pickup, Progress, Purpose, Start, Time,
};
use crate::scene::screens::{Page, Summary};
use crate::scene::tests::harness::{Player, field};

impl Tour<'_> {
    pub(super) fn hud(&mut self) {
        let player = &mut self.playing(Start::story());
        for &chapter in &content().story {
            player.run(20);
            self.show(&format!("hud, arriving in {chapter:?}"), player);
            player.skip_chapter();
        }
        enrich(player);
        bind_long_keys(&mut player.game);
        for purpose in [
            Purpose::Boss,
            Purpose::Shop,
            Purpose::Shrine,
            Purpose::Treasure,
            Purpose::Event,
        ] {
            let floor = &mut player.world_mut().run.floor;
            let way_on = floor
                .bridges
                .iter()
                .find(|bridge| bridge.rooms[0] == 0)
                .unwrap();
            floor.rooms[way_on.rooms[1]].purpose = purpose;
            self.show(&format!("hud, late, before {purpose:?}"), player);
        }

        let player = &mut self.playing(Start::flood());
        enrich(player);
        self.show("hud, the Flood", player);

        for &chapter in &content().story {
            let boss = content().id(content()[chapter].bosses[0]).to_owned();
            // The sleeper keeps the stage from being won.
            let stage = field("hp = 1000000", &[(boss.as_str(), 4, 0), ("blot", -12, -12)]);
            let player = &mut self.playing(Start::stage(&stage).unwrap());
            player.run_until(|player| player.world().boss().is_some());
            self.show(&format!("hud, {boss}"), player);
            player.first_monster_mut().body.health.now = 1;
            player.input.press(Action::Bolt);
            player.run_until(|player| player.world().boss().is_none());
            self.show(&format!("hud, {boss} fallen"), player);
        }
    }

    pub(super) fn lessons(&mut self) {
        let player = &mut self.playing(Start::story());
        self.lesson("lesson-walk", player);
        let tile = player.world().hero().tile().shifted(1, 0);
        player.hero_mut().body.mover.place(tile);
        for &line in Line::ALL {
            self.lesson(&format!("lesson-{}", line.name()), player);
            player.hero_mut().tally.lines_used[line as usize] = true;
        }
        player.hero_mut().body.health.now = 1;
        self.lesson("lesson-potion", player);
        player.hero_mut().potions = 0;
        player.world_mut().run.is_fighting = true;
        while player.world().hero().ink.has_shot() {
            player.hero_mut().ink.spend(Percent::WHOLE);
        }
        self.lesson("lesson-ink", player);
        player
            .first_monster_mut()
            .combat
            .attack([tile], Time::ms(900), Time::ZERO);
        self.lesson("lesson-warning", player);
        player.hero_mut().tally.mark_offers = 1;
        let run = &mut player.world_mut().run;
        run.is_fighting = false;
        run.floor.rooms[1].progress = Progress::Cleared;
        self.lesson("lesson-editor", player);
    }

    fn lesson(&mut self, key: &str, player: &mut Player) {
        assert!(player.says(key, &[]), "{key} is not up");
        self.show(key, player);
    }

    pub(super) fn use_prompts(&mut self) {
        let player = &mut self.playing(Start::story());
        player.hero_mut().gold = 100;
        let bare = player.world().clone();
        let tile = player.world().hero().tile();
        let free = [
            Loot::Offer,
            Loot::Boon,
            Loot::Page,
            Loot::Chest,
            Loot::Stairs,
        ]
        .into_iter()
        .chain(Mark::ALL.iter().copied().map(Loot::Mark))
        .chain(Bargain::ALL.iter().copied().map(Loot::Shrine));
        let wares = [Loot::Potion, Loot::Heart(30)]
            .into_iter()
            .chain(content().weapons.keys().map(Loot::Weapon));
        let priced = free
            .map(|loot| (loot, 0))
            .chain(wares.map(|loot| (loot, 50)))
            .chain([(Loot::Offer, 999)]);
        for (loot, price) in priced {
            *player.world_mut() = bare.clone();
            player
                .world_mut()
                .objects
                .pickups
                .take(Pickup::priced(loot, tile, price));
            assert!(player.world().usable().is_some(), "{loot:?} cannot be used");
            self.show(&format!("prompt for {loot:?} at {price}"), player);
        }
    }

    pub(super) fn tasks(&mut self) {
        for objective in content().objectives.keys() {
            let player = &mut self.playing(Start::story());
            let id = content().id(objective).to_owned();
            let floor = &mut player.world_mut().run.floor;
            floor.rooms[1].encounter = Some(id.clone());
            let foot = floor.bridges[0].foot;
            let centre = floor.rooms[1].centre;
            for (tile, name) in [(foot, "before"), (centre, "in")] {
                player.hero_mut().body.mover.place(tile);
                player.run(40);
                self.show(&format!("hud, {name} {id}"), player);
            }
        }
        let player = &mut self.playing(Start::story());
        for remark in content().remarks.keys() {
            player.run_mut().set_remark(Some(remark));
            if remark.index() == 0 {
                self.show("a remark in the margin", player);
            }
            self.page(
                &format!("summary, {}", content().id(remark)),
                player,
                Page::new(Summary),
            );
        }
    }
}
