//! The damage a second that the editor and the offers show. A wild line takes many frames to try, so in a window
//! that is done on another thread.

use std::collections::HashMap;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use super::host::Host;
use crate::game::{Boon, Foes, Line, Loadout, World};
use crate::view::ui::Damages;

/// Enough for a burn to settle.
const CASTS_AT_ONE: usize = 12;
/// A pack dies in bursts, and it takes several for the figure to steady.
const CASTS_AT_MANY: usize = 48;

/// What a line would deal, if the hero had these marks and this boon as well.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Question {
    pub line: Line,
    pub loadout: Loadout,
    pub boon: Option<Boon>,
}

impl Question {
    pub fn measure(self, world: &World) -> Damages {
        let mut hero = world.hero().clone();
        if let Some(boon) = self.boon {
            hero.take_boon(boon, &world.content);
        }
        let against = |foes, casts| {
            world
                .try_line(&hero, self.loadout, self.line, foes, casts)
                .damage
        };
        Damages {
            one: against(Foes::One, CASTS_AT_ONE),
            many: against(Foes::Many, CASTS_AT_MANY),
        }
    }

    /// Without the marks that have no bearing on it, so that it is not asked twice. A new boon may cast any line.
    fn simplified(self, world: &World) -> Self {
        match self.boon {
            Some(_) => self,
            None => Self {
                loadout: world
                    .hero()
                    .relevant_marks(self.line, self.loadout, &world.content),
                ..self
            },
        }
    }
}

/// It keeps what it has measured, so it lasts only while the run stands still.
#[derive(Default)]
pub struct Forecaster {
    known: HashMap<Question, Damages>,
    /// One at a time, which leaves the other cores to the picture.
    under_way: Option<(Question, JoinHandle<Damages>)>,
    /// The copy that the threads read.
    world: Option<Arc<World>>,
}

impl Forecaster {
    /// In a window there is none at first, and it has to be asked again in a later tick.
    pub fn answer(&mut self, question: Question, world: &World, host: &Host) -> Option<Damages> {
        let question = question.simplified(world);
        if !host.is_in_real_time {
            return Some(
                *self
                    .known
                    .entry(question)
                    .or_insert_with(|| question.measure(world)),
            );
        }
        if let Some((asked, trial)) = self.under_way.take_if(|(_, trial)| trial.is_finished()) {
            self.known.insert(
                asked,
                trial
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            );
        }
        let answer = self.known.get(&question).copied();
        if answer.is_none() && self.under_way.is_none() {
            let world = Arc::clone(self.world.get_or_insert_with(|| Arc::new(world.clone())));
            let trial = thread::Builder::new()
                .name("forecast".into())
                .spawn(move || question.measure(&world));
            self.under_way = Some((question, trial.expect("a thread can be started")));
        }
        answer
    }
}
