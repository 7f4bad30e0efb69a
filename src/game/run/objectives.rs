//! How far a fight has got with what it asks for, and what it does to the room meanwhile.

use super::dismissal::dismiss;
use super::floor::{Floor, Progress, Room};
use crate::engine::{Id, Pool, Rng, Vec2};
use crate::game::battle::{Battle, Hit, HitKind, apply_hit};
use crate::game::content::{Content, Goal, MonsterKind, Objective, Role};
use crate::game::lines::MarkSet;
use crate::game::objects::{
    Actor, Bodies, Commands, CueKind, Duty, Hero, Lineage, Monster, MonsterSpawn, Reports,
    RuleContext, Spawn,
};
use crate::game::space::{Bulk, MAX_STEPS, Space, Tile, TileState};

/// The letters of a word stand in a ring of this radius, in tiles.
const WORD_RADIUS: i32 = 5;
/// Erasure leaves this much floor round the middle of the room.
const LAST_RADIUS: i32 = 4;

#[derive(Clone, Copy, Debug, Hash)]
pub struct ObjectiveState {
    pub kind: Objective,
    pub goal: Goal,
    /// How much of the goal is done, in ticks, kills or letters.
    pub done: u32,
    pub rival_kills: u32,
    /// Whether the objective's bonus can no longer be earned.
    pub is_bonus_lost: bool,
    /// The index of the word to spell, among the objective's words.
    word: usize,
    ticks: u32,
    kills_before: u32,
}

impl ObjectiveState {
    /// How much is done and how much is needed, for a goal that ends the fight once it is met.
    pub fn score(self) -> Option<[u32; 2]> {
        match self.goal {
            Goal::Survive(time) | Goal::Hold { time, .. } => Some([self.done, time.ticks()]),
            Goal::Kill(count) => Some([self.done, count]),
            Goal::Champion(_) => Some([self.done, 1]),
            Goal::Clear | Goal::Spell(_) | Goal::Rival(..) | Goal::Misprint => None,
        }
    }

    /// The word that is to be spelt. It is empty for any other goal.
    pub fn word(self, content: &Content) -> &str {
        content[self.kind]
            .words
            .get(self.word)
            .map_or("", String::as_str)
    }

    pub fn next_letter(self, content: &Content) -> Option<char> {
        if self.is_bonus_lost {
            return None;
        }
        self.word(content).chars().nth(self.done as usize)
    }

    pub(super) fn is_done(self) -> bool {
        self.score().is_some_and(|[done, needed]| done >= needed)
    }

    pub(super) fn earns_its_bonus(self, content: &Content) -> bool {
        let is_ahead = !matches!(self.goal, Goal::Rival(..)) || self.done > self.rival_kills;
        !self.is_bonus_lost && is_ahead && self.next_letter(content).is_none()
    }

    /// Begins an objective. A fight that is begun again has no bonus, or quitting would buy a
    /// second try at it.
    pub(super) fn new(
        kind: Objective,
        is_again: bool,
        hero: &Hero,
        content: &Content,
        rng: &mut Rng,
    ) -> Self {
        let spec = &content[kind];
        Self {
            kind,
            goal: spec.goal,
            done: 0,
            rival_kills: 0,
            is_bonus_lost: is_again && spec.bonus.is_some(),
            word: rng.below(spec.words.len().max(1)),
            ticks: 0,
            kills_before: hero.tally.kills,
        }
    }

