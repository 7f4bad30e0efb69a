//! The event phase: the one place where objects are created, deleted or switched.

use crate::engine::{AnyPool, EventTarget, Id, Pooled};
use crate::game::components::{AiState, NEVER};
use crate::game::content::{Content, Role};
use crate::game::objects::{
    Aura, Bodies, CueKind, DamageText, Event, Hero, Label, Missile, Monster, MonsterSpawn,
    NewMonster, Objects, Patch, PatchKind, Pickup, Reports, SceneRequest, Spawn, Strength, Strike,
    lifelong_traits,
};
use crate::game::space::{Space, TileGrid, TileState};

pub struct EventPhase<'a> {
    pub content: &'a Content,
    pub strength: Strength,
    pub bodies: &'a mut Bodies,
    pub objects: &'a mut Objects,
    pub space: &'a mut Space,
    /// The patch on each tile. A stale id is as good as none.
    pub patches: &'a mut TileGrid<Option<Id>>,
    pub scene: &'a mut SceneRequest,
    pub reports: &'a mut Reports,
}

impl EventPhase<'_> {
    fn create_monster(&mut self, spawn: &MonsterSpawn) -> Option<Id> {
        let id = self
            .bodies
            .add_monster(NewMonster::of(spawn, self.strength, self.content))?;
        let monster = self.bodies.monsters.get_mut(id)?;
        for granted in lifelong_traits(spawn, self.strength.edition, self.content) {
            monster.grant(granted, NEVER);
        }
        self.space.crowd.occupy(spawn.tile, monster.body.bulk);
        self.space.crowd.list(id, spawn.tile, monster.body.bulk);

        if matches!(spawn.state, AiState::Gathering | AiState::Entering) {
            self.reports.cue(spawn.tile.centre(), CueKind::Gathering);
            if let Some(elite) = spawn.elite {
                self.reports
                    .cue(spawn.tile.centre(), CueKind::EliteArrived(elite.kind));
            }
            self.reports.met.push(spawn.kind);
        }
        Some(id)
    }

    fn create_patch(&mut self, mut patch: Patch) -> Option<Id> {
        let tile = patch.tile;
        let older = self.patches.get(tile);
        if older
            .and_then(|id| self.objects.patches.get(id))
            .is_some_and(Patch::is_hostile)
        {
            return None;
        }
        if let PatchKind::Rise(height) = &mut patch.kind {
            // An earlier rise may have sunk since this one was asked for.
            *height = self.space.map().height(tile);
            self.space
                .set_height(tile, height.saturating_add(PatchKind::RISE));
        }
        if patch.kind.covered().is_some() {
            let has_loot = self
                .objects
                .pickups
                .values()
                .any(|pickup| pickup.tile() == tile);
            let is_in_use = has_loot || self.space.crowd.is_occupied(tile);
            let map = self.space.map();
            if is_in_use || !map.is_walkable(tile) || !map.stays_joined_without(tile) {
                return None;
            }
            let is_a_wall = matches!(patch.kind, PatchKind::Wall(_));
            self.space.set_ground(
                tile,
                if is_a_wall {
                    self.content.known.wall
                } else {
                    TileState::default()
                },
            );
        }

        if let Some(older) = older.and_then(|id| self.objects.patches.get_mut(id)) {
            older.absorb(patch);
            return None;
        }
        let id = self.objects.patches.take(patch);
        self.patches.set(tile, Some(id));
        Some(id)
    }

    /// Puts back the tile under a patch that ends. A floor that has been reshaped meanwhile keeps its new height.
    fn undo_patch(&mut self, id: Id) {
        let Some(patch) = self.objects.patches.get(id) else {
            return;
        };
        if let Some(covered) = patch.kind.covered() {
            self.space.set_ground(patch.tile, covered);
        }
        if let PatchKind::Rise(height) = patch.kind
            && self.space.map().height(patch.tile) == height.saturating_add(PatchKind::RISE)
        {
            self.space.set_height(patch.tile, height);
        }
    }

    /// Returns the text's id if it is a new one. The owner is still there, since whatever kills
    /// it asks for that after the text.
    fn show_damage(&mut self, owner: Id) -> Option<Id> {
        let is_on_hero = self.bodies.heroes.get(owner).is_some();
        let is_on_boss = self
            .bodies
            .monsters
            .get(owner)
            .is_some_and(|monster| monster.role == Role::Boss);
        let body = self.bodies.get_mut(owner)?;
        let damage = body.status.last_damage();

        if let Some(text) = body
            .status
            .text
            .and_then(|id| self.objects.texts.get_mut(id))
        {
            text.damage = damage;
            return None;
        }
        let id = self.objects.texts.take(DamageText::new(
            body.position(),
            damage,
            is_on_hero,
            is_on_boss,
        ));
        body.status.text = Some(id);
        Some(id)
    }

    fn pool_of(&mut self, id: Id) -> &mut dyn AnyPool {
        match id.pool() {
            Hero::TAG => &mut self.bodies.heroes,
            Monster::TAG => &mut self.bodies.monsters,
            Missile::TAG => &mut self.objects.missiles,
            Strike::TAG => &mut self.objects.strikes,
            Patch::TAG => &mut self.objects.patches,
            Pickup::TAG => &mut self.objects.pickups,
            DamageText::TAG => &mut self.objects.texts,
            Aura::TAG => &mut self.objects.auras,
            tag => unreachable!("no pool gives out ids with {tag:?}"),
        }
    }

    fn note(&mut self, id: Id, event: Event) {
        if !self.reports.skips_trace {
            let label = Label::of(id, self.bodies, self.objects);
            self.reports.note(id, label, event);
        }
    }
}

impl EventTarget<Spawn, AiState, SceneRequest> for EventPhase<'_> {
    fn create(&mut self, spawn: Spawn) {
        let created = match spawn {
            Spawn::Monster(spawn) => self.create_monster(&spawn),
            Spawn::Missile(missile) => Some(self.objects.missiles.take(missile)),
            Spawn::Strike(strike) => Some(self.objects.strikes.take(strike)),
            Spawn::Pickup(pickup) => Some(self.objects.pickups.take(pickup)),
            Spawn::Aura(aura) => Some(self.objects.auras.take(aura)),
            Spawn::Patch(patch) => self.create_patch(patch),
            Spawn::DamageText(owner) => self.show_damage(owner),
        };
        if let Some(id) = created {
            self.note(id, Event::Spawn);
        }
    }

    fn mark_dead(&mut self, id: Id) -> bool {
        self.undo_patch(id);
        self.bodies
            .party
            .companions
            .retain(|companion| companion.id != id);

        let has_died = self.pool_of(id).mark_dead(id);
        if has_died {
            self.note(id, Event::Dead);
        }
        has_died
    }

    fn free(&mut self, id: Id) {
        self.note(id, Event::Freed);
        self.pool_of(id).release(id);
    }

    fn change_state(&mut self, id: Id, state: AiState) {
        if let Some(monster) = self.bodies.monsters.get_mut(id) {
            if !monster.is_awake() {
                self.reports.met.push(monster.kind);
            }
            monster.brain.enter(state);
        }
    }

    fn change_scene(&mut self, scene: SceneRequest) {
        // Nothing else that was asked in a run's last tick undoes its end.
        if matches!(*self.scene, SceneRequest::Death | SceneRequest::Victory) {
            return;
        }
        *self.scene = scene;
        if scene == SceneRequest::Victory {
            self.reports
                .cue(self.bodies.leader().position(), CueKind::Victory);
        }
    }
}
