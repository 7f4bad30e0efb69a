//! Monsters that other bodies make: summons, splinters, the raised dead, parts and companions.

use crate::engine::{Id, Percent, Pool};
use crate::game::components::{AiState, Health, PartSlot};
use crate::game::content::{Content, Gait, MonsterKind, MonsterSpec, PartSpec, Role};
use crate::game::objects::{Commands, Lineage, Monster, MonsterSpawn, Spawn};
use crate::game::space::{Bulk, Space, Tile};

/// Summoning stops while this many monsters are awake, not counting parts and companions.
const CROWDED: usize = 9;
/// What this many monsters have made in turn makes no more, so that summons and splits end.
const MAX_GENERATIONS: u8 = 3;
/// Nothing splits, or grows a part that has no place, with this many bodies within [`FURTHEST`],
/// or they would wall the hero in.
const PACKED: usize = 16;
/// How many monsters one can split into, in its life.
const MAX_SPLINTERS: u8 = 8;
/// How far from where it was wanted a monster may appear.
const FURTHEST: i32 = 4;
/// Where a part grows that has no place of its own, in tiles from its parent.
const BESIDE: [i8; 2] = [2, 2];

/// Asks for new monsters and holds their tiles. Of the living, it changes only their counts of
/// what they have made.
pub struct Nursery<'a> {
    pub content: &'a Content,
    /// The centre of the room, from which some parts are placed.
    pub centre: Tile,
    pub monsters: &'a mut Pool<Monster>,
    /// How many monsters crowd the room in this tick, once a summons has asked.
    pub awake: &'a mut Option<usize>,
    pub space: &'a mut Space,
    pub commands: &'a mut Commands,
}

