//! `glyphfall list` prints a line of JSON for each thing of one kind. The fields of those lines are promised.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::arguments::{Common, ListFlags, ListedKind};
use super::failure::Failure;
use super::history::{list_runs, records_of};
use super::library::{open_library, report_errors};
use super::terminal::print;
use crate::game::{Content, ContentKind, Key, Mark, Named, Registry, Sentence, Surface};
use crate::store::Records;
use crate::view::Words;

pub fn run(flags: &ListFlags, common: &Common) -> Result<(), Failure> {
    let library = open_library(&flags.packs.folders, common.folder().as_deref())?;
    report_errors(&library, true)?;

    let content = &*library.active.content;
    let art = &library.active.art;
    let words = &Words::new(common.lang.unwrap_or_default(), &library.active.strings);
    let listing = Listing { content, words };
    let lines = match flags.kind {
        ListedKind::Monsters => listing.with_fields(&content.monsters, |kind, spec| {
            json!({
                "role": spec.role.name(),
                "letter": art.of_monster(kind).letter(),
                "health": spec.health,
                "cost": spec.cost,
            })
        }),
        ListedKind::Boons => listing.boons(),
        ListedKind::Idioms => listing.idioms(),
        ListedKind::Chapters => listing.chapters(),
        ListedKind::Rooms => listing.rooms(),
        ListedKind::Elites => listing.elites(),
        ListedKind::Weapons => listing.weapons(),
        ListedKind::Heroes => listing.heroes(),
        ListedKind::Objectives => listing.plain(&content.objectives),
        ListedKind::Traits => listing.plain(&content.traits),
        ListedKind::Terrain => listing.terrain(),
        ListedKind::Surfaces => listing.with_fields(
            &content.surfaces,
            |_, spec| json!({ "mark": spec.mark.map(Mark::glyph), "hurts": spec.trap.is_some() }),
        ),
        ListedKind::People => listing.with_fields(
            &content.people,
            |_, spec| json!({ "role": spec.role.name(), "talks": spec.talks.len(), "at_home": !spec.stands.is_empty() }),
        ),
        ListedKind::Quests => listing.quests(&records_of(common)?),
        ListedKind::Endings => listing.endings(&records_of(common)?),
        ListedKind::Traps => listing.plain(&content.traps),
        ListedKind::Feats => listing.plain(&content.feats),
        ListedKind::Events => listing.events(),
        ListedKind::Editions => listing.editions(),
        ListedKind::Figures => {
            let ids = art.figures.keys().map(|figure| art.figures.id(figure));
            ids.map(|id| json!({ "id": id, "name": id })).collect()
        }
        ListedKind::Runs => list_runs(common, words)?,
        ListedKind::Marks => Mark::ALL
            .iter()
            .map(|&mark| describe_mark(mark, words))
            .collect(),
    };

    print(lines.iter().map(with_id_first))?;
    Ok(())
}

/// Describes the packs' content in one language.
struct Listing<'a> {
    content: &'a Content,
    words: &'a Words,
}

