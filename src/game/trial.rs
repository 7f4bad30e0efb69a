//! Trying a line by the rules themselves, in a small world of its own: to watch it, or to measure
//! it.

use super::components::{AiState, Health};
use super::content::{Content, HeroAction, RuleAction, Stage, StageMonster, Trigger};
use super::input::{Action, Input};
use super::lines::{Line, Loadout, Mark};
use super::objects::{Hero, Monster, MonsterSpawn, Spawn};
use super::parse::Named;
use super::space::{Bulk, Direction};
use super::start::Start;
use super::world::World;
use crate::engine::{Percent, TICKS_PER_SECOND};

/// After the last cast, what is still on its way has this long to land.
const TAIL_TICKS: u32 = 130;
/// No cast takes longer, whatever a pack does to it.
const LONGEST_CAST_TICKS: u32 = 180;
/// A partner is cast this often, which is about as often as Blade earns the ink for a Bolt.
const PARTNER_TICKS: u32 = 40;
/// The hero's health and its maximum are multiplied by this, so that the hero lasts and is as hurt
/// as before.
const HARDINESS: i32 = 10_000;
const ENDLESS: i32 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Foes {
    /// One foe that cannot be killed.
    One,
    /// Several foes, as tough as those of the run are now. They are replaced as they die.
    Many,
}

/// What a line comes to in each second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TrialResult {
    pub damage: i32,
    /// The harm that the hero took, less what was healed, in hundredths of a point of health.
    pub harm: i32,
}

impl Line {
    pub fn action(self) -> Action {
        match self {
            Self::Blade => Action::Blade,
            Self::Bolt => Action::Bolt,
            Self::Dash => Action::Dash,
        }
    }

    /// The line that is used beside this one in a trial, if this one's marks may need another.
    pub fn partner(self, loadout: &Loadout) -> Option<Self> {
        let sentence = loadout.line(self);
        if !sentence.has(Mark::Footnote) && !sentence.has(Mark::Bar) {
            return None;
        }
        match self {
            Self::Blade => Some(Self::Bolt),
            Self::Bolt | Self::Dash => Some(Self::Blade),
        }
    }
}

impl Hero {
    /// The loadout with only the marks that bear on a trial of `line`, so that a trial that has
    /// been made need not be made again.
    pub fn relevant_marks(&self, line: Line, loadout: Loadout, content: &Content) -> Loadout {
        let mut used_lines = self.lines_cast_by_rules(loadout, content);
        used_lines.push(line);
        if let Some(partner) = line.partner(&loadout) {
            used_lines.push(partner);
        }

        let mut relevant = loadout.emptied();
        for used in used_lines {
            if loadout.line(used).has(Mark::Quote) {
                let quoted = used.above();
                relevant.write(quoted, loadout.line(quoted));
            }
            relevant.write(used, loadout.line(used));
        }
        relevant
    }

    /// The lines that the hero's rules, or the idioms of `loadout`, can cast.
    fn lines_cast_by_rules(&self, loadout: Loadout, content: &Content) -> Vec<Line> {
        let idioms = Line::ALL
            .iter()
            .flat_map(|&line| content.idioms_in(loadout.line(line)));
        let passives = self
            .passives(content)
            .chain(idioms.map(|idiom| &content[idiom].passive));
        let actions = passives
            .flat_map(|passive| &passive.rules)
            .flat_map(|&(_, rule)| &content[rule].then);

        let mut lines = Vec::new();
        for action in actions {
            if let RuleAction::Hero(HeroAction::Cast(cast)) = action {
                lines.push(cast.line);
            }
        }
        lines
    }
}

impl World {
    /// A small arena of dummies in which to show what one line does.
    pub fn rehearsal(&self, loadout: Loadout, line: Line) -> Self {
        let mut stage = self.content[self.content.known.rehearsal_room].clone();
        if line != Line::Bolt || line.partner(&loadout).is_some() {
            stage.start = stage
                .map
                .safe_tile_near(stage.start.shifted(2, -2), |_| true);
        }
        // An obelisk needs a death.
        if loadout.line(line).has(Mark::Obelisk)
            && let Some(nearest) = stage.monsters.first_mut()
        {
            nearest.health = Some(1);
        }
        self.visiting(self.hero(), loadout, stage)
    }

    /// What `casts` casts of a line come to for `hero`, who holds its key and never dodges.
    pub fn try_line(
        &self,
        hero: &Hero,
        loadout: Loadout,
        line: Line,
        foes: Foes,
        casts: usize,
    ) -> TrialResult {
        let partner = line.partner(&loadout);
        let loadout = hero.relevant_marks(line, loadout, &self.content);
        // Every clause has as many turns.
        let casts = casts.next_multiple_of(loadout.line(line).clauses());

        let mut together = Trial::new(self, hero, loadout, foes, partner);
        together.run(line, casts);
        let harm = together.health_at_first - together.world.hero().body.health.now;
        let all = together.finish();

        // A second trial, as long as the first, finds what would be dealt without the line.
        let has_timed_rules = hero
            .passives(&self.content)
            .any(|passive| passive.listens_for(Trigger::Time));
        let without_the_line = if partner.is_some() || has_timed_rules {
            let mut idle = Trial::new(self, hero, loadout, foes, partner);
            for _ in 0..together.ticks {
                idle.fight(None);
            }
            idle.finish()
        } else {
            0
        };

        let stopwatch = together.world.hero().stopwatch.as_deref();
        let stopwatch = stopwatch.copied().unwrap_or_default();
        let all = stopwatch.at_own_pace(line, all, without_the_line);
        let damage = if partner.is_some() {
            (all - without_the_line).max(0)
        } else {
            all
        };
        TrialResult {
            damage: together.per_second(damage),
            harm: together.per_second(100 * i64::from(harm)),
        }
    }

