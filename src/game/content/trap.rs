//! Traps: ground that hurts.

use super::chapter::Chapter;
use super::language::{MAX_DAMAGE, RuleAction, Site, read_ground};
use super::reader::{Form, Node, Table};
use super::registry::Key;
use crate::engine::Time;
use crate::game::parse::named;
use crate::game::space::TileState;

pub type Trap = Key<TrapSpec>;

named! {
    /// How a trap looks and sounds as it goes off, or a surface as it arrives.
    #[derive(Default)]
    pub enum TrapStyle as "style" {
        #[default]
        Spikes = "spikes",
        Press = "press",
        Fire = "fire",
        Erasure = "erasure",
        Splash = "splash",
        Frost = "frost",
        Spark = "spark",
        Crash = "crash",
        Hiss = "hiss",
        Rip = "rip",
    }
}

/// What sets a trap off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fuse {
    /// Anyone stands on the trap.
    Step,
    /// A burning monster stands on the trap, or there is a fire beside it.
    Flame,
    Cycle(Time),
}

#[derive(Debug)]
pub struct TrapSpec {
    /// The ground that is this trap. With `None`, only a monster's `blast` or a surface springs it.
    pub ground: Option<TileState>,
    pub fuse: Fuse,
    /// The chapters that have this trap. If the list is empty, they all do.
    pub chapters: Vec<Chapter>,
    pub style: TrapStyle,
    /// A trap with no damage needs no warning, and acts at once.
    pub damage: i32,
    pub then: Vec<RuleAction>,
}

impl TrapSpec {
    pub(super) fn read(table: &mut Table<'_>) -> Self {
        const FUSES: &[(&str, Form<Fuse>)] = &[
            ("step", Form::Word(Fuse::Step)),
            ("flame", Form::Word(Fuse::Flame)),
            (
                "cycle",
                Form::With(|time, _| Some(Fuse::Cycle(time.time(1500)))),
            ),
        ];
        let ground = table.get("ground").and_then(read_ground);
        if ground.is_some_and(|ground| !ground.is_trap()) {
            let node = table.need("ground");
            let dangerous = node.reader.terrain.list_glyphs(TileState::is_trap);
            node.fail_expected(&format!(
                "one of the grounds that look dangerous:{dangerous}"
            ));
        }
        Self {
            ground,
            fuse: table
                .get("on")
                .and_then(|on| on.form("fuse", FUSES))
                .unwrap_or(Fuse::Step),
            chapters: table.list("chapters", 64, Node::key),
            style: table.named("style").unwrap_or_default(),
            damage: if ground.is_some() {
                table.need("damage").int(0..=MAX_DAMAGE)
            } else {
                table.int("damage", 0..=MAX_DAMAGE, 0)
            },
            then: RuleAction::read_list(table, "then", Site::Trap),
        }
    }
}
