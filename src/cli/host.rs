//! The date, the system's language and a random seed, for a game that a person plays.

use std::time::{SystemTime, UNIX_EPOCH};

use crate::scene::Host;
use crate::settings::Language;

pub fn this_host() -> Host {
    let since_1970 = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    Host {
        system_language: sys_locale::get_locale()
            .map_or_else(Language::default, |tag| Language::from_tag(&tag)),
        today: date(since_1970.as_secs() / 86_400),
        entropy: since_1970.as_micros() as u64,
        ..Host::default()
    }
}

fn date(mut days_since_1970: u64) -> String {
    let (mut year, mut month): (u64, usize) = (1970, 0);
    loop {
        let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let length = [31, 28 + u64::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month];
        if days_since_1970 < length {
            return format!("{year}-{:02}-{:02}", month + 1, days_since_1970 + 1);
        }
        days_since_1970 -= length;
        (year, month) = (year + u64::from(month == 11), (month + 1) % 12);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn dates_follow_the_calendar_through_leap_days() {
        assert_eq!(
            [0, 11_016, 20_812, 47_541].map(super::date),
            ["1970-01-01", "2000-02-29", "2026-12-25", "2100-03-01"]
        );
    }
}
