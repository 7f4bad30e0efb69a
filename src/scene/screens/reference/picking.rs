//! What picking an entry of the Codex does to a practice run.

use crate::game::{Content, Practice};
use crate::scene::context::Context;
use crate::scene::screens::common::ScreenCommand;
use crate::view::ui::Illustration;

/// Starts the practice run afresh with `entry`, and then leaves the Codex if that was all.
pub fn pick(entry: Illustration, context: &Context) -> ScreenCommand {
    let afterwards = match entry {
        Illustration::Mark(mark) => ScreenCommand::Edit(Some(mark)),
        Illustration::Boon(_) | Illustration::Idiom(_) | Illustration::Person(_) => {
            ScreenCommand::Stay
        }
        Illustration::Monster(_) | Illustration::Weapon(_) | Illustration::Hero(_) => {
            ScreenCommand::Close
        }
    };
    let Some(mut practice) = context.world().and_then(Practice::of) else {
        return afterwards;
    };

    put_into(&mut practice, entry, &context.assets.content);
    ScreenCommand::Sequence(vec![ScreenCommand::RestartPractice(practice), afterwards])
}

/// A boon is taken once more, or is put down if the hero can take no more of it. A mark changes
/// nothing here, as the editor places it.
fn put_into(practice: &mut Practice, entry: Illustration, content: &Content) {
    let Practice { build, sparring } = practice;
    match entry {
        Illustration::Mark(_) | Illustration::Idiom(_) | Illustration::Person(_) => {}
        Illustration::Monster(kind) => sparring.foe = kind,
        Illustration::Boon(boon) if build.count(boon) < content[boon].max => build.boons.push(boon),
        Illustration::Boon(boon) => build.boons.retain(|&held| held != boon),
        Illustration::Weapon(weapon) => build.weapon = weapon,
        Illustration::Hero(hero) => build.reshape(hero, build.loadout.slots(), content),
    }
}
