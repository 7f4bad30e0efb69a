//! A fight that is set up to be watched, for the title screen.

use super::content::{Chapter, Content, StageMonster};
use super::lines::Line;
use super::parse::Named;
use super::start::Start;
use crate::engine::Rng;

/// Blade, Bolt and Dash, for each chapter.
const BUILDS: [[&str; 3]; 4] =
    [["> & ^", "~ * >", "!"], ["& ~ *", "? * &", "_ !"], ["^ ! ^", ": * /", "= !"], ["> ; !", "* * ?", "&"]];
const WAVES: u16 = 5;
const MONSTERS_IN_A_WAVE: usize = 7;

impl Start {
    /// Successive numbers go round the chapters.
    pub(crate) fn showcase(content: &Content, number: usize) -> Self {
        let (chapter, mut rng) = (Chapter::ALL[number % Chapter::ALL.len()], Rng::new("showcase", number));
        let mut stage = content.room(&format!("{}/boss", chapter.name())).clone();
        (stage.theme, stage.health) = (chapter, Some(999));
        for (&line, marks) in Line::ALL.iter().zip(BUILDS[chapter as usize]) {
            stage.loadout.write(line, marks.parse().unwrap_or_default());
        }
        let is_open = |tile: &_| stage.map.get(*tile).is_safe() && stage.start.steps_to(*tile) >= 3;
        let mut tiles: Vec<_> = stage.start.around(6).tiles().filter(is_open).collect();
        for wave in 1..=WAVES {
            rng.shuffle(&mut tiles);
            let kinds = content.chapter(chapter).roster.iter().cycle().map(|id| content.bestiary.kind(id));
            let monsters = tiles.iter().zip(kinds).map(|(&at, kind)| StageMonster {
                kind,
                at,
                health: Some(130),
                elite: None,
                wave,
            });
            stage.monsters.extend(monsters.take(MONSTERS_IN_A_WAVE));
        }
        Self::on_stage(stage)
    }
}
