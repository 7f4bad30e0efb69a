//! How much of a fight's floor is under a warning.

use super::Seat;
use crate::bot::Skill;
use crate::game::{Purpose, Start};

#[test]
fn in_nineteen_ticks_of_twenty_under_a_quarter_of_an_ordinary_fights_floor_is_marked() {
    const TWENTY_MINUTES: u32 = 72_000;
    let mut seat = Seat::new(Start::story().with_seed("red"), Skill::Skilled);
    let mut ticks = 0;
    let mut red_ticks = 0;
    let mut marked = Vec::new();
    for _ in 0..TWENTY_MINUTES {
        seat.tick();
        let world = &seat.world;
        let room = world
            .run
            .fight
            .as_ref()
            .map(|fight| &world.run.floor.rooms[fight.room]);
        let Some(room) = room.filter(|room| room.purpose != Purpose::Boss && !seat.is_over())
        else {
            continue;
        };

        let map = world.space.map();
        marked.clear();
        marked.extend(
            world
                .warnings()
                .flat_map(|(_, _, tiles)| tiles)
                .copied()
                .filter(|&tile| map.is_walkable(tile)),
        );
        marked.sort_unstable();
        marked.dedup();
        let floor = room
            .bounds
            .tiles()
            .filter(|&tile| map.is_walkable(tile))
            .count();
        ticks += 1;
        red_ticks += usize::from(4 * marked.len() >= floor);
    }
    assert!(
        ticks > 10_000 && 20 * red_ticks <= ticks,
        "{red_ticks} of {ticks}"
    );
}
