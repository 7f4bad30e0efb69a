//! What outlasts a run: the codex, the kits that feats have won, totals and the best runs.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::game::{Difficulty, Event, Label, Mark, Mode, Monster, Named, TICKS_PER_SECOND, Weapon, World};

const BEST_PER_MODE: usize = 8;
const AXE_HIT: i32 = 80;
const WHIP_KILLS: u32 = 1000;

/// The sets hold ids as text, so that an id which this version lacks is kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    pub met: BTreeSet<String>,
    pub marks: BTreeSet<String>,
    pub kits: BTreeSet<String>,
    pub story: Totals,
    pub flood: Totals,
    /// The story's runs and then the Flood's, each with the best first.
    pub best: Vec<Record>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Totals {
    pub runs: u32,
    pub wins: u32,
    pub kills: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub seed: String,
    pub won: bool,
    /// Counted from 1.
    pub chapter: usize,
    pub level: i32,
    pub kills: u32,
    pub seconds: u32,
    /// The one in hand at the end.
    pub weapon: String,
}

impl Records {
    /// Notes what the last tick showed, and returns a kit that it won. A second kit waits for the next call.
    pub fn observe(&mut self, world: &World) -> Option<Weapon> {
        if world.start.mode == Mode::Stage {
            return None;
        }
        for entry in world.trace() {
            let Label::Monster(kind) = entry.label else { continue };
            // A sleeper is put down with its floor, and naming it then would give a mimic away.
            let is_awake = || world.objects.monsters.get(entry.id).is_some_and(Monster::is_awake);
            if matches!(entry.event, Event::Hit(_)) || is_awake() {
                note(&mut self.met, &world.content.bestiary[kind].id);
            }
        }
        let loadout = &world.hero().loadout;
        for mark in loadout.places().filter_map(|place| loadout.get(place)) {
            self.meet(mark);
        }
        let won = Weapon::ALL.iter().copied().find(|&kit| has_done_feat(kit, world) && !self.has_kit(kit))?;
        note(&mut self.kits, won.name());
        Some(won)
    }

    pub fn meet(&mut self, mark: Mark) {
        note(&mut self.marks, mark.name());
    }

    pub fn has_mark(&self, mark: Mark) -> bool {
        self.marks.contains(mark.name())
    }

    pub fn has_met(&self, monster: &str) -> bool {
        self.met.contains(monster)
    }

    pub fn has_kit(&self, kit: Weapon) -> bool {
        kit == Weapon::Sword || self.kits.contains(kit.name())
    }

    /// Counts a run that has ended.
    pub fn finish(&mut self, world: &World, won: bool) {
        // No tick follows, so no kit can be left waiting.
        while self.observe(world).is_some() {}
        let totals = match world.start.mode {
            Mode::Story => &mut self.story,
            Mode::Flood => &mut self.flood,
            Mode::Stage => return,
        };
        let record = Record::of(world, won);
        totals.runs = totals.runs.saturating_add(1);
        totals.wins = totals.wins.saturating_add(u32::from(won));
        totals.kills = totals.kills.saturating_add(u64::from(record.kills));

        let mode = record.mode;
        self.best.push(record);
        // The sort is stable, so of two equal runs the earlier keeps its place.
        self.best.sort_by_key(|record| (record.mode, Reverse(record.merit())));
        let mut rank = 0;
        self.best.retain(|record| {
            rank += usize::from(record.mode == mode);
            record.mode != mode || rank <= BEST_PER_MODE
        });
    }
}

impl Record {
    fn of(world: &World, won: bool) -> Self {
        let (start, hero) = (&world.start, world.hero());
        Self {
            mode: start.mode,
            difficulty: start.difficulty,
            seed: start.seed.clone(),
            won,
            chapter: chapter_reached(world),
            level: hero.level.number,
            kills: hero.tally.kills,
            seconds: hero.tally.ticks / TICKS_PER_SECOND,
            weapon: hero.weapon.name().to_owned(),
        }
    }

    /// Winning, then how far it got, then the difficulty, then speed for a story won and kills for the rest.
    fn merit(&self) -> (bool, usize, Difficulty, u32) {
        let is_story = self.mode == Mode::Story;
        let reach = if is_story { self.chapter } else { self.seconds as usize };
        let tie_break = if is_story && self.won { u32::MAX - self.seconds } else { self.kills };
        (self.won, reach, self.difficulty, tie_break)
    }
}

/// Looks before it inserts, as inserting would allocate on every tick.
fn note(ids: &mut BTreeSet<String>, id: &str) {
    if !ids.contains(id) {
        ids.insert(id.to_owned());
    }
}

/// The Flood only borrows a chapter's look.
fn chapter_reached(world: &World) -> usize {
    if world.start.mode == Mode::Story { world.run.floor.chapter.number() } else { 1 }
}

fn has_done_feat(kit: Weapon, world: &World) -> bool {
    let tally = &world.hero().tally;
    match kit {
        Weapon::Sword => true,
        Weapon::Daggers => chapter_reached(world) >= 2,
        Weapon::Spear => chapter_reached(world) >= 3,
        Weapon::Axe => tally.best_hit >= AXE_HIT,
        Weapon::Whip => world.start.mode == Mode::Flood && tally.kills >= WHIP_KILLS,
    }
}
