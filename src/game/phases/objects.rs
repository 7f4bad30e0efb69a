//! The object phase: every object ticks its status and its components.
//!
//! The heroes go first, then the monsters, and then all that has no body.

use super::roster::Roster;
use crate::engine::{Id, Object, Pool, Rng};
use crate::game::build::Likeness;
use crate::game::components::{Faction, PartyHero, Pursuit, Quarry, Seeker, Turns};
use crate::game::content::{ATTACK_RANGE, Content};
use crate::game::input::Input;
use crate::game::lines::Casts;
use crate::game::objects::{
    AuraContext, Blow, Bodies, Commands, HeroContext, Launcher, Lifetime, MissileContext, Monster,
    Objects, Reports, Surroundings,
};
use crate::game::rules::{RunInfo, Scope};
use crate::game::space::{Coats, Danger, Space, Tile};

pub struct ObjectPhase<'a> {
    pub content: &'a Content,
    pub run_info: RunInfo,
    /// How many monsters may wind up at once, if there is a limit.
    pub turn_limit: Option<usize>,
    pub likeness: Likeness,
    pub space: &'a mut Space,
    pub rng: &'a mut Rng,
    pub casts: &'a mut Casts,
    pub commands: &'a mut Commands,
    pub reports: &'a mut Reports,
    pub tiles: &'a mut Vec<Tile>,
}

impl ObjectPhase<'_> {
    /// `inputs` has one for each hero.
    pub fn run(
        mut self,
        inputs: &[Input],
        bodies: &mut Bodies,
        objects: &mut Objects,
        roster: &mut Roster,
    ) {
        let mut turns = Turns::new(self.turn_limit, self.run_info.clock.now());
        mark_hazards(objects, &self.space.coats, &mut self.space.danger);
        survey(
            &roster.attackers,
            &bodies.monsters,
            &mut turns,
            &mut self.space.danger,
        );

        for (index, input) in inputs.iter().enumerate() {
            self.tick_hero(index, input, bodies);
        }
        locate_companions(bodies, self.content, self.space);
        self.tick_monsters(turns, bodies, roster);
        tick_objects(objects, bodies, self.space, self.commands);
    }

    /// `index` is the hero's place in the party.
    fn tick_hero(&mut self, index: usize, input: &Input, bodies: &mut Bodies) {
        let Self {
            content, run_info, ..
        } = *self;
        let id = bodies.party.heroes[index].id;
        let stats = Scope {
            content,
            run_info,
            bodies,
            space: self.space,
        }
        .hero_stats(id);
        let Some(hero) = bodies.heroes.get_mut(id) else {
            return;
        };

        hero.set_stats(stats);
        hero.tick(HeroContext {
            id,
            input,
            content,
            space: self.space,
            monsters: &bodies.monsters,
            launcher: Launcher {
                casts: self.casts,
                commands: self.commands,
                reports: self.reports,
            },
        });

        let escape = hero.escape();
        bodies.party.heroes[index] = PartyHero { id, escape };
    }

    fn tick_monsters(&mut self, turns: Turns, bodies: &mut Bodies, roster: &mut Roster) {
        let mut around = Surroundings {
            content: self.content,
            clock: self.run_info.clock,
            centre: self.run_info.centre,
            likeness: &self.likeness,
            heroes: &bodies.heroes,
            party: &bodies.party,
            turns,
            space: self.space,
            rng: self.rng,
            commands: self.commands,
            reports: self.reports,
            tiles: self.tiles,
        };

        roster.clear();
        for (id, monster) in bodies.monsters.iter_mut() {
            monster.tick((id, &mut around));
            roster.add(id, monster, &self.content[monster.kind]);
        }
    }
}

fn mark_hazards(objects: &Objects, coats: &Coats, danger: &mut Danger) {
    danger.clear();
    for strike in objects.strikes.values() {
        let Blow::Hazard(hazard) = strike.blow else {
            continue;
        };
        if hazard.brings.is_some() {
            danger.await_surface(strike.zone.origin);
        } else {
            danger.mark(strike.zone.origin);
        }
    }
    for tile in coats.harmful() {
        danger.mark(tile);
    }
}

/// Marks the monsters' warnings, and counts their turns.
fn survey(attackers: &[Id], monsters: &Pool<Monster>, turns: &mut Turns, danger: &mut Danger) {
    for &id in attackers {
        let Some(monster) = monsters.get(id) else {
            continue;
        };
        if monster.warning().is_some() {
            for &tile in monster.combat.targets() {
                danger.mark(tile);
            }
        }
        if turns.is_limited() {
            turns.count(id, monster.turn_held_for(), monster.brain.waiting);
            turns.is_anyone_shut_out |= monster.brain.is_shut_out();
        }
    }
}

/// Notes where each companion stands, and which foe it goes for.
fn locate_companions(bodies: &mut Bodies, content: &Content, space: &Space) {
    for companion in &mut bodies.party.companions {
        if let Some(monster) = bodies.monsters.get(companion.id) {
            let seeker = monster.as_seeker(companion.id, &content[monster.kind]);
            companion.tile = seeker.tile;
            companion.prey = find_prey(seeker, &bodies.monsters, space);
        }
    }
}

/// The nearest foe that a companion can fight. It lets sleepers lie.
fn find_prey(seeker: Seeker<'_>, monsters: &Pool<Monster>, space: &Space) -> Option<Quarry> {
    space
        .crowd
        .monsters_near(seeker.tile, ATTACK_RANGE)
        .find_map(|id| {
            let monster = monsters.get(id)?;
            let tile = monster.tile();
            let is_prey = monster.body.faction == Faction::Foes
                && monster.is_awake()
                && seeker.can_duel(tile, space.map());
            is_prey.then_some(Quarry {
                id,
                tile,
                pursuit: Pursuit::Duel,
            })
        })
}

fn tick_objects(objects: &mut Objects, bodies: &Bodies, space: &Space, commands: &mut Commands) {
    for (_, missile) in objects.missiles.iter_mut() {
        missile.tick(MissileContext {
            monsters: &bodies.monsters,
            space,
        });
    }
    for (_, strike) in objects.strikes.iter_mut() {
        strike.tick(());
    }
    for (_, pickup) in objects.pickups.iter_mut() {
        let nearest = bodies.party.nearest_hero(pickup.tile());
        pickup.tick(bodies.hero(nearest.id).position());
    }
    for (id, patch) in objects.patches.iter_mut() {
        patch.tick(Lifetime { id, commands });
    }
    for (id, text) in objects.texts.iter_mut() {
        text.tick(Lifetime { id, commands });
    }
    for (id, aura) in objects.auras.iter_mut() {
        let holder_at = bodies.get(aura.holder).map(|holder| holder.position());
        aura.tick(AuraContext {
            id,
            holder_at,
            commands,
        });
    }
}
