//! What the screens, the records and the bots may ask of a world.

use super::World;
use crate::engine::{Id, Pool, Pooled, Timer};
use crate::game::build::Likeness;
use crate::game::content::{
    Answer, Condition, Doorway, Milestone, Moment, MonsterKind, Person, RoomKey, Topic, Unlock,
};
use crate::game::home::Past;
use crate::game::objects::{
    Actor, Cause, Cue, Hero, Pickup, RuleContext, SceneRequest, TraceEvent,
};
use crate::game::rules::Scope;
use crate::game::run::{Progress, Purpose, Terms, can_afford, usable_pickup};
use crate::game::space::Tile;

/// How full one pool is.
pub struct PoolCensus {
    pub name: &'static str,
    pub alive: usize,
    pub capacity: usize,
}

impl World {
    /// The party's leader, whom the run follows. The leader is still there after it has died.
    pub fn hero(&self) -> &Hero {
        self.bodies.leader()
    }

    pub fn scene(&self) -> SceneRequest {
        self.scene
    }

    pub fn cues(&self) -> &[Cue] {
        &self.reports.cues
    }

    pub fn trace(&self) -> &[TraceEvent] {
        &self.reports.trace
    }

    /// The kinds of monster that woke, arrived or were hit in the last tick.
    pub fn met(&self) -> &[MonsterKind] {
        &self.reports.met
    }

    /// Whether the last tick reached a point that is worth saving.
    pub fn is_at_checkpoint(&self) -> bool {
        self.reports.is_at_checkpoint
    }

    /// Counted from 1. The Flood and a stage count as the first.
    pub fn chapter_reached(&self) -> usize {
        self.run.chapter_number(&self.start, &self.content)
    }

    /// What is opened by the feats that the last tick has done.
    pub fn prizes(&self) -> impl Iterator<Item = Unlock> {
        let is_recorded = self.start.mode.rules().is_recorded;
        let feats = self.content.feats.iter().map(|(_, feat)| feat);
        feats
            .filter(move |feat| {
                is_recorded && feat.task.milestone().is_some_and(|it| self.is_at(it))
            })
            .map(|feat| feat.opens)
    }

    /// Whether the last tick has reached a milestone.
    pub fn is_at(&self, milestone: &Milestone) -> bool {
        let fits = |&(moment, monster): &(Moment, Option<MonsterKind>)| {
            milestone.on == Some(moment)
                && (milestone.monster.is_none() || milestone.monster == monster)
        };
        let has_its_moment =
            milestone.on.is_none() || self.reports.moments.iter().chain(&self.ending()).any(fits);

        let last_fight = self.run.itinerary.fights.last();
        let was_the_objective = |objective| {
            last_fight.is_some_and(|fight| fight.objective == self.content.id(objective))
        };
        has_its_moment
            && milestone.objective.is_none_or(was_the_objective)
            && self.all_hold(&milestone.when)
    }

    /// The moment that has ended the run, with the monster that killed the hero.
    fn ending(&self) -> Option<(Moment, Option<MonsterKind>)> {
        if self.hero().tally.won_at.is_some() {
            // The victory has had its moment, before the last chapter.
            return None;
        }
        if matches!(self.scene, SceneRequest::Death | SceneRequest::Victory) && self.has_won() {
            return Some((Moment::Victory, None));
        }
        if self.hero().body.is_alive() {
            return None;
        }
        let killer = if let Some(Cause::Monster(kind)) = self.killer() {
            Some(kind)
        } else {
            None
        };
        Some((Moment::Death, killer))
    }

    pub fn has_moments(&self) -> bool {
        !self.reports.moments.is_empty()
    }

    pub fn has_won(&self) -> bool {
        self.scene == SceneRequest::Victory || self.hero().tally.has_won
    }

    pub fn has_won_the_story(&self) -> bool {
        self.has_won() && self.start.mode.rules().has_chapters
    }

    pub fn has_beaten_the_last_chapter(&self) -> bool {
        let floor = &self.run.floor;
        self.content.home.last_chapter == Some(floor.chapter) && floor.has_lost_its_boss()
    }

    /// The people and the lost pages that the run has found, and will bring home.
    pub fn finds(&self) -> impl Iterator<Item = Person> {
        self.run.itinerary.finds(&self.content)
    }

