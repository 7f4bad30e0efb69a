//! What outlasts a run: the codex, what feats have opened, totals and the best runs.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::game::{
    Content, Difficulty, Feat, Idiom, Line, Mark, Mode, MonsterKind, Named, Percent, TICKS_PER_SECOND,
    Unlock, World,
};

const BEST_PER_BOARD: usize = 8;

/// The sets hold ids as text, so that an id which this version lacks is kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    pub met: BTreeSet<String>,
    pub marks: BTreeSet<String>,
    pub idioms: BTreeSet<String>,
    pub kits: BTreeSet<String>,
    pub heroes: BTreeSet<String>,
    /// Those that feats have opened.
    pub opened_marks: BTreeSet<String>,
    pub opened_boons: BTreeSet<String>,
    pub remarks: BTreeSet<String>,
    /// The one after the highest that has been won.
    pub next_edition: usize,
    /// Deaths since the last win.
    pub setbacks: u8,
    pub last_run: Option<LastRun>,
    pub story: Totals,
    pub flood: Totals,
    pub story_with_packs: Totals,
    pub flood_with_packs: Totals,
    /// The runs of each board in turn, with the best first.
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
pub struct LastRun {
    pub won: bool,
    pub killer: Option<String>,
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
    /// The ids of the packs that it was played with.
    #[serde(default)]
    pub packs: Vec<String>,
    #[serde(default)]
    pub edition: usize,
    #[serde(default)]
    pub assisted: bool,
}

/// The runs that are counted and ranked together. One with packs never pushes out one without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Board {
    pub has_packs: bool,
    pub mode: Mode,
}

impl Board {
    pub const ALL: [Self; 4] = [
        Self { has_packs: false, mode: Mode::Story },
        Self { has_packs: false, mode: Mode::Flood },
        Self { has_packs: true, mode: Mode::Story },
        Self { has_packs: true, mode: Mode::Flood },
    ];
}

impl Records {
    /// Notes what the last tick showed.
    pub fn observe(&mut self, world: &World) {
        if world.start.mode == Mode::Stage {
            return;
        }
        let content = &*world.content;
        for &kind in world.met() {
            note(&mut self.met, content.id(kind));
        }
        let loadout = &world.hero().loadout;
        for mark in loadout.places().filter_map(|place| loadout.get(place)) {
            self.meet(mark);
        }
    }

    /// Returns whether it was locked until now.
    pub fn open(&mut self, unlock: Unlock, content: &Content) -> bool {
        let was_locked = !self.has_won(unlock, content);
        match unlock {
            Unlock::Kit(kit) => note(&mut self.kits, content.id(kit)),
            Unlock::Hero(hero) => note(&mut self.heroes, content.id(hero)),
            Unlock::Mark(mark) => note(&mut self.opened_marks, mark.name()),
            Unlock::Boon(boon) => note(&mut self.opened_boons, content.id(boon)),
        }
        was_locked
    }

    pub fn feats_to_do(&self, content: &Content) -> Vec<Feat> {
        content.feats.keys().filter(|&feat| !self.has_won(content[feat].opens, content)).collect()
    }

    /// A win from before there were editions opens the first.
    pub fn last_open_edition(&self, content: &Content) -> usize {
        self.next_edition.max(usize::from(self.story_wins() > 0)).min(content.editions.keys().len())
    }

    pub fn story_wins(&self) -> u32 {
        self.story.wins.saturating_add(self.story_with_packs.wins)
    }

    /// Notes an idiom that is new in the hero's lines. A second waits for the next call.
    pub fn find_idiom(&mut self, world: &World) -> Option<Idiom> {
        let (content, loadout) = (&*world.content, world.hero().loadout);
        let mut written = Line::ALL.iter().flat_map(|&line| content.idioms_in(loadout.line(line)));
        let found =
            written.find(|&idiom| world.start.mode != Mode::Stage && !self.has_idiom(idiom, content))?;
        note(&mut self.idioms, content.id(found));
        Some(found)
    }

    pub fn has_idiom(&self, idiom: Idiom, content: &Content) -> bool {
        content.idioms.is_among(idiom, &self.idioms)
    }

