//! The Bindery: one room, in which nothing is fought.

use super::Director;
use crate::game::battle::Battle;
use crate::game::content::Content;
use crate::game::home::{Chronicle, Past};
use crate::game::objects::Objects;
use crate::game::run::{Floor, Run};
use crate::game::start::Start;

pub struct Bindery;

impl Director for Bindery {
    fn first_floor(&self, start: &Start, content: &Content) -> Floor {
        let unwritten = Chronicle::default();
        let past = Past {
            chronicle: start.chronicle.as_deref().unwrap_or(&unwritten),
            feats_to_do: &start.feats_to_do,
            content,
        };
        Floor {
            chapter: content.home.chapter,
            map: past.room(),
            ..Floor::arena(&content[content.home.room])
        }
    }

    fn direct(&self, _: &mut Run, _: &Start, _: &Objects, _: &mut Battle<'_>) {}
}
