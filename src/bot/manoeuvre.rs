//! What the bot means to do in one tick, and the keys that do it.

use super::hazards::Hazards;
use crate::game::{Action, Bulk, Direction, Hero, Input, Vec2, World};

/// The bot holds a stick to the nearest multiple of this angle.
const STICK_DEGREES: i32 = 5;

/// The push of a stick that points most nearly along `way`.
pub fn bearing(way: Vec2) -> Vec2 {
    let pushes = (0..360 / STICK_DEGREES).map(|turn| Vec2::at_angle(STICK_DEGREES * turn));
    pushes
        .max_by_key(|push| push.with_length(Vec2::UNIT).dot(way))
        .unwrap_or(way)
}

/// What the bot wants its fingers to do. The default is to stand still.
#[derive(Default)]
pub struct Manoeuvre {
    pub step: Option<Direction>,
    pub aim: Option<Vec2>,
    pub blade: bool,
    pub bolt: bool,
    pub dash: bool,
    pub uses: bool,
}

impl Manoeuvre {
    /// Takes a step, or stands still if there is none.
    pub fn walk(step: Option<Direction>) -> Self {
        Self {
            step,
            ..Self::default()
        }
    }

    /// Takes a step only if it is onto a safe tile, and cuts down whatever stands there.
    pub fn push_on(step: Option<Direction>, world: &World, hazards: &Hazards) -> Self {
        let here = world.hero().tile();
        match step {
            Some(step) if hazards.is_safe(here + step) => Self {
                step: Some(step),
                blade: !here
                    .passed(step)
                    .all(|tile| world.space.can_stand(tile, Bulk::Normal)),
                ..Self::default()
            },
            Some(_) | None => Self::default(),
        }
    }

    pub fn press_keys(&self, hero: &Hero, input: &mut Input) {
        // A walk heads for the middle of the next tile, and a dash runs along the line of tiles.
        input.walk = self.step.map(|step| {
            let to_the_middle = (hero.tile() + step).centre() - hero.position();
            bearing(if self.dash {
                step.vector()
            } else {
                to_the_middle
            })
        });
        input.aim = self.aim;
        input.hold(Action::Blade, self.blade);
        input.hold(Action::Bolt, self.bolt);
        if self.dash {
            input.tap(Action::Dash);
        }
        if self.uses {
            input.tap(Action::Use);
        }
    }
}
