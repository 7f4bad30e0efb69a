//! What a brain is told of the others: where its ally is, and which of its moves are open.

use crate::engine::Id;
use crate::game::components::{Blackboard, Faction, Limited};
use crate::game::content::{ATTACK_RANGE, Gait, Move, Placement, Role};
use crate::game::objects::{Aim, Monster};
use crate::game::rules::Scope;
use crate::game::space::Tile;

pub fn blackboard_of(scope: Scope<'_>, id: Id) -> Option<Blackboard> {
    let monster = scope.bodies.monsters.get(id)?;
    let spec = &scope.content[monster.kind];
    let context = scope.context_of(id)?;
    let quarry = scope.tile_of(context.other?)?;
    let ally = if spec.minds_an_ally(monster.phase) {
        ally_of(scope, id).map(|(_, ally)| ally.tile())
    } else {
        None
    };

    let mut open_moves = 0;
    for (index, attack) in (0..).zip(&spec.moves) {
        let is_open = attack.is_conditional()
            && monster
                .body
                .memory
                .is_ready(Limited::Move(index), scope.run_info.clock.now())
            && has_the_ally_for(attack, monster.tile(), ally, quarry)
            && scope.all_hold(&attack.when, &context);
        open_moves |= u32::from(is_open) << index;
    }

    let [east, south] = monster.details.lineage.offset;
    let post = ally.map(|ally| ally.shifted(east.into(), south.into()));
    Some(Blackboard {
        open_moves,
        ally,
        post,
    })
}

/// A move along the tie to an ally is also closed unless that tie passes the quarry.
fn has_the_ally_for(attack: &Move, origin: Tile, ally: Option<Tile>, quarry: Tile) -> bool {
    match ally {
        None => !attack.needs_an_ally(),
        Some(target) if attack.at == Placement::Link => {
            let mut tie = Aim { origin, target }.path();
            tie.any(|tile| tile.is_within(attack.area.radius() + 1, quarry))
        }
        Some(_) => true,
    }
}

/// A part's ally is its parent, or in a file the part before it. Any other monster's is the
/// nearest of its own side that will do.
pub fn ally_of(scope: Scope<'_>, id: Id) -> Option<(Id, &Monster)> {
    let monster = scope.bodies.monsters.get(id)?;
    let spec = &scope.content[monster.kind];
    let own = monster.details.lineage;
    let parent = own
        .parent
        .and_then(|parent| Some((parent, scope.bodies.monsters.get(parent)?)));

    let side = if monster.is_a_companion() {
        Faction::Heroes
    } else {
        Faction::Foes
    };
    let near = scope.monsters_near(side, monster.tile(), ATTACK_RANGE);
    let mut others = near.filter(|&(other, _)| other != id);

    match spec.gait(monster.phase) {
        Gait::File => {
            let place = |other: &Monster| other.details.lineage.slot.index;
            let ahead = others.filter(|(_, other)| {
                other.details.lineage.parent == own.parent && place(other) < own.slot.index
            });
            ahead.max_by_key(|(_, other)| place(other)).or(parent)
        }
        Gait::Follow => parent,
        _ if spec.role == Role::Part => parent,
        Gait::Chase
        | Gait::Still
        | Gait::Keep(_)
        | Gait::Orbit(_)
        | Gait::Blink(_)
        | Gait::Escort => others.find(|(_, other)| {
            if spec.allies.is_empty() {
                other.kind != monster.kind
            } else {
                spec.allies.contains(&other.kind)
            }
        }),
    }
}
