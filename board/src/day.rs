//! A day's board is named by its seed, which is the UTC date as a number such as 20260131.

use std::fmt;

use jiff::{SignedDuration, Timestamp, civil::Date, tz::TimeZone};

/// A day stays open for this long after it ends, for a run that was begun before midnight.
const GRACE: SignedDuration = SignedDuration::from_hours(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Hash)]
pub struct Day(Date);

impl Day {
    pub fn at(moment: Timestamp) -> Self {
        Self(TimeZone::UTC.to_datetime(moment).date())
    }

    pub(crate) fn oldest_open_at(moment: Timestamp) -> Self {
        Self::at(moment - GRACE)
    }

    /// `None` for a seed that is no date.
    pub fn of_seed(seed: u64) -> Option<Self> {
        let year = (seed / 10_000).try_into().ok().filter(|&year| year >= 2000)?;
        Date::new(year, (seed / 100 % 100) as i8, (seed % 100) as i8).ok().map(Self)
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
