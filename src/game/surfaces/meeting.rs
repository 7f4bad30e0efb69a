//! What would come of a surface that arrived on a tile. This only looks.

use crate::game::content::{Content, Reaction, Surface};
use crate::game::objects::Arrival;
use crate::game::space::{Space, Tile};

/// The surface that a tile would have, and the reaction that would make it.
#[derive(Clone, Copy)]
pub struct Outcome<'a> {
    pub surface: Surface,
    pub reaction: Option<&'a Reaction>,
    /// Whether the reaction is with the ground itself, and uses it up.
    pub consumes: bool,
}

/// An arrival meets the tile's coat first, and then what its ground is made of. It reacts with the
/// first that it can, and is turned away by one that is heavier.
pub fn outcome<'a>(
    arrival: Arrival,
    tile: Tile,
    space: &Space,
    content: &'a Content,
) -> Option<Outcome<'a>> {
    let spec = &content[arrival.surface];
    let ground = space.map().get(tile);
    let coat = Surface::in_place(space.coats.surfaces().get(tile));
    let material = Surface::in_place(ground.properties.surface);
    if ground.is_void() {
        return None;
    }
    let coated = (!coat.is_none()).then_some(coat);
    for layer in coated.into_iter().chain([material]) {
        if let Some(reaction) = spec.reaction_with(layer) {
            // Fire that takes spilt oil takes the rug under it too.
            let of_the_ground = spec.reaction_with(material);
            return Some(Outcome {
                surface: reaction.makes.unwrap_or(arrival.surface),
                reaction: Some(reaction),
                consumes: of_the_ground.is_some_and(|reaction| reaction.consumes),
            });
        }
        if content[layer].weight > spec.weight {
            return None;
        }
    }
    let lies_there = ground.is_walkable() && !arrival.needs_a_reaction;
    lies_there.then_some(Outcome {
        surface: arrival.surface,
        reaction: None,
        consumes: false,
    })
}
