//! What a hero fights with, and the line of text that it is shared as. `docs/sharing.md` describes that text.

use super::content::{Boon, Content, HeroKind, Weapon};
use super::lines::{Line, Loadout, Mark, Sentence};
use super::objects::Hero;
use super::parse::{Named, quote, unchat};

/// Of pasted text. The longest build of the base game takes about a quarter.
const MAX_BYTES: usize = 8192;
const BOONS: &str = "BOONS";
const EMPTY_SLOT: char = '-';

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Build {
    pub hero: HeroKind,
    pub weapon: Weapon,
    /// With nothing spare, and nothing in hand.
    pub loadout: Loadout,
    pub boons: Vec<Boon>,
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
    /// Its hero reads Blade's marks on every line.
    SharedLine(Line),
    UnknownBoon(String),
    TooOften(Boon),
}

impl Build {
    pub fn of(hero: &Hero) -> Self {
        let mut loadout = hero.loadout.emptied();
        Line::ALL
            .iter()
            .for_each(|&line| loadout.write(line, hero.loadout.line(line)));
        Self {
            hero: hero.kind,
            weapon: hero.weapon,
            loadout,
            boons: hero.boons.iter().collect(),
        }
    }

    /// Keeps the marks that there are still places for. No hero has fewer slots than it begins with.
    pub fn reshape(&mut self, hero: HeroKind, slots: usize, content: &Content) {
        let mut loadout = content[hero].loadout.emptied();
        loadout.grow_to(slots);
        loadout
            .places()
            .for_each(|place| loadout.put(place, self.loadout.get(place)));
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
        let text = unchat(pasted).replace("...", "…");
        let unquoted = |mark| text.strip_prefix(mark)?.strip_suffix(mark);
        let words: Vec<_> = unquoted('"')
            .or(unquoted('\''))
            .unwrap_or(&text)
            .split_whitespace()
            .collect();
        let boons_at = words
            .iter()
            .position(|word| word.eq_ignore_ascii_case(BOONS))
            .unwrap_or(words.len());
        let is_heading = |word: &&str| Line::from_name(word).is_ok();
        let lines_at = words[..boons_at]
            .iter()
            .position(is_heading)
            .ok_or(BuildFault::NotABuild)?;

        let mut build = Self::default();
        for word in &words[..lines_at] {
            match (content.heroes.get(word), content.weapons.get(word)) {
                (Some(hero), _) => build.hero = hero,
                (None, Some(weapon)) => build.weapon = weapon,
                (None, None) => return Err(BuildFault::UnknownHeroOrWeapon(quote(word))),
            }
        }
        build.loadout = content[build.hero].loadout.emptied();
        let mut written = Vec::new();
        for part in words[lines_at..boons_at].chunk_by(|_, word| !is_heading(word)) {
            let line = Line::from_name(part[0]).map_err(|_| BuildFault::NotABuild)?;
            if written.contains(&line) {
                return Err(BuildFault::Twice(line));
            }
            written.push(line);
            build.read_line(line, &part[1..])?;
        }
        for word in words.iter().skip(boons_at + 1) {
            let boon = content
                .boons
                .get(word)
                .ok_or_else(|| BuildFault::UnknownBoon(quote(word)))?;
            if build.count(boon) == content[boon].max {
                return Err(BuildFault::TooOften(boon));
            }
            build.boons.push(boon);
        }
        Ok(build)
    }

    pub fn count(&self, boon: Boon) -> usize {
        self.boons.iter().filter(|&&held| held == boon).count()
    }

    fn read_line(&mut self, line: Line, words: &[&str]) -> Result<(), BuildFault> {
        let mut slots = Vec::new();
        for &word in words {
            if let Ok(mark) = Mark::from_name(word) {
                slots.push(Some(mark));
                continue;
            }
            for glyph in word.chars() {
                let mark = (glyph != EMPTY_SLOT)
                    .then(|| Mark::from_glyph(glyph))
                    .transpose();
                slots.push(mark.map_err(|_| BuildFault::UnknownMark(line, quote(word)))?);
            }
        }
        if slots.len() > Sentence::LONGEST {
            return Err(BuildFault::TooManyMarks(line));
        }
        self.loadout.grow_to(slots.len());
        let sentence = Sentence(std::array::from_fn(|slot| {
            slots.get(slot).copied().flatten()
        }));
        match (
            self.loadout.is_shared() && line != Line::Blade,
            sentence.length(),
        ) {
            (false, _) => self.loadout.write(line, sentence),
            (true, 0) => {}
            (true, _) => return Err(BuildFault::SharedLine(line)),
        }
        Ok(())
    }
}

/// From the ids of a hero, a weapon and boons.
pub(super) fn build_text<'a>(
    hero: &str,
    weapon: &str,
    loadout: Loadout,
    boons: impl Iterator<Item = &'a str>,
) -> String {
    let mut words = vec![hero.to_owned(), weapon.to_owned()];
    for &line in &Line::ALL[..if loadout.is_shared() {
        1
    } else {
        Line::ALL.len()
    }] {
        words.push(line.name().to_uppercase());
        let slots = &loadout.line(line).0[..loadout.slots()];
        words.extend(
            slots
                .iter()
                .map(|slot| slot.map_or(EMPTY_SLOT, Mark::glyph).to_string()),
        );
    }
    let mut boons = boons.peekable();
    words.extend(boons.peek().map(|_| BOONS.to_owned()));
    words.extend(boons.map(str::to_owned));
    words.join(" ")
}
