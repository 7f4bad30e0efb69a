//! What many blocks share: the names of their columns, what their keys stand for, and their floor as it first was.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::blocks::Packed;
use super::codec::{Column, Damaged, Layout, Reader, Recorded, Writer, fields};
use crate::game::{Legend, RenderState, SeenFloor};

/// The longest line of JSON that is read. It has room for the longest seed, however it is escaped.
const MAX_LINE_BYTES: usize = 1 << 20;

pub struct Preface {
    pub seed: String,
    pub legend: Arc<Legend>,
    floor: SeenFloor,
    /// Where each part of a state lies in this preface's blocks.
    pub(super) state_column: Column,
}

#[derive(PartialEq)]
struct Shared {
    legend: Legend,
    floor: SeenFloor,
}

fields!(Shared { legend, floor });

/// A preface is this line of JSON, and then the columns of what is shared.
#[derive(Serialize, Deserialize)]
struct Line {
    /// The version of the game that wrote the preface.
    game: String,
    seed: String,
    shared: Layout,
    state: Layout,
}

pub(super) fn state_layout() -> Layout {
    Layout::of::<RenderState>("state")
}

pub(super) fn shared_layout() -> Layout {
    Layout::of::<Shared>("shared")
}

/// Makes `state` blank but for its floor, and keeps its buffers. A key frame is written as a difference from such a state.
pub(super) fn start_from_floor(state: &mut RenderState, floor: &SeenFloor) {
    let SeenFloor {
        chapter,
        plan,
        map,
        heights,
        painted,
        paints,
        map_changes,
        surfaces,
        surface_changes,
        rooms,
        bridges,
    } = floor;
    state.reset();
    state.floor.chapter = *chapter;
    state.floor.plan.copy_from(plan);
    state.floor.map.copy_from(map);
    state.floor.heights.copy_from(heights);
    state.floor.painted.copy_from(painted);
    state.floor.paints.clone_from(paints);
    state.floor.map_changes = *map_changes;
    state.floor.surfaces.copy_from(surfaces);
    state.floor.surface_changes = *surface_changes;
    state.floor.rooms.clone_from(rooms);
    state.floor.bridges.clone_from(bridges);
}

impl Preface {
    pub(super) fn packed(seed: String, legend: Arc<Legend>, floor: SeenFloor) -> Packed {
        Packed::later(move || {
            let game = env!("CARGO_PKG_VERSION").to_owned();
            let line = Line {
                game,
                seed,
                shared: shared_layout(),
                state: state_layout(),
            };
            let mut text = serde_json::to_vec(&line).expect("a preface is plain data");
            text.push(b'\n');

            let mut writer = Writer::default();
            let shared = Shared {
                legend: Legend::clone(&legend),
                floor,
            };
            shared.write(
                &mut Shared::blank(),
                &Column::own(&line.shared),
                &mut writer,
            );
            std::iter::once(text)
                .chain(writer.into_sections())
                .collect()
        })
    }

    pub(super) fn unpack(packed: &Packed) -> Result<Self, Damaged> {
        let bytes = packed.unpack()?;
        let (line, columns) = split(&bytes)?;
        let mut shared = Shared::blank();
        shared.read(
            &Column::matched(&shared_layout(), &line.shared),
            &mut Reader::new(columns)?,
        )?;
        let state_column = Column::matched(&state_layout(), &line.state);
        Ok(Self {
            seed: line.seed,
            legend: Arc::new(shared.legend),
            floor: shared.floor,
            state_column,
        })
    }

    /// The state that the key frame of each of this preface's blocks is a difference from.
    pub(super) fn first_guess(&self) -> RenderState {
        let mut state = RenderState::blank();
        start_from_floor(&mut state, &self.floor);
        state
    }

    /// The file's own layouts: that of what is shared, and the state's.
    #[cfg(test)]
    pub(super) fn layouts(packed: &Packed) -> [Layout; 2] {
        let (line, _) = split(&packed.unpack().unwrap()).unwrap();
        [line.shared, line.state]
    }
}

/// Parts a preface's bytes into its line of JSON and its columns.
fn split(bytes: &[u8]) -> Result<(Line, &[u8]), Damaged> {
    let length = bytes
        .iter()
        .take(MAX_LINE_BYTES)
        .position(|&byte| byte == b'\n')
        .ok_or(Damaged)?;
    let line = serde_json::from_slice(&bytes[..length]).map_err(|_| Damaged)?;
    Ok((line, &bytes[length + 1..]))
}
