//! One tick of the run, and the screens and notices that it brings up.

use super::Game;
use crate::game::{Input, Practice, SceneRequest, Topic};
use crate::scene::run::{ActiveRun, QUIET_TICKS};
use crate::scene::screens::{Conversation, Editor, EndingScreen, Offer, Page, Summary};

impl Game {
    pub(super) fn tick_run(&mut self, input: &Input) {
        let context = &mut self.context;
        let Some(run) = &mut context.run else { return };
        let scene_before = run.world().scene();
        let weapon_before = run.world().hero().weapon;

        run.recorder.is_by_bot |= context.host.is_a_bot;
        run.tick(
            input,
            context.is_watched.then_some(&context.assets.art),
            &mut context.store,
        );
        let scene = run.world().scene();

        if scene == SceneRequest::Death
            && let Some(practice) = Practice::of(run.world())
        {
            context.practise(&practice);
            context.answer_with("notice-practice-again", &[]);
            return;
        }

        if scene != scene_before {
            if run.is_over() {
                run.finish(&mut context.store, context.host.date());
            }
            // Whatever had the focus loses it.
            self.pages.clear();
            if let Some(page) = page_for(scene, run) {
                self.pages.push(page);
            }
        }

        self.record_new_idiom();
        if self.is_at_home() {
            self.follow_home(weapon_before);
        }
    }

    fn record_new_idiom(&mut self) {
        let context = &mut self.context;
        if let Some(run) = &context.run
            && let Some(idiom) = context.store.records.find_idiom(run.world())
        {
            let name = context
                .words
                .name_of(idiom, &context.assets.content)
                .into_owned();
            context.notify("notice-idiom", &[("idiom", &name)]);
        }
    }
}

/// The screen that the rules ask for with `scene`, if they ask for one.
fn page_for(scene: SceneRequest, run: &ActiveRun) -> Option<Page> {
    match scene {
        SceneRequest::Play | SceneRequest::NextChapter => None,
        SceneRequest::Offer(choices) => {
            let lock_ticks = if run.is_busy() { QUIET_TICKS } else { 0 };
            Some(Page::new(Offer::new(choices)).locked_for(lock_ticks))
        }
        SceneRequest::Editor => Some(Editor::open(run.world().hero().loadout)),
        SceneRequest::Event(event) => Some(Page::new(Conversation(Topic::Event(event)))),
        SceneRequest::Talk(talk) => Some(Page::new(Conversation(Topic::Talk(talk)))),
        SceneRequest::Death | SceneRequest::Victory if run.world().has_won_the_story() => {
            Some(Page::new(EndingScreen::default()))
        }
        SceneRequest::Death | SceneRequest::Victory => Some(Page::new(Summary)),
    }
}
