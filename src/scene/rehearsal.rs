//! The world beside the editor, in which the hero casts a line again and again.

use super::live_world::LiveWorld;
use crate::game::{CueKind, Input, Line, Loadout, RenderState, Sentence, Slots, World};
use crate::view::{Art, Effects};

pub struct Rehearsal {
    pub live: LiveWorld,
    pub line: Line,
    pub loadout: Loadout,
    ticks: u32,
    /// For each slot, how much longer it is lit.
    lights: [u32; Sentence::LONGEST],
}

impl Rehearsal {
    /// The next clause is cast this far into each beat, and then the dummies are set up again.
    const CUE: u32 = 12;
    const BEAT: u32 = 110;
    /// A line that another's marks lean on is cast this far into each beat.
    const PARTNER_CUE: u32 = 55;
    const LIT_TICKS: u32 = 22;

    pub fn new(run: &World, loadout: Loadout, line: Line) -> Self {
        let mut live = LiveWorld::new(run.rehearsal(loadout, line));
        live.effects = Effects::with_fixed_camera(&live.state);
        Self {
            live,
            line,
            loadout,
            ticks: 0,
            lights: Default::default(),
        }
    }

    pub fn lit(&self) -> Slots {
        (0..Sentence::LONGEST)
            .filter(|&slot| self.lights[slot] > 0)
            .collect()
    }

    pub fn tick(&mut self, run: &World, art: &Art) {
        self.ticks += 1;
        let mut input = Input::default();
        let beat = self.ticks / Self::BEAT;
        match self.ticks % Self::BEAT {
            0 => {
                self.live.world = run.rehearsal(self.loadout, self.line);
                self.live.state = RenderState::of(&self.live.world);
                let heroes = self.live.world.bodies.heroes.iter_mut();
                heroes.for_each(|(_, hero)| hero.casts[self.line as usize] = beat);
            }
            Self::CUE => input.tap(self.line.action()),
            Self::PARTNER_CUE => self
                .line
                .partner(&self.loadout)
                .into_iter()
                .for_each(|it| input.tap(it.action())),
            _ => {}
        }
        self.live.tick(&input, art);
        self.lights = self.lights.map(|left| left.saturating_sub(1));
        for cue in self.live.world.cues() {
            if let CueKind::Read { line, slots } = cue.kind
                && line == self.line
            {
                slots
                    .iter()
                    .for_each(|slot| self.lights[slot] = Self::LIT_TICKS);
            }
        }
    }
}
