//! What a monster's death gives and leaves behind.

use super::state::Battle;
use crate::engine::{Id, Percent, Timer, Vec2};
use crate::game::content::{Boon, MonsterKind, Role};
use crate::game::lines::Mark;
use crate::game::objects::{CueKind, Loot, MonsterSpawn, Pickup, Spawn};
use crate::game::space::{Bulk, Tile};

const GOLD_CHANCE: Percent = Percent(12);
const POT_HEART_CHANCE: Percent = Percent(12);
const WILDFIRE_RANGE: i32 = 2;
const ELITE_EXPERIENCE: i32 = 4;

impl Battle<'_> {
    /// A death with no hit: the monster blows itself up, or goes over the edge into `gap`.
    pub(super) fn destroy(&mut self, id: Id, push: Vec2, gap: Option<Tile>) {
        let Some(monster) = self.monsters.get_mut(id) else { return };
        monster.health.now = 0;
        self.outbox.events.delete(id);
        self.pay_out(id, push, gap);
    }

    pub(super) fn pay_out(&mut self, id: Id, push: Vec2, gap: Option<Tile>) {
        let Some(monster) = self.monsters.get(id) else { return };
        let (kind, tile, elite, burn) =
            (monster.kind, monster.tile(), monster.elite, monster.ailments.burn_left());
        let (spec, pays) = (&self.content.bestiary[kind], monster.pays);
        let killed = CueKind::Killed { kind, facing: monster.mover.facing, push, fell: gap.is_some() };
        self.outbox.cue(gap.map_or(monster.mover.position(), Tile::centre), killed);
        if spec.role == Role::Prop {
            let loot = if self.rng.chance(POT_HEART_CHANCE) { Loot::Heart(5) } else { Loot::Gold(2) };
            return self.drop_loot(loot, tile);
        }
        self.hero.tally.kills = self.hero.tally.kills.saturating_add(1);
        if spec.role == Role::Dummy {
            return;
        }
        self.apply_boons(tile, burn);
        if pays {
            self.hero.level.earn(spec.cost * if elite.is_some() { ELITE_EXPERIENCE } else { 1 });
            if spec.bulk != Bulk::Swarmer && self.rng.chance(GOLD_CHANCE) {
                self.drop_loot(Loot::Gold(spec.cost), tile);
            }
        }
        for loot in elite.map(Loot::Mark).into_iter().chain(spec.lurks.then_some(Loot::Chest)) {
            self.drop_loot(loot, tile);
        }
        let own = spec.splits_into.as_ref().map(|(id, count)| (self.content.bestiary.kind(id), *count));
        let as_elite = (elite == Some(Mark::Split)).then_some((kind, 3));
        for (kind, count) in own.into_iter().chain(as_elite).filter(|_| gap.is_none()) {
            self.summon(kind, count, tile, None);
        }
    }

    pub(super) fn summon(&mut self, kind: MonsterKind, count: i32, near: Tile, mark: Option<Mark>) {
        const FURTHEST: i32 = 4;
        let is_free = |&tile: &Tile| {
            self.space.flow().distance(tile).is_some() && self.space.can_stand(tile, Bulk::Normal)
        };
        for tile in near.spiral(FURTHEST).filter(is_free).step_by(2).take(count as usize) {
            self.outbox.events.create(Spawn::Monster(MonsterSpawn::offspring(kind, tile, mark)));
        }
    }

    fn apply_boons(&mut self, tile: Tile, burn: i32) {
        if self.hero.boons.has(Boon::Flourish) {
            self.hero.dash_cooldown = Timer::default();
        }
        if burn > 0 && self.hero.boons.has(Boon::Wildfire) {
            let caught: [_; 4] = {
                let mut near = self.target_near(tile, WILDFIRE_RANGE).map(|(id, _)| id).fuse();
                std::array::from_fn(|_| near.next())
            };
            for id in caught.into_iter().flatten() {
                self.monsters.get_mut(id).into_iter().for_each(|monster| monster.ailments.ignite(burn));
            }
        }
    }

    fn drop_loot(&mut self, loot: Loot, near: Tile) {
        let tile = self.space.map().safe_tile_near(near, |tile| self.space.flow().distance(tile).is_some());
        self.outbox.events.create(Spawn::Pickup(Pickup::free(loot, tile)));
    }
}
