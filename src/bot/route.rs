//! How the bot finds its way on foot: a breadth-first search that goes only as far as it is read.

use crate::game::{Direction, Map, Tile, TileGrid};

/// The order in which steps are tried. Straight steps come first, as they are quicker.
const STEPS: [Direction; 8] = {
    use Direction::*;
    [
        East, South, West, North, SouthEast, SouthWest, NorthWest, NorthEast,
    ]
};

#[derive(Clone, Copy)]
pub struct Route {
    pub end: Tile,
    /// The step to take now, or `None` if the route ends where it starts.
    pub first_step: Option<Direction>,
    pub steps: i32,
}

/// The buffers of a search, which are kept from one search to the next.
#[derive(Default)]
pub struct Routes {
    is_reached: TileGrid<bool>,
    /// The routes found so far, nearest first. They are also the search's queue.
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
        for route in self.found.drain(..) {
            self.is_reached.set(route.end, false);
        }

        self.is_reached.set(start, true);
        self.found.push(Route {
            end: start,
            first_step: None,
            steps: 0,
        });

        let mut next = 0;
        std::iter::from_fn(move || {
            let route = *self.found.get(next)?;
            next += 1;
            self.branch_from(route, map, &open);
            Some(route)
        })
    }

    /// Adds the routes that are one step longer than `route`, and end on a tile that is not yet reached.
    fn branch_from(&mut self, route: Route, map: &Map, open: impl Fn(Tile) -> bool) {
        for step in STEPS {
            let end = route.end + step;
            if !self.is_reached.get(end)
                && map.can_walk(route.end, step)
                && route.end.passed(step).all(&open)
            {
                self.is_reached.set(end, true);
                self.found.push(Route {
                    end,
                    first_step: route.first_step.or(Some(step)),
                    steps: route.steps + 1,
                });
            }
        }
    }
}
