//! The whole state of a run, and the tick that moves it on.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::battle::BattleScratch;
use super::components::Health;
use super::content::{Content, Feat, Mode, MonsterKind, Role};
use super::input::Input;
use super::lines::Line;
use super::objects::{
    Cue, Event, Hero, Monster, Mood, Objects, Occasion, Outbox, Party, Pickup, SceneRequest, Tension,
    TraceEvent,
};
use super::phases::events::EventPhase;
use super::phases::objects::ObjectPhase;
use super::phases::{collision, map};
use super::rules::Scope;
use super::run::{Director, Floor, Run, Terms, usable_pickup};
use super::space::{Space, Tile, TileGrid};
use super::start::Start;
use crate::engine::{Collisions, Id, Rng, StateHasher};

#[derive(Clone, Debug)]
pub struct World {
    pub content: Arc<Content>,
    pub start: Start,
    pub run: Run,
    pub space: Space,
    pub objects: Objects,
    pub(super) hero_id: Id,
    pub(super) outbox: Outbox,
    pub(super) scene: SceneRequest,
    rng: Rng,
    collisions: Collisions,
    patches: TileGrid<Option<Id>>,
    tile_scratch: Vec<Tile>,
    battle_scratch: BattleScratch,
}

impl World {
    /// One sixtieth of a second.
    pub fn tick(&mut self, input: &Input) {
        self.outbox.begin_tick();
        if self.scene != SceneRequest::Play {
            return self.answer(input);
        }
        self.object_phase(input);
        map::run(&mut self.objects, &mut self.space, &mut self.outbox);
        collision::run(&self.objects, &mut self.collisions, &mut self.outbox);
        self.battle_phase();
        self.event_phase();
    }

    fn object_phase(&mut self, input: &Input) {
        let whereabouts = self.run.whereabouts(&self.start, &self.content);
        let turn_limit = (self.start.mode != Mode::Flood).then(|| self.start.difficulty.turns());
        let Self { content, space, rng, outbox, tile_scratch: scratch, .. } = self;
        ObjectPhase { input, content, whereabouts, turn_limit, space, rng, outbox, scratch }
            .run(&mut self.objects);
    }

    /// The blows land, and then the run reacts to what is left standing.
    fn battle_phase(&mut self) {
        let Self { content, start, run, space, rng, outbox, battle_scratch: scratch, .. } = self;
        let Objects { heroes, monsters, missiles, strikes, patches, pickups, texts, auras } =
            &mut self.objects;
        let (hero_id, contacts) = (self.hero_id, self.collisions.contacts());
        let Some(hero) = heroes.get_mut(hero_id) else { return };
        let mut director = Director {
            content,
            start,
            run,
            hero_id,
            hero,
            monsters,
            missiles,
            texts,
            strikes,
            patches,
            pickups,
            space,
            rng,
            outbox,
            scratch,
        };
        director.battle().run(strikes, patches, auras, contacts);
        director.run(contacts);
    }

    pub(super) fn event_phase(&mut self) {
        let scaling = self.run.scaling(&self.start, &self.content, self.hero());
        let Self { content, objects, space, patches, scene, .. } = self;
        EventPhase { content, scaling, objects, space, patches, scene }.run(&mut self.outbox);
    }

    /// While an offer or the editor is up, only orders count.
    fn answer(&mut self, input: &Input) {
        if let (Some(order), Some(hero)) = (input.order, self.objects.heroes.get_mut(self.hero_id)) {
            self.scene =
                self.run.answer(order, self.scene, hero, (&self.start, &self.content), &mut self.outbox);
        }
    }

    pub fn new(content: Arc<Content>, start: Start) -> Self {
        let floor = Floor::first(&start, &content);
        let hero = first_hero(&start, floor.entrance(), &content);
        let mut world = Self::assemble(content, start, Run::new(floor), hero);
        world.run.furnish(&world.start, &world.content, &mut world.outbox);
        world.event_phase();
        world
    }

    /// A world with nothing in it but the hero.
    pub(super) fn assemble(content: Arc<Content>, start: Start, run: Run, hero: Hero) -> Self {
        let (mut objects, mut outbox) = (Objects::default(), Outbox::default());
        let (rng, tile) = (Rng::new(&start.seed, ("rules", hero.tally.ticks)), hero.tile());
        let hero_id = objects.take::<Hero>(hero);
        outbox.note(hero_id, objects.label(hero_id), Event::Spawn);
        Self {
            space: Space::new(run.floor.map.clone(), tile),
            patches: TileGrid::covering(&run.floor.map),
            scene: SceneRequest::Play,
            collisions: Collisions::default(),
            tile_scratch: Vec::new(),
            battle_scratch: BattleScratch::default(),
            content,
            start,
            run,
            objects,
            hero_id,
            outbox,
            rng,
        }
    }

