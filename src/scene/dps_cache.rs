//! The damage a second that the editor and the offers show.

use std::collections::HashMap;

use crate::game::{Foes, Hero, Line, Loadout, World};
use crate::view::ui::Damages;

/// Enough for a burn to settle and for the foes to be replaced.
const CASTS: usize = 12;

/// It keeps what it has measured, so it lasts only while the run stands still.
#[derive(Default)]
pub struct DpsCache(HashMap<(Line, Loadout), Damages>);

impl DpsCache {
    pub fn measure(&mut self, world: &World, loadout: Loadout, line: Line) -> Damages {
        let known = self.0.entry((line, world.hero().relevant_marks(line, loadout, &world.content)));
        *known.or_insert_with(|| damages(world, world.hero(), loadout, line))
    }
}

pub fn damages(world: &World, hero: &Hero, loadout: Loadout, line: Line) -> Damages {
    let against = |foes| world.try_line(hero, loadout, line, foes, CASTS).damage;
    Damages { one: against(Foes::One), many: against(Foes::Many) }
}
