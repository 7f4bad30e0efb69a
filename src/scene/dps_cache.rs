//! The damage a second that the editor and the offers show.

use std::collections::HashMap;

use crate::game::{Foes, Hero, Line, Loadout, World};
use crate::view::ui::Damages;

/// Enough for a burn to settle.
const CASTS_AT_ONE: usize = 12;
/// A pack dies in bursts, and it takes several for the figure to steady.
const CASTS_AT_MANY: usize = 48;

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
    let against = |foes, casts| world.try_line(hero, loadout, line, foes, casts).damage;
    Damages { one: against(Foes::One, CASTS_AT_ONE), many: against(Foes::Many, CASTS_AT_MANY) }
}
