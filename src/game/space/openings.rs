//! Floor that has been opened in play, where furniture or a gap was. It is never a pit.

use super::grid::TileGrid;
use super::map::Map;
use super::tile::{Direction, Tile};

#[derive(Clone, Debug, Hash)]
pub struct Openings {
    /// Opened tiles that no floor leads to yet. Their heights are not settled.
    adrift: TileGrid<bool>,
    /// Tiles that are about to be joined. It is kept for its memory.
    waiting: Vec<Tile>,
}

impl Openings {
    pub fn covering(map: &Map) -> Self {
        Self {
            adrift: TileGrid::covering(map),
            waiting: Vec::new(),
        }
    }

    pub fn set_adrift(&mut self, tile: Tile) {
        self.adrift.set(tile, true);
    }

    /// Brings an adrift tile within a step's height of settled floor beside it, if there is any,
    /// and then the adrift tiles that it leads to.
    pub fn join(&mut self, first: Tile, map: &mut Map) {
        self.join_one(first, map);
        while let Some(tile) = self.waiting.pop() {
            self.join_one(tile, map);
        }
    }

    fn join_one(&mut self, tile: Tile, map: &mut Map) {
        if !self.adrift.get(tile) {
            return;
        }
        let sides = Direction::CARDINAL.map(|side| tile + side);
        let mut settled = sides
            .into_iter()
            .filter(|&near| map.is_walkable(near) && !self.adrift.get(near));
        let Some(first) = settled.clone().next() else {
            return;
        };
        if !settled.any(|near| map.rise(tile, near).is_gentle()) {
            map.set_height(tile, map.height(first));
        }
        self.adrift.set(tile, false);
        let adrift = sides.into_iter().filter(|&near| self.adrift.get(near));
        self.waiting.extend(adrift);
    }
}
