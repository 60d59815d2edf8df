//! How much the board takes, and from whom.

use std::{
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
};

use axum::http::HeaderMap;
use governor::{DefaultKeyedRateLimiter, Quota, clock::Clock};

use crate::refusal::Refusal;

/// A whole rush with its film is about a tenth of this.
pub(crate) const MOST_BODY_BYTES: usize = 2 << 20;
/// Five minutes, which is a rush with every choice waited out, and some to spare.
pub(crate) const MOST_TICKS: u64 = 36_000;
pub(crate) const MOST_UPLOADS: usize = 128;

#[derive(clap::Args, Clone, Copy)]
pub struct Limits {
    /// Runs that one address may send in a minute; 0 is no limit
    #[arg(long, value_name = "RUNS", default_value_t = 30)]
    pub rate: u32,
    /// Runs that may be waiting for their proof to be played
    #[arg(long, value_name = "RUNS", default_value_t = 64, value_parser = clap::value_parser!(u16).range(1..))]
    pub queue: u16,
    /// Take a sender's address from the last entry of X-Forwarded-For, which your own proxy must set
    #[arg(long)]
    pub behind_proxy: bool,
}

/// Addresses are held only here, in memory, and for about a minute.
pub(crate) struct RateLimit {
    limiter: Option<DefaultKeyedRateLimiter<IpAddr>>,
    limits: Limits,
}

impl RateLimit {
    pub fn new(limits: Limits) -> Self {
        Self {
            limiter: NonZeroU32::new(limits.rate).map(Quota::per_minute).map(DefaultKeyedRateLimiter::keyed),
            limits,
        }
    }

    pub fn check(&self, peer: IpAddr, headers: &HeaderMap) -> Result<(), Refusal> {
        let Some(limiter) = &self.limiter else { return Ok(()) };
        let forwarded = || {
            headers
                .get_all("x-forwarded-for")
                .iter()
                .next_back()?
                .to_str()
                .ok()?
                .rsplit(',')
                .next()?
                .trim()
                .parse()
                .ok()
        };
        let sender = match self.limits.behind_proxy.then(forwarded).flatten().unwrap_or(peer).to_canonical() {
            // One household has all the addresses that share their first half.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        };
        limiter.check_key(&sender).map_err(|until| {
            let message = format!("one address may send {} runs a minute", self.limits.rate);
            Refusal::busy("rate", message, until.wait_time_from(limiter.clock().now()).as_secs() + 1)
        })
    }

    pub fn forget_quiet_senders(&self) {
        self.limiter.iter().for_each(|limiter| limiter.retain_recent());
    }
}
