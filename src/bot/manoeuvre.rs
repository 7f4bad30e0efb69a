//! What the bot means to do in one tick, and the keys that do it.

use super::hazards::Hazards;
use crate::game::{Action, Bulk, Direction, Input, Vec2, World};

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
                blade: !world.space.can_stand(here + step, Bulk::Normal),
                ..Self::default()
            },
            Some(_) | None => Self::default(),
        }
    }

    pub fn press_keys(&self, input: &mut Input) {
        input.hold_direction(self.step);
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
