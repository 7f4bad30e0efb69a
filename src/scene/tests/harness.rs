//! A game in the hands of a player who presses one thing at a time.

use std::sync::LazyLock;

use super::looking::prose;
use crate::bot::{Bot, Skill};
use crate::cell::{Cell, Frame, Pixel};
use crate::engine::Damage;
use crate::game::{Action, DamageText, Hero, Input, Monster, RenderState, Start, Tile, World};
use crate::replay::Replay;
use crate::scene::run::{ActiveRun, LiveWorld};
use crate::scene::{Assets, Driver, Extent, Game, Host, Library, Outcome, Runner};
use crate::settings::Language;
use crate::store::Store;
use crate::view::Effects;
use crate::view::WorldPos;
use crate::view::ui::Menu;

/// Where the hero starts on a [`field`], which reaches this far on every side.
pub const HOME: Tile = Tile::new(12, 12);
pub const USUAL: Extent = Extent::Pixels([1280, 720]);

pub fn assets() -> Assets {
    static ASSETS: LazyLock<Assets> = LazyLock::new(Assets::base);
    Assets::clone(&ASSETS)
}

/// A stage of open floor. `hero` holds lines of its `[hero]` table, and monsters stand as counted from [`HOME`].
pub fn field(hero: &str, monsters: &[(&str, i32, i32)]) -> String {
    let side = ".".repeat(HOME.x as usize);
    let half = format!("{side}.{side}\n").repeat(HOME.y as usize);
    let table = |&(kind, x, y): &(&str, i32, i32)| {
        format!(
            "[[monsters]]\nkind = \"{kind}\"\nat = [{}, {}]\n",
            HOME.x + x,
            HOME.y + y
        )
    };
    let tables: Vec<_> = monsters.iter().map(table).collect();
    format!(
        "map = '''\n{half}{side}@{side}\n{half}'''\n[hero]\n{hero}\n{}",
        tables.concat()
    )
}

pub struct Player {
    pub game: Game,
    pub input: Input,
}

impl Player {
    /// With no screen up and no run begun.
    pub fn with(store: Store, language: Language) -> Self {
        let mut library = Library::open(assets(), &[], store.folder());
        library.switch_on(&store.settings.packs);
        let host = Host {
            system_language: language,
            today: Some(jiff::civil::date(2026, 12, 25)),
            ..Host::default()
        };
        Self {
            game: Game::empty(library, store, host),
            input: Input::default(),
        }
    }

    pub fn at_title(store: Store) -> Self {
        let mut player = Self::with(store, Language::English);
        player.game.show_title();
        player
    }

    pub fn of(start: Start) -> Self {
        let mut player = Self::with(Store::in_memory(), Language::English);
        player.game.begin(start, None);
        player
    }

    pub fn on_stage(text: &str) -> Self {
        Self::of(Start::stage(text).unwrap())
    }

    /// Swinging and shooting among the monsters of a chapter, counted from 0.
    pub fn in_a_fight(chapter: usize) -> Self {
        let mut player = Self::of(Start::showcase(&assets().content, chapter));
        player.input.press(Action::Blade);
        player.input.press(Action::Bolt);
        player.run(70);
        player
    }

    pub fn hand_to_bot(self) -> Runner {
        Runner::new(
            self.game,
            Driver::Bot(Box::new(Bot::new(Skill::Skilled, "1"))),
        )
    }

    pub fn played_by_bot(self, ticks: u32) -> Self {
        let mut runner = self.hand_to_bot();
        for _ in 0..ticks {
            runner.tick();
        }
        Self {
            game: runner.game,
            input: Input::default(),
        }
    }

    /// The replay of the run, which is still going on.
    pub fn replay_so_far(&mut self) -> Replay {
        self.run_mut().replay_so_far()
    }

