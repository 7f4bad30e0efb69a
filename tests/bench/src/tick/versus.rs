//! Our whole tick against the peer's moving, replacing and pairing.

use std::sync::Arc;

use glyphfall::bench::Content;

use super::field::{Field, Layout, Placing};
use super::pairs::Touching;
use super::peer::{Pairing, Peer};
use super::{FULL_SIZE, SWARMER, TICKS, WARM_UP};
use crate::samples::Samples;
use crate::{Result, report};

/// Pairs are compared once in this many ticks. Comparing empties the caches, so it is done too
/// seldom to move a median.
const CHECKING_TICKS: usize = 20;

pub fn run() -> Result {
    let layout = Layout {
        count: FULL_SIZE,
        placing: Placing::Scattered,
        kind: SWARMER,
    };
    let mut field = Field::new(&Arc::new(Content::base()), layout, layout.start()?);
    let mut peers = [Pairing::Queries, Pairing::TwoTrees]
        .map(|pairing| (Peer::new(&field.world, pairing), Samples::default()));
    let mut times = Samples::default();
    let mut hits = Samples::default();
    for tick in 0..WARM_UP + TICKS {
        if tick == WARM_UP {
            times.clear();
            hits.clear();
            for (_, times) in &mut peers {
                times.clear();
            }
        }
        field.tick(&mut times);
        hits.push(field.hits() as f64);

        for (peer, times) in &mut peers {
            peer.steer_like(&field.world);
            times.time(|| peer.tick(&field));
            if (tick + 1).is_multiple_of(CHECKING_TICKS) {
                Touching::in_last_tick(&field.world).check_against(&peer.pairs())?;
            }
        }
    }
    field.check_numbers()?;

    let [queries, two_trees] = peers.map(|(_, times)| times.median());
    report::ratios("a whole tick", "hecs and parry2d");
    let work = format!("{FULL_SIZE} monsters and {FULL_SIZE} missiles");
    report::ratio(
        work,
        [times.median(), queries.min(two_trees)],
        "ms",
        Some(0.7),
    );
    report::note(format!(
        "The peer took {queries:.2} ms with a query for each missile, and {two_trees:.2} ms with two \
         trees; both found our pairs, {} in the last tick. Our tick also dealt a median of {} hits and \
         kept {} damage texts, and its 99th percentile was {:.2} ms.",
        Touching::in_last_tick(&field.world).count(),
        hits.median(),
        field.world.objects.texts.alive(),
        times.percentile(99),
    ));
    Ok(())
}
