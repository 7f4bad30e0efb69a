//! Whether a condition holds. A condition that asks about something which is not there does not
//! hold.

use super::scope::Scope;
use crate::engine::{Percent, Vec2};
use crate::game::components::AiState;
use crate::game::content::{Condition, Pattern};
use crate::game::lines::{Class, Mark, MarkSet, Sentence};
use crate::game::objects::{Actor, Monster, RuleContext};

/// How wide a monster's front is, in degrees to either side of its facing.
const FRONT: i32 = 60;

impl Scope<'_> {
    pub fn all_hold(self, conditions: &[Condition], context: &RuleContext) -> bool {
        conditions
            .iter()
            .all(|condition| self.holds(condition, context))
    }

    fn reads_as(self, pattern: Pattern, context: &RuleContext) -> bool {
        let sentence = self.sentence_of(context);
        let marks = sentence.marks();
        let count = sentence.marks().count();
        match pattern {
            Pattern::Palindrome => count >= 3 && marks.clone().eq(marks.rev()),
            Pattern::Unique => count >= 3 && marks.collect::<MarkSet>().iter().count() == count,
            Pattern::Doubled => sentence.pairs().any(|[one, other]| one == other),
            Pattern::Full => count == self.hero_in(context).loadout.slots(),
            Pattern::Plain => sentence.count(Class::Spawner) == 0,
            Pattern::Finished => {
                matches!(marks.last(), Some(Mark::Stun | Mark::Burst | Mark::Seek))
            }
        }
    }

    fn holds(self, condition: &Condition, context: &RuleContext) -> bool {
        let holder = context.holder;
        let hero = self.hero_in(context);
        let monster = self.monster(holder);
        let body = self.body(holder);

        match *condition {
            Condition::Not(ref inner) => !self.holds(inner, context),
            Condition::Any(ref inner) => inner.iter().any(|inner| self.holds(inner, context)),
            Condition::Other(ref inner) => context
                .reversed()
                .is_some_and(|theirs| self.holds(inner, &theirs)),

            Condition::HealthUnder(share) => body.is_some_and(|body| body.health.share() < share),
            Condition::Unhurt => body.is_some_and(|body| body.health.missing() == 0),
            Condition::Slowed => body.is_some_and(|body| body.status.is_slowed()),
            Condition::Burning => body.is_some_and(|body| body.ailments.is_burning()),
            Condition::Stunned => body.is_some_and(|body| body.ailments.is_stunned()),
            Condition::Resting => monster.is_some_and(is_resting),
            Condition::Elite => monster.is_some_and(|monster| monster.elite.is_some()),
            Condition::Kind(kind) => {
                matches!(holder, Actor::Monster(_, variant) if variant.kind == kind)
            }
            Condition::Role(role) => monster.is_some_and(|monster| monster.role == role),
            Condition::Parts(count) => {
                monster.is_some_and(|monster| monster.details.part_slots.count() >= count)
            }
            Condition::Ally(tiles) => {
                monster.is_some_and(|monster| has_ally_within(monster, tiles))
            }
            Condition::Has(wanted) => self.has_trait(holder, wanted),
            Condition::StandingOn(ground) => self
                .tile_of(holder)
                .is_some_and(|tile| self.space.passes_for(tile, ground)),
            Condition::StandingIn(surface) => self
                .tile_of(holder)
                .is_some_and(|tile| self.space.surface_at(tile) == surface.place()),
            Condition::Near { count, within } => self
                .other_foes_near(holder, within)
                .nth(count - 1)
                .is_some(),
            Condition::Within(tiles) => self
                .both_tiles(context)
                .is_some_and(|[here, there]| here.is_within(tiles, there)),
            Condition::Shape(shape) => context.attack.is_some_and(|attack| attack.shape == shape),
            Condition::Mark(mark) => context
                .attack
                .is_some_and(|attack| attack.marks().has(mark)),
            Condition::Line(line) => context.attack.is_some_and(|attack| attack.line == line),
            Condition::Reads(pattern) => self.reads_as(pattern, context),
            Condition::Critical => context.damage.critical,
            Condition::FromFront => {
                monster.is_some_and(|monster| is_pushed_from_front(monster, context.push))
            }
            Condition::Fell => context.fell,

            Condition::Unscathed => !hero.this_room.was_hurt,
            Condition::LastCast(line) => hero.this_room.last_cast == Some(line),
            Condition::Stood(time) => hero.footsteps.standing_for() >= time,
            Condition::InkUnder(shots) => hero.ink.level() < Percent(100 * shots),
            Condition::Holds(mark) => hero.loadout.sentences().any(|sentence| sentence.has(mark)),
            Condition::Boon(boon) => hero.boons.count(boon) > 0,
            Condition::Hero(kind) => hero.kind == kind,
            Condition::Weapon(weapon) => hero.weapon == weapon,
            Condition::Gold(gold) => hero.gold >= gold,
            Condition::Edition(number) => hero.edition >= number,
            Condition::Minutes(minutes) => self.run_info.clock.minutes() >= minutes,
            Condition::Marks(count) => {
                hero.loadout.sentences().flat_map(Sentence::marks).count() >= count
            }
            Condition::Idioms(count) => {
                let sentences = hero.loadout.sentences();
                let idioms = sentences.flat_map(|sentence| self.content.idioms_in(sentence));
                idioms.count() >= count
            }
            Condition::Mode(mode) => self.run_info.mode == mode,
            Condition::Chapter(number) => self.run_info.chapter >= number,
            Condition::Level(level) => hero.level.number >= level,
            Condition::Kills(kills) => hero.tally.kills >= kills,
            Condition::BestHit(damage) => hero.tally.best_hit >= damage,
        }
    }
}

fn is_resting(monster: &Monster) -> bool {
    matches!(monster.brain.state(), AiState::Recovering(_))
}

fn has_ally_within(monster: &Monster, tiles: i32) -> bool {
    let ally = monster.details.blackboard.ally;
    ally.is_some_and(|ally| ally.is_within(tiles, monster.tile()))
}

fn is_pushed_from_front(monster: &Monster, push: Vec2) -> bool {
    let facing = monster.body.mover.facing.vector();
    push != Vec2::ZERO && facing.within_angle(-push, FRONT)
}
