//! Moving marks in the editor.

use super::harness::{Player, field};
use super::looking::prose;
use crate::game::tests::{content, key};
use crate::game::{Action, Foes, Hero, Line, Loadout, Mark, Named, Place};
use crate::scene::Extent;
use crate::scene::screens::{Question, Rehearsal};
use crate::view::ui::{EDITOR_WIDTH, EditorItem};

/// The editor, opened by its key or by a mark that has just been `taken`.
fn editing(bolt: &str, taken: Option<Mark>) -> Player {
    let mut player = Player::on_stage(&field(&format!("bolt = \"{bolt}\""), &[]));
    player.hero_mut().loadout.put(Place::Hand, taken);
    player.input.hold(Action::Editor, taken.is_none());
    player.run(1);
    assert_eq!(player.screen(), Some("editor"));
    player
}

fn bolt(player: &Player) -> String {
    player.world().hero().loadout.line(Line::Bolt).to_string()
}

fn rehearsing(player: &Player) -> &Hero {
    player.game.pages[0]
        .screen
        .backdrop(100)
        .unwrap()
        .live
        .world
        .hero()
}

/// Points at a place, as a mouse does.
fn point_at(player: &mut Player, place: Place) {
    player.input.focus = Some(EditorItem::Place(place).index());
    player.run(1);
}

fn focused(player: &Player) -> Option<Place> {
    EditorItem::at(player.focus(), player.world().hero().loadout).place()
}

fn breakdown(player: &mut Player) -> String {
    prose(&player.frame(), EDITOR_WIDTH as usize)
}

fn says_of(player: &mut Player, key: &str, mark: Mark) -> bool {
    let name = player
        .game
        .context
        .words
        .name("mark", mark.name())
        .into_owned();
    player.says(key, &[("mark", &name)])
}

/// The marks of `~ * >`, in the order in which the reading tells of them.
fn as_read(player: &mut Player) -> [Mark; 3] {
    let reading = breakdown(player);
    let mut marks = [Mark::Slow, Mark::Split, Mark::Pierce];
    marks.sort_by_key(|mark| {
        let phrase = if *mark == Mark::Split {
            "shards".into()
        } else {
            player.game.context.words.name("mark", mark.name())
        };
        reading
            .find(&*phrase)
            .unwrap_or_else(|| panic!("`{phrase}` is not in `{reading}`"))
    });
    marks
}

#[test]
fn a_new_mark_hovers_over_the_first_gap_and_two_presses_set_it_and_close() {
    let mut player = editing("~", Some(Mark::Split));
    assert_eq!(focused(&player), Some(Place::Slot(Line::Bolt, 1)));
    player.tap(Action::Confirm);
    assert_eq!(bolt(&player), "~ *");
    player.tap(Action::Confirm);
    assert_eq!(player.screen(), None);
}

#[test]
fn going_back_leaves_a_new_mark_where_it_is_shown() {
    for way_out in [Action::Pause, Action::Editor] {
        let mut player = editing("~", Some(Mark::Split));
        player.tap(Action::Right);
        player.tap(way_out);
        player.run(1);
        assert_eq!((player.screen(), bolt(&player).as_str()), (None, "~ - *"));
    }
}

#[test]
fn a_mark_is_lifted_carried_and_put_down_on_another_line() {
    let mut player = editing("~ * >", None);
    for action in [Action::Confirm, Action::Up, Action::Right] {
        player.tap(action);
        assert_eq!(bolt(&player), "~ * >");
    }
    player.tap(Action::Confirm);
    assert_eq!(bolt(&player), "- * >");
    assert_eq!(
        player
            .world()
            .hero()
            .loadout
            .get(Place::Slot(Line::Blade, 1)),
        Some(Mark::Slow)
    );
}

#[test]
fn going_back_first_puts_a_lifted_mark_back_and_then_closes() {
    let mut player = editing("~ * >", None);
    for action in [Action::Confirm, Action::Right, Action::Pause] {
        player.tap(action);
    }
    assert_eq!(player.screen(), Some("editor"));
    player.tap(Action::Pause);
    assert_eq!((player.screen(), bolt(&player).as_str()), (None, "~ * >"));
}

#[test]
fn the_focus_passes_over_slots_that_have_not_been_won() {
    let mut player = editing("~ * >", None);
    let slots = [Action::Left, Action::Right, Action::Right].map(|action| {
        player.tap(action);
        focused(&player)
    });
    assert_eq!(
        slots,
        [2, 0, 1].map(|slot| Some(Place::Slot(Line::Bolt, slot)))
    );
}

