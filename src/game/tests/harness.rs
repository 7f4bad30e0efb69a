//! Plays a world tick by tick, and remembers everything that it reported.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{content, key};
use crate::engine::{Damage, Id, Percent, Rng, Time, Vec2};
use crate::game::components::Faction;
use crate::game::content::{Stage, Surface};
use crate::game::objects::{Shot, Strike};
use crate::game::{
    Action, Area, Blow, Content, Cue, CueKind, Direction, Event, Hazard, Health, Hero, Input,
    Label, Line, Loot, Missile, Monster, Named, Payload, Purpose, Reward, Shape, Snapshot, Start,
    Tile, Timer, TraceEvent, World, Zone,
};

/// Where the hero starts on [`Game::field`], which reaches this far on every side.
pub const HOME: Tile = Tile::new(12, 12);
/// More health than any test takes away.
pub const TOUGH: i32 = 1_000_000;

/// A tile of the field, counted from [`HOME`].
pub fn at(x: i32, y: i32) -> Tile {
    HOME.shifted(x, y)
}

/// The amount without its critical doubling, so that a test does not depend on the dice.
pub fn plain(damage: Damage) -> i32 {
    if damage.critical {
        damage.amount / 2
    } else {
        damage.amount
    }
}

/// What a quill's missile carries, with nobody to have shot it.
pub fn plain_shot(world: &World, damage: i32) -> Payload {
    let mut shot = Shot {
        damage,
        slows: false,
        faction: Faction::Foes,
        shooter: world.bodies.leader_id,
        variant: Default::default(),
        sent_by: 0,
    };
    shot.variant.kind = key("quill");
    Payload::Shot(shot)
}

pub fn ticks_of<T>(timed: &[(u32, T)]) -> Vec<u32> {
    timed.iter().map(|entry| entry.0).collect()
}

/// Every file under a folder of the repository, at any depth.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files_under(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

#[derive(Clone)]
pub struct Game {
    pub world: World,
    pub input: Input,
    /// The number of the next tick.
    pub now: u32,
    /// The monsters that were there at the start, in the order in which they were listed.
    pub placed: Vec<Id>,
    pub trace: Vec<(u32, TraceEvent)>,
    pub cues: Vec<(u32, Cue)>,
}

impl Game {
    pub fn of(world: World) -> Self {
        let placed = world.bodies.monsters.ids().collect();
        Self {
            world,
            input: Input::default(),
            now: 0,
            placed,
            trace: Vec::new(),
            cues: Vec::new(),
        }
    }

    pub fn new(start: Start) -> Self {
        Self::of(World::new(content(), start))
    }

    pub fn stage(text: &str) -> Self {
        Self::stage_in(content(), text)
    }

    pub fn stage_in(content: Arc<Content>, text: &str) -> Self {
        let stage =
            Stage::parse(text, &content).unwrap_or_else(|error| panic!("{error} in:\n{text}"));
        Self::of(World::new(content, Start::on_stage(stage)))
    }

    /// A stage with this map, and `rest` for the rest of its file.
    pub fn drawn(rows: &[&str], rest: &str) -> Self {
        Self::stage(&format!("map = '''\n{}\n'''\n{rest}", rows.join("\n")))
    }

    /// Open floor. `hero` holds lines of the `[hero]` table, and monsters stand as counted from [`HOME`].
    pub fn field(hero: &str, monsters: &[(&str, i32, i32)]) -> Self {
        Self::field_in(content(), hero, monsters)
    }

