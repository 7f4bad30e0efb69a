//! A world, with the effects that play over it.

use crate::game::{Input, SceneRequest, World};
use crate::view::{Art, Effects, WorldView};

pub struct LiveWorld {
    pub world: World,
    pub effects: Effects,
    /// Whether the last tick moved anything. If not, there is nothing to interpolate.
    pub is_moving: bool,
}

impl LiveWorld {
    pub fn new(world: World) -> Self {
        Self { effects: Effects::new(&world), world, is_moving: false }
    }

    /// With no art nobody is watching, and the effects rest.
    pub fn tick(&mut self, input: &Input, art: Option<&Art>) {
        self.is_moving = self.world.scene() == SceneRequest::Play;
        self.world.tick(input);
        if let Some(art) = art {
            self.effects.tick(&self.world, art);
        }
        if self.world.scene() == SceneRequest::NextChapter {
            self.world.next_chapter();
            self.effects = Effects::arriving(&self.world);
        }
    }

    pub fn view(&self, blend: f32, anchor: [f32; 2]) -> WorldView<'_> {
        WorldView {
            world: &self.world,
            effects: &self.effects,
            blend: if self.is_moving { blend } else { 1.0 },
            anchor,
        }
    }
}
