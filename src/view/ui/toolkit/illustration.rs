//! The picture of a mark, an idiom, a monster, a boon, a weapon, a hero or a person.

use super::canvas::Canvas;
use super::menu::Illustration;
use super::pane::Pane;
use crate::game::{Content, Idiom};
use crate::view::figures::Stance;
use crate::view::palette::{GOLD, QUIET};

const ZOOM: f32 = 3.0;
/// The share of a pane's height that a mark takes.
const MARK_SHARE: f32 = 0.85;

impl Canvas<'_> {
    /// Draws a picture as large as a pane has room for.
    pub fn illustration(
        &mut self,
        pane: Pane,
        illustration: Illustration,
        content: &Content,
        seconds: f32,
    ) {
        let art = self.art;
        let idle = Stance::idle(seconds);
        match illustration {
            Illustration::Mark(mark) => self.mark(pane, MARK_SHARE * pane.height as f32, mark),
            Illustration::Idiom(idiom) => self.idiom(pane, idiom, content),
            Illustration::Boon(boon) => self.figure(pane, art.of_boon(boon), &idle, ZOOM),
            Illustration::Weapon(weapon) => self.figure(pane, art.of_weapon(weapon), &idle, ZOOM),
            Illustration::Hero(hero) => self.figure(pane, art.of_hero(hero), &idle, ZOOM),
            Illustration::Person(person) => self.figure(pane, art.of_person(person), &idle, ZOOM),
            Illustration::Monster(kind) => {
                self.figure(pane, art.of_monster(kind), &Stance::demo(seconds), ZOOM)
            }
        }
    }

    /// Draws an idiom's two marks, an arrow, and its sign.
    fn idiom(&mut self, pane: Pane, idiom: Idiom, content: &Content) {
        const MARK_ROWS: f32 = 3.4;
        const ARROW_ROWS: f32 = 1.6;
        const SIGN_ROWS: f32 = 4.5;
        let spec = &content[idiom];
        let fifth = |index: i32| pane.part(index * pane.width / 5, 0, pane.width / 5, pane.height);
        for (index, mark) in (0..).zip(spec.marks) {
            self.mark(fifth(index), MARK_ROWS, mark);
        }
        self.glyph(fifth(2), ARROW_ROWS, '→', QUIET);
        self.glyph(fifth(3), SIGN_ROWS, spec.sign, GOLD);
    }
}
