//! Whatever the game can write, it can open.

use proptest::collection::vec;
use proptest::prelude::any;
use proptest::sample::{Index, select};
use serde_json::Value;

use super::Home;
use super::damage::{pointers, runner};
use super::fixtures::{RUNS, v1_run};
use crate::bot::Skill;
use crate::bot::tests::Seat;
use crate::game::{SceneRequest, Snapshot};
use crate::settings::{Button, Control, Key, Nudge, PadButton, Setting};
use crate::store::Slot;
use crate::store::envelope::Format;
use crate::store::migration::migrate;

#[test]
fn a_run_that_opens_can_be_played_saved_and_opened_again_however_large_its_numbers() {
    let large = select(vec![
        0,
        1,
        65_535,
        999_999,
        i64::from(i32::MAX) - 1,
        i32::MAX.into(),
        u32::MAX.into(),
    ]);
    let case = (
        select(RUNS.to_vec()),
        vec((any::<Index>(), large), 0..4),
        1..900_u32,
    );
    let home = Home::new();
    let outcome = runner(150).run(&case, |(name, changes, ticks)| {
        let mut data = v1_run(name);
        migrate(Format::Run, 1, &mut data);
        let is_number = |pointer: &String| data.pointer(pointer).is_some_and(Value::is_number);
        let is_a_count = |pointer: &String| {
            !["tile", "/rooms", "/bridges", "/sleepers"]
                .iter()
                .any(|part| pointer.contains(part))
        };
        let numbers: Vec<_> = pointers(&data, "")
            .into_iter()
            .filter(is_number)
            .filter(is_a_count)
            .collect();
        for (index, number) in changes {
            *data
                .pointer_mut(&numbers[index.index(numbers.len())])
                .unwrap() = number.into();
        }
        let opened = serde_json::from_value::<Snapshot>(data)
            .ok()
            .and_then(|run| run.restore(home.content.clone()).ok());
        let Some(mut seat) = opened.map(|world| Seat::at(world, Skill::Skilled)) else {
            return Ok(());
        };
        for _ in 0..ticks {
            seat.tick();
        }
        let world = seat.world;
        let mut store = home.open();
        store.records.finish(&world, "2026-12-25".into(), false);
        store.save_records();
        if world.scene() != SceneRequest::Death {
            store.save_run(Slot::FIRST, Snapshot::of(&world));
        }
        let mut again = home.open();
        assert_eq!(again.take_notices(), []);
        assert_eq!(
            (again.run(Slot::FIRST), &again.records),
            (store.run(Slot::FIRST), &store.records)
        );
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn settings_come_back_after_any_changes_that_the_menus_can_make() {
    let step = select(vec![Nudge::Back, Nudge::Forward, Nudge::Round]);
    let buttons = (
        select(Key::all().collect::<Vec<_>>()),
        select(PadButton::all().collect::<Vec<_>>()),
    );
    let change = (
        select(Setting::all().to_vec()),
        step,
        select(Control::all().to_vec()),
        buttons,
        any::<bool>(),
    );
    let outcome = runner(20).run(&vec(change, 1..12), |changes| {
        let home = Home::new();
        let mut store = home.open();
        for (setting, step, control, (key, button), removes) in changes {
            let settings = &mut store.settings;
            settings.step(setting, step);
            settings.pad.bind(control, button);
            match settings.keys.buttons(control).first().filter(|_| removes) {
                Some(&first) => _ = settings.keys.unbind(control, first),
                None => _ = settings.keys.bind(control, key),
            }
            store.save_settings();
        }
        let mut again = home.open();
        assert_eq!(
            (again.take_notices(), &again.settings),
            (vec![], &store.settings)
        );
        Ok(())
    });
    outcome.unwrap();
}
