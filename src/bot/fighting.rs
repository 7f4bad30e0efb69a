//! What the bot does while there is something to fight or to get away from.

use std::ops::RangeInclusive;

use super::attention::Awareness;
use super::errands;
use super::hazards::Hazards;
use super::manoeuvre::{Manoeuvre, bearing};
use super::ploys::Ploy;
use super::route::{Route, Routes};
use super::skill::Skill;
use crate::game::{
    Bulk, DASH_TILES, Direction, Goal, Line, Monster, Named, PARRY_SAFETY, Percent, Role, Tile,
    Time, Vec2, World,
};

/// The distances at which a kiter is content.
const KITING_RANGE: RangeInclusive<i32> = 4..=7;
/// The most steps that the bot walks to get out of danger.
const LONGEST_ESCAPE: i32 = 5;
/// How long the bot reckons that a step takes at normal speed.
const STEP_TIME: Time = Time::ms(150);
/// The bot parries once a blow is due within this share of the time that a parry guards for.
const PARRY_LEAD: Percent = Percent(80);
/// A foe further than this many tiles away is worth dashing up to.
const WALKING_RANGE: i32 = 3;
/// How many tiles the bot searches for a safe way to its foe.
const CAREFUL_SEARCH_TILES: usize = 400;
/// What each step of an escape costs. The bot takes the cheapest escape.
const STEP_COST: i32 = 4;
/// What it costs to end an escape where the bot cannot attack its foe.
const IDLE_COST: i32 = 3;
/// What it costs to end an escape on a trap.
const TRAP_COST: i32 = 5;

/// Returns `None` if there is nothing to fight or to get away from. `must_close_in` makes a kiter use its blade.
pub fn decide(
    world: &World,
    skill: Skill,
    awareness: Awareness<'_>,
    ploy: Option<Ploy>,
    must_close_in: bool,
    hazards: &Hazards,
    routes: &mut Routes,
) -> Option<Manoeuvre> {
    let hero = world.hero();
    let only_shoots = skill == Skill::Kiter || !hero.may_use(Line::Blade);
    let target = match awareness {
        Awareness::Watching(monster) => Some(monster),
        Awareness::NoFoe | Awareness::Reacting => None,
    };
    let tactics = Tactics {
        world,
        skill,
        only_shoots,
        is_kiting: only_shoots && !must_close_in,
        hazards,
        here: hero.tile(),
        target,
    };

    if let Some(ploy) = ploy
        && let Some(manoeuvre) = tactics.carry_out(ploy, routes)
    {
        return Some(manoeuvre);
    }
    let detour = errands::detour(world, skill);
    let Some(mut manoeuvre) = tactics.movement(detour, routes) else {
        // While it reacts to a foe, the bot stands still and starts no errand.
        return match awareness {
            Awareness::Reacting => Some(Manoeuvre::default()),
            Awareness::NoFoe | Awareness::Watching(_) => None,
        };
    };

    manoeuvre.uses = world
        .usable()
        .is_some_and(|pickup| Some(pickup.tile()) == detour);
    if let Some(target) = target {
        tactics.attack(target, &mut manoeuvre);
    }
    Some(manoeuvre)
}

/// All that the bot's manoeuvre in one tick of a fight depends on.
struct Tactics<'a> {
    world: &'a World,
    skill: Skill,
    /// Whether the bot fights with Bolt, by habit or for want of a Blade.
    only_shoots: bool,
    /// Whether the bot keeps its distance.
    is_kiting: bool,
    hazards: &'a Hazards,
    /// The hero's tile.
    here: Tile,
    target: Option<&'a Monster>,
}

