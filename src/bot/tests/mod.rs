//! Whole runs played by the bot, and what they show about the game.

mod audit;
mod mixes;
mod packs;
mod random_pack;
mod reactions;
mod red;
mod rooms;
mod runs;
mod terrain;

use super::{Bot, Skill};
use crate::game::tests::content;
use crate::game::{Input, Monster, SceneRequest, Start, World};

/// A bot at the controls.
pub struct Seat {
    pub world: World,
    bot: Bot,
    input: Input,
}

impl Seat {
    fn new(start: Start, skill: Skill) -> Self {
        Self::at(World::new(content(), start), skill)
    }

    pub fn at(world: World, skill: Skill) -> Self {
        Self {
            bot: Bot::new(skill, &world.start.seed),
            world,
            input: Input::default(),
        }
    }

    pub fn tick(&mut self) {
        self.bot.drive(&self.world, &mut self.input);
        self.world.tick(&self.input);
        self.input.end_tick();
        if self.world.scene() == SceneRequest::NextChapter {
            self.world.next_chapter();
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(
            self.world.scene(),
            SceneRequest::Death | SceneRequest::Victory
        )
    }
}

/// A small room with one monster in it, beside the hero.
fn room_with(kind: &str) -> Start {
    let map = ".......\n.......\n...@...\n.......\n.......\n";
    Start::stage(&format!(
        "map = '''\n{map}'''\n[[monsters]]\nkind = \"{kind}\"\nat = [4, 2]"
    ))
    .unwrap()
}

fn first_monster(world: &mut World) -> &mut Monster {
    world.bodies.monsters.iter_mut().next().unwrap().1
}
