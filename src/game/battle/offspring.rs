//! Monsters that other monsters make: summons, splinters, the raised dead and parts.

use super::state::Battle;
use crate::engine::{Id, Percent};
use crate::game::components::{Health, PartSlot};
use crate::game::content::{Gait, MonsterKind, PartSpec, Role};
use crate::game::objects::{Actor, CueKind, Lineage, MonsterSpawn, RuleContext, Spawn};
use crate::game::space::{Bulk, Tile};

/// Summoning stops while this many monsters are awake, not counting parts.
const CROWDED: usize = 9;
/// What this many monsters have made in turn makes no more, so that summons and splits end.
const MAX_GENERATIONS: u8 = 3;
/// Nothing splits, or grows a part that has no place, with this many bodies within [`FURTHEST`], or they would
/// wall the hero in.
const PACKED: usize = 16;
/// Of one monster, in its life.
const MAX_SPLINTERS: u8 = 8;
/// How far from where it was wanted a monster may appear.
const FURTHEST: i32 = 4;

impl Battle<'_> {
    pub(super) fn summon(&mut self, summoner: Id, kind: MonsterKind, count: u8, near: Tile) {
        let Some(lineage) = self.lineage_from(summoner) else {
            return;
        };
        if self.content[kind].role == Role::Part {
            return self.regrow(summoner, kind, count);
        }
        let count_awake = || {
            self.monsters
                .values()
                .filter(|it| it.is_awake() && it.role != Role::Part)
                .count()
        };
        let awake = self.scratch.awake.get_or_insert_with(count_awake);
        if *awake < CROWDED {
            *awake += usize::from(count);
            self.spread(kind, count, near, lineage);
        }
    }

    pub(super) fn split_up(&mut self, id: Id, kind: MonsterKind, count: u8) {
        // A boss that split into its own kind could be beaten by killing a copy.
        let lineage = self
            .lineage_from(id)
            .filter(|_| self.content[kind].role == Role::Foe && !self.is_packed_round(id));
        let (Some(lineage), Some(monster)) = (lineage, self.monsters.get_mut(id)) else {
            return;
        };
        let count = count.min(MAX_SPLINTERS - monster.splinters);
        let near = monster.tile();
        monster.splinters += count;
        self.spread(
            kind,
            count,
            near,
            Lineage {
                heritage: None,
                ..lineage
            },
        );
    }

    /// Only what paid for its death comes back, so nothing does so twice.
    pub(super) fn raise_the_dead(&mut self, raiser: Id, share: Percent, context: &RuleContext) {
        let Some(Actor::Monster(id, _)) = context.other else {
            return;
        };
        let dead = self
            .monsters
            .get(id)
            .filter(|dead| dead.pays && dead.role == Role::Foe && !context.fell);
        let Some((dead, lineage)) = dead.zip(self.lineage_from(raiser)) else {
            return;
        };
        let kind = dead.kind;
        let health = Some(Health::full(share.of(dead.health.max).max(1)));
        if let Some(tile) = dead
            .tile()
            .spiral(FURTHEST)
            .find(|&tile| self.is_free(tile, dead.bulk))
        {
            self.monsters
                .get_mut(id)
                .into_iter()
                .for_each(|dead| dead.pays = false);
            self.outbox.cue(tile.centre(), CueKind::Healed);
            self.create(MonsterSpawn {
                health,
                ..MonsterSpawn::offspring(kind, tile, lineage)
            });
        }
    }

    /// In place of any that it had.
    pub(super) fn grow_parts(&mut self, parent: Id, parts: &[PartSpec]) {
        let Some(monster) = self.monsters.get_mut(parent).filter(|_| !parts.is_empty()) else {
            return;
        };
        monster.part_slots.begin_anew();
        monster
            .part_slots
            .vacancies()
            .zip(parts)
            .for_each(|(slot, part)| self.grow_part(parent, slot, part));
    }

    /// In the places of its lost parts of this kind. A kind that has no place grows beside it.
    fn regrow(&mut self, parent: Id, kind: MonsterKind, count: u8) {
        let Some(monster) = self.monsters.get(parent) else {
            return;
        };
        let places = self.content[monster.kind].parts_in(monster.phase);
        let beside = Some(PartSpec {
            kind,
            offset: [2, 2],
            is_central: false,
            letter: None,
        });
        let beside = beside.filter(|_| {
            places.iter().all(|place| place.kind != kind) && !self.is_packed_round(parent)
        });
        let vacant = monster.part_slots.vacancies().filter_map(|slot| {
            Some((
                slot,
                places
                    .get(usize::from(slot.index))
                    .copied()
                    .or(beside)
                    .filter(|it| it.kind == kind)?,
            ))
        });
        vacant
            .take(count.into())
            .for_each(|(slot, part)| self.grow_part(parent, slot, &part));
    }

    fn grow_part(
        &mut self,
        parent: Id,
        slot: PartSlot,
        &PartSpec {
            kind,
            offset,
            is_central,
            letter,
        }: &PartSpec,
    ) {
        let monster = self
            .monsters
            .get(parent)
            .filter(|it| it.role != Role::Part && !it.health.is_spent());
        let Some((lineage, monster)) = self.lineage_from(parent).zip(monster) else {
            return;
        };
        let origin = if is_central {
            self.run_info.centre
        } else {
            monster.tile()
        };
        let spec = &self.content[kind];
        let wanted = origin.shifted(offset[0].into(), offset[1].into());
        let Some(tile) = wanted
            .spiral(FURTHEST)
            .find(|&tile| self.is_free(tile, spec.bulk))
        else {
            return;
        };
        self.monsters
            .get_mut(parent)
            .into_iter()
            .for_each(|parent| parent.part_slots.take(slot));
        let offset = if spec.gait(0) == Gait::Follow {
            offset
        } else {
            [0; 2]
        };
        let lineage = Lineage {
            offset,
            slot,
            letter,
            ..lineage
        };
        self.create(MonsterSpawn::offspring(kind, tile, lineage));
    }

    fn spread(&mut self, kind: MonsterKind, count: u8, near: Tile, lineage: Lineage) {
        let bulk = self.content[kind].bulk;
        let mut tiles = [None; MAX_SPLINTERS as usize];
        let free = near
            .spiral(FURTHEST)
            .filter(|&tile| self.is_free(tile, bulk))
            .step_by(2);
        tiles
            .iter_mut()
            .zip(free)
            .take(count.into())
            .for_each(|(slot, tile)| *slot = Some(tile));
        for tile in tiles.into_iter().flatten() {
            // Huge bodies can cover each other's tiles.
            if self.is_free(tile, bulk) {
                self.create(MonsterSpawn::offspring(kind, tile, lineage));
            }
        }
    }

    /// Its tile is held now, so that whatever else is made in this tick goes elsewhere.
    fn create(&mut self, spawn: MonsterSpawn) {
        self.space
            .crowd
            .occupy(spawn.tile, self.content[spawn.kind].bulk);
        self.outbox.events.create(Spawn::Monster(spawn));
    }

    fn is_packed_round(&self, id: Id) -> bool {
        let is_taken = |&tile: &Tile| !self.space.crowd.has_room(tile, Bulk::Normal);
        self.monsters
            .get(id)
            .is_some_and(|it| it.tile().spiral(FURTHEST).filter(is_taken).count() >= PACKED)
    }

    fn is_free(&self, tile: Tile, bulk: Bulk) -> bool {
        let bulk = if bulk == Bulk::Huge {
            bulk
        } else {
            Bulk::Normal
        };
        self.space.can_land(tile, bulk)
    }

    /// For what this monster makes, unless it may make nothing.
    fn lineage_from(&self, parent: Id) -> Option<Lineage> {
        let own = self.monsters.get(parent)?.lineage;
        (own.generation < MAX_GENERATIONS).then_some(Lineage {
            parent: Some(parent),
            generation: own.generation + 1,
            heritage: own.heritage,
            ..Lineage::default()
        })
    }
}
