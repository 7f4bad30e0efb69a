//! One pool for each type of object.

use std::hash::{Hash, Hasher};

use super::aura::Aura;
use super::damage_text::DamageText;
use super::hero::Hero;
use super::missile::{Missile, Payload};
use super::monster::Monster;
use super::patch::Patch;
use super::pickup::Pickup;
use super::report::Label;
use super::strike::{Blow, Hazard, Strike};
use crate::engine::{AnyPool, HasPool, Id, Pool, Pooled, Timer};
use crate::game::parse::Named;
use crate::game::space::Tile;

macro_rules! pools {
    ($($field:ident: $type:ty,)+) => {
        #[derive(Clone, Debug, Default)]
        pub struct Objects {
            $(pub $field: Pool<$type>,)+
        }

        $(impl HasPool<$type> for Objects {
            fn pool_mut(&mut self) -> &mut Pool<$type> {
                &mut self.$field
            }
        })+

        impl Objects {
            /// The pool that `id` names.
            pub fn pool_of(&mut self, id: Id) -> &mut dyn AnyPool {
                match id.pool() {
                    $(<$type>::TAG => &mut self.$field,)+
                    tag => unreachable!("no pool gives out ids with {tag:?}"),
                }
            }

            /// Each pool's name, its living objects and its capacity.
            pub fn census(&self) -> impl Iterator<Item = (&'static str, usize, usize)> + use<> {
                [$((stringify!($field), self.$field.alive(), self.$field.capacity()),)+].into_iter()
            }
        }

        impl Hash for Objects {
            fn hash<H: Hasher>(&self, state: &mut H) {
                $(self.$field.iter().for_each(|object| object.hash(state));)+
            }
        }
    };
}

pools! {
    heroes: Hero,
    monsters: Monster,
    missiles: Missile,
    strikes: Strike,
    patches: Patch,
    pickups: Pickup,
    texts: DamageText,
    auras: Aura,
}

impl Objects {
    pub fn take<T: Pooled>(&mut self, object: T) -> Id
    where
        Self: HasPool<T>,
    {
        self.pool_mut().take(object)
    }

    /// Each blow that is on its way to the hero: whose it is, its countdown, and the tiles that it marks.
    pub fn warnings(&self) -> impl Iterator<Item = (Id, Timer, &[Tile])> {
        let wind_ups = self.monsters.iter().filter_map(|(id, monster)| {
            Some((id, monster.combat.wind_up()?, monster.combat.targets()))
        });
        let traps = self
            .strikes
            .iter()
            .filter(|(_, strike)| strike.is_hostile());
        wind_ups
            .chain(traps.map(|(id, trap)| (id, trap.fuse, std::slice::from_ref(&trap.zone.origin))))
    }

    /// Works until the object is freed.
    pub fn label(&self, id: Id) -> Label {
        if let Some(monster) = self.monsters.get_even_dead(id) {
            return Label::Monster(monster.kind);
        }
        let payload = self
            .missiles
            .get_even_dead(id)
            .map(|missile| &missile.payload);
        let blow = self.strikes.get_even_dead(id).map(|strike| &strike.blow);
        Label::Other(match (id.pool(), payload, blow) {
            (_, Some(Payload::Attack(attack)), _)
            | (_, _, Some(Blow::Area(attack) | Blow::Dash(attack, _) | Blow::Arc(attack, ..))) => {
                attack.shape.name()
            }
            (_, _, Some(Blow::Hazard(Hazard { trap, .. }))) => {
                return trap.map_or(Label::Other("blast"), Label::Trap);
            }
            (_, _, Some(Blow::Mine(..))) => "mine",
            (Hero::TAG, ..) => return Label::HERO,
            (Missile::TAG, ..) => "shot",
            (Patch::TAG, ..) => "patch",
            (Pickup::TAG, ..) => "pickup",
            (Aura::TAG, ..) => "aura",
            _ => "damage_text",
        })
    }
}
