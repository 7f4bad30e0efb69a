//! The reach of a passive that gives a trait to the monsters around its holder.

use super::commands::Commands;
use crate::engine::{Id, Object, PoolTag, Pooled, Time, Vec2};
use crate::game::content::AuraSpec;

#[derive(Clone, Debug, Hash)]
pub struct Aura {
    pub holder: Id,
    pub spec: AuraSpec,
    pub position: Vec2,
}

pub struct AuraContext<'a> {
    pub id: Id,
    /// Where the aura's holder is, unless it has died.
    pub holder_at: Option<Vec2>,
    pub commands: &'a mut Commands,
}

impl Aura {
    /// How many auras there can be, as each meets every monster under it in every tick. Any more
    /// wait for one of these to end.
    pub const MAX: usize = 64;
}

impl Object<AuraContext<'_>> for Aura {
    fn tick_components(&mut self, _: Time, context: AuraContext<'_>) {
        match context.holder_at {
            Some(position) => self.position = position,
            None => context.commands.delete(context.id),
        }
    }
}

impl Pooled for Aura {
    const TAG: PoolTag = PoolTag(7);
}
