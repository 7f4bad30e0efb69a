//! The object phase: every object ticks its status and its components.

use super::roster::Roster;
use crate::engine::{Id, Object, Pool, Rng};
use crate::game::components::Turns;
use crate::game::content::Content;
use crate::game::input::Input;
use crate::game::objects::{
    AuraContext, HeroContext, Lifetime, MissileContext, Monster, MonsterContext, Objects, Outbox,
    Patch, PatchKind, Strike,
};
use crate::game::rules::{RunInfo, Scope};
use crate::game::space::{Space, Tile};

pub struct ObjectPhase<'a> {
    pub input: &'a Input,
    pub content: &'a Content,
    pub run_info: RunInfo,
    /// How many monsters may wind up at once. In the Flood there is no limit.
    pub turn_limit: Option<usize>,
    pub space: &'a mut Space,
    pub rng: &'a mut Rng,
    pub outbox: &'a mut Outbox,
    pub scratch: &'a mut Vec<Tile>,
}

impl ObjectPhase<'_> {
    pub fn run(self, objects: &mut Objects, roster: &mut Roster) {
        let Self {
            input,
            content,
            run_info,
            turn_limit,
            space,
            rng,
            outbox,
            scratch,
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
        } = objects;
        let Some((hero_id, hero)) = heroes.iter_mut().next() else {
            return;
        };
        let stood_on = hero.tile();
        hero.tally.ticks = hero.tally.ticks.saturating_add(1);
        let turns = &mut Turns::new(turn_limit, hero.tally.ticks);
        mark_hazards(strikes, patches, space);
        survey(&roster.attackers, monsters, turns, space);
        roster.clear();
        hero.set_stats(
            Scope {
                content,
                hero,
                monsters,
                space,
                run_info,
            }
            .hero_stats(),
        );
        hero.tick(HeroContext {
            input,
            content,
            space,
            monsters,
            outbox,
        });

        let mut escape = hero.escape();
        if hero.mover.new_step().is_some() {
            // The map phase has yet to accept the step.
            escape.from = stood_on;
        }
        let now = hero.tally.ticks;
        let hero_at = hero.mover.position();
        let footsteps = &hero.footsteps;
        let centre = run_info.centre;
        for (id, monster) in monsters.iter_mut() {
            let spec = &content[monster.kind];
            monster.tick(MonsterContext {
                id,
                spec,
                hero: escape,
                footsteps,
                centre,
                now,
                turns,
                space,
                rng,
                outbox,
                scratch,
            });
            roster.add(id, monster, spec);
        }
        for (_, missile) in missiles.iter_mut() {
            missile.tick(MissileContext { monsters, space });
        }
        for (_, strike) in strikes.iter_mut() {
            strike.tick(());
        }
        for (_, pickup) in pickups.iter_mut() {
            pickup.tick(hero_at);
        }
        for (id, patch) in patches.iter_mut() {
            patch.tick(Lifetime { id, outbox });
        }
        for (id, text) in texts.iter_mut() {
            text.tick(Lifetime { id, outbox });
        }
        for (id, aura) in auras.iter_mut() {
            let monster_at = monsters
                .get(aura.holder)
                .map(|monster| monster.mover.position());
            aura.tick(AuraContext {
                id,
                holder_at: monster_at.or((aura.holder == hero_id).then_some(hero_at)),
                outbox,
            });
        }
    }
}

fn mark_hazards(strikes: &Pool<Strike>, patches: &Pool<Patch>, space: &mut Space) {
    let traps = strikes
        .values()
        .filter(|strike| strike.is_hostile())
        .map(|trap| trap.zone.origin);
    let fires = patches
        .values()
        .filter(|patch| matches!(patch.kind, PatchKind::Fire(_)));
    space.danger.clear();
    traps
        .chain(fires.map(|fire| fire.tile))
        .for_each(|tile| space.danger.mark(tile));
}

/// Marks the monsters' warnings and counts their turns.
fn survey(attackers: &[Id], monsters: &Pool<Monster>, turns: &mut Turns, space: &mut Space) {
    for (id, monster) in attackers
        .iter()
        .filter_map(|&id| Some((id, monsters.get(id)?)))
    {
        if monster.combat.wind_up().is_some() {
            monster
                .combat
                .targets()
                .iter()
                .for_each(|&tile| space.danger.mark(tile));
        }
        if turns.is_limited() {
            turns.count(id, monster.turn_held_for(), monster.brain.waiting);
            turns.is_anyone_shut_out |= monster.brain.is_shut_out();
        }
    }
}
