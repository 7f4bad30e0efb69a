//! Finding the way on foot.

use crate::game::{Direction, Map, Tile, TileGrid};

/// Straight steps come first, as they are quicker.
const STEPS: [Direction; 8] = {
    use Direction::*;
    [
        East, South, West, North, SouthEast, SouthWest, NorthWest, NorthEast,
    ]
};

#[derive(Clone, Copy)]
pub struct Route {
    pub end: Tile,
    /// None if the route ends where it starts.
    pub first_step: Option<Direction>,
    pub steps: i32,
}

#[derive(Default)]
pub struct Routes {
    is_reached: TileGrid<bool>,
    found: Vec<Route>,
}

impl Routes {
    /// The shortest route to each tile that can be reached over `open` ones, nearest first.
    pub fn from<'a>(
        &'a mut self,
        start: Tile,
        map: &'a Map,
        open: impl Fn(Tile) -> bool + 'a,
    ) -> impl Iterator<Item = Route> + 'a {
        self.is_reached.keep_size(map.size());
        self.found
            .drain(..)
            .for_each(|route| self.is_reached.set(route.end, false));
        self.is_reached.set(start, true);
        self.found.push(Route {
            end: start,
            first_step: None,
            steps: 0,
        });
        (0..).map_while(move |index| {
            let route = *self.found.get(index)?;
            for step in STEPS {
                let end = route.end + step;
                if !self.is_reached.get(end) && map.can_walk(route.end, step) && open(end) {
                    self.is_reached.set(end, true);
                    self.found.push(Route {
                        end,
                        first_step: route.first_step.or(Some(step)),
                        steps: route.steps + 1,
                    });
                }
            }
            Some(route)
        })
    }
}