    /// A world on `stage`, whose hero has what `visitor` has but for its marks.
    fn visiting(&self, visitor: &Hero, loadout: Loadout, mut stage: Stage) -> Self {
        stage.theme = self.run.floor.chapter;
        stage.weapon = visitor.weapon;
        stage.loadout = loadout;
        stage.boons = visitor.boons.iter().collect();
        let start = Start {
            hero: visitor.kind,
            edition: visitor.edition,
            ..Start::on_stage(stage)
        };

        let mut world = Self::new(self.content.clone(), start);
        world.set_tracing(false);
        world.bodies.leader_mut().gold = visitor.gold;
        world
    }
}

struct Trial {
    world: World,
    /// The foes that the trial keeps standing, each with its tile and its health.
    posts: Vec<StageMonster>,
    partner: Option<Line>,
    input: Input,
    /// How many ticks the casting has taken.
    ticks: u32,
    health_at_first: i32,
}

impl Trial {
    fn new(
        run: &World,
        visitor: &Hero,
        loadout: Loadout,
        foes: Foes,
        partner: Option<Line>,
    ) -> Self {
        let mut stage = run.content[run.content.known.trial_room].clone();
        let toughness = run.run.scaling(&run.start, &run.content, run.clock).health;
        let mut posts = std::mem::take(&mut stage.monsters);
        if foes == Foes::One {
            posts.truncate(1);
        }
        for post in &mut posts {
            post.health = Some(match foes {
                Foes::One => ENDLESS,
                Foes::Many => toughness.of(run.content[post.kind].health).max(1),
            });
        }

        let mut world = run.visiting(visitor, loadout, stage);
        for (_, hero) in world.bodies.heroes.iter_mut() {
            hero.body.health = Health {
                now: visitor.body.health.now.saturating_mul(HARDINESS),
                max: visitor.body.health.max.saturating_mul(HARDINESS),
            };
            hero.has_even_luck = true;
            hero.stopwatch = Some(Box::default());
        }
        Self {
            health_at_first: world.hero().body.health.now,
            world,
            posts,
            partner,
            input: Input::default(),
            ticks: 0,
        }
    }

    fn run(&mut self, line: Line, casts: usize) {
        let casts = casts as u32;
        while self.ticks < casts * LONGEST_CAST_TICKS {
            let hero = self.world.hero();
            let has_casts_left = hero.casts[line as usize] < casts;
            if !has_casts_left && hero.is_ready(line) {
                return;
            }
            self.fight(has_casts_left.then_some(line));
        }
    }

    /// Plays one tick in which `line` is cast, and the partner too if it is due.
    fn fight(&mut self, line: Option<Line>) {
        self.replace_the_dead();
        let is_partner_due = self.ticks % PARTNER_TICKS == PARTNER_TICKS / 3;
        let partner = if is_partner_due { self.partner } else { None };
        self.cast([line, partner]);
        self.ticks += 1;
    }

    /// Lets what is on its way land. Returns all the damage, with the burns that are still to come.
    fn finish(&mut self) -> i64 {
        for _ in 0..TAIL_TICKS {
            let objects = &self.world.objects;
            if objects.missiles.alive() + objects.strikes.alive() + objects.patches.alive() == 0 {
                break;
            }
            self.cast([None; 2]);
        }

        let burn_to_come =
            |foe: &Monster| i64::from(foe.body.ailments.burn_left().min(foe.body.health.now));
        let burning: i64 = self.foes().map(burn_to_come).sum();
        self.world.hero().tally.damage_dealt as i64 + burning
    }

    /// The monsters other than the hero's companions.
    fn foes(&self) -> impl Iterator<Item = &Monster> {
        let monsters = self.world.bodies.monsters.values();
        monsters.filter(|monster| !monster.is_a_companion())
    }

    fn per_second(&self, sum: i64) -> i32 {
        let ticks = i64::from(self.ticks.max(1));
        let rate = sum.saturating_mul(TICKS_PER_SECOND.into()) / ticks;
        rate.min(ENDLESS.into()) as i32
    }

    /// Plays one tick, with these lines aimed at the nearest foe. Ink never runs out.
    fn cast(&mut self, lines: [Option<Line>; 2]) {
        let here = self.world.hero().tile();
        let foes = self.foes().map(Monster::tile);
        let nearest = foes.min_by_key(|tile| tile.distance_squared(here));
        let facing = nearest.and_then(|tile| Direction::nearest(tile.centre() - here.centre()));

        for (_, hero) in self.world.bodies.heroes.iter_mut() {
            hero.ink.add(Percent::WHOLE);
            if let Some(facing) = facing {
                hero.body.mover.facing = facing;
            }
            for line in lines.into_iter().flatten() {
                // A press that waited for its turn could outlast the last cast.
                if hero.is_ready(line) {
                    self.input.tap(line.action());
                }
            }
        }

        self.world.tick(&self.input);
        self.input.end_tick();
    }

    fn replace_the_dead(&mut self) {
        let alive = self.foes().count();
        let space = &mut self.world.space;
        if alive >= self.posts.len() {
            return;
        }
        for post in &self.posts[alive..] {
            let free = post
                .at
                .spiral(3)
                .find(|&tile| space.can_stand(tile, Bulk::Normal));
            if let Some(tile) = free {
                space.crowd.occupy(tile, Bulk::Normal);
                let spawn = MonsterSpawn {
                    state: AiState::Pursuing,
                    health: post.health.map(Health::full),
                    pays: false,
                    ..MonsterSpawn::gathering(post.kind, tile)
                };
                self.world.commands.create(Spawn::Monster(spawn));
            }
        }
        self.world.event_phase();
    }
}
