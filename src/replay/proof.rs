//! One chunk's share of the proof. These types are format 1's, and are frozen: a change here needs a
//! new format.

use serde::{Deserialize, Serialize};

use super::{
    container::{Fields, encode},
    error::ReplayError,
    header::Header,
};
use crate::intent::{Bearing, Orders};

/// A second at the highest tick rate. No more may pass without a check.
const MOST_UNCHECKED: u64 = 1000;
pub(super) const MOST_IN_A_LIST: usize = 10_000;

/// Each list but `orders` has its items with their ticks, in order.
#[derive(Clone, Default)]
pub(super) struct Proof {
    /// The game time at its end.
    pub seconds: f64,
    pub orders: Vec<Orders>,
    /// Each comes before the next tick.
    pub notes: Vec<(u64, StoredEdit)>,
    /// The low half of the digest.
    pub checks: Vec<(u64, u32)>,
    pub bookmarks: Vec<(u64, Bookmark)>,
}

/// Something that was done to a run from outside.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) enum StoredEdit {
    /// A config file, to be laid over the opening's config.
    Config(String),
    /// A campaign's two texts.
    Campaign([String; 2]),
    Assists(Assists),
    Paused,
    TakenOver,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Assists {
    pub speed_percent: u8,
    pub auto_aim: bool,
    pub auto_fire: bool,
}

impl Assists {
    pub const NONE: Self = Self { speed_percent: 100, auto_aim: false, auto_fire: false };
}

/// A moment that the timeline shows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Bookmark {
    Wave(u32),
    Death,
    /// A long chain ended, with this many links.
    Chain(u32),
}

impl StoredEdit {
    pub fn count_in(&self, header: &mut Header) {
        match self {
            Self::Config(_) | Self::Campaign(_) => (header.edits, header.custom) = (header.edits + 1, true),
            Self::Assists(assists) => header.assisted |= *assists != Assists::NONE,
            Self::Paused => header.pauses += 1,
            Self::TakenOver => header.taken_over = true,
        }
    }
}

impl Proof {
    /// Each column of the orders comes whole, and as changes, since that packs best.
    pub fn encode(&self) -> Vec<u8> {
        let switches = self.orders.iter().map(|orders| {
            let switches = [orders.direction.is_some(), orders.aim.is_some(), orders.fire, orders.dash, orders.reverse];
            switches.into_iter().enumerate().map(|(bit, is_on)| u8::from(is_on) << bit).sum()
        });
        let changes = |pick: fn(&Orders) -> Option<u16>| {
            let mut before = 0;
            let values = self.orders.iter().filter_map(pick);
            values.map(|value| value.wrapping_sub(std::mem::replace(&mut before, value)) as i16).collect::<Vec<_>>()
        };
        encode(&(
            self.seconds,
            switches.collect::<Vec<u8>>(),
            changes(|orders| orders.direction.map(|bearing| bearing.0)),
            changes(|orders| Some(orders.throttle.into())),
            changes(|orders| orders.aim.map(|bearing| bearing.0)),
            &self.notes,
            &self.checks,
            &self.bookmarks,
        ))
    }

    /// `start` is the number of ticks before this chunk.
    pub fn decode(bytes: &[u8], start: u64) -> Result<Self, ReplayError> {
        let mut fields = Fields(bytes);
        let seconds = fields.value()?;
        let switches: Vec<u8> = fields.list("ticks", MOST_IN_A_LIST)?;
        let mut column = || {
            let changes: Vec<i16> = fields.list("ticks", MOST_IN_A_LIST)?;
            let mut value = 0_u16;
            Ok::<_, ReplayError>(changes.into_iter().map(move |change| {
                value = value.wrapping_add_signed(change);
                value
            }))
        };
        let (mut directions, mut throttles, mut aims) = (column()?, column()?, column()?);
        let orders = switches.into_iter().map(|switches| {
            let [moves, is_aimed, fire, dash, reverse] = std::array::from_fn(|bit| switches >> bit & 1 == 1);
            let direction = if moves { Some(Bearing(directions.next()?)) } else { None };
            let aim = if is_aimed { Some(Bearing(aims.next()?)) } else { None };
            // More than full throttle would prove a score that no player could make.
            let throttle = throttles.next()?.try_into().ok().filter(|&throttle| throttle <= Orders::FULL_THROTTLE)?;
            Some(Orders { direction, throttle, aim, fire, dash, reverse })
        });
        let proof = Self {
            seconds,
            orders: orders.collect::<Option<_>>().ok_or_else(|| ReplayError::damaged("an input is impossible"))?,
            notes: fields.list("notes", MOST_IN_A_LIST)?,
            checks: fields.list("digests", MOST_IN_A_LIST)?,
            bookmarks: fields.list("bookmarks", MOST_IN_A_LIST)?,
        };
        if proof.is_in_order(start) { Ok(proof) } else { Err(ReplayError::damaged("its times are out of order")) }
    }

    fn is_in_order(&self, start: u64) -> bool {
        let end = start + self.orders.len() as u64;
        let last_check = self.checks.iter().try_fold(start, |before, &(tick, _)| {
            (before + 1..=before + MOST_UNCHECKED).contains(&tick).then_some(tick)
        });
        end > start
            && last_check == Some(end)
            && self.notes.is_sorted_by_key(|(tick, _)| tick)
            && self.notes.iter().all(|(tick, _)| (start..end).contains(tick))
            && self.bookmarks.iter().all(|(tick, _)| (start..=end).contains(tick))
    }
}
