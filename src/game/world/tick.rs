//! The tick: its phases in order, each lent only the parts of the world that it works on.

use super::World;
use crate::engine::{Contact, Id};
use crate::game::battle::{self, Battle};
use crate::game::content::Topic;
use crate::game::home::LastLine;
use crate::game::input::{Input, Order};
use crate::game::objects::{CueKind, Objects, Pick, SceneRequest};
use crate::game::phases::events::EventPhase;
use crate::game::phases::objects::ObjectPhase;
use crate::game::phases::{collision, map};
use crate::game::run::{self, Run};
use crate::game::start::Start;
use crate::game::surfaces;

impl World {
    /// One sixtieth of a second. While an offer, an event or the editor is up, only orders count.
    pub fn tick(&mut self, input: &Input) {
        self.reports.clear();
        if self.scene == SceneRequest::Play {
            self.play(std::slice::from_ref(input));
        } else if let Some(order) = input.order {
            self.obey(order);
        }
    }

    /// Runs the phases. `inputs` has one for each hero.
    pub(in crate::game) fn play(&mut self, inputs: &[Input]) {
        self.clock.advance();
        self.object_phase(inputs);
        self.map_phase();
        collision::run(
            &self.bodies,
            &self.roster.footprints,
            &self.objects,
            &mut self.collisions,
            &mut self.reports,
        );
        self.battle_phase();
        self.event_phase();
        self.run
            .itinerary
            .note_bosses(&self.reports.met, &self.content);
        if self.hero().tally.won_at == Some(self.clock.now()) {
            self.run.itinerary.clauses = LastLine::clauses_that_fit(self);
        }
    }

    fn object_phase(&mut self, inputs: &[Input]) {
        let phase = ObjectPhase {
            content: &self.content,
            run_info: self.run.run_info(&self.start, &self.content, self.clock),
            turn_limit: self.start.turn_limit(&self.content),
            likeness: self.likeness(),
            space: &mut self.space,
            rng: &mut self.rng,
            casts: &mut self.casts,
            commands: &mut self.commands,
            reports: &mut self.reports,
            tiles: &mut self.marking,
        };
        phase.run(
            inputs,
            &mut self.bodies,
            &mut self.objects,
            &mut self.roster,
        );
    }

    fn map_phase(&mut self) {
        map::settle_bodies(
            &mut self.bodies,
            &mut self.roster.footprints,
            &mut self.space,
            &mut self.reports,
        );
        map::stop_missiles(
            &mut self.objects.missiles,
            &self.bodies.party,
            &self.space,
            &mut self.commands,
            &mut self.reports,
        );
    }

    /// The blows land, the surfaces move on, and then the run reacts to what is left standing.
    fn battle_phase(&mut self) {
        let (mut battle, rest) = self.split_for_battle();
        battle::run(&mut battle, rest.objects, rest.contacts, rest.busy);
        surfaces::run(&mut battle);
        run::direct(
            rest.run,
            rest.start,
            rest.objects,
            rest.contacts,
            &mut battle,
        );
    }

    pub(in crate::game) fn event_phase(&mut self) {
        self.commands.events.run(&mut EventPhase {
            content: &self.content,
            strength: self.run.strength(&self.start, &self.content, self.clock),
            bodies: &mut self.bodies,
            objects: &mut self.objects,
            space: &mut self.space,
            patches: &mut self.patches,
            scene: &mut self.scene,
            reports: &mut self.reports,
        });
    }

    fn obey(&mut self, order: Order) {
        if let Some(topic) = self.scene.topic()
            && let Order::Choose(index) = order
        {
            self.answer(topic, index);
            return;
        }
        let hero = self.bodies.leader_mut();
        self.scene = self.run.answer(
            order,
            self.scene,
            hero,
            &self.start,
            &self.content,
            &mut self.reports,
        );
    }

    fn answer(&mut self, topic: Topic, index: usize) {
        let answer = self.content.answers(topic).get(index);
        if !answer.is_some_and(|answer| self.may_give(topic, answer)) {
            return;
        }
        self.reports
            .cue(self.hero().position(), CueKind::Chose(Pick::Option(index)));

        let (mut battle, rest) = self.split_for_battle();
        self.scene = run::answer(
            topic,
            index,
            rest.run,
            rest.start,
            &rest.objects.pickups,
            &mut battle,
        );
        self.event_phase();
    }

    fn split_for_battle(&mut self) -> (Battle<'_>, BesideTheBattle<'_>) {
        let battle = Battle {
            content: &self.content,
            run_info: self.run.run_info(&self.start, &self.content, self.clock),
            bodies: &mut self.bodies,
            space: &mut self.space,
            rng: &mut self.rng,
            casts: &mut self.casts,
            commands: &mut self.commands,
            reports: &mut self.reports,
            ledger: &mut self.ledger,
            buffers: &mut self.buffers,
        };
        let rest = BesideTheBattle {
            start: &self.start,
            run: &mut self.run,
            objects: &mut self.objects,
            contacts: self.collisions.contacts(),
            busy: &self.roster.busy,
        };
        (battle, rest)
    }
}

/// The parts of the world that the battle phase uses, and that no rule can reach.
struct BesideTheBattle<'a> {
    start: &'a Start,
    run: &'a mut Run,
    objects: &'a mut Objects,
    contacts: &'a [Contact],
    busy: &'a [Id],
}
