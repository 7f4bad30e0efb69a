//! What monsters' moves do when they land.

use super::state::Battle;
use crate::engine::{Damage, Id, Time, Vec2};
use crate::game::components::AiState;
use crate::game::content::{Action, MonsterKind, Move, Stat, Trigger};
use crate::game::objects::{
    Actor, Cause, CueKind, Marked, Missile, Monster, RuleContext, Shot, Spawn, lanes,
};
use crate::game::space::{Area, Bulk, Tile, Zone};

const THROWING_REACH: i32 = 4;
const LEAP_GLIDE: Time = Time::ms(170);
/// A missile stops this far short of its lane's end, so that it cannot touch the tile beyond.
const LANE_MARGIN: i32 = 300;

impl<'a> Battle<'a> {
    pub(super) fn perform_move(&mut self, id: Id) {
        let (Some(monster), Some(context)) = (self.monsters.get(id), self.context_of(id)) else {
            return;
        };
        let Some(attack) = self.current_move(monster) else {
            return;
        };
        let rest = if monster.brain.has_follow_up() {
            Time::ZERO
        } else {
            attack.rest
        };
        self.outbox
            .events
            .change_state(id, AiState::Recovering(rest));
        let damage = Damage {
            amount: self.damage_of(id, attack.damage).unwrap_or(0),
            critical: false,
        };
        self.perform(
            &attack.then,
            &RuleContext {
                marked: Marked::ByMove,
                damage,
                ..context
            },
        );
    }

    /// What this monster makes of a blow that is written as `damage`.
    pub(super) fn damage_of(&self, id: Id, damage: i32) -> Option<i32> {
        let bonus = self.scope().bonus(Stat::Damage, &self.context_of(id)?);
        Some((self.monsters.get(id)?.strength * bonus).of(damage))
    }

