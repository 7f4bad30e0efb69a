//! What the next tick would show if nothing happened in it: timers run, and things go on as they were going.
//!
//! A replay holds only how each tick differs from this guess, so a poor guess costs bytes and is
//! never wrong. Changing a guess would spoil every replay that has been written. A new field may
//! have a guess, provided that the guess leaves a blank field blank.

use super::schema::FURTHEST;
use crate::game::{Percent, RenderState, SeenBody, SeenPickup, Time, Timer, Vec2};

/// Turns a tick's state into the guess at the next.
pub fn predict(state: &mut RenderState) {
    state.cues.clear();
    if !state.is_in_play() {
        return;
    }
    state.run.ticks = state.run.ticks.saturating_add(1);

    predict_hero(state);
    predict_monsters(state);
    for warning in state.warnings.iter_mut() {
        run(&mut warning.countdown, pace(warning.slowness));
    }
    predict_missiles(state);
    predict_pickups(state);

    state
        .strikes
        .retain(|strike| run_and_keep(&mut strike.fuse));
    state.patches.retain(|patch| run_and_keep(&mut patch.life));
    state
        .numbers
        .retain(|number| run_and_keep(&mut number.life));
}

fn predict_hero(state: &mut RenderState) {
    let hero = &mut state.hero;
    let hero_pace = pace(hero.body.slowness);
    move_body(&mut hero.body, hero_pace);
    run(&mut hero.dash, hero_pace);
    for line in &mut hero.lines {
        run(&mut line.cooldown, hero_pace);
    }
}

fn predict_monsters(state: &mut RenderState) {
    for monster in state.monsters.iter_mut() {
        let attack_pace = if monster.is_stunned || monster.is_staggered {
            Time::ZERO
        } else {
            pace(monster.body.slowness)
        };
        move_body(&mut monster.body, attack_pace);
        run(&mut monster.gathering, attack_pace);
    }
}

fn predict_missiles(state: &mut RenderState) {
    for missile in state.missiles.iter_mut() {
        if missile.is_flying {
            missile.last_position = missile.position;
            missile.position = moved(missile.position, missile.velocity);
        } else {
            run(&mut missile.double, Time::TICK);
        }
    }
}

fn predict_pickups(state: &mut RenderState) {
    for pickup in state.pickups.iter_mut() {
        let velocity = pickup.position - pickup.last_position;
        pickup.last_position = pickup.position;
        pickup.position = moved(pickup.position, velocity);
        pickup.age = pickup.age.saturating_add(1).min(SeenPickup::ARRIVAL_TICKS);
    }
}

/// About how many things a tick has to go through, which is what it costs to play.
pub fn cost(state: &RenderState) -> usize {
    state.monsters.slot_count()
        + state.missiles.slot_count()
        + state.warnings.slot_count() / 8
        + state.pickups.slot_count()
        + state.strikes.slot_count()
        + state.patches.slot_count()
        + state.numbers.slot_count()
}

/// How much of its own time something has in a tick.
fn pace(slowness: Percent) -> Time {
    Time::TICK * (Percent::WHOLE - slowness)
}

fn move_body(body: &mut SeenBody, attack_pace: Time) {
    let glide = &mut body.glide;
    let velocity = glide.position() - glide.last_position;
    glide.last_position = glide.position();
    if glide.offset != Vec2::ZERO && glide.step.is_ready() {
        glide.offset = (glide.offset + velocity).clamped(Vec2::UNIT);
    }
    run(&mut glide.step, pace(body.slowness));
    if glide.step.is_ready() {
        glide.from = glide.tile.centre();
    }
    let own_pace = pace(body.slowness);
    body.jolt.take_if(|jolt| run(&mut jolt.timer, own_pace));
    run(&mut body.flash, Time::TICK);
    run(&mut body.wind_up, attack_pace);
    run(&mut body.recovery, attack_pace);
}

/// Runs a timer on by `time`, and returns whether it has run out in this call.
fn run(timer: &mut Timer, time: Time) -> bool {
    if timer.is_ready() {
        return false;
    }
    *timer = Timer::resume(timer.length(), timer.elapsed() + time).or_idle();
    timer.is_ready()
}

/// Runs the timer of a short-lived thing for one tick, and returns whether the thing is still there.
fn run_and_keep(life: &mut Timer) -> bool {
    let has_run_out = run(life, Time::TICK);
    !has_run_out
}

fn moved(point: Vec2, by: Vec2) -> Vec2 {
    let Vec2 { x, y } = point + by;
    Vec2::new(x.clamp(-FURTHEST, FURTHEST), y.clamp(-FURTHEST, FURTHEST))
}
