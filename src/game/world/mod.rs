//! The whole state of a run. `tick.rs` moves it on, and `hash.rs` says what of it is state.

mod hash;
mod questions;
mod tick;

use std::sync::Arc;

pub use questions::PoolCensus;

use super::battle::{Buffers, Ledger};
use super::clock::Clock;
use super::components::Health;
use super::content::Content;
use super::lines::{Casts, Line};
use super::objects::{Bodies, Commands, Event, Hero, Label, Objects, Reports, SceneRequest};
use super::phases::roster::Roster;
use super::run::{self, Floor, Itinerary, Run};
use super::space::{Space, Tile, TileGrid};
use super::start::Start;
use crate::engine::{Collisions, Id, Rng};

#[derive(Clone, Debug)]
pub struct World {
    pub content: Arc<Content>,
    pub start: Start,
    pub clock: Clock,
    pub run: Run,
    pub space: Space,
    pub bodies: Bodies,
    pub objects: Objects,
    pub(super) scene: SceneRequest,
    pub(super) casts: Casts,
    pub(super) commands: Commands,
    pub(super) reports: Reports,
    rng: Rng,
    ledger: Ledger,
    collisions: Collisions,
    roster: Roster,
    /// The patch on each tile.
    patches: TileGrid<Option<Id>>,
    buffers: Buffers,
    /// A buffer for the tiles of a move that is being begun.
    marking: Vec<Tile>,
}

impl World {
    pub fn new(content: Arc<Content>, start: Start) -> Self {
        let floor = start.director().first_floor(&start, &content);
        let hero = first_hero(&start, floor.entrance(), &content);
        let run = Run::new(floor, Itinerary::default());

        let mut world = Self::assemble(content, start, Clock::default(), run, hero);
        world
            .run
            .furnish(&world.start, &world.content, &mut world.commands);
        world.event_phase();
        world
    }

    /// A world with nothing in it but the hero.
    pub(super) fn assemble(
        content: Arc<Content>,
        start: Start,
        clock: Clock,
        run: Run,
        hero: Hero,
    ) -> Self {
        let space = Space::new(run.floor.standing_map(), hero.tile());
        let bodies = Bodies::led_by(hero);
        let mut reports = Reports::default();
        reports.note(bodies.leader_id, Label::HERO, Event::Spawn);

        Self {
            rng: Rng::new(&start.seed, ("rules", clock.now())),
            patches: TileGrid::covering(&run.floor.map),
            content,
            start,
            clock,
            run,
            space,
            bodies,
            objects: Objects::default(),
            scene: SceneRequest::Play,
            casts: Casts::default(),
            commands: Commands::default(),
            reports,
            ledger: Ledger::default(),
            collisions: Collisions::default(),
            roster: Roster::default(),
            buffers: Buffers::default(),
            marking: Vec::new(),
        }
    }

    /// Carries out [`SceneRequest::NextChapter`]. The last tick has already cleared the old floor.
    pub fn next_chapter(&mut self) {
        let Some(chapter) = self.run.next_chapter(&self.start, &self.content) else {
            return;
        };
        let itinerary = std::mem::take(&mut self.run.itinerary);
        let luggage = std::mem::take(&mut self.run.luggage);
        let floor = Floor::generate(chapter, &self.start.seed, &self.content)
            .without(&self.start.brought_home, &self.content);
        let entrance = floor.entrance();

        self.space = Space::new(floor.standing_map(), entrance);
        self.patches = TileGrid::covering(&floor.map);
        self.run = Run::new(floor, itinerary);
        self.run
            .furnish(&self.start, &self.content, &mut self.commands);
        run::arrive(
            entrance,
            luggage,
            &mut self.bodies,
            &self.objects.pickups,
            &self.space,
            &mut self.commands,
        );

        let strength = self.run.strength(&self.start, &self.content, self.clock);
        run::strengthen_companions(&mut self.bodies, strength, &self.content);

        self.commands.disturbances.clear();
        self.scene = SceneRequest::Play;
        // The new floor is filled at once, as a save may come before the next tick.
        self.event_phase();
    }

    /// Sets whether the ticks to come fill [`Self::trace`], as those of a new world do.
    pub fn set_tracing(&mut self, is_on: bool) {
        self.reports.skips_trace = !is_on;
    }

    /// Sends a surface to a tile, as if it had been spilt there.
    #[cfg(any(test, feature = "bench"))]
    pub fn spill(&mut self, surface: crate::game::Surface, tile: Tile, reach: Option<u16>) {
        use crate::game::objects::Arrival;

        self.commands.spill(
            tile,
            Arrival {
                reach,
                ..Arrival::spilt(surface)
            },
        );
    }

    /// Ends the run as a death with no cause.
    pub fn give_up(&mut self) {
        self.bodies.leader_mut().last_hurt_by = None;
        self.scene = SceneRequest::Death;
    }
}

fn first_hero(start: &Start, tile: Tile, content: &Content) -> Hero {
    let weapon = start.stage.as_ref().map_or(start.kit, |stage| stage.weapon);
    let mut hero = Hero::new(start, weapon, start.director().level_curve(), tile, content);

    let Some(stage) = &start.stage else {
        let marks = hero
            .loadout
            .line(Line::Blade)
            .marks()
            .chain(content[weapon].kit.marks());
        hero.loadout.write(Line::Blade, marks.collect());
        if let Some(rule) = start.rule_of_the_day(content) {
            hero.take_boon(rule, content);
        }
        return hero;
    };

    hero.loadout = if hero.loadout.is_shared() {
        stage.loadout.shared()
    } else {
        stage.loadout
    };
    hero.body.mover.facing = stage.facing;
    if let Some(health) = stage.health {
        hero.body.health = Health::full(health);
    }
    for &boon in &stage.boons {
        hero.take_boon(boon, content);
    }
    hero
}
