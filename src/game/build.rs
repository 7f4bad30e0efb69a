//! What a hero fights with, and the line of text that it is shared as. `docs/sharing.md` describes that text.

use super::content::{Boon, Content, HeroKind, Weapon};
use super::lines::{Line, Loadout, Mark, Sentence};
use super::objects::Hero;
use super::parse::{Named, quote, unchat};

/// The longest text that is read as a build. The longest build of the base game takes about a quarter of this.
const MAX_BYTES: usize = 8192;
const BOONS: &str = "BOONS";
const EMPTY_SLOT: char = '-';

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Build {
    pub hero: HeroKind,
    pub weapon: Weapon,
    /// The marks of the three lines. Nothing is spare, and nothing is in hand.
    pub loadout: Loadout,
    pub boons: Vec<Boon>,
}

/// A hero as the last chapter's boss takes after it: a build without its boons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub struct Likeness {
    pub hero: HeroKind,
    pub weapon: Weapon,
    pub loadout: Loadout,
}

impl Likeness {
    pub fn of(hero: &Hero) -> Self {
        Self {
            hero: hero.kind,
            weapon: hero.weapon,
            loadout: hero.loadout,
        }
    }

    /// Reads the text of a build. One that names what a pack has taken away is the plain hero.
    pub fn read(text: &str, content: &Content) -> Self {
        let without_boons = text.split(BOONS).next().unwrap_or_default();
        let Build {
            hero,
            weapon,
            loadout,
            ..
        } = Build::read(without_boons, content).unwrap_or_default();
        Self {
            hero,
            weapon,
            loadout,
        }
    }

    pub fn text(self, content: &Content) -> String {
        build_text(
            content.id(self.hero),
            content.id(self.weapon),
            self.loadout,
            std::iter::empty(),
        )
    }
}

/// What is wrong with the text of a build. Each word is as it was typed, cut short.
#[derive(Clone, Debug, PartialEq)]
pub enum BuildFault {
    NotABuild,
    TooLong,
    UnknownHeroOrWeapon(String),
    UnknownMark(Line, String),
    TooManyMarks(Line),
    Twice(Line),
    /// This line has marks, but the hero reads Blade's marks on every line.
    SharedLine(Line),
    UnknownBoon(String),
    TooOften(Boon),
}

impl Build {
    pub fn of(hero: &Hero) -> Self {
        let mut loadout = hero.loadout.emptied();
        for &line in Line::ALL {
            loadout.write(line, hero.loadout.line(line));
        }
        Self {
            hero: hero.kind,
            weapon: hero.weapon,
            loadout,
            boons: hero.boons.iter().collect(),
        }
    }

    /// Changes the hero and the slots, and keeps the marks that still have places.
    /// No hero has fewer slots than it begins with.
    pub fn reshape(&mut self, hero: HeroKind, slots: usize, content: &Content) {
        let mut loadout = content[hero].loadout.emptied();
        loadout.grow_to(slots);
        for place in loadout.places() {
            loadout.put(place, self.loadout.get(place));
        }
        self.hero = hero;
        self.loadout = loadout;
    }

    pub fn text(&self, content: &Content) -> String {
        let boons = self.boons.iter().map(|&boon| content.id(boon));
        build_text(
            content.id(self.hero),
            content.id(self.weapon),
            self.loadout,
            boons,
        )
    }

    pub fn read(pasted: &str, content: &Content) -> Result<Self, BuildFault> {
        if pasted.len() > MAX_BYTES {
            return Err(BuildFault::TooLong);
        }
        // In a build, three dots with no spaces are the ellipsis mark, and not three stuns.
        let text = unchat(pasted).replace("...", "…");
        let words: Vec<_> = unquote(&text).split_whitespace().collect();
        let boons_at = words
            .iter()
            .position(|word| word.eq_ignore_ascii_case(BOONS))
            .unwrap_or(words.len());
        let lines_at = words[..boons_at]
            .iter()
            .position(|word| is_line_name(word))
            .ok_or(BuildFault::NotABuild)?;
        let boon_ids = words.get(boons_at + 1..).unwrap_or_default();

        let mut build = Self::default();
        build.read_hero_and_weapon(&words[..lines_at], content)?;
        build.loadout = content[build.hero].loadout.emptied();
        build.read_lines(&words[lines_at..boons_at])?;
        build.read_boons(boon_ids, content)?;
        Ok(build)
    }

