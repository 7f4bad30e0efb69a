//! What the battle phase works on.

use crate::engine::{Id, Percent, Pool, Rng};
use crate::game::content::{Content, RuleKey};
use crate::game::objects::{DamageText, Hero, Missile, Monster, Outbox};
use crate::game::rules::{MAX_LOOKED_AT, RunInfo, Scope};
use crate::game::space::{Space, Tile};

/// What rules may still do in this tick. It is what makes every loop of them end.
#[derive(Clone, Debug, Default)]
pub(super) struct Allowance {
    /// Triggers that the actions of other rules raise.
    pub triggers: usize,
    pub attacks: usize,
    /// Tiles of blasts.
    pub hazards: usize,
    pub drops: usize,
}

/// Lists that are kept between ticks, so that a steady tick allocates nothing.
#[derive(Clone, Debug, Default)]
pub struct BattleScratch {
    pub(super) ids: Vec<Id>,
    pub(super) tiles: Vec<Tile>,
    /// The floor that one action works on.
    pub(super) marked: Vec<Tile>,
    /// Each victim of one strike, with its share of the damage.
    pub(super) victims: Vec<(Id, Percent)>,
    /// How many monsters are awake, or have been summoned in this tick, once that has been asked.
    pub(super) awake: Option<usize>,
    /// The rules that listen for the trigger in hand.
    pub(super) rules: Vec<RuleKey>,
    pub(super) is_running_rules: bool,
    pub(super) allowance: Allowance,
    /// Whether it is known that no monster listens for another's death, so that none has to be searched for.
    pub(super) has_no_death_listeners: bool,
    /// Whether anyone's traits have changed since the auras were last renewed.
    pub(super) has_new_traits: bool,
}

pub struct Battle<'a> {
    pub content: &'a Content,
    pub run_info: RunInfo,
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
    pub fn scope(&self) -> Scope<'_> {
        let Self {
            content, run_info, ..
        } = *self;
        Scope {
            content,
            hero: self.hero,
            monsters: self.monsters,
            space: self.space,
            run_info,
        }
    }

    /// The monsters worth attacking in sight of `middle`, nearest first, each of them once.
    pub(super) fn targets_near(
        &self,
        middle: Tile,
        radius: i32,
    ) -> impl Iterator<Item = (Id, &Monster)> {
        let is_in_sight = move |&tile: &Tile| {
            self.space.crowd.is_occupied(tile) && self.space.map().has_line_of_sight(middle, tile)
        };
        middle
            .spiral(radius)
            .filter(is_in_sight)
            .flat_map(move |tile| {
                let here = self.space.crowd.monsters_on(tile).take(MAX_LOOKED_AT);
                let here = here.filter_map(|id| Some((id, self.monsters.get(id)?)));
                here.filter(move |(_, monster)| monster.is_target() && monster.tile() == tile)
            })
    }

    /// Calls `hurt` for each monster on `tile`.
    pub(super) fn each_monster_on(&mut self, tile: Tile, mut hurt: impl FnMut(&mut Self, Id)) {
        let mut victims = std::mem::take(&mut self.scratch.victims);
        victims.clear();
        victims.extend(
            self.space
                .crowd
                .monsters_on(tile)
                .map(|id| (id, Percent::WHOLE)),
        );
        victims.iter().for_each(|&(id, _)| hurt(self, id));
        self.scratch.victims = victims;
    }
}