impl Nursery<'_> {
    pub fn summon(&mut self, summoner: Id, kind: MonsterKind, count: u8, near: Tile) {
        let Some(lineage) = self.lineage_from(summoner) else {
            return;
        };
        let crowds_the_room =
            |it: &&Monster| it.is_awake() && !matches!(it.role, Role::Part | Role::Companion);
        let awake = self
            .awake
            .get_or_insert_with(|| self.monsters.values().filter(crowds_the_room).count());
        if *awake < CROWDED {
            *awake += usize::from(count);
            self.spawn_around(kind, count, near, lineage);
        }
    }

    /// Makes the companions of this kind up to `wanted`. The party has `present` of all kinds.
    pub fn call_companions(&mut self, kind: MonsterKind, wanted: u8, near: Tile, present: usize) {
        let is_coming =
            |spawn: &&Spawn| matches!(spawn, Spawn::Monster(spawn) if spawn.kind == kind);
        let coming = self.commands.events.creations().filter(is_coming).count();
        let living = self
            .monsters
            .values()
            .filter(|it| it.kind == kind && it.body.is_alive())
            .count();

        let missing = usize::from(wanted).saturating_sub(living + coming);
        let places = MonsterSpec::MAX_COMPANIONS.saturating_sub(present);
        self.spawn_around(kind, missing.min(places) as u8, near, Lineage::default());
    }

    pub fn split_up(&mut self, id: Id, kind: MonsterKind, count: u8) {
        // A boss that split into its own kind could be beaten by killing a copy.
        if self.content[kind].role != Role::Foe || self.is_packed_round(id) {
            return;
        }
        let Some(lineage) = self.lineage_from(id) else {
            return;
        };
        let Some(monster) = self.monsters.get_mut(id) else {
            return;
        };

        let count = count.min(MAX_SPLINTERS - monster.details.splinters);
        monster.details.splinters += count;
        let near = monster.tile();
        self.spawn_around(
            kind,
            count,
            near,
            Lineage {
                heritage: None,
                ..lineage
            },
        );
    }

    /// Brings a foe back with a share of its health, and returns where. Only what paid for its
    /// death comes back, so nothing does so twice.
    pub fn raise_the_dead(&mut self, raiser: Id, dead: Id, share: Percent) -> Option<Tile> {
        let lineage = self.lineage_from(raiser)?;
        let corpse = self
            .monsters
            .get(dead)
            .filter(|it| it.details.pays && it.role == Role::Foe)?;
        let tile = self.free_tiles(corpse.tile(), corpse.kind).next()?;
        let health = Health::full(share.of(corpse.body.health.max).max(1));
        let spawn = MonsterSpawn {
            health: Some(health),
            ..MonsterSpawn::offspring(corpse.kind, tile, lineage)
        };

        self.monsters.get_mut(dead)?.details.pays = false;
        self.create(spawn);
        Some(tile)
    }

    /// Grows `parts` in place of any that the parent had.
    pub fn grow_parts(&mut self, parent: Id, parts: &[PartSpec]) {
        if parts.is_empty() {
            return;
        }
        let Some(monster) = self.monsters.get_mut(parent) else {
            return;
        };
        monster.details.part_slots.begin_anew();
        for (slot, part) in monster.details.part_slots.vacancies().zip(parts) {
            self.grow_part(parent, slot, part);
        }
    }

    /// Grows parts in the places of the lost ones of this kind. A kind that has no place grows
    /// beside its parent.
    pub fn regrow(&mut self, parent: Id, kind: MonsterKind, count: u8) {
        let Some(monster) = self.monsters.get(parent) else {
            return;
        };
        let places = self.content[monster.kind].parts_in(monster.phase);
        let has_a_place = places.iter().any(|place| place.kind == kind);
        let may_grow_beside = !has_a_place && !self.is_packed_round(parent);
        let beside = may_grow_beside.then_some(PartSpec {
            kind,
            offset: BESIDE,
            is_central: false,
            letter: None,
        });

        let vacant = monster.details.part_slots.vacancies().filter_map(|slot| {
            let part = places.get(usize::from(slot.index)).copied().or(beside)?;
            (part.kind == kind).then_some((slot, part))
        });
        for (slot, part) in vacant.take(count.into()) {
            self.grow_part(parent, slot, &part);
        }
    }

    fn grow_part(&mut self, parent: Id, slot: PartSlot, part: &PartSpec) {
        let Some(lineage) = self.lineage_from(parent) else {
            return;
        };
        let Some(tile) = self.tile_for(part, parent) else {
            return;
        };
        let Some(monster) = self.monsters.get_mut(parent) else {
            return;
        };
        monster.details.part_slots.fill(slot);
        let is_in_the_entrance = monster.brain.state() == AiState::Entering;

        let keeps_its_place = self.content[part.kind].gait(0) == Gait::Follow;
        let offset = if keeps_its_place { part.offset } else { [0; 2] };
        let lineage = Lineage {
            offset,
            slot,
            letter: part.letter,
            ..lineage
        };
        let mut spawn = MonsterSpawn::offspring(part.kind, tile, lineage);
        if is_in_the_entrance {
            spawn.state = AiState::Entering;
        }
        self.create(spawn);
    }

    /// Where a part would grow, if its parent can have one and there is room.
    fn tile_for(&self, part: &PartSpec, parent: Id) -> Option<Tile> {
        let parent = self.monsters.get(parent)?;
        if parent.role == Role::Part || !parent.body.is_alive() {
            return None;
        }
        let origin = if part.is_central {
            self.centre
        } else {
            parent.tile()
        };
        let [east, south] = part.offset;
        self.free_tiles(origin.shifted(east.into(), south.into()), part.kind)
            .next()
    }

    /// Makes `count` of a kind on every second free tile round `near`.
    fn spawn_around(&mut self, kind: MonsterKind, count: u8, near: Tile, lineage: Lineage) {
        let mut tiles = [None; MonsterSpec::MAX_BROOD];
        let free = self.free_tiles(near, kind).step_by(2).take(count.into());
        for (place, tile) in tiles.iter_mut().zip(free) {
            *place = Some(tile);
        }

        for tile in tiles.into_iter().flatten() {
            // Huge bodies can cover each other's tiles.
            if self.is_free(tile, kind) {
                self.create(MonsterSpawn::offspring(kind, tile, lineage));
            }
        }
    }

    /// The monster's tile is held now, so that whatever else is made in this tick goes elsewhere.
    fn create(&mut self, spawn: MonsterSpawn) {
        self.space
            .crowd
            .occupy(spawn.tile, self.content[spawn.kind].room_taken());
        self.commands.create(Spawn::Monster(spawn));
    }

    fn is_packed_round(&self, id: Id) -> bool {
        let Some(monster) = self.monsters.get(id) else {
            return false;
        };
        let is_taken = |&tile: &Tile| !self.space.crowd.has_room(tile, Bulk::Normal);
        monster.tile().spiral(FURTHEST).filter(is_taken).count() >= PACKED
    }

    /// Nearest first.
    fn free_tiles(&self, near: Tile, kind: MonsterKind) -> impl Iterator<Item = Tile> {
        near.spiral(FURTHEST)
            .filter(move |&tile| self.is_free(tile, kind))
    }

    fn is_free(&self, tile: Tile, kind: MonsterKind) -> bool {
        let is_huge = self.content[kind].bulk == Bulk::Huge;
        self.space
            .can_land(tile, if is_huge { Bulk::Huge } else { Bulk::Normal })
    }

    /// The lineage of what this monster makes, unless it may make nothing.
    fn lineage_from(&self, parent: Id) -> Option<Lineage> {
        let monster = self.monsters.get(parent)?;
        let generation = monster.details.lineage.generation;
        let lineage = Lineage {
            parent: Some(parent),
            generation: generation + 1,
            heritage: monster.heritage,
            ..Lineage::default()
        };
        // What a monster makes is hostile, so a companion makes nothing.
        let may_make = generation < MAX_GENERATIONS && !monster.is_a_companion();
        may_make.then_some(lineage)
    }
}
