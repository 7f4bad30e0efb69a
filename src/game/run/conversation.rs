//! How a conversation begins, and what each answer leads to.

use super::deeds::carry_out;
use super::state::Run;
use crate::engine::{Pool, Rng};
use crate::game::battle::Battle;
use crate::game::content::{Content, Doorway, Loot, Person, Talk, Topic};
use crate::game::objects::{Actor, CueKind, Pickup, RuleContext, SceneRequest};
use crate::game::rules::Scope;
use crate::game::space::Tile;
use crate::game::start::Start;

/// Begins the conversation of a resident who stands on `tile`.
pub fn begin(resident: Loot, tile: Tile, run: &mut Run, battle: &mut Battle<'_>) {
    let content = battle.content;
    let person = if let Loot::Person(person) = resident {
        Some(person)
    } else {
        None
    };
    if let Some(doorway) = person.and_then(|person| content[person].opens) {
        return go_through(doorway, battle);
    }
    // An answer closes the event of the hero's room, so none is put to a hero who stands outside.
    let here = battle.bodies.leader().tile();
    let is_in_the_room = run.floor.room_at(here) == run.floor.room_at(tile);
    let event = run
        .floor
        .open_event_at(tile, content)
        .filter(|_| is_in_the_room);
    let scene = match event.filter(|&event| content[event].person == person) {
        Some(event) => {
            let greeting = content[event].greeting;
            let unheard = greeting.filter(|&talk| !run.itinerary.has_heard(talk, content));
            Some(unheard.map_or(SceneRequest::Event(event), SceneRequest::Talk))
        }
        None => person
            .and_then(|person| opening_of(person, run, battle.scope()))
            .map(SceneRequest::Talk),
    };
    match scene {
        Some(scene) => {
            speak_up(scene, battle);
            battle.commands.change_scene(scene);
        }
        None => battle.reports.cue(tile.centre(), CueKind::Refused),
    }
}

/// The way home ends a run that has been won. Any other page is for the screens to open.
fn go_through(doorway: Doorway, battle: &mut Battle<'_>) {
    if doorway == Doorway::Home && battle.bodies.leader().tally.has_won {
        battle.commands.change_scene(SceneRequest::Victory);
    } else if battle.run_info.mode.rules().is_home {
        battle.reports.doorway = Some(doorway);
    }
}

/// In a run, the first talk that fits and has not been heard, or else the last that fits and can be heard again.
fn opening_of(person: Person, run: &mut Run, scope: Scope<'_>) -> Option<Talk> {
    let content = scope.content;
    if let Some(visit) = &mut run.visit {
        return visit.begin(person, content);
    }
    let has_heard = |talk| run.itinerary.has_heard(talk, content);
    let context = RuleContext::of(
        Actor::Hero(scope.bodies.leader_id),
        scope.bodies.leader().tile(),
    );
    let fits = |&talk: &Talk| {
        content[talk].after.iter().copied().all(has_heard)
            && scope.all_hold(&content[talk].when, &context)
    };
    let mut fitting = content[person].talks.iter().copied().filter(fits);
    let unheard = fitting.clone().find(|&talk| !has_heard(talk));
    unheard.or_else(|| fitting.rfind(|&talk| !content[talk].has_deeds()))
}

/// Gives the leader's answer, and returns the scene that follows. The dice follow from the seed
/// alone, so a gamble cannot be retried.
pub fn answer(
    topic: Topic,
    index: usize,
    run: &mut Run,
    start: &Start,
    pickups: &Pool<Pickup>,
    battle: &mut Battle<'_>,
) -> SceneRequest {
    let content = battle.content;
    let answer = &content.answers(topic)[index];
    let chapter = content[run.floor.chapter].number;
    let stream = match topic {
        Topic::Event(event) => ("event", chapter, content.id(event), index),
        Topic::Talk(talk) => ("talk", chapter, content.id(talk), index),
    };
    let mut rng = Rng::new(&start.seed, stream);
    let is_lucky = rng.chance(answer.chance);
    let deeds = if is_lucky {
        &answer.then
    } else {
        &answer.otherwise
    };
    for &deed in deeds {
        carry_out(deed, start, pickups, &mut rng, battle);
    }

    let hero = battle.bodies.leader();
    let here = hero.tile();
    match topic {
        Topic::Talk(talk) => {
            run.itinerary.note_heard(talk, content);
            if let Some(visit) = &mut run.visit {
                visit.hear(talk, answer.next, content);
            }
        }
        Topic::Event(event) => {
            battle
                .reports
                .cue(hero.position(), CueKind::Answered(event, index, is_lucky));
            close_event(here, run, pickups, battle);
        }
    }
    battle.reports.is_at_checkpoint = true;
    let scene = match answer.next {
        Some(next) => SceneRequest::Talk(next),
        None => question_after(topic, here, run, content),
    };
    speak_up(scene, battle);
    scene
}

/// A host who has been talked to comes to the point, if the room's event is still open.
fn question_after(topic: Topic, here: Tile, run: &Run, content: &Content) -> SceneRequest {
    let is_with_its_host = run
        .floor
        .room_at(here)
        .is_some_and(|room| run.floor.rooms[room].centre.steps_to(here) <= 1);
    match (topic, run.floor.open_event_at(here, content)) {
        (Topic::Talk(_), Some(event)) if is_with_its_host => SceneRequest::Event(event),
        _ => SceneRequest::Play,
    }
}

/// Marks the event of the hero's room as answered, and takes away its page if it has one.
fn close_event(here: Tile, run: &mut Run, pickups: &Pool<Pickup>, battle: &mut Battle<'_>) {
    if let Some(room) = run.floor.room_at(here) {
        run.floor.rooms[room].is_answered = true;
    }
    for (id, pickup) in pickups.iter() {
        if pickup.loot == Loot::Page && pickup.tile().steps_to(here) <= 1 {
            battle.commands.delete(id);
        }
    }
}

/// Sounds the voice of whoever speaks in a scene.
fn speak_up(scene: SceneRequest, battle: &mut Battle<'_>) {
    let content = battle.content;
    let speaker = scene.topic().and_then(|topic| match topic {
        Topic::Talk(talk) => Some(content[talk].speaker),
        Topic::Event(event) => content[event].person,
    });
    if let Some(voice) = speaker.and_then(|speaker| content[speaker].voice) {
        battle
            .reports
            .cue(battle.bodies.leader().position(), CueKind::Cried(voice));
    }
}
