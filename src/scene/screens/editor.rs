//! Lifting marks and putting them down.

use super::discard::Discard;
use super::{Screen, Transition};
use crate::cell::Frame;
use crate::game::{Line, Loadout, Order, Place};
use crate::scene::context::Context;
use crate::scene::forecaster::{Forecaster, Question};
use crate::scene::live_world::LiveWorld;
use crate::scene::page::Page;
use crate::scene::rehearsal::Rehearsal;
use crate::settings::Step;
use crate::view::ui::{self, Canvas, Damages, EDITOR_ROWS, EDITOR_WIDTH, EditorItem, EditorSheet};

pub struct Editor {
    /// Where the mark that is being carried came from.
    carried: Option<Place>,
    line: Line,
    /// A new mark has just been put down on the way out.
    is_closing: bool,
    /// The swaps that can be undone, with the last on top.
    swaps: Vec<(Place, Place)>,
    rehearsal: Option<Rehearsal>,
    forecaster: Forecaster,
    damages: Option<[Damages; 2]>,
}

impl Editor {
    /// A new mark hovers over the first gap, in Bolt if there is one there.
    pub fn open(loadout: Loadout) -> Page {
        let carried = loadout.get(Place::Hand).map(|_| Place::Hand);
        let gaps = loadout
            .places()
            .filter(|&place| carried.is_some() && loadout.get(place).is_none());
        let gap = gaps.min_by_key(|place| !matches!(place, Place::Slot(Line::Bolt, _)));
        let editor = Self {
            carried,
            line: Line::Bolt,
            is_closing: false,
            swaps: Vec::new(),
            rehearsal: None,
            forecaster: Forecaster::default(),
            damages: None,
        };
        Page::new(editor)
            .focused_on(EditorItem::Place(gap.unwrap_or(Place::Slot(Line::Bolt, 0))).index())
    }

    fn confirm(&mut self, focus: &mut usize, loadout: Loadout) -> Transition {
        let place = match EditorItem::at(*focus, loadout) {
            EditorItem::Place(place) => place,
            EditorItem::Undo => return self.undo(loadout),
            EditorItem::Done => return self.close(loadout),
        };
        let Some(from) = self.carried.take() else {
            self.carried = loadout.get(place).map(|_| place);
            return Transition::Stay;
        };
        match (from, loadout.get(place)) {
            // Left hovering here, the displaced mark would look as if nothing had changed.
            (Place::Hand, Some(_)) => {
                self.carried = Some(Place::Hand);
                *focus = loadout
                    .free_spare()
                    .map_or(EditorItem::Done, EditorItem::Place)
                    .index();
            }
            (Place::Hand, None) => *focus = EditorItem::Done.index(),
            (Place::Slot(..) | Place::Spare(_), _) => {}
        }
        self.swaps.extend((from != place).then_some((from, place)));
        Transition::Order(Order::Swap(from, place))
    }

    /// A new mark that comes back to the hand is carried again.
    fn undo(&mut self, mut loadout: Loadout) -> Transition {
        let Some((one, other)) = self.swaps.pop() else {
            return Transition::Stay;
        };
        loadout.swap(one, other);
        self.carried = loadout.get(Place::Hand).map(|_| Place::Hand);
        Transition::Order(Order::Swap(one, other))
    }

    /// Puts a lifted mark back, or else closes. A new mark stays where it is shown.
    fn put_back(&mut self, focus: usize, loadout: Loadout) -> Transition {
        if self.carried.take_if(|from| *from != Place::Hand).is_some() {
            return Transition::Stay;
        }
        if let (Some(Place::Hand), Some(place)) =
            (self.carried, EditorItem::at(focus, loadout).place())
        {
            self.is_closing = true;
            self.swaps.push((Place::Hand, place));
            return Transition::Order(Order::Swap(Place::Hand, place));
        }
        self.close(loadout)
    }

    fn close(&mut self, loadout: Loadout) -> Transition {
        self.is_closing = false;
        match (loadout.get(Place::Hand), loadout.free_spare()) {
            (Some(mark), None) => Transition::open(Discard(mark)),
            (None, _) | (_, Some(_)) => Transition::Order(Order::Close),
        }
    }

