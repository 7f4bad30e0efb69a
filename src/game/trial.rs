//! Trying a line by the rules themselves, in a small world of its own: to watch it, or to measure it.

use super::components::{AiState, Health};
use super::content::{self, Content, Scaling, Stage, StageMonster, Trigger};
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
/// The hero's health is multiplied by this, so that it lasts and is as hurt as before.
const HARDINESS: i32 = 10_000;
const ENDLESS: i32 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Foes {
    /// It cannot be killed.
    One,
    /// As tough as the hero's foes are now, and replaced as they die.
    Many,
}

/// For each second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TrialResult {
    pub damage: i32,
    /// In hundredths of a point of health, less what was healed.
    pub harm: i32,
}

impl Line {
    pub fn action(self) -> Action {
        [Action::Blade, Action::Bolt, Action::Dash][self as usize]
    }

    /// The line that is used beside it when it is tried, if its marks may need one.
    pub fn partner(self, loadout: &Loadout) -> Option<Self> {
        let leans = [Mark::Footnote, Mark::Bar]
            .into_iter()
            .any(|mark| loadout.line(self).has(mark));
        leans.then_some(if self == Self::Blade {
            Self::Bolt
        } else {
            Self::Blade
        })
    }
}

impl Hero {
    /// Only the marks that bear on a trial of `line`, so that one that has been made need not be made again.
    pub fn relevant_marks(&self, line: Line, loadout: Loadout, content: &Content) -> Loadout {
        let idioms = Line::ALL
            .iter()
            .flat_map(|&line| content.idioms_in(loadout.line(line)));
        let passives = self
            .passives(content)
            .chain(idioms.map(|idiom| &content[idiom].passive));
        let actions = passives
            .flat_map(|passive| &passive.rules)
            .flat_map(|rule| &content[rule.1].then);
        let cast_by_rules = actions.filter_map(|it| {
            if let content::RuleAction::Hero(content::HeroAction::Cast(cast)) = it {
                Some(cast.line)
            } else {
                None
            }
        });
        let mut part = loadout.emptied();
        for used in cast_by_rules.chain([line]).chain(line.partner(&loadout)) {
            let quoted = loadout.line(used).has(Mark::Quote).then_some(used.above());
            quoted
                .into_iter()
                .chain([used])
                .for_each(|line| part.write(line, loadout.line(line)));
        }
        part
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
        let (loadout, partner) = (
            hero.relevant_marks(line, loadout, &self.content),
            line.partner(&loadout),
        );
        // Every clause has as many turns.
        let casts = casts.next_multiple_of(loadout.line(line).clauses());
        let mut together = Trial::new(self, hero, loadout, foes, partner);
        together.run(line, casts);
        let harm = together.health_at_first - together.world.hero().body.health.now;
        let all = together.finish();
        let has_timed_rules = hero
            .passives(&self.content)
            .any(|passive| passive.listens_for(Trigger::Time));
        let without_the_line = if partner.is_some() || has_timed_rules {
            let mut idle = Trial::new(self, hero, loadout, foes, partner);
            (0..together.ticks).for_each(|_| idle.fight(None));
            idle.finish()
        } else {
            0
        };
        let stopwatch = together
            .world
            .hero()
            .stopwatch
            .as_deref()
            .copied()
            .unwrap_or_default();
        let all = stopwatch.at_own_pace(line, all, without_the_line);
        let damage = if partner.is_some() {
            (all - without_the_line).max(0)
        } else {
            all
        };
        TrialResult {
            damage: together.a_second(damage),
            harm: together.a_second(100 * i64::from(harm)),
        }
    }

