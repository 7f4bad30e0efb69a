//! All that is seen and heard of one tick, and how a world fills it.

use super::fight::{SeenFight, SeenObjective};
use super::floor::{SeenFloor, SeenRoom};
use super::forecast::forecast;
use super::hero::SeenHero;
use super::monster::{SeenMonster, oldest_footstep};
use super::prompts::{Lesson, Usable};
use super::sparse_list::SparseList;
use super::things::{
    SeenAura, SeenMissile, SeenNumber, SeenPatch, SeenPickup, SeenStrike, Warning,
};
use crate::engine::{Id, Pool, Pooled};
use crate::game::content::{Boon, Difficulty, Mode};
use crate::game::objects::{Cause, Cue, Mood, SceneRequest, Tension};
use crate::game::run::Itinerary;
use crate::game::space::Tile;
use crate::game::world::World;

#[derive(Clone, Debug, PartialEq)]
pub struct RenderState {
    pub run: SeenRun,
    pub floor: SeenFloor,
    pub fight: Option<SeenFight>,
    pub hero: SeenHero,
    pub monsters: SparseList<SeenMonster>,
    /// The slot of the boss, once one is awake.
    pub boss: Option<usize>,
    pub warnings: SparseList<Warning>,
    pub missiles: SparseList<SeenMissile>,
    pub strikes: SparseList<SeenStrike>,
    pub patches: SparseList<SeenPatch>,
    pub pickups: SparseList<SeenPickup>,
    pub auras: SparseList<SeenAura>,
    pub numbers: SparseList<SeenNumber>,
    /// Where the hero has been, as far back as any monster aims. The newest is first.
    pub footsteps: Vec<Tile>,
    /// The tiles that the furniture at hand would cover.
    pub forecast: Vec<Tile>,
    pub usable: Option<Usable>,
    pub lesson: Option<Lesson>,
    /// What has happened in this tick.
    pub cues: Vec<Cue>,
    /// The hero's boons, in the order in which they were taken.
    pub boons: Vec<Boon>,
    pub itinerary: Itinerary,
}

/// Where a run stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeenRun {
    /// Ticks of play, without pauses and menus.
    pub ticks: u32,
    pub kills: u32,
    pub damage_dealt: u64,
    pub damage_taken: u64,
    pub scene: SceneRequest,
    pub is_fighting: bool,
    pub has_won: bool,
    pub last_hurt_by: Option<Cause>,
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub edition: usize,
    pub is_practice: bool,
}

impl SeenRun {
    fn of(world: &World) -> Self {
        let hero = world.hero();
        Self {
            ticks: world.clock.now(),
            kills: hero.tally.kills,
            damage_dealt: hero.tally.damage_dealt,
            damage_taken: hero.tally.damage_taken,
            scene: world.scene(),
            is_fighting: world.run.is_fighting,
            has_won: world.has_won(),
            last_hurt_by: hero.last_hurt_by,
            mode: world.start.mode,
            difficulty: world.start.difficulty,
            edition: world.start.edition,
            is_practice: world.start.sparring().is_some(),
        }
    }
}

impl RenderState {
    pub fn of(world: &World) -> Self {
        let mut state = Self {
            run: SeenRun::of(world),
            floor: SeenFloor::of(world),
            fight: None,
            hero: SeenHero::of(world, false),
            monsters: SparseList::default(),
            boss: None,
            warnings: SparseList::default(),
            missiles: SparseList::default(),
            strikes: SparseList::default(),
            patches: SparseList::default(),
            pickups: SparseList::default(),
            auras: SparseList::default(),
            numbers: SparseList::default(),
            footsteps: Vec::new(),
            forecast: Vec::new(),
            usable: None,
            lesson: None,
            cues: Vec::new(),
            boons: Vec::new(),
            itinerary: Itinerary::default(),
        };
        state.follow(world);
        state
    }

