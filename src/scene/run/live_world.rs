//! A world that is being played, and what is seen of it.

use crate::game::{Input, RenderState, SceneRequest, World};
use crate::view::{Art, Effects, WorldView};

pub struct LiveWorld {
    pub world: World,
    /// What was seen of the world at the last [`Self::look`].
    pub state: RenderState,
    pub effects: Effects,
    /// Whether the last tick moved anything. If not, there is nothing to interpolate.
    pub is_moving: bool,
}

impl LiveWorld {
    pub fn new(mut world: World) -> Self {
        world.set_tracing(false);
        let state = RenderState::of(&world);
        Self {
            effects: Effects::new(&state),
            state,
            world,
            is_moving: false,
        }
    }

    /// Runs one tick of the rules and the effects, for someone who is watching.
    pub fn tick(&mut self, input: &Input, art: &Art) {
        self.tick_unseen(input);
        self.look();
        self.effects.tick(&self.state, art);
    }

    /// Runs one tick of the rules alone.
    pub fn tick_unseen(&mut self, input: &Input) {
        self.is_moving = self.world.scene() == SceneRequest::Play;
        self.world.tick(input);
        if self.world.scene() == SceneRequest::NextChapter {
            self.world.next_chapter();
        }
    }

    /// Brings `state` up to date with the world.
    pub fn look(&mut self) {
        self.state.follow(&self.world);
    }

    /// Starts the effect in which the floor writes itself in around the hero.
    pub fn arrive(&mut self) {
        self.effects = Effects::arriving(&self.state);
    }

    pub fn view(&self, blend: f32, camera_centre: [f32; 2]) -> WorldView<'_> {
        WorldView {
            state: &self.state,
            effects: &self.effects,
            blend: if self.is_moving { blend } else { 1.0 },
            camera_centre,
        }
    }
}