    pub fn field_in(content: Arc<Content>, hero: &str, monsters: &[(&str, i32, i32)]) -> Self {
        let side = ".".repeat(HOME.x as usize);
        let bare = format!("{side}.{side}");
        let middle = format!("{side}@{side}");
        let mut rows = vec![bare.as_str(); 2 * HOME.y as usize + 1];
        rows[HOME.y as usize] = middle.as_str();
        let table = |&(kind, x, y): &(&str, i32, i32)| {
            format!(
                "[[monsters]]\nkind = \"{kind}\"\nat = [{}, {}]\n",
                HOME.x + x,
                HOME.y + y
            )
        };
        let tables: Vec<_> = monsters.iter().map(table).collect();
        Self::stage_in(
            content,
            &format!(
                "map = '''\n{}\n'''\n[hero]\n{hero}\n{}",
                rows.join("\n"),
                tables.concat()
            ),
        )
    }

    /// A field of dummies, `ticks` after one tap of a line that holds `marks`.
    pub fn cast(line: Line, marks: &str, dummies: &[(i32, i32)], ticks: u32) -> Self {
        let dummies: Vec<_> = dummies.iter().map(|&(x, y)| ("dummy", x, y)).collect();
        let mut game = Self::field(&format!("{} = {marks:?}", line.name()), &dummies);
        game.tap_line(line);
        game.run(ticks);
        game
    }

