//! The figures, themes and props of the packs, and which belongs to what.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::figures::Figure;
use super::prop::Prop;
use super::theme::Theme;
use crate::game::{
    Boon, ByKey, Chapter, ChapterSpec, Content, Errors, Figured, HeroKind, HeroSpec, Key, Legend,
    Link, MonsterKind, MonsterSpec, Named, Pack, Person, PersonSpec, Registry, SeenMonster,
    TileLook, TraitSpec, Weapon, WeaponSpec, read_all,
};

/// The packs' figures and themes, looked up by the keys of one legend.
pub struct Art {
    pub legend: Arc<Legend>,
    pub figures: Arc<Registry<Figure>>,
    themes: Arc<Registry<Theme>>,
    pub props: Arc<Registry<Prop>>,
    /// Bare letters, in place of the figures that the legend names and the packs lack.
    stand_ins: Vec<Figure>,
    /// Each monster's figures: one for each phase, and at least one.
    monsters: ByKey<MonsterSpec, Vec<FigureKey>>,
    traits: ByKey<TraitSpec, FigureKey>,
    heroes: ByKey<HeroSpec, FigureKey>,
    weapons: ByKey<WeaponSpec, FigureKey>,
    people: ByKey<PersonSpec, FigureKey>,
    chapters: ByKey<ChapterSpec, Key<Theme>>,
}

/// Where a figure is found.
#[derive(Clone, Copy)]
enum FigureKey {
    Pack(Key<Figure>),
    StandIn(usize),
}

impl Art {
    /// Reads the packs' figures and themes. If this adds to `errors`, the result must not be drawn.
    pub fn read(packs: &[&Pack], content: &Content, errors: &Errors) -> Self {
        let figures = read_all(packs, errors, Figure::read);
        let themes = read_all(packs, errors, Theme::read);
        let props = read_all(packs, errors, Prop::read);
        check_links(content, &figures, &themes, errors);
        for link in themes
            .iter()
            .flat_map(|(_, theme)| theme.props.iter().flatten())
        {
            props.follow(link, "", errors);
        }
        let letterings = figures
            .iter()
            .map(|(key, figure)| figure.lettering(figures.id(key)))
            .collect();
        let legend = Legend {
            letterings,
            ..Legend::of(content)
        };
        Self::new(
            Arc::new(legend),
            Arc::new(figures),
            Arc::new(themes),
            Arc::new(props),
        )
    }

    /// The same figures and themes, for the keys of a replay.
    pub fn for_legend(&self, legend: Arc<Legend>) -> Self {
        Self::new(
            legend,
            self.figures.clone(),
            self.themes.clone(),
            self.props.clone(),
        )
    }

    fn new(
        legend: Arc<Legend>,
        figures: Arc<Registry<Figure>>,
        themes: Arc<Registry<Theme>>,
        props: Arc<Registry<Prop>>,
    ) -> Self {
        let mut stand_ins = Vec::new();
        let mut stand_in_of = BTreeMap::new();
        for lettering in legend.letterings.iter() {
            if figures.get(&lettering.figure).is_none() {
                stand_in_of.insert(lettering.figure.as_str(), stand_ins.len());
                stand_ins.push(Figure::of_letters(lettering));
            }
        }

        let find = |id: &str| match stand_in_of.get(id) {
            Some(&index) => FigureKey::StandIn(index),
            None => FigureKey::Pack(figures.get(id).unwrap_or_default()),
        };
        let figure_of = |entry: &Figured| find(&entry.figure);
        Self {
            monsters: legend.monsters.map(|entry| match &entry.figures[..] {
                [] => vec![find(&entry.id)],
                ids => ids.iter().map(|id| find(id)).collect(),
            }),
            traits: legend.traits.map(figure_of),
            heroes: legend.heroes.map(figure_of),
            weapons: legend.weapons.map(figure_of),
            people: legend.people.map(|entry| find(&entry.figure)),
            chapters: legend
                .chapters
                .map(|entry| themes.get(&entry.theme).unwrap_or_default()),
            stand_ins,
            legend,
            figures,
            themes,
            props,
        }
    }