    pub fn count(&self, boon: Boon) -> usize {
        self.boons.iter().filter(|&&held| held == boon).count()
    }

    fn read_hero_and_weapon(&mut self, ids: &[&str], content: &Content) -> Result<(), BuildFault> {
        for id in ids {
            if let Some(hero) = content.heroes.get(id) {
                self.hero = hero;
            } else if let Some(weapon) = content.weapons.get(id) {
                self.weapon = weapon;
            } else {
                return Err(BuildFault::UnknownHeroOrWeapon(quote(id)));
            }
        }
        Ok(())
    }

    /// `words` are the names of lines, each followed by its marks.
    fn read_lines(&mut self, words: &[&str]) -> Result<(), BuildFault> {
        let mut written = Vec::new();
        for part in words.chunk_by(|_, word| !is_line_name(word)) {
            let line = Line::from_name(part[0]).map_err(|_| BuildFault::NotABuild)?;
            if written.contains(&line) {
                return Err(BuildFault::Twice(line));
            }
            written.push(line);
            self.read_line(line, &part[1..])?;
        }
        Ok(())
    }

    fn read_line(&mut self, line: Line, words: &[&str]) -> Result<(), BuildFault> {
        let slots = read_slots(line, words)?;
        if slots.len() > Sentence::LONGEST {
            return Err(BuildFault::TooManyMarks(line));
        }
        self.loadout.grow_to(slots.len());

        let mut sentence = Sentence::default();
        sentence.0[..slots.len()].copy_from_slice(&slots);
        let has_own_marks = line == Line::Blade || !self.loadout.is_shared();
        if has_own_marks {
            self.loadout.write(line, sentence);
        } else if sentence.length() > 0 {
            return Err(BuildFault::SharedLine(line));
        }
        Ok(())
    }

    fn read_boons(&mut self, ids: &[&str], content: &Content) -> Result<(), BuildFault> {
        for id in ids {
            let Some(boon) = content.boons.get(id) else {
                return Err(BuildFault::UnknownBoon(quote(id)));
            };
            if self.count(boon) == content[boon].max {
                return Err(BuildFault::TooOften(boon));
            }
            self.boons.push(boon);
        }
        Ok(())
    }
}

/// Takes off a pair of quotes that stands around the whole text.
fn unquote(text: &str) -> &str {
    let within = |mark: char| text.strip_prefix(mark)?.strip_suffix(mark);
    within('"').or(within('\'')).unwrap_or(text)
}

fn is_line_name(word: &str) -> bool {
    Line::from_name(word).is_ok()
}

/// Reads the slots of one line. Each word is a mark's name, or a run of glyphs.
fn read_slots(line: Line, words: &[&str]) -> Result<Vec<Option<Mark>>, BuildFault> {
    let mut slots = Vec::new();
    for &word in words {
        if let Ok(mark) = Mark::from_name(word) {
            slots.push(Some(mark));
            continue;
        }
        for glyph in word.chars() {
            if glyph == EMPTY_SLOT {
                slots.push(None);
            } else if let Ok(mark) = Mark::from_glyph(glyph) {
                slots.push(Some(mark));
            } else {
                return Err(BuildFault::UnknownMark(line, quote(word)));
            }
        }
    }
    Ok(slots)
}

/// Writes the text of a build from its loadout and the ids of its hero, weapon and boons.
pub(super) fn build_text<'a>(
    hero: &str,
    weapon: &str,
    loadout: Loadout,
    boons: impl Iterator<Item = &'a str>,
) -> String {
    let mut words = vec![hero.to_owned(), weapon.to_owned()];

    let lines: &[Line] = if loadout.is_shared() {
        &[Line::Blade]
    } else {
        Line::ALL
    };
    for &line in lines {
        words.push(line.name().to_uppercase());
        for slot in &loadout.line(line).0[..loadout.slots()] {
            words.push(slot.map_or(EMPTY_SLOT, Mark::glyph).to_string());
        }
    }

    let boons: Vec<_> = boons.map(str::to_owned).collect();
    if !boons.is_empty() {
        words.push(BOONS.to_owned());
        words.extend(boons);
    }
    words.join(" ")
}
