//! Monsters that other monsters make: summons, splinters and parts.

use super::state::Battle;
use crate::engine::Id;
use crate::game::content::{MAX_RADIUS, MonsterKind, MonsterSpec, Role};
use crate::game::objects::{Lineage, Monster, MonsterSpawn, Spawn};
use crate::game::space::{Bulk, Tile};

/// Summoning stops while this many monsters are awake, not counting parts.
const CROWDED: usize = 9;
/// What this many monsters have made in turn makes no more, so that summons and splits end.
const MAX_GENERATIONS: u8 = 3;
/// Nothing splits with this many bodies within [`FURTHEST`], or they would wall the hero in.
const PACKED: usize = 16;
/// Of one monster, in its life.
const MAX_SPLINTERS: u8 = 8;
/// How far from where it was wanted a monster may appear.
const FURTHEST: i32 = 4;

impl Battle<'_> {
    pub(super) fn summon(&mut self, summoner: Id, kind: MonsterKind, count: u8, near: Tile) {
        let Some(lineage) = self.lineage_from(summoner) else { return };
        if self.content[kind].role == Role::Part {
            return self.regrow(summoner, kind, count);
        }
        let count_awake =
            || self.monsters.values().filter(|it| it.is_awake() && it.role != Role::Part).count();
        let awake = self.scratch.awake.get_or_insert_with(count_awake);
        if *awake < CROWDED {
            *awake += usize::from(count);
            self.spread(kind, count, near, lineage);
        }
    }

    pub(super) fn split_up(&mut self, id: Id, kind: MonsterKind, count: u8) {
        let lineage = self.lineage_from(id).filter(|_| !self.is_packed_round(id));
        let (Some(lineage), Some(monster)) = (lineage, self.monsters.get_mut(id)) else { return };
        let (count, near) = (count.min(MAX_SPLINTERS - monster.splinters), monster.tile());
        monster.splinters += count;
        self.spread(kind, count, near, Lineage { heritage: None, ..lineage });
    }

    pub(super) fn grow_parts(&mut self, parent: Id, spec: &MonsterSpec) {
        spec.parts.iter().for_each(|part| self.grow_part(parent, part.kind, part.offset));
    }

    /// In the places of its lost parts of this kind, and failing that beside it.
    fn regrow(&mut self, parent: Id, kind: MonsterKind, count: u8) {
        let Some(monster) = self.monsters.get(parent) else { return };
        let (spec, at) = (&self.content[monster.kind], monster.tile());
        let mut places = spec.parts.iter().filter(|part| part.kind == kind).map(|part| part.offset);
        for _ in 0..count {
            let is_vacant = |&offset: &[i8; 2]| {
                let mut near = self.scope().hostiles_near(at, MAX_RADIUS);
                !near.any(|(_, part)| (part.lineage.parent, part.lineage.offset) == (Some(parent), offset))
            };
            let offset = places.find(is_vacant).unwrap_or([2, 2]);
            self.grow_part(parent, kind, offset);
        }
    }

    fn grow_part(&mut self, parent: Id, kind: MonsterKind, offset: [i8; 2]) {
        let has_room = |monster: &&Monster| {
            usize::from(monster.parts) < MonsterSpec::MAX_PARTS
                && monster.role != Role::Part
                && !monster.health.is_spent()
        };
        let (Some(lineage), Some(monster)) =
            (self.lineage_from(parent), self.monsters.get(parent).filter(has_room))
        else {
            return;
        };
        let (wanted, bulk) =
            (monster.tile().shifted(offset[0].into(), offset[1].into()), self.content[kind].bulk);
        let Some(tile) = wanted.spiral(FURTHEST).find(|&tile| self.is_free(tile, bulk)) else { return };
        // Held now, so that the next part goes elsewhere.
        self.space.crowd.occupy(tile, bulk);
        self.monsters.get_mut(parent).into_iter().for_each(|parent| parent.parts += 1);
        self.outbox.events.create(Spawn::Monster(MonsterSpawn::offspring(
            kind,
            tile,
            Lineage { offset, ..lineage },
        )));
    }

    fn spread(&mut self, kind: MonsterKind, count: u8, near: Tile, lineage: Lineage) {
        let bulk = self.content[kind].bulk;
        let mut tiles = [None; MAX_SPLINTERS as usize];
        let free = near.spiral(FURTHEST).filter(|&tile| self.is_free(tile, bulk)).step_by(2);
        tiles.iter_mut().zip(free).take(count.into()).for_each(|(slot, tile)| *slot = Some(tile));
        for tile in tiles.into_iter().flatten() {
            self.outbox.events.create(Spawn::Monster(MonsterSpawn::offspring(kind, tile, lineage)));
        }
    }

    fn is_packed_round(&self, id: Id) -> bool {
        let is_taken = |&tile: &Tile| !self.space.crowd.has_room(tile, Bulk::Normal);
        self.monsters.get(id).is_some_and(|it| it.tile().spiral(FURTHEST).filter(is_taken).count() >= PACKED)
    }

    fn is_free(&self, tile: Tile, bulk: Bulk) -> bool {
        let bulk = if bulk == Bulk::Huge { bulk } else { Bulk::Normal };
        self.space.flow().distance(tile).is_some() && self.space.can_stand(tile, bulk)
    }

    /// For what this monster makes, unless it may make nothing.
    fn lineage_from(&self, parent: Id) -> Option<Lineage> {
        let own = self.monsters.get(parent)?.lineage;
        (own.generation < MAX_GENERATIONS).then_some(Lineage {
            parent: Some(parent),
            generation: own.generation + 1,
            offset: [0; 2],
            ..own
        })
    }
}
