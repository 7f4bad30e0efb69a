//! How a replay records a `RenderState`: all that is seen in a tick.

use super::prelude::*;
use super::values::{RADII, recorded_as};
use crate::game::SeenLikeness;

/// A file with more rooms or more bridges on a floor is damaged.
const MAX_ROOMS: usize = 256;

fields!(RenderState {
    monsters,
    hero,
    cues,
    warnings,
    numbers,
    missiles,
    run,
    pickups,
    strikes,
    patches,
    auras,
    fight,
    footsteps,
    usable,
    lesson,
    boss,
    floor,
    boons,
    itinerary,
    forecast,
});

fields!(SeenRun {
    damage_dealt,
    kills,
    damage_taken,
    last_hurt_by,
    scene,
    is_fighting,
    ticks,
    has_won,
    mode,
    difficulty,
    edition,
    is_practice,
});
fields!(Itinerary {
    fights,
    bosses,
    heard,
    clauses
});
fields!(Visit { room, objective });
variants!(SceneRequest, blank: SceneRequest::Play, {
    Play,
    Offer(cards),
    Editor,
    Event(event),
    NextChapter,
    Death,
    Victory,
    Talk(talk),
});
variants!(Choice, blank: Choice::Mark(Mark::Might), {
    Mark(mark),
    Boon(boon),
});
variants!(Cause, blank: Cause::Trap(Key::default()), {
    Monster(kind),
    Trap(trap),
});

fields!(SeenFloor {
    map,
    map_changes,
    rooms,
    bridges,
    chapter,
    plan,
    painted,
    paints,
    heights,
    surfaces,
    surface_changes
});
fields!(SeenRoom {
    bounds,
    centre,
    purpose,
    progress,
    objective
});
fields!(SeenBridge {
    rooms,
    tiles,
    foot,
    is_standing
});
variants!(Purpose, blank: Purpose::Arena, {
    Start,
    Fight { number, reward },
    Boss,
    Shop,
    Shrine,
    Treasure,
    Event,
    Arena,
    Porch,
    Secret,
});
variants!(Progress, blank: Progress::Unseen, {
    Unseen,
    Seen,
    Entered,
    Cleared,
});

fields!(SeenFight {
    objective,
    wave,
    waves,
    room
});
fields!(SeenObjective {
    done,
    rival_kills,
    is_bonus_lost,
    kind,
    goal,
    needed
});
variants!(SeenGoal, blank: SeenGoal::Clear, {
    Clear,
    Survive,
    Kill,
    Hold { radius },
    Spell { word },
    Rival,
    Misprint,
    Champion,
});

fields!(Glide {
    tile,
    step,
    from,
    last_position,
    offset
});
fields!(Jolt { timer, force, way });
fields!(SeenBody {
    glide,
    facing,
    flash,
    wind_up,
    recovery,
    health,
    slowness in Percent::ZERO..=Percent::WHOLE,
    signs,
    jolt,
});

fields!(SeenHero {
    body,
    lines,
    ink,
    target,
    swing,
    ways_out,
    experience,
    dash,
    gold,
    potions,
    level,
    experience_needed,
    ink_capacity,
    slots,
    hand,
    kind,
    weapon,
    reach,
    parries,
    is_burning,
    force,
    stroke,
    has_landed,
});
fields!(SeenLine {
    cooldown,
    due,
    sentence,
    hidden,
    is_allowed
});

fields!(SeenMonster {
    body,
    is_resting,
    is_burning,
    gathering,
    id,
    kind,
    is_stunned,
    tie,
    phase,
    guise,
    letter,
    role,
    bulk,
    flies,
    accent,
    highlight,
    is_asleep,
    is_disguised,
    has_footnote,
    is_staggered,
    is_unflinching,
    is_entering,
    strain in Percent::ZERO..=Percent::WHOLE,
    likeness,
});
fields!(SeenLikeness {
    hero,
    weapon,
    reach,
    mark
});
fields!(Accent { elite, mark, glyph });

fields!(Warning { countdown, tiles, leader, slowness in Percent::ZERO..=Percent::WHOLE, });
fields!(Leader { from, to });

recorded_as!(SeenMissile, PlainMissile, to: PlainMissile::of, from: PlainMissile::missile);

/// A missile with nothing said twice, so that a turn changes only its `step`.
#[derive(PartialEq)]
struct PlainMissile {
    last_position: Vec2,
    /// The way from `last_position` to the missile's position.
    step: Vec2,
    /// The missile's velocity, less `step`.
    swerve: Vec2,
    lane: i32,
    is_flying: bool,
    look: MissileLook,
    double: Timer,
}

fields!(PlainMissile { last_position, step, swerve, lane in -256..=256, is_flying, look, double });

impl PlainMissile {
    fn of(missile: SeenMissile) -> Self {
        let SeenMissile {
            position,
            last_position,
            velocity,
            is_flying,
            lane,
            look,
            double,
        } = missile;
        let step = position - last_position;
        Self {
            last_position,
            step,
            swerve: velocity - step,
            lane,
            is_flying,
            look,
            double,
        }
    }

    fn missile(self) -> Option<SeenMissile> {
        let Self {
            last_position,
            step,
            swerve,
            lane,
            is_flying,
            look,
            double,
        } = self;
        Some(SeenMissile {
            position: last_position + step,
            last_position,
            velocity: step + swerve,
            is_flying,
            lane,
            look,
            double,
        })
    }
}

variants!(MissileLook, blank: MissileLook::Hostile { slows: false }, {
    Own { shape, marks, sign },
    Hostile { slows },
});

fields!(SeenStrike { tile, fuse, look });
variants!(StrikeLook, blank: StrikeLook::Mine, {
    Press,
    Echo,
    Mine,
    Double(aim),
});

fields!(SeenPatch { tile, life, look });
fields!(SeenPickup {
    position,
    last_position,
    age,
    loot,
    price,
    is_taken_by_touch
});
fields!(SeenAura { centre, radius in RADII, });
fields!(SeenNumber {
    position,
    damage,
    life,
    seed,
    is_on_hero,
    is_on_boss
});
fields!(Usable {
    loot,
    amount,
    is_for_sale,
    refusal
});

by_name! {
    Highlight::Champion,
    Lesson::Walk,
    PatchLook::Trail,
    UseRefusal::NoNeed,
}

/// Whether a state that was read can be drawn. This checks what the ranges of single fields cannot.
pub fn is_drawable(state: &RenderState) -> bool {
    let is_goal_possible = match state.objective().map(|objective| objective.goal) {
        Some(SeenGoal::Hold { radius }) => RADII.contains(&radius),
        Some(_) | None => true,
    };
    let are_slots_possible = (1..=Sentence::LONGEST).contains(&state.hero.slots);
    let floor = &state.floor;
    let is_floor_possible = floor.rooms.len() <= MAX_ROOMS && floor.bridges.len() <= MAX_ROOMS;
    is_goal_possible && are_slots_possible && is_floor_possible
}
