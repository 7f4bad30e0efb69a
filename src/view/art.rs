//! The figures and the themes of the packs, and which belongs to what.

use std::collections::BTreeMap;

use super::figures::{Sprite, keyword};
use super::theme::Theme;
use crate::game::{
    Chapter, Content, Errors, HeroKind, Key, Link, MonsterKind, Pack, PackFile, Registry, Weapon, brief,
    check_id, read_all, unknown_name,
};

pub struct Art {
    sprites: Vec<Sprite>,
    /// Each id's place among the sprites.
    places: BTreeMap<String, usize>,
    themes: Registry<Theme>,
    // Each of these has an entry for each key of its kind.
    monsters: Vec<usize>,
    heroes: Vec<usize>,
    weapons: Vec<usize>,
    chapters: Vec<Key<Theme>>,
}

impl Art {
    /// If there are errors, the result holds stand-ins and must not be drawn.
    pub fn read(packs: &[&Pack], content: &Content, errors: &Errors) -> Self {
        let mut art = Self {
            sprites: Vec::new(),
            places: BTreeMap::new(),
            themes: read_all(packs, errors, Theme::read),
            monsters: Vec::new(),
            heroes: Vec::new(),
            weapons: Vec::new(),
            chapters: Vec::new(),
        };
        packs.iter().flat_map(|pack| pack.files("figures")).for_each(|file| art.read_sprites(file, errors));
        let place = |link: &Link| {
            let place = art.places.get(&link.id).copied();
            if place.is_none() && !link.id.is_empty() && !errors.is_full() {
                let unknown = brief(unknown_name("figure", &link.id, art.places.keys().map(String::as_str)));
                errors.add(
                    link.origin.clone(),
                    format!("{unknown} (draw it in `figures/`, or borrow one with `figure = \"blot\"`)"),
                );
            }
            place.unwrap_or_default()
        };
        let theme = |link: &Link| {
            let found = art.themes.find(&link.id);
            found.map_err(|reason| errors.add(link.origin.clone(), brief(reason))).unwrap_or_default()
        };
        art.themes
            .iter()
            .flat_map(|(_, theme)| [&theme.statue, &theme.desk])
            .for_each(|link| _ = place(link));
        (art.monsters, art.heroes, art.weapons, art.chapters) = (
            content.monsters.iter().map(|(_, spec)| place(&spec.figure)).collect(),
            content.heroes.iter().map(|(_, spec)| place(&spec.figure)).collect(),
            content.weapons.iter().map(|(_, spec)| place(&spec.figure)).collect(),
            content.chapters.iter().map(|(_, spec)| theme(&spec.theme)).collect(),
        );
        art
    }

    fn read_sprites(&mut self, file: &PackFile, errors: &Errors) {
        let mut fail = |line, reason| errors.add(file.origin(line), reason);
        let is_read = |line: &(usize, &str)| !line.1.is_empty() && !line.1.trim_start().starts_with('#');
        let lines: Vec<_> = (1..).zip(file.text.lines()).filter(is_read).collect();
        for section in lines.chunk_by(|_, next| keyword(next.1) != "sprite") {
            let (number, heading) = (section[0].0, section[0].1.to_lowercase());
            let (id, replaces) = match heading.split_whitespace().collect::<Vec<_>>()[..] {
                ["sprite", id] => (id, false),
                ["sprite", id, "replace"] => (id, true),
                _ => {
                    fail(number, "a figure begins with `sprite ID`, or `sprite ID replace`".into());
                    continue;
                }
            };
            let sprite = Sprite::parse(number, &section[1..], &mut fail);
            match (self.places.get(id), replaces) {
                (Some(&place), true) => self.sprites[place] = sprite,
                (Some(_), false) => {
                    fail(number, format!("`{id}` is already drawn; choose another id, or add `replace`"))
                }
                (None, true) => fail(number, format!("there is no figure `{id}` to replace")),
                (None, false) => {
                    check_id(id).unwrap_or_else(|reason| fail(number, reason));
                    self.places.insert(id.to_owned(), self.sprites.len());
                    self.sprites.push(sprite);
                }
            }
        }
    }

    /// One of the base game's, or one that a theme names.
    pub fn named(&self, id: &str) -> &Sprite {
        &self.sprites[self.places[id]]
    }

    pub fn of_monster(&self, kind: MonsterKind) -> &Sprite {
        &self.sprites[self.monsters[kind.index()]]
    }

    pub fn of_hero(&self, kind: HeroKind) -> &Sprite {
        &self.sprites[self.heroes[kind.index()]]
    }

    pub fn of_weapon(&self, weapon: Weapon) -> &Sprite {
        &self.sprites[self.weapons[weapon.index()]]
    }

    pub fn theme(&self, chapter: Chapter) -> &Theme {
        &self.themes[self.chapters[chapter.index()]]
    }

    #[cfg(test)]
    pub fn glyphs(&self) -> impl Iterator<Item = char> {
        self.sprites.iter().flat_map(Sprite::glyphs)
    }
}