    pub fn has_finished_a_run(&self) -> bool {
        Board::ALL.into_iter().any(|board| self.totals(board).runs > 0)
    }

    pub fn meet(&mut self, mark: Mark) {
        note(&mut self.marks, mark.name());
    }

    pub fn has_mark(&self, mark: Mark) -> bool {
        self.marks.contains(mark.name())
    }

    pub fn has_met(&self, kind: MonsterKind, content: &Content) -> bool {
        content.monsters.is_among(kind, &self.met)
    }

    /// A feat that would open it, if it is locked.
    pub fn feat_needed_for(&self, unlock: Unlock, content: &Content) -> Option<Feat> {
        content.feats.keys().find(|&feat| content[feat].opens == unlock && !self.has_won(unlock, content))
    }

    pub fn has_won(&self, unlock: Unlock, content: &Content) -> bool {
        match unlock {
            Unlock::Kit(kit) => content.weapons.is_among(kit, &self.kits),
            Unlock::Hero(hero) => content.heroes.is_among(hero, &self.heroes),
            Unlock::Mark(mark) => self.opened_marks.contains(mark.name()),
            Unlock::Boon(boon) => content.boons.is_among(boon, &self.opened_boons),
        }
    }

    pub fn totals(&self, board: Board) -> Totals {
        match (board.mode == Mode::Flood, board.has_packs) {
            (false, false) => self.story,
            (true, false) => self.flood,
            (false, true) => self.story_with_packs,
            (true, true) => self.flood_with_packs,
        }
    }

    /// Counts a run that has ended.
    pub fn finish(&mut self, world: &World, won: bool) {
        self.observe(world);
        let totals = match (world.start.mode, world.content.packs.is_empty()) {
            (Mode::Story, true) => &mut self.story,
            (Mode::Flood, true) => &mut self.flood,
            (Mode::Story, false) => &mut self.story_with_packs,
            (Mode::Flood, false) => &mut self.flood_with_packs,
            (Mode::Stage, _) => return,
        };
        let record = Record::of(world, won);
        totals.runs = totals.runs.saturating_add(1);
        totals.wins = totals.wins.saturating_add(u32::from(won));
        totals.kills = totals.kills.saturating_add(u64::from(record.kills));

        if won && record.mode == Mode::Story {
            self.next_edition = self.next_edition.max(record.edition + 1);
        }
        self.setbacks = world.setbacks_after(self.setbacks);
        let board = record.board();
        self.best.push(record);
        // The sort is stable, so of two equal runs the earlier keeps its place.
        self.best.sort_by_key(|record| (record.board(), Reverse(record.merit())));
        let mut rank = 0;
        self.best.retain(|record| {
            rank += usize::from(record.board() == board);
            record.board() != board || rank <= BEST_PER_BOARD
        });
    }
}

impl Record {
    pub fn board(&self) -> Board {
        Board { has_packs: !self.packs.is_empty(), mode: self.mode }
    }

    fn of(world: &World, won: bool) -> Self {
        let (start, hero) = (&world.start, world.hero());
        Self {
            mode: start.mode,
            difficulty: start.difficulty,
            seed: start.seed.clone(),
            won,
            chapter: world.chapter_reached(),
            level: hero.level.number,
            kills: hero.tally.kills,
            seconds: hero.tally.ticks / TICKS_PER_SECOND,
            weapon: world.content.id(hero.weapon).to_owned(),
            packs: world.content.packs.clone(),
            edition: start.edition,
            assisted: start.assistance() > Percent::ZERO,
        }
    }

    /// Winning, then how far it got, then how hard it was, then speed for a story won and kills for the rest.
    fn merit(&self) -> (bool, usize, bool, usize, Difficulty, u32) {
        let is_story = self.mode == Mode::Story;
        let reach = if is_story { self.chapter } else { self.seconds as usize };
        let tie_break = if is_story && self.won { u32::MAX - self.seconds } else { self.kills };
        (self.won, reach, !self.assisted, self.edition, self.difficulty, tie_break)
    }
}

/// Looks before it inserts, as inserting would allocate on every tick.
fn note(ids: &mut BTreeSet<String>, id: &str) {
    if !ids.contains(id) {
        ids.insert(id.to_owned());
    }
}
