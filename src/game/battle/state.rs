//! What the battle phase works on.

use crate::engine::{Id, Percent, Pool, Rng};
use crate::game::content::Content;
use crate::game::objects::{DamageText, Hero, Missile, Monster, Outbox};
use crate::game::space::{Space, Tile};

/// One search looks at no more monsters than this, so that a heap of them costs no more than its size.
pub const MAX_LOOKED_AT: usize = 64;

/// Lists that are kept between ticks, so that a steady tick allocates nothing.
#[derive(Clone, Debug, Default)]
pub struct BattleScratch {
    pub(super) ids: Vec<Id>,
    pub(super) tiles: Vec<Tile>,
    /// Each victim of one strike, with its share of the damage.
    pub(super) victims: Vec<(Id, Percent)>,
    /// How many monsters are awake, or have been summoned in this tick, once that has been asked.
    pub(super) awake: Option<usize>,
}

pub struct Battle<'a> {
    pub content: &'a Content,
    pub hero_id: Id,
    pub hero: &'a mut Hero,
    pub monsters: &'a mut Pool<Monster>,
    pub missiles: &'a mut Pool<Missile>,
    pub texts: &'a mut Pool<DamageText>,
    pub space: &'a mut Space,
    pub rng: &'a mut Rng,
    pub outbox: &'a mut Outbox,
    pub scratch: &'a mut BattleScratch,
}

impl Battle<'_> {
    /// The monsters worth attacking in sight of `middle`, nearest first, each of them once.
    pub(super) fn target_near(&self, middle: Tile, radius: i32) -> impl Iterator<Item = (Id, &Monster)> {
        let is_in_sight = move |&tile: &Tile| {
            self.space.crowd.is_occupied(tile) && self.space.map().has_line_of_sight(middle, tile)
        };
        middle.spiral(radius).filter(is_in_sight).flat_map(move |tile| {
            let here = self.space.crowd.monsters_on(tile).take(MAX_LOOKED_AT);
            let here = here.filter_map(|id| Some((id, self.monsters.get(id)?)));
            here.filter(move |(_, monster)| monster.is_target() && monster.tile() == tile)
        })
    }

    /// Calls `hurt` for each monster on `tile`.
    pub(super) fn each_monster_on(&mut self, tile: Tile, mut hurt: impl FnMut(&mut Self, Id)) {
        let mut victims = std::mem::take(&mut self.scratch.victims);
        victims.clear();
        victims.extend(self.space.crowd.monsters_on(tile).map(|id| (id, Percent::WHOLE)));
        victims.iter().for_each(|&(id, _)| hurt(self, id));
        self.scratch.victims = victims;
    }
}
