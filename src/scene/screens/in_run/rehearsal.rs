//! The world beside the editor, in which the hero casts a line again and again.

use crate::game::{CueKind, Input, Line, Loadout, RenderState, Sentence, Slots, World};
use crate::scene::run::LiveWorld;
use crate::view::{Art, Effects};

pub struct Rehearsal {
    pub live: LiveWorld,
    pub line: Line,
    pub loadout: Loadout,
    ticks: u32,
    /// How many more ticks each slot is lit for.
    lights: [u32; Sentence::LONGEST],
}

impl Rehearsal {
    /// The length of a beat, in ticks. The dummies are set up again for each beat.
    const BEAT: u32 = 110;
    /// The next clause is cast this far into each beat.
    const CUE: u32 = 12;
    /// If the line's marks lean on another line, that line is cast this far into each beat.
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

    /// The slots whose marks have just been read.
    pub fn lit(&self) -> Slots {
        (0..Sentence::LONGEST)
            .filter(|&slot| self.lights[slot] > 0)
            .collect()
    }

    pub fn tick(&mut self, run: &World, art: &Art) {
        self.ticks += 1;
        let mut input = Input::default();
        match self.ticks % Self::BEAT {
            0 => self.set_up_again(run),
            Self::CUE => input.tap(self.line.action()),
            Self::PARTNER_CUE => {
                if let Some(partner) = self.line.partner(&self.loadout) {
                    input.tap(partner.action());
                }
            }
            _ => {}
        }

        self.live.tick(&input, art);
        self.update_lights();
    }

    /// Makes a fresh world for the next beat, in which the line goes on with its next clause.
    fn set_up_again(&mut self, run: &World) {
        let beat = self.ticks / Self::BEAT;
        self.live.world = run.rehearsal(self.loadout, self.line);
        self.live.state = RenderState::of(&self.live.world);
        for (_, hero) in self.live.world.bodies.heroes.iter_mut() {
            hero.casts[self.line as usize] = beat;
        }
    }

    fn update_lights(&mut self) {
        self.lights = self.lights.map(|left| left.saturating_sub(1));
        for cue in self.live.world.cues() {
            if let CueKind::Read { line, slots } = cue.kind
                && line == self.line
            {
                for slot in slots.iter() {
                    self.lights[slot] = Self::LIT_TICKS;
                }
            }
        }
    }
}
