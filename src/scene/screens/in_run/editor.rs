//! Lifting marks and putting them down.

use super::discard::Discard;
use super::forecaster::{Forecaster, Question};
use super::rehearsal::Rehearsal;
use crate::cell::Frame;
use crate::game::{Line, Loadout, Order, Place, World};
use crate::scene::context::Context;
use crate::scene::host::Host;
use crate::scene::screens::common::{Backdrop, FocusMove, Page, Screen, ScreenCommand, go_round};
use crate::settings::Nudge;
use crate::view::ui::{self, Canvas, Damages, EDITOR_ROWS, EDITOR_WIDTH, EditorItem, EditorSheet};

pub struct Editor {
    /// Where the mark that is being carried came from.
    carried: Option<Place>,
    /// The line that is measured and rehearsed.
    line: Line,
    /// Whether a new mark has just been put down on the way out, so that the editor is to close in
    /// the next tick.
    is_closing: bool,
    /// The swaps that can be undone, with the last on top.
    swaps: Vec<(Place, Place)>,
    rehearsal: Option<Rehearsal>,
    forecaster: Forecaster,
    /// The line's damage as it is and as it would be, once both have been measured.
    damages: Option<[Damages; 2]>,
}

impl Editor {
    /// Opens the editor. A new mark hovers over the first gap, in Bolt if there is one there.
    pub fn open(loadout: Loadout) -> Page {
        let carried = loadout.get(Place::Hand).map(|_| Place::Hand);
        let gaps = loadout
            .places()
            .filter(|&place| carried.is_some() && loadout.get(place).is_none());
        let gap = gaps.min_by_key(|place| !matches!(place, Place::Slot(Line::Bolt, _)));
        let start = gap.unwrap_or(Place::Slot(Line::Bolt, 0));

        let editor = Self {
            carried,
            line: Line::Bolt,
            is_closing: false,
            swaps: Vec::new(),
            rehearsal: None,
            forecaster: Forecaster::default(),
            damages: None,
        };
        Page::new(editor).focused_on(EditorItem::Place(start).index())
    }

    /// Lifts the mark that has the focus, puts down the mark that is carried, or presses a button.
    fn confirm(&mut self, focus: &mut usize, loadout: Loadout) -> ScreenCommand {
        let place = match EditorItem::at(*focus, loadout) {
            EditorItem::Place(place) => place,
            EditorItem::Undo => return self.undo(loadout),
            EditorItem::Done => return self.close(loadout),
        };
        let Some(from) = self.carried.take() else {
            self.carried = loadout.get(place).map(|_| place);
            return ScreenCommand::Stay;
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

        if from != place {
            self.swaps.push((from, place));
        }
        ScreenCommand::Order(Order::Swap(from, place))
    }

    /// Undoes the last swap. A new mark that comes back to the hand is carried again.
    fn undo(&mut self, mut loadout: Loadout) -> ScreenCommand {
        let Some((one, other)) = self.swaps.pop() else {
            return ScreenCommand::Stay;
        };
        loadout.swap(one, other);
        self.carried = loadout.get(Place::Hand).map(|_| Place::Hand);
        ScreenCommand::Order(Order::Swap(one, other))
    }

    /// Puts a lifted mark back, or else closes. A new mark stays where it is shown.
    fn put_back(&mut self, focus: usize, loadout: Loadout) -> ScreenCommand {
        if self.carried.is_some_and(|from| from != Place::Hand) {
            self.carried = None;
            return ScreenCommand::Stay;
        }
        if self.carried == Some(Place::Hand)
            && let Some(place) = EditorItem::at(focus, loadout).place()
        {
            self.is_closing = true;
            self.swaps.push((Place::Hand, place));
            return ScreenCommand::Order(Order::Swap(Place::Hand, place));
        }
        self.close(loadout)
    }

    /// Closes the editor, or asks first if there is no room for the mark in hand.
    fn close(&mut self, loadout: Loadout) -> ScreenCommand {
        self.is_closing = false;
        if let Some(mark) = loadout.get(Place::Hand)
            && loadout.free_spare().is_none()
        {
            ScreenCommand::open(Discard(mark))
        } else {
            ScreenCommand::Order(Order::Close)
        }
    }

    /// The loadout as it would be if the carried mark were put down at the focus, or `None` if no
    /// mark can be put down.
    fn preview(&self, focus: usize, mut loadout: Loadout) -> Option<Loadout> {
        let from = self.carried.filter(|&from| loadout.get(from).is_some())?;
        loadout.swap(from, EditorItem::at(focus, loadout).place()?);
        Some(loadout)
    }

    /// The damage a second of the line, with these marks. There is none while it is being measured.
    fn measure(&mut self, loadout: Loadout, world: &World, host: &Host) -> Option<Damages> {
        let question = Question {
            line: self.line,
            loadout,
        };
        self.forecaster.answer(question, world, host)
    }

    /// Ticks the rehearsal, which starts afresh if the line or its marks have changed.
    fn rehearse(&mut self, loadout: Loadout, world: &World, context: &Context) {
        let line = self.line;
        let shown = world.hero().relevant_marks(line, loadout, &world.content);
        let is_up_to_date = self
            .rehearsal
            .as_ref()
            .is_some_and(|rehearsal| rehearsal.line == line && rehearsal.loadout == shown);
        if !is_up_to_date {
            self.rehearsal = Some(Rehearsal::new(world, shown, line));
        }

        if let Some(rehearsal) = &mut self.rehearsal {
            rehearsal.tick(world, &context.assets.art);
        }
    }
}

/// The item that the arrows lead to from `focus`, going round the edges.
fn neighbour(focus: usize, by: FocusMove, loadout: Loadout) -> usize {
    let focused = EditorItem::all(loadout).find(|&(_, index, _)| index == focus);
    let Some((_, _, [column, row])) = focused else {
        return focus;
    };

    let new_row = go_round(row, by.down, EDITOR_ROWS.len());
    let length = EditorItem::all(loadout)
        .filter(|&(_, _, [_, row])| row == new_row)
        .count();
    let new_column = go_round(column.min(length - 1), by.across, length);
    EDITOR_ROWS[new_row][new_column]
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

    fn choose(&mut self, focus: &mut usize, _: Nudge, context: &Context) -> ScreenCommand {
        self.confirm(focus, loadout_of(context))
    }

    fn back(&mut self, focus: usize, _: bool, context: &Context) -> ScreenCommand {
        self.put_back(focus, loadout_of(context))
    }

    fn moved_focus(&self, focus: usize, by: FocusMove, context: &Context) -> usize {
        let loadout = loadout_of(context);
        let is_item =
            |pointed: usize| EditorItem::all(loadout).any(|(_, index, _)| index == pointed);
        neighbour(by.start(focus, is_item), by, loadout)
    }

    fn poll(&mut self, context: &Context) -> Option<ScreenCommand> {
        if self.is_closing {
            Some(self.close(loadout_of(context)))
        } else {
            None
        }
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

        let previewed = self.preview(focus, now).unwrap_or(now);
        let before = self.measure(now, world, &context.host);
        let after = self.measure(previewed, world, &context.host);
        self.damages = before.zip(after).map(Into::into);

        self.rehearse(previewed, world, context);
    }

    fn backdrop(&self, columns: i32) -> Option<Backdrop<'_>> {
        let beside_the_lines = [0.5 + EDITOR_WIDTH as f32 / (2 * columns) as f32, 0.27];
        self.rehearsal.as_ref().map(|rehearsal| Backdrop {
            live: &rehearsal.live,
            camera_centre: beside_the_lines,
        })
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
