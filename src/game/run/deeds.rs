//! What an answer costs and does.

use super::deck::marks_in_play;
use super::looting::place_loot;
use crate::engine::{Pool, Rng};
use crate::game::battle::{Battle, Hit, HitKind, apply_hit};
use crate::game::content::{Content, Deed, Loot};
use crate::game::lines::{Line, Loadout, Mark, Place, Sentence};
use crate::game::objects::{Hero, Pickup};
use crate::game::start::Start;

/// Whether the hero can pay for all the deeds in turn, and has what each works on.
pub fn can_afford(hero: &Hero, deeds: &[Deed], content: &Content) -> bool {
    let mut gold = hero.gold;
    let mut health = hero.body.health.now;
    let mut max_health = hero.body.health.max;
    let mut potions = hero.potions;

    for &deed in deeds {
        match deed {
            Deed::Gold(more) => gold = gold.saturating_add(more),
            Deed::Health(more) => health = health.saturating_add(more),
            Deed::MaxHealth(more) => max_health = max_health.saturating_add(more),
            Deed::Potions(more) => potions = potions.saturating_add(more),
            Deed::Boon(boon) if hero.boons.count(boon) >= content[boon].max => return false,
            Deed::Slot if hero.loadout.slots() >= Sentence::LONGEST => return false,
            Deed::Erase(line) | Deed::Copy(line) | Deed::Recast(line) | Deed::Rewrite(line) => {
                if hero.loadout.line(line).length() == 0 {
                    return false;
                }
            }
            Deed::SellSpares(_) if filled_spares(hero.loadout).next().is_none() => {
                return false;
            }
            Deed::Drop(_) | Deed::Boon(_) | Deed::Slot | Deed::SellSpares(_) => {}
        }
        if gold < 0 || potions < 0 || health <= 0 || max_health <= 0 {
            return false;
        }
    }
    true
}

pub(super) fn carry_out(
    deed: Deed,
    start: &Start,
    pickups: &Pool<Pickup>,
    rng: &mut Rng,
    battle: &mut Battle<'_>,
) {
    let id = battle.bodies.leader_id;
    let hero = battle.bodies.leader_mut();
    let dealt = marks_in_play(start, hero, battle.content);
    let loadout = hero.loadout;

    match deed {
        Deed::Recast(line) => recast(last_slot(line, loadout), &dealt, &mut hero.loadout, rng),
        Deed::Rewrite(line) => {
            for slot in 0..loadout.slots() {
                recast(Place::Slot(line, slot), &dealt, &mut hero.loadout, rng);
            }
        }
        Deed::Erase(line) => hero.loadout.put(last_slot(line, loadout), None),
        Deed::Copy(line) => {
            if let Some(mark) = loadout.get(last_slot(line, loadout)) {
                place_loot(
                    Loot::Mark(mark),
                    hero.tile(),
                    pickups,
                    battle.space,
                    battle.commands,
                );
            }
        }
        Deed::Drop(loot) => place_loot(loot, hero.tile(), pickups, battle.space, battle.commands),
        Deed::Gold(more) => hero.gold = hero.gold.saturating_add(more),
        Deed::Potions(more) => hero.potions = hero.potions.saturating_add(more),
        Deed::Health(more) if more >= 0 => {
            hero.body.health.heal(more);
        }
        Deed::Health(less) => {
            apply_hit(battle, &Hit::new(HitKind::Price, id, less.saturating_neg()));
        }
        Deed::MaxHealth(more) => hero.body.health.change_max(more),
        Deed::Boon(boon) => hero.take_boon(boon, battle.content),
        Deed::Slot => hero.loadout.grow_to(loadout.slots() + 1),
        Deed::SellSpares(gold) => {
            for spare in filled_spares(loadout) {
                hero.loadout.put(spare, None);
                hero.gold = hero.gold.saturating_add(gold);
            }
        }
    }
}

/// Replaces the mark in `place`, if there is one, with another of those that are `dealt`.
fn recast(place: Place, dealt: &[Mark], loadout: &mut Loadout, rng: &mut Rng) {
    if let Some(old) = loadout.get(place) {
        let others: Vec<Mark> = dealt.iter().copied().filter(|&mark| mark != old).collect();
        loadout.put(place, rng.pick(&others));
    }
}

fn last_slot(line: Line, loadout: Loadout) -> Place {
    Place::Slot(line, loadout.line(line).length().saturating_sub(1))
}

fn filled_spares(loadout: Loadout) -> impl Iterator<Item = Place> {
    (0..Loadout::SPARES)
        .map(Place::Spare)
        .filter(move |&spare| loadout.get(spare).is_some())
}
