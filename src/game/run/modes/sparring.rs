//! Bringing on the foes of the practice page.

use crate::game::battle::Battle;
use crate::game::components::Health;
use crate::game::content::{Content, MonsterKind, Role, Sparring};
use crate::game::objects::{Commands, MonsterSpawn, Objects, Spawn};
use crate::game::run::dismissal::dismiss_threats;
use crate::game::run::fights::start_afresh;
use crate::game::run::state::Run;
use crate::game::space::{Space, Tile};

const STEPS_AWAY: i32 = 4;
const DUMMY_HEALTH: i32 = 1_000_000_000;

/// Each round is a new fight, at full health.
pub fn spar(sparring: Sparring, run: &Run, objects: &Objects, battle: &mut Battle<'_>) {
    let is_boss_dead = battle
        .bodies
        .monsters
        .values()
        .any(|it| it.role == Role::Boss && !it.body.is_alive());
    if is_boss_dead {
        dismiss_threats(
            battle.content,
            battle.bodies,
            objects,
            battle.commands,
            battle.reports,
        );
    }

    let has_a_partner = battle
        .bodies
        .monsters
        .values()
        .any(|it| it.role.is_opponent());
    if has_a_partner || !run.breather.is_ready() {
        return;
    }
    let bulk = battle.content[sparring.foe].bulk;
    let Some(middle) = battle.space.arrival_tile(STEPS_AWAY, bulk, battle.rng) else {
        return;
    };

    for (_, hero) in battle.bodies.heroes.iter_mut() {
        hero.body.health.heal(hero.body.health.missing());
    }
    start_afresh(battle, None, false);
    let hero = battle.bodies.leader().tile();
    bring_on(
        sparring,
        middle,
        hero,
        battle.content,
        battle.space,
        battle.commands,
    );
}

fn bring_on(
    sparring: Sparring,
    middle: Tile,
    hero: Tile,
    content: &Content,
    space: &mut Space,
    commands: &mut Commands,
) {
    let spec = &content[sparring.foe];
    let count = if spec.role == Role::Boss {
        1
    } else {
        sparring.count
    };
    for _ in 0..count {
        let is_free = |&tile: &Tile| {
            space.can_stand(tile, spec.bulk)
                && space.map().get(tile).is_safe()
                && !spec.bulk.footprint(tile).contains(hero)
        };
        let Some(tile) = middle.spiral(STEPS_AWAY).find(is_free) else {
            return;
        };
        space.crowd.occupy(tile, spec.bulk);
        commands.create(Spawn::Monster(partner(sparring.foe, spec.role, tile)));
    }
}

fn partner(kind: MonsterKind, role: Role, tile: Tile) -> MonsterSpawn {
    if role == Role::Dummy {
        MonsterSpawn {
            health: Some(Health::full(DUMMY_HEALTH)),
            ..MonsterSpawn::dormant(kind, tile)
        }
    } else {
        MonsterSpawn {
            pays: false,
            ..MonsterSpawn::gathering(kind, tile)
        }
    }
}