    /// The figure with this id, which is one of the base game's or one that a theme names.
    pub fn named(&self, id: &str) -> &Figure {
        &self.figures[self.figures.get(id).unwrap_or_default()]
    }

    pub fn of_monster(&self, kind: MonsterKind) -> &Figure {
        self.figure(self.monsters[kind][0])
    }

    /// A monster's figure in a phase, or `None` if it has no such phase.
    pub fn of_phase(&self, kind: MonsterKind, phase: u8) -> Option<&Figure> {
        self.monsters[kind]
            .get(usize::from(phase))
            .map(|&found| self.figure(found))
    }

    /// The figure that a monster shows now: the one that a trait lends it, or else its phase's.
    pub fn worn_by(&self, monster: &SeenMonster) -> &Figure {
        match monster.guise {
            Some(guise) => self.figure(self.traits[guise]),
            None => self
                .of_phase(monster.kind, monster.phase)
                .unwrap_or_else(|| self.of_monster(monster.kind)),
        }
    }

    pub fn of_hero(&self, kind: HeroKind) -> &Figure {
        self.figure(self.heroes[kind])
    }

    pub fn of_weapon(&self, weapon: Weapon) -> &Figure {
        self.figure(self.weapons[weapon])
    }

    pub fn of_person(&self, person: Person) -> &Figure {
        self.figure(self.people[person])
    }

    /// A boon's own figure, or the common one if it has none.
    pub fn of_boon(&self, boon: Boon) -> &Figure {
        match self.figures.get(&self.legend.boons[boon].id) {
            Some(own) => &self.figures[own],
            None => self.named("boon"),
        }
    }

    pub fn theme(&self, chapter: Chapter) -> &Theme {
        &self.themes[self.chapters[chapter]]
    }

    /// The prop that a look is drawn as in a theme, if it is drawn as one.
    pub fn prop_of(&self, look: TileLook, theme: &Theme) -> Option<Key<Prop>> {
        if !look.is_solid() {
            return None;
        }
        let place = TileLook::PROPS.iter().position(|&known| known == look)?;
        let own = theme.props[place].as_ref();
        self.props.get(own.map_or(look.name(), |link| &link.id))
    }

    fn figure(&self, found: FigureKey) -> &Figure {
        match found {
            FigureKey::Pack(key) => &self.figures[key],
            FigureKey::StandIn(index) => &self.stand_ins[index],
        }
    }
}

/// Reports each figure and theme that is named and not there.
fn check_links(
    content: &Content,
    figures: &Registry<Figure>,
    themes: &Registry<Theme>,
    errors: &Errors,
) {
    const ADVICE: &str = " (a figure has its monster's id, unless `figure` names another)";
    // A link with no id has been reported already.
    let has_id = |link: &&Link| !link.id.is_empty();

    let furniture = themes
        .iter()
        .flat_map(|(_, theme)| [&theme.statue, &theme.desk])
        .flatten();
    for link in furniture.filter(has_id) {
        figures.follow(link, "", errors);
    }

    let of_monsters = content.monsters.iter().flat_map(|(_, spec)| {
        let of_phases = spec.phases.iter().filter_map(|phase| phase.figure.as_ref());
        std::iter::once(&spec.figure).chain(of_phases)
    });
    let of_traits = content
        .traits
        .iter()
        .filter_map(|(_, spec)| spec.figure.as_ref());
    let of_heroes = content.heroes.iter().map(|(_, spec)| &spec.figure);
    let of_weapons = content.weapons.iter().map(|(_, spec)| &spec.figure);
    let of_people = content.people.iter().map(|(_, spec)| &spec.figure);
    let worn = of_monsters
        .chain(of_people)
        .chain(of_traits)
        .chain(of_heroes)
        .chain(of_weapons);
    for link in worn.filter(has_id) {
        figures.follow(link, ADVICE, errors);
    }

    let of_chapters = content.chapters.iter().map(|(_, spec)| &spec.theme);
    for link in of_chapters.filter(has_id) {
        themes.follow(link, "", errors);
    }
}
