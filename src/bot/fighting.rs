//! What the bot does while there is something to fight or to get away from.

use super::attention::Target;
use super::hazards::Hazards;
use super::route::{Route, Routes};
use super::skill::Skill;
use super::{Plan, errands};
use crate::game::{
    Bulk, DASH_TILES, Direction, Goal, Line, Monster, Named, PARRY_SAFETY, Percent, Role, Tile,
    Time, Vec2, World,
};

/// The distances at which a kiter is content.
const KITING_RANGE: std::ops::RangeInclusive<i32> = 4..=7;
const LONGEST_ESCAPE: i32 = 5;
const STEP: Time = Time::ms(150);

pub fn plan(
    world: &World,
    skill: Skill,
    target: Target<'_>,
    must_close_in: bool,
    hazards: &Hazards,
    routes: &mut Routes,
) -> Option<Plan> {
    let hero = world.hero();
    let here = world.hero().tile();
    let only_shoots = skill == Skill::Kiter || !hero.may_use(Line::Blade);
    let is_kiting = only_shoots && !must_close_in;
    let detour = errands::detour(world, skill);
    let fight = Fight {
        world,
        skill,
        is_kiting,
        hazards,
        here,
        target: if let Target::Known(monster) = target {
            Some(monster)
        } else {
            None
        },
    };
    let mut plan = match (hazards.soonest(here), fight.target) {
        (Some(left), _) => fight.escape(left, routes),
        (None, _) if let Some(plan) = fight.hold(routes) => plan,
        (None, _)
            if let Some(plan) = detour.and_then(|tile| fight.go(|end| end == tile, routes)) =>
        {
            plan
        }
        (None, Some(target)) => fight.engage(target, routes),
        (None, None) => return matches!(target, Target::Sought).then(Plan::default),
    };
    plan.uses = world
        .usable()
        .is_some_and(|pickup| Some(pickup.tile()) == detour);
    if let Some(target) = fight.target {
        let from = plan.step.map_or(here, |step| here + step);
        plan.blade |= !is_kiting && fight.can_strike(target, from);
        plan.bolt =
            skill != Skill::Masher && world.hero().ink.has_shot() && world.hero().target.is_some();
        let way = target.tile().centre() - from.centre();
        let aim = || {
            (0..72)
                .map(|turn| Vec2::at_angle(5 * turn))
                .max_by_key(|aim| aim.dot(way))
        };
        if target.role == Role::Prop && plan.blade {
            // A swing turns to monsters by itself, but not to a prop.
            plan.aim = aim();
        } else if only_shoots
            && !plan.bolt
            && world.space.map().has_line_of_sight(here, target.tile())
        {
            plan.bolt = hero.ink.has_shot();
            plan.aim = aim();
        }
    }
    Some(plan)
}

struct Fight<'a> {
    world: &'a World,
    skill: Skill,
    is_kiting: bool,
    hazards: &'a Hazards,
    here: Tile,
    target: Option<&'a Monster>,
}

