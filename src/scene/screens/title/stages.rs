//! The player's own stages, and those of the packs.

use crate::game::{Stage, Start, brief};
use crate::scene::context::Context;
use crate::scene::packs::StageSource;
use crate::scene::screens::common::{Screen, ScreenCommand, folder_note, item, titled};
use crate::settings::Nudge;
use crate::store::STAGES;
use crate::view::ui::{self, Canvas, Menu, Row};

/// A stage as it was when its file was last read.
struct ListedStage {
    source: StageSource,
    name: String,
    /// The stage's size, or what is wrong with the stage.
    about: Result<String, String>,
}

/// The list of stages. Its rows are the stages, and then Back.
pub struct Stages(Vec<ListedStage>);

impl Stages {
    pub fn new(context: &Context) -> Self {
        let mut listed = Vec::new();
        for source in StageSource::all(&context.library) {
            let stage = source.read(&context.assets);
            listed.push(ListedStage::new(source, &stage, context));
        }
        Self(listed)
    }
}

impl ListedStage {
    fn new(source: StageSource, stage: &Result<Stage, String>, context: &Context) -> Self {
        let own_name = stage
            .as_ref()
            .ok()
            .and_then(|stage| stage.name.clone())
            .filter(|name| !name.trim().is_empty());
        let about = match stage {
            Ok(stage) => Ok(size_note(stage, context)),
            Err(reason) => Err(brief(reason.clone())),
        };
        Self {
            name: own_name.unwrap_or_else(|| source.file_stem()),
            source,
            about,
        }
    }
}

fn size_note(stage: &Stage, context: &Context) -> String {
    let corner = stage.map.bounds().max;
    let size = format!("{}×{}", corner.x + 1, corner.y + 1);
    context.words.with(
        "note-stage",
        &[("size", &size), ("monsters", &stage.monsters.len())],
    )
}

impl Screen for Stages {
    fn name(&self) -> &'static str {
        "stages"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let row = |listed: &ListedStage| Row {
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
            Some(ListedStage {
                name,
                about: Ok(about) | Err(about),
                ..
            }) => vec![name.clone(), about.clone()],
            None => folder_note("note-stages", STAGES, context),
        };
        titled(self, rows, focus, notes, context)
    }

    /// The file is read afresh, as it may have been edited since it was listed.
    fn choose(&mut self, focus: &mut usize, _: Nudge, context: &Context) -> ScreenCommand {
        let Some(listed) = self.0.get_mut(*focus) else {
            return ScreenCommand::Close;
        };
        let source = listed.source.clone();
        let stage = source.read(&context.assets);
        *listed = ListedStage::new(source.clone(), &stage, context);

        match stage {
            Ok(stage) => ScreenCommand::BeginStage(Start::on_stage(stage), source),
            Err(_) => ScreenCommand::Refuse,
        }
    }

    fn follow_packs(&mut self, context: &Context) -> ScreenCommand {
        *self = Self::new(context);
        ScreenCommand::Stay
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        ui::draw_shelf(canvas, &self.menu(focus, context));
    }
}