impl Tactics<'_> {
    /// Where to move, for the most urgent reason that there is.
    fn movement(&self, detour: Option<Tile>, routes: &mut Routes) -> Option<Manoeuvre> {
        if let Some(time_left) = self.hazards.soonest(self.here) {
            return Some(self.escape(time_left, routes));
        }
        if let Some(manoeuvre) = self.hold_ground(routes) {
            return Some(manoeuvre);
        }
        if let Some(loot) = detour
            && let Some(manoeuvre) = self.walk_safely(|tile| tile == loot, routes)
        {
            return Some(manoeuvre);
        }
        Some(self.engage(self.target?, routes))
    }

    /// Works on furniture, unless there is a blow to get away from.
    fn carry_out(&self, ploy: Ploy, routes: &mut Routes) -> Option<Manoeuvre> {
        if !self.hazards.is_safe(self.here) {
            return None;
        }
        let aimed_at = |tile: Tile| Manoeuvre {
            aim: Some(bearing(tile.centre() - self.here.centre())),
            ..Manoeuvre::default()
        };
        match ploy {
            Ploy::Strike(tile) => Some(Manoeuvre {
                blade: true,
                ..aimed_at(tile)
            }),
            Ploy::Shoot(tile) => Some(Manoeuvre {
                bolt: true,
                ..aimed_at(tile)
            }),
            Ploy::Stand(stand) => self.walk_safely(|tile| tile == stand, routes),
        }
    }

    /// Adds to a manoeuvre the attacks that can be made from here.
    fn attack(&self, target: &Monster, manoeuvre: &mut Manoeuvre) {
        let hero = self.world.hero();
        manoeuvre.blade |= !self.is_kiting && self.can_strike(target, self.here);
        manoeuvre.bolt =
            self.skill != Skill::Masher && hero.ink.has_shot() && hero.target.is_some();

        if target.role == Role::Prop && manoeuvre.blade {
            // A swing turns to monsters by itself, but not to a prop.
            manoeuvre.aim = aim_at(target, self.here);
        } else if self.only_shoots && !manoeuvre.bolt && self.can_see(self.here, target.tile()) {
            manoeuvre.bolt = hero.ink.has_shot();
            manoeuvre.aim = aim_at(target, self.here);
        }
    }

    fn can_see(&self, from: Tile, to: Tile) -> bool {
        self.world.space.map().has_line_of_sight(from, to)
    }

    fn can_strike(&self, target: &Monster, from: Tile) -> bool {
        let world = self.world;
        world
            .hero()
            .could_strike(target, from, world.space.map(), &world.content)
    }

    /// Whether the bot could attack `target` from `tile` in the way that it prefers.
    fn is_well_placed(&self, target: &Monster, tile: Tile) -> bool {
        if !self.is_kiting {
            return self.can_strike(target, tile);
        }
        KITING_RANGE.contains(&tile.steps_to(target.tile())) && self.can_see(tile, target.tile())
    }

    fn is_free(&self, tile: Tile) -> bool {
        self.world.space.can_stand(tile, Bulk::Normal)
    }

    /// Whether a tile has neither a hazard that the bot knows of nor a trap.
    fn is_a_refuge(&self, tile: Tile) -> bool {
        let world = self.world;
        let springs = world
            .content
            .springs_underfoot(world.space.map().get(tile), world.run.floor.chapter);
        self.hazards.is_safe(tile) && !springs
    }

    /// If the fight's objective is to hold a place, walks there or stays there.
    fn hold_ground(&self, routes: &mut Routes) -> Option<Manoeuvre> {
        let run = &self.world.run;
        let fight = run.fight.as_ref()?;
        let Goal::Hold { radius, .. } = fight.objective?.goal else {
            return None;
        };

        // The bot goes out after a monster that shoots from beyond its reach, or it would be worn down.
        if let Some(target) = self.target
            && !self.can_strike(target, self.here)
            && target.combat.wind_up().is_some()
        {
            return None;
        }

        let centre = run.floor.rooms[fight.room].centre;
        self.walk_safely(|tile| tile.is_within(radius, centre), routes)
    }

    /// Heads for the nearest goal that can be reached by safe tiles only.
    fn walk_safely(
        &self,
        is_goal: impl Fn(Tile) -> bool,
        routes: &mut Routes,
    ) -> Option<Manoeuvre> {
        let is_open = |tile| self.is_free(tile) && self.hazards.is_safe(tile);
        let route = routes
            .from(self.here, self.world.space.map(), is_open)
            .find(|route| is_goal(route.end))?;
        Some(Manoeuvre::walk(route.first_step))
    }

    /// Avoids a blow that lands on the hero's tile in `time_left`.
    fn escape(&self, time_left: Time, routes: &mut Routes) -> Manoeuvre {
        if let Some(parry) = self.parry(time_left) {
            return parry;
        }
        if self.can_interrupt(time_left) {
            return Manoeuvre::default();
        }

        let walk = routes
            .from(self.here, self.world.space.map(), |tile| self.is_free(tile))
            .take_while(|route| route.steps <= LONGEST_ESCAPE)
            .filter(|route| self.hazards.is_safe(route.end))
            .min_by_key(|route| self.escape_cost(route));
        let speed = self.world.hero().body.status.speed();
        let is_in_time =
            walk.is_some_and(|route| STEP_TIME.at_speed(speed) * route.steps < time_left);

        if !is_in_time && let Some(dash) = self.dash(|_, _| true) {
            return dash;
        }
        Manoeuvre::walk(walk.and_then(|route| route.first_step))
    }

    /// Whether the only blow that is due here is the target's, and the next swing will break it with
    /// time left to step away if it does not. That is what the `!` over a monster tells a player.
    fn can_interrupt(&self, time_left: Time) -> bool {
        let Some(target) = self.target else {
            return false;
        };
        let world = self.world;
        let hero = world.hero();
        let swing = hero.chain.next(&world.content[hero.weapon]);
        let lands_in = hero.blade.cooldown().left() + swing.wind_up;
        let mut warnings_here = world
            .warnings()
            .filter(|(_, _, tiles)| tiles.contains(&self.here));
        let is_the_only_one = warnings_here.next().is_some() && warnings_here.next().is_none();
        matches!(
            self.skill,
            Skill::Skilled | Skill::Heedless | Skill::Unmarked | Skill::Average
        ) && !self.is_kiting
            && is_the_only_one
            && target
                .combat
                .wind_up()
                .is_some_and(|wind_up| wind_up.left() == time_left)
            && target.would_flinch_at(swing.manner.force, &world.content, world.clock)
            && self.can_strike(target, self.here)
            && lands_in + STEP_TIME < time_left
    }

    /// Parries a blow that the hero has not got clear of, and stands still while the guard lasts.
    fn parry(&self, time_left: Time) -> Option<Manoeuvre> {
        let hero = self.world.hero();
        if !hero.parries() || self.skill == Skill::Masher {
            return None;
        }
        let is_ready = hero.dash_cooldown.is_ready();
        let is_due = time_left <= PARRY_SAFETY * PARRY_LEAD;
        let is_guarded = hero.dash_safety.left() > time_left;
        let stands_its_ground = is_guarded || (is_ready && is_due);
        if !stands_its_ground {
            return None;
        }
        Some(Manoeuvre {
            dash: is_ready,
            ..Manoeuvre::default()
        })
    }

    fn escape_cost(&self, route: &Route) -> i32 {
        let mut cost = STEP_COST * route.steps;
        if let Some(target) = self.target
            && !self.is_well_placed(target, route.end)
        {
            cost += IDLE_COST;
        }
        if !self.is_a_refuge(route.end) {
            cost += TRAP_COST;
        }
        cost
    }

    /// A dash that ends somewhere safe, if one is ready. `suits` judges its direction and its landing.
    fn dash(&self, suits: impl Fn(Direction, Tile) -> bool) -> Option<Manoeuvre> {
        let hero = self.world.hero();
        if !hero.dash_cooldown.is_ready() || hero.parries() || self.skill == Skill::Masher {
            return None;
        }

        let space = &self.world.space;
        for &direction in Direction::ALL {
            if let Some(landing) = space.dash_landing(self.here, direction.vector())
                && self.is_a_refuge(landing)
                && space.flow().distance(landing).is_some()
                && suits(direction, landing)
            {
                return Some(Manoeuvre {
                    step: Some(direction),
                    dash: true,
                    ..Manoeuvre::default()
                });
            }
        }
        None
    }

    /// Heads for a tile from which to attack `target`.
    fn engage(&self, target: &Monster, routes: &mut Routes) -> Manoeuvre {
        if let Some(dash) = self.attacking_dash(target) {
            return dash;
        }

        let map = self.world.space.map();
        let is_goal = |route: &Route| self.is_well_placed(target, route.end);
        let is_open = |tile| self.is_free(tile) && self.is_a_refuge(tile);
        let mut route = routes
            .from(self.here, map, is_open)
            .take(CAREFUL_SEARCH_TILES)
            .find(is_goal);
        if route.is_none() {
            // With no clear way, the bot goes as far as is safe, and cuts down what stands in its path.
            route = routes.from(self.here, map, |_| true).find(is_goal);
        }
        let step = route.and_then(|route| route.first_step);
        Manoeuvre::push_on(step, self.world, self.hazards)
    }

    /// A skilled bot dashes through its foe between swings if Dash has marks, or up to a foe that is far away.
    fn attacking_dash(&self, target: &Monster) -> Option<Manoeuvre> {
        if !matches!(
            self.skill,
            Skill::Skilled | Skill::Heedless | Skill::Unmarked
        ) || self.is_kiting
        {
            return None;
        }
        let hero = self.world.hero();
        let map = self.world.space.map();
        let is_armed =
            hero.loadout.line(Line::Dash).length() > 0 && hero.blade.recovery().is_some();
        let is_far = !self.here.is_within(WALKING_RANGE, target.tile())
            && !self.can_strike(target, self.here);
        let crosses_target = |direction: Direction| {
            map.dash_path(self.here, direction.vector(), DASH_TILES)
                .any(|tile| target.body.bulk.footprint(target.tile()).contains(tile))
        };
        self.dash(|direction, landing| {
            (is_armed && crosses_target(direction)) || (is_far && self.can_strike(target, landing))
        })
    }
}

fn aim_at(target: &Monster, from: Tile) -> Option<Vec2> {
    Some(bearing(target.tile().centre() - from.centre()))
}
