//! A fight that is set up to be watched, for the title screen.

use super::content::{Content, StageMonster};
use super::lines::Line;
use super::parse::Named;
use super::start::Start;
use crate::engine::Rng;

const WAVES: u16 = 5;
const MONSTERS_IN_A_WAVE: usize = 7;
const HERO_HEALTH: i32 = 999;
const MONSTER_HEALTH: i32 = 420;
/// Monsters stand from `NEAREST` to `FURTHEST` steps from the start.
const NEAREST: i32 = 3;
const FURTHEST: i32 = 6;

impl Start {
    /// The start of a showcase fight. Successive numbers go round the chapters.
    pub(crate) fn showcase(content: &Content, number: usize) -> Self {
        let chapter = content.story[number % content.story.len()];
        let mut rng = Rng::new("showcase", number);
        let mut stage = content[content[chapter].rooms.boss].clone();
        stage.theme = chapter;
        stage.health = Some(HERO_HEALTH);
        for (&line, marks) in Line::ALL.iter().zip(content[chapter].showcase) {
            stage.loadout.write(line, marks);
        }

        let is_open =
            |tile: &_| stage.map.get(*tile).is_safe() && stage.start.steps_to(*tile) >= NEAREST;
        let around = stage.start.around(FURTHEST);
        let mut tiles: Vec<_> = around.tiles().filter(is_open).collect();

        for wave in 1..=WAVES {
            rng.shuffle(&mut tiles);
            let kinds = content[chapter]
                .roster
                .iter()
                .flatten()
                .copied()
                .filter(|&kind| content[kind].at_most > 1)
                .cycle();
            let monsters = tiles.iter().zip(kinds).map(|(&at, kind)| StageMonster {
                kind,
                at,
                health: Some(MONSTER_HEALTH),
                elite: None,
                wave,
            });
            stage.monsters.extend(monsters.take(MONSTERS_IN_A_WAVE));
        }
        Self::on_stage(stage)
    }
}