    /// Catches up with the world that this state was made of. In a steady tick it allocates
    /// nothing.
    pub fn follow(&mut self, world: &World) {
        let content = &*world.content;
        let hero = world.hero();

        self.run = SeenRun::of(world);
        self.floor.follow(world);
        self.fight = world
            .run
            .fight
            .as_ref()
            .map(|fight| SeenFight::of(fight, content));
        self.follow_monsters(world);
        self.add_trap_warnings(world);
        let is_on_a_warning = self
            .warnings
            .iter()
            .any(|warning| warning.tiles.contains(&hero.tile()));
        self.hero = SeenHero::of(world, is_on_a_warning);
        self.follow_objects(world);

        forecast(world, &mut self.forecast);
        self.usable = Usable::of(world);
        self.lesson = Lesson::due_in(world);
        world.cues().clone_into(&mut self.cues);
        self.boons.clear();
        self.boons.extend(hero.boons.iter());
        if self.itinerary != world.run.itinerary {
            self.itinerary = world.run.itinerary.clone();
        }
    }

    fn follow_objects(&mut self, world: &World) {
        let objects = &world.objects;
        refill(&mut self.missiles, &objects.missiles, |_, missile| {
            SeenMissile::of(missile)
        });
        refill(&mut self.strikes, &objects.strikes, |_, strike| {
            SeenStrike::of(strike, &world.content)
        });
        refill(&mut self.patches, &objects.patches, |_, patch| {
            SeenPatch::of(patch)
        });
        refill(&mut self.pickups, &objects.pickups, |_, pickup| {
            Some(SeenPickup::of(pickup))
        });
        refill(&mut self.auras, &objects.auras, |_, aura| {
            Some(SeenAura::of(aura))
        });
        refill(&mut self.numbers, &objects.texts, |id, text| {
            Some(SeenNumber::of(id, text))
        });
    }

    /// Catches up with the monsters, their warnings, the boss and the footsteps. It takes one pass,
    /// as a crowd is large.
    fn follow_monsters(&mut self, world: &World) {
        let hero = world.hero();
        let mut oldest = None;
        self.monsters.clear();
        self.warnings.clear();
        self.boss = None;
        for (id, monster) in world.bodies.monsters.iter() {
            self.monsters
                .insert(id.slot(), SeenMonster::of(id, monster, world));
            if let Some(countdown) = monster.warning() {
                self.warnings
                    .occupy(id.slot(), Warning::default)
                    .show_wind_up(monster, countdown);
            }
            if self.boss.is_none() && monster.is_an_awake_boss() {
                self.boss = Some(id.slot());
            }
            if monster.details.has_woken {
                oldest = oldest.max(oldest_footstep(monster, &world.content));
            }
        }

        self.footsteps.clear();
        if let Some(oldest) = oldest {
            self.footsteps
                .extend_from_slice(hero.footsteps.between([0, oldest]));
        }
    }

    /// Adds the warnings of traps and blasts. Their slots come after those of the monsters'
    /// warnings.
    fn add_trap_warnings(&mut self, world: &World) {
        let first_slot = world.bodies.monsters.capacity();
        for (id, strike) in world.objects.strikes.iter() {
            if strike.is_hostile() {
                let slot = first_slot + id.slot();
                self.warnings
                    .occupy(slot, Warning::default)
                    .show_trap(strike);
            }
        }
    }

    pub fn boss(&self) -> Option<&SeenMonster> {
        self.monsters.get(self.boss?)
    }

    /// The room of the fight that is under way.
    pub fn arena(&self) -> Option<&SeenRoom> {
        self.floor.rooms.get(self.fight?.room)
    }

    pub fn objective(&self) -> Option<SeenObjective> {
        self.fight?.objective
    }

    /// Whether the next tick moves the world on. Under an offer, an event or the editor, it stands
    /// still.
    pub fn is_in_play(&self) -> bool {
        self.run.scene == SceneRequest::Play
    }

    pub fn mood(&self) -> Mood {
        let is_fighting = self.run.is_fighting && self.run.scene != SceneRequest::Death;
        let boss = self
            .boss()
            .filter(|_| is_fighting)
            .map(|boss| (boss.kind, boss.phase));
        let tension = match boss {
            Some(_) => Tension::Boss,
            None if is_fighting => Tension::Fight,
            None => Tension::Calm,
        };
        Mood {
            chapter: self.floor.chapter,
            tension,
            boss,
        }
    }
}

/// Fills `list` with what `see` makes of each object of `pool`, in the slot that the object has
/// there.
fn refill<T: Pooled, S: Copy>(
    list: &mut SparseList<S>,
    pool: &Pool<T>,
    see: impl Fn(Id, &T) -> Option<S>,
) {
    list.clear();
    for (id, object) in pool.iter() {
        if let Some(seen) = see(id, object) {
            list.insert(id.slot(), seen);
        }
    }
}
