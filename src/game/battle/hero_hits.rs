//! Whom the hero's strikes hit.

use super::spawners::Source;
use super::state::Battle;
use crate::engine::{Id, Percent, Vec2};
use crate::game::content::Trigger;
use crate::game::lines::{Attack, Line, Shape};
use crate::game::objects::{Actor, Blow, CueKind, Missile, Monster, RuleContext};
use crate::game::space::{Tile, Zone};

/// How far beyond its area a strike with `?` or `/` finds more victims.
const STRAY_RANGE: i32 = 3;
const GLANCING_DAMAGE: Percent = Percent(60);

impl Battle<'_> {
    pub(super) fn swing_blade(&mut self) {
        let mut volley = self
            .hero
            .cast(Line::Blade, self.content, self.outbox)
            .volley();
        let zone = self.hero.swing;
        let weapon = &self.content[self.hero.weapon];
        let Some((attack, _)) = volley
            .next()
            .filter(|(it, _)| self.outbox.admit(it, zone.origin.centre()))
        else {
            return;
        };
        for (later, delay) in volley {
            self.outbox.strike_once(
                later,
                Zone {
                    area: weapon.area,
                    ..zone
                },
                delay,
                Blow::Area,
            );
        }
        self.scratch.tiles.clear();
        self.scratch.tiles.extend(self.hero.blade.targets());
        self.cue_sweep(attack, zone);
        if !self.strike_tiles(attack, zone, None, None) {
            return;
        }
        self.hero.ink.add(weapon.ink);
        let swing = RuleContext {
            attack: Some(attack),
            push: zone.aim,
            ..RuleContext::of(Actor::Hero, zone.origin)
        };
        self.raise(Trigger::Swing, swing);
    }

    /// A dash that hits nothing fires its spawner at its `end`.
    pub(super) fn sweep(&mut self, attack: Attack, zone: Zone, end: Option<Tile>) {
        // A line that is cast again from a hit stands on its victim.
        let under = matches!(attack.shape, Shape::Blade | Shape::Dash).then_some(zone.origin);
        self.scratch.tiles.clear();
        self.scratch.tiles.extend(zone.tiles().chain(under));
        self.cue_sweep(attack, zone);
        if !self.strike_tiles(attack, zone, None, end)
            && let Some(end) = end
        {
            self.fire_on_first_hit(
                attack,
                Source {
                    victim: None,
                    at: end.centre(),
                    heading: zone.aim,
                },
            );
        }
    }

    fn cue_sweep(&mut self, attack: Attack, zone: Zone) {
        let swept = CueKind::Swept {
            shape: attack.shape,
            marks: attack.marks(),
            zone,
            sign: attack.sign,
        };
        self.outbox.cue(zone.origin.centre(), swept);
    }

    pub(super) fn arc(&mut self, attack: Attack, zone: Zone, from: Vec2, victim: Id) {
        let Some(monster) = self.monsters.get(victim) else {
            return;
        };
        let zone = Zone {
            origin: monster.tile(),
            ..zone
        };
        self.outbox.cue(
            monster.mover.position(),
            CueKind::Arced {
                from,
                marks: attack.marks(),
            },
        );
        self.scratch.tiles.clear();
        self.scratch.tiles.extend(zone.tiles());
        if let Some(furthest) = self
            .scratch
            .tiles
            .iter()
            .max_by_key(|tile| tile.distance_squared(zone.origin))
        {
            self.outbox.cue(
                furthest.centre(),
                CueKind::Arced {
                    from: zone.origin.centre(),
                    marks: attack.marks(),
                },
            );
        }
        self.strike_tiles(attack, zone, Some(victim), None);
    }

    /// Hits `chosen` and whatever is on the scratch tiles. Returns whether that was anything.
    fn strike_tiles(
        &mut self,
        mut attack: Attack,
        zone: Zone,
        chosen: Option<Id>,
        end: Option<Tile>,
    ) -> bool {
        let mut victims = std::mem::take(&mut self.scratch.victims);
        self.gather_victims(&mut victims, attack, zone, chosen);
        // All that it hits are hit at once, so each counts for the others' `#`.
        for &(id, _) in &victims {
            attack.tally = self.outbox.casts.count_victim(attack.cast, id);
        }
        if let Some(damage) = attack.trail() {
            let tiles = self
                .scratch
                .tiles
                .iter()
                .copied()
                .chain(chosen.map(|_| zone.origin));
            self.outbox.lay_trail(tiles, damage, self.space.map());
        }
        if attack.rebounds() > 0 && matches!(attack.shape, Shape::Blade | Shape::Dash) {
            self.turn_missiles_back(attack, zone);
        }
        let first = victims
            .first()
            .and_then(|victim| self.monsters.get(victim.0));
        let ahead = Tile::containing(zone.origin.centre() + zone.aim.with_length(Vec2::UNIT));
        let missed_at = if attack.shape == Shape::Blade {
            ahead
        } else {
            zone.origin
        };
        attack.is_on_ailing = first.is_some_and(Monster::is_ailing);
        self.outbox.end_attack(
            &attack,
            end.or(first.map(Monster::tile)).unwrap_or(missed_at),
            zone.aim,
        );
        for &(id, share) in &victims {
            let Some(at) = self
                .monsters
                .get(id)
                .map(|monster| monster.mover.position())
            else {
                continue;
            };
            let outward = at - zone.origin.centre();
            let push = if outward.length() < Vec2::UNIT / 2 {
                zone.aim
            } else {
                outward
            };
            self.apply_hit(attack.stronger(share), id, push);
            attack.has_landed = true;
        }
        let has_hit = !victims.is_empty();
        self.scratch.victims = victims;
        has_hit
    }

    /// Nearest first, and then those that `?` and `/` add.
    fn gather_victims(
        &mut self,
        victims: &mut Vec<(Id, Percent)>,
        attack: Attack,
        zone: Zone,
        chosen: Option<Id>,
    ) {
        let map = self.space.map();
        let crowd = &self.space.crowd;
        let occupied = self
            .scratch
            .tiles
            .iter()
            .filter(|&&tile| crowd.is_occupied(tile));
        let in_sight = occupied.filter(|&&tile| map.has_line_of_sight(zone.origin, tile));
        victims.clear();
        victims.extend(
            in_sight
                .flat_map(|&tile| crowd.monsters_on(tile))
                .chain(chosen)
                .map(|id| (id, Percent::WHOLE)),
        );
        victims.sort_unstable_by_key(|&(id, _)| {
            let monster = self.monsters.get(id);
            (
                Some(id) != chosen,
                monster.map(|monster| {
                    (
                        !monster.is_target(),
                        monster.tile().distance_squared(zone.origin),
                    )
                }),
                id,
            )
        });
        victims.dedup();

        let range = zone.area.radius() + STRAY_RANGE;
        let sought = std::iter::repeat_n(Percent::WHOLE, attack.sought() as usize);
        let glancing = std::iter::repeat_n(
            GLANCING_DAMAGE,
            if victims.is_empty() {
                0
            } else {
                2 * attack.rebounds() as usize
            },
        );
        for share in sought.chain(glancing) {
            let is_fresh = |(id, _): &(Id, _)| victims.iter().all(|victim| victim.0 != *id);
            let stray = self
                .targets_near(zone.origin, range)
                .find(is_fresh)
                .map(|(id, monster)| (id, monster.mover.position()));
            let Some((id, at)) = stray else { break };
            self.outbox.cue(
                at,
                CueKind::Arced {
                    from: zone.origin.centre(),
                    marks: attack.marks(),
                },
            );
            victims.push((id, share));
        }
    }

    fn turn_missiles_back(&mut self, attack: Attack, zone: Zone) {
        let mut returned = attack.childless();
        returned.shape = Shape::Bolt;
        for (_, missile) in self
            .missiles
            .iter_mut()
            .filter(|(_, missile)| missile.is_hostile())
        {
            let tile = Tile::containing(missile.position);
            if tile.is_within(2, zone.origin) || zone.contains(tile) {
                *missile = Missile::of(returned, missile.position, -missile.velocity);
                self.outbox.cue(missile.position, CueKind::Blocked);
            }
        }
    }
}
