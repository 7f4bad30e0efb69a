//! How far a fight has got with what it asks for, and what it does to the room meanwhile.

use super::director::Director;
use super::floor::Progress;
use super::state::Fight;
use crate::engine::{Id, Rng, Vec2};
use crate::game::content::{Content, Goal, MonsterKind, Objective, Role};
use crate::game::lines::MarkSet;
use crate::game::objects::{
    Actor, CueKind, Duty, Lineage, Monster, MonsterSpawn, RuleContext, Spawn,
};
use crate::game::space::{Bulk, Ground, MAX_STEPS, Tile};

/// The letters of a word stand in a ring of this radius, in tiles.
const WORD_RADIUS: i32 = 5;
/// Erasure leaves this much floor round the middle of the room.
const LAST_RADIUS: i32 = 4;

#[derive(Clone, Copy, Debug, Hash)]
pub struct ObjectiveState {
    pub kind: Objective,
    pub goal: Goal,
    /// In ticks, kills or letters.
    pub done: u32,
    pub rival_kills: u32,
    /// Whether its bonus can no longer be earned.
    pub is_bonus_lost: bool,
    word: usize,
    ticks: u32,
    kills_before: u32,
}

impl ObjectiveState {
    /// How much is done, and how much is needed, where that ends the fight.
    pub fn score(self) -> Option<[u32; 2]> {
        match self.goal {
            Goal::Survive(time) | Goal::Hold { time, .. } => Some([self.done, time.ticks()]),
            Goal::Kill(count) => Some([self.done, count]),
            Goal::Champion(_) => Some([self.done, 1]),
            Goal::Clear | Goal::Spell(_) | Goal::Rival(..) | Goal::Misprint => None,
        }
    }

    /// Empty unless one is to be spelt.
    pub fn word(self, content: &Content) -> &str {
        content[self.kind]
            .words
            .get(self.word)
            .map_or("", String::as_str)
    }

    pub fn next_letter(self, content: &Content) -> Option<char> {
        self.word(content)
            .chars()
            .nth(self.done as usize)
            .filter(|_| !self.is_bonus_lost)
    }

    pub(super) fn is_done(self) -> bool {
        self.score().is_some_and(|[done, needed]| done >= needed)
    }

    pub(super) fn earns_its_bonus(self, content: &Content) -> bool {
        let is_ahead = !matches!(self.goal, Goal::Rival(..)) || self.done > self.rival_kills;
        !self.is_bonus_lost && is_ahead && self.next_letter(content).is_none()
    }
}

