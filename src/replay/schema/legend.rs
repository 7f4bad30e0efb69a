//! How a replay records its legend, which says what its keys stand for.

use super::prelude::*;
use crate::game::{PersonEntry, PersonRole, SurfaceLook, SurfacePaint, TalkEntry};

fields!(Legend {
    packs,
    monsters,
    chapters,
    idioms,
    traits,
    heroes,
    weapons,
    boons,
    elites,
    events,
    objectives,
    surges,
    traps,
    letterings,
    surfaces,
    people,
    talks,
    hosts,
});

fields!(PersonEntry { id, figure, role });
fields!(TalkEntry { id, speaker });

fields!(SurfacePaint {
    look,
    colour,
    glyphs,
    is_harmful
});
fields!(MonsterEntry {
    id,
    figures,
    music,
    is_boss,
    has_even_phases,
    changes_figure
});
fields!(ChapterEntry {
    id,
    number,
    theme,
    music
});
fields!(IdiomEntry {
    id,
    marks,
    sign,
    flourish
});
fields!(BoonEntry { id, amount });
fields!(Figured { id, figure });
fields!(Lettering {
    figure,
    letters,
    ink,
    size
});

by_name! {
    Flourish::Stamp,
    SurfaceLook::Unseen,
    PersonRole::Person,
}

/// A table by key is recorded as the list of its values.
impl<K, V: Recorded + Default> Recorded for ByKey<K, V> {
    fn blank() -> Self {
        Self::new(Vec::new())
    }

    fn parts() -> Vec<Layout> {
        Vec::<V>::parts()
    }

    fn write(&self, known: &mut Self, column: &Column, out: &mut Writer) {
        self.values.write(&mut known.values, column, out);
    }

    fn read(&mut self, column: &Column, from: &mut Reader) -> Result<(), Damaged> {
        self.values.read(column, from)
    }
}
