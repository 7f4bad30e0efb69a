//! Taking away what is left of a fight, with no death and no reward.

use crate::engine::Pool;
use crate::game::components::Ailments;
use crate::game::content::Content;
use crate::game::objects::{Bodies, Commands, CueKind, Duty, Monster, Objects, Reports, Spawn};

/// The monsters that are meant vanish, if they are awake and alive.
pub fn dismiss(
    is_meant: impl Fn(&Monster) -> bool,
    monsters: &Pool<Monster>,
    commands: &mut Commands,
    reports: &mut Reports,
) {
    for (id, monster) in monsters.iter() {
        if is_meant(monster) && monster.is_active() {
            reports.cue(monster.position(), CueKind::Vanished(monster.kind));
            commands.delete(id);
        }
    }
}

/// No burn outlasts its fight.
pub fn put_out_heroes(bodies: &mut Bodies) {
    for (_, hero) in bodies.heroes.iter_mut() {
        hero.body.ailments = Ailments::default();
    }
}

/// Nothing is left that could hurt a hero, or stand between a hero and the way on.
pub fn dismiss_threats(
    content: &Content,
    bodies: &mut Bodies,
    objects: &Objects,
    commands: &mut Commands,
    reports: &mut Reports,
) {
    let is_of_the_fight =
        |monster: &Monster| monster.role.is_minion() || monster.details.duty != Duty::None;
    dismiss(is_of_the_fight, &bodies.monsters, commands, reports);
    put_out_heroes(bodies);

    // The last blow may be about to leave something, such as the splinters of a champion.
    commands.events.cancel(|spawn| match spawn {
        Spawn::Monster(monster) => content[monster.kind].role.is_minion(),
        Spawn::Missile(missile) => missile.is_hostile(),
        Spawn::Strike(strike) => strike.is_hostile(),
        Spawn::Patch(patch) => patch.is_hostile(),
        Spawn::Pickup(_) | Spawn::Aura(_) | Spawn::DamageText(_) => false,
    });

    let missiles = objects
        .missiles
        .iter()
        .filter_map(|(id, it)| it.is_hostile().then_some(id));
    let strikes = objects
        .strikes
        .iter()
        .filter_map(|(id, it)| it.is_hostile().then_some(id));
    let patches = objects
        .patches
        .iter()
        .filter_map(|(id, it)| it.is_hostile().then_some(id));
    for id in missiles.chain(strikes).chain(patches) {
        commands.delete(id);
    }
}
