//! A whole game, with its effects and menus, played by the bot.

use glyphfall::bench::{self, Bot, Skill, TICKS_PER_SECOND, World};
use glyphfall::{Game, Input, Outcome, Start};

use crate::Result;

pub const MINUTE: u32 = 60 * TICKS_PER_SECOND;

pub struct Player {
    pub game: Game,
    bot: Bot,
    input: Input,
}

impl Player {
    pub fn new(game: Game, skill: Skill, seed: &str) -> Self {
        Self {
            game,
            bot: Bot::new(skill, seed),
            input: Input::default(),
        }
    }

    pub fn of_story(seed: &str) -> Self {
        Self::new(
            Game::new(Start::story().with_seed(seed)),
            Skill::Skilled,
            seed,
        )
    }

    /// The fight of `fight.toml`, whose cost does not depend on the game's balance.
    pub fn in_the_fixed_fight() -> Result<Self> {
        let start = Start::stage(include_str!("../fight.toml"))?;
        Ok(Self::new(Game::new(start), Skill::Skilled, "fight"))
    }

    /// Begins another story in the same game, which keeps whatever memory it has gathered.
    pub fn begin_again(mut self, seed: &str) -> Self {
        bench::begin(&mut self.game, Start::story().with_seed(seed));
        Self::new(self.game, Skill::Skilled, seed)
    }

    pub fn world(&self) -> &World {
        world_of(&self.game)
    }

    pub fn is_playing(&self) -> bool {
        self.game.outcome() == Outcome::Playing
    }

    pub fn play_tick(&mut self) {
        self.think();
        self.tick();
    }

    /// The bot's part of a tick, which a person's game does not pay for.
    pub fn think(&mut self) {
        self.bot.drive(world_of(&self.game), &mut self.input);
    }

    pub fn tick(&mut self) {
        self.game.tick(&mut self.input);
    }
}

fn world_of(game: &Game) -> &World {
    bench::world_of(game).expect("the bot never leaves for the title")
}
