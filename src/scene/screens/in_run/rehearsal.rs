//! The world beside the editor or on a card, in which the hero casts a line again and again.

use crate::game::{Input, Line, Loadout, Mark, RenderState, Sentence, Slots, World};
use crate::scene::run::LiveWorld;
use crate::view::{Art, Effects};

pub struct Rehearsal {
    pub live: LiveWorld,
    pub line: Line,
    pub loadout: Loadout,
    ticks: u32,
}

impl Rehearsal {
    /// The length of a beat, in ticks. The dummies are set up again for each beat.
    pub const BEAT: u32 = 110;
    /// The next clause is cast this far into each beat.
    const CUE: u32 = 12;
    /// If the line's marks lean on another line, that line is cast this far into each beat.
    const PARTNER_CUE: u32 = 55;
    /// A line that takes two casts to show is cast again this far into each beat.
    const SECOND_CUE: u32 = 70;

    pub fn new(run: &World, loadout: Loadout, line: Line) -> Self {
        let mut live = LiveWorld::new(run.rehearsal(loadout, line));
        live.effects = Effects::with_fixed_camera(&live.state);
        Self {
            live,
            line,
            loadout,
            ticks: 0,
        }
    }

    /// The slots whose marks have just been read.
    pub fn lit(&self) -> Slots {
        let lights = self.live.effects.slot_lights()[self.line as usize];
        (0..Sentence::LONGEST)
            .filter(|&slot| lights[slot] > 0.0)
            .collect()
    }

    pub fn tick(&mut self, run: &World, art: &Art) {
        self.ticks += 1;
        let mut input = Input::default();
        match self.ticks % Self::BEAT {
            0 => self.set_up_again(run),
            Self::CUE => input.tap(self.line.action()),
            Self::SECOND_CUE if self.casts_in_a_beat() > 1 => input.tap(self.line.action()),
            Self::PARTNER_CUE => {
                if let Some(partner) = self.line.partner(&self.loadout) {
                    input.tap(partner.action());
                }
            }
            _ => {}
        }

        self.live.tick(&input, art);
    }

    /// A `|` needs a victim that an earlier cast has left ailing, and a comma begins a later cast.
    fn casts_in_a_beat(&self) -> u32 {
        let sentence = self.loadout.line(self.line);
        1 + u32::from(sentence.has(Mark::Bar) || sentence.has(Mark::Comma))
    }

    /// Makes a fresh world for the next beat, in which the line goes on with its next clause.
    fn set_up_again(&mut self, run: &World) {
        let casts = self.ticks / Self::BEAT * self.casts_in_a_beat();
        self.live.world = run.rehearsal(self.loadout, self.line);
        self.live.state = RenderState::of(&self.live.world);
        for (_, hero) in self.live.world.bodies.heroes.iter_mut() {
            hero.casts[self.line as usize] = casts;
        }
    }
}