    /// As it would be if what is carried were put down here, if anything is.
    fn preview(&self, focus: usize, mut loadout: Loadout) -> Option<Loadout> {
        let from = self.carried.filter(|&from| loadout.get(from).is_some())?;
        loadout.swap(from, EditorItem::at(focus, loadout).place()?);
        Some(loadout)
    }
}

/// Goes round the edges.
fn step(focus: usize, [across, down]: [i32; 2], loadout: Loadout) -> usize {
    let Some((_, _, [column, row])) = EditorItem::all(loadout).find(|it| it.1 == focus) else {
        return focus;
    };
    let row = (row as i32 + down).rem_euclid(EDITOR_ROWS.len() as i32) as usize;
    let length = EditorItem::all(loadout).filter(|it| it.2[1] == row).count() as i32;
    EDITOR_ROWS[row][((column as i32).min(length - 1) + across).rem_euclid(length) as usize]
}

fn loadout_of(context: &Context) -> Loadout {
    context
        .world()
        .map(|world| world.hero().loadout)
        .unwrap_or_default()
}

impl Screen for Editor {
    fn name(&self) -> &'static str {
        "editor"
    }

    fn choose(&mut self, focus: &mut usize, _: Step, context: &mut Context) -> Transition {
        self.confirm(focus, loadout_of(context))
    }

    fn back(&mut self, focus: &mut usize, _: bool, context: &mut Context) -> Transition {
        self.put_back(*focus, loadout_of(context))
    }

    fn moved_focus(
        &self,
        focus: usize,
        pointed: Option<usize>,
        way: [i32; 2],
        context: &Context,
    ) -> usize {
        let loadout = loadout_of(context);
        step(
            pointed
                .filter(|&index| EditorItem::all(loadout).any(|it| it.1 == index))
                .unwrap_or(focus),
            way,
            loadout,
        )
    }

    fn poll(&mut self, context: &Context) -> Option<Transition> {
        self.is_closing.then(|| self.close(loadout_of(context)))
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
        let Some(world) = context.world().filter(|_| context.is_watched) else {
            return;
        };
        let now = world.hero().loadout;
        if let EditorItem::Place(Place::Slot(line, _)) = EditorItem::at(focus, now) {
            self.line = line;
        }
        let line = self.line;
        let then = self.preview(focus, now).unwrap_or(now);
        let mut ask = |loadout| {
            self.forecaster.answer(
                Question {
                    line,
                    loadout,
                    boon: None,
                },
                world,
                &context.host,
            )
        };
        self.damages = ask(now).zip(ask(then)).map(Into::into);
        let shown = world.hero().relevant_marks(line, then, &world.content);
        self.rehearsal
            .take_if(|rehearsal| (rehearsal.line, rehearsal.loadout) != (line, shown));
        self.rehearsal
            .get_or_insert_with(|| Rehearsal::new(world, shown, line))
            .tick(world, &context.assets.art);
    }

    fn backdrop(&self, columns: i32) -> Option<(&LiveWorld, [f32; 2])> {
        let beside_the_lines = [0.5 + EDITOR_WIDTH as f32 / (2 * columns) as f32, 0.27];
        self.rehearsal
            .as_ref()
            .map(|rehearsal| (&rehearsal.live, beside_the_lines))
    }

    fn dim_world(&self, _: &mut Frame, _: u32) {}

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        if let Some(world) = context.world() {
            let now = world.hero().loadout;
            let preview = self.preview(focus, world.hero().loadout);
            let sheet = EditorSheet {
                loadout: preview.unwrap_or(now),
                focus: EditorItem::at(focus, now),
                is_carrying: preview.is_some(),
                can_undo: !self.swaps.is_empty(),
                line: self.line,
                lit: self
                    .rehearsal
                    .as_ref()
                    .map(Rehearsal::lit)
                    .unwrap_or_default(),
                damages: self.damages,
                world,
            };
            ui::draw_editor(canvas, &sheet);
        }
    }
}
