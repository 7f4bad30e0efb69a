//! Carrying out what the screens ask for.

use super::Game;
use crate::audio::MenuSound;
use crate::game::{Build, Mark, Practice};
use crate::scene::screens::{Contents, Editor, Packs, Page, Pause, PracticeScreen, ScreenCommand};
use crate::settings::{Nudge, Setting};

impl Game {
    /// Carries out a command. All that a screen changes outside itself goes through here.
    pub(in crate::scene) fn apply(&mut self, command: ScreenCommand) {
        match command {
            ScreenCommand::Stay => {}
            ScreenCommand::Sequence(commands) => {
                for command in commands {
                    self.apply(command);
                }
            }

            ScreenCommand::Open(page) => self.pages.push(page),
            ScreenCommand::Close => self.close_screen(),
            ScreenCommand::Pause => self.pause(),
            ScreenCommand::Title => self.show_title(),
            ScreenCommand::Home => self.go_home(),
            ScreenCommand::Presented(novelty) => {
                self.context
                    .store
                    .records
                    .unpresented
                    .retain(|waiting| *waiting != novelty);
                self.context.store.save_records();
            }
            ScreenCommand::Quit => self.wants_to_quit = true,

            ScreenCommand::Tell(text) => self.context.answer(text),
            ScreenCommand::Refuse => self.context.sounds.push(MenuSound::Refused),
            ScreenCommand::RefuseBecause(reason) => {
                self.context.sounds.push(MenuSound::Refused);
                self.context.answer(reason);
            }
            ScreenCommand::AskWindow(request) => self.context.request = Some(request),

            ScreenCommand::SetNextRun(next_run) => self.context.next_run = next_run,
            ScreenCommand::BeginNextRun => self.begin_next_run(),
            ScreenCommand::BeginDaily => self.begin_daily(),
            ScreenCommand::BeginStage(start, source) => self.begin_from_menus(start, Some(source)),
            ScreenCommand::Again => self.begin_again(),
            ScreenCommand::Continue(slot) => self.continue_run(slot),
            ScreenCommand::Order(order) => self.order = Some(order),
            ScreenCommand::GiveUp => self.give_up(),
            ScreenCommand::GiveUpSaved(slot) => self.give_up_saved_run(slot),

            ScreenCommand::Practise(build) => self.begin_practice(build),
            ScreenCommand::RestartPractice(practice) => self.context.practise(&practice),
            ScreenCommand::Edit(in_hand) => self.open_editor(in_hand),

            ScreenCommand::StepSetting(setting, step) => self.step_setting(setting, step),
            ScreenCommand::SetSettings(settings) => {
                self.context.store.settings = *settings;
                self.context.keep_settings();
            }

            ScreenCommand::OpenPacks => self.open_packs(),
            ScreenCommand::CheckPacks => self.context.library.check_the_rest(),
            ScreenCommand::SwitchPacks(ids) => {
                self.context.store.settings.packs = ids;
                self.context.keep_settings();
                self.switch_packs();
            }
        }
    }

    fn close_screen(&mut self) {
        self.pages.pop();
        // A replay that was named on the command line has nothing under it.
        if self.pages.is_empty() && self.context.run.is_none() {
            self.show_title();
        }
    }

    fn pause(&mut self) {
        if self.is_practising() {
            self.pages.push(Page::new(PracticeScreen));
        } else if self.is_at_home() {
            self.pages.push(Page::new(Contents));
        } else {
            self.pages.push(Page::new(Pause));
            // The player may not be coming back.
            self.save();
        }
    }

    fn begin_practice(&mut self, build: Build) {
        let practice = Practice::new(build, &self.context.assets.content);
        self.context.practise(&practice);
        self.pages = vec![Page::new(PracticeScreen)];
    }

    fn open_editor(&mut self, in_hand: Option<Mark>) {
        if let Some(run) = &mut self.context.run {
            run.live.world.open_editor(in_hand);
            self.pages = vec![Editor::open(run.world().hero().loadout)];
        }
    }

    fn step_setting(&mut self, setting: Setting, step: Nudge) {
        self.context.store.settings.step(setting, step);
        if setting == Setting::Language {
            self.context.host.language = None;
        }
        self.context.keep_settings();
    }

    fn open_packs(&mut self) {
        self.context.library.read_again();
        self.pages.push(Page::new(Packs::default()));
        self.switch_packs();
    }
}
