//! One pool for each type of object that has no body.

use super::aura::Aura;
use super::damage_text::DamageText;
use super::missile::Missile;
use super::patch::Patch;
use super::pickup::Pickup;
use super::strike::Strike;
use crate::engine::Pool;

#[derive(Clone, Debug, Default, Hash)]
pub struct Objects {
    pub missiles: Pool<Missile>,
    pub strikes: Pool<Strike>,
    pub patches: Pool<Patch>,
    pub pickups: Pool<Pickup>,
    pub texts: Pool<DamageText>,
    pub auras: Pool<Aura>,
}
