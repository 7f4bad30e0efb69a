//! Writing a recording as it is played, so that a crash keeps what came before it.

use std::io::{self, Write};

use super::change::Change;
use super::{FORMAT, NOTE};
use crate::game::{Action, Content, HeroKind, Input, Named, Start, Vec2};

pub struct Recorder<W> {
    writer: W,
    last: Input,
    /// The first failure. Play goes on, and it is reported at the end.
    written: io::Result<()>,
}

impl<W: Write> Recorder<W> {
    pub fn new(mut writer: W, start: &Start, content: &Content) -> io::Result<Self> {
        let hero = Some(start.hero).filter(|&hero| hero != HeroKind::default());
        let is_plain = !start.has_early_grammar
            && start.edition == 0
            && start.setbacks.is_none()
            && start.feats_to_do.is_empty();
        let format = if content.packs.is_empty() && hero.is_none() && is_plain {
            1
        } else {
            FORMAT
        };
        writeln!(
            writer,
            "# A Glyphfall recording. Play it with `glyphfall play --script FILE`."
        )?;
        writeln!(
            writer,
            "{NOTE} format {format}\n{NOTE} version {}",
            env!("CARGO_PKG_VERSION")
        )?;
        writeln!(
            writer,
            "{NOTE} seed {}\n{NOTE} difficulty {}",
            serde_json::Value::from(start.seed.as_str()),
            start.difficulty.name()
        )?;
        content
            .packs
            .iter()
            .try_for_each(|pack| writeln!(writer, "{NOTE} pack {pack}"))?;
        hero.into_iter()
            .try_for_each(|hero| writeln!(writer, "{NOTE} hero {}", content.id(hero)))?;
        if start.has_early_grammar {
            writeln!(writer, "{NOTE} grammar early")?;
        }
        if start.edition > 0 {
            writeln!(writer, "{NOTE} edition {}", start.edition)?;
        }
        start
            .setbacks
            .into_iter()
            .try_for_each(|count| writeln!(writer, "{NOTE} assist {count}"))?;
        start
            .feats_to_do
            .iter()
            .try_for_each(|&feat| writeln!(writer, "{NOTE} locked {}", content.id(feat)))?;
        match &start.stage {
            Some(stage) => stage
                .source
                .lines()
                .try_for_each(|line| writeln!(writer, "{NOTE} stage |{line}"))?,
            None => writeln!(
                writer,
                "{NOTE} mode {}\n{NOTE} kit {}",
                start.mode.name(),
                content.id(start.kit)
            )?,
        }
        writer.flush()?;
        Ok(Self {
            writer,
            last: Input::default(),
            written: Ok(()),
        })
    }

    /// Call it with the input of every tick, before that tick.
    pub fn note(&mut self, tick: u32, input: &Input) {
        let line: String = self
            .changes(input)
            .iter()
            .map(|change| format!(" {change}"))
            .collect();
        if !line.is_empty() && self.written.is_ok() {
            self.written = self.writer.write_all(format!("{tick}{line}\n").as_bytes());
        }
        self.last = input.clone();
    }

    pub fn finish(mut self, ticks: u32, hash: u64) -> io::Result<()> {
        self.written?;
        writeln!(self.writer, "{NOTE} end {ticks} {hash:016x}")?;
        self.writer.flush()
    }

    fn changes(&self, input: &Input) -> Vec<Change> {
        let mut changes = Vec::new();
        // Of two opposite directions, the newer has to be pressed last.
        let in_turn = |is_newer| {
            Action::ALL
                .iter()
                .copied()
                .filter(move |&action| input.is_newer(action) == is_newer)
        };
        for action in in_turn(false).chain(in_turn(true)) {
            changes.extend(input.was_pressed(action).then_some(Change::Press(action)));
            let was_down = input.was_pressed(action) || self.last.is_held(action);
            changes.extend((was_down && !input.is_held(action)).then_some(Change::Release(action)));
        }
        if input.aim != self.last.aim {
            changes.push(Change::Aim(input.aim.and_then(|aim| {
                (0..360).find(|&degrees| Vec2::at_angle(degrees) == aim)
            })));
        }
        changes.extend(
            input
                .focus
                .map(Change::Focus)
                .into_iter()
                .chain(input.order.map(Change::Order)),
        );
        changes
    }
}
