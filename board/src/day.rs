//! The days that runs belong to. A day is named by its seed, which is the UTC date as a number such as 20260131.

use std::fmt;

use jiff::{SignedDuration, Timestamp, civil::Date, tz::TimeZone};

/// A day stays open for this long after it ends, for a run that was begun before midnight.
const GRACE: SignedDuration = SignedDuration::from_hours(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Hash)]
pub struct Day(Date);

impl Day {
    pub fn at(time: Timestamp) -> Self {
        Self(TimeZone::UTC.to_datetime(time).date())
    }

    pub(crate) fn oldest_open_at(time: Timestamp) -> Self {
        Self::at(time - GRACE)
    }

    /// Returns `None` for a seed that is not a date.
    pub fn of_seed(seed: u64) -> Option<Self> {
        let year = i16::try_from(seed / 10_000).ok()?;
        if year < 2000 {
            return None;
        }
        let month = (seed / 100 % 100) as i8;
        let day = (seed % 100) as i8;
        Date::new(year, month, day).ok().map(Self)
    }

    pub fn seed(self) -> u32 {
        self.0.year() as u32 * 10_000 + self.0.month() as u32 * 100 + self.0.day() as u32
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}