    /// What is remembered of all runs. Only the Bindery knows that.
    pub fn past(&self) -> Option<Past<'_>> {
        Some(self.run.visit.as_ref()?.past(&self.content))
    }

    /// The page that the last tick has asked for, in the Bindery.
    pub fn doorway(&self) -> Option<Doorway> {
        self.reports.doorway
    }

    /// Whose lines a monster reads out: the last winner's, or if there is none the hero's own.
    pub(in crate::game) fn likeness(&self) -> Likeness {
        self.start
            .last_winner
            .unwrap_or_else(|| Likeness::of(self.hero()))
    }

    pub fn killer(&self) -> Option<Cause> {
        self.hero()
            .last_hurt_by
            .filter(|_| !self.hero().body.is_alive())
    }

    /// Giving up is no setback, or a player would gain by it.
    pub fn setbacks_after(&self, before: u8) -> u8 {
        if self.has_won() {
            0
        } else if self.hero().body.is_alive() {
            before
        } else {
            before.saturating_add(1)
        }
    }

    /// Whether an answer is open. What a talk gives, it gives once in a run.
    pub fn may_give(&self, topic: Topic, answer: &Answer) -> bool {
        if let Topic::Talk(talk) = topic
            && answer.has_deeds()
            && self.run.itinerary.has_heard(talk, &self.content)
        {
            return false;
        }
        let can_pay = |deeds: &[_]| can_afford(self.hero(), deeds, &self.content);
        let is_past =
            answer.once.is_empty() || self.past().is_some_and(|past| past.all_hold(&answer.once));
        is_past
            && self.all_hold(&answer.when)
            && can_pay(&answer.then)
            && can_pay(&answer.otherwise)
    }

    /// The drawing of the hidden room on whose porch the hero stands, until its chamber is opened.
    pub fn unopened_secret(&self) -> Option<RoomKey> {
        let rooms = &self.run.floor.rooms;
        let porch = self.run.floor.room_at(self.hero().tile())?;
        let is_shut = rooms[porch].purpose == Purpose::Porch
            && rooms.get(porch + 1)?.progress == Progress::Unseen;
        self.content
            .rooms
            .get(rooms[porch].id.as_deref().filter(|_| is_shut)?)
    }

    pub fn terms(&self) -> Terms {
        self.run.terms(&self.start, self.hero(), &self.content)
    }

    /// What the use key would take.
    pub fn usable(&self) -> Option<&Pickup> {
        let (_, pickup) = usable_pickup(
            &self.run,
            self.start.mode,
            self.hero(),
            &self.objects.pickups,
        )?;
        Some(pickup)
    }

    /// Each blow that is on its way to a hero: whose it is, its countdown, and the tiles it marks.
    pub fn warnings(&self) -> impl Iterator<Item = (Id, Timer, &[Tile])> {
        let wind_ups =
            self.bodies.monsters.iter().filter_map(|(id, monster)| {
                Some((id, monster.warning()?, monster.combat.targets()))
            });
        let hazards = self
            .objects
            .strikes
            .iter()
            .filter(|(_, strike)| strike.is_hostile());
        wind_ups.chain(hazards.map(|(id, it)| (id, it.fuse, std::slice::from_ref(&it.zone.origin))))
    }

    #[cfg(feature = "bench")]
    pub fn contacts(&self) -> &[crate::engine::Contact] {
        self.collisions.contacts()
    }

    #[cfg(any(test, feature = "bench"))]
    pub fn boss(&self) -> Option<&crate::game::objects::Monster> {
        self.bodies
            .monsters
            .values()
            .find(|monster| monster.is_an_awake_boss())
    }

    pub fn census(&self) -> [PoolCensus; 8] {
        fn of<T: Pooled>(name: &'static str, pool: &Pool<T>) -> PoolCensus {
            PoolCensus {
                name,
                alive: pool.alive(),
                capacity: pool.capacity(),
            }
        }
        [
            of("heroes", &self.bodies.heroes),
            of("monsters", &self.bodies.monsters),
            of("missiles", &self.objects.missiles),
            of("strikes", &self.objects.strikes),
            of("patches", &self.objects.patches),
            of("pickups", &self.objects.pickups),
            of("texts", &self.objects.texts),
            of("auras", &self.objects.auras),
        ]
    }

    pub(in crate::game) fn all_hold(&self, conditions: &[Condition]) -> bool {
        let scope = Scope {
            content: &self.content,
            run_info: self.run.run_info(&self.start, &self.content, self.clock),
            bodies: &self.bodies,
            space: &self.space,
        };
        let context = RuleContext::of(Actor::Hero(self.bodies.leader_id), self.hero().tile());
        scope.all_hold(conditions, &context)
    }
}