    /// A world on `stage`, whose hero has what `visitor` has but for its marks.
    fn visiting(&self, visitor: &Hero, loadout: Loadout, mut stage: Stage) -> Self {
        stage.theme = self.run.floor.chapter;
        stage.weapon = visitor.weapon;
        stage.loadout = loadout;
        stage.boons = visitor.boons.iter().collect();
        let mut world = Self::new(
            self.content.clone(),
            Start {
                hero: visitor.kind,
                edition: visitor.edition,
                ..Start::on_stage(stage)
            },
        );
        world.bodies.leader_mut().gold = visitor.gold;
        world
    }
}

struct Trial {
    world: World,
    posts: Vec<StageMonster>,
    partner: Option<Line>,
    input: Input,
    /// Of casting.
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
        let Scaling {
            health: toughness, ..
        } = run.run.scaling(&run.start, &run.content, run.clock);
        let mut posts = std::mem::take(&mut stage.monsters);
        posts.truncate(if foes == Foes::One { 1 } else { usize::MAX });
        for post in &mut posts {
            let own = toughness.of(run.content[post.kind].health).max(1);
            post.health = Some(if foes == Foes::One { ENDLESS } else { own });
        }
        let mut world = run.visiting(visitor, loadout, stage);
        for (_, hero) in world.bodies.heroes.iter_mut() {
            let [now, max] = [visitor.body.health.now, visitor.body.health.max]
                .map(|it| it.saturating_mul(HARDINESS));
            hero.body.health = Health { now, max };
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
        let is_done =
            |hero: &Hero| hero.casts[line as usize] >= casts as u32 && hero.is_ready(line);
        while !is_done(self.world.hero()) && self.ticks < casts as u32 * LONGEST_CAST_TICKS {
            self.fight(
                Some(line).filter(|_| self.world.hero().casts[line as usize] < casts as u32),
            );
        }
    }

    fn fight(&mut self, line: Option<Line>) {
        self.replace_the_dead();
        self.cast([
            line,
            self.partner
                .filter(|_| self.ticks % PARTNER_TICKS == PARTNER_TICKS / 3),
        ]);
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
        let monsters = self.foes();
        let burning: i64 = monsters
            .map(|it| i64::from(it.body.ailments.burn_left().min(it.body.health.now)))
            .sum();
        self.world.hero().tally.damage_dealt as i64 + burning
    }

    /// The monsters other than the hero's companions.
    fn foes(&self) -> impl Iterator<Item = &Monster> {
        let monsters = self.world.bodies.monsters.values();
        monsters.filter(|monster| !monster.is_a_companion())
    }

    fn a_second(&self, sum: i64) -> i32 {
        (sum.saturating_mul(TICKS_PER_SECOND.into()) / i64::from(self.ticks.max(1)))
            .min(ENDLESS.into()) as i32
    }

    /// One tick, with these lines aimed at the nearest monster. Ink never runs out.
    fn cast(&mut self, lines: [Option<Line>; 2]) {
        let here = self.world.hero().tile();
        let monsters = self.foes().map(Monster::tile);
        let way = monsters
            .min_by_key(|tile| tile.distance_squared(here))
            .map(|it| it.centre() - here.centre());
        for (_, hero) in self.world.bodies.heroes.iter_mut() {
            hero.ink.add(Percent::WHOLE);
            hero.body.mover.facing = way
                .and_then(Direction::nearest)
                .unwrap_or(hero.body.mover.facing);
            // A press that waited for its turn could outlast the last cast.
            let due = lines
                .into_iter()
                .flatten()
                .filter(|&line| hero.is_ready(line));
            due.for_each(|line| self.input.tap(line.action()));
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
            if let Some(tile) = post
                .at
                .spiral(3)
                .find(|&tile| space.can_stand(tile, Bulk::Normal))
            {
                space.crowd.occupy(tile, Bulk::Normal);
                let spawn = MonsterSpawn {
                    state: AiState::Pursuing,
                    health: post.health.map(Health::full),
                    pays: false,
                    ..MonsterSpawn::gathering(post.kind, tile)
                };
                self.world.commands.events.create(Spawn::Monster(spawn));
            }
        }
        self.world.event_phase();
    }
}
