//! The kinds of run, and what sets each apart. What a mode does in a tick is up to its director,
//! in `run/modes/`.

use crate::game::parse::named;

named! {
    #[derive(Default)]
    pub enum Mode as "mode" {
        #[default]
        Story = "story",
        Flood = "flood",
        Stage = "stage",
        Bindery = "bindery",
    }
}

/// What the rest of the game may ask about a mode, in place of asking which one it is.
pub struct ModeRules {
    /// The run goes through the chapters, room by room, with lessons, boons and editions.
    pub has_chapters: bool,
    /// The run is one fight against a tide of foes. They take no turns, the fight is saved as it
    /// goes, loot can be used in it, and the run is won once its boss falls.
    pub is_one_long_fight: bool,
    /// The run is saved, counts in the records, and can open things.
    pub is_recorded: bool,
    /// The numbers are just as an author wrote them: no blow is capped, and traps never rest.
    pub is_as_written: bool,
    /// This is no run, but a visit: talks are remembered for good, and nothing breaks or burns.
    pub is_home: bool,
}

impl Mode {
    /// The modes of a run that a player can ask for by name. A stage needs a file.
    pub const BY_NAME: [Self; 2] = [Self::Story, Self::Flood];

    pub const fn rules(self) -> ModeRules {
        match self {
            Self::Story => ModeRules {
                has_chapters: true,
                is_one_long_fight: false,
                is_recorded: true,
                is_as_written: false,
                is_home: false,
            },
            Self::Flood => ModeRules {
                has_chapters: false,
                is_one_long_fight: true,
                is_recorded: true,
                is_as_written: false,
                is_home: false,
            },
            Self::Stage => ModeRules {
                has_chapters: false,
                is_one_long_fight: false,
                is_recorded: false,
                is_as_written: true,
                is_home: false,
            },
            Self::Bindery => ModeRules {
                has_chapters: false,
                is_one_long_fight: false,
                is_recorded: false,
                is_as_written: false,
                is_home: true,
            },
        }
    }
}
