//! Where a floor's hidden rooms go, which kinds they are, and what they hold.

use super::floor::Purpose;
use super::plan::Plan;
use crate::engine::Rng;
use crate::game::content::{ChapterSpec, Content, Loot, Unlock};
use crate::game::lines::Mark;
use crate::game::parse::Named;
use crate::game::space::Direction;
use crate::game::start::Start;

/// A hidden room, and the room whose side its plank leaves from.
pub(super) struct Secret<'a> {
    pub plan: Plan<'a>,
    pub host: usize,
    pub side: Direction,
}

/// Hidden rooms take free places east and south of the lattice. There is one by the start, and
/// one by each room before the boss, so that every way through meets two. The first chapter's
/// start has enough to teach, so its early ones are at the lattice's edges, which a way can miss.
pub(super) fn plan_secrets<'a>(
    plans: &[Plan<'a>],
    chapter: &ChapterSpec,
    seed: &str,
    content: &'a Content,
) -> Vec<Secret<'a>> {
    let rng = &mut Rng::new(seed, ("secrets", chapter.number));
    let mut kinds = chapter.rooms.secrets.clone();
    rng.shuffle(&mut kinds);
    // `None` stands for a rare mark, as does each room that the finds do not stretch to.
    let mut finds: Vec<_> = chapter
        .finds
        .iter()
        .map(|&person| Some(content.id(person)))
        .collect();
    finds.push(None);
    rng.shuffle(&mut finds);

    let last_layer = plans.last().map_or(0, Plan::layer);
    let mut places = Vec::new();
    for side in [Direction::East, Direction::South] {
        let has_a_free_side = |&host: &usize| {
            plans
                .iter()
                .all(|other| other.place != plans[host].place + side)
        };
        let hosts = (0..plans.len()).filter(has_a_free_side);
        let (by_the_boss, earlier): (Vec<_>, Vec<_>) = hosts
            .filter(|&host| plans[host].layer() < last_layer)
            .partition(|&host| plans[host].layer() == last_layer - 1);
        let is_the_start = |&host: &usize| plans[host].purpose == Purpose::Start;
        let early = if chapter.number == 1 {
            earlier.into_iter().find(|host| !is_the_start(host))
        } else {
            earlier.into_iter().find(is_the_start)
        };
        places.extend(
            early
                .into_iter()
                .chain(by_the_boss)
                .map(|host| (host, side)),
        );
    }

    let dealt = kinds
        .into_iter()
        .cycle()
        .zip(finds.into_iter().chain(std::iter::repeat(None)));
    let secrets = places
        .into_iter()
        .zip(dealt)
        .map(|((host, side), (room, encounter))| Secret {
            plan: Plan {
                room,
                purpose: Purpose::Porch,
                encounter,
                // A drawing is entered from the west, and its mirror image from the north.
                is_mirrored: side == Direction::South,
                place: plans[host].place + side,
            },
            host,
            side,
        });
    secrets.collect()
}

/// A mark that no offer of this run can show.
pub(super) fn rare_mark(start: &Start, content: &Content, rng: &mut Rng) -> Loot {
    let dealt = super::deck(start, content);
    let is_rare = |&mark: &Mark| !dealt.has(mark) && start.is_unlocked(Unlock::Mark(mark), content);
    let rare: Vec<_> = Mark::ALL.iter().copied().filter(is_rare).collect();
    rng.pick(&rare).map_or(Loot::Offer, Loot::Mark)
}
