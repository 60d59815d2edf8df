//! One chunk's film. This is format 1's layout, and is frozen: a change here needs a new format.

use serde::Serialize;

use super::track::Track;
use crate::replay::{
    container::{Fields, unpack},
    error::ReplayError,
};

/// Each track has the same frames. The first is the chunk's start, and the last is its end.
#[derive(Clone, Default, Serialize)]
pub(super) struct Reel {
    /// Its columns: id, ticks, seconds, fought seconds, outcome, lesson, kill radius, full shield.
    pub run: Track<8>,
    /// Its columns: id, points, multiplier, chain, bonus, chain clock, deaths.
    pub score: Track<7>,
    /// Its columns: id, number, phase, seconds, robots in all, robots unsent, overtime, and the choice's arming and patience.
    pub wave: Track<9>,
    /// Its columns: id, power, wait to relight, fed, boost, reversing, anchor phase, anchor angle, phase, rate.
    pub laser: Track<10>,
    /// Its columns: place in the pattern, then each key of an arm as `docs/waves.md` lists them.
    pub arms: Track<12>,
    /// Its columns: carrier, x, y, inner, outer, speed, slots, lit.
    pub carried: Track<8>,
    /// Its columns: place, then both ends.
    pub beams: Track<5>,
    /// Its columns: place, both ends, seconds.
    pub warnings: Track<6>,
    /// Its columns: place, x, y, aim x, aim y, lives, shield, burn, charge, grazing, dashing, protection, dash cooldown, reload.
    pub heroes: Track<14>,
    /// Its columns: serial, kind, x, y, health, can be hurt, burn, mark, brands.
    pub robots: Track<9>,
    /// Its columns: holder, surface, length, offset, tilt, struck.
    pub plates: Track<6>,
    /// Its columns: serial, kind, x, y, warning.
    pub arrivals: Track<5>,
    /// Its columns: serial, x, y, age.
    pub scrap: Track<4>,
    /// Its columns: place, upgrade, both ends, radius, life.
    pub snares: Track<8>,
    /// Its columns: place, upgrade, x, y.
    pub offers: Track<4>,
    /// Its columns: upgrade, level.
    pub upgrades: Track<2>,
    /// Those since the frame before: tick, kind, and what `cues.rs` says.
    pub cues: Track<10>,
}

impl Reel {
    pub fn read(packed: &[u8]) -> Result<Self, ReplayError> {
        let bytes = unpack(packed)?;
        let fields = &mut Fields(&bytes);
        Ok(Self {
            run: Track::read(fields)?,
            score: Track::read(fields)?,
            wave: Track::read(fields)?,
            laser: Track::read(fields)?,
            arms: Track::read(fields)?,
            carried: Track::read(fields)?,
            beams: Track::read(fields)?,
            warnings: Track::read(fields)?,
            heroes: Track::read(fields)?,
            robots: Track::read(fields)?,
            plates: Track::read(fields)?,
            arrivals: Track::read(fields)?,
            scrap: Track::read(fields)?,
            snares: Track::read(fields)?,
            offers: Track::read(fields)?,
            upgrades: Track::read(fields)?,
            cues: Track::read(fields)?,
        })
    }
}
