//! The date, which seeds the daily rush. A day is a number such as 20260131, in UTC.

use jiff::{SignedDuration, Timestamp, civil::Date, tz::TimeZone};

/// A board takes a day's runs for this long after its midnight.
const GRACE: SignedDuration = SignedDuration::from_hours(1);

pub(crate) fn today() -> u64 {
    day_at(Timestamp::now())
}

/// Whether a board would still take a rush of this seed.
pub(crate) fn is_open_day(seed: u64) -> bool {
    seed == today() || seed == day_at(Timestamp::now() - GRACE)
}

/// Whether this seed is a date, as the seed of a daily rush is.
pub(crate) fn is_day(seed: u64) -> bool {
    let year = i16::try_from(seed / 10_000).unwrap_or_default();
    let month = (seed / 100 % 100) as i8;
    let day = (seed % 100) as i8;
    year >= 2000 && Date::new(year, month, day).is_ok()
}

fn day_at(time: Timestamp) -> u64 {
    let date = TimeZone::UTC.to_datetime(time).date();
    date.year() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64
}
