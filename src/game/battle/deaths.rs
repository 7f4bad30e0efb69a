//! What a monster's death gives and leaves behind.

use super::effects::first;
use super::state::Battle;
use crate::engine::{Id, Percent, Vec2};
use crate::game::content::{ATTACK_RANGE, Loot, Mode, Moment, Role, Trigger};
use crate::game::lines::Attack;
use crate::game::objects::{Actor, CueKind, Pickup, RuleContext, Spawn};
use crate::game::space::{Bulk, Tile};

const GOLD_CHANCE: Percent = Percent(12);
const POT_HEART_CHANCE: Percent = Percent(12);
const ELITE_EXPERIENCE: i32 = 4;

impl Battle<'_> {
    /// A death with no hit: the monster blows itself up, or goes over the edge into `gap`.
    pub fn destroy(&mut self, id: Id, push: Vec2, gap: Option<Tile>) {
        let Some(monster) = self
            .monsters
            .get_mut(id)
            .filter(|monster| !monster.health.is_spent())
        else {
            return;
        };
        monster.health.now = 0;
        self.outbox.events.delete(id);
        self.on_death(id, push, gap, None);
    }

    pub(super) fn on_death(
        &mut self,
        id: Id,
        push: Vec2,
        gap: Option<Tile>,
        attack: Option<Attack>,
    ) {
        let Some(monster) = self.monsters.get(id) else {
            return;
        };
        let kind = monster.kind;
        let tile = monster.tile();
        let elite = monster.elite;
        let pays = monster.pays;
        let spec = &self.content[kind];
        let actor = monster.actor(id);
        let lineage = monster.lineage;
        let seen_by = |holder| RuleContext {
            push,
            attack,
            fell: gap.is_some(),
            ..RuleContext::between(holder, actor, tile)
        };
        let killed = CueKind::Killed {
            kind,
            letter: lineage.letter,
            facing: monster.mover.facing,
            push,
            fell: gap.is_some(),
        };
        self.outbox
            .cue(gap.map_or(monster.mover.position(), Tile::centre), killed);
        if spec.role == Role::Prop {
            let loot = if self.rng.chance(POT_HEART_CHANCE) {
                Loot::Heart(5)
            } else {
                Loot::Gold(2)
            };
            self.drop_loot(loot, tile);
        } else {
            self.hero.tally.kills = self.hero.tally.kills.saturating_add(1);
        }
        if spec.role == Role::Boss {
            self.outbox.moments.push((Moment::Boss, Some(kind)));
            self.hero.tally.has_outlasted |= self.run_info.mode == Mode::Flood;
        }
        if spec.role.is_hostile() {
            self.raise(Trigger::Kill, seen_by(Actor::Hero));
            if pays {
                self.hero
                    .level
                    .earn(spec.cost * if elite.is_some() { ELITE_EXPERIENCE } else { 1 });
                if spec.bulk != Bulk::Swarmer && self.rng.chance(GOLD_CHANCE) {
                    self.drop_loot(Loot::Gold(spec.cost), tile);
                }
            }
            elite
                .into_iter()
                .for_each(|elite| self.drop_loot(Loot::Mark(elite.mark), tile));
        }
        self.raise(
            Trigger::Death,
            RuleContext {
                other: Some(Actor::Hero),
                ..seen_by(actor)
            },
        );
        if spec.role == Role::Part {
            if let Some((id, parent)) = lineage
                .parent
                .and_then(|id| Some((id, self.monsters.get_mut(id)?)))
                && parent.part_slots.holds(lineage.slot)
            {
                parent.part_slots.release(lineage.slot);
                self.tell(id, Trigger::PartDeath, seen_by);
            }
        } else if spec.role.is_hostile() && !self.scratch.has_no_death_listeners {
            for id in first(self.scope().hostiles_near(tile, ATTACK_RANGE))
                .into_iter()
                .flatten()
            {
                self.tell(id, Trigger::AllyDeath, seen_by);
            }
        }
    }

    /// Only a monster that is alive and awake takes any notice.
    fn tell(&mut self, id: Id, trigger: Trigger, seen_by: impl Fn(Actor) -> RuleContext) {
        if let Some(monster) = self
            .monsters
            .get(id)
            .filter(|it| it.is_awake() && !it.health.is_spent())
        {
            self.raise(trigger, seen_by(monster.actor(id)));
        }
    }

    pub(super) fn drop_loot(&mut self, loot: Loot, near: Tile) {
        let tile = self.space.reachable_tile_near(near, |_| true);
        self.outbox
            .events
            .create(Spawn::Pickup(Pickup::free(loot, tile)));
    }
}
