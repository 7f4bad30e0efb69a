//! The player's own stages, and those of the packs.

use super::{Screen, Transition, item, titled};
use crate::audio::MenuSound;
use crate::game::{Stage, Start, brief};
use crate::scene::context::Context;
use crate::scene::stages::StageSource;
use crate::settings::Step;
use crate::store::STAGES;
use crate::view::ui::{self, Canvas, Menu, Row};

struct Listed {
    source: StageSource,
    name: String,
    /// Its size, or what is wrong with it.
    about: Result<String, String>,
}

/// Its rows are the stages, and then Back.
pub struct Stages(Vec<Listed>);

impl Stages {
    pub(super) fn new(context: &Context) -> Self {
        Self(
            StageSource::all(&context.library)
                .into_iter()
                .map(|source| Listed::read(source, context).0)
                .collect(),
        )
    }
}

impl Listed {
    fn read(source: StageSource, context: &Context) -> (Self, Option<Stage>) {
        let stage = source.read(&context.assets).map_err(brief);
        let name = stage
            .as_ref()
            .ok()
            .and_then(|stage| stage.name.clone())
            .filter(|name| !name.trim().is_empty());
        let about = stage.as_ref().map_err(String::clone).map(|stage| {
            let corner = stage.map.bounds().max;
            let size = format!("{}×{}", corner.x + 1, corner.y + 1);
            context.words.with(
                "note-stage",
                &[("size", &size), ("monsters", &stage.monsters.len())],
            )
        });
        (
            Self {
                name: name.unwrap_or_else(|| source.file_stem()),
                source,
                about,
            },
            stage.ok(),
        )
    }
}

impl Screen for Stages {
    fn name(&self) -> &'static str {
        "stages"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let row = |listed: &Listed| Row {
            is_dim: listed.about.is_err(),
            ..Row::new(&listed.name)
        };
        let rows = self
            .0
            .iter()
            .map(row)
            .chain([item("back", context)])
            .collect();
        let notes = match self.0.get(focus) {
            Some(Listed {
                name,
                about: Ok(about) | Err(about),
                ..
            }) => vec![name.clone(), about.clone()],
            None => super::folder_note("note-stages", STAGES, context),
        };
        titled(self, rows, focus, notes, context)
    }

    /// The file is read afresh, as it may have been edited since it was listed.
    fn choose(&mut self, focus: &mut usize, _: Step, context: &mut Context) -> Transition {
        let Some(listed) = self.0.get_mut(*focus) else {
            return Transition::Close;
        };
        let stage;
        (*listed, stage) = Listed::read(listed.source.clone(), context);
        let Some(stage) = stage else {
            context.sounds.push(MenuSound::Refused);
            return Transition::Stay;
        };
        Transition::Begin(Start::on_stage(stage), Some(listed.source.clone()))
    }

    fn follow_packs(&mut self, context: &mut Context) {
        *self = Self::new(context);
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        ui::draw_shelf(canvas, &self.menu(focus, context));
    }
}