    /// Puts the rival, or the letters of the word, in the room.
    pub(super) fn set_up(
        self,
        centre: Tile,
        content: &Content,
        rng: &mut Rng,
        space: &mut Space,
        commands: &mut Commands,
    ) {
        if let Goal::Rival(kind, _) = self.goal {
            place_prop(kind, centre, Duty::Rival, None, space, commands);
        } else if let Goal::Spell(kind) = self.goal
            && !self.is_bonus_lost
        {
            let mut letters: Vec<_> = self.word(content).chars().collect();
            rng.shuffle(&mut letters);
            let count = letters.len() as i32;
            let turn = rng.range(0..=359);

            for (index, letter) in (0..).zip(letters) {
                let outward = Vec2::at_angle(turn + 360 * index / count);
                let near = Tile::containing(
                    centre.centre() + outward.with_length(WORD_RADIUS * Vec2::UNIT),
                );
                place_prop(kind, near, Duty::Letter, Some(letter), space, commands);
            }
        }
    }
}

/// A room that would forbid the hero's last attack asks only to be cleared, and its sign says so.
pub fn cancel_those_that_disarm(floor: &mut Floor, hero: &Hero, content: &Content) {
    for room in &mut floor.rooms {
        if room.progress != Progress::Cleared
            && let Some(objective) = room.objective(content)
            && hero.is_disarmed_by(objective, content)
        {
            room.encounter = None;
        }
    }
}

/// A prop stands in the open, where it blocks no way and is beside nothing else.
fn place_prop(
    kind: MonsterKind,
    near: Tile,
    duty: Duty,
    letter: Option<char>,
    space: &mut Space,
    commands: &mut Commands,
) {
    let is_open = |tile: Tile| {
        space.flow().distance(tile).is_some()
            && !space.map().get(tile).is_bridge()
            && space.map().stays_joined_without(tile)
            && space.crowd.has_room(tile, Bulk::Huge)
    };
    let tile = space.map().safe_tile_near(near, is_open);
    space.crowd.occupy(tile, Bulk::Normal);

    let lineage = Lineage {
        letter,
        ..Lineage::default()
    };
    commands.create(Spawn::Monster(MonsterSpawn {
        duty,
        ..MonsterSpawn::offspring(kind, tile, lineage)
    }));
}

/// Moves an objective on by a tick. `has_begun` is whether the fight's first wave has been called.
pub fn update(state: &mut ObjectiveState, room: &Room, has_begun: bool, battle: &mut Battle<'_>) {
    let spec = &battle.content[state.kind];
    state.ticks += 1;
    if let Goal::Rival(_, every) = state.goal
        && state.ticks.is_multiple_of(every.ticks())
    {
        let has_killed = let_rival_kill(battle);
        state.rival_kills += u32::from(has_killed);
    }

    let bodies = &*battle.bodies;
    let hero = bodies.leader();
    let is_gone = |duty| has_begun && on_duty(duty, &bodies.monsters).all(|it| !it.body.is_alive());
    match state.goal {
        Goal::Misprint if is_gone(Duty::Misprint) => {
            let is_a_copy = |monster: &Monster| monster.role.is_minion();
            dismiss(is_a_copy, &bodies.monsters, battle.commands, battle.reports);
        }
        Goal::Clear | Goal::Misprint => {}
        Goal::Survive(_) => state.done += 1,
        Goal::Kill(_) | Goal::Rival(..) => state.done = hero.tally.kills - state.kills_before,
        Goal::Hold { radius, .. } => {
            state.done += u32::from(hero.tile().is_within(radius, room.centre))
        }
        Goal::Champion(_) => state.done = is_gone(Duty::Champion).into(),
        Goal::Spell(_) => check_spelling(
            state,
            battle.content,
            bodies,
            battle.commands,
            battle.reports,
        ),
    }

    let context = RuleContext::of(Actor::Hero(bodies.leader_id), hero.tile());
    if !battle.scope().all_hold(&spec.bonus_while, &context) {
        lose_bonus(state, battle.bodies, battle.commands, battle.reports);
    }
    if spec.erases
        && battle.run_info.clock.is_on_beat()
        && let Some(score) = state.score()
    {
        erase(room, score, battle.bodies, battle.space);
    }
}

