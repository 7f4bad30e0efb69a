//! The whole state of a run, and the tick that moves it on.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::battle::BattleScratch;
use super::components::Health;
use super::content::{Answer, Condition, Content, Milestone, Mode, Moment, MonsterKind, Unlock};
use super::input::{Input, Order};
use super::lines::Line;
use super::objects::{
    Actor, Aura, Cause, Cue, CueKind, Event, Hero, Objects, Outbox, Pick, Pickup, RuleContext,
    SceneRequest, TraceEvent,
};
use super::phases::events::EventPhase;
use super::phases::objects::ObjectPhase;
use super::phases::roster::Roster;
use super::phases::{collision, map};
use super::rules::Scope;
use super::run::{Director, Floor, Itinerary, Run, Terms, usable_pickup};
use super::space::{Space, Tile, TileGrid};
use super::start::Start;
use crate::engine::{Collisions, Contact, Id, Pool, Rng, StateHasher};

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
    roster: Roster,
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
        map::run(
            &mut self.objects,
            &mut self.roster.bodies,
            &mut self.space,
            &mut self.outbox,
        );
        collision::run(
            &self.objects,
            &self.roster.bodies,
            &mut self.collisions,
            &mut self.outbox,
        );
        self.battle_phase();
        self.event_phase();
        self.run
            .itinerary
            .note_bosses(&self.outbox.met, &self.content);
    }

    fn object_phase(&mut self, input: &Input) {
        let run_info = self.run.run_info(&self.start, &self.content);
        let turn_limit = (self.start.mode != Mode::Flood).then(|| {
            self.start.difficulty.turns()
                + self
                    .content
                    .editions_to(self.start.edition)
                    .map(|it| it.turns)
                    .sum::<usize>()
        });
        let Self {
            content,
            space,
            rng,
            outbox,
            tile_scratch: scratch,
            ..
        } = self;
        ObjectPhase {
            input,
            content,
            run_info,
            turn_limit,
            space,
            rng,
            outbox,
            scratch,
        }
        .run(&mut self.objects, &mut self.roster);
    }

    /// The blows land, and then the run reacts to what is left standing.
    fn battle_phase(&mut self) {
        self.direct(|mut director, auras, contacts, busy| {
            let Director {
                strikes,
                patches,
                pickups,
                ..
            } = director;
            director
                .battle()
                .run(strikes, patches, pickups, auras, contacts, busy);
            director.run(contacts);
        });
    }

    fn direct(&mut self, work: impl FnOnce(Director<'_>, &Pool<Aura>, &[Contact], &[Id])) {
        let Self {
            content,
            start,
            run,
            space,
            rng,
            outbox,
            battle_scratch: scratch,
            ..
        } = self;
        let Objects {
            heroes,
            monsters,
            missiles,
            strikes,
            patches,
            pickups,
            texts,
            auras,
        } = &mut self.objects;
        let hero_id = self.hero_id;
        let contacts = self.collisions.contacts();
        let Some(hero) = heroes.get_mut(hero_id) else {
            return;
        };
        let director = Director {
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
        work(director, auras, contacts, &self.roster.busy);
    }

    pub(super) fn event_phase(&mut self) {
        let scaling = self.run.scaling(&self.start, &self.content, self.hero());
        let Self {
            content,
            objects,
            space,
            patches,
            scene,
            ..
        } = self;
        EventPhase {
            content,
            scaling,
            edition: self.start.edition,
            objects,
            space,
            patches,
            scene,
        }
        .run(&mut self.outbox);
    }

    /// While an offer, an event or the editor is up, only orders count.
    fn answer(&mut self, input: &Input) {
        if let SceneRequest::Event(event) = self.scene
            && let Some(Order::Choose(index)) = input.order
        {
            if self.content[event]
                .answers
                .get(index)
                .is_some_and(|answer| self.may_give(answer))
            {
                self.outbox.cue(
                    self.hero().mover.position(),
                    CueKind::Chose(Pick::Option(index)),
                );
                self.direct(|director, _, _, _| director.answer_event(event, index));
                self.scene = SceneRequest::Play;
                self.event_phase();
            }
        } else if let (Some(order), Some(hero)) =
            (input.order, self.objects.heroes.get_mut(self.hero_id))
        {
            self.scene = self.run.answer(
                order,
                self.scene,
                hero,
                (&self.start, &self.content),
                &mut self.outbox,
            );
        }
    }

    pub fn new(content: Arc<Content>, start: Start) -> Self {
        let floor = Floor::first(&start, &content);
        let hero = first_hero(&start, floor.entrance(), &content);
        let mut world = Self::assemble(content, start, Run::new(floor, Itinerary::default()), hero);
        world
            .run
            .furnish(&world.start, &world.content, &mut world.outbox);
        world.event_phase();
        world
    }

    /// A world with nothing in it but the hero.
    pub(super) fn assemble(content: Arc<Content>, start: Start, run: Run, hero: Hero) -> Self {
        let mut objects = Objects::default();
        let mut outbox = Outbox::default();
        let rng = Rng::new(&start.seed, ("rules", hero.tally.ticks));
        let tile = hero.tile();
        let hero_id = objects.take::<Hero>(hero);
        outbox.note(hero_id, objects.label(hero_id), Event::Spawn);
        Self {
            space: Space::new(run.floor.standing_map(), tile),
            patches: TileGrid::covering(&run.floor.map),
            scene: SceneRequest::Play,
            collisions: Collisions::default(),
            tile_scratch: Vec::new(),
            battle_scratch: BattleScratch::default(),
            roster: Roster::default(),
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
        let Some(chapter) = self.content[self.run.floor.chapter].next else {
            return;
        };
        let itinerary = std::mem::take(&mut self.run.itinerary);
        let luggage = std::mem::take(&mut self.run.luggage);
        self.run = Run::new(
            Floor::generate(chapter, &self.start.seed, &self.content),
            itinerary,
        );
        let map = &self.run.floor.map;
        let entrance = self.run.floor.entrance();
        self.space = Space::new(self.run.floor.standing_map(), entrance);
        self.patches = TileGrid::covering(map);
        self.objects
            .heroes
            .iter_mut()
            .for_each(|(_, hero)| hero.mover.place(entrance));
        self.run
            .furnish(&self.start, &self.content, &mut self.outbox);
        self.direct(|director, _, _, _| director.unpack(luggage));
        self.scene = SceneRequest::Play;
        // At once, as a save may come before the next tick.
        self.event_phase();
    }

    /// Ends the run as a death with no cause.
    pub fn give_up(&mut self) {
        self.objects
            .heroes
            .iter_mut()
            .for_each(|(_, hero)| hero.last_hurt_by = None);
        self.scene = SceneRequest::Death;
    }

    /// No tick follows the hero's death, so the hero is never freed.
    pub fn hero(&self) -> &Hero {
        self.objects
            .heroes
            .get_even_dead(self.hero_id)
            .expect("the hero is never freed")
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
        self.scope().run_info.chapter
    }

    /// What the feats that have been done in the last tick open. A stage opens nothing.
    pub fn prizes(&self) -> impl Iterator<Item = Unlock> {
        let feats = self
            .content
            .feats
            .iter()
            .filter(|_| self.start.mode != Mode::Stage);
        feats
            .filter(|(_, feat)| self.is_at(&feat.milestone))
            .map(|(_, feat)| feat.opens)
    }

    /// Whether it has been reached in the last tick.
    pub fn is_at(&self, milestone: &Milestone) -> bool {
        let killer = if let Some(Cause::Monster(kind)) = self.hero().last_hurt_by {
            Some(kind)
        } else {
            None
        };
        let ending = if matches!(self.scene, SceneRequest::Death | SceneRequest::Victory)
            && self.has_won()
        {
            Some((Moment::Victory, None))
        } else {
            self.hero()
                .health
                .is_spent()
                .then_some((Moment::Death, killer))
        };
        let fits = |&(moment, monster): &(Moment, _)| {
            Some(moment) == milestone.on
                && (milestone.monster.is_none() || milestone.monster == monster)
        };
        let was_the_objective = |objective| {
            self.run
                .itinerary
                .fights
                .last()
                .is_some_and(|fight| fight.objective == self.content.id(objective))
        };
        (milestone.on.is_none() || self.outbox.moments.iter().chain(&ending).any(fits))
            && milestone.objective.is_none_or(was_the_objective)
            && self.all_hold(&milestone.when)
    }

    pub fn has_moments(&self) -> bool {
        !self.outbox.moments.is_empty()
    }

    pub fn has_won(&self) -> bool {
        self.scene == SceneRequest::Victory || self.hero().tally.has_outlasted
    }

    pub fn killer(&self) -> Option<Cause> {
        self.hero()
            .last_hurt_by
            .filter(|_| self.hero().health.is_spent())
    }

    /// Giving up is no setback, or it would gain by it.
    pub fn setbacks_after(&self, before: u8) -> u8 {
        if self.has_won() {
            0
        } else {
            before.saturating_add(self.hero().health.is_spent().into())
        }
    }

    pub fn may_give(&self, answer: &Answer) -> bool {
        let can_afford = |deeds: &[_]| self.hero().can_afford(deeds, &self.content);
        self.all_hold(&answer.when) && can_afford(&answer.then) && can_afford(&answer.otherwise)
    }

    fn all_hold(&self, conditions: &[Condition]) -> bool {
        self.scope().all_hold(
            conditions,
            &RuleContext::of(Actor::Hero, self.hero().tile()),
        )
    }

    fn scope(&self) -> Scope<'_> {
        let content = &*self.content;
        let run_info = self.run.run_info(&self.start, &self.content);
        Scope {
            content,
            hero: self.hero(),
            monsters: &self.objects.monsters,
            space: &self.space,
            run_info,
        }
    }

    pub fn terms(&self) -> Terms {
        self.run.terms(&self.start, self.hero(), &self.content)
    }

    #[cfg(any(test, feature = "bench"))]
    pub fn boss(&self) -> Option<&super::objects::Monster> {
        self.objects
            .monsters
            .values()
            .find(|monster| monster.is_an_awake_boss())
    }

    /// What the use key would take.
    pub fn usable(&self) -> Option<&Pickup> {
        usable_pickup(&self.run, self.hero(), &self.objects.pickups).map(|(_, pickup)| pickup)
    }

    pub fn state_hash(&self) -> u64 {
        let mut hasher = StateHasher::default();
        (&self.rng, &self.objects, &self.run, self.scene).hash(&mut hasher);
        let map = self.space.map();
        map.bounds()
            .tiles()
            .for_each(|tile| map.get(tile).hash(&mut hasher));
        hasher.finish()
    }
}

fn first_hero(start: &Start, tile: Tile, content: &Content) -> Hero {
    let weapon = start.stage.as_ref().map_or(start.kit, |stage| stage.weapon);
    let mut hero = Hero::new(start, weapon, tile, content);
    let Some(stage) = &start.stage else {
        hero.loadout.write(
            Line::Blade,
            hero.loadout
                .line(Line::Blade)
                .marks()
                .chain(content[weapon].kit.marks())
                .collect(),
        );
        start
            .rule_of_the_day(content)
            .into_iter()
            .for_each(|rule| hero.take_boon(rule, content));
        return hero;
    };
    hero.loadout = if hero.loadout.is_shared() {
        stage.loadout.shared()
    } else {
        stage.loadout
    };
    hero.mover.facing = stage.facing;
    hero.health = stage.health.map_or(hero.health, Health::full);
    stage
        .boons
        .iter()
        .for_each(|&boon| hero.take_boon(boon, content));
    hero
}