    fn current_move(&self, monster: &Monster) -> Option<&'a Move> {
        monster
            .brain
            .current_move()
            .map(|index| self.move_of(monster.kind, index))
    }

    pub(super) fn move_of(&self, kind: MonsterKind, index: u8) -> &'a Move {
        &self.content[kind].moves[usize::from(index)]
    }

    /// Strikes the very tiles that were marked.
    pub(super) fn strike_marked_tiles(&mut self, id: Id, context: &RuleContext) {
        let Some(monster) = self.monsters.get(id) else {
            return;
        };
        let tiles = monster.combat.targets();
        let attack = self.current_move(monster);
        self.outbox.cue(
            monster.mover.position(),
            CueKind::Struck {
                is_heavy: tiles.len() > 8,
            },
        );
        tiles
            .iter()
            .for_each(|tile| self.outbox.cue(tile.centre(), CueKind::TileStruck));
        let is_under_it = tiles.contains(&self.hero.tile());
        self.raise(Trigger::Strike, *context);
        if let Some(attack) = attack.filter(|_| is_under_it) {
            self.hit_hero(attack, context);
        }
    }

    /// With a monster's move or its missile. Returns whether it connected.
    pub(super) fn hit_hero(&mut self, attack: &Move, context: &RuleContext) -> bool {
        let Actor::Monster(_, variant) = context.holder else {
            return false;
        };
        let has_hit = self.hurt_hero(
            context.damage.amount,
            Cause::Monster(variant.kind),
            Some(context.holder),
        );
        if has_hit {
            let context = RuleContext {
                has_hit_hero: true,
                at: self.hero.tile(),
                ..*context
            };
            self.raise(Trigger::Hit, context);
            self.perform(&attack.on_hit, &context);
        }
        has_hit
    }

    pub(super) fn shoot(&mut self, id: Id, speed: i32, context: &RuleContext) {
        let Some(monster) = self.monsters.get(id) else {
            return;
        };
        let Some(sent_by) = monster.brain.current_move() else {
            return;
        };
        let attack = self.move_of(monster.kind, sent_by);
        let mut slows = attack.on_hit.iter().any(Action::slows);
        self.scope().each_passive(context.holder, |passive| {
            let mut on_hit = passive.rules.iter().filter(|rule| rule.0 == Trigger::Hit);
            slows |= on_hit.any(|rule| self.content[rule.1].then.iter().any(Action::slows));
        });
        let shot = Shot {
            damage: context.damage.amount,
            slows,
            shooter: id,
            variant: monster.variant(),
            sent_by,
        };
        let origin = monster.aim.origin;
        for lane in lanes(attack, origin, monster.aim.vector(), true, self.space.map())
            .filter(|lane| lane.area.radius() > 0)
        {
            let range = lane.area.radius() * Vec2::UNIT - LANE_MARGIN;
            let missile = Missile::hostile(shot, origin.centre(), lane.aim, speed, range);
            self.outbox.events.create(Spawn::Missile(missile));
        }
        self.outbox.cue(origin.centre(), CueKind::Fired);
    }

    /// Runs to the far end of a charge, or lands as near as there is room to where a leap was aimed.
    pub(super) fn rush(&mut self, id: Id, is_charge: bool) {
        let Some(length) = self
            .monsters
            .get(id)
            .and_then(|it| self.current_move(it))
            .map(|it| it.area.radius())
        else {
            return;
        };
        let Some(monster) = self.monsters.get_mut(id) else {
            return;
        };
        let from = monster.tile();
        let aim = monster.aim;
        self.space.crowd.vacate(from, monster.bulk);
        let can_land = |&tile: &Tile| self.space.can_land(tile, monster.bulk);
        let landing = if is_charge {
            let middle = Zone {
                area: Area::Line(length, 1),
                origin: from,
                aim: aim.vector(),
            };
            let run = monster
                .combat
                .targets()
                .iter()
                .copied()
                .filter(|&tile| middle.contains(tile));
            run.filter(can_land)
                .max_by_key(|tile| tile.distance_squared(from))
        } else {
            aim.target.spiral(3).find(can_land)
        };
        monster.mover.leap(landing.unwrap_or(from), LEAP_GLIDE);
        self.space.crowd.occupy(monster.tile(), monster.bulk);
    }

    /// One that is winding up stays, as its tiles were marked from where it stands.
    pub(super) fn throw_ally(&mut self, id: Id) {
        let Some((thrower, (ally, thrown))) = self.monsters.get(id).zip(self.ally_of(id)) else {
            return;
        };
        let from = thrown.tile();
        let bulk = thrown.bulk;
        let is_loose = from.is_within(THROWING_REACH, thrower.tile())
            && bulk != Bulk::Huge
            && thrown.combat.wind_up().is_none();
        let can_land = |&tile: &Tile| is_loose && self.space.can_land(tile, bulk);
        if let Some((landing, thrown)) = thrower
            .aim
            .target
            .spiral(2)
            .find(can_land)
            .zip(self.monsters.get_mut(ally))
        {
            self.space.crowd.shift(from, landing, bulk);
            thrown.mover.leap(landing, LEAP_GLIDE);
        }
    }

    /// It waits while the monster winds up, as its lanes were marked from where it stands.
    pub(super) fn blink(&mut self, id: Id, steps: i32) {
        let is_free = |monster: &&mut Monster| {
            !monster.health.is_spent() && monster.combat.wind_up().is_none()
        };
        let Some(monster) = self.monsters.get_mut(id).filter(is_free) else {
            return;
        };
        let from = monster.tile();
        let to = self.space.arrival_tile(steps, monster.bulk, self.rng);
        monster.gather_anew(id, to, self.outbox);
        self.space.crowd.shift(from, monster.tile(), monster.bulk);
    }

    pub(super) fn drag_hero(&mut self, towards: Tile) {
        let from = self.hero.tile();
        let can_land = |&tile: &Tile| {
            self.space.map().get(tile).is_safe()
                && self.space.can_land(tile, Bulk::Normal)
                && !self.space.danger.threatens(tile)
        };
        let landing = towards
            .around(2)
            .tiles()
            .filter(can_land)
            .min_by_key(|tile| tile.distance_squared(from));
        if let Some(landing) = landing.filter(|_| !from.is_within(2, towards)) {
            self.space.crowd.shift(from, landing, Bulk::Normal);
            self.hero.mover.leap(landing, LEAP_GLIDE);
        }
    }
}