    pub fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.game.tick(&mut self.input);
        }
    }

    /// Fails if it has not come about within a minute.
    #[track_caller]
    pub fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..3600 {
            if is_done(self) {
                return;
            }
            self.run(1);
        }
        panic!("it never came about");
    }

    pub fn tap(&mut self, action: Action) {
        self.input.tap(action);
        self.run(1);
    }

    /// Goes down the menu that is up until the row with this message has the focus.
    #[track_caller]
    pub fn go_to(&mut self, item: &str) {
        let items = self.game.menu().rows;
        let index = self.game.row_of(item).expect("the menu has no such item");
        for _ in 0..(index + items.len() - self.focus()) % items.len() {
            self.tap(Action::Down);
        }
        assert_eq!(self.focus(), index);
    }

    #[track_caller]
    pub fn choose(&mut self, item: &str) {
        self.go_to(item);
        self.tap(Action::Confirm);
    }

    /// Sits out the moment for which a new screen ignores presses.
    #[track_caller]
    pub fn read_screen(&mut self) {
        self.run_until(|player| !player.game.is_input_locked());
    }

    /// Puts the hero in the first room that holds a fight, which begins.
    pub fn enter_fight(&mut self) {
        let rooms = &self.world().run.floor.rooms;
        let centre = rooms
            .iter()
            .find(|room| room.purpose.drops_bridges())
            .unwrap()
            .centre;
        self.hero_mut().body.mover.place(centre);
        self.run_until(|player| player.game.is_fighting());
    }

    /// Stands still, on one point of health, for whatever is attacking.
    #[track_caller]
    pub fn die(&mut self) {
        self.hero_mut().body.health.now = 1;
        self.run_until(|player| player.game.outcome() == Outcome::Dead);
    }

    pub fn skip_chapter(&mut self) {
        self.world_mut().next_chapter();
        self.forget_effects();
    }

    /// Leaves only what the state of the rules shows, with the camera on the hero.
    pub fn forget_effects(&mut self) {
        let live = self.live_mut();
        live.look();
        live.effects = Effects::new(&live.state);
    }

    /// A damage text over a tile, whatever the dice would say.
    pub fn add_number(&mut self, tile: Tile, amount: i32, critical: bool) {
        let text = DamageText::new(tile.centre(), Damage { amount, critical }, false, false);
        self.world_mut().objects.texts.take(text);
        self.live_mut().look();
    }

    pub fn screen(&self) -> Option<&'static str> {
        self.game.screen_name()
    }

    #[track_caller]
    pub fn focus(&self) -> usize {
        self.game.pages.last().expect("no screen is up").focus
    }

    #[track_caller]
    pub fn world(&self) -> &World {
        self.game.world().expect("there is no run")
    }

    /// What was seen of the run in the last tick.
    #[track_caller]
    pub fn seen(&self) -> &RenderState {
        self.game.context.seen().expect("there is no run")
    }

    #[track_caller]
    pub fn run_mut(&mut self) -> &mut ActiveRun {
        self.game.context.run.as_mut().expect("there is no run")
    }

    pub fn world_mut(&mut self) -> &mut World {
        &mut self.live_mut().world
    }

    pub fn hero_mut(&mut self) -> &mut Hero {
        self.world_mut().bodies.heroes.iter_mut().next().unwrap().1
    }

    pub fn first_monster_mut(&mut self) -> &mut Monster {
        self.world_mut()
            .bodies
            .monsters
            .iter_mut()
            .next()
            .unwrap()
            .1
    }

    /// With whatever the test has done to the world since the last tick.
    pub fn frame(&mut self) -> Frame {
        if let Some(run) = &mut self.game.context.run {
            run.live.look();
        }
        self.game.compose(USUAL, 1.0).clone()
    }

    /// Where the middle of a tile was in the last frame.
    pub fn pixel_of(&self, tile: Tile) -> Pixel {
        self.game
            .view
            .viewport
            .pixel(WorldPos::from(tile).on(&self.seen().floor))
    }

    /// The cell of `frame` that is at the middle of a tile, if that was the last frame.
    pub fn cell_of(&self, frame: &Frame, tile: Tile) -> Cell {
        let [x, y] = self.pixel_of(tile);
        let column = (x + frame.scroll[0]) / frame.world_cell.width();
        let row = (y + frame.scroll[1]) / frame.world_cell.height();
        frame.world.lines().nth(row as usize).unwrap()[column as usize]
    }

    /// Whether a pixel of the last frame is where a small figure on `tile` would be.
    pub fn is_on_figure(&self, [x, y]: Pixel, tile: Tile) -> bool {
        let [middle, feet] = self.pixel_of(tile);
        let cell = self.game.view.viewport.cell;
        (x - middle).abs() <= 7 * cell.width() && (feet - 9 * cell.height()..=feet).contains(&y)
    }

    /// Whether the UI shows this message in full.
    pub fn says(&mut self, key: &str, values: &[(&str, &dyn std::fmt::Display)]) -> bool {
        prose(&self.frame(), 0).contains(&self.game.context.words.with(key, values))
    }

    fn live_mut(&mut self) -> &mut LiveWorld {
        &mut self.run_mut().live
    }
}

impl Game {
    /// The menu of the screen that is up.
    #[track_caller]
    pub(crate) fn menu(&self) -> Menu {
        let page = self.pages.last().expect("no screen is up");
        page.screen.menu(page.focus, &self.context)
    }

    /// The row that shows this message, or else this very text.
    pub(crate) fn row_of(&self, key: &str) -> Option<usize> {
        self.menu()
            .rows
            .iter()
            .position(|row| row.label == self.context.words.get(key) || row.label == key)
    }
}
