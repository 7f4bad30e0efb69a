//! What the keys in a [`super::RenderState`] stand for. A replay carries its own legend, so it
//! needs no content.

use std::marker::PhantomData;
use std::ops::Index;
use std::sync::Arc;

use crate::game::content::{
    BoonSpec, ChapterSpec, Content, ContentKind, EliteSpec, EventSpec, Flourish, HeroSpec,
    IdiomSpec, Key, Link, MonsterSpec, ObjectiveSpec, Person, PersonRole, PersonSpec, Role,
    SurfacePaint, SurfaceSpec, SurgeSpec, TalkSpec, TraitSpec, TrapSpec, WeaponSpec,
};
use crate::game::lines::Mark;

#[derive(Clone, Debug, PartialEq)]
pub struct Legend {
    /// The ids of the packs that the legend was read from, without the base game.
    pub packs: Vec<String>,
    pub monsters: ByKey<MonsterSpec, MonsterEntry>,
    pub chapters: ByKey<ChapterSpec, ChapterEntry>,
    pub idioms: ByKey<IdiomSpec, IdiomEntry>,
    pub traits: ByKey<TraitSpec, Figured>,
    pub heroes: ByKey<HeroSpec, Figured>,
    pub weapons: ByKey<WeaponSpec, Figured>,
    pub boons: ByKey<BoonSpec, BoonEntry>,
    pub elites: ByKey<EliteSpec, String>,
    pub events: ByKey<EventSpec, String>,
    pub objectives: ByKey<ObjectiveSpec, String>,
    pub surges: ByKey<SurgeSpec, String>,
    pub traps: ByKey<TrapSpec, String>,
    pub surfaces: ByKey<SurfaceSpec, SurfacePaint>,
    pub people: ByKey<PersonSpec, PersonEntry>,
    pub talks: ByKey<TalkSpec, TalkEntry>,
    /// Who puts the question of each event, if anyone does.
    pub hosts: ByKey<EventSpec, Option<Person>>,
    /// What to draw for each figure that is no longer known. The rules know nothing of figures, so
    /// the art adds these.
    pub letterings: Vec<Lettering>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct MonsterEntry {
    pub id: String,
    /// The id of the monster's figure in each of its phases.
    pub figures: Vec<String>,
    /// The id of a boss's own music.
    pub music: Option<String>,
    pub is_boss: bool,
    /// Whether each phase lasts for the same share of the monster's health.
    pub has_even_phases: bool,
    /// Whether any phase names a figure.
    pub changes_figure: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ChapterEntry {
    pub id: String,
    /// The chapter's number, from 1.
    pub number: usize,
    pub theme: String,
    pub music: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct IdiomEntry {
    pub id: String,
    pub marks: [Mark; 2],
    pub sign: char,
    pub flourish: Flourish,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct BoonEntry {
    pub id: String,
    /// The number in the boon's description.
    pub amount: i32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PersonEntry {
    pub id: String,
    pub figure: String,
    pub role: PersonRole,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TalkEntry {
    pub id: String,
    pub speaker: Person,
}

/// Something that has only an id and a figure.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figured {
    pub id: String,
    /// The figure's id. It is empty for a trait that has no figure.
    pub figure: String,
}

/// What is drawn for a figure that is no longer known.
#[derive(Clone, Debug, PartialEq)]
pub struct Lettering {
    pub figure: String,
    /// The figure's letter, or a boss's word.
    pub letters: String,
    /// The colour, as red, green and blue.
    pub ink: [u8; 3],
    /// The size of a letter, in tenths of a row.
    pub size: u8,
}

impl Legend {
    pub fn of(content: &Content) -> Self {
        let figured = |id: String, figure: Option<&Link>| Figured {
            id,
            figure: figure.map(|link| link.id.clone()).unwrap_or_default(),
        };
        Self {
            packs: content.packs.clone(),
            monsters: ByKey::describing(content, MonsterEntry::of),
            chapters: ByKey::describing(content, |id, spec: &ChapterSpec| ChapterEntry {
                id,
                number: spec.number,
                theme: spec.theme.id.clone(),
                music: spec.music.id.clone(),
            }),
            idioms: ByKey::describing(content, |id, spec: &IdiomSpec| IdiomEntry {
                id,
                marks: spec.marks,
                sign: spec.sign,
                flourish: spec.flourish,
            }),
            traits: ByKey::describing(content, |id, spec: &TraitSpec| {
                figured(id, spec.figure.as_ref())
            }),
            heroes: ByKey::describing(content, |id, spec: &HeroSpec| {
                figured(id, Some(&spec.figure))
            }),
            weapons: ByKey::describing(content, |id, spec: &WeaponSpec| {
                figured(id, Some(&spec.figure))
            }),
            boons: ByKey::describing(content, |id, spec: &BoonSpec| BoonEntry {
                id,
                amount: spec.amount,
            }),
            elites: ByKey::describing(content, |id, _| id),
            events: ByKey::describing(content, |id, _| id),
            objectives: ByKey::describing(content, |id, _| id),
            surges: ByKey::describing(content, |id, _| id),
            traps: ByKey::describing(content, |id, _| id),
            surfaces: ByKey::describing(content, |_, spec: &SurfaceSpec| spec.paint.clone()),
            people: ByKey::describing(content, |id, spec: &PersonSpec| PersonEntry {
                id,
                figure: spec.figure.id.clone(),
                role: spec.role,
            }),
            talks: ByKey::describing(content, |id, spec: &TalkSpec| TalkEntry {
                id,
                speaker: spec.speaker,
            }),
            hosts: ByKey::describing(content, |_, spec: &EventSpec| spec.person),
            letterings: Vec::new(),
        }
    }
}

impl MonsterEntry {
    fn of(id: String, spec: &MonsterSpec) -> Self {
        let mut worn = &spec.figure;
        let mut figures = Vec::new();
        for phase in 0..spec.phases.len().max(1) {
            if let Some(phase) = spec.phases.get(phase)
                && let Some(figure) = &phase.figure
            {
                worn = figure;
            }
            figures.push(worn.id.clone());
        }
        Self {
            id,
            figures,
            music: spec.music.as_ref().map(|link| link.id.clone()),
            is_boss: spec.role == Role::Boss,
            has_even_phases: spec.has_even_phases(),
            changes_figure: spec.phases.iter().any(|phase| phase.figure.is_some()),
        }
    }
}

/// A value for each key of the kind `K`. A replay's file can hold any key, so one that is too large
/// has a value too.
#[derive(Debug)]
pub struct ByKey<K, V> {
    pub values: Vec<V>,
    unknown: V,
    kind: PhantomData<fn() -> K>,
}

impl<K, V: Default> ByKey<K, V> {
    pub fn new(values: Vec<V>) -> Self {
        Self {
            values,
            unknown: V::default(),
            kind: PhantomData,
        }
    }

    fn describing(content: &Content, describe: impl Fn(String, &K) -> V) -> Self
    where
        K: ContentKind,
    {
        Self::new(
            K::registry(content)
                .iter()
                .map(|(key, spec)| describe(content.id(key).into(), spec))
                .collect(),
        )
    }
}

impl<K, V> ByKey<K, V> {
    pub fn map<W>(&self, change: impl Fn(&V) -> W) -> ByKey<K, W> {
        ByKey {
            values: self.values.iter().map(&change).collect(),
            unknown: change(&self.unknown),
            kind: PhantomData,
        }
    }
}

impl<K, V> Index<Key<K>> for ByKey<K, V> {
    type Output = V;
    fn index(&self, key: Key<K>) -> &V {
        self.values.get(key.index()).unwrap_or(&self.unknown)
    }
}

// Deriving `Clone` and `PartialEq` would ask the same of `K`.
impl<K, V: Clone> Clone for ByKey<K, V> {
    fn clone(&self) -> Self {
        self.map(V::clone)
    }
}

impl<K, V: PartialEq> PartialEq for ByKey<K, V> {
    fn eq(&self, other: &Self) -> bool {
        self.values == other.values
    }
}

/// Whatever knows the ids of the kind `K`: the content, or a legend.
pub trait IdSource<K> {
    fn id_of(&self, key: Key<K>) -> &str;
}

impl<K: ContentKind> IdSource<K> for Content {
    fn id_of(&self, key: Key<K>) -> &str {
        self.id(key)
    }
}

impl<K, T: IdSource<K>> IdSource<K> for Arc<T> {
    fn id_of(&self, key: Key<K>) -> &str {
        T::id_of(self, key)
    }
}

macro_rules! legend_ids {
    ($($kind:ty => $list:ident $(.$field:ident)?,)+) => {$(
        impl IdSource<$kind> for Legend {
            fn id_of(&self, key: Key<$kind>) -> &str {
                &self.$list[key]$(.$field)?
            }
        }
    )+};
}

legend_ids! {
    MonsterSpec => monsters.id,
    ChapterSpec => chapters.id,
    HeroSpec => heroes.id,
    WeaponSpec => weapons.id,
    BoonSpec => boons.id,
    EliteSpec => elites,
    EventSpec => events,
    ObjectiveSpec => objectives,
    SurgeSpec => surges,
    TrapSpec => traps,
    PersonSpec => people.id,
    TalkSpec => talks.id,
}
