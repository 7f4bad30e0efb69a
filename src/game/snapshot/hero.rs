//! The hero, as a save holds it.

use serde::{Deserialize, Serialize};

use crate::engine::Percent;
use crate::game::build::build_text;
use crate::game::clock::Clock;
use crate::game::components::{Health, Limited, NEVER};
use crate::game::content::Content;
use crate::game::lines::{Loadout, Mark, Place};
use crate::game::objects::{Hero, POTION_HEALTH, Tally};
use crate::game::space::Tile;
use crate::game::start::Start;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedHero {
    pub id: String,
    pub tile: Tile,
    pub health: Health,
    pub weapon: String,
    slots: usize,
    /// Each mark with the name of its place.
    pub marks: Vec<(String, Mark)>,
    pub boons: Vec<String>,
    pub gold: i32,
    pub potions: i32,
    /// The ink that is missing from the inkwell, in hundredths of a shot.
    ink_spent: u16,
    /// The names of the rules that act once in a run, and have already acted.
    pub spent: Vec<String>,
    pub level: i32,
    pub experience: i32,
    pub boons_owed: i32,
    pub tally: SavedTally,
}

/// The hero's tally, with the world's clock, which a save keeps beside it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedTally {
    pub ticks: u32,
    #[serde(flatten)]
    pub counts: Tally,
}

impl SavedHero {
    pub(super) fn of(hero: &Hero, clock: Clock, content: &Content) -> Self {
        let loadout = hero.loadout;
        Self {
            id: content.id(hero.kind).to_owned(),
            tile: hero.tile(),
            health: hero.body.health,
            weapon: content.id(hero.weapon).to_owned(),
            slots: loadout.slots(),
            marks: loadout
                .places()
                .filter_map(|place| Some((place.to_string(), loadout.get(place)?)))
                .collect(),
            boons: hero
                .boons
                .iter()
                .map(|boon| content.id(boon).to_owned())
                .collect(),
            gold: hero.gold,
            potions: hero.potions,
            ink_spent: hero.ink.spent().0.try_into().unwrap_or(u16::MAX),
            spent: spent_rules(hero, content),
            level: hero.level.number,
            experience: hero.level.experience,
            boons_owed: hero.level.unspent,
            tally: SavedTally {
                ticks: clock.now(),
                counts: hero.tally,
            },
        }
    }

    /// Takes away the health, potions and once-only rules that the hero has lost by `now`.
    pub(super) fn take_losses(&mut self, now: &Hero, content: &Content) {
        let drunk = (self.potions - now.potions).max(0);
        self.health.heal(drunk.saturating_mul(POTION_HEALTH));
        self.health.now = self.health.now.min(now.body.health.now).max(1);
        self.potions -= drunk;
        self.spent = spent_rules(now, content);
    }

    /// The hero's build, as the text that players share. It needs no content, so a run can be
    /// recorded without its packs.
    pub fn build_text(&self) -> String {
        let loadout = self.write_marks(Loadout::default()).unwrap_or_default();
        build_text(
            &self.id,
            &self.weapon,
            loadout,
            self.boons.iter().map(String::as_str),
        )
    }

    fn write_marks(&self, mut loadout: Loadout) -> Result<Loadout, String> {
        loadout.grow_to(self.slots);
        for (place, mark) in &self.marks {
            loadout.put(Place::from_name(place)?, Some(*mark));
        }
        Ok(loadout)
    }

    pub(super) fn restore(&self, start: &Start, content: &Content) -> Result<Hero, String> {
        let curve = start.director().level_curve();
        let weapon = content.find(&self.weapon)?;
        let mut hero = Hero::new(start, weapon, curve, self.tile, content);

        for id in &self.boons {
            hero.take_boon(content.find(id)?, content);
        }
        for rule in self.spent.iter().filter_map(|name| content.find_rule(name)) {
            hero.body.memory.uses_mut(Limited::Rule(rule)).ready_at = NEVER;
        }

        hero.loadout = self.write_marks(hero.loadout.emptied())?;
        hero.ink.spend(Percent(self.ink_spent.into()));
        hero.level.number = self.level;
        hero.level.experience = self.experience;
        hero.level.unspent = self.boons_owed;
        hero.body.health = self.health;
        hero.gold = self.gold;
        hero.potions = self.potions;
        hero.tally = self.tally.counts;
        Ok(hero)
    }
}

fn spent_rules(hero: &Hero, content: &Content) -> Vec<String> {
    hero.spent_rules(content)
        .map(|rule| content[rule].name.clone())
        .collect()
}
