//! Which of a chapter's monsters a run meets.

use super::floor::Room;
use crate::engine::Rng;
use crate::game::content::{ChapterSpec, Content, MonsterKind};

/// The troupes that a run meets in a chapter, in the order in which they are introduced.
pub fn troupes<'a>(chapter: &'a ChapterSpec, seed: &str) -> Vec<&'a [MonsterKind]> {
    let mut troupes: Vec<_> = chapter.roster.iter().map(Vec::as_slice).collect();
    if let Some(count) = chapter.draws {
        Rng::new(seed, ("troupes", chapter.number)).shuffle(&mut troupes);
        troupes.truncate(count);
    }
    troupes
}

pub fn boss(chapter: &ChapterSpec, seed: &str) -> MonsterKind {
    let mut rng = Rng::new(seed, ("boss", chapter.number));
    chapter.bosses[rng.below(chapter.bosses.len())]
}

/// The boss that is fought in a room. The room decides, as a saved floor may have been laid out
/// when the chapter had other bosses.
pub fn boss_in(room: &Room, chapter: &ChapterSpec, seed: &str, content: &Content) -> MonsterKind {
    let arena = room
        .id
        .as_deref()
        .and_then(|id| content.rooms.get(id))
        .unwrap_or(chapter.rooms.boss);
    let drawn = boss(chapter, seed);
    let mut bosses = std::iter::once(drawn).chain(chapter.bosses.iter().copied());
    bosses
        .find(|&boss| chapter.rooms.arena_of(boss) == arena)
        .unwrap_or(drawn)
}
