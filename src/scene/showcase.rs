//! The fight behind the title, which a bot plays.

use std::sync::Arc;

use super::live_world::LiveWorld;
use crate::bot::{Bot, Skill};
use crate::game::{Content, Input, SceneRequest, Start, World};
use crate::view::Art;

pub struct Showcase {
    pub live: LiveWorld,
    bot: Bot,
    input: Input,
    number: usize,
    ticks_since_end: u32,
}

impl Showcase {
    /// Already in the thick of it.
    pub fn first(content: &Arc<Content>, art: &Art) -> Self {
        const HEAD_START: u32 = 64;
        let mut showcase = Self::new(content, 0);
        (0..HEAD_START).for_each(|_| showcase.tick(art));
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
        const LINGERING: u32 = 80;
        self.bot.drive(&self.live.world, &mut self.input);
        self.live.tick(&self.input, art);
        self.input.end_tick();
        self.ticks_since_end += u32::from(self.live.world.scene() != SceneRequest::Play);
        if self.ticks_since_end > LINGERING {
            *self = Self::new(&self.live.world.content, self.number + 1);
            self.live.arrive();
        }
    }
}