fn on_duty(duty: Duty, monsters: &Pool<Monster>) -> impl Iterator<Item = &Monster> {
    monsters
        .values()
        .filter(move |monster| monster.details.duty == duty)
}

fn lose_bonus(
    state: &mut ObjectiveState,
    bodies: &Bodies,
    commands: &mut Commands,
    reports: &mut Reports,
) {
    if state.is_bonus_lost {
        return;
    }
    state.is_bonus_lost = true;
    reports.cue(bodies.leader().position(), CueKind::BonusLost);
    dismiss(
        |monster| monster.details.duty == Duty::Letter,
        &bodies.monsters,
        commands,
        reports,
    );
}

/// Letters that are broken by one stroke count in their right order.
fn check_spelling(
    state: &mut ObjectiveState,
    content: &Content,
    bodies: &Bodies,
    commands: &mut Commands,
    reports: &mut Reports,
) {
    let broken = on_duty(Duty::Letter, &bodies.monsters).filter(|prop| !prop.body.is_alive());
    let mut letters: Vec<_> = broken.map(|prop| prop.details.lineage.letter).collect();
    while let Some(right) = letters
        .iter()
        .position(|&it| it == state.next_letter(content))
    {
        letters.swap_remove(right);
        reports.cue(bodies.leader().position(), CueKind::Spelt(state.done));
        state.done += 1;
    }
    if !letters.is_empty() {
        lose_bonus(state, bodies, commands, reports);
    }
}

/// The rival leaps at the weakest plain foe. Returns whether there was one.
fn let_rival_kill(battle: &mut Battle<'_>) -> bool {
    let Some((victim, tile)) = weakest_plain_foe(&battle.bodies.monsters) else {
        return false;
    };
    let Some((id, rival)) = battle
        .bodies
        .monsters
        .iter_mut()
        .find(|(_, it)| it.details.duty == Duty::Rival)
    else {
        return false;
    };

    let from = rival.position();
    let landing = battle.space.reachable_tile_near(tile, |_| true);
    rival
        .body
        .mover
        .leap(landing, rival.body.mover.step_interval);
    battle.reports.cue(
        tile.centre(),
        CueKind::Arced {
            by: None,
            from,
            marks: MarkSet::default(),
        },
    );

    let hit = Hit {
        source: Some(rival.actor(id)),
        push: tile.centre() - from,
        ..Hit::lethal(HitKind::Doom(None), victim)
    };
    apply_hit(battle, &hit);
    true
}

fn weakest_plain_foe(monsters: &Pool<Monster>) -> Option<(Id, Tile)> {
    let is_plain = |it: &Monster| it.role == Role::Foe && it.is_active() && it.elite.is_none();
    let plain = monsters.iter().filter(|(_, monster)| is_plain(monster));
    let (id, weakest) = plain.min_by_key(|(_, monster)| monster.body.health.now)?;
    Some((id, weakest.tile()))
}

/// Shrinks the room's floor as the objective gets done. The floor near a hero stays, as warnings
/// there have been timed for it.
fn erase(room: &Room, [done, needed]: [u32; 2], bodies: &Bodies, space: &mut Space) {
    let Room { bounds, centre, .. } = *room;
    // The corners lie beyond the longer side, and the shrinking ends before the fight does.
    let widest = centre.steps_to(bounds.min).max(centre.steps_to(bounds.max)) * 5 / 4;
    let progress = (done * 5 / 4).min(needed) as i32;
    let radius = widest - (widest - LAST_RADIUS) * progress / needed as i32;

    for tile in bounds.tiles() {
        let map = space.map();
        let can_go = !tile.is_within(radius, centre)
            && map.is_walkable(tile)
            && bodies
                .heroes
                .values()
                .all(|hero| tile.steps_to(hero.tile()) > MAX_STEPS)
            && !space.crowd.is_occupied(tile)
            && map.stays_joined_without(tile);
        if can_go {
            space.set_ground(tile, TileState::default());
        }
    }
}
