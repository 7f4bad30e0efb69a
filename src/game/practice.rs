//! The practice page: any build, against foes that come again as often as they are beaten.

use super::build::Build;
use super::content::{Content, Sparring};
use super::lines::{Mark, Place};
use super::objects::SceneRequest;
use super::start::Start;
use super::world::World;

#[derive(Clone, Debug)]
pub struct Practice {
    pub build: Build,
    pub sparring: Sparring,
}

impl Practice {
    pub fn new(build: Build, content: &Content) -> Self {
        Self {
            build,
            sparring: Sparring {
                foe: content.known.dummy,
                count: 1,
            },
        }
    }

    pub fn of(world: &World) -> Option<Self> {
        Some(Self {
            sparring: world.start.sparring()?,
            build: Build::of(world.hero()),
        })
    }

    /// The start of a practice. It is set in a boss's room, which has space for anything.
    pub fn start(&self, content: &Content) -> Start {
        let Build {
            hero,
            weapon,
            loadout,
            boons,
        } = self.build.clone();
        let chapter = content.story[0];
        let mut stage = content[content[chapter].rooms.boss].clone();
        stage.theme = chapter;
        stage.weapon = weapon;
        stage.loadout = loadout;
        stage.boons = boons;
        stage.monsters = Vec::new();
        stage.sparring = Some(self.sparring);
        Start {
            hero,
            ..Start::on_stage(stage)
        }
    }
}

impl Start {
    pub(crate) fn sparring(&self) -> Option<Sparring> {
        self.stage.as_ref()?.sparring
    }
}

impl World {
    /// Opens the editor at once. This is only for the practice page: in a run, the rules open the
    /// editor.
    pub fn open_editor(&mut self, in_hand: Option<Mark>) {
        self.bodies.leader_mut().loadout.put(Place::Hand, in_hand);
        self.scene = SceneRequest::Editor;
    }
}
