//! Lifting marks and putting them down.

use super::{Screen, Transition};
use crate::cell::Frame;
use crate::game::{Line, Loadout, Order, Place};
use crate::scene::backdrop::Rehearsal;
use crate::scene::context::Context;
use crate::scene::page::Page;
use crate::scene::session::Session;
use crate::settings::Step;
use crate::view::ui::{self, Canvas, EDITOR_COLUMNS, EDITOR_DONE, EDITOR_WIDTH, EditorSheet, editor_place};

pub struct Editor {
    /// Where the mark that is being carried came from.
    carried: Option<Place>,
    line: Line,
    /// A new mark has just been put down on the way out.
    is_closing: bool,
    rehearsal: Option<Rehearsal>,
}

impl Editor {
    /// A new mark hovers over the first gap, in Bolt if there is one there.
    pub fn open(loadout: Loadout) -> Page {
        let is_gap = |&index: &usize| {
            exists(index, loadout) && editor_place(index).is_some_and(|place| loadout.get(place).is_none())
        };
        let carried = loadout.get(Place::Hand).map(|_| Place::Hand);
        let bolt = EDITOR_COLUMNS;
        let gap = (bolt..2 * bolt).chain(0..EDITOR_DONE).find(is_gap).filter(|_| carried.is_some());
        Page::new(Self { carried, line: Line::Bolt, is_closing: false, rehearsal: None })
            .focused_on(gap.unwrap_or(bolt))
    }

    /// Goes round the edges, and over slots that have not been won.
    fn step(focus: usize, [across, down]: [i32; 2], loadout: Loadout) -> usize {
        let (columns, rows) = (EDITOR_COLUMNS as i32, (EDITOR_DONE / EDITOR_COLUMNS + 1) as i32);
        let (column, row) = (focus as i32 % columns, (focus as i32 / columns + down).rem_euclid(rows));
        let way = if across == 0 { -1 } else { across };
        let mut along = (0..columns)
            .map(|further| (row * columns + (column + across + way * further).rem_euclid(columns)) as usize);
        along.find(|&index| exists(index, loadout)).unwrap_or(focus)
    }

    fn confirm(&mut self, focus: &mut usize, loadout: Loadout) -> Option<Order> {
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
    fn put_back(&mut self, focus: &mut usize, loadout: Loadout) -> Option<Order> {
        if self.carried.take_if(|from| *from != Place::Hand).is_some() {
            return None;
        }
        if let (Some(Place::Hand), Some(place)) = (self.carried, editor_place(*focus)) {
            self.is_closing = true;
            return Some(Order::Swap(Place::Hand, place));
        }
        self.close(focus, loadout)
    }

    /// A mark that closing would lose is first shown as such, on Done.
    fn close(&mut self, focus: &mut usize, loadout: Loadout) -> Option<Order> {
        self.is_closing = false;
        let loses_a_mark = loadout.get(Place::Hand).is_some() && loadout.free_spare().is_none();
        let has_been_told = std::mem::replace(focus, EDITOR_DONE) == EDITOR_DONE;
        (has_been_told || !loses_a_mark).then_some(Order::Close)
    }

    fn sheet(&self, focus: usize, mut loadout: Loadout) -> EditorSheet {
        let carried = self.carried.filter(|&from| loadout.get(from).is_some()).zip(editor_place(focus));
        if let Some((from, to)) = carried {
            loadout.swap(from, to);
        }
        EditorSheet { loadout, focus, is_carrying: carried.is_some(), line: self.line }
    }
}

fn exists(index: usize, loadout: Loadout) -> bool {
    index <= EDITOR_DONE
        && !matches!(editor_place(index), Some(Place::Slot(_, slot)) if slot >= loadout.slots())
}

fn loadout_of(context: &Context) -> Loadout {
    context.world().map(|world| world.hero().loadout).unwrap_or_default()
}

fn ordering(order: Option<Order>) -> Transition {
    order.map_or(Transition::Stay, Transition::Order)
}

impl Screen for Editor {
    fn name(&self) -> &'static str {
        "editor"
    }

    fn choose(&mut self, focus: &mut usize, _: Step, context: &mut Context) -> Transition {
        ordering(self.confirm(focus, loadout_of(context)))
    }

    fn back(&mut self, focus: &mut usize, _: bool, context: &mut Context) -> Transition {
        ordering(self.put_back(focus, loadout_of(context)))
    }

    fn moved_focus(&self, focus: usize, pointed: Option<usize>, way: [i32; 2], context: &Context) -> usize {
        let loadout = loadout_of(context);
        Self::step(pointed.filter(|&index| exists(index, loadout)).unwrap_or(focus), way, loadout)
    }

    fn carry_on(&mut self, focus: &mut usize, context: &Context) -> Option<Transition> {
        self.is_closing.then(|| ordering(self.close(focus, loadout_of(context))))
    }

    fn belongs_to_run(&self) -> bool {
        true
    }

    fn is_editor(&self) -> bool {
        true
    }

    fn is_carrying(&self) -> bool {
        self.carried.is_some()
    }

    fn animate(&mut self, focus: usize, context: &Context) {
        let Some(world) = context.world().filter(|_| context.is_watched) else { return };
        if let Some(Place::Slot(line, _)) = editor_place(focus) {
            self.line = line;
        }
        let (line, sentence) = (self.line, self.sheet(focus, world.hero().loadout).loadout.line(self.line));
        self.rehearsal.take_if(|rehearsal| (rehearsal.line, rehearsal.sentence) != (line, sentence));
        self.rehearsal
            .get_or_insert_with(|| Rehearsal::new(world, line, sentence))
            .tick(world, &context.assets.art);
    }

    fn backdrop(&self, columns: i32) -> Option<(&Session, [f32; 2])> {
        let beside_the_lines = [0.5 + EDITOR_WIDTH as f32 / (2 * columns) as f32, 0.4];
        self.rehearsal.as_ref().map(|rehearsal| (&rehearsal.session, beside_the_lines))
    }

    fn dim_world(&self, _: &mut Frame, _: u32) {}

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        if let Some(world) = context.world() {
            ui::draw_editor(canvas, world, &self.sheet(focus, world.hero().loadout));
        }
    }
}
