//! A room's fight: its beginning, its waves, and being paid for it.

use super::companions::refresh_companions;
use super::dismissal::dismiss_threats;
use super::exploring::advance;
use super::floor::{Floor, Progress, Purpose, Room};
use super::itinerary::Visit;
use super::looting::place_loot;
use super::objectives::{self, ObjectiveState};
use super::resetting::reset_furniture;
use super::reshaping;
use super::residents::seat_the_host_of;
use super::state::{Fight, Run};
use super::waves::{self, Recruit};
use crate::engine::{Percent, Pool, Rng, Time, Timer};
use crate::game::battle::{Battle, raise_for_heroes};
use crate::game::components::Health;
use crate::game::content::{
    ChapterSpec, Content, Goal, Loot, Moment, Objective, Reward, Role, Trait, Trigger,
};
use crate::game::objects::{
    Bodies, Commands, CueKind, Duty, Hero, Monster, MonsterSpawn, Objects, SceneRequest, Spawn,
};
use crate::game::space::Space;
use crate::game::start::Start;
use crate::game::surfaces;

const FIRST_LULL: Time = Time::ms(500);
const LULL: Time = Time::ms(900);
/// The next wave comes while this many of the last still stand.
const STRAGGLERS: usize = 2;
/// A foe that has no place of its own gathers this many steps from the hero.
const ARRIVAL_STEPS: std::ops::RangeInclusive<i32> = 4..=7;
/// The first boss gives two slots, as grammar comes with it and needs the room.
const SLOTS_AFTER_A_BOSS: usize = 5;
/// The share of its missing health that a hero gets back after a boss.
const BOSS_HEALS: Percent = Percent(40);

pub fn begin(index: usize, run: &mut Run, start: &Start, battle: &mut Battle<'_>) {
    let content = battle.content;
    // A boon may have taken a line away since the chapter began.
    objectives::cancel_those_that_disarm(&mut run.floor, battle.bodies.leader(), content);
    let is_again = run.floor.rooms[index].progress == Progress::Entered;
    advance(
        &mut run.floor,
        index,
        Progress::Entered,
        battle.bodies,
        battle.space,
        battle.reports,
    );

    let room = &run.floor.rooms[index];
    let chapter = &content[run.floor.chapter];
    let objective = room.objective(content);
    let mut rng = Rng::new(&start.seed, ("waves", chapter.number, index));
    let waves = waves::of_room(room, chapter, start, content, &mut rng);

    let mut fight = Fight::new(index, waves, FIRST_LULL, None);
    if let Some(objective) = objective {
        let state = ObjectiveState::new(
            objective,
            is_again,
            battle.bodies.leader(),
            content,
            &mut rng,
        );
        state.set_up(
            room.centre,
            content,
            &mut rng,
            battle.space,
            battle.commands,
        );
        fight.objective = Some(state);
        if !is_again {
            run.itinerary.fights.push(Visit {
                room: room.id.clone(),
                objective: content.id(objective).to_owned(),
            });
        }
    }
    battle.run_info.centre = room.centre;
    run.fight = Some(fight);

    // A save does not say whether the first try was unscathed, and leaving must gain nothing.
    start_afresh(battle, objective, is_again);
    battle
        .reports
        .cue(battle.bodies.leader().position(), CueKind::FightBegan);
}

/// Begins a new fight for the party and its rules.
pub fn start_afresh(battle: &mut Battle<'_>, objective: Option<Objective>, were_hurt: bool) {
    for (_, hero) in battle.bodies.heroes.iter_mut() {
        hero.begin_fight(objective, battle.content);
        hero.this_room.was_hurt = were_hurt;
    }
    refresh_companions(battle.bodies);
    raise_for_heroes(battle, Trigger::FightStart);
}