    /// Carries out [`SceneRequest::NextChapter`]. The last tick has already cleared the old floor.
    pub fn next_chapter(&mut self) {
        let Some(chapter) = self.content[self.run.floor.chapter].next else { return };
        self.run = Run::new(Floor::generate(chapter, &self.start.seed, &self.content));
        let (map, entrance) = (&self.run.floor.map, self.run.floor.entrance());
        (self.space, self.patches) = (Space::new(map.clone(), entrance), TileGrid::covering(map));
        self.objects.heroes.iter_mut().for_each(|(_, hero)| hero.mover.place(entrance));
        self.run.furnish(&self.start, &self.content, &mut self.outbox);
        self.scene = SceneRequest::Play;
        // At once, as a save may come before the next tick.
        self.event_phase();
    }

    /// Ends the run as a death with no cause.
    pub fn give_up(&mut self) {
        self.objects.heroes.iter_mut().for_each(|(_, hero)| hero.last_hurt_by = None);
        self.scene = SceneRequest::Death;
    }

    /// No tick follows the hero's death, so the hero is never freed.
    pub fn hero(&self) -> &Hero {
        self.objects.heroes.get_even_dead(self.hero_id).expect("the hero is never freed")
    }

    pub fn scene(&self) -> SceneRequest {
        self.scene
    }

    pub fn cues(&self) -> &[Cue] {
        &self.outbox.cues
    }

    pub fn trace(&self) -> &[TraceEvent] {
        &self.outbox.trace
    }

    /// The kinds of monster that woke, arrived or were hit in the last tick. A sleeper is not given away.
    pub fn met(&self) -> &[MonsterKind] {
        &self.outbox.met
    }

    /// Whether the last tick reached a point that is worth saving.
    pub fn is_at_checkpoint(&self) -> bool {
        self.outbox.is_at_checkpoint
    }

    /// From 1. The Flood and a stage count as the first.
    pub fn chapter_reached(&self) -> usize {
        self.scope().whereabouts.chapter
    }

    pub fn has_done(&self, feat: Feat) -> bool {
        self.scope().all_hold(&self.content[feat].when, &Occasion::of(Party::Hero, self.hero().tile()))
    }

    fn scope(&self) -> Scope<'_> {
        let (content, whereabouts) = (&*self.content, self.run.whereabouts(&self.start, &self.content));
        Scope {
            content,
            hero: self.hero(),
            monsters: &self.objects.monsters,
            space: &self.space,
            whereabouts,
        }
    }

    pub fn terms(&self) -> Terms {
        self.run.terms(&self.start, self.hero(), &self.content)
    }

    pub fn boss(&self) -> Option<&Monster> {
        self.objects.monsters.values().find(|monster| monster.role == Role::Boss && monster.is_awake())
    }

    /// What the use key would take.
    pub fn usable(&self) -> Option<&Pickup> {
        usable_pickup(&self.run, self.hero(), &self.objects.pickups).map(|(_, pickup)| pickup)
    }

    pub fn mood(&self) -> Mood {
        let is_fighting = self.run.is_fighting && self.scene != SceneRequest::Death;
        let boss = self.boss().filter(|_| is_fighting).map(|boss| (boss.kind, boss.phase));
        let fighting = if boss.is_some() { Tension::Boss } else { Tension::Fight };
        Mood {
            chapter: self.run.floor.chapter,
            tension: if is_fighting { fighting } else { Tension::Calm },
            boss,
        }
    }

    pub fn state_hash(&self) -> u64 {
        let mut hasher = StateHasher::default();
        (&self.rng, &self.objects, &self.run, self.scene).hash(&mut hasher);
        let map = self.space.map();
        map.bounds().tiles().for_each(|tile| map.get(tile).hash(&mut hasher));
        hasher.finish()
    }
}

fn first_hero(start: &Start, tile: Tile, content: &Content) -> Hero {
    let weapon = start.stage.as_ref().map_or(start.kit, |stage| stage.weapon);
    let mut hero = Hero::new(start.hero, weapon, tile, start.mode.curve(), content);
    let Some(stage) = &start.stage else {
        hero.loadout.write(
            Line::Blade,
            hero.loadout.line(Line::Blade).marks().chain(content[weapon].kit.marks()).collect(),
        );
        return hero;
    };
    (hero.loadout, hero.mover.facing) = (stage.loadout, stage.facing);
    hero.health = stage.health.map_or(hero.health, Health::full);
    stage.boons.iter().for_each(|&boon| hero.take_boon(boon, content));
    hero
}
