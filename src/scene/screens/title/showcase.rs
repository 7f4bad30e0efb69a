//! The fight behind the title, which a bot plays.

use std::sync::Arc;

use crate::bot::{Bot, Skill};
use crate::game::{Content, Input, SceneRequest, Start, World};
use crate::scene::run::LiveWorld;
use crate::view::Art;

/// How many ticks of the first fight are played before it is shown.
const HEAD_START_TICKS: u32 = 64;
/// How long a fight stays on show after it has ended.
const LINGER_TICKS: u32 = 80;

pub struct Showcase {
    pub live: LiveWorld,
    bot: Bot,
    input: Input,
    /// How many fights came before this one.
    number: usize,
    ticks_since_end: u32,
}

impl Showcase {
    /// The first fight, which is already well under way.
    pub fn first(content: &Arc<Content>, art: &Art) -> Self {
        let mut showcase = Self::new(content, 0);
        for _ in 0..HEAD_START_TICKS {
            showcase.tick(art);
        }
        showcase
    }

    fn new(content: &Arc<Content>, number: usize) -> Self {
        let live = LiveWorld::new(World::new(
            content.clone(),
            Start::showcase(content, number),
        ));
        Self {
            live,
            bot: Bot::new(Skill::Skilled, "showcase"),
            input: Input::default(),
            number,
            ticks_since_end: 0,
        }
    }

    pub fn tick(&mut self, art: &Art) {
        self.bot.drive(&self.live.world, &mut self.input);
        self.live.tick(&self.input, art);
        self.input.end_tick();

        if self.live.world.scene() != SceneRequest::Play {
            self.ticks_since_end += 1;
        }
        if self.ticks_since_end > LINGER_TICKS {
            *self = Self::new(&self.live.world.content, self.number + 1);
            self.live.arrive();
        }
    }
}