impl Fight<'_> {
    fn can_strike(&self, target: &Monster, from: Tile) -> bool {
        let hero = self.world.hero();
        let content = &self.world.content;
        let reach = hero
            .attack(Line::Blade, content)
            .widen(content[hero.weapon].area)
            .radius();
        let is_in_reach = |tile: Tile| {
            from.is_within(reach, tile) && self.world.space.map().has_line_of_sight(from, tile)
        };
        target
            .body
            .bulk
            .footprint(target.tile())
            .tiles()
            .any(is_in_reach)
    }

    fn is_well_placed(&self, target: &Monster, tile: Tile) -> bool {
        if !self.is_kiting {
            return self.can_strike(target, tile);
        }
        KITING_RANGE.contains(&tile.steps_to(target.tile()))
            && self
                .world
                .space
                .map()
                .has_line_of_sight(tile, target.tile())
    }

    fn is_free(&self, tile: Tile) -> bool {
        self.world.space.can_stand(tile, Bulk::Normal)
    }

    fn is_a_refuge(&self, tile: Tile) -> bool {
        let world = self.world;
        let springs = world
            .content
            .springs_underfoot(world.space.map().get(tile), world.run.floor.chapter);
        self.hazards.is_safe(tile) && !springs
    }

    /// Where the fight asks for a place to be held: the way there, or to stay.
    fn hold(&self, routes: &mut Routes) -> Option<Plan> {
        let run = &self.world.run;
        let fight = run.fight.as_ref()?;
        let Goal::Hold { radius, .. } = fight.objective?.goal else {
            return None;
        };
        let is_held = |tile: Tile| tile.is_within(radius, run.floor.rooms[fight.room].centre);
        // It goes out after a monster that shoots from beyond its reach, or it would be worn down.
        if self.target.is_some_and(|target| {
            !self.can_strike(target, self.here) && target.combat.wind_up().is_some()
        }) {
            return None;
        }
        self.go(is_held, routes)
    }

    /// By safe tiles only.
    fn go(&self, is_goal: impl Fn(Tile) -> bool, routes: &mut Routes) -> Option<Plan> {
        let is_open = |tile| self.is_free(tile) && self.hazards.is_safe(tile);
        let route = routes
            .from(self.here, self.world.space.map(), is_open)
            .find(|route| is_goal(route.end))?;
        Some(Plan {
            step: route.first_step,
            ..Plan::default()
        })
    }

    fn escape(&self, left: Time, routes: &mut Routes) -> Plan {
        let hero = self.world.hero();
        if hero.parries() && self.skill != Skill::Masher {
            // It parries a blow that it has not got clear of, and stands its ground while the guard lasts.
            let is_due = left <= PARRY_SAFETY * Percent(80);
            if hero.dash_safety.left() > left || (hero.dash_cooldown.is_ready() && is_due) {
                return Plan {
                    dash: hero.dash_cooldown.is_ready(),
                    ..Plan::default()
                };
            }
        }
        let near = routes
            .from(self.here, self.world.space.map(), |tile| self.is_free(tile))
            .take_while(|route| route.steps <= LONGEST_ESCAPE);
        let cost = |route: &Route| {
            let is_idle_there = self
                .target
                .is_some_and(|target| !self.is_well_placed(target, route.end));
            4 * route.steps
                + 3 * i32::from(is_idle_there)
                + 5 * i32::from(!self.is_a_refuge(route.end))
        };
        let walk = near
            .filter(|route| self.hazards.is_safe(route.end))
            .min_by_key(cost);
        let is_in_time = walk.is_some_and(|route| {
            STEP.at_speed(self.world.hero().body.status.speed()) * (route.steps - 1) < left
        });
        match self.dash(|_, _| true).filter(|_| !is_in_time) {
            Some(dash) => dash,
            None => Plan {
                step: walk.and_then(|route| route.first_step),
                ..Plan::default()
            },
        }
    }

    /// A dash that ends somewhere safe, if one is ready and `suits`.
    fn dash(&self, suits: impl Fn(Direction, Tile) -> bool) -> Option<Plan> {
        let lands_well = |way: &Direction| {
            let landing = self.world.space.dash_landing(self.here, *way);
            landing.is_some_and(|tile| {
                self.is_a_refuge(tile)
                    && self.world.space.flow().distance(tile).is_some()
                    && suits(*way, tile)
            })
        };
        let hero = self.world.hero();
        let is_ready =
            hero.dash_cooldown.is_ready() && !hero.parries() && self.skill != Skill::Masher;
        Direction::ALL
            .iter()
            .copied()
            .filter(|_| is_ready)
            .find(lands_well)
            .map(|way| Plan {
                step: Some(way),
                dash: true,
                ..Plan::default()
            })
    }

    fn engage(&self, target: &Monster, routes: &mut Routes) -> Plan {
        let map = self.world.space.map();
        let hero = self.world.hero();
        if matches!(self.skill, Skill::Skilled | Skill::Unmarked) && !self.is_kiting {
            let is_armed =
                hero.loadout.line(Line::Dash).length() > 0 && hero.blade.recovery().is_some();
            let crosses = |way| {
                map.flight(self.here, way, DASH_TILES)
                    .any(|tile| target.body.bulk.footprint(target.tile()).contains(tile))
            };
            let is_far =
                !self.here.is_within(3, target.tile()) && !self.can_strike(target, self.here);
            if let Some(dash) = self.dash(|way, landing| {
                (is_armed && crosses(way)) || (is_far && self.can_strike(target, landing))
            }) {
                return dash;
            }
        }
        let is_goal = |route: &Route| self.is_well_placed(target, route.end);
        let careful = routes
            .from(self.here, map, |tile| {
                self.is_free(tile) && self.is_a_refuge(tile)
            })
            .take(400)
            .find(is_goal);
        // Failing that it goes as far as is safe, and cuts down what stands in the way.
        let step = careful
            .or_else(|| routes.from(self.here, map, |_| true).find(is_goal))
            .and_then(|route| route.first_step);
        let step = step.filter(|&step| self.hazards.is_safe(self.here + step));
        Plan {
            step,
            blade: step.is_some_and(|step| !self.is_free(self.here + step)),
            ..Plan::default()
        }
    }
}
