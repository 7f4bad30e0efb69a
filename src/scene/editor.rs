//! Lifting marks and putting them down.

use crate::game::{Line, Loadout, Order, Place};
use crate::view::ui::{EDITOR_COLUMNS, EDITOR_DONE, EditorSheet, editor_place};

pub struct Editor {
    /// Where the mark that is being carried came from.
    carried: Option<Place>,
    line: Line,
    /// A new mark has just been put down on the way out.
    is_closing: bool,
}

impl Default for Editor {
    fn default() -> Self {
        Self { carried: None, line: Line::Bolt, is_closing: false }
    }
}

impl Editor {
    /// Also gives the first focus. A new mark hovers over the first gap, in Bolt if there is one there.
    pub fn open(loadout: Loadout) -> (Self, usize) {
        let is_gap = |&index: &usize| {
            exists(index, loadout) && editor_place(index).is_some_and(|place| loadout.get(place).is_none())
        };
        let carried = loadout.get(Place::Hand).map(|_| Place::Hand);
        let bolt = EDITOR_COLUMNS;
        let gap = (bolt..2 * bolt).chain(0..EDITOR_DONE).find(is_gap).filter(|_| carried.is_some());
        (Self { carried, ..Self::default() }, gap.unwrap_or(bolt))
    }

    /// Goes round the edges, and over slots that have not been won.
    pub fn step(focus: usize, [across, down]: [i32; 2], loadout: Loadout) -> usize {
        let (columns, rows) = (EDITOR_COLUMNS as i32, (EDITOR_DONE / EDITOR_COLUMNS + 1) as i32);
        let (column, row) = (focus as i32 % columns, (focus as i32 / columns + down).rem_euclid(rows));
        let way = if across == 0 { -1 } else { across };
        let mut along = (0..columns)
            .map(|further| (row * columns + (column + across + way * further).rem_euclid(columns)) as usize);
        along.find(|&index| exists(index, loadout)).unwrap_or(focus)
    }

    pub fn is_carrying(&self) -> bool {
        self.carried.is_some()
    }

    pub fn follow(&mut self, focus: usize) {
        if let Some(Place::Slot(line, _)) = editor_place(focus) {
            self.line = line;
        }
    }

    pub fn confirm(&mut self, focus: &mut usize, loadout: Loadout) -> Option<Order> {
        let Some(place) = editor_place(*focus) else { return Some(Order::Close) };
        let Some(from) = self.carried.take() else {
            self.carried = loadout.get(place).map(|_| place);
            return None;
        };
        match (from, loadout.get(place)) {
            // Left hovering here, the displaced mark would look as if nothing had changed.
            (Place::Hand, Some(_)) => {
                self.carried = Some(Place::Hand);
                let spare = |&index: &usize| editor_place(index) == loadout.free_spare();
                *focus = (0..=EDITOR_DONE).find(spare).unwrap_or(EDITOR_DONE);
            }
            (Place::Hand, None) => *focus = EDITOR_DONE,
            _ => {}
        }
        Some(Order::Swap(from, place))
    }

    /// Puts a lifted mark back, or else closes. A new mark stays where it is shown.
    pub fn back(&mut self, focus: &mut usize, loadout: Loadout) -> Option<Order> {
        if self.carried.take_if(|from| *from != Place::Hand).is_some() {
            return None;
        }
        if let (Some(Place::Hand), Some(place)) = (self.carried, editor_place(*focus)) {
            self.is_closing = true;
            return Some(Order::Swap(Place::Hand, place));
        }
        self.close(focus, loadout)
    }

    pub fn is_closing(&self) -> bool {
        self.is_closing
    }

    /// A mark that closing would lose is first shown as such, on Done.
    pub fn close(&mut self, focus: &mut usize, loadout: Loadout) -> Option<Order> {
        self.is_closing = false;
        let loses_a_mark = loadout.get(Place::Hand).is_some() && loadout.free_spare().is_none();
        let has_been_told = std::mem::replace(focus, EDITOR_DONE) == EDITOR_DONE;
        (has_been_told || !loses_a_mark).then_some(Order::Close)
    }

    pub fn sheet(&self, focus: usize, mut loadout: Loadout) -> EditorSheet {
        let carried = self.carried.filter(|&from| loadout.get(from).is_some()).zip(editor_place(focus));
        if let Some((from, to)) = carried {
            loadout.swap(from, to);
        }
        EditorSheet { loadout, focus, is_carrying: carried.is_some(), line: self.line }
    }
}

pub fn exists(index: usize, loadout: Loadout) -> bool {
    index <= EDITOR_DONE
        && !matches!(editor_place(index), Some(Place::Slot(_, slot)) if slot >= loadout.slots())
}