    pub fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            let now = self.now;
            self.world.tick(&self.input);
            self.input.end_tick();
            self.trace
                .extend(self.world.trace().iter().map(|&entry| (now, entry)));
            self.cues
                .extend(self.world.cues().iter().map(|&cue| (now, cue)));
            self.now += 1;
        }
    }

    /// Fails if it has not come about within a minute of play.
    #[track_caller]
    pub fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let deadline = self.now + 3600;
        while !is_done(self) {
            assert!(self.now < deadline, "it never came about");
            self.run(1);
        }
    }

    pub fn tap_line(&mut self, line: Line) {
        self.input.tap(line.action());
    }

    /// One tick of keys pressed and released at random.
    pub fn fumble(&mut self, rng: &mut Rng) {
        use Action::{Blade, Bolt, Dash, East, North, South, West};
        let key = rng
            .pick(&[North, South, East, West, Blade, Bolt, Dash])
            .unwrap();
        if rng.chance(Percent(30)) {
            let is_held = self.input.is_held(key);
            self.input.hold(key, !is_held);
        }
        self.run(1);
    }

    /// Puts the hero in the middle of a room of the floor, and gives the run a tick to notice.
    pub fn enter_room(&mut self, room: usize) {
        let centre = self.world.run.floor.rooms[room].centre;
        self.hero_mut().body.mover.place(centre);
        self.run(1);
    }

    /// Deletes each wave as it appears, so that no test of the run depends on skill or balance.
    #[track_caller]
    pub fn win_fight(&mut self) {
        let deadline = self.now + 3600;
        while self.world.run.fight.is_some() {
            assert!(self.now < deadline, "the fight never ended");
            for (id, _) in self
                .world
                .bodies
                .monsters
                .iter()
                .filter(|(_, monster)| monster.is_awake() && monster.role.is_hostile())
            {
                self.world.commands.events.delete(id);
            }
            self.run(1);
        }
    }

    /// In the first fight of a story, which asks for `objective`, with a hero who cannot die.
    pub fn tasked(objective: &str) -> Self {
        let mut game = Self::new(Start::story());
        let room = &mut game.world.run.floor.rooms[1];
        room.purpose = Purpose::Fight {
            number: 2,
            reward: Reward::Gold,
        };
        room.encounter = Some(objective.into());
        game.toughen_hero();
        game.enter_room(1);
        game
    }

    /// In the hero's room.
    pub fn has_loot(&self, loot: Loot) -> bool {
        let room = |tile| self.world.run.floor.room_at(tile);
        self.world
            .objects
            .pickups
            .values()
            .any(|it| it.loot == loot && room(it.tile()) == room(self.hero().tile()))
    }

    pub fn resumed(&self) -> Self {
        Self::of(
            Snapshot::of(&self.world)
                .restore(self.world.content.clone())
                .unwrap(),
        )
    }

    /// A little damage, never critical, to whoever stands on `tile` in the next tick.
    pub fn prick(&mut self, tile: Tile) {
        self.world.objects.strikes.take(Strike::hazard(
            Hazard::of_trap(key("spikes"), 1),
            tile,
            Time::ZERO,
        ));
    }

    /// A monster's missile that flies west from `tile`, at `speed` tiles a second.
    pub fn shoot_at_hero(&mut self, tile: Tile, speed: i32) -> Id {
        let payload = plain_shot(&self.world, 5);
        let missile = Missile::new(
            payload,
            tile.centre(),
            Direction::West.vector(),
            speed,
            12 * Vec2::UNIT,
        );
        self.world.objects.missiles.take(missile)
    }

    pub fn hero(&self) -> &Hero {
        self.world.hero()
    }

    pub fn hero_mut(&mut self) -> &mut Hero {
        self.world
            .bodies
            .heroes
            .get_mut(self.world.bodies.leader_id)
            .unwrap()
    }

    pub fn toughen_hero(&mut self) {
        self.hero_mut().body.health = Health::full(TOUGH);
    }

    /// One of the placed monsters, which must be alive.
    #[track_caller]
    pub fn monster(&self, index: usize) -> &Monster {
        self.world.bodies.monsters.get(self.placed[index]).unwrap()
    }

    #[track_caller]
    pub fn monster_mut(&mut self, index: usize) -> &mut Monster {
        self.world
            .bodies
            .monsters
            .get_mut(self.placed[index])
            .unwrap()
    }

    /// A field on which the hero cannot die.
    pub fn among(monsters: &[(&str, i32, i32)]) -> Self {
        Self::field(&format!("hp = {TOUGH}"), monsters)
    }

    pub fn all_of(&self, kind: &str) -> Vec<(Id, &Monster)> {
        self.world
            .bodies
            .monsters
            .iter()
            .filter(|(_, monster)| self.world.content.id(monster.kind) == kind)
            .collect()
    }

    /// One hit on this monster alone, as if from where the hero stands. Returns the health that it loses.
    pub fn hit(&mut self, id: Id, line: Line, damage: i32) -> i32 {
        let mut attack = self
            .hero()
            .attack(line, &self.world.content)
            .with_damage(damage);
        attack = self.world.casts.begin(attack, self.world.bodies.leader_id);
        self.hero_mut().has_even_luck = true;
        let from = self.hero().tile();
        let victim = self.world.bodies.monsters.get(id).unwrap();
        let zone = Zone {
            area: Area::Line(0, 1),
            origin: victim.tile(),
            aim: victim.tile().centre() - from.centre(),
        };
        self.world.objects.strikes.take(Strike {
            blow: Blow::Arc(attack, from.centre(), id),
            zone,
            fuse: Timer::default(),
        });
        self.run(1);
        let hits = self
            .history(id)
            .into_iter()
            .filter(|entry| entry.0 + 1 == self.now);
        hits.map(|(_, event)| {
            if let Event::Hit(damage) = event {
                damage.amount
            } else {
                0
            }
        })
        .sum()
    }

    pub fn slay(&mut self, id: Id) {
        self.hit(id, Line::Dash, 1_000_000);
        self.run(2);
    }

    /// Plays until this monster begins a wind-up, and gives its tiles.
    #[track_caller]
    pub fn next_warning(&mut self, id: Id) -> Vec<Tile> {
        self.run(1);
        self.run_until(|game| {
            game.world
                .trace()
                .iter()
                .any(|it| it.id == id && matches!(it.event, Event::WindUp(_)))
        });
        self.world
            .bodies
            .monsters
            .get(id)
            .unwrap()
            .combat
            .targets()
            .to_vec()
    }

    pub fn count_ground(&self, id: &str) -> usize {
        let ground = self.world.content.terrain.with_id(id).unwrap();
        let map = self.world.space.map();
        map.bounds()
            .tiles()
            .filter(|&tile| map.get(tile) == ground)
            .count()
    }

    /// The id of what lies on a tile, or of what the tile is made of.
    pub fn surface_at(&self, tile: Tile) -> &str {
        self.world
            .content
            .id(Surface::in_place(self.world.space.surface_at(tile)))
    }

    pub fn count_surface(&self, id: &str) -> usize {
        self.world
            .space
            .map()
            .bounds()
            .tiles()
            .filter(|&tile| self.surface_at(tile) == id)
            .count()
    }

    /// Each surface that the trace has shown on a tile, in order.
    pub fn surfaces_on(&self, tile: Tile) -> Vec<&str> {
        let on_it = |(_, entry): &(u32, TraceEvent)| {
            if let Event::Surface(at, surface) = entry.event
                && at == tile
            {
                Some(self.world.content.id(surface))
            } else {
                None
            }
        };
        self.trace.iter().filter_map(on_it).collect()
    }

    /// Sends a surface to a tile, as if it had been spilt there.
    pub fn spill(&mut self, id: &str, tile: Tile, reach: Option<u16>) {
        let surface = self.world.content.find(id).unwrap();
        self.world.spill(surface, tile, reach);
    }

    pub fn history(&self, id: Id) -> Vec<(u32, Event)> {
        self.trace
            .iter()
            .filter(|entry| entry.1.id == id)
            .map(|entry| (entry.0, entry.1.event))
            .collect()
    }

    pub fn steps(&self, id: Id) -> Vec<(u32, Tile)> {
        let step = |(tick, event): (u32, Event)| {
            if let Event::Step(tile) = event {
                Some((tick, tile))
            } else {
                None
            }
        };
        self.history(id).into_iter().filter_map(step).collect()
    }

    pub fn hero_steps(&self) -> Vec<(u32, Tile)> {
        self.steps(self.world.bodies.leader_id)
    }

    /// The hits that one of the placed monsters took.
    pub fn hits(&self, index: usize) -> Vec<(u32, Damage)> {
        let hit = |(tick, event): (u32, Event)| {
            if let Event::Hit(damage) = event {
                Some((tick, damage))
            } else {
                None
            }
        };
        self.history(self.placed[index])
            .into_iter()
            .filter_map(hit)
            .collect()
    }

    /// What each of the placed monsters has lost.
    pub fn losses(&self) -> Vec<i32> {
        (0..self.placed.len())
            .map(|index| self.hits(index).iter().map(|hit| plain(hit.1)).sum())
            .collect()
    }

    /// How often each of the placed monsters was hit.
    pub fn hit_counts(&self) -> Vec<usize> {
        (0..self.placed.len())
            .map(|index| self.hits(index).len())
            .collect()
    }

    /// Every object that has spawned under this name in a trace.
    pub fn spawned(&self, name: &'static str) -> Vec<Id> {
        let trace = self.trace.iter().map(|entry| entry.1);
        let spawns =
            trace.filter(|seen| seen.event == Event::Spawn && seen.label == Label::Other(name));
        spawns.map(|spawn| spawn.id).collect()
    }

    /// The tick of each cue that is `wanted`.
    pub fn cued(&self, wanted: impl Fn(CueKind) -> bool) -> Vec<u32> {
        self.cues
            .iter()
            .filter(|entry| wanted(entry.1.kind))
            .map(|entry| entry.0)
            .collect()
    }

    /// The ticks in which an attack of this shape covered its area.
    pub fn sweeps(&self, wanted: Shape) -> Vec<u32> {
        self.cued(|kind| matches!(kind, CueKind::Swept { shape, .. } if shape == wanted))
    }

    /// The ticks in which an attack of this shape hit. Burns and trails have none.
    pub fn hits_by(&self, wanted: Option<Shape>) -> Vec<u32> {
        self.cued(|kind| matches!(kind, CueKind::Hit { shape, .. } if shape == wanted))
    }

    pub fn hero_hurts(&self) -> Vec<u32> {
        self.cued(|kind| kind == CueKind::HeroHurt)
    }
}