/// Moves on the fight that is under way, if there is one.
pub fn direct(run: &mut Run, objects: &Objects, battle: &mut Battle<'_>) {
    let Some(fight) = &mut run.fight else {
        return;
    };
    let room = &run.floor.rooms[fight.room];
    let has_begun = fight.has_begun();
    if let Some(state) = &mut fight.objective {
        objectives::update(state, room, has_begun, battle);
    }

    if room.purpose == Purpose::Boss {
        let plan = &run.floor.map;
        reshaping::follow_boss(
            room,
            plan,
            battle.content,
            battle.bodies,
            objects,
            battle.space,
        );
    }

    let is_a_stage = room.purpose == Purpose::Arena;
    let foes = Foes::of(&battle.bodies.monsters, is_a_stage);
    let is_done = fight.objective.is_some_and(ObjectiveState::is_done);
    if foes.has_lost_its_boss || is_done || (foes.standing == 0 && !fight.has_waves_left()) {
        win(run, objects, battle);
        return;
    }

    // The next wave overlaps the last stragglers, except where an author has set them.
    let is_a_misprint = fight
        .objective
        .is_some_and(|state| state.goal == Goal::Misprint);
    let opening = &battle.content[run.floor.chapter].opening;
    let is_an_opening = matches!(room.purpose, Purpose::Fight { number, .. } if usize::from(number) < opening.len());
    let stragglers = if is_a_stage || is_an_opening || is_a_misprint {
        0
    } else {
        STRAGGLERS
    };
    if foes.standing > stragglers {
        return;
    }
    let is_due = fight.lull.tick(Time::TICK);
    if is_due {
        if fight.has_waves_left() {
            reset_furniture(room, &run.floor.map, &objects.pickups, battle);
        }
        for recruit in fight.next_wave() {
            let granted = fight
                .objective
                .and_then(|state| trait_for(&recruit, state, battle.content));
            bring(
                recruit,
                granted,
                battle.content,
                battle.bodies,
                battle.space,
                battle.rng,
                battle.commands,
            );
        }
        fight.lull = Timer::running(LULL);
    }
}

/// How a fight's foes stand. Those killed in this tick still count, as what they split into has
/// yet to appear.
struct Foes {
    /// Counted only as far as it matters.
    standing: usize,
    has_lost_its_boss: bool,
}

impl Foes {
    /// A stage is won only when all its foes are dead, the sleepers too.
    fn of(monsters: &Pool<Monster>, is_a_stage: bool) -> Self {
        let mut foes = monsters
            .values()
            .filter(|it| it.role.is_hostile() && (is_a_stage || it.is_awake()));
        Self {
            standing: foes.clone().take(STRAGGLERS + 1).count(),
            has_lost_its_boss: !is_a_stage
                && foes.any(|foe| foe.role == Role::Boss && !foe.body.is_alive()),
        }
    }
}

/// The trait that the fight's objective grants to a recruit.
fn trait_for(recruit: &Recruit, state: ObjectiveState, content: &Content) -> Option<Trait> {
    if let Goal::Champion(granted) = state.goal
        && recruit.duty == Duty::Champion
    {
        return Some(granted);
    }
    content[state.kind].foes
}

fn bring(
    recruit: Recruit,
    granted: Option<Trait>,
    content: &Content,
    bodies: &Bodies,
    space: &mut Space,
    rng: &mut Rng,
    commands: &mut Commands,
) {
    let bulk = content[recruit.kind].room_taken();
    let steps = rng.range(ARRIVAL_STEPS);
    let posted = recruit.at.filter(|&tile| {
        !bulk
            .footprint(tile)
            .tiles()
            .any(|tile| bodies.has_hero_on(tile))
    });
    let found = || {
        if content[recruit.kind].seeks_high_ground() {
            space.high_arrival_tile(steps, bulk, rng)
        } else {
            space.arrival_tile(steps, bulk, rng)
        }
    };
    let Some(tile) = posted.or_else(found).or(recruit.at) else {
        return;
    };

    // The tile is held now, so that the rest of the wave gathers elsewhere.
    space.crowd.occupy(tile, bulk);
    commands.create(Spawn::Monster(MonsterSpawn {
        elite: recruit.elite,
        health: recruit.health.map(Health::full),
        pays: recruit.pays,
        duty: recruit.duty,
        granted,
        ..MonsterSpawn::gathering(recruit.kind, tile)
    }));
}