impl Listing<'_> {
    fn boons(&self) -> Vec<Value> {
        self.with_fields(&self.content.boons, |boon, spec| {
            json!({
                "about": self.words.about_boon(boon, self.content),
                "max": spec.max,
                "rarity": spec.rarity.name(),
                "drawback": self.words.detail(boon, "drawback", self.content),
            })
        })
    }

    fn quests(&self, records: &Records) -> Vec<Value> {
        let content = self.content;
        records.with_past(content, |past| {
            self.with_fields(&content.quests, |quest, _| {
                json!({ "giver": content.id(content.giver_of(quest)), "state": past.state_of(quest).name() })
            })
        })
    }

    fn endings(&self, records: &Records) -> Vec<Value> {
        records.with_past(self.content, |past| {
            self.with_fields(
                &self.content.endings,
                |ending, spec| json!({ "sign": spec.sign, "reached": past.has_ended(ending) }),
            )
        })
    }

    fn idioms(&self) -> Vec<Value> {
        self.with_fields(&self.content.idioms, |_, spec| {
            let marks = Sentence::from_iter(spec.marks);
            json!({ "marks": marks })
        })
    }

    /// The chapters, in the order of their numbers.
    fn chapters(&self) -> Vec<Value> {
        let mut chapters = self.with_fields(
            &self.content.chapters,
            |_, spec| json!({ "number": spec.number }),
        );
        // The Bindery has a row for its look, and no number.
        chapters.retain(|chapter| chapter["number"] != 0);
        chapters.sort_by_key(|chapter| chapter["number"].as_u64());
        chapters
    }

    fn rooms(&self) -> Vec<Value> {
        self.with_fields(&self.content.rooms, |room, stage| {
            // The id of a chapter's own room is `chapter/room`.
            let id = self.content.id(room);
            let parts = id.split_once('/');
            let chapter = parts.map(|(chapter, _)| chapter);
            let short_id = parts.map_or(id, |(_, short_id)| short_id);
            let map = &stage.map;
            let floor = map.bounds().tiles().filter(|&tile| map.is_walkable(tile));
            let heights: BTreeSet<u8> = floor.map(|tile| map.height(tile)).collect();
            let name = stage.name.as_deref().unwrap_or(short_id);
            json!({ "name": name, "chapter": chapter, "heights": heights })
        })
    }

    fn elites(&self) -> Vec<Value> {
        self.with_fields(
            &self.content.elites,
            |_, spec| json!({ "mark": spec.mark.map(Mark::glyph) }),
        )
    }

    fn weapons(&self) -> Vec<Value> {
        self.with_fields(&self.content.weapons, |_, spec| json!({ "kit": spec.kit }))
    }

    fn heroes(&self) -> Vec<Value> {
        self.with_fields(
            &self.content.heroes,
            |_, spec| json!({ "health": spec.health }),
        )
    }

    fn terrain(&self) -> Vec<Value> {
        self.with_fields(&self.content.terrain, |_, row| {
            json!({
                "glyph": row.glyph,
                "on": row.on.map(|under| self.content.id(under)),
                "passage": row.tile.properties.passage.name(),
                "speed": row.tile.speed().0,
                "surface": self.content.id(Surface::in_place(row.tile.properties.surface)),
                "breaks": row.breaks.is_some(),
            })
        })
    }

    fn events(&self) -> Vec<Value> {
        self.with_fields(&self.content.events, |event, spec| {
            json!({
                "about": self.words.detail(event, "story", self.content),
                "answers": spec.answers.len(),
            })
        })
    }

    fn editions(&self) -> Vec<Value> {
        self.with_fields(
            &self.content.editions,
            |edition, _| json!({ "number": edition.index() + 1 }),
        )
    }

    /// A line for each thing in a registry, with only the common fields: `id`, `name` and `about`.
    fn plain<T: ContentKind>(&self, registry: &Registry<T>) -> Vec<Value> {
        self.with_fields(registry, |_, _| json!({}))
    }

    /// A line for each thing in a registry. `own_fields` adds to the common fields, and replaces any of the same name.
    fn with_fields<T: ContentKind>(
        &self,
        registry: &Registry<T>,
        own_fields: impl Fn(Key<T>, &T) -> Value,
    ) -> Vec<Value> {
        let mut lines = Vec::new();
        for (key, spec) in registry.iter() {
            let id = registry.id(key);
            let about = self.words.detail(key, "about", self.content);
            let name = self
                .words
                .name_if_any(key, self.content)
                .unwrap_or(id.into());
            let mut line = json!({ "id": id, "name": name, "about": about });

            if let Value::Object(fields) = own_fields(key, spec) {
                for (field, value) in fields {
                    line[field.as_str()] = value;
                }
            }
            lines.push(line);
        }
        lines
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

/// Writes a line with `id` and `name` first and `about` last, since people read these lines too.
fn with_id_first(line: &Value) -> String {
    let mut fields: Vec<_> = line.as_object().into_iter().flatten().collect();
    fields.sort_by_key(|(name, _)| match name.as_str() {
        "id" => 0,
        "name" => 1,
        "about" => 3,
        _ => 2,
    });

    let fields: Vec<_> = fields
        .into_iter()
        .map(|(name, value)| format!("\"{name}\":{value}"))
        .collect();
    format!("{{{}}}", fields.join(","))
}
