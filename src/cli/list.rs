//! `glyphfall list`. Its fields are promised.

use serde_json::{Value, json};

use super::arguments::{Common, List, ListedKind};
use super::failure::Failure;
use super::history::list_runs;
use super::library::{open_library, report_errors};
use super::terminal::print;
use crate::game::{Content, ContentKind, Key, Mark, Named, Registry, Sentence};
use crate::view::Words;

pub fn run(arguments: &List, common: &Common) -> Result<(), Failure> {
    let library = open_library(&arguments.packs.folders, common.folder().as_deref())?;
    report_errors(&library, true)?;
    let content = &*library.active.content;
    let words = &Words::new(common.lang.unwrap_or_default(), &library.active.strings);
    let listing = Listing { content, words };
    let lines = match arguments.kind {
        ListedKind::Monsters => listing.of(&content.monsters, |kind, spec| {
            let letter = library.active.art.of_monster(kind).letter();
            json!({ "role": spec.role.name(), "letter": letter, "health": spec.health, "cost": spec.cost })
        }),
        ListedKind::Boons => listing.of(&content.boons, |boon, spec| {
            let about = words.about_boon(boon, content);
let drawback = words.detail(boon, "drawback", content);
            json!({ "about": about, "max": spec.max, "rarity": spec.rarity.name(), "drawback": drawback })
        }),
 ListedKind::Idioms => listing.of(&content.idioms, |_, spec| json!({ "marks": Sentence::from_iter(spec.marks) })),
        ListedKind::Chapters => {
            let mut chapters = listing.of(&content.chapters, |_, spec| json!({ "number": spec.number }));
            chapters.sort_by_key(|chapter| chapter["number"].as_u64());
            chapters
        }
        ListedKind::Rooms => listing.of(&content.rooms, |room, stage| {
            let id = content.id(room);
            let (chapter, name) =
                id.split_once('/').map_or((None, id), |(chapter, name)| (Some(chapter), name));
            json!({ "name": stage.name.as_deref().unwrap_or(name), "chapter": chapter })
        }),
        ListedKind::Elites => {
            listing.of(&content.elites, |_, spec| json!({ "mark": spec.mark.map(Mark::glyph) }))
        }
        ListedKind::Weapons => listing.of(&content.weapons, |_, spec| json!({ "kit": spec.kit })),
        ListedKind::Heroes => listing.of(&content.heroes, |_, spec| json!({ "health": spec.health })),
        ListedKind::Objectives => listing.of(&content.objectives, |_, _| json!({})),
        ListedKind::Traits => listing.of(&content.traits, |_, _| json!({})),
        ListedKind::Terrain => listing.of(&content.terrain, |_, row| json!({ "glyph": row.glyph, "on": row.on.map(|under| content.id(under)), "passage": row.tile.properties.passage.name(), "speed": row.tile.speed().0 })),
ListedKind::Traps => listing.of(&content.traps, |_, _| json!({})),
        ListedKind::Feats => listing.of(&content.feats, |_, _| json!({})),
        ListedKind::Events => listing.of(&content.events, |event, spec| {
json!({ "about": words.detail(event, "story", content), "answers": spec.answers.len() })
}),
ListedKind::Editions => listing.of(&content.editions, |edition, _| json!({ "number": edition.index() + 1 })),
ListedKind::Figures => {
            let figures = &library.active.art.figures;
            figures
                .keys()
                .map(|figure| json!({ "id": figures.id(figure), "name": figures.id(figure) }))
                .collect()
        }
        ListedKind::Runs => list_runs(common, words)?,
ListedKind::Marks => Mark::ALL.iter().map(|&mark| describe_mark(mark, words)).collect(),
    };
    Ok(print(lines.iter().map(with_id_first))?)
}

struct Listing<'a> {
    content: &'a Content,
    words: &'a Words,
}

impl Listing<'_> {
    /// `own` gives the fields of this kind, which take the place of any common ones.
    fn of<T: ContentKind>(
        &self,
        registry: &Registry<T>,
        own: impl Fn(Key<T>, &T) -> Value,
    ) -> Vec<Value> {
        let describe = |(key, spec)| {
            let id = registry.id(key);
            let about = self.words.detail(key, "about", self.content);
            let name = self
                .words
                .name_if_any(key, self.content)
                .unwrap_or(id.into());
            let mut line = json!({ "id": id, "name": name, "about": about });
            own(key, spec)
                .as_object()
                .into_iter()
                .flatten()
                .for_each(|(field, value)| line[field] = value.clone());
            line
        };
        registry.iter().map(describe).collect()
    }
}

fn describe_mark(mark: Mark, words: &Words) -> Value {
    json!({
        "id": mark.name(),
        "name": words.name("mark", mark.name()),
        "about": words.get(format_args!("mark-{}-about", mark.name())),
        "glyph": mark.glyph(),
        "class": mark.class().name(),
    })
}

/// People read these lines too.
fn with_id_first(line: &Value) -> String {
    let mut fields: Vec<_> = line.as_object().into_iter().flatten().collect();
    fields.sort_by_key(|(name, _)| (*name != "id", *name != "name", *name == "about"));
    let fields: Vec<_> = fields
        .into_iter()
        .map(|(name, value)| format!("\"{name}\":{value}"))
        .collect();
    format!("{{{}}}", fields.join(","))
}
