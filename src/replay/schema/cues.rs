//! How a replay records cues: the things that happen in a tick.

use super::prelude::*;
use crate::game::TileLook;

fields!(Cue { at, kind, } like its neighbour);
fields!(Voice { timbre, tune });

by_name! {
    Timbre::Bell,
    TrapStyle::Spikes,
    TileLook::Floor,
}

variants!(Pick, blank: Pick::Pass, {
    Option(index),
    Pass,
    Redeal,
});

// A cue that this version does not know is read as the blank, which is neither seen nor heard.
variants!(CueKind, blank: CueKind::Read { line: Line::Blade, slots: Slots::NONE }, {
    Swept { shape, marks, zone, sign, force, stroke },
    Read { line, slots },
    Fused { idiom, tune, push },
    Shot { marks },
    Arced { from, marks, by },
    Dashed { from },
    Hit { damage, shape, marks, push, force },
    Blocked,
    Killed { kind, letter, facing, push, fell },
    MissileEnded { is_hostile },
    HeroHurt,
    HeroDied,
    Healed,
    Warned,
    Cried(voice),
    EliteArrived(elite),
    Struck { is_heavy },
    TileStruck,
    Sprung(style),
    Fired,
    Gathering,
    Vanished(kind),
    BossPhase,
    Collected(loot),
    Refused,
    LevelledUp,
    RoomSeen(room),
    FightBegan,
    FightWon,
    Spelt(letters_before),
    BonusEarned,
    BonusLost,
    Answered(event, answer, is_lucky),
    Surged(surge),
    ChapterBegan,
    Chose(pick),
    MarkPlaced,
    Victory,
    Staggered { is_a_boss, has_lost_a_wind_up },
    Broke { look, fall },
    Soaked,
    SecretFound,
});
