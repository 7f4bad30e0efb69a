//! The notices, and the warning that nothing is being saved.

use std::fs;

use tempfile::TempDir;

use super::{Tour, open};
use crate::game::Start;
use crate::scene::tests::harness::assets;
use crate::store::Store;

impl Tour<'_> {
    pub(super) fn notices(&mut self) {
        let home = TempDir::new().unwrap();
        let content = assets().content;
        fs::write(
            home.path().join("settings.toml"),
            "zoon = \"far\"\nkeys.dash = [\"Spcae\"]\n",
        )
        .unwrap();
        fs::write(home.path().join("run.json"), "{").unwrap();
        let player = &mut self.idle(Store::open(home.path(), &content));
        assert_eq!(player.game.context.notices().count(), 3);
        let others = [
            "notice-recovered",
            "notice-opened",
            "notice-pack-left-out",
            "notice-cannot-continue",
            "notice-reloaded",
            "notice-not-reloaded",
            "notice-nothing-to-reload",
            "notice-run-dropped",
            "notice-picture",
            "notice-no-picture",
            "notice-seed-full",
            "notice-unreachable",
            "notice-no-clip",
            "replay-missing",
            "replay-too-many-part",
            "replay-older",
            "notice-older-run-replay",
            "build-not-one",
            "build-unknown-hero",
            "unsaved-newer",
            "unsaved-cannot-read",
            "unsaved-cannot-write",
        ];
        let file = "/home/somebody/.local/share/glyphfall/pictures/glyphfall-1798189200.png";
        for key in others {
            player.game.context.notify(
                key,
                &[
                    ("file", &file),
                    ("prize", &"the kit Daggers"),
                    ("packs", &"The Appendix"),
                    ("x", &255),
                    ("word", &"W".repeat(40)),
                    ("y", &255),
                    ("reason", &"Permission denied"),
                ],
            );
        }
        open(player, &["item-options"]);
        while !player.game.context.notices.is_empty() {
            self.show(
                &format!("notice {}", player.game.context.notices.len()),
                player,
            );
            player.game.context.notices.pop_front();
        }

        player.game.begin(Start::story(), None);
        player.run(1);
        let second_copy = &mut self.idle(Store::open(home.path(), &content));
        second_copy.game.begin(Start::story(), None);
        assert!(second_copy.says("unsaved-other-copy", &[]));
        self.show("hud, not saving", second_copy);
    }
}