#[test]
fn a_displaced_mark_is_announced_held_and_kept_as_a_spare() {
    let mut player = editing("~ * >", Some(Mark::Burn));
    point_at(&mut player, Place::Slot(Line::Bolt, 0));
    assert!(says_of(&mut player, "editor-displaced", Mark::Slow));
    player.tap(Action::Confirm);
    assert_eq!(bolt(&player), "^ * >");
    assert_eq!(
        player.world().hero().loadout.get(Place::Hand),
        Some(Mark::Slow)
    );
    player.tap(Action::Pause);
    player.run(1);
    assert_eq!(bolt(&player), "^ * >");
    assert_eq!(
        (
            player.screen(),
            player.world().hero().loadout.get(Place::Spare(0))
        ),
        (None, Some(Mark::Slow))
    );
}

#[test]
fn every_way_of_closing_asks_before_it_loses_a_mark_and_hammering_keeps_it() {
    for closing in [Action::Confirm, Action::Pause, Action::Editor] {
        let mut player = editing("~", Some(Mark::Burn));
        for spare in 0..Loadout::SPARES {
            player
                .hero_mut()
                .loadout
                .put(Place::Spare(spare), Some(Mark::Might));
        }
        player.input.focus = Some(EditorItem::Done.index());
        for expected in ["discard", "editor", "discard"] {
            player.tap(if player.screen() == Some("editor") {
                closing
            } else {
                Action::Confirm
            });
            assert_eq!(player.screen(), Some(expected), "{closing:?}");
        }
        assert!(says_of(&mut player, "note-discard", Mark::Burn));
        player.choose("item-discard");
        assert_eq!(
            (
                player.screen(),
                player.world().hero().loadout.get(Place::Hand)
            ),
            (None, None)
        );
    }
}

#[test]
fn every_mark_has_its_whole_name_on_its_tile_however_many_slots_there_are() {
    for (&mark, slots) in Mark::ALL
        .iter()
        .flat_map(|mark| (5..=7).map(move |slots| (mark, slots)))
    {
        let mut player = editing("", None);
        player.hero_mut().loadout.grow_to(slots);
        player.hero_mut().loadout.write(
            Line::Bolt,
            [Mark::Might, mark, Mark::Split].into_iter().collect(),
        );
        let name = player
            .game
            .context
            .words
            .name("mark", mark.name())
            .into_owned();
        let is_on_a_tile = |player: &mut Player| {
            let text = player
                .game
                .compose(Extent::Cells([160, 45]), 1.0)
                .to_string();
            text.lines()
                .any(|row| row.contains("Might") && row.contains(&name) && row.contains("Split"))
        };
        // By then the rehearsal has lit it.
        player.run(30);
        assert!(
            is_on_a_tile(&mut player),
            "{name} in the editor, of {slots}"
        );
    }
}

#[test]
fn in_a_window_no_tick_waits_for_a_trial_and_the_figures_come_to_the_same() {
    let figures = |is_in_real_time| {
        let mut player = Player::on_stage(&field("bolt = '* ; & !'", &[]));
        player.game.context.host.is_in_real_time = is_in_real_time;
        player.tap(Action::Editor);
        let has_figures = |player: &mut Player| player.says("editor-damage", &[]);
        assert_eq!(has_figures(&mut player), !is_in_real_time);
        for _ in 0..3600 {
            std::thread::sleep(std::time::Duration::from_millis(10));
            player.run(1);
            if has_figures(&mut player) {
                break;
            }
        }
        assert!(has_figures(&mut player), "the figures never came");
        let shown = breakdown(&mut player);
        shown.split_once("Damage a second").unwrap().1.to_owned()
    };
    assert_eq!(figures(true), figures(false));
}

#[test]
fn the_reading_tells_a_slowing_bolt_that_splits_from_a_bolt_that_splits_into_slowing_shards() {
    assert_eq!(
        as_read(&mut editing("~ * >", None)),
        [Mark::Slow, Mark::Split, Mark::Pierce]
    );
    assert_eq!(
        as_read(&mut editing("* ~ >", None)),
        [Mark::Split, Mark::Slow, Mark::Pierce]
    );
}

#[test]
fn the_reading_and_the_rehearsal_show_a_move_before_it_is_made() {
    let mut player = editing("~ * >", None);
    player.tap(Action::Confirm);
    player.tap(Action::Right);
    let hash = player.game.state_hash();
    assert_eq!(
        as_read(&mut player),
        [Mark::Split, Mark::Slow, Mark::Pierce]
    );
    assert_eq!(
        rehearsing(&player).loadout.line(Line::Bolt).to_string(),
        "* ~ >"
    );
    player.run_until(|player| rehearsing(player).tally.damage_dealt > 0);
    assert_eq!(player.game.state_hash(), hash);
}

