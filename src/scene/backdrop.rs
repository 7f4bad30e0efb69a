//! Worlds that play by themselves: the fight behind the title, and the rehearsal beside the editor.

use std::sync::Arc;

use super::session::Session;
use crate::bot::{Bot, Skill};
use crate::game::{Content, CueKind, Input, Line, Loadout, SceneRequest, Sentence, Slots, Start, World};
use crate::view::{Art, Effects};

pub struct Showcase {
    pub session: Session,
    bot: Bot,
    input: Input,
    number: usize,
    ticks_since_end: u32,
}

impl Showcase {
    /// Already in the thick of it.
    pub fn first(content: &Arc<Content>, art: &Art) -> Self {
        const HEAD_START: u32 = 64;
        let mut showcase = Self::new(content, 0);
        (0..HEAD_START).for_each(|_| showcase.tick(art));
        showcase
    }

    fn new(content: &Arc<Content>, number: usize) -> Self {
        let session = Session::new(World::new(content.clone(), Start::showcase(content, number)));
        Self {
            session,
            bot: Bot::new(Skill::Skilled, "showcase"),
            input: Input::default(),
            number,
            ticks_since_end: 0,
        }
    }

    pub fn tick(&mut self, art: &Art) {
        const LINGERING: u32 = 80;
        self.bot.drive(&self.session.world, &mut self.input);
        self.session.tick(&self.input, Some(art));
        self.input.end_tick();
        self.ticks_since_end += u32::from(self.session.world.scene() != SceneRequest::Play);
        if self.ticks_since_end > LINGERING {
            *self = Self::new(&self.session.world.content, self.number + 1);
            self.session.effects = Effects::arriving(&self.session.world);
        }
    }
}

pub struct Rehearsal {
    pub session: Session,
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
        let world = run.rehearsal(loadout, line);
        Self {
            session: Session { effects: Effects::with_fixed_camera(&world), world, is_moving: false },
            line,
            loadout,
            ticks: 0,
            lights: Default::default(),
        }
    }

    pub fn lit(&self) -> Slots {
        (0..Sentence::LONGEST).filter(|&slot| self.lights[slot] > 0).collect()
    }

    pub fn tick(&mut self, run: &World, art: &Art) {
        self.ticks += 1;
        let (mut input, beat) = (Input::default(), self.ticks / Self::BEAT);
        match self.ticks % Self::BEAT {
            0 => {
                self.session.world = run.rehearsal(self.loadout, self.line);
                let heroes = self.session.world.objects.heroes.iter_mut();
                heroes.for_each(|(_, hero)| hero.casts[self.line as usize] = beat as usize);
            }
            Self::CUE => input.tap(self.line.action()),
            Self::PARTNER_CUE => {
                self.line.partner(&self.loadout).into_iter().for_each(|it| input.tap(it.action()))
            }
            _ => {}
        }
        self.session.tick(&input, Some(art));
        self.lights = self.lights.map(|left| left.saturating_sub(1));
        for cue in self.session.world.cues() {
            if let CueKind::Read { line, slots } = cue.kind
                && line == self.line
            {
                slots.iter().for_each(|slot| self.lights[slot] = Self::LIT_TICKS);
            }
        }
    }
}
