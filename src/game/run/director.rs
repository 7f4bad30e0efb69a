//! The second half of the battle phase: what the run does about the state that the blows have left.

use super::dismissal::put_out_heroes;
use super::state::Run;
use super::{looting, objectives, offers, traps};
use crate::engine::{Contact, Time, Timer};
use crate::game::battle::{Battle, raise_for_heroes};
use crate::game::content::{Content, Moment, Trigger};
use crate::game::objects::{CueKind, Hero, Objects, Reports, SceneRequest};
use crate::game::start::Start;

/// No choice opens until a fight has been over for this long.
const BREATHER: Time = Time::ms(800);

pub fn direct(
    run: &mut Run,
    start: &Start,
    objects: &Objects,
    contacts: &[Contact],
    battle: &mut Battle<'_>,
) {
    let content = battle.content;
    if battle
        .bodies
        .heroes
        .values()
        .any(|hero| !hero.body.is_alive())
    {
        return;
    }
    if !run.has_begun {
        begin_chapter(run, battle.bodies.leader(), content, battle.reports);
    }

    let director = start.director();
    director.direct(run, start, objects, battle);
    if battle.run_info.next_chapter.is_none() && run.floor.has_lost_its_boss() {
        run.is_fighting = false;
        battle.commands.change_scene(SceneRequest::Victory);
        return;
    }

    let is_threatened = battle
        .bodies
        .monsters
        .values()
        .any(|monster| monster.role.is_hostile() && monster.is_awake());
    run.is_fighting = is_threatened || director.is_between_waves(run);
    run.breather.tick(Time::TICK);
    if run.is_fighting {
        run.breather = Timer::running(BREATHER);
    } else {
        put_out_heroes(battle.bodies);
    }

    let clock = battle.run_info.clock;
    if clock.is_on_beat() && run.is_fighting {
        raise_for_heroes(battle, Trigger::Time);
    }
    if clock.is_on_beat() && (run.is_fighting || start.mode.rules().is_as_written) {
        let mut traps = traps::Traps {
            content,
            chapter: run.floor.chapter,
            damage: battle.run_info.foe_damage,
            bodies: battle.bodies,
            space: battle.space,
            commands: battle.commands,
        };
        traps.work(clock);
    }

    looting::collect(contacts, run, start, objects, battle);
    let opens_a_choice = offers::open_choice(
        run,
        start,
        content,
        battle.bodies.leader_mut(),
        battle.commands,
        battle.reports,
    );
    if !opens_a_choice {
        looting::use_nearest(run, start, objects, battle);
    }
}

fn begin_chapter(run: &mut Run, hero: &Hero, content: &Content, reports: &mut Reports) {
    run.has_begun = true;
    objectives::cancel_those_that_disarm(&mut run.floor, hero, content);
    reports.cue(hero.position(), CueKind::ChapterBegan);
    // A run that is continued has begun its chapter before.
    if hero.tile() == run.floor.entrance() {
        reports.moments.push((Moment::Chapter, None));
    }
    reports.is_at_checkpoint = true;
}
