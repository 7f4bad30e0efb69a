//! The game's renderer, given a frame that holds nothing but a world grid.

use glyphfall::bench::{self, Cell};
use glyphfall::{Frame, Headless};

use super::pattern::{COLUMNS, cell_size};
use crate::{Result, device};

pub struct Ours {
    pub headless: Headless,
    pub size: [u32; 2],
    frame: Frame,
}

impl Ours {
    pub fn new(size: [u32; 2]) -> Result<Self> {
        let mut frame = Frame::default();
        bench::clear_frame(&mut frame, size, cell_size(size));
        Ok(Self {
            headless: bench::as_a_window()?,
            size,
            frame,
        })
    }

    pub fn draw(&mut self, cells: &[Cell]) -> Result {
        self.fill(cells);
        device::draw(&mut self.headless, &self.frame)
    }

    /// Draws the cells, and returns the picture in RGBA, row by row from the top.
    pub fn picture_of(&mut self, cells: &[Cell]) -> Result<Vec<u8>> {
        self.fill(cells);
        Ok(self.headless.render(&self.frame)?.rgba)
    }

    /// Copies the cells into the world grid, which is a little larger than the picture so that it
    /// can scroll.
    fn fill(&mut self, cells: &[Cell]) {
        let grid = bench::world_grid(&mut self.frame);
        let columns = grid.columns() as usize;
        for (line, wanted) in grid
            .cells_mut()
            .chunks_mut(columns)
            .zip(cells.chunks(COLUMNS))
        {
            line[..wanted.len()].copy_from_slice(wanted);
        }
    }
}
