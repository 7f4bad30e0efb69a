//! The damage a second that the editor shows. A wild line takes many frames to try,
//! so in a window that is done on another thread.

use std::collections::HashMap;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use crate::game::{Foes, Line, Loadout, World};
use crate::scene::host::Host;
use crate::view::ui::Damages;

/// How often a line is cast at one foe, which is enough for a burn to settle.
const CASTS_AT_ONE: usize = 12;
/// How often a line is cast at a pack of foes. A pack dies in bursts, and it takes several bursts
/// for the figure to steady.
const CASTS_AT_MANY: usize = 48;

/// What a line would deal, if the hero had these marks.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Question {
    pub line: Line,
    pub loadout: Loadout,
}

impl Question {
    pub fn measure(self, world: &World) -> Damages {
        let against = |foes, casts| {
            world
                .try_line(world.hero(), self.loadout, self.line, foes, casts)
                .damage
        };
        Damages {
            one: against(Foes::One, CASTS_AT_ONE),
            many: against(Foes::Many, CASTS_AT_MANY),
        }
    }

    /// The question without the marks that have no bearing on it, so that it is not asked twice.
    fn simplified(self, world: &World) -> Self {
        let loadout = world
            .hero()
            .relevant_marks(self.line, self.loadout, &world.content);
        Self { loadout, ..self }
    }
}

/// Answers questions about one moment of a run. A forecaster keeps what it has measured, so it is
/// good only while the run stands still.
#[derive(Default)]
pub struct Forecaster {
    known: HashMap<Question, Damages>,
    /// The question that is being measured. There is one at a time, which leaves the other cores to
    /// the picture.
    under_way: Option<(Question, JoinHandle<Damages>)>,
    /// The copy of the world that the threads read.
    world: Option<Arc<World>>,
}

impl Forecaster {
    /// Answers a question. In a window there is no answer at first, and the question has to be
    /// asked again in a later tick.
    pub fn answer(&mut self, question: Question, world: &World, host: &Host) -> Option<Damages> {
        let question = question.simplified(world);
        if !host.is_in_real_time {
            let entry = self.known.entry(question);
            return Some(*entry.or_insert_with(|| question.measure(world)));
        }

        self.collect_finished_trial();
        let answer = self.known.get(&question).copied();
        if answer.is_none() && self.under_way.is_none() {
            self.start_trial(question, world);
        }
        answer
    }

    fn collect_finished_trial(&mut self) {
        if let Some((question, trial)) = self.under_way.take_if(|(_, trial)| trial.is_finished()) {
            let damages = trial
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            self.known.insert(question, damages);
        }
    }

    fn start_trial(&mut self, question: Question, world: &World) {
        let world = Arc::clone(self.world.get_or_insert_with(|| Arc::new(world.clone())));
        let trial = thread::Builder::new()
            .name("forecast".into())
            .spawn(move || question.measure(&world))
            .expect("a thread can be started");
        self.under_way = Some((question, trial));
    }
}