impl Director<'_> {
    /// A room that would forbid the hero's last attack asks only to be cleared, and its sign says so.
    pub(super) fn drop_disarming_objectives(&mut self) {
        for room in self
            .run
            .floor
            .rooms
            .iter_mut()
            .filter(|room| room.progress != Progress::Cleared)
        {
            if room
                .objective(self.content)
                .is_some_and(|it| self.hero.is_disarmed_by(it, self.content))
            {
                room.encounter = None;
            }
        }
    }

    /// A fight that is begun again has no bonus, or quitting would buy a second try at it.
    pub(super) fn begin_objective(
        &mut self,
        objective: Objective,
        centre: Tile,
        is_again: bool,
        rng: &mut Rng,
    ) -> ObjectiveState {
        let spec = &self.content[objective];
        let state = ObjectiveState {
            kind: objective,
            goal: spec.goal,
            done: 0,
            rival_kills: 0,
            is_bonus_lost: is_again && spec.bonus.is_some(),
            word: rng.below(spec.words.len().max(1)),
            ticks: 0,
            kills_before: self.hero.tally.kills,
        };
        if let Goal::Rival(kind, _) = state.goal {
            self.spawn_prop(kind, centre, Duty::Rival, None);
        } else if let Goal::Spell(kind) = state.goal
            && !state.is_bonus_lost
        {
            let mut letters: Vec<_> = state.word(self.content).chars().collect();
            rng.shuffle(&mut letters);
            let count = letters.len() as i32;
            let turn = rng.range(0..=359);
            for (index, letter) in (0..).zip(letters) {
                let outward = Vec2::at_angle(turn + 360 * index / count)
                    .with_length(WORD_RADIUS * Vec2::UNIT);
                self.spawn_prop(
                    kind,
                    Tile::containing(centre.centre() + outward),
                    Duty::Letter,
                    Some(letter),
                );
            }
        }
        state
    }

    /// In the open, where it blocks no way and stands beside nothing else.
    fn spawn_prop(&mut self, kind: MonsterKind, near: Tile, duty: Duty, letter: Option<char>) {
        let space = &mut *self.space;
        let is_open = |tile: Tile| {
            space.flow().distance(tile).is_some()
                && space.map().get(tile) != Ground::Bridge
                && space.map().stays_joined_without(tile)
                && space.crowd.has_room(tile, Bulk::Huge)
        };
        let tile = space.map().safe_tile_near(near, is_open);
        space.crowd.occupy(tile, Bulk::Normal);
        let lineage = Lineage {
            letter,
            ..Lineage::default()
        };
        self.outbox.events.create(Spawn::Monster(MonsterSpawn {
            duty,
            ..MonsterSpawn::offspring(kind, tile, lineage)
        }));
    }

    pub(super) fn update_objective(
        &mut self,
        mut state: ObjectiveState,
        fight: &Fight,
    ) -> ObjectiveState {
        let spec = &self.content[state.kind];
        let centre = self.run.floor.rooms[fight.room].centre;
        state.ticks += 1;
        let is_gone =
            |duty| fight.has_begun() && self.on_duty(duty).all(|(_, it)| it.health.is_spent());
        match state.goal {
            Goal::Clear => {}
            Goal::Survive(_) => state.done += 1,
            Goal::Kill(_) => state.done = self.hero.tally.kills - state.kills_before,
            Goal::Hold { radius, .. } => {
                state.done += u32::from(self.hero.tile().is_within(radius, centre))
            }
            Goal::Champion(_) => state.done = is_gone(Duty::Champion).into(),
            Goal::Misprint if is_gone(Duty::Misprint) => {
                self.dismiss(|monster| monster.role.is_minion())
            }
            Goal::Misprint => {}
            Goal::Spell(_) => self.check_spelling(&mut state),
            Goal::Rival(_, every) => {
                state.rival_kills +=
                    u32::from(state.ticks.is_multiple_of(every.ticks()) && self.let_rival_kill());
                state.done = self.hero.tally.kills - state.kills_before;
            }
        }
        let context = RuleContext::of(Actor::Hero, self.hero.tile());
        if !self.battle().scope().all_hold(&spec.bonus_while, &context) {
            self.lose_bonus(&mut state);
        }
        if let Some(score) = state
            .score()
            .filter(|_| spec.erases && self.battle().is_on_beat())
        {
            self.erase(fight.room, score);
        }
        state
    }

    fn on_duty(&self, duty: Duty) -> impl Iterator<Item = (Id, &Monster)> {
        self.monsters
            .iter()
            .filter(move |(_, monster)| monster.duty == duty)
    }

    fn lose_bonus(&mut self, state: &mut ObjectiveState) {
        if !std::mem::replace(&mut state.is_bonus_lost, true) {
            self.cue(CueKind::BonusLost);
            self.dismiss(|monster| monster.duty == Duty::Letter);
        }
    }

    /// Letters that are broken by one stroke count in their right order.
    fn check_spelling(&mut self, state: &mut ObjectiveState) {
        let broken = self
            .on_duty(Duty::Letter)
            .filter(|(_, letter)| letter.health.is_spent());
        let mut broken: Vec<_> = broken.map(|(_, letter)| letter.lineage.letter).collect();
        while let Some(right) = broken
            .iter()
            .position(|&letter| letter == state.next_letter(self.content))
        {
            broken.swap_remove(right);
            self.cue(CueKind::Spelt(state.done));
            state.done += 1;
        }
        if !broken.is_empty() {
            self.lose_bonus(state);
        }
    }

    /// It leaps at the weakest plain foe. Returns whether there was one.
    fn let_rival_kill(&mut self) -> bool {
        let is_prey = |it: &Monster| {
            it.role == Role::Foe && it.is_awake() && it.is_target() && it.elite.is_none()
        };
        let prey = self
            .monsters
            .iter()
            .filter(|(_, it)| is_prey(it))
            .min_by_key(|(_, it)| it.health.now);
        let Some((victim, tile)) = prey.map(|(id, monster)| (id, monster.tile())) else {
            return false;
        };
        let rival = self
            .monsters
            .iter_mut()
            .find(|(_, monster)| monster.duty == Duty::Rival);
        let Some((_, rival)) = rival else {
            return false;
        };
        let from = rival.mover.position();
        let landing = self.space.reachable_tile_near(tile, |_| true);
        rival.mover.leap(landing, rival.mover.step_interval);
        self.outbox.cue(
            tile.centre(),
            CueKind::Arced {
                from,
                marks: MarkSet::default(),
            },
        );
        let own_kills = self.hero.tally.kills;
        self.battle().destroy(victim, tile.centre() - from, None);
        self.hero.tally.kills = own_kills;
        true
    }

    /// The floor near the hero stays, as warnings there have been timed for it.
    fn erase(&mut self, room: usize, [done, needed]: [u32; 2]) {
        let bounds = self.run.floor.rooms[room].bounds;
        let centre = self.run.floor.rooms[room].centre;
        let widest = centre.steps_to(bounds.min).max(centre.steps_to(bounds.max)) * 5 / 4;
        let radius =
            widest - (widest - LAST_RADIUS) * (done * 5 / 4).min(needed) as i32 / needed as i32;
        for tile in bounds
            .tiles()
            .filter(|tile| !tile.is_within(radius, centre))
        {
            let map = self.space.map();
            if map.is_walkable(tile)
                && tile.steps_to(self.hero.tile()) > MAX_STEPS
                && !self.space.crowd.is_occupied(tile)
                && map.stays_joined_without(tile)
            {
                self.space.set_ground(tile, Ground::Void);
            }
        }
    }
}
