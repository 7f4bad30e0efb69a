//! The event phase: the one place where objects are created, deleted or switched.

use crate::engine::{EventTarget, Id};
use crate::game::components::AiState;
use crate::game::content::{Content, MonsterKind, Role, Scaling};
use crate::game::objects::{
    Cue, CueKind, DamageText, Event, Monster, MonsterSpawn, Objects, Outbox, Patch, SceneRequest,
    Spawn, TraceEvent,
};
use crate::game::space::{Space, TileGrid};

pub struct EventPhase<'a> {
    pub content: &'a Content,
    pub scaling: Scaling,
    pub edition: usize,
    pub objects: &'a mut Objects,
    pub space: &'a mut Space,
    /// The patch on each tile. A stale id is as good as none.
    pub patches: &'a mut TileGrid<Option<Id>>,
    pub scene: &'a mut SceneRequest,
}

impl EventPhase<'_> {
    pub fn run(self, outbox: &mut Outbox) {
        let Outbox {
            events,
            cues,
            trace,
            met,
            ..
        } = outbox;
        events.run(&mut Target {
            phase: self,
            cues,
            trace,
            met,
        });
    }

    fn create_monster(&mut self, spawn: MonsterSpawn) -> Id {
        let monster = Monster::new(spawn, self.content, self.scaling, self.edition);
        let bulk = monster.bulk;
        let id = self.objects.take(monster);
        self.space.crowd.occupy(spawn.tile, bulk);
        self.space.crowd.list(id, spawn.tile, bulk);
        id
    }

    fn create_patch(&mut self, patch: Patch) -> Option<Id> {
        let tile = patch.tile;
        if let Some([ground, _]) = patch.kind.grounds() {
            let is_in_use = self.space.crowd.is_occupied(tile)
                || self
                    .objects
                    .pickups
                    .values()
                    .any(|pickup| pickup.tile() == tile);
            let map = self.space.map();
            if is_in_use || !map.is_walkable(tile) || !map.stays_joined_without(tile) {
                return None;
            }
            self.space.set_ground(tile, ground);
        }
        if let Some(older) = self
            .patches
            .get(tile)
            .and_then(|id| self.objects.patches.get_mut(id))
        {
            older.absorb(patch);
            return None;
        }
        let id = self.objects.take(patch);
        self.patches.set(tile, Some(id));
        Some(id)
    }

    /// The owner is still there, since whatever kills it asks for that after the text.
    fn create_text(&mut self, owner: Id) -> Option<Id> {
        let Objects {
            heroes,
            monsters,
            texts,
            ..
        } = self.objects;
        let (status, mover, role) = match (heroes.get_mut(owner), monsters.get_mut(owner)) {
            (Some(hero), _) => (&mut hero.status, &hero.mover, None),
            (_, Some(monster)) => (&mut monster.status, &monster.mover, Some(monster.role)),
            _ => return None,
        };
        let text = DamageText::new(
            mover.position(),
            status.last_damage(),
            role.is_none(),
            role == Some(Role::Boss),
        );
        status.text = Some(texts.take(text));
        status.text
    }
}

struct Target<'a> {
    phase: EventPhase<'a>,
    cues: &'a mut Vec<Cue>,
    trace: &'a mut Vec<TraceEvent>,
    met: &'a mut Vec<MonsterKind>,
}

impl Target<'_> {
    fn note(&mut self, id: Id, event: Event) {
        self.trace.push(TraceEvent {
            id,
            label: self.phase.objects.label(id),
            event,
        });
    }
}

impl EventTarget<Spawn, AiState, SceneRequest> for Target<'_> {
    fn create(&mut self, spawn: Spawn) {
        let phase = &mut self.phase;
        let created = match spawn {
            Spawn::Monster(spawn) => {
                if spawn.state == AiState::Gathering {
                    self.cues.push(Cue {
                        at: spawn.tile.centre(),
                        kind: CueKind::Gathering,
                    });
                    self.cues.extend(spawn.elite.map(|elite| Cue {
                        at: spawn.tile.centre(),
                        kind: CueKind::EliteArrived(elite.kind),
                    }));
                    self.met.push(spawn.kind);
                }
                Some(phase.create_monster(spawn))
            }
            Spawn::Missile(missile) => Some(phase.objects.take(missile)),
            Spawn::Strike(strike) => Some(phase.objects.take(strike)),
            Spawn::Pickup(pickup) => Some(phase.objects.take(pickup)),
            Spawn::Aura(aura) => Some(phase.objects.take(aura)),
            Spawn::Patch(patch) => phase.create_patch(patch),
            Spawn::DamageText(owner) => phase.create_text(owner),
        };
        if let Some(id) = created {
            self.note(id, Event::Spawn);
        }
    }

    fn mark_dead(&mut self, id: Id) -> bool {
        if let Some(patch) = self.phase.objects.patches.get(id)
            && let Some([_, covered]) = patch.kind.grounds()
        {
            self.phase.space.set_ground(patch.tile, covered);
        }
        let has_died = self.phase.objects.pool_of(id).mark_dead(id);
        if has_died {
            self.note(id, Event::Dead);
        }
        has_died
    }

    fn free(&mut self, id: Id) {
        self.note(id, Event::Freed);
        self.phase.objects.pool_of(id).release(id);
    }

    fn change_state(&mut self, id: Id, state: AiState) {
        if let Some(monster) = self.phase.objects.monsters.get_mut(id) {
            self.met
                .extend((!monster.is_awake()).then_some(monster.kind));
            monster.brain.enter(state);
        }
    }

    fn change_scene(&mut self, scene: SceneRequest) {
        // Nothing else that was asked in a run's last tick undoes its end.
        if !matches!(
            *self.phase.scene,
            SceneRequest::Death | SceneRequest::Victory
        ) {
            *self.phase.scene = scene;
            let heroes = self
                .phase
                .objects
                .heroes
                .values()
                .filter(|_| scene == SceneRequest::Victory);
            self.cues.extend(heroes.map(|hero| Cue {
                at: hero.mover.position(),
                kind: CueKind::Victory,
            }));
        }
    }
}
