//! Whole runs played by the bot, and what they show about the game.

mod audit;
mod reactions;
mod runs;

use super::{Bot, Skill};
use crate::game::tests::content;
use crate::game::{Input, Monster, SceneRequest, Start, World};

/// A bot at the controls.
struct Seat {
    world: World,
    bot: Bot,
    input: Input,
}

impl Seat {
    fn new(start: Start, skill: Skill) -> Self {
        let bot = Bot::new(skill, &start.seed);
        Self { world: World::new(content(), start), bot, input: Input::default() }
    }

    fn tick(&mut self) {
        self.bot.drive(&self.world, &mut self.input);
        self.world.tick(&self.input);
        self.input.end_tick();
        if self.world.scene() == SceneRequest::NextChapter {
            self.world.next_chapter();
        }
    }

    fn is_over(&self) -> bool {
        matches!(self.world.scene(), SceneRequest::Death | SceneRequest::Victory)
    }
}

/// A small room with one monster in it, beside the hero.
fn room_with(kind: &str) -> Start {
    let map = ".......\n.......\n...@...\n.......\n.......\n";
    Start::stage(&format!("map = '''\n{map}'''\n[[monsters]]\nkind = \"{kind}\"\nat = [4, 2]")).unwrap()
}

fn first_monster(world: &mut World) -> &mut Monster {
    world.objects.monsters.iter_mut().next().unwrap().1
}
