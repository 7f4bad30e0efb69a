//! The figures and the themes of the packs, and which belongs to what.

use super::figures::Figure;
use super::theme::Theme;
use crate::game::{
    Boon, Chapter, Content, Errors, HeroKind, Key, Kind, Link, Monster, MonsterKind, Pack, Registry, Weapon,
    read_all,
};

pub struct Art {
    pub figures: Registry<Figure>,
    themes: Registry<Theme>,
    // Each of these has an entry for each key of its kind.
    /// For each of its phases.
    monsters: Vec<Vec<Key<Figure>>>,
    traits: Vec<Option<Key<Figure>>>,
    heroes: Vec<Key<Figure>>,
    weapons: Vec<Key<Figure>>,
    boons: Vec<Key<Figure>>,
    chapters: Vec<Key<Theme>>,
}

impl Art {
    /// If there are errors, the result holds stand-ins and must not be drawn.
    pub fn read(packs: &[&Pack], content: &Content, errors: &Errors) -> Self {
        let (figures, themes) = (read_all(packs, errors, Figure::read), read_all(packs, errors, Theme::read));
        let figure = |link| {
            follow(link, &figures, " (a figure has its monster's id, unless `figure` names another)", errors)
        };
        themes
            .iter()
            .flat_map(|(_, theme)| [&theme.statue, &theme.desk])
            .for_each(|link| _ = follow(link, &figures, "", errors));
        // A boon needs no picture of its own.
        let picture = |link| figures.get(link).or(figures.get("boon")).unwrap_or_default();
        Self {
            monsters: content
                .monsters
                .iter()
                .map(|(_, spec)| {
                    let mut worn = figure(&spec.figure);
                    let mut wear = |link: Option<_>| {
                        worn = link.map_or(worn, figure);
                        worn
                    };
                    (0..spec.phases.len().max(1))
                        .map(|phase| wear(spec.phases.get(phase).and_then(|it| it.figure.as_ref())))
                        .collect()
                })
                .collect(),
            traits: content.traits.iter().map(|(_, spec)| spec.figure.as_ref().map(figure)).collect(),
            heroes: content.heroes.iter().map(|(_, spec)| figure(&spec.figure)).collect(),
            weapons: content.weapons.iter().map(|(_, spec)| figure(&spec.figure)).collect(),
            boons: content.boons.keys().map(|boon| picture(content.id(boon))).collect(),
            chapters: content
                .chapters
                .iter()
                .map(|(_, spec)| follow(&spec.theme, &themes, "", errors))
                .collect(),
            figures,
            themes,
        }
    }

    /// One of the base game's, or one that a theme names.
    pub fn named(&self, id: &str) -> &Figure {
        &self.figures[self.figures.get(id).unwrap_or_default()]
    }

    pub fn of_monster(&self, kind: MonsterKind) -> &Figure {
        &self.figures[self.monsters[kind.index()][0]]
    }

    /// There is none after its last phase.
    pub fn of_phase(&self, kind: MonsterKind, phase: u8) -> Option<&Figure> {
        self.monsters[kind.index()].get(usize::from(phase)).map(|&figure| &self.figures[figure])
    }

    /// As it looks in the tick `now`.
    pub fn worn_by(&self, monster: &Monster, now: u32) -> &Figure {
        let guise = monster.memory.granted(now).find_map(|granted| self.traits[granted.index()]);
        &self.figures[guise.unwrap_or(self.monsters[monster.kind.index()][usize::from(monster.phase)])]
    }

    pub fn of_hero(&self, kind: HeroKind) -> &Figure {
        &self.figures[self.heroes[kind.index()]]
    }

    pub fn of_weapon(&self, weapon: Weapon) -> &Figure {
        &self.figures[self.weapons[weapon.index()]]
    }

    pub fn of_boon(&self, boon: Boon) -> &Figure {
        &self.figures[self.boons[boon.index()]]
    }

    pub fn theme(&self, chapter: Chapter) -> &Theme {
        &self.themes[self.chapters[chapter.index()]]
    }
}

fn follow<T: Kind>(link: &Link, registry: &Registry<T>, advice: &str, errors: &Errors) -> Key<T> {
    // A link with no id has been reported already.
    if link.id.is_empty() { Key::default() } else { registry.follow(link, advice, errors) }
}
