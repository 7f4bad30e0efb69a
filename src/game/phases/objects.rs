//! The object phase: every object ticks its status and its components.

use crate::engine::{Component, Object, Pool, Rng, Time};
use crate::game::content::Content;
use crate::game::input::Input;
use crate::game::objects::{HeroContext, Missile, Monster, MonsterContext, Objects, Outbox, PatchKind};
use crate::game::space::{Space, Tile};

/// How far a seeking missile looks.
const SEEKING_RANGE: i32 = 6;

pub struct ObjectPhase<'a> {
    pub input: &'a Input,
    pub content: &'a Content,
    pub space: &'a mut Space,
    pub rng: &'a mut Rng,
    pub outbox: &'a mut Outbox,
    pub scratch: &'a mut Vec<Tile>,
}

impl ObjectPhase<'_> {
    pub fn run(self, objects: &mut Objects) {
        let Self { input, content, space, rng, outbox, scratch } = self;
        mark_danger(objects, space);
        let Some((_, hero)) = objects.heroes.iter_mut().next() else { return };
        let stood_on = hero.tile();
        hero.tally.ticks = hero.tally.ticks.saturating_add(1);
        hero.tick(HeroContext { input, content, space, monsters: &objects.monsters, outbox });

        let mut escape = hero.escape();
        if hero.mover.new_step().is_some() {
            // The map phase has yet to accept the step.
            escape.from = stood_on;
        }
        for (id, monster) in objects.monsters.iter_mut() {
            let spec = &content.bestiary[monster.kind];
            monster.tick(MonsterContext { id, spec, hero: escape, space, rng, outbox, scratch });
        }
        for (_, missile) in objects.missiles.iter_mut() {
            if missile.is_steering() {
                seek(missile, &objects.monsters, space);
            }
            missile.fly();
        }
        for (_, strike) in objects.strikes.iter_mut() {
            strike.fuse.tick(Time::TICK);
        }
        for (_, pickup) in objects.pickups.iter_mut() {
            pickup.tick(hero.mover.position());
        }
        for (id, patch) in objects.patches.iter_mut() {
            if patch.tick(Time::TICK, ()) {
                outbox.events.delete(id);
            }
        }
        for (id, text) in objects.texts.iter_mut() {
            if text.life.tick(Time::TICK) {
                outbox.events.delete(id);
            }
        }
    }
}

fn mark_danger(objects: &Objects, space: &mut Space) {
    let warned = objects.warnings().flat_map(|(_, _, tiles)| tiles.iter().copied());
    let fires = objects.patches.values().filter(|patch| matches!(patch.kind, PatchKind::Fire(_)));
    space.danger.clear();
    warned.chain(fires.map(|fire| fire.tile)).for_each(|tile| space.danger.mark(tile));
}

/// Prefers a fresh victim, but comes back for the last one if there is no other.
fn seek(missile: &mut Missile, monsters: &Pool<Monster>, space: &Space) {
    let is_target = |&id: &_| monsters.get(id).is_some_and(Monster::is_target);
    missile.target = missile.target.filter(is_target).or_else(|| {
        let mut near =
            space.crowd.monsters_near(Tile::containing(missile.position), SEEKING_RANGE).filter(is_target);
        near.find(|&id| Some(id) != missile.last_victim).or(missile.last_victim)
    });
    if let Some(target) = missile.target.and_then(|id| monsters.get(id)) {
        missile.turn_towards(target.mover.position());
    }
}