#[test]
fn the_editor_stays_shut_in_a_fight() {
    let mut player = Player::in_a_fight(0);
    player.tap(Action::Editor);
    assert_eq!(player.screen(), None);
}

#[test]
fn the_rehearsal_hits_as_hard_as_the_reading_says_with_a_boon() {
    let mut player = editing("+", None);
    let content = player.world().content.clone();
    player.hero_mut().take_boon(key("pitch"), &content);
    let rehearsal = player
        .world()
        .rehearsal(player.world().hero().loadout, Line::Bolt);
    assert_eq!(
        rehearsal.hero().attack(Line::Bolt, &content),
        player.world().hero().attack(Line::Bolt, &content)
    );
}

#[test]
fn undo_takes_back_each_move_in_turn_and_gives_a_new_mark_back_to_the_hand() {
    let mut player = editing("~ *", Some(Mark::Burn));
    player.tap(Action::Confirm);
    for slot in [0, 1] {
        point_at(&mut player, Place::Slot(Line::Bolt, slot));
        player.tap(Action::Confirm);
    }
    assert_eq!(bolt(&player), "* ~ ^");
    player.input.focus = Some(EditorItem::Undo.index());
    for expected in ["~ * ^", "~ *", "~ *"] {
        player.tap(Action::Confirm);
        assert_eq!(bolt(&player), expected);
    }
    assert!(player.game.is_carrying_a_mark());
    assert_eq!(
        player.world().hero().loadout.get(Place::Hand),
        Some(Mark::Burn)
    );
}

#[test]
fn the_breakdown_gives_the_damage_before_and_after_the_move_in_hand() {
    let mut player = editing("*", Some(Mark::Might));
    let world = player.world();
    let mut then = player.world().hero().loadout;
    then.swap(Place::Hand, Place::Slot(Line::Bolt, 1));
    let figures = [(Foes::One, 12), (Foes::Many, 48)].map(|(foes, casts)| {
        [world.hero().loadout, then].map(|loadout| {
            world
                .try_line(world.hero(), loadout, Line::Bolt, foes, casts)
                .damage
        })
    });
    for [before, after] in figures {
        assert!(
            after > before && breakdown(&mut player).contains(&format!("{before} → {after} ▲"))
        );
    }
}

#[test]
fn the_figure_against_a_pack_is_within_a_fifth_of_a_long_trials() {
    let build = "blade = \"+ + + % ' ' <\"\nboons = ['plain_style', 'triplet', 'justified', 'rejoinder', 'run_on', 'audience']";
    let mut player = Player::on_stage(&field(build, &[]));
    for _ in 0..3 {
        player.hero_mut().take_boon(key("shorthand"), &content());
        let world = player.world();
        let hero = player.world().hero();
        let shown = Question {
            line: Line::Blade,
            loadout: hero.loadout,
        }
        .measure(world)
        .many;
        let long = world
            .try_line(hero, hero.loadout, Line::Blade, Foes::Many, 240)
            .damage;
        assert!((shown - long).abs() < long / 5, "{shown} against {long}");
    }
}

#[test]
fn the_breakdown_says_why_a_mark_is_idle_and_names_an_idiom() {
    let shown = breakdown(&mut editing("? ! tally", None));
    assert!(
        shown.contains("Idle: it needs its own mark") && shown.contains("Interrobang"),
        "{shown}"
    );
    assert!(!breakdown(&mut editing("tally ! ?", None)).contains("Idle"));
}

#[test]
fn the_rehearsal_lights_each_mark_as_it_reaches_it() {
    let player = editing("~ ; +", None);
    let world = player.world();
    let art = &player.game.context.assets.art;
    let mut rehearsal = Rehearsal::new(world, world.hero().loadout, Line::Bolt);
    let mut lit = Vec::new();
    for _ in 0..100 {
        rehearsal.tick(world, art);
        lit.push(rehearsal.lit().iter().collect::<Vec<_>>());
    }
    let first = |slot| lit.iter().position(|slots| slots.contains(&slot)).unwrap();
    assert!(first(0) < first(1) && first(1) < first(2), "{lit:?}");
}

#[test]
fn the_items_that_the_first_release_had_keep_their_numbers_for_scripts() {
    let items = [
        Place::Slot(Line::Bolt, 0),
        Place::Slot(Line::Dash, 4),
        Place::Spare(3),
    ]
    .map(EditorItem::Place);
    assert_eq!(
        (items.map(EditorItem::index), EditorItem::Done.index()),
        ([5, 14, 18], 19)
    );
}
