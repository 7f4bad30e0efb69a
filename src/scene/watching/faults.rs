//! Why a replay cannot be shown, in the player's language.

use crate::game::Named;
use crate::replay::FileFault;
use crate::view::Words;

pub fn describe_fault(fault: &FileFault, words: &Words) -> String {
    let key = match fault {
        FileFault::Unreadable(reason) => {
            return words.with("replay-cannot-play", &[("reason", reason)]);
        }
        FileFault::Missing => "replay-missing",
        FileFault::NotAReplay => "replay-not-one",
        FileFault::Damaged => "replay-damaged",
        FileFault::Older => "replay-older",
        FileFault::Newer => "replay-newer",
        FileFault::TooLong(limit) => return words.name("replay-too-many", limit.name()).into(),
    };
    words.get(key).into()
}