fn win(run: &mut Run, objects: &Objects, battle: &mut Battle<'_>) {
    let Some(fight) = run.fight.take() else {
        return;
    };
    let content = battle.content;
    write_back(&run.floor, fight.room, battle.space);
    dig_out_loot(&run.floor.rooms[fight.room], objects, battle);
    advance(
        &mut run.floor,
        fight.room,
        Progress::Cleared,
        battle.bodies,
        battle.space,
        battle.reports,
    );
    raise_for_heroes(battle, Trigger::FightWon);
    surfaces::end_dangers(battle);
    dismiss_threats(
        content,
        battle.bodies,
        objects,
        battle.commands,
        battle.reports,
    );

    let room = &run.floor.rooms[fight.room];
    let chapter = &content[run.floor.chapter];
    let leads_on = room.purpose == Purpose::Boss && battle.run_info.next_chapter.is_some();
    for (_, hero) in battle.bodies.heroes.iter_mut() {
        hero.this_room.objective = None;
        if leads_on {
            recover_from_a_boss(hero);
        }
    }
    if leads_on && chapter.next.is_none() {
        win_the_story(room, &run.floor, battle);
    }
    let stairs = leads_on.then_some(Loot::Stairs);
    if let Some(prize) = stairs.or(reward_of(room.purpose, chapter, content)) {
        place_loot(
            prize,
            room.centre,
            &objects.pickups,
            battle.space,
            battle.commands,
        );
    }
    if room.purpose == Purpose::Arena {
        battle.commands.change_scene(SceneRequest::Victory);
    }

    let at = battle.bodies.leader().position();
    battle.reports.cue(at, CueKind::FightWon);
    let Some(state) = fight.objective else {
        return;
    };
    battle.reports.moments.push((Moment::Fight, None));
    match content[state.kind].bonus {
        Some(bonus) if state.earns_its_bonus(content) => {
            place_loot(
                bonus,
                room.centre,
                &objects.pickups,
                battle.space,
                battle.commands,
            );
            battle.reports.cue(at, CueKind::BonusEarned);
            battle.reports.moments.push((Moment::Bonus, None));
        }
        Some(_) if !state.is_bonus_lost => battle.reports.cue(at, CueKind::BonusLost),
        _ => {}
    }
}

/// Restores the floor of a room wherever it has been erased, raised or sunk.
fn write_back(floor: &Floor, room: usize, space: &mut Space) {
    let plan = &floor.map;
    let tiles = floor.rooms[room].bounds.tiles();
    for tile in tiles.clone() {
        if space.map().get(tile).is_void() {
            space.set_ground(tile, plan.get(tile));
        }
    }
    space.reshape(plan, tiles.map(|tile| (tile, plan.height(tile))));
}

/// Moves loot from under furniture that has been written back over it.
fn dig_out_loot(room: &Room, objects: &Objects, battle: &mut Battle<'_>) {
    for (id, pickup) in objects.pickups.iter() {
        let tile = pickup.tile();
        if room.bounds.contains(tile) && !battle.space.map().is_walkable(tile) {
            battle.commands.delete(id);
            place_loot(
                pickup.loot,
                tile,
                &objects.pickups,
                battle.space,
                battle.commands,
            );
        }
    }
}

fn recover_from_a_boss(hero: &mut Hero) {
    hero.loadout
        .grow_to((hero.loadout.slots() + 1).max(SLOTS_AFTER_A_BOSS));
    hero.body
        .health
        .heal(BOSS_HEALS.of(hero.body.health.missing()));
}

/// Counts the run as won, although it goes on into the last chapter, and shows the way home.
fn win_the_story(room: &Room, floor: &Floor, battle: &mut Battle<'_>) {
    let tally = &mut battle.bodies.leader_mut().tally;
    tally.has_won = true;
    tally.won_at = Some(battle.run_info.clock.now());
    battle.reports.moments.push((Moment::Victory, None));
    seat_the_host_of(room, floor, battle.content, battle.commands);
}

fn reward_of(purpose: Purpose, chapter: &ChapterSpec, content: &Content) -> Option<Loot> {
    let Purpose::Fight { reward, .. } = purpose else {
        return None;
    };
    Some(match reward {
        Reward::Mark => Loot::Offer,
        Reward::Boon => Loot::Boon,
        Reward::Gold => Loot::Gold(content.prices.room_gold.after(chapter.number - 1)),
        Reward::Health => Loot::Heart(content.prices.room_health),
    })
}
