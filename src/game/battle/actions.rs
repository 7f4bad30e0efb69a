//! What each action of the language does.

use super::state::Battle;
use crate::engine::{Timer, Vec2};
use crate::game::content::{Action, Spill, Trap, TrapStyle};
use crate::game::objects::{
    Aim, Cause, CueKind, Hazard, Marked, Occasion, Party, Patch, PatchKind, Spawn, Strike,
};
use crate::game::space::{Area, Ground, MAX_STEPS, Tile, Zone};

/// With nothing else to go by, a rule of the hero's aims at the nearest monster within this many tiles.
const AIMING_RANGE: i32 = 8;

impl Battle<'_> {
    pub(super) fn perform(&mut self, actions: &[Action], occasion: &Occasion) {
        for action in actions {
            self.act(action, occasion);
        }
    }

    fn act(&mut self, action: &Action, occasion: &Occasion) {
        let fire = PatchKind::fire_from(occasion.damage.amount);
        match (action, occasion.holder) {
            (Action::Affect(affect), _) => self.affect(affect, occasion),
            (&Action::Drop(loot), _) => self.drop_loot(loot, occasion.at),
            (Action::Leave(Spill::Fire), _) => {
                self.spill(occasion, |ground| (ground != Ground::Water).then_some(fire))
            }
            (Action::Leave(Spill::Hole), _) => self.spill(occasion, |ground| Some(PatchKind::Hole(ground))),
            (Action::Leave(Spill::Wall), _) => self.spill(occasion, |ground| Some(PatchKind::Wall(ground))),
            (Action::LightOil, _) => self.spill(occasion, |ground| (ground == Ground::Oil).then_some(fire)),
            (&Action::Ground { ground, area, is_central }, _) => {
                let origin = if is_central { self.whereabouts.centre } else { occasion.at };
                self.lay_ground(
                    ground,
                    area.map(|area| Zone { area, origin, aim: self.heading(occasion) }),
                    occasion,
                );
            }

            (Action::Strike, Party::Monster(id, _)) => self.strike_marked_tiles(id, occasion),
            (&Action::Shoot(speed), Party::Monster(id, _)) => self.shoot(id, speed, occasion),
            (Action::Charge, Party::Monster(id, _)) => self.rush(id, true),
            (Action::Leap, Party::Monster(id, _)) => self.rush(id, false),
            (Action::Throw, Party::Monster(id, _)) => self.throw_ally(id),
            (&Action::Raise(health), Party::Monster(id, _)) => self.raise_the_dead(id, health, occasion),
            (Action::Pull, holder @ Party::Monster(..)) => {
                if let Some(tile) = self.scope().tile_of(holder).filter(|_| occasion.has_hit_hero) {
                    self.drag_hero(tile);
                }
            }
            (&Action::Blast { damage, area, is_on_hero, trap }, Party::Monster(..)) => {
                self.blast(
                    damage,
                    area,
                    if is_on_hero { self.hero.tile() } else { occasion.at },
                    trap,
                    occasion,
                );
            }
            (&Action::Summon(kind, count), Party::Monster(id, _)) => {
                self.summon(id, kind, count, occasion.at)
            }
            (&Action::Split(kind, count), Party::Monster(id, breed)) => {
                self.split_up(id, kind.unwrap_or(breed.kind), count)
            }
            (&Action::Blink(steps), Party::Monster(id, _)) => self.blink(id, steps),
            (Action::Explode, Party::Monster(id, _)) => {
                if let Some(monster) = self.monsters.get(id).filter(|monster| !monster.health.is_spent()) {
                    self.outbox.cue(monster.mover.position(), CueKind::Sprung(TrapStyle::Fire));
                    self.destroy(id, Vec2::ZERO, None);
                }
            }

            (&Action::Cast(cast), Party::Hero) => self.cast_freely(cast, occasion),
            (Action::Attack(attack), Party::Hero) => self.attack_freely(attack, occasion),
            (&Action::Trail(damage, area), Party::Hero) => self.lay_trail(damage, area, occasion),
            (&Action::Guard(length), Party::Hero) => {
                self.hero.hit_safety = Timer::running(length.max(self.hero.hit_safety.left()))
            }
            (&Action::Ink(share), Party::Hero) => self.hero.ink.add(share),
            (Action::RechargeDash, Party::Hero) => self.hero.dash_cooldown = Timer::default(),
            (&Action::Gold(gold), Party::Hero) => self.hero.gold = self.hero.gold.saturating_add(gold).max(0),
            (&Action::Revive(health), Party::Hero) => {
                self.hero.health.now = self.hero.health.now.max(health.min(self.hero.health.max));
                self.outbox.cue(self.hero.mover.position(), CueKind::Healed);
            }

            // A trait can be held by either side, and then the other side's actions do nothing.
            (
                Action::Strike
                | Action::Shoot(_)
                | Action::Charge
                | Action::Leap
                | Action::Throw
                | Action::Raise(_)
                | Action::Pull
                | Action::Blast { .. }
                | Action::Summon(..)
                | Action::Split(..)
                | Action::Blink(_)
                | Action::Explode,
                Party::Hero,
            )
            | (
                Action::Cast(_)
                | Action::Attack(_)
                | Action::Trail(..)
                | Action::Guard(_)
                | Action::Ink(_)
                | Action::RechargeDash
                | Action::Gold(_)
                | Action::Revive(_),
                Party::Monster(..),
            ) => {}
        }
    }

    /// Fills the scratch tiles with the marked floor.
    pub(super) fn gather_marked(&mut self, occasion: &Occasion) {
        let tiles = match (&occasion.marked, occasion.holder) {
            (Marked::One(tile), _) => std::slice::from_ref(tile),
            (Marked::ByMove, Party::Monster(id, _)) => {
                self.monsters.get(id).map_or(&[][..], |it| it.combat.targets())
            }
            (Marked::ByMove, Party::Hero) | (Marked::None, _) => &[],
        };
        self.scratch.marked.clear();
        self.scratch.marked.extend(tiles.iter().filter(|&&tile| self.space.map().is_walkable(tile)));
    }

    fn spill(&mut self, occasion: &Occasion, patch_on: impl Fn(Ground) -> Option<PatchKind>) {
        self.gather_marked(occasion);
        // A hero who is on a warning keeps the ways out that it was timed for.
        let fleeing = Some(self.hero.tile()).filter(|&tile| self.space.danger.threatens(tile));
        for &tile in &self.scratch.marked {
            let is_in_the_way = |kind: &_| {
                matches!(kind, PatchKind::Wall(_))
                    && fleeing.is_some_and(|hero| hero.steps_to(tile) <= MAX_STEPS)
            };
            if let Some(kind) = patch_on(self.space.map().get(tile)).filter(|kind| !is_in_the_way(kind)) {
                self.outbox.events.create(Spawn::Patch(Patch::new(kind, tile)));
            }
        }
    }

    fn lay_ground(&mut self, ground: Ground, zone: Option<Zone>, occasion: &Occasion) {
        match zone {
            Some(zone) => self.gather_floor(zone),
            None => self.gather_marked(occasion),
        }
        for &tile in &self.scratch.marked {
            // The tile under the hero is spared a trap, so that there is always somewhere safe for loot to go.
            let is_spared = !ground.is_safe() && tile == self.hero.tile();
            if self.space.map().get(tile) != Ground::Bridge && !is_spared {
                self.space.set_ground(tile, ground);
            }
        }
    }

    fn gather_floor(&mut self, zone: Zone) {
        self.scratch.marked.clear();
        self.scratch.marked.extend(zone.tiles().filter(|&tile| self.space.map().is_walkable(tile)));
    }

    /// It is dropped if it would leave the hero no way out.
    fn blast(&mut self, damage: i32, area: Area, origin: Tile, trap: Option<Trap>, occasion: &Occasion) {
        let Party::Monster(id, breed) = occasion.holder else { return };
        self.gather_floor(Zone { area, origin, aim: self.heading(occasion) });
        let Some(left) = self.scratch.allowance.hazards.checked_sub(self.scratch.marked.len()) else {
            return;
        };
        let Some(damage) = self.damage_of(id, damage) else { return };
        let Some(warning) = self.space.claim(&self.scratch.marked, self.hero.escape()) else { return };
        self.scratch.allowance.hazards = left;
        let hazard = Hazard { cause: Cause::Monster(breed.kind), damage, trap };
        for &tile in &self.scratch.marked {
            self.outbox.events.create(Spawn::Strike(Strike::hazard(hazard, tile, warning)));
        }
        self.outbox.cue(origin.centre(), CueKind::Warned);
    }

    /// The way in which the holder aims an area or an attack.
    pub(super) fn heading(&self, occasion: &Occasion) -> Vec2 {
        match occasion.holder {
            Party::Hero if occasion.push != Vec2::ZERO => occasion.push,
            Party::Hero => {
                let from = self.hero.tile();
                let nearest =
                    self.targets_near(from, AIMING_RANGE).map(|(_, it)| it.tile()).find(|&it| it != from);
                nearest.map_or(self.hero.mover.facing.vector(), |tile| tile.centre() - from.centre())
            }
            holder @ Party::Monster(..) => {
                Aim { origin: self.scope().tile_of(holder).unwrap_or(occasion.at), target: self.hero.tile() }
                    .vector()
            }
        }
    }
}
