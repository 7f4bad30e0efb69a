//! Taking, buying and using what lies on the floor.

use super::conversation;
use super::stairs::descend;
use super::state::Run;
use crate::engine::{Contact, Id, Pool, Touch};
use crate::game::battle::{Battle, Hit, HitKind, apply_hit};
use crate::game::content::{Bargain, Loot, Mode, Stat};
use crate::game::input::Action;
use crate::game::lines::Place;
use crate::game::objects::{Commands, CueKind, Hero, Objects, Pickup, Spawn};
use crate::game::space::{Space, Tile};
use crate::game::start::Start;

/// The nearest thing within reach that waits for the use key.
pub fn usable_pickup<'a>(
    run: &Run,
    mode: Mode,
    hero: &Hero,
    pickups: &'a Pool<Pickup>,
) -> Option<(Id, &'a Pickup)> {
    // A fight that can be won has to be, first.
    let has_a_fight_to_win = run.fight.is_some() || mode.rules().has_chapters;
    if run.is_fighting && has_a_fight_to_win {
        return None;
    }
    let is_near = |pickup: &Pickup| {
        // People at home are greeted from further off, so that the hero need not stand in front of them.
        let is_a_resident = mode.rules().is_home && matches!(pickup.loot, Loot::Person(_));
        let reach = if is_a_resident { 2 } else { 1 };
        !pickup.is_taken_by_touch() && pickup.tile().steps_to(hero.tile()) <= reach
    };
    let near = pickups.iter().filter(|(_, pickup)| is_near(pickup));
    near.min_by_key(|(_, pickup)| pickup.tile().distance_squared(hero.tile()))
}

/// Puts loot on safe floor near a tile, clear of anything else that lies there or is about to.
pub fn place_loot(
    loot: Loot,
    near: Tile,
    pickups: &Pool<Pickup>,
    space: &Space,
    commands: &mut Commands,
) {
    let is_clear = |tile| {
        let coming = commands.events.creations().filter_map(Spawn::as_pickup);
        let mut all = pickups.values().chain(coming);
        all.all(|pickup| pickup.is_taken_by_touch() || pickup.tile().steps_to(tile) > 1)
    };
    let tile = space.reachable_tile_near(near, is_clear);
    commands.create(Spawn::Pickup(Pickup::free(loot, tile)));
}

/// Each hero takes what it has touched, if it has a use for it.
pub fn collect(
    contacts: &[Contact],
    run: &mut Run,
    start: &Start,
    objects: &Objects,
    battle: &mut Battle<'_>,
) {
    // Contacts are sorted by object, so two heroes who touch one pickup come together.
    let mut last_taken = None;
    for contact in contacts {
        if contact.touch != Touch::Exit
            && last_taken != Some(contact.id)
            && let Some(pickup) = objects.pickups.get(contact.id)
            && battle
                .bodies
                .hero(contact.other)
                .has_use_for(pickup, battle.content)
        {
            last_taken = Some(contact.id);
            pick_up(
                contact.other,
                (contact.id, pickup),
                run,
                start,
                objects,
                battle,
            );
        }
    }
}

/// Answers the leader's use key.
pub fn use_nearest(run: &mut Run, start: &Start, objects: &Objects, battle: &mut Battle<'_>) {
    let hero_id = battle.bodies.leader_id;
    let hero = battle.bodies.leader_mut();
    let Some((id, pickup)) = usable_pickup(run, start.mode, hero, &objects.pickups) else {
        return;
    };
    let is_pressed = hero.controls.use_press(Action::Use);
    if !is_pressed {
        return;
    }
    if !hero.has_use_for(pickup, battle.content) {
        battle.reports.cue(hero.position(), CueKind::Refused);
        return;
    }

    pick_up(hero_id, (id, pickup), run, start, objects, battle);
    if pickup.loot != Loot::Stairs {
        battle.reports.is_at_checkpoint = true;
    }
}

fn pick_up(
    hero_id: Id,
    (id, pickup): (Id, &Pickup),
    run: &mut Run,
    start: &Start,
    objects: &Objects,
    battle: &mut Battle<'_>,
) {
    let is_on_the_rack = run.visit.is_some() && matches!(pickup.loot, Loot::Weapon(_));
    if !pickup.loot.is_a_resident() && !is_on_the_rack {
        battle.commands.delete(id);
    }
    battle
        .reports
        .cue(pickup.position, CueKind::Collected(pickup.loot));

    let content = battle.content;
    let hero = battle.bodies.hero_mut(hero_id);
    let mut leave = |loot| {
        place_loot(
            loot,
            pickup.tile(),
            &objects.pickups,
            battle.space,
            battle.commands,
        )
    };
    hero.gold -= pickup.price;
    match pickup.loot {
        Loot::Gold(gold) => {
            hero.gold = hero
                .gold
                .saturating_add(hero.stats.bonus(Stat::Gold).of(gold))
        }
        Loot::Heart(health) => {
            hero.body.health.heal(health);
        }
        Loot::Potion => hero.potions = hero.potions.saturating_add(1),
        Loot::Offer => run.marks_owed = run.marks_owed.saturating_add(1),
        Loot::Boon => hero.level.unspent = hero.level.unspent.saturating_add(1),
        Loot::Mark(mark) => hero.loadout.put(Place::Hand, Some(mark)),
        Loot::Weapon(weapon) if is_on_the_rack => hero.weapon = weapon,
        Loot::Weapon(weapon) => {
            leave(Loot::Weapon(hero.weapon));
            hero.weapon = weapon;
        }
        Loot::Chest => {
            let has_a_potion = battle.rng.chance(content.prices.chest_potion_chance);
            leave(Loot::Gold(content.prices.chest_gold));
            leave(if has_a_potion {
                Loot::Potion
            } else {
                Loot::Offer
            });
        }
        Loot::Shrine(bargain) => strike_bargain(bargain, hero_id, run, battle),
        Loot::Stairs => descend(
            run,
            start.mode.rules().is_one_long_fight || battle.run_info.next_chapter.is_none(),
            battle.bodies,
            objects,
            battle.commands,
        ),
        Loot::Page | Loot::Person(_) => {
            conversation::begin(pickup.loot, pickup.tile(), run, battle)
        }
    }
}

fn strike_bargain(bargain: Bargain, hero_id: Id, run: &mut Run, battle: &mut Battle<'_>) {
    let cost = battle.content.prices.of(bargain);
    let hero = battle.bodies.hero_mut(hero_id);
    match bargain {
        Bargain::Flesh => {
            hero.body.health.change_max(-cost);
            run.marks_owed = run.marks_owed.saturating_add(1);
        }
        Bargain::Blood => {
            hero.level.unspent = hero.level.unspent.saturating_add(1);
            apply_hit(battle, &Hit::new(HitKind::Price, hero_id, cost));
        }
        Bargain::Tithe => {
            hero.gold = 0;
            hero.body.health.heal(hero.body.health.missing());
        }
    }
}
