//! Worlds that play by themselves: the fight behind the title, and the rehearsal beside the editor.

use std::sync::Arc;

use super::session::Session;
use crate::bot::{Bot, Skill};
use crate::game::{Action, Content, Input, Line, SceneRequest, Sentence, Start, World};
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
    pub sentence: Sentence,
    ticks: u32,
}

impl Rehearsal {
    /// The attack is made this far into each round, and then the dummies are set up again.
    const CUE: u32 = 12;
    const ROUND: u32 = 120;

    pub fn new(run: &World, line: Line, sentence: Sentence) -> Self {
        let world = run.rehearsal(line, sentence);
        Self {
            session: Session { effects: Effects::with_fixed_camera(&world), world, is_moving: false },
            line,
            sentence,
            ticks: 0,
        }
    }

    pub fn tick(&mut self, run: &World, art: &Art) {
        self.ticks = (self.ticks + 1) % Self::ROUND;
        let mut input = Input::default();
        match self.ticks {
            0 => self.session.world = run.rehearsal(self.line, self.sentence),
            Self::CUE => input.tap([Action::Blade, Action::Bolt, Action::Dash][self.line as usize]),
            _ => {}
        }
        self.session.tick(&input, Some(art));
    }
}
