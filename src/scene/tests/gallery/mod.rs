//! Every screen, each at its fullest.

mod home;
mod hud;
mod menus;
mod notices;
mod run_screens;

use super::harness::{Player, assets};
use crate::game::{Clock, Line, Named, Start};
use crate::scene::screens::Page;
use crate::scene::{Game, RawInput, Typing};
use crate::settings::{Button, Control, Key, Language};
use crate::store::Store;

/// The narrowest letters that a seed can be typed in, and the widest.
const SEED_LETTERS: [&str; 2] = ["W", "한"];

/// Calls `visit` with the name of each screen, and a game that shows it.
pub fn each_screen(language: Language, mut visit: impl FnMut(&str, &mut Game)) {
    let mut tour = Tour {
        language,
        visit: &mut visit,
    };
    tour.title_menus();
    tour.options();
    tour.history();
    tour.practice();
    tour.viewer();
    tour.packs_and_stages();
    tour.offers();
    tour.editor();
    tour.hud();
    tour.lessons();
    tour.use_prompts();
    tour.tasks();
    tour.events();
    tour.summaries();
    tour.notices();
    tour.bindery();
}

struct Tour<'a> {
    language: Language,
    visit: &'a mut dyn FnMut(&str, &mut Game),
}

impl Tour<'_> {
    fn idle(&self, store: Store) -> Player {
        let mut player = Player::with(store, self.language);
        player.game.context.host.language = Some(self.language);
        player
    }

    fn playing(&self, start: Start) -> Player {
        let mut player = self.idle(Store::in_memory());
        player.game.begin(start, None);
        player.run(1);
        player
    }

    fn show(&mut self, name: &str, player: &mut Player) {
        (self.visit)(name, &mut player.game);
    }

    fn page(&mut self, name: &str, player: &mut Player, page: Page) {
        player.game.pages = vec![page.shown_at_once()];
        self.show(name, player);
    }

    fn each_focus(&mut self, name: &str, player: &mut Player) {
        for (focus, row) in player.game.menu().rows.into_iter().enumerate() {
            player.game.pages.last_mut().unwrap().focus = focus;
            self.show(&format!("{name}, on row {focus}, {}", row.label), player);
        }
    }
}

/// Goes from the title through these items. With no title behind it, the screen is much quicker to compose.
fn open(player: &mut Player, items: &[&str]) {
    player.game.show_title();
    for item in items {
        player.choose(item);
        player.read_screen();
    }
    player.game.pages.remove(0);
}

/// Gives the hero wordy lines, every boon, and larger figures than a run comes to.
fn enrich(player: &mut Player) {
    let content = assets().content;
    let hero = player.hero_mut();
    for (&line, marks) in Line::ALL
        .iter()
        .zip(["' ; = & _ ¶ ,", "+ ' = _ : < #", "* ' & : ; † …"])
    {
        hero.loadout.write(line, marks.parse().unwrap());
    }
    for boon in content.boons.keys() {
        hero.take_boon(boon, &content);
    }
    hero.body.health.now = 888;
    hero.body.health.max = 888;
    hero.level.number = 88;
    hero.gold = 88_888;
    hero.potions = 88;
    let tally = &mut hero.tally;

    tally.kills = 88_888;
    tally.damage_dealt = 888_888_888;
    tally.best_hit = 88_888;
    player.world_mut().clock = Clock::at(210_000);
}

fn bind_long_keys(game: &mut Game) {
    for (control, name) in [
        (Control::Blade, "ShiftRight"),
        (Control::Potion, "NumpadMultiply"),
    ] {
        game.context
            .store
            .settings
            .keys
            .bind(control, Key::named(name).unwrap());
    }
    game.context.refresh();
}

fn type_longest_seed(player: &mut Player, letter: &str) -> String {
    open(player, &["item-new-story", "item-seed"]);
    let game = &mut player.game;
    game.on_raw_input(RawInput::Typing(Typing::Clear));
    game.on_raw_input(RawInput::Typing(Typing::Text(&letter.repeat(200))));
    assert_eq!(game.context.notices.drain(..).count(), 1);
    game.context.next_run.typed_seed.clone()
}
