//! The page that presents a hero, a kit, a mark or a boon that has just been opened.

use super::finale::Finale;
use crate::game::{Feat, Unlock};
use crate::scene::context::Context;
use crate::scene::screens::common::{Page, Screen, ScreenCommand, item};
use crate::scene::screens::reference::notes_on_prize;
use crate::settings::Nudge;
use crate::store::Novelty;
use crate::view::ui::{self, Canvas, Menu};

const LOCK_TICKS: u32 = 20;

struct Presentation {
    novelty: Novelty,
    feat: Feat,
    prize: Unlock,
}

/// The page for the first thing that has yet to be presented. One whose pack is off waits for that pack.
pub fn presentation_of(context: &Context) -> Option<Page> {
    let content = &*context.assets.content;
    context
        .store
        .records
        .unpresented
        .iter()
        .find_map(|novelty| {
            let novelty = novelty.clone();
            Some(match &novelty {
                Novelty::Feat(id) => {
                    let feat = content.feats.get(id)?;
                    let prize = content[feat].opens;
                    Page::new(Presentation {
                        novelty,
                        feat,
                        prize,
                    })
                }
                Novelty::Ending(id) => Page::new(Finale::of(content.endings.get(id)?)),
            })
        })
}

impl Presentation {
    fn close(&self) -> ScreenCommand {
        ScreenCommand::Sequence(vec![
            ScreenCommand::Presented(self.novelty.clone()),
            ScreenCommand::Close,
        ])
    }
}

impl Screen for Presentation {
    fn name(&self) -> &'static str {
        "presentation"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let (kind, how) = match self.prize {
            Unlock::Hero(_) => ("new-hero", "new-chosen"),
            Unlock::Kit(_) => ("new-kit", "new-chosen"),
            Unlock::Mark(_) => ("new-mark", "new-offered"),
            Unlock::Boon(_) => ("new-boon", "new-offered"),
        };
        let mut notes = notes_on_prize(self.prize, context);
        let words = &context.words;
        let feat = words.name_of(self.feat, &*context.assets.content);
        notes.extend([String::new(), words.get(how).into()]);
        notes.extend([String::new(), words.with("new-earned", &[("feat", &feat)])]);
        Menu {
            title: context.words.get(kind).into(),
            rows: vec![item("go-on", context)],
            focus,
            notes,
            illustration: Some(self.prize.into()),
        }
    }

    fn choose(&mut self, _: &mut usize, _: Nudge, _: &Context) -> ScreenCommand {
        self.close()
    }

    fn back(&mut self, _: usize, _: bool, _: &Context) -> ScreenCommand {
        self.close()
    }

    fn input_lock_ticks(&self) -> u32 {
        LOCK_TICKS
    }

    fn is_animated(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        let name = context.name_of(self.prize);
        ui::draw_presentation(
            canvas,
            &name,
            &self.menu(focus, context),
            &context.assets.content,
            context.seconds(),
        );
    }
}
