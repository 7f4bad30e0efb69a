//! The date, the system's language and a random seed, for a game that a person plays.

use std::time::{SystemTime, UNIX_EPOCH};

use crate::scene::Host;
use crate::settings::Language;

pub fn this_host() -> Host {
    let now = SystemTime::now();
    let since_epoch = now.duration_since(UNIX_EPOCH).unwrap_or_default();
    let system_language = match sys_locale::get_locale() {
        Some(tag) => Language::from_tag(&tag),
        None => Language::default(),
    };

    let mut host = Host {
        system_language,
        entropy: since_epoch.as_micros() as u64,
        is_in_real_time: true,
        ..Host::default()
    };
    host.set_time(now);
    host
}
