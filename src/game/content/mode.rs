//! The kinds of run.

use crate::game::parse::named;

named! {
    #[derive(Default)]
    pub enum Mode as "mode" {
        #[default]
        Story = "story",
        Flood = "flood",
        Stage = "stage",
    }
}
